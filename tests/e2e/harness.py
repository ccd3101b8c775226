"""Real processes for the end-to-end tests: each game has its own X server and its own home folder."""

import json
import os
import re
import signal
import struct
import subprocess
import sys
import tempfile
import time
import unittest
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Protocol, TypeVar

T = TypeVar("T")

BIN = Path(os.environ["WINGMATE_BIN"])
DATA = Path(__file__).resolve().parent.parent / "data"
ISOLATED = os.environ.get("WINGMATE_E2E_NAMESPACE") == os.readlink("/proc/self/ns/net")
PATIENCE_SECONDS = 40
LEFT_CORNER = (0, 540, 60, 640)
RIGHT_CORNER = (420, 540, 480, 640)

needs_namespace = unittest.skipUnless(ISOLATED, "it broadcasts or hosts, and unshare is not allowed here")


def main() -> None:
    """Runs the calling file's tests, inside a network namespace of their own if the system allows one."""
    enter = 'ip link set lo up && WINGMATE_E2E_NAMESPACE=$(readlink /proc/self/ns/net) exec "$@"'
    for flags in () if ISOLATED else ("-n", "-rn"):
        unshare = ["unshare", flags, "sh", "-c", enter, "sh"]
        if subprocess.run([*unshare, "true"], stderr=subprocess.DEVNULL, check=False).returncode == 0:
            os.execvp("unshare", [*unshare, sys.executable, "-B", *sys.argv])
    unittest.main(verbosity=2)


def wait_for(what: Callable[[], str], probe: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (found := probe()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what()}")
        time.sleep(0.03)
    return found


def scratch_folder(test: unittest.TestCase) -> Path:
    folder = tempfile.TemporaryDirectory(prefix="wingmate-é日本-")
    test.addCleanup(folder.cleanup)
    return Path(folder.name)


def quiet_pattern(test: unittest.TestCase) -> Path:
    """One slow bullet, so that nothing else on the field looks like a ship."""
    pattern = scratch_folder(test) / "静か.xml"
    pattern.write_text("""<bulletml><action label="top"><fire><direction type="absolute">0</direction><bullet/></fire>
<wait>9999</wait></action></bulletml>""")
    return pattern


class Process:
    """A program with a fresh home folder and no display. It ends with the test."""

    def __init__(self, test: unittest.TestCase, command: Sequence[str | Path], **variables: str) -> None:
        self.home = scratch_folder(test)
        self.environment = {"PATH": os.environ["PATH"], "HOME": str(self.home), "LANG": "C.UTF-8",
                            "SDL_AUDIODRIVER": "dummy", **variables}
        with open(self.home / "out", "wb") as out, open(self.home / "log", "wb") as log:
            self.process = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=out, stderr=log,
                                            env=self.environment, cwd=self.home, bufsize=0)
        test.addCleanup(self.process.communicate)
        test.addCleanup(self.process.kill)

    def out(self) -> str:
        return (self.home / "out").read_text()

    def log(self) -> str:
        return (self.home / "log").read_text(errors="replace")

    def logs(self, pattern: str) -> re.Match[str]:
        return wait_for(lambda: f"{pattern!r} in:\n{self.log()}", lambda: re.search(pattern, self.log()))

    def status(self) -> int:
        return self.process.wait(PATIENCE_SECONDS)

    def stop(self, how: signal.Signals = signal.SIGTERM) -> int:
        self.process.send_signal(how)
        return self.status()

    def report(self) -> dict[str, float]:
        report: dict[str, float] = json.loads(self.out())
        return report


class Server(Process):
    def __init__(self, test: unittest.TestCase, *arguments: str | Path, bind: str = "127.0.0.1", port: int = 0):
        super().__init__(test, [BIN / "wingmate-server", "--bind", bind, "--port", str(port), *arguments])
        self.address = self.logs(r"listening on (\S+)\n")[1]


class Place(Protocol):
    enter: list[str]  # What to put before a command to run it there.


class Neighbour:
    """A second network namespace, wired to the test's own as if on one LAN."""

    OWN_ADDRESS = "10.77.0.1"

    def __init__(self, test: unittest.TestCase) -> None:
        assert ISOLATED
        holder = Process(test, ["unshare", "-n", "sh", "-c", "echo inside >&2; exec cat"])
        holder.logs("inside")
        self.enter = ["nsenter", "--net", "--target", str(holder.process.pid)]
        wire = ["ip", "link", "add", "near", "type", "veth", "peer", "name", "far", "netns", str(holder.process.pid)]
        if subprocess.run(wire, check=False).returncode != 0:
            test.skipTest("this kernel makes no veth pairs")
        test.addCleanup(lambda: subprocess.run(["ip", "link", "delete", "near"], check=True))
        here: list[str] = []
        for inside, link, address in ((here, "near", self.OWN_ADDRESS), (self.enter, "far", "10.77.0.2")):
            script = f"address add {address}/24 broadcast + dev {link}\nlink set {link} up\nlink set lo up\n"
            subprocess.run([*inside, "ip", "-batch", "-"], input=script, text=True, check=True)
        # The kernel can take a second to notice the wire, and until then the game passes over its addresses.
        wait_for(lambda: "the wire", lambda: all(
            b"state UP" in subprocess.check_output([*inside, "ip", "link", "show", link])
            for inside, link in ((here, "near"), (self.enter, "far"))))


