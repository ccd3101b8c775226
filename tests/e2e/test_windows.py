"""The Windows build under Wine, alone and with a Linux partner. scripts/check-windows runs this."""

import re
import shlex
import signal
import subprocess
import sys
import time
import unittest
import urllib.request
import zipfile
from pathlib import Path

from harness import (BIN, DATA, ISOLATED, LEFT_CORNER, RIGHT_CORNER, Game, Neighbour, Process, Server, quiet_pattern,
                     scratch_folder, wait_for)
from test_menus import join_from_the_list_and_fly
from test_routers import IN_LAB, STUN, Lab, Machine, routers, why_no_lab
from wine import BUILD, PREFIX, PROFILE, SAVED, SETTINGS, WineTest, forget_profile, windows_path, wine

SYSTEM = PREFIX / "drive_c/windows/system32"
# Wine 8 cannot choose the address that a datagram leaves from, and binds to an address that the machine lacks.
BEYOND_WINE = ("UdpSocket.AnAnswerLeavesFromTheAddressThatWasAsked", "Endpoints.AFailureToListenNamesItsCause")
PROGRAMS = ("wingmate.exe", "wingmate-server.exe", "wingmate-tool.exe")


def pixels(game: Game) -> int:
    return hash((game.xvfb.home / "Xvfb_screen0").read_bytes())


def close(game: Game) -> int:
    """A Windows game without a terminal hears no signal, and a Linux one without a window manager no Alt+F4."""
    game.press("alt+F4")
    return game.stop(signal.SIGINT)


def on_linux(*command: str | Path) -> str:
    return subprocess.run([BIN / command[0], *command[1:]], text=True, capture_output=True, check=True).stdout


class Logic(WineTest):
    def test_every_test_program_passes(self) -> None:
        programs = sorted(BUILD.glob("bin/test_*.exe"))
        self.assertIn("test_unit_transport.exe", [program.name for program in programs])
        flags = ("--gtest_brief=1", "--gtest_filter=-" + ":".join(BEYOND_WINE))
        for program in programs:
            with self.subTest(program.name):
                print(program.name, self.finish(program, *flags).out().splitlines()[-2:], file=sys.stderr)

    def test_every_vector_target_gives_the_golden_checksum_and_the_campaign_is_as_on_linux(self) -> None:
        golden = self.finish("golden_checksum.exe")
        print(golden.log(), file=sys.stderr)
        self.assertEqual(golden.out(), on_linux("golden_checksum"))

    def test_a_stage_as_notepad_saves_it_plays_the_same_on_both(self) -> None:
        folder = scratch_folder(self) / "🚀"
        (folder / "Muster").mkdir(parents=True)
        source = DATA / "released/0.1.0/stage"
        stage = (source / "first.toml").read_text().replace('"flower.xml"', r"'muster\BLÜTE.xml'")
        self.assertIn("BLÜTE", stage)
        (folder / "面.toml").write_text(stage, encoding="utf-8-sig", newline="\r\n")
        (folder / "Muster/BLÜTE.xml").write_text((source / "flower.xml").read_text(), newline="\r\n")
        flown = self.finish("wingmate-tool.exe", "playtest", "--stage", windows_path(folder / "面.toml"))
        self.finish("wingmate-tool.exe", "check", folder / "面.toml")  # It starts with a slash, and is no flag.
        self.assertEqual(flown.out(), on_linux("wingmate-tool", "playtest", "--stage", folder / "面.toml"))


