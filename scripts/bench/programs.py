"""Starts the built programs for a benchmark, on loopback, and reads what they report."""

import json
import os
import re
import signal
import socket
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]
BIN = Path(os.environ.get("WINGMATE_BIN", ROOT / "build/bin"))
TOOLS = ROOT / "tests/bench/tools"
STORM = ROOT / "tests/data/storm.xml"

# The programs keep their keys, settings and screenshots here, not in the user's own folders.
_scratch = tempfile.TemporaryDirectory()
SCRATCH = Path(_scratch.name)
os.environ.update(
    {f"XDG_{kind}_HOME": _scratch.name for kind in ("CONFIG", "DATA", "STATE")}, SDL_AUDIODRIVER="dummy"
)

Process = subprocess.Popen[str]


def start(*command: object) -> Process:
    return subprocess.Popen([str(part) for part in command], stdout=subprocess.PIPE, text=True)


def output_of(process: Process) -> str:
    output = process.communicate()[0]
    if process.returncode != 0:
        raise SystemExit(f"{process.args!r} failed:\n{output}")
    return output


def duration(*command: object) -> float:
    began = time.perf_counter()
    output_of(start(*command))
    return time.perf_counter() - began


def report_of(process: Process) -> dict[str, Any]:
    report: dict[str, Any] = json.loads(output_of(process).splitlines()[-1])
    return report


def start_bots(port: int, count: int, seconds: float, *flags: object, code: str = "") -> Process:
    address = f"127.0.0.1:{port}" + (f"/{code}" if code else "")
    return start(BIN / "wingmate-tool", "bots", address, "--count", count, "--seconds", seconds, *flags)


def cpu_seconds(pid: int) -> float:
    return sum(int(task.read_text().split()[0]) for task in Path(f"/proc/{pid}/task").glob("*/schedstat")) / 1e9


def free_port(kind: socket.SocketKind) -> int:
    with socket.socket(type=kind) as probe:
        probe.bind(("127.0.0.1", 0))
        return int(probe.getsockname()[1])


@contextmanager
def display(width: int, height: int) -> Iterator[None]:
    """An Xvfb screen, as DISPLAY."""
    xvfb = start("Xvfb", "-displayfd", 1, "-screen", 0, f"{width}x{height}x24", "-nolisten", "tcp")
    assert xvfb.stdout
    os.environ["DISPLAY"] = ":" + xvfb.stdout.readline().strip()
    try:
        yield
    finally:
        xvfb.terminate()
        xvfb.wait()


@contextmanager
def full_screen() -> Iterator[None]:
    settings = SCRATCH / "wingmate/settings.toml"
    settings.parent.mkdir(exist_ok=True)
    settings.write_text("fullscreen = true\n")
    try:
        yield
    finally:
        settings.unlink()


@dataclass
class Server:
    pid: int
    port: int
    metrics_port: int

    def resident_kib(self) -> int:
        return (
            int(Path(f"/proc/{self.pid}/statm").read_text().split()[1]) * os.sysconf("SC_PAGE_SIZE") // 1024
        )

    def metrics(self) -> dict[str, float]:
        direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
        lines = direct.open(f"http://127.0.0.1:{self.metrics_port}/metrics").read().decode().splitlines()
        pairs = (
            line.removeprefix("wingmate_").rsplit(" ", 1) for line in lines if line.startswith("wingmate_")
        )
        return {name: float(value) for name, value in pairs}


@contextmanager
def server(*flags: object, bind: str = "127.0.0.1") -> Iterator[Server]:
    metrics_port = free_port(socket.SOCK_STREAM)
    log = SCRATCH / "server.log"
    command = [
        BIN / "wingmate-server",
        "--bind",
        bind,
        "--port",
        0,
        "--metrics-port",
        metrics_port,
        *flags,
    ]
    with log.open("w") as sink:
        process = subprocess.Popen([str(part) for part in command], stderr=sink)
    try:
        while not (ready := re.search(r"listening on \S+:(\d+)", log.read_text())):
            if process.poll() is not None:
                raise SystemExit(log.read_text())
            time.sleep(0.002)
        yield Server(process.pid, int(ready[1]), metrics_port)
    finally:
        process.send_signal(signal.SIGINT)
        process.wait()
