#!/usr/bin/env python3
"""Times what a user waits for, on usual inputs and on ten times as much."""

import json
import shutil
import socket
import statistics
import tempfile
import time
import tomllib
from collections.abc import Callable
from pathlib import Path
from typing import Any

from programs import BIN, ROOT, SCRATCH, STORM, TOOLS
from programs import display, duration, free_port, full_screen, output_of, report_of, server, start, start_bots

GAME = BIN / "wingmate"
TOOL = BIN / "wingmate-tool"
STAGES = sorted((ROOT / "assets/stages").glob("*.toml"))
PATTERNS = sorted((ROOT / "assets/patterns").rglob("*.xml"))
TICKS_PER_SECOND = 60


def show(what: str, measure: Callable[[], float], runs: int = 5) -> None:
    print(f"| {what} | {1000 * statistics.median(measure() for _ in range(runs)):.0f} ms |", flush=True)


def inline_toml(value: object) -> str:
    if isinstance(value, dict):
        return "{" + ", ".join(f'"{key}" = {inline_toml(item)}' for key, item in value.items()) + "}"
    if isinstance(value, list):
        return "[\n" + ",\n".join(map(inline_toml, value)) + "]"
    return json.dumps(value)


def write(name: str, stage: dict[str, Any]) -> Path:
    (SCRATCH / name).write_text("\n".join(f"{key} = {inline_toml(value)}" for key, value in stage.items()))
    return SCRATCH / name


def tenfold(file: Path) -> Path:
    stage = tomllib.loads(file.read_text())
    stage["wave"] += 9 * [wave for wave in stage["wave"] if "enemy" in wave]
    return write(f"tenfold-{file.name}", stage)


def finale(file: Path) -> Path:
    """The stage cut down to its last boss's last attack, which is its densest."""
    stage = tomllib.loads(file.read_text())
    boss = [wave["boss"] for wave in stage["wave"] if "boss" in wave][-1]
    stage["wave"] = [{"time": 0, "boss": boss}]
    del stage["boss"][boss]["attack"][:-1]
    return write("finale.toml", stage)


def copies(files: list[Path], count: int) -> Path:
    """A new folder with `count` of them, in turn."""
    folder = Path(tempfile.mkdtemp(dir=SCRATCH))
    for i in range(count):
        shutil.copy(files[i % len(files)], folder / f"{i}{files[0].suffix}")
    return folder


def to_flying(*command: object) -> float:
    """All of a solo run that was not spent flying, so quitting counts too."""
    began = time.monotonic()
    report = report_of(start(*command, "--autopilot", "--seconds", 1.5, "--report"))
    return float(time.monotonic() - began - report["inputs"] / TICKS_PER_SECOND)


def to_join(port: int, seconds: float, *link: object) -> float:
    """The time that a bot at 200 ms spent not flying."""
    front = free_port(socket.SOCK_DGRAM)
    relay = start(
        TOOLS / "bad_link.py",
        "--listen",
        front,
        "--server",
        port,
        "--rtt",
        200,
        "--seconds",
        seconds + 1,
        *link,
    )
    time.sleep(0.5)
    report = report_of(start_bots(front, 1, seconds, "--style", "wander"))
    output_of(relay)
    return float(seconds - report["inputs"] / TICKS_PER_SECOND)


def time_joins() -> None:
    for bullets, rank in (("2,400", 0.1), ("22,000", 1)):
        with server("--endless", "--barrage", STORM, "--rank", rank) as running:
            partner = start_bots(running.port, 1, 120, "--light")
            time.sleep(6)
            show(f"join at 200 ms among {bullets} bullets", lambda: to_join(running.port, 4), runs=1)
            joining, outage = to_join(running.port, 4), 5
            show(
                "  rejoin after a 5 s outage",
                lambda: to_join(running.port, 15, "--outage", 4, outage) - joining - outage,
                runs=1,
            )
            partner.terminate()
            partner.wait()


def time_tools() -> None:
    for name, stage in (("a stage", STAGES[-1]), ("a stage of ten times the waves", tenfold(STAGES[-1]))):
        show(f"load {name}", lambda: duration(TOOL, "check", stage))
        show(f"playtest {name}", lambda: duration(TOOL, "playtest", "--stage", stage), runs=1)
    for difficulty in ("normal", "insane"):
        show(
            f"playtest the campaign on {difficulty}",
            lambda: duration(TOOL, "playtest", "--difficulty", difficulty),
            runs=1,
        )
    for count in (1000, 10_000):
        files = list(copies(PATTERNS, count).iterdir())
        show(f"check {count:,} patterns", lambda: duration(TOOL, "check", *files), runs=3)


def to_listening(*flags: object) -> float:
    began = time.monotonic()
    with server(*flags):
        return time.monotonic() - began


def time_server() -> None:
    show("start the server", to_listening, runs=3)
    folder = copies(STAGES, 30)
    show("start it with 30 more stages", lambda: to_listening("--stages-folder", folder), runs=3)


def show_frames(
    what: str, seconds: int, flags: list[object], meanwhile: Callable[[int], list[object]] | None = None
) -> None:
    game = start(GAME, "solo", "--autopilot", "--endless", "--seconds", seconds, "--report", *flags)
    for second in range(1, seconds - 1) if meanwhile else ():
        time.sleep(1)
        assert meanwhile
        output_of(start("xdotool", "search", "--name", "Wingmate", *meanwhile(second)))
    report = report_of(game)
    frames = " / ".join(f"{report[f'frame_ms_{key}']:.1f}" for key in ("p50", "p99", "max"))
    print(
        f"| frames, {what} | {frames} ms, {report['fps']:.1f} FPS, {report['peak_bullets']} bullets |",
        flush=True,
    )


def time_window() -> None:
    with display(1920, 1080):
        show("launch, draw the menu and quit", lambda: duration(GAME, "--seconds", 0.02))
        show("launch to flying", lambda: to_flying(GAME, "solo"))
        show("  on a stage of ten times the waves", lambda: to_flying(GAME, "solo", "--stage", tenfold(STAGES[0])))
        show_frames("left alone", 8, [])
        show_frames("a screenshot a second", 8, [], lambda _: ["windowfocus", "key", "F12"])
        show_frames(
            "a resize a second", 8, [], lambda second: ["windowsize", 900 + 100 * second, 600 + 70 * second]
        )
        with full_screen():
            for stage in STAGES:
                flags: list[object] = ["--stage", finale(stage), "--difficulty", "insane"]
                show_frames(f"1080p, insane finale of {stage.stem}", 25, flags)


if __name__ == "__main__":
    time_tools()
    time_server()
    time_joins()
    time_window()
