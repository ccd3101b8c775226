"""A boss: a snarling riff in D Phrygian, answered by a chorus that means to win."""

import instruments
from score import arpeggio, bass, held, melody, second_voice, stabs
from studio import Parts, Section, Track, Tune
from tunes.kit import DRIVE, GALLOP, HALF_TIME

LEAD = Track(instruments.saw_lead, -1.5, echo=0.22, reverb=0.22)
WING = Track(instruments.pulse_lead, -6.5, pan=0.45, echo=0.2, reverb=0.25)
HORNS = Track(instruments.brass, -4, wide=True, reverb=0.3)
GUITAR = Track(instruments.power_chord, -7, wide=True, reverb=0.1)
SPARKS = Track(instruments.pluck, -9, pan=-0.5, echo=0.4, reverb=0.2)
PAD = Track(instruments.strings, -8, wide=True, reverb=0.3)
BASS = Track(instruments.driven_bass, -2)

RIFF_RHYTHM = "1-11 1-11 1--1 --1-"
SNARL_CHORDS = "Dm Dm Eb Dm Dm Bb Gm A"
SNARL = """
    D5:2 D5:1 D5 F5:2 D5 A5:3 G#5 A5:2 | F5:3 E5 D5:2 A4:6 r:2 |
    Eb5:2 Eb5:1 Eb5 G5:2 Eb5 Bb5:3 A5 Bb5:2 | A5:3 F5 Eb5:2 D5:6 r:2 |
    D5:2 D5:1 D5 F5:2 D5 A5:3 G#5 A5:2 | D6:3 C6 Bb5:2 F5:6 r:2 |
    G5:3 A5 Bb5:2 D6:3 Bb5 G5:2 | A5:4 E5:2 G5 F5 E5 C#5:4"""

_DEFIANCE = "F5:8 Bb5:6 A5:2 | G5:6 E5:2 C5:4 G5 | E5:8 A5:6 G5:2 | F5:6 E5:2 D5:4 A5 | Bb5:8 D6:6 C6:2 |"
DEFIANCE_CHORDS = "Bb C Am Dm Gm C7 F A7"
DEFIANCE = _DEFIANCE + "C6:6 Bb5:2 G5:4 E5 | F5:4 G5:2 A5:6 C6:4 | C#6:8 A5:4 E5"
RESOLVE_CHORDS = "Bb C Am Dm Gm A7 Dm Dm"
RESOLVE = _DEFIANCE + "C#6:6 A5:2 G5:4 E6 | D6:16 | r:16"

# The bass rises a semitone in every bar.
CLOSING_IN_CHORDS = "Dm Eb Edim F F#dim Gm G#dim A"
CLOSING_IN = """
    D4:6 F4 A4:4 | Bb4:12 G4:4 | E4:6 G4 Bb4:4 | C5:12 A4:4 | F#4:6 A4 C5:4 | D5:12 Bb4:4 | B4:6 D5 G#5:4 | A5:16"""

RIFF: Parts = GALLOP | {BASS: bass(RIFF_RHYTHM), GUITAR: bass(RIFF_RHYTHM, 1)}
SIREN: Parts = {SPARKS: arpeggio("3210", "A4")}
PROWL: Parts = HALF_TIME | SIREN | {BASS: bass("1-11"), PAD: held("F3")}
CHARGE: Parts = DRIVE | {BASS: bass("1-8-"), GUITAR: bass("1-----1---1-1-1-", 1), PAD: held("A3")}

TUNE = Tune(
    172,
    [
        Section("Dm Eb Dm Eb,C", RIFF | {HORNS: stabs("X-......X--X--X-", "A3")}),
        Section(SNARL_CHORDS, RIFF | {LEAD: melody(SNARL)}),
        Section(SNARL_CHORDS, RIFF | SIREN | {LEAD: melody(SNARL), HORNS: melody(SNARL, -1)}),
        Section(DEFIANCE_CHORDS, CHARGE | {LEAD: melody(DEFIANCE)}),
        Section(RESOLVE_CHORDS, CHARGE | SIREN | {LEAD: melody(RESOLVE), WING: second_voice(RESOLVE)}),
        Section(CLOSING_IN_CHORDS, PROWL | {HORNS: melody(CLOSING_IN)}),
        Section(SNARL_CHORDS, RIFF | {LEAD: melody(SNARL), WING: second_voice(SNARL), PAD: held("A3")}),
    ],
    hall_seconds=1.4,
)