class Packages(WineTest):
    def test_the_programs_need_no_library_but_the_systems_and_only_the_game_has_no_console(self) -> None:
        for program in PROGRAMS:
            headers = subprocess.check_output(["x86_64-w64-mingw32-objdump", "-p", BUILD / "bin" / program], text=True)
            self.assertEqual("(Windows GUI)" in headers, program == "wingmate.exe")
            for library in re.findall(r"DLL Name: (\S+)", headers):
                self.assertTrue((SYSTEM / library.lower()).exists(), library)

    def test_the_zip_plays_wherever_it_is_unpacked_and_keeps_its_files_in_the_profile(self) -> None:
        folder = scratch_folder(self) / "my games 🚀"
        zipfile.ZipFile(BUILD / "wingmate-windows.zip").extractall(folder)
        unpacked = set(folder.rglob("*"))
        self.assertLessEqual({"libsdl2.txt", "fonts-play.txt", *PROGRAMS}, {file.name for file in unpacked})
        game = self.game("--name", "ゆうき", program=folder / "Wingmate/wingmate.exe")
        game.press("Return", then="Lobby")
        game.press("Return", then="Flying")
        game.xdotool("keydown", "Left")
        game.awaits_ship(0, LEFT_CORNER)
        game.press("F12")
        game.logs("saved ")
        self.assertEqual(close(game), 0)
        self.assertEqual((SAVED / "screenshots/wingmate-0001.jpg").read_bytes()[:2], b"\xff\xd8")
        self.assertIn('name = "ゆうき"', (SETTINGS / "settings.toml").read_text())
        self.assertEqual(set(folder.rglob("*")), unpacked)

    def test_the_installer_keeps_to_the_profile_and_removing_it_leaves_the_scores(self) -> None:
        home = PROFILE / "AppData/Local/Programs/Wingmate"
        shortcut = PROFILE / "AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Wingmate.lnk"
        self.finish(BUILD / "wingmate-windows-setup.exe", "/S")
        self.assertTrue(shortcut.exists())
        own = home / "assets/patterns/mine.xml"
        own.write_text("the user's own")
        self.finish(BUILD / "wingmate-windows-setup.exe", "/S")
        self.finish(home / "wingmate.exe", "solo", "--autopilot", "--seconds", "1")
        SAVED.mkdir(exist_ok=True)
        (SAVED / "scores.toml").touch()
        self.finish(home / "uninstall.exe", "/S")
        wait_for(lambda: "the game to go", lambda: not (home / "docs").exists() and not shortcut.exists())
        self.assertEqual([path for path in home.rglob("*") if path.is_file()], [own])
        self.assertTrue((SAVED / "scores.toml").exists())


class Manners(WineTest):
    def test_ctrl_c_stops_the_server_and_its_players_are_told(self) -> None:
        server = self.start("wingmate-server.exe", "--bind", "127.0.0.1", "--port", "0", "--metrics-port", "9100")
        address = server.logs(r"listening on (\S+)\n")[1]
        game = Process(self, [BIN / "wingmate", "join", address, "--name", "Zoë", "--autopilot", "--seconds", "600"])
        server.logs('"Zoë" .* joined')
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        self.assertIn(b"\nwingmate_rooms 1\n", direct.open("http://127.0.0.1:9100/metrics").read())
        self.assertEqual(server.stop(signal.SIGINT), 0)
        game.logs("shutting down")
        self.assertTrue((SAVED / "server.key").exists())

    def test_the_game_writes_to_the_terminal_that_started_it(self) -> None:
        typed = f"start /b /wait {windows_path(BUILD / 'bin/wingmate.exe')} preview 無い.xml"
        command = shlex.join(map(str, wine(SYSTEM / "cmd.exe", "/c", *typed.split())))
        terminal = Process(self, ["script", "--quiet", "--command", f"stty cols 200 rows 20; {command}", "/dev/null"])
        terminal.status()
        self.assertIn("無い.xml:1:", terminal.out())

    def test_without_a_terminal_a_failure_to_start_is_a_message_box(self) -> None:
        box = self.game("/wait", windows_path(BUILD / "bin/wingmate.exe"), "preview", "missing.xml",
                        program=SYSTEM / "start.exe")
        self.assertIsNone(box.process.poll())
        box.press("Return")
        self.assertEqual(box.status(), 1)

    def test_the_workshop_reloads_a_pattern_that_is_saved(self) -> None:
        pattern = quiet_pattern(self)
        game = self.game("preview", windows_path(pattern), "--report")
        game.awaits_ship(0, (0, 400, 480, 640))
        pattern.write_bytes((DATA / "storm.xml").read_bytes())
        time.sleep(4)
        self.assertEqual(close(game), 0)
        self.assertGreater(game.report()["peak_bullets"], 100)

    def test_direct3d_draws_the_game(self) -> None:
        game = self.game("solo", "--barrage", windows_path(quiet_pattern(self)), renderer="gpu")
        game.shows("Flying")
        game.xdotool("keydown", "Left")
        game.awaits_ship(0, LEFT_CORNER)


