#!/usr/bin/env python3
"""Games per core, against a Teeworlds server measured in the same run. The peer needs root."""

import argparse
import json
import os
import time

from census import objection
from programs import BIN, TOOLS, Server, cpu_seconds, output_of, report_of, server, start

# The server opens rooms at a rate, and a stage begins with a quiet moment.
LONGEST_ARRIVAL_SECONDS = 120
SETTLING_SECONDS = 3
# A player on a crowded server sends 15 and gets 15. Bots that fall behind would make its work look light.
LEAST_PACKETS_EACH = 14.5
# For the bots alone, whose time goes largely to finding their memory.
HUGE_PAGES = "GLIBC_TUNABLES=glibc.malloc.hugetlb=1"


def await_players(running: Server, players: int) -> None:
    deadline = time.monotonic() + LONGEST_ARRIVAL_SECONDS
    while running.metrics()["players"] < players and time.monotonic() < deadline:
        time.sleep(0.25)
    time.sleep(SETTLING_SECONDS)


def measure(rooms: int, seconds: float) -> float:
    """Prints one row, and returns the share of a core that one room takes. Exits if the load was not real."""
    with server("--endless", "--max-rooms", rooms, "--max-load", 1) as running:
        empty_kib = running.resident_kib()
        # They are stopped below. This ends them if the benchmark is killed.
        longest = LONGEST_ARRIVAL_SECONDS + 2 * SETTLING_SECONDS + seconds
        flags = ["--count", 2 * rooms, "--seconds", longest, "--light", "--spread", "--retry", "--census"]
        bots = start("env", HUGE_PAGES, BIN / "wingmate-tool", "bots", f"127.0.0.1:{running.port}", *flags)
        os.sched_setaffinity(running.pid, {0})
        os.sched_setaffinity(bots.pid, os.sched_getaffinity(0) - {0})
        await_players(running, 2 * rooms)
        before, began = running.metrics(), time.monotonic()
        server_before, bots_before = cpu_seconds(running.pid), cpu_seconds(bots.pid)
        time.sleep(seconds)
        took = time.monotonic() - began
        share = (cpu_seconds(running.pid) - server_before) / took
        bots_share = (cpu_seconds(bots.pid) - bots_before) / took
        after, kib = running.metrics(), running.resident_kib()
        bots.terminate()
        census = json.loads(output_of(bots).splitlines()[0])
    gained = {name: value - before.get(name, 0) for name, value in after.items()}
    packets = min(gained[f'packets_total{{direction="{way}"}}'] for way in ("in", "out"))
    packets_each = packets / took / (2 * rooms)
    if why := objection(census, rooms, seconds):
        raise SystemExit(f"No figure for {rooms} rooms: {why}.")
    if packets_each < LEAST_PACKETS_EACH:
        raise SystemExit(
            f"No figure for {rooms} rooms: only {packets_each:.0f} packets a second went each way for each player. "
            f"The bots had {bots_share:.0%} of a core, and the server {share:.0%}."
        )
    on_time = 1 - gained["late_ticks_total"] / gained["tick_seconds_count"]
    at_bosses = sum(room["boss"] for room in census["rooms"]) / rooms
    print(
        f"| {rooms} | {share:.1%} | {rooms / share:.0f} | {on_time:.2%} | {(kib - empty_kib) / rooms:.0f} "
        f"| {at_bosses:.0%} | {packets_each:.0f} | {bots_share:.0%} |",
        flush=True,
    )
    return share / rooms


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rooms", type=int, nargs="+", default=[40, 400, 1000])
    parser.add_argument(
        "--seconds", type=float, default=180, help="for each size; 180 covers a whole timeline"
    )
    parser.add_argument("--no-peer", action="store_true")
    options = parser.parse_args()
    peer = None if options.no_peer else report_of(start(TOOLS / "teeworlds_baseline.sh"))["cpu_share"]
    print(
        "| rooms | of a core | rooms a core | ticks on time | KiB a room "
        "| at a boss | packets/s a player, each way | the bots' share of a core |"
    )
    costs = {rooms: measure(rooms, options.seconds) for rooms in options.rooms}
    for rooms, cost in costs.items():
        if peer:
            print(f"{rooms} rooms: {peer / cost:.1f}x Teeworlds, which takes {peer:.2%} of a core a game")


if __name__ == "__main__":
    main()
