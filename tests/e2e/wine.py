"""The Windows programs, as processes of the harness. All of it runs inside scripts/lib/with-wine."""

import os
import shutil
import subprocess
import unittest
from pathlib import Path

from harness import Game, Process

BUILD = Path(__file__).resolve().parents[2] / "build-windows"
PREFIX = Path(os.environ["WINEPREFIX"])
PROFILE = next(user for user in (PREFIX / "drive_c/users").iterdir() if user.name != "Public")
SETTINGS = PROFILE / "AppData/Roaming/Wingmate"
SAVED = PROFILE / "AppData/Local/Wingmate"


def wine(program: str | Path, *arguments: str | Path, renderer: str = "") -> list[str | Path]:
    """The command for one of the built programs, or for any other by its whole path."""
    variables = [f"{name}={value}" for name, value in os.environ.items() if name.startswith("WINE")]
    return ["/usr/bin/env", *variables, f"WINGMATE_RENDERER={renderer}", "wine", BUILD / "bin" / program, *arguments]


def windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


def forget_profile() -> None:
    for folder in (SETTINGS, SAVED):
        shutil.rmtree(folder, ignore_errors=True)


class WineTest(unittest.TestCase):
    """Wine keeps to the display and the network that it starts with, so each test starts it afresh."""

    def setUp(self) -> None:
        self.addCleanup(self.stop_wine)

    def stop_wine(self) -> None:
        for request in ("--kill", "--wait"):
            subprocess.run(["wineserver", request], check=False)
        forget_profile()

    def start(self, program: str | Path, *arguments: str | Path) -> Process:
        return Process(self, wine(program, *arguments))

    def finish(self, program: str | Path, *arguments: str | Path) -> Process:
        process = self.start(program, *arguments)
        self.assertEqual(process.process.wait(1200), 0, process.out() + process.log())
        return process

    def game(self, *arguments: str | Path, program: str | Path = "wingmate.exe", renderer: str = "",
             scale: float = 1) -> Game:
        env, *rest = wine(program, *arguments, "--scale", str(scale), renderer=renderer)
        return Game(self, *rest, program=str(env))