class Game(Process):
    """`wingmate` in a window that fills an X server. The window's title says which screen is up."""

    def __init__(self, test: unittest.TestCase, *arguments: str | Path, program: str = "wingmate",
                 size: tuple[int, int] = (880, 640), at: Place | None = None, layout: str = "",
                 data: Path | None = None) -> None:
        self.enter = at.enter if at else []
        self.size = size
        # With only its abstract socket, the X server belongs to the namespace and disturbs no other.
        self.xvfb = Process(test, [*self.enter, "Xvfb", "-displayfd", "1", "-nolisten", "unix", "-noreset",
                                   "-fbdir", ".", "-screen", "0", f"{size[0]}x{size[1]}x24"])
        self.display = ":" + wait_for(self.xvfb.log, lambda: re.match(r"(\d+)\n", self.xvfb.out()))[1]
        self.xdotool("mousemove", "0", "0")
        if layout:
            subprocess.run([*self.enter, "setxkbmap", "-display", self.display, layout], check=True)
        shared = {"XDG_DATA_HOME": str(data)} if data else {}
        super().__init__(test, [*self.enter, BIN / program, *arguments], DISPLAY=self.display, **shared)
        search = ("search", "--onlyvisible", "--name", "^Wingmate")
        self.window = wait_for(lambda: f"a window:\n{self.log()}", lambda: self.xdotool(*search))
        self.xdotool("windowfocus", self.window)

    def xdotool(self, *arguments: str) -> str:
        environment = {**self.xvfb.environment, "DISPLAY": self.display}
        command = [*self.enter, "xdotool", *arguments]
        return subprocess.run(command, env=environment, text=True, capture_output=True, check=False).stdout.strip()

    def screen(self) -> str:
        title = self.xdotool("getwindowname", self.window)
        return "Menu" if title == "Wingmate" else title.removeprefix("Wingmate - ")

    def shows(self, screen: str) -> None:
        wait_for(lambda: f"{screen}, not {self.screen()}:\n{self.log()}", lambda: self.screen() == screen)

    def press(self, keys: str, then: str = "") -> None:
        self.xdotool("key", *keys.split())
        if then:
            self.shows(then)

    def insist(self, keys: str, until: str) -> None:
        """For a menu that opened by itself, and so ignores keys for a moment."""

        def answered() -> bool:
            self.press(keys)
            time.sleep(0.3)
            return self.screen() == until

        wait_for(lambda: f"{until}, not {self.screen()}", answered)

    def type(self, text: str) -> None:
        self.xdotool("type", "--", text)

    def tap(self, buttons: str, then: str = "") -> None:
        """For the program with a virtual gamepad."""
        assert self.process.stdin
        taps = self.log().count("tapped ") + len(buttons.split())
        self.process.stdin.write(buttons.replace(" ", "\n").encode() + b"\n")
        wait_for(self.log, lambda: self.log().count("tapped ") == taps)
        if then:
            self.shows(then)

    def count(self, colour: Callable[[int, int, int], bool], box: tuple[int, int, int, int]) -> int:
        """How many pixels have that colour, in a box given as left, top, right and bottom on the field."""
        frame = (self.xvfb.home / "Xvfb_screen0").read_bytes()
        header = struct.unpack(">25I", frame[:100])
        start, stride = header[0] + 12 * header[19], header[12]
        start += (self.size[0] - 480) // 2 * 4
        places = (start + y * stride + x * 4 for y in range(box[1], box[3]) for x in range(box[0], box[2]))
        return sum(colour(frame[at + 2], frame[at + 1], frame[at]) for at in places)

    def sees_ship(self, seat: int, box: tuple[int, int, int, int]) -> bool:
        """The ships that fly behind the lobby, where a lost run ends, do not count."""
        return self.count((is_cyan, is_amber)[seat], box) > 40 and self.screen() != "Lobby"

    def awaits_ship(self, seat: int, box: tuple[int, int, int, int]) -> None:
        wait_for(lambda: f"ship {seat + 1} in {box}", lambda: self.sees_ship(seat, box))


def is_cyan(red: int, green: int, blue: int) -> bool:
    return blue > 200 and green > 140 and red < 120


def is_amber(red: int, green: int, blue: int) -> bool:
    return red > 200 and green > 110 and blue < 110
