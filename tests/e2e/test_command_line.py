"""The exit statuses, errors and reports of `wingmate`, with no display."""

import signal
import socket
import unittest
from pathlib import Path

from harness import BIN, DATA, Process, Server, main, needs_namespace, scratch_folder

UNATTENDED = ("--autopilot", "--seconds", "600")
STORM = ("--barrage", str(DATA / "storm.xml"), "--rank", "0.01", "--endless")


class CommandLine(unittest.TestCase):
    def wingmate(self, *arguments: str | Path, **variables: str) -> Process:
        return Process(self, [BIN / "wingmate", *arguments], **variables)

    def assert_ends(self, game: Process, status: int, words: str) -> None:
        self.assertEqual(game.status(), status, game.log())
        self.assertIn(words, game.log())

    def silent_port(self) -> int:
        silent = socket.socket(socket.AF_INET, socket.SOCK_DGRAM)
        self.addCleanup(silent.close)
        silent.bind(("127.0.0.1", 0))
        return int(silent.getsockname()[1])

    def test_help_and_version_need_no_display(self) -> None:
        for arguments, words in (("--help", "preview"), ("host --help", "--open"), ("--version", "wingmate ")):
            game = self.wingmate(*arguments.split())
            self.assertEqual(game.status(), 0)
            self.assertIn(words, game.out())

    def test_wrong_usage_exits_2_and_names_the_mistake(self) -> None:
        for arguments, words in (
            ("fly", "fly"), ("join", "ADDRESS"), ("join localhost:99999", "port"), ("solo --seconds nan", "--seconds"),
            ("solo --scale 0", "--scale"), ("solo --ship barge", "lance"), ("host --port 70000", "--port"),
            ("solo --difficulty hrad", "hard"), ("preview", "FILE"), ("join wminvite0123", "damaged"),
            ("solo --stun localhost:x", "--stun"),
        ):
            with self.subTest(arguments):
                self.assert_ends(self.wingmate(*arguments.split()), 2, words)

    def test_help_shows_no_flag_that_is_idle_and_calls_none_required_that_is_not(self) -> None:
        for command, absent in (("wingmate replay", "--stun|--ship"), ("wingmate-tool check", "REQUIRED")):
            program, name = command.split()
            asked = Process(self, [BIN / program, name, "--help"])
            self.assertEqual(asked.status(), 0)
            self.assertNotRegex(asked.out(), absent)
        self.assert_ends(Process(self, [BIN / "wingmate-tool", "check"]), 2, "FILE is required")

    def test_a_ship_may_be_one_that_the_pack_brings(self) -> None:
        pack = scratch_folder(self)
        (pack / "stage.toml").write_text('name = "Quiet"\nwave = [{ time = 0, say = "Hello" }]\n')
        (pack / "ships.toml").write_text('[ship.pea]\nname = "Pea"\nsprite = "lance"\nshot = [{ kind = "beam" }]\n')
        for command in ("solo", "preview"):
            self.assert_ends(self.wingmate(command, "--pack", pack, "--ship", "pear"), 2, 'did you mean "pea"')
            game = self.wingmate(command, "--pack", pack, "--ship", "Pea", "--autopilot", "--seconds", "0.1")
            self.assertEqual(game.status(), 0, game.log())

    def test_no_display_says_how_to_run_without_one(self) -> None:
        self.assert_ends(self.wingmate("solo"), 1, "--autopilot --seconds")

    def test_a_broken_stage_is_named_with_its_line(self) -> None:
        stage = scratch_folder(self) / "broken.toml"
        stage.write_text('name = "Broken"\nsubtitle = \n')
        self.assert_ends(self.wingmate("solo", "--stage", stage, *UNATTENDED), 1, "broken.toml:2:")
        self.assert_ends(self.wingmate("preview", stage, *UNATTENDED), 1, "broken.toml:2:")

    def test_a_port_in_use_is_named(self) -> None:
        port = str(self.silent_port())
        self.assert_ends(self.wingmate("host", "--bind", "127.0.0.1", "--port", port, *UNATTENDED), 1, port)

    def test_no_answer_is_a_failure_even_if_the_time_runs_out_first(self) -> None:
        address = f"127.0.0.1:{self.silent_port()}"
        for game in [self.wingmate("join", address, "--autopilot", "--seconds", seconds) for seconds in ("600", "0.3")]:
            self.assert_ends(game, 1, f"{address}: No server answered")

    def test_solo_flies_offscreen_and_hands_over_a_report_and_a_picture(self) -> None:
        game = self.wingmate("solo", "--wingman", *STORM, "--autopilot", "--seconds", "3", "--scale", "1",
                             "--report", "--screenshot", "last.png")
        self.assertEqual(game.status(), 0, game.log())
        report = game.report()
        self.assertEqual((report["joined"], report["connected"], report["desyncs"]), (1, 1, 0))
        for key in ("ticks", "peak_bullets", "frames", "fps", "frame_ms_p50", "frame_ms_p99"):
            self.assertGreater(report[key], 0, key)
        self.assertEqual((game.home / "last.png").read_bytes()[12:24], b"IHDR\0\0\x03\x70\0\0\x02\x80")

    def test_preview_starts_at_once(self) -> None:
        game = self.wingmate("preview", DATA / "storm.xml", "--autopilot", "--seconds", "1", "--report")
        self.assertEqual(game.status(), 0, game.log())
        self.assertGreater(game.report()["peak_bullets"], 0)

    def test_a_signal_exits_0_and_frees_the_seat(self) -> None:
        server = Server(self, *STORM)
        for how in (signal.SIGINT, signal.SIGTERM):
            game = self.wingmate("join", server.address, "--name", how.name, *UNATTENDED)
            server.logs(f'"{how.name}" .* joined')
            self.assertEqual(game.stop(how), 0)
            server.logs(rf'"{how.name}" .* left \(left\)')

    def test_a_password_comes_from_a_file(self) -> None:
        password = scratch_folder(self) / "password"
        password.write_text("open sesame\n")
        server = Server(self, *STORM, "--password-file", password)
        self.assert_ends(self.wingmate("join", server.address, *UNATTENDED), 1, "--password-file")
        game = self.wingmate("join", server.address, "--password-file", password, *UNATTENDED)
        server.logs("joined")
        server.stop(signal.SIGINT)
        self.assert_ends(game, 1, "shutting down")

    @needs_namespace
    def test_a_hosted_game_needs_its_code_and_has_two_seats(self) -> None:
        host = self.wingmate("host", "--port", "0", *STORM, *UNATTENDED)
        port = host.logs(r"listening on \S+:(\d+)")[1]
        address = host.logs(rf"wingmate join (\S+:{port}/\w+)\n")[1]
        self.assert_ends(self.wingmate("join", f"127.0.0.1:{port}", *UNATTENDED), 1, "needs its code")
        self.wingmate("join", f" {address.lower()} ", "--name", "Friend", *UNATTENDED)
        host.logs('player "Friend" .* joined')
        self.assert_ends(self.wingmate("join", address, *UNATTENDED), 1, "room is full")
        self.wingmate("watch", address, *UNATTENDED)
        host.logs("spectator .* joined")

    def test_a_damaged_file_is_reported_and_the_game_still_starts(self) -> None:
        config = scratch_folder(self)
        (config / "wingmate").mkdir()
        (config / "wingmate/settings.toml").write_text("music_volume = loud")
        game = self.wingmate("--autopilot", "--seconds", "0.1", XDG_CONFIG_HOME=str(config))
        self.assert_ends(game, 0, "settings.toml:1:")
        self.assertEqual((config / "wingmate/settings.toml").read_text(), "music_volume = loud")


if __name__ == "__main__":
    main()