class WithLinux(WineTest):
    def meet_on_the_lan(self, host: Game, guest: Game) -> None:
        host.press("Down Down Down Return", then="Lobby")
        code = host.logs(r"join 10.77.0.\d:24680/(\w+)\n")[1]
        join_from_the_list_and_fly(host, guest, code)
        guest.shows("Flying")
        host.xdotool("keydown", "Left", "keydown", "z")
        guest.xdotool("keydown", "Right", "keydown", "z")
        guest.awaits_ship(0, LEFT_CORNER)
        host.awaits_ship(1, RIGHT_CORNER)
        time.sleep(15)  # The first waves fire only by chance. The darts, at 13 s, always do.
        for game in (guest, host):
            self.assertEqual(close(game), 0)
            self.assertEqual((game.report()["joined"], game.report()["desyncs"]), (1, 0))
            self.assertGreater(game.report()["peak_bullets"], 0)

    def linux_game(self) -> Game:
        return Game(self, "--scale", "1", "--report", at=Neighbour(self))

    def test_windows_hosts(self) -> None:
        linux = self.linux_game()
        self.meet_on_the_lan(self.game("--report"), linux)

    def test_linux_hosts(self) -> None:
        self.meet_on_the_lan(self.linux_game(), self.game("--report"))

    def test_a_player_who_drags_the_window_keeps_the_link(self) -> None:
        server = Server(self, "--barrage", quiet_pattern(self))
        # On a desktop of its own Wine draws the title bar, and holds the program while it is dragged, as Windows does.
        game = self.game("/desktop=Wingmate,880x640", windows_path(BUILD / "bin/wingmate.exe"), "join", server.address,
                         "--autopilot", program=SYSTEM / "explorer.exe", scale=0.5)
        server.logs("joined")
        wait_for(lambda: "the ship", lambda: game.sees_ship(0, (120, 160, 360, 480)))
        game.xdotool("mousemove", "440", "150", "mousedown", "1", "sleep", "0.5", "mousemove", "430", "140", "sleep", "1")
        held = pixels(game)
        time.sleep(15)
        self.assertEqual(pixels(game), held)
        game.xdotool("mouseup", "1")
        wait_for(lambda: "the game to move again", lambda: pixels(game) != held)
        self.assertNotRegex(server.log(), r"lost|left \(|came back")

    def test_of_two_copies_only_the_one_that_died_gets_its_seat_back(self) -> None:
        server = Server(self, "--barrage", quiet_pattern(self))
        join = ("wingmate.exe", "join", f"{server.address}/OURS", "--autopilot", "--seconds", "200")
        copies = []
        for count in (1, 2):
            copies.append(self.start(*join))
            wait_for(copies[-1].log, lambda: len(list(SAVED.glob("seats/*.toml"))) == count)
        self.assertEqual(self.start(*join).status(), 1)
        copies[1].stop(signal.SIGKILL)
        self.start(*join)
        server.logs("came back")


class Invites(Lab):
    """Wine ends with the lab."""

    windows = ""  # The machine that runs it.

    def setUp(self) -> None:
        if not IN_LAB and (reason := why_no_lab()):
            self.skipTest(reason)
        self.addCleanup(forget_profile)

    def start(self, machine: str, *arguments: str, stun: str = STUN, **variables: str) -> Process:
        if machine != self.windows:
            return super().start(machine, *arguments, stun=stun, **variables)
        command = wine("wingmate.exe", *arguments, "--stun", stun, "--autopilot", "--seconds", "500", "--scale", "0.25")
        return Process(self, [*Machine(machine).enter, *command])

    @routers("upnp", "strict")
    def test_a_windows_host_gets_a_port_from_its_router(self) -> None:
        self.windows = "home-a"
        self.pair("Windows behind upnp, strict", reply=False)

    @routers("strict", "igd")
    def test_a_windows_guest_gets_a_port_by_upnp(self) -> None:
        self.windows = "home-b"
        self.pair("strict, Windows behind UPnP alone", reply=True)

    @routers("plain", "plain")
    def test_a_windows_host_reads_a_reply_and_punches_through(self) -> None:
        self.windows = "home-a"
        self.pair("Windows behind plain, plain", reply=True)


if __name__ == "__main__":
    assert ISOLATED or IN_LAB, "run scripts/check-windows"
    unittest.main(verbosity=2)
