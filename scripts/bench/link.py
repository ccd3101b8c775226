#!/usr/bin/env python3
"""Fairness and traffic with real processes: a server and bots, through a bad UDP relay."""

import argparse
import socket
import time

from programs import STORM, TOOLS, free_port, report_of, server, start, start_bots

HOME = "--rtt 200 --jitter 20 --loss 0.05"
LINKS = {
    "200 ms": HOME,
    "Wi-Fi": "--rtt 30 --stall 2",
    "full queues": "--rtt 30 --swing 370 6",
    "an upload": "--rtt 30 --upload 370 4",
    "one-way cuts": "--rtt 60 --cut-down 0.6 10",
    "bursts": HOME + " --burst 4",
}


def storm(rank: float) -> list[str]:
    return ["--endless", f"--barrage={STORM}", f"--rank={rank}"]


# The name, the server's flags, the bots' style, and the relay's flags.
CASES = [
    *((f"storm, {name}", storm(0.01), "wander", link) for name, link in LINKS.items()),
    *((f"campaign, {name}", ["--difficulty=hard"], "daredevil", link) for name, link in LINKS.items()),
    ("storm, outage and new port", storm(0.01), "wander", HOME + " --outage 6 12 --rebind 26"),
    ("joining 2,400 bullets, 256 kbit/s", storm(0.1), "wander", "--rate 256 --queue 3"),
    ("joining 2,400 bullets, 64 kbit/s", storm(0.1), "wander", "--rate 64 --queue 3"),
    ("joining 22,000 bullets, 200 ms", storm(1), "wander", HOME + " --mtu 1280"),
]
BOT_KEYS = [
    "connected",
    "hits",
    "unseen_hits",
    "false_hits",
    "inputs",
    "late_inputs",
    "covered_ticks",
    "stalls",
    "input_delay",
    "desyncs",
    "reconnects",
]
RELAY_KEYS = ["down_bytes_per_s", "up_bytes_per_s", "down_largest"]
STORM_GATHERS_SECONDS = 8


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--bots", type=int, default=16)
    parser.add_argument("--only", default="", help="run the cases whose names hold this")
    options = parser.parse_args()
    print("| case |", " | ".join(BOT_KEYS + RELAY_KEYS), "|")
    for name, game, style, link in CASES:
        if options.only not in name:
            continue
        with server(*game) as running:
            joining = name.startswith("joining")
            if joining:
                first = start_bots(running.port, 1, options.seconds + STORM_GATHERS_SECONDS, "--light")
                time.sleep(STORM_GATHERS_SECONDS)
            port = free_port(socket.SOCK_DGRAM)
            ends = ("--listen", port, "--server", running.port, "--seconds", options.seconds + 1.5)
            relay = start(TOOLS / "bad_link.py", *ends, *link.split())
            time.sleep(0.5)
            bots = start_bots(port, 1 if joining else options.bots, options.seconds, "--style", style)
            row = report_of(bots) | report_of(relay)
            if joining and (report_of(first)["connected"] != 1 or row["peak_bullets"] < 2000):
                raise SystemExit(f"{name}: the bot did not join a storm that was under way")
        print(f"| {name} |", " | ".join(str(row[key]) for key in BOT_KEYS + RELAY_KEYS), "|", flush=True)


if __name__ == "__main__":
    main()
