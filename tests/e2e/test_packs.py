"""A pack's art and ships, judged by the player's pixels."""

import unittest
import zipfile

from harness import DATA, Game, Server, main, scratch_folder, wait_for

FAIRY = (220, 180, 260, 220)
SHIPS_START = (140, 480, 340, 620)


def is_fairy(*colour: int) -> bool:
    return colour == (255, 0, 255)


class Packs(unittest.TestCase):
    def test_a_friend_sees_the_art_of_a_zip_that_only_the_server_has(self) -> None:
        server = Server(self, "--pack", DATA / "pack.zip")
        game = Game(self, "join", server.address, "--scale", "1")
        game.shows("Lobby")
        game.press("Return", then="Flying")
        wait_for(game.log, lambda: game.count(is_fairy, FAIRY) > 1000)
        self.assertEqual(len(list((game.home / ".local/share/wingmate/art-cache").iterdir())), 3)

    def test_the_ship_that_is_asked_for_is_the_one_that_flies(self) -> None:
        folder = scratch_folder(self)
        with zipfile.ZipFile(DATA / "pack.zip") as pack:
            pack.extractall(folder)
        (folder / "pack/ships.toml").write_text('[ship.pea]\nname = "Pea"\nsprite = "fairy"\nshot = [{ kind = "beam" }]\n')
        for command in "solo", "preview":
            with self.subTest(command):
                game = Game(self, command, "--pack", folder / "pack", "--ship", "Pea", "--scale", "1")
                wait_for(game.log, lambda: game.count(is_fairy, SHIPS_START) > 500)
                game.stop()


if __name__ == "__main__":
    main()
