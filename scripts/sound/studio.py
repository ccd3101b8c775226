"""Performs a tune and mixes it into a stereo loop."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache

import numpy as np

from instruments import Instrument
from mastering import master
from score import Note, Part, hertz, read_harmony
from synth import Signal, convolve, gain, hall, samples, window_levels

LONGEST_RING_SECONDS = 3
CHORUS_SEMITONES = 0.05
ECHO_REPEATS = 4
ECHO_FEEDBACK = 0.45


@dataclass(frozen=True)
class Track:
    instrument: Instrument
    level: float  # Its RMS while it plays, in decibels beside the other tracks.
    pan: float = 0  # From -1, left, to 1.
    wide: bool = False  # Played twice, slightly out of tune, once on each side.
    echo: float = 0
    reverb: float = 0


Parts = dict[Track, Part]


@dataclass(frozen=True)
class Section:
    chords: str
    parts: Parts
    bar: int = 16  # In steps.
    transpose: int = 0
    level: float = 0  # In decibels beside the other sections.


@dataclass(frozen=True)
class Tune:
    tempo: float  # Quarter notes a minute.
    sections: list[Section]
    echo_steps: int = 3
    hall_seconds: float = 1.8

    @property
    def step_seconds(self) -> float:
        return 15 / self.tempo


def arrange(tune: Tune) -> tuple[dict[Track, list[Note]], int]:
    """Every track's notes, and the tune's length in steps."""
    notes: dict[Track, list[Note]] = defaultdict(list)
    start = 0
    for section in tune.sections:
        harmony = read_harmony(section.chords, section.bar)
        for track, part in section.parts.items():
            notes[track] += [
                Note(start + note.step, note.length, note.pitch + section.transpose, note.force * gain(section.level))
                for note in part(harmony)
            ]
        start += len(harmony.chords)
    return notes, start


def wrap(signal: Signal, length: int) -> Signal:
    """Adds what rings on past the end to the start, which is why the loop has no seam."""
    looped = signal[:, :length].copy()
    looped[:, : signal.shape[1] - length] += signal[:, length:]
    return looped


def perform(track: Track, notes: list[Note], step_seconds: float, length: int) -> Signal:
    angle = (track.pan + 1) * np.pi / 4
    sides: Signal = np.array([[np.cos(angle)], [np.sin(angle)]])

    @cache
    def sound(pitch: int, steps: int) -> Signal:
        detunes = (-CHORUS_SEMITONES, CHORUS_SEMITONES) if track.wide else (0,)
        takes: Signal = np.array([track.instrument(hertz(pitch + by), steps * step_seconds) for by in detunes])
        return takes * sides

    touch = np.random.default_rng(len(notes)).uniform(0.9, 1, len(notes))
    stem: Signal = np.zeros((2, length + samples(LONGEST_RING_SECONDS)))
    for note, evenness in zip(notes, touch):
        start, played = samples(note.step * step_seconds), sound(note.pitch, note.length)
        stem[:, start : start + played.shape[1]] += played * (note.force * evenness)
    stem = wrap(stem, length)

    levels = window_levels(stem, 0.5)
    playing: Signal = levels[levels > 0.25 * levels.max()]
    stem *= gain(track.level) / float(np.sqrt(np.mean(playing**2)))
    return stem


def echoes(send: Signal, delay: int) -> Signal:
    """Repeats that cross from side to side, each duller than the last."""
    heard = np.zeros((2, len(send)))
    for repeat in range(ECHO_REPEATS):
        send = (np.roll(send, delay - 2) + 2 * np.roll(send, delay) + np.roll(send, delay + 2)) / 4
        heard[repeat % 2] += send * ECHO_FEEDBACK**repeat
    return heard


def record(tune: Tune) -> Signal:
    notes, steps = arrange(tune)
    length = samples(steps * tune.step_seconds)
    mix, to_echo, to_hall = np.zeros((2, length)), np.zeros(length), np.zeros(length)
    for track, played in notes.items():
        stem = perform(track, played, tune.step_seconds, length)
        middle = stem.mean(axis=0)
        mix += stem
        to_echo += track.echo * middle
        to_hall += track.reverb * middle
    mix += echoes(to_echo, samples(tune.echo_steps * tune.step_seconds))
    mix += wrap(convolve(to_hall, np.array([hall(tune.hall_seconds, seed) for seed in (10, 20)])), length)
    return master(mix)
