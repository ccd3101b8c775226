"""The notation that the tunes are written in. Time is counted in steps, which are sixteenth notes.

Chords are one to a bar, or several joined by commas: "Em C/G Bsus4,B".
"""

import re
from dataclasses import dataclass, replace
from typing import Callable, Iterator

LETTERS = {"C": 0, "D": 2, "E": 4, "F": 5, "G": 7, "A": 9, "B": 11}
QUALITIES = {
    "": (0, 4, 7),
    "m": (0, 3, 7),
    "7": (0, 4, 7, 10),
    "m7": (0, 3, 7, 10),
    "maj7": (0, 4, 7, 11),
    "sus4": (0, 5, 7),
    "dim": (0, 3, 6),
    "m7b5": (0, 3, 6, 10),
}
STROKES = {"X": 1.0, "x": 0.65, "o": 0.35}
LOWEST_BASS = "A1"


@dataclass(frozen=True)
class Note:
    step: int
    length: int
    pitch: int  # As in MIDI: 60 is middle C.
    force: float = 1


@dataclass(frozen=True)
class Chord:
    tones: tuple[int, ...]  # Pitch classes, the root first.
    bass: int

    def upward_from(self, lowest: int) -> list[int]:
        """The chord's pitches. Starting every chord from one floor makes the voices move by small steps."""
        return [each for each in range(lowest, lowest + 48) if each % 12 in self.tones]


@dataclass(frozen=True)
class Harmony:
    chords: list[Chord]  # One for each step.
    bar: int  # In steps.


# What one instrument plays over a section's harmony.
Part = Callable[[Harmony], list[Note]]


def pitch_class(name: str) -> int:
    return LETTERS[name[0]] + name.count("#") - name.count("b")


def pitch(name: str) -> int:
    return pitch_class(name[:-1]) + 12 * (int(name[-1]) + 1)


def hertz(midi: float) -> float:
    return float(440 * 2 ** ((midi - 69) / 12))


def read_chord(name: str) -> Chord:
    match = re.fullmatch(r"([A-G][#b]?)(\w*)(?:/([A-G][#b]?))?", name)
    if not match or match[2] not in QUALITIES:
        raise ValueError(f"unknown chord {name}")
    tones = tuple((pitch_class(match[1]) + interval) % 12 for interval in QUALITIES[match[2]])
    return Chord(tones, pitch_class(match[3] or match[1]) % 12)


def read_harmony(text: str, bar: int) -> Harmony:
    bars = [[read_chord(name) for name in names.split(",")] for names in text.split()]
    return Harmony([chords[step * len(chords) // bar] for chords in bars for step in range(bar)], bar)


def read_notes(text: str, bar: int) -> list[Note]:
    """Reads "E5:4 F#5 r:2 G5:6 | ~:8 r". A length holds until the next; r is a rest and ~ a tie."""
    notes: list[Note] = []
    step = length = 0
    for number, written in enumerate(text.split("|"), 1):
        for word in written.split():
            name, _, given = word.partition(":")
            length = int(given or length)
            if name == "~":
                notes[-1] = replace(notes[-1], length=notes[-1].length + length)
            elif name != "r":
                notes.append(Note(step, length, pitch(name), 1 if step % 2 == 0 else 0.88))
            step += length
        if step != number * bar:
            raise ValueError(f"this bar is not {bar} steps long: {written.strip()}")
    return notes


def melody(text: str, octave: int = 0) -> Part:
    """Written notes, repeated if the section is longer than they are."""

    def part(harmony: Harmony) -> list[Note]:
        span = (text.count("|") + 1) * harmony.bar
        if len(harmony.chords) % span:
            raise ValueError(f"this melody does not fit its chords: {text}")
        return [
            replace(note, step=start + note.step, pitch=note.pitch + 12 * octave)
            for start in range(0, len(harmony.chords), span)
            for note in read_notes(text, harmony.bar)
        ]

    return part


def second_voice(text: str) -> Part:
    """Follows a melody on the nearest chord tone a third or a sixth below it, or else a fourth or a fifth."""

    def part(harmony: Harmony) -> list[Note]:
        notes = []
        for note in melody(text)(harmony):
            tones = harmony.chords[note.step + note.length // 2].tones
            below = (note.pitch - interval for interval in (3, 4, 8, 9, 5, 7, 12))
            notes += [replace(note, pitch=each) for each in below if each % 12 in tones][:1]
        return notes

    return part


def last_bar(text: str) -> Part:
    """A fill: written notes that lead out of the section."""

    def part(harmony: Harmony) -> list[Note]:
        start = len(harmony.chords) - harmony.bar
        return [replace(note, step=start + note.step) for note in read_notes(text, harmony.bar)]

    return part


def strikes(pattern: str, harmony: Harmony) -> Iterator[tuple[int, int, str]]:
    """Repeats a pattern of one character a step, in which - holds and . rests. Gives step, length and character."""
    steps = pattern.replace(" ", "")
    if len(harmony.chords) % len(steps):
        raise ValueError(f"this pattern does not fit its section: {pattern}")
    for match in re.finditer(r"[^-.]-*", steps * (len(harmony.chords) // len(steps))):
        yield match.start(), len(match[0]), match[0][0]


def drum(pattern: str) -> Part:
    """X is a hard stroke, x a medium one and o a soft one."""
    return lambda harmony: [Note(step, length, 0, STROKES[mark]) for step, length, mark in strikes(pattern, harmony)]


def downbeat(_harmony: Harmony) -> list[Note]:
    """One stroke, to open the section."""
    return [Note(0, 1, 0)]


def bass(pattern: str, octave: int = 0) -> Part:
    """1 is the chord's bass note and 8 its octave; 3 and 5 are the chord's third and fifth above that note."""
    floor = pitch(LOWEST_BASS) + 12 * octave

    def pick(chord: Chord, mark: str) -> int:
        low = floor + (chord.bass - floor) % 12
        third, fifth = (low + (tone - low) % 12 for tone in chord.tones[1:3])
        return {"1": low, "3": third, "5": fifth, "8": low + 12}[mark]

    return lambda harmony: [
        Note(step, length, pick(harmony.chords[step], mark), 1 if step % 2 == 0 else 0.8)
        for step, length, mark in strikes(pattern, harmony)
    ]


def arpeggio(pattern: str, lowest: str) -> Part:
    """Each digit counts chord tones upward from `lowest`."""
    floor = pitch(lowest)
    return lambda harmony: [
        Note(step, length, harmony.chords[step].upward_from(floor)[int(mark)], 1 if step % 2 == 0 else 0.75)
        for step, length, mark in strikes(pattern, harmony)
    ]


def voice(chord: Chord, lowest: str) -> list[int]:
    """Three pitches in close position. A seventh chord leaves its root to the bass."""
    return replace(chord, tones=chord.tones[-3:]).upward_from(pitch(lowest))[:3]


def stabs(pattern: str, lowest: str) -> Part:
    """Whole chords, in a drum's notation."""
    return lambda harmony: [
        Note(step, length, each, STROKES[mark])
        for step, length, mark in strikes(pattern, harmony)
        for each in voice(harmony.chords[step], lowest)
    ]


def held(lowest: str) -> Part:
    """Each chord, for as long as it lasts."""

    def part(harmony: Harmony) -> list[Note]:
        chords = harmony.chords
        starts = [step for step, chord in enumerate(chords) if step == 0 or chord != chords[step - 1]]
        return [
            Note(start, end - start, each)
            for start, end in zip(starts, starts[1:] + [len(chords)])
            for each in voice(chords[start], lowest)
        ]

    return part
