#!/usr/bin/env python3
"""Fairness on real TCP: each room has a bot on a WebSocket and one on UDP, across a slow and lossy link.

The server and the bots are in two network namespaces that end with the run. It needs root.
"""

import argparse
import os
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from programs import BIN, SCRATCH, STORM, Process, report_of, server, start

SERVER_IP = "10.78.0.1"
BOTS_IP = "10.78.0.2"
WEB_PORT = 8080
KEYS = ["connected", "hits", "unseen_hits", "inputs", "late_inputs", "stalls", "desyncs", "reconnects"]
MOST_UNSEEN = 0.001


def run(*command: object) -> None:
    subprocess.run([str(part) for part in command], check=True)


@contextmanager
def helper(*command: object) -> Iterator[Process]:
    """These run for as long as their standard input is open."""
    words = [str(part) for part in command]
    with subprocess.Popen(words, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL, text=True) as process:
        try:
            time.sleep(1)
            yield process
        finally:
            process.terminate()


@contextmanager
def far_side(rtt_ms: float, loss: float) -> Iterator[list[str]]:
    """Gives what to put before a command to run it beyond the link. Not every kernel has netem."""
    with ExitStack() as stack:
        far = stack.enter_context(helper("unshare", "--net", "cat"))
        enter = ["nsenter", "--net", "--target", str(far.pid)]
        hub = SCRATCH / "hub"
        stack.enter_context(helper("vde_switch", "--hub", "--tap", "far", "--sock", hub))
        stack.enter_context(helper("wirefilter", "-v", f"{hub}:tap://near", "-d", rtt_ms / 2, "-l", loss * 100))
        run("ip", "link", "set", "far", "netns", far.pid)
        here: list[str] = []
        for inside, link, address in ((here, "near", SERVER_IP), (enter, "far", BOTS_IP)):
            run(*inside, "ip", "address", "add", f"{address}/24", "dev", link)
            run(*inside, "ip", "link", "set", link, "up")
            run(*inside, "ip", "link", "set", "lo", "up")
        yield enter


def resent_share() -> float:
    """Of this namespace's TCP segments. It shows that the link did lose some."""
    names, values = (line.split() for line in Path("/proc/net/snmp").read_text().splitlines() if line[:4] == "Tcp:")
    tcp = dict(zip(names, values))
    return int(tcp["RetransSegs"]) / int(tcp["OutSegs"])


def play(enter: list[str], udp_port: int, rooms: int, seconds: float) -> dict[str, Counter[str]]:
    def bot(port: int, room: int, *flags: str) -> Process:
        address = f"{SERVER_IP}:{port}/ROOM{chr(ord('A') + room)}"
        return start(*enter, BIN / "wingmate-tool", "bots", address, "--count=1", "--style=wander",
                     "--seconds", seconds, *flags)

    bots = {"WebSocket": [bot(WEB_PORT, room, "--web") for room in range(rooms)],
            "UDP": [bot(udp_port, room) for room in range(rooms)]}
    totals: dict[str, Counter[str]] = {way: Counter() for way in bots}
    for way, processes in bots.items():
        for report in map(report_of, processes):
            totals[way].update({key: report[key] for key in [*KEYS, "rtt_ms"]})
    return totals


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=480)
    # One address may try no more new codes at once.
    parser.add_argument("--rooms", type=int, default=8, choices=range(1, 10))
    parser.add_argument("--rtt", type=float, default=100, help="in milliseconds")
    parser.add_argument("--loss", type=float, default=0.01, help="each way")
    parser.add_argument("--inside", action="store_true", help=argparse.SUPPRESS)
    options = parser.parse_args()
    if not options.inside:
        sys.exit(subprocess.call(["unshare", "--net", sys.executable, *sys.argv, "--inside"]))

    site = SCRATCH / "site"
    site.mkdir()
    (site / "index.html").write_text("Bots need no page.")
    flags = ["--web-port", WEB_PORT, "--web-folder", site, "--max-per-address=100"]
    game = ["--endless", "--barrage", STORM, "--rank=0.01"]
    with far_side(options.rtt, options.loss) as enter, server(*flags, *game, bind=SERVER_IP) as running:
        totals = play(enter, running.port, options.rooms, options.seconds)

    print("| way |", " | ".join(KEYS), "| rtt_ms |")
    for way, total in totals.items():
        print(f"| {way} |", " | ".join(str(total[key]) for key in KEYS), f"| {total['rtt_ms'] / options.rooms:.0f} |")
    print(f"The server sent {resent_share():.2%} of its TCP segments again.")
    web = totals["WebSocket"]
    if not web["hits"] or web["unseen_hits"] > MOST_UNSEEN * web["hits"] or web["desyncs"] or totals["UDP"]["desyncs"]:
        sys.exit(f"The target is missed: hits, at most {MOST_UNSEEN:.1%} of them unseen, and no desync.")


if __name__ == "__main__":
    main()
