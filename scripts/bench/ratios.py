#!/usr/bin/env python3
"""The engine against libbulletml, drawing against pixman, and re-stepping against plain SDL, in one run."""

import itertools
import json
import os
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from programs import BIN, STORM, TOOLS, display, full_screen, output_of, report_of, start

PATTERNS = [Path("/usr/share/games/rrootage"), Path("/usr/share/games/noiz2sa")]
STORM_BULLETS = 23_000


def print_engine() -> None:
    for mode in ("trace", "bench"):
        print(
            output_of(
                start(TOOLS / "compare_barrage.py", mode, BIN / "wingmate-tool", *PATTERNS)
            ).splitlines()[-1]
        )


def storm_frames(*window: object, cores: Sequence[str] = ()) -> dict[str, Any]:
    storm = report_of(
        start(*cores, BIN / "wingmate", "preview", STORM, "--rank", 1, "--seconds", 25, "--report", *window)
    )
    if storm["peak_bullets"] < STORM_BULLETS:
        raise SystemExit(f"the storm rose to only {storm['peak_bullets']} bullets")
    return storm


def baseline_ms(program: str, *arguments: object) -> float:
    """The fastest of three runs. One is so short that a busy moment can double it, which would flatter the game."""
    return min(float(report_of(start(BIN / program, *arguments))["frame_ms_p50"]) for _ in range(3))


def print_drawing() -> None:
    core = str(min(os.sched_getaffinity(0)))
    pins: dict[str, list[str]] = {"one core": ["taskset", "--cpu-list", core], "all cores": []}
    for scale, (where, cores) in itertools.product((1, 1.6875), pins.items()):
        storm = storm_frames("--scale", scale, cores=cores)
        bullets, own = storm["peak_bullets"], storm["frame_ms_p50"]
        pixman = baseline_ms("pixman_baseline", bullets, scale)
        print(f"{bullets} bullets at scale {scale} on {where}: {own} ms, pixman {pixman} ms: {pixman / own:.2f}x")
    with full_screen():
        large = storm_frames()
    print(f"the same at 1920x1080: {large['frame_ms_p50']} ms, {large['fps']} FPS")


def print_scene() -> None:
    runs = json.loads(output_of(start(BIN / "bench_scene", "--benchmark_format=json")))["benchmarks"]
    micros = {run["name"]: run["cpu_time"] for run in runs}
    redo_ms = micros["copy_and_step_18/20000"] / 1000
    share = redo_ms / baseline_ms("sprite_baseline", 20_000)
    print(f"a copy and 18 ticks of 20,000 bullets: {redo_ms:.2f} ms, {share:.1%} of a plain SDL frame")
    print(f"a tick of 100 enemies and two firing ships: {micros['step/0']:.1f} us")
    for run in runs:
        if run["name"].startswith("step/") and run["bullets"] > 0:
            each = 1000 * (run["cpu_time"] - micros["step/0"]) / run["bullets"]
            print(
                f"  with {run['bullets']:.0f} bullets: {run['cpu_time']:.1f} us, {each:.2f} ns more for each"
            )
    print(
        f"with 20,000 bullets: checksum {micros['checksum/20000']:.0f} us, full snapshot {micros['full_snapshot/20000']:.0f} us"
    )


if __name__ == "__main__":
    print_engine()
    with display(1920, 1080):
        print_drawing()
        print_scene()
