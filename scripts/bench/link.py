#!/usr/bin/env python3
"""Fairness and traffic with real processes: a server and wandering bots, through a lossy UDP relay."""

import argparse
import socket
import time

from programs import STORM, TOOLS, free_port, report_of, server, start, start_bots

HOME = "--rtt 200 --jitter 20 --loss 0.05"
LIGHT_STORM = f"--barrage={STORM}\n--rank=0.01"
CASES = [
    ("campaign, 200 ms", "--seed=1", HOME),
    ("storm, 200 ms", LIGHT_STORM, HOME),
    ("storm, 200 ms in bursts", LIGHT_STORM, HOME + " --burst 4"),
    ("storm, 350 ms", LIGHT_STORM, "--rtt 350 --jitter 50 --loss 0.1"),
    ("storm, 1 s", LIGHT_STORM, "--rtt 1000 --loss 0.25"),
    ("storm, outage and new port", LIGHT_STORM, HOME + " --outage 6 12 --rebind 26"),
    ("220 bullets, 200 ms", f"--barrage={STORM}\n--rank=0", HOME),
    ("22,000 bullets, 200 ms", f"--barrage={STORM}\n--rank=1", HOME),
]
BOT_KEYS = [
    "connected",
    "hits",
    "unseen_hits",
    "inputs",
    "late_inputs",
    "stalls",
    "desyncs",
    "reconnects",
    "rtt_ms",
]
RELAY_KEYS = ["down_bytes_per_s", "up_bytes_per_s"]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--bots", type=int, default=8)
    parser.add_argument("--only", default="", help="run the cases whose names hold this")
    options = parser.parse_args()
    print("| case |", " | ".join(BOT_KEYS + RELAY_KEYS), "|")
    for name, game, link in CASES:
        if options.only not in name:
            continue
        with server("--endless", *game.splitlines()) as running:
            port = free_port(socket.SOCK_DGRAM)
            ends = ("--listen", port, "--server", running.port, "--seconds", options.seconds + 1.5)
            relay = start(TOOLS / "bad_link.py", *ends, *link.split())
            time.sleep(0.5)
            # Each bot in a dense storm steps 22,000 bullets, so there a pair is load enough.
            count = 2 if "bullets" in name else options.bots
            row = report_of(start_bots(port, count, options.seconds, "--style", "wander")) | report_of(relay)
        print(f"| {name} |", " | ".join(str(row[key]) for key in BOT_KEYS + RELAY_KEYS), "|", flush=True)


if __name__ == "__main__":
    main()
