#!/usr/bin/env python3
"""Games per core, against a Teeworlds server measured in the same run. The peer needs root."""

import argparse
import os
import time

from programs import TOOLS, report_of, server, start, start_bots

SETTLING_SECONDS = 10


def measure(rooms: int, seconds: float) -> float:
    """Prints one row, and returns the share of a core that one room takes."""
    with server("--endless", "--max-rooms", rooms) as running:
        empty_kib = running.resident_kib()
        bots = start_bots(running.port, 2 * rooms, SETTLING_SECONDS + seconds + 2, "--light", "--spread")
        os.sched_setaffinity(running.pid, {0})
        os.sched_setaffinity(bots.pid, os.sched_getaffinity(0) - {0})
        time.sleep(SETTLING_SECONDS)
        before, cpu_before, began = running.metrics(), running.cpu_seconds(), time.monotonic()
        time.sleep(seconds)
        share = (running.cpu_seconds() - cpu_before) / (time.monotonic() - began)
        after, kib = running.metrics(), running.resident_kib()
        report_of(bots)
    gained = {name: value - before.get(name, 0) for name, value in after.items()}
    on_time = 1 - gained["late_ticks_total"] / gained["tick_seconds_count"]
    inputs_each = gained['packets_total{direction="in"}'] / seconds / after["players"]
    print(
        f"| {after['rooms']:.0f} | {share:.1%} | {after['rooms'] / share:.0f} | {on_time:.2%} "
        f"| {(kib - empty_kib) / after['rooms']:.0f} | {inputs_each:.0f} |",
        flush=True,
    )
    return share / after["rooms"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, nargs="+", default=[40, 400, 500, 1000])
    parser.add_argument(
        "--seconds", type=float, default=180, help="for each size; 180 covers a whole timeline"
    )
    parser.add_argument("--no-peer", action="store_true")
    options = parser.parse_args()
    peer = None if options.no_peer else report_of(start(TOOLS / "teeworlds_baseline.sh"))["cpu_share"]
    print("| rooms | of a core | rooms a core | ticks on time | KiB a room | packets/s from each player |")
    costs = {rooms: measure(rooms, options.seconds) for rooms in options.rooms}
    for rooms, cost in costs.items():
        if peer:
            print(f"{rooms} rooms: {peer / cost:.1f}x Teeworlds, which takes {peer:.2%} of a core a game")


if __name__ == "__main__":
    main()
