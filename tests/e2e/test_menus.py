"""From launch to a two-player game and back, through the menus of a real window."""

import os
import signal
import time
import unittest
from pathlib import Path

from harness import BIN, RIGHT_CORNER, Game, Neighbour, Process, Server, main, needs_namespace, wait_for

FIRST_PING = (150, 136, 250, 160)


def await_listing(game: Game) -> None:
    """Waits for the gold figures of a ping, on the Join screen's first line of games."""
    wait_for(lambda: "a game on the LAN", lambda: game.count(lambda r, g, b: r > 200 and b < 130, FIRST_PING) > 10)


def cpu_seconds(process: Process) -> float:
    fields = Path(f"/proc/{process.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def join_from_the_list_and_fly(host: Game, guest: Game, code: str) -> None:
    guest.press("Down Down Down Down Return", then="Join")
    await_listing(guest)
    guest.press("Down Return", then="Server")
    guest.press("Return", then="Room code")
    guest.type(code.lower())
    guest.press("Return", then="Lobby")
    guest.press("Return")
    host.press("Return", then="Flying")


class Menus(unittest.TestCase):
    @needs_namespace
    def test_two_friends_meet_on_a_lan_by_keys_alone(self) -> None:
        guest = Game(self, "--scale", "1", at=Neighbour(self))
        host = Game(self, "--scale", "1")
        host.press("Down Down Down Return", then="Lobby")
        code = host.logs(rf"join {Neighbour.OWN_ADDRESS}:24680/(\w+)\n")[1]

        join_from_the_list_and_fly(host, guest, code)
        guest.xdotool("keydown", "Right")
        host.awaits_ship(1, RIGHT_CORNER)
        guest.xdotool("keyup", "Right")

        host.press("Escape", then="Paused")
        guest.shows("Paused")
        host.press("Up Up Return", then="Lobby")
        guest.shows("Lobby")
        guest.press("Escape Escape Escape", then="Menu")
        host.press("Escape")
        if wait_for(lambda: "the host to leave", lambda: {host.screen()} - {"Lobby"}) == {"Stop hosting?"}:
            host.press("Return", then="Menu")
        host.press("Up Up Up Up Return")
        self.assertEqual(host.status(), 0)

    @needs_namespace
    def test_a_gamepad_alone_joins_a_friend_and_comes_back(self) -> None:
        hosting = "host --code 12 --autopilot --seconds 600".split()
        host = Process(self, [*Neighbour(self).enter, BIN / "wingmate", *hosting])
        host.logs("listening on")
        game = Game(self, "--scale", "1", program="wingmate-virtual-pad")
        game.tap("dpdown dpdown dpdown dpdown a", then="Join")
        await_listing(game)
        game.tap("dpdown a", then="Server")
        game.tap("a", then="Room code")
        game.tap("dpdown a dpright a a x start", then="Flying")
        host.logs('player "Pilot" from 10.77.0.1 joined')
        game.tap("start", then="Paused")
        game.tap("dpup a", then="Server")
        host.logs(r"from 10.77.0.1 left \(left\)")
        game.tap("b b", then="Menu")
        game.tap("dpup dpup dpup dpup dpup")
        assert game.process.stdin
        game.process.stdin.write(b"a\n")
        self.assertEqual(game.status(), 0)

    @needs_namespace
    def test_a_changed_key_stops_a_player_until_they_trust_it(self) -> None:
        game = Game(self, "--scale", "1", at=Neighbour(self))
        server = Server(self, bind=Neighbour.OWN_ADDRESS, port=4000)
        game.press("Down Down Down Down Return", then="Join")
        game.press("Return", then="Address")
        game.type(f" {server.address} ")
        game.press("Return", then="Server")
        game.press("Up Up Return", then="Lobby")
        game.press("Escape", then="Server")

        server.stop(signal.SIGINT)
        impostor = Server(self, bind=Neighbour.OWN_ADDRESS, port=4000)
        game.press("Return", then="Cannot join")
        game.logs("key has changed")
        self.assertNotIn("joined", impostor.log())
        game.press("Down Return", then="Lobby")

    def test_the_menu_leaves_most_of_a_core_free(self) -> None:
        game = Game(self, "--scale", "1")
        game.awaits_ship(0, (200, 300, 680, 640))
        before = cpu_seconds(game)
        time.sleep(2)
        self.assertLess(cpu_seconds(game) - before, 0.7)


if __name__ == "__main__":
    main()
