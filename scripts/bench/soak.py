#!/usr/bin/env python3
"""Players join, leave and are killed, and stray datagrams arrive, while two bystanders play on."""

import argparse
import random
import socket
import sys
import time

from programs import Process, report_of, server, start_bots

SEAT_KEPT_SECONDS = 105


def send_strays(port: int, chance: random.Random) -> None:
    with socket.socket(type=socket.SOCK_DGRAM) as stray:
        for _ in range(50):
            stray.sendto(chance.randbytes(chance.choice([0, 1, 8, 52, 300, 1400, 5000])), ("127.0.0.1", port))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=int, default=20)
    minutes = parser.parse_args().minutes
    chance = random.Random(1)
    visitors: list[Process] = []
    visits = killed = 0
    with server("--endless") as running:
        bystanders = start_bots(running.port, 2, minutes * 60, code="BYSTANDERS")
        began = time.monotonic()
        for minute in range(1, minutes + 1):
            while time.monotonic() - began < minute * 60:
                count = chance.randint(1, 6)
                visits += count
                visitors.append(start_bots(running.port, count, chance.uniform(1, 20), "--light", "--spread"))
                if chance.random() < 0.3:
                    chance.choice(visitors).kill()
                    killed += 1
                send_strays(running.port, chance)
                time.sleep(1)
                visitors = [visitor for visitor in visitors if visitor.poll() is None]
            print(
                f"minute {minute}: {running.resident_kib()} KiB, {running.metrics()['rooms']:.0f} rooms", flush=True
            )
        report = report_of(bystanders)
        for visitor in visitors:
            visitor.kill()
            visitor.wait()
        time.sleep(SEAT_KEPT_SECONDS)
        left = running.metrics()
    print(f"{visits} visits, {killed} processes killed, {left['rooms']:.0f} rooms left; bystanders: {report}")
    return 1 if left["rooms"] or left["connections"] or report["desyncs"] or report["stalls"] else 0


if __name__ == "__main__":
    sys.exit(main())
