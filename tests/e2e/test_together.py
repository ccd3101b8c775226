"""A server and two games in real windows, flown by real key presses and judged by their pixels."""

import signal
import unittest

from harness import LEFT_CORNER, RIGHT_CORNER, Game, Server, main, quiet_pattern, wait_for


class Together(unittest.TestCase):
    def setUp(self) -> None:
        self.pattern = quiet_pattern(self)

    def test_each_player_sees_the_other_fly_pause_and_leave(self) -> None:
        server = Server(self, "--barrage", self.pattern)
        games = []
        for name in ("Ana", "ゆうき"):
            games.append(Game(self, "join", server.address, "--name", name, "--scale", "1", "--report"))
            games[-1].shows("Lobby")
        first, second = games
        first.press("Return")
        second.press("z", then="Flying")
        first.shows("Flying")
        # The title changes a frame before the lobby's picture goes.
        wait_for(lambda: "empty corners",
                 lambda: not second.sees_ship(0, LEFT_CORNER) and not first.sees_ship(1, RIGHT_CORNER))

        first.xdotool("keydown", "Left")
        second.xdotool("keydown", "Right")
        for game in games:
            game.awaits_ship(0, LEFT_CORNER)
            game.awaits_ship(1, RIGHT_CORNER)

        for count in (1, 2):
            first.press("F12")
            wait_for(first.log, lambda: first.log().count("saved ") == count)
        shots = list((first.home / ".local/share/wingmate/screenshots").iterdir())
        self.assertEqual([shot.read_bytes()[:2] for shot in shots], [b"\xff\xd8"] * 2)

        second.press("Escape", then="Paused")
        first.shows("Paused")
        self.assertEqual(second.stop(), 0)
        first.logs("ゆうき left")
        self.assertEqual(first.screen(), "Paused")
        first.insist("Return", until="Flying")
        wait_for(lambda: "the partner's ship to go", lambda: not first.sees_ship(1, RIGHT_CORNER))

        self.assertEqual(server.stop(signal.SIGINT), 0)
        first.shows("Disconnected")
        self.assertEqual(first.stop(), 0)
        for game in games:
            self.assertEqual((game.report()["joined"], game.report()["desyncs"]), (1, 0))

    def test_two_share_an_azerty_keyboard(self) -> None:
        game = Game(self, "--scale", "1", layout="fr")
        game.press("Down Down Return", then="Lobby")
        game.press("Return", then="Flying")
        game.xdotool("keydown", "q", "keydown", "Right")  # This Q is where QWERTY has its A.
        game.awaits_ship(0, LEFT_CORNER)
        game.awaits_ship(1, RIGHT_CORNER)


if __name__ == "__main__":
    main()
