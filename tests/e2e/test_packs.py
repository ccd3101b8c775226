"""A server's pack reaches a friend who has never seen it, judged by the friend's pixels."""

import unittest

from harness import DATA, Game, Server, main, wait_for

FAIRY = (220, 180, 260, 220)


class Packs(unittest.TestCase):
    def test_a_friend_sees_the_art_of_a_zip_that_only_the_server_has(self) -> None:
        server = Server(self, "--pack", DATA / "pack.zip")
        game = Game(self, "join", server.address, "--scale", "1")
        game.shows("Lobby")
        game.press("Return", then="Flying")
        wait_for(game.log, lambda: game.count(lambda *colour: colour == (255, 0, 255), FAIRY) > 1000)
        self.assertEqual(len(list((game.home / ".local/share/wingmate/art-cache").iterdir())), 3)


if __name__ == "__main__":
    main()
