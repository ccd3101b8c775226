#!/usr/bin/env python3
"""The Windows build under Wine against the Linux one, turn about in one run."""

import os
import statistics
import subprocess
import sys
import time
from collections.abc import Callable
from pathlib import Path

from programs import BIN, ROOT, STORM, display, duration, report_of, start
from waits import PATTERNS, STAGES, copies, tenfold, to_flying

Run = Callable[..., list[object]]
ROUNDS = int(sys.argv[1]) if len(sys.argv) > 1 else 5


def on_linux(program: str, *arguments: object) -> list[object]:
    return [BIN / program, *arguments]


def on_windows(program: str, *arguments: object) -> list[object]:
    return ["wine", ROOT / f"build-windows/bin/{program}.exe", *arguments]


def wall_ms(command: list[object]) -> float:
    return 1000 * duration(*command)


def storm_frame_ms(run: Run) -> float:
    report = report_of(start(*run("wingmate", "preview", STORM, "--rank", 1, "--scale", 1, "--seconds", 8, "--report")))
    return float(report["frame_ms_p50"])


def engine_ms(run: Run) -> float:
    report = report_of(start(*run("wingmate-tool", "bench", STORM, "--rank", 1, "--ticks", 20_000)))
    return 1000 * float(report["cpu_seconds"])


def check_ms(run: Run, folder: Path) -> float:
    # A command line on Windows has room for few names, and there the program expands a wildcard.
    files = [folder / "*.xml"] if run is on_windows else list(folder.iterdir())
    return wall_ms(run("wingmate-tool", "check", *files))


def compare(what: str, measure: Callable[[Run], float]) -> None:
    rounds = [(measure(on_linux), measure(on_windows)) for _ in range(ROUNDS)]
    linux, windows = (statistics.median(column) for column in zip(*rounds))
    print(f"| {what} | {linux:.1f} ms | {windows:.1f} ms | {windows / linux:.2f} |", flush=True)


def compare_waits() -> None:
    for what, stage in (("the first stage", STAGES[0]), ("ten times its waves", tenfold(STAGES[0]))):
        compare(
            f"Launch to flying {what}, and quit",
            lambda run: 1000 * to_flying(*run("wingmate", "solo", "--scale", 1, "--stage", stage)),
        )
        compare(f"`check` of {what}", lambda run: wall_ms(run("wingmate-tool", "check", stage)))
    for count in (len(PATTERNS), 10 * len(PATTERNS)):
        patterns = copies(PATTERNS, count)
        compare(f"`check` of {count:,} patterns", lambda run: check_ms(run, patterns))
    for count in (3, 30):
        stages = copies(STAGES, count)
        compare(
            f"The server's `--check-config`, with {count} more stages",
            lambda run: wall_ms(run("wingmate-server", "--check-config", "--stages-folder", stages)),
        )


if __name__ == "__main__":
    os.environ["WINGMATE_RENDERER"] = "software"
    with display(1280, 720):
        # Or else Wine waits two seconds at each start for a window manager, and Xvfb has none.
        subprocess.run(["wine", "reg", "add", r"HKCU\Software\Wine\X11 Driver", "/v", "Managed", "/d", "N", "/f"],
                       stdout=subprocess.DEVNULL, check=True)
        # While another window is open, Wine's desktop and services stay up, as those of Windows do.
        bystander = subprocess.Popen(["wine", "winemine"], stdout=subprocess.DEVNULL)
        time.sleep(10)
        print("| what | Linux | Windows under Wine | ratio |\n| --- | --- | --- | --- |")
        print(f"| Wine running `cmd /c exit` | | {min(wall_ms(['wine', 'cmd', '/c', 'exit']) for _ in range(5)):.1f} ms | |")
        compare("Launch, draw the menu and quit", lambda run: wall_ms(run("wingmate", "--scale", 1, "--seconds", 0.01)))
        compare("A frame of the storm, without a GPU", storm_frame_ms)
        compare("The engine: 20,000 ticks of the storm", engine_ms)
        compare("`playtest` of the campaign on insane", lambda run: wall_ms(run("wingmate-tool", "playtest", "--difficulty", "insane")))
        compare_waits()
        bystander.terminate()
