"""A public server as its players and its operator meet it: the list of rooms, and a restart in mid-game."""

import json
import subprocess
import unittest

from harness import (BIN, LEFT_CORNER, RIGHT_CORNER, Game, Process, Server, main, needs_namespace, quiet_pattern,
                     scratch_folder)


class Operating(unittest.TestCase):
    def setUp(self) -> None:
        self.state = scratch_folder(self)
        self.pattern = quiet_pattern(self)

    def serve(self, port: int = 0) -> Server:
        return Server(self, "--barrage", self.pattern, "--state-folder", self.state,
                      "--admin-socket", self.state / "admin", "--drain-seconds", "1", port=port)

    def order(self, *words: str) -> str:
        command = [str(BIN / "wingmate-tool"), "admin", *words, "--admin-socket", str(self.state / "admin")]
        return subprocess.run(command, text=True, stdout=subprocess.PIPE, check=True).stdout

    @needs_namespace
    def test_a_player_picks_a_room_flies_on_after_a_restart_and_is_kicked(self) -> None:
        server = self.serve()
        Process(self, [BIN / "wingmate-tool", "bots", server.address, "--count", "1", "--light", "--seconds", "200"])
        server.logs("joined")
        game = Game(self, "--name", "Ana", "--scale", "1")
        game.press("Down Down Down Down Return", then="Join")
        game.press("Return", then="Address")
        game.type(server.address)
        game.press("Return", then="Server")
        game.press("Down Down Return", then="Open rooms")
        game.insist("Return", until="Room")
        game.press("Return", then="Flying")
        game.xdotool("keydown", "Left")
        game.awaits_ship(1, LEFT_CORNER)
        game.xdotool("keyup", "Left")

        self.assertEqual(server.stop(), 0)
        server = self.serve(int(server.address.split(":")[1]))
        server.logs('"Ana" from .* came back')
        game.xdotool("keydown", "Right")
        game.awaits_ship(1, RIGHT_CORNER)
        [room] = json.loads(self.order("rooms"))
        self.assertEqual([player["name"] for player in room["players"]], ["Bot 1", "Ana"])

        self.order("kick", "Ana")
        game.shows("Disconnected")
        game.logs("operator removed you")


if __name__ == "__main__":
    main()
