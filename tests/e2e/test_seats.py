"""Games that are killed outright, and started again with the same files."""

import signal
import unittest
from pathlib import Path

from harness import BIN, LEFT_CORNER, Game, Process, Server, main, quiet_pattern, scratch_folder, wait_for


class Seats(unittest.TestCase):
    def setUp(self) -> None:
        self.data = scratch_folder(self)
        self.pattern = quiet_pattern(self)

    def kept(self) -> list[Path]:
        return list(self.data.glob("wingmate/seats/*.toml"))

    def unattended(self, *arguments: str | Path) -> Process:
        command = [BIN / "wingmate", *arguments, "--autopilot", "--seconds", "200"]
        return Process(self, command, XDG_DATA_HOME=str(self.data))

    def test_the_menu_offers_the_ship_back_and_asks_for_the_password_again(self) -> None:
        password = self.data / "password"
        password.write_text("open sesame\n")
        server = Server(self, "--barrage", self.pattern, "--password-file", password)
        game = Game(self, "join", server.address, "--password-file", password, "--name", "Ana", "--scale", "1",
                    data=self.data)
        game.shows("Lobby")
        game.press("Return", then="Flying")
        game.xdotool("keydown", "Left")
        game.awaits_ship(0, LEFT_CORNER)
        self.assertNotIn("sesame", wait_for(game.log, self.kept)[0].read_text())
        game.stop(signal.SIGKILL)

        game = Game(self, "--scale", "1", data=self.data)
        game.press("Return", then="Password")
        game.type("open sesame")
        game.press("Return", then="Flying")
        game.awaits_ship(0, LEFT_CORNER)
        server.logs('"Ana" from .* came back')
        self.assertEqual(game.stop(), 0)
        self.assertEqual(self.kept(), [])

    def test_of_two_copies_with_one_home_only_the_one_that_died_gets_its_seat_back(self) -> None:
        server = Server(self, "--barrage", self.pattern)
        join = ("join", f"{server.address}/OURS")
        first = self.unattended(*join)
        wait_for(first.log, self.kept)
        second = self.unattended(*join)
        wait_for(second.log, lambda: len(self.kept()) == 2)
        self.assertEqual(self.unattended(*join).status(), 1)
        self.assertNotIn("came back", server.log())

        second.stop(signal.SIGKILL)
        self.unattended(*join)
        server.logs("came back")
        self.assertEqual(first.stop(), 0)
        server.logs(r"left \(left\)")
        self.assertEqual(server.log().count("came back"), 1)
        self.assertEqual(len(self.kept()), 1)

    def test_a_host_keeps_one_code_and_is_named_on_quitting(self) -> None:
        def host(*flags: str) -> tuple[Process, str]:
            process = self.unattended("host", "--bind", "127.0.0.1", "--port", "0", "--name", "Ana", *flags)
            return process, process.logs(r"wingmate join (\S+)\n")[1]

        first, address = host()
        guest = self.unattended("join", address)
        wait_for(guest.log, self.kept)
        self.assertEqual(first.stop(), 0)
        guest.logs("Ana has stopped hosting")
        self.assertTrue(host("--code", "TONIGHT")[1].endswith("/TONIGHT"))
        self.assertEqual(host()[1].split("/")[1], address.split("/")[1])


if __name__ == "__main__":
    main()
