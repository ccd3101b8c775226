"""The belt's boss: the stage's verse hammered flat, and its chorus kept from ever reaching the major."""

import instruments
from score import arpeggio, bass, held, melody, second_voice, stabs
from studio import Parts, Section, Track, Tune
from tunes.belt import BASS, LEAD, PAD, SOARING, SPARKS, WING
from tunes.kit import BUILD, DOUBLE_TIME, DRIVE, GALLOP, HALF_TIME, SWELL

HORNS = Track(instruments.brass, -4.5, wide=True, reverb=0.25)
GUITAR = Track(instruments.power_chord, -7, wide=True, reverb=0.1)

HAMMER_CHORDS = "Em C Em F Em C Am B7"
HAMMER = """
    B4:1 B4 E5:2 F#5 G5 r G5 F#5 E5 | G5:3 E5 C5:2 E5:1 G5 C6:2 B5 G5 | B4:1 B4 E5:2 F#5 G5 r B5 A#5 B5 |
    C6:3 A5 F5:2 A5:6 r:2 | B4:1 B4 E5:2 F#5 G5 r G5 A5 B5 | G5:3 C6 E6:2 D6 C6 B5 G5 | A5:3 C6 E6:2 C6 B5 A5 E5 |
    D#5:2 F#5 A5 C6 B5:8"""

DOGFIGHT_CHORDS = "Am B7 Em C Am B7 C,D Em"
DOGFIGHT = """
    A5:6 E5:2 A5 B5 C6 B5 | ~:6 F#5:2 D#5:4 A5 | G5:6 E5:2 G5 B5 E6 C6 | ~:6 G5:2 E5:4 B5 |
    C6:6 B5:2 A5:4 E5 | F#5:4 G5:2 A5:6 D#6:4 | E6:6 C6:2 D6:4 A5 | B5:12 r:4"""

BOULDERS_CHORDS = "Em F Em Bb Em F Am D"
BOULDERS = """
    E4:3 G4 B4:10 | F4:3 A4 C5:10 | G4:3 B4 E5:10 | F5:3 D5 Bb4:10 |
    B4:3 E5 G5:10 | A5:3 F5 C5:10 | C5:3 E5 A5:10 | F#5:8 A5"""

RIFF_RHYTHM = "1--1--1-1-111-8-"
RIFF: Parts = GALLOP | {BASS: bass(RIFF_RHYTHM), GUITAR: bass(RIFF_RHYTHM, 1)}
SHRAPNEL: Parts = {SPARKS: arpeggio("4321 3210", "B3")}
PURSUIT: Parts = DRIVE | SHRAPNEL | {BASS: bass("1-88"), GUITAR: bass("1-----1---------", 1), PAD: held("G3")}
CRUSH: Parts = HALF_TIME | SWELL | {BASS: bass("1--1--1---------"), GUITAR: bass("1--1--1---------", 1)}

TUNE = Tune(
    176,
    [
        Section("Em Em F Em,D", RIFF | {HORNS: stabs("X-.X-.X-........", "G3")}),
        Section(HAMMER_CHORDS, RIFF | {SOARING: melody(HAMMER)}),
        Section(HAMMER_CHORDS, RIFF | SHRAPNEL | {LEAD: melody(HAMMER), HORNS: melody(HAMMER, -1)}),
        Section(DOGFIGHT_CHORDS, PURSUIT | {SOARING: melody(DOGFIGHT)}),
        Section(BOULDERS_CHORDS, CRUSH | {HORNS: melody(BOULDERS), PAD: held("G3")}),
        Section(HAMMER_CHORDS, RIFF | DOUBLE_TIME | {SOARING: melody(HAMMER), WING: second_voice(HAMMER)}, transpose=3),
        Section(DOGFIGHT_CHORDS, PURSUIT | {SOARING: melody(DOGFIGHT), HORNS: melody(DOGFIGHT, -1)}, transpose=3),
        Section("Eb F F#dim B", BUILD | SHRAPNEL | {BASS: bass("1-"), HORNS: melody("G4:16 | A4 | C5 | B4")}),
    ],
    hall_seconds=1.4,
)
