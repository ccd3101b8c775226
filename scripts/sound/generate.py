#!/usr/bin/python3
"""Writes the game's music and sound effects. Needs NumPy and oggenc; the same source gives the same bytes."""

import argparse
import subprocess
import wave
from pathlib import Path

import numpy as np

import effects
import studio
from synth import RATE, Signal
from tunes import belt, belt_boss, boss, chase, chase_boss, clockwork, clockwork_boss, descent, descent_boss
from tunes import dreadnought, dreadnought_boss, eclipse, ending, final, garden, garden_boss, menu

TUNES = {
    "menu": menu.TUNE,
    "belt": belt.TUNE,
    "belt-boss": belt_boss.TUNE,
    "garden": garden.TUNE,
    "garden-boss": garden_boss.TUNE,
    "clockwork": clockwork.TUNE,
    "clockwork-boss": clockwork_boss.TUNE,
    "chase": chase.TUNE,
    "chase-boss": chase_boss.TUNE,
    "dreadnought": dreadnought.TUNE,
    "dreadnought-boss": dreadnought_boss.TUNE,
    "descent": descent.TUNE,
    "descent-boss": descent_boss.TUNE,
    "eclipse": eclipse.TUNE,
    "boss": boss.TUNE,
    "final": final.TUNE,
    "ending": ending.TUNE,
}
# About 80 kbit/s. A browser downloads all the music, which is over half an hour of it.
VORBIS_QUALITY = 1


def pcm(signal: Signal) -> bytes:
    """Interleaved 16-bit samples."""
    return bytes(np.round(signal.T * 32767).astype("<i2").tobytes())


def write_effects(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, (level, sound) in effects.recipes().items():
        with wave.open(str(folder / f"{name}.wav"), "wb") as file:
            file.setnchannels(1)
            file.setsampwidth(2)
            file.setframerate(RATE)
            file.writeframes(pcm(effects.finish(level, sound)))


def write_tune(folder: Path, name: str) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    # Left to itself, oggenc picks a random serial number.
    options = ["--quiet", "--raw", f"--raw-rate={RATE}", f"--quality={VORBIS_QUALITY}", "--serial=1"]
    command = ["oggenc", *options, f"--output={folder / name}.ogg", "-"]
    subprocess.run(command, input=pcm(studio.record(TUNES[name])), check=True)


def main() -> None:
    everything = ["effects", *TUNES]
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=everything, default=everything, help="what to write")
    parser.add_argument("--output", type=Path, default=Path(__file__).resolve().parents[2] / "assets" / "sounds")
    arguments = parser.parse_args()
    for name in arguments.only:
        if name == "effects":
            write_effects(arguments.output / "effects")
        else:
            write_tune(arguments.output / "music", name)


if __name__ == "__main__":
    main()
