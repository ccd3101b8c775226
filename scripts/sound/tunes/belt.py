"""The Shattered Belt: a driving verse in E minor that climbs into a chorus in G major.

Past the tumbling rocks there is open sky, and the chorus returns a tone higher.
"""

import instruments
from score import arpeggio, bass, drum, held, melody, second_voice, stabs
from studio import Parts, Section, Track, Tune
from tunes.kit import BREAKBEAT, BUILD, CLAP, DRIVE, HALF_TIME, ROCK, SHAKER, SWELL

LEAD = Track(instruments.pulse_lead, -2, pan=-0.05, echo=0.3, reverb=0.25)
SOARING = Track(instruments.saw_lead, -1, echo=0.3, reverb=0.3)
WING = Track(instruments.pulse_lead, -8, pan=0.45, echo=0.2, reverb=0.3)
GLASS = Track(instruments.glass, -3, pan=0.1, echo=0.45, reverb=0.4)
HORNS = Track(instruments.brass, -7, wide=True, reverb=0.25)
SPARKS = Track(instruments.pluck, -9, pan=-0.5, echo=0.5, reverb=0.2)
PAD = Track(instruments.strings, -8, wide=True, reverb=0.3)
BASS = Track(instruments.driven_bass, -1.5)

_VERSE = """
    B4:3 E5 F#5:2 G5:4 F#5:2 E5 | G5:3 E5 C5:2 E5:6 r:2 | B4:3 D5 G5:2 B5:4 A5:2 G5 | A5:3 F#5 D5:2 F#5:6 r:2 |"""
VERSE_CHORDS = "Em C G D Em C Am7 Bsus4,B"
VERSE = _VERSE + "B4:3 E5 F#5:2 G5:4 A5:2 B5 | C6:3 B5 G5:2 E5:6 G5:2 | A5:3 G5 E5:2 C5:4 E5 | F#5:8 D#5:6 r:2"
REPLY_CHORDS = "Em C G D C D Em Em"
REPLY = _VERSE + "E5:3 G5 B5:2 C6:4 B5:2 G5 | A5:3 F#5 D5:2 F#5:4 D5 | E5:16 | r:8 G4:2 B4 E5 D5"

CLIMB_CHORDS = "Am7 Bm7 C D Am7 Bm7 C Dsus4,D"
CLIMB = """
    C5:6 B4:2 A4:4 E5 | D5:6 C#5:2 B4:4 F#5 | E5:6 D5:2 C5:4 G5 | F#5:12 r:4 |
    E5:6 D5:2 C5:4 A5 | F#5:6 E5:2 D5:4 B5 | G5:6 F#5:2 E5:4 C6 | A5:8 r:2 D5 E5 F#5"""

_CHORUS = """
    G5:6 E5:2 G5 A5 B5 A5 | ~:6 F#5:2 D5:4 A5 | F#5:6 D5:2 F#5 A5 D6 B5 | ~:6 G5:2 E5:4 B5 |
    C6:6 B5:2 A5:4 G5 | F#5:4 G5:2 A5:6 D6:4 |"""
CHORUS_CHORDS = "C D Bm7 Em Am7 D G B7"
CHORUS = _CHORUS + "B5:12 A5:2 G5 | F#5:8 D#5:4 F#5"
SUMMIT_CHORDS = "C D Bm7 Em Am7 D Eb,F G"
SUMMIT = _CHORUS + "Bb5:6 G5:2 A5:4 C6 | B5:16"

# The theme's leaps, heard from far away.
BREAK_CHORDS = "Cmaj7 D Em Em Cmaj7 D Bsus4 B"
BREAK = "C5:6 G5 F#5:2 E5 | D5:16 | E5:6 B5 A5:2 G5 | E5:16 | G5:6 C6 B5:2 G5 | A5:8 F#5 | E5:8 F#5 | D#5:16"

TUMBLE_CHORDS = "Am7 D Am7 D Cmaj7 Bm7 Am7 Bsus4,B"
TUMBLE = """
    r:2 A4 C5:1 D5 r E5:3 G5:2 E5:4 | F#5:3 E5 D5:2 A4:4 r | r:2 A4 C5:1 D5 r E5:3 G5:2 A5:4 | B5:3 A5 F#5:2 D5:4 r |
    r:2 E5 G5:1 A5 r B5:3 G5:2 E5:4 | r:2 D5 F#5:1 G5 r A5:3 F#5:2 D5:4 | C5:3 E5 G5:2 A5:3 G5 E5:2 |
    E5:4 F#5 D#5 B4"""

_SKY = "E5:8 G5:6 C6:2 | B5:8 G5:4 D5 | C5:4 E5 A5:6 B5:2 | G5:12 r:2 G5 | A5:8 C6:6 A5:2 |"
SKY_CHORDS = "C G/B Am7 Em F C/E Dm7 Gsus4,G"
SKY = _SKY + "G5:6 E5:2 C5:4 E5 | F5:4 E5:2 D5:6 A5:4 | G5:12 r:4"
HORIZON_CHORDS = "C G/B Am7 Em F D/F# G B7"
HORIZON = _SKY + "D6:6 A5:2 F#5:4 A5 | B5:6 A5:2 G5:4 B5 | A5:4 F#5 D#5 B4"

SOLO = """
    E5:1 F#5 G5 B5 E6:4 D6:2 B5 G5 B5 | C6:1 B5 G5 E5 G5:4 E5:2 G5 C6 E6 | D6:3 B5 G5:2 D5:1 G5 A5 B5 D6:4 |
    A5:1 B5 A5 F#5 D5:2 F#5 A5:6 r:2 | G5:1 F#5 E5 B4 E5 F#5 G5 A5 B5:4 G5:2 B5 | E6:3 D6 C6:2 G5:4 E5:2 G5 |
    A5:1 B5 C6 B5 A5:2 E5 C6:1 D6 E6 D6 C6:2 A5 | B5:8 r:2 F#5 A5 B5"""

ONWARD_CHORDS = "C D Cmaj7 Bsus4,B"
ONWARD = "E5:6 C6 B5:2 G5 | A5:16 | G5:6 E5 G5:4 | F#5:16"

ENGINE: Parts = {BASS: bass("1-1-8-1-1-8-1-5-"), SPARKS: arpeggio("0120120123212321", "G3")}
PUNCHES: Parts = {HORNS: stabs("X-.X-.X-........", "G3")}
AIR: Parts = {PAD: held("G3")}
FLIGHT: Parts = DRIVE | AIR | {BASS: bass("1-88"), SPARKS: arpeggio("01234321", "B3")}
ROCKS: Parts = BREAKBEAT | {BASS: bass("1--1..8.1-.15-8."), SPARKS: arpeggio("..2.1..2..1.3.2.", "G3")}
COASTING: Parts = AIR | {BASS: bass("1---------------"), SPARKS: arpeggio("0.2.4.2.", "G3"), SHAKER: drum("x.o.")}
FULL_BURN: Parts = FLIGHT | {CLAP: drum("....X..."), SHAKER: drum("xoXo")}

TUNE = Tune(
    152,
    [
        Section("Em Em C D", DRIVE | ENGINE | PUNCHES),
        Section(VERSE_CHORDS, ROCK | ENGINE | AIR | {LEAD: melody(VERSE)}, level=-1),
        Section(REPLY_CHORDS, ROCK | ENGINE | PUNCHES | {LEAD: melody(REPLY), WING: second_voice(REPLY)}),
        Section(CLIMB_CHORDS, HALF_TIME | AIR | {BASS: bass("1-"), LEAD: melody(CLIMB), HORNS: melody(CLIMB, -1)}),
        Section(CHORUS_CHORDS, FLIGHT | {SOARING: melody(CHORUS)}),
        Section(SUMMIT_CHORDS, FLIGHT | {SOARING: melody(SUMMIT), WING: second_voice(SUMMIT)}),
        Section(BREAK_CHORDS, HALF_TIME | ENGINE | AIR | {BASS: bass("1-----1---------"), GLASS: melody(BREAK)}),
        Section(TUMBLE_CHORDS, ROCKS | {HORNS: melody(TUMBLE, -1), WING: melody(TUMBLE)}),
        Section(TUMBLE_CHORDS, ROCKS | PUNCHES | {LEAD: melody(TUMBLE), WING: second_voice(TUMBLE)}),
        Section(SKY_CHORDS, COASTING | {GLASS: melody(SKY)}, level=-2),
        Section(HORIZON_CHORDS, COASTING | HALF_TIME | SWELL | {LEAD: melody(HORIZON), HORNS: second_voice(HORIZON)}),
        Section(VERSE_CHORDS, DRIVE | ENGINE | PUNCHES | {SOARING: melody(SOLO)}),
        Section(CLIMB_CHORDS, BUILD | ENGINE | AIR | {LEAD: melody(CLIMB), WING: second_voice(CLIMB)}, transpose=2),
        Section(CHORUS_CHORDS, FULL_BURN | {SOARING: melody(CHORUS), HORNS: melody(CHORUS, -1)}, transpose=2),
        Section(
            SUMMIT_CHORDS,
            FULL_BURN | {SOARING: melody(SUMMIT), WING: second_voice(SUMMIT), HORNS: melody(SUMMIT, -1)},
            transpose=2,
            level=0.5,
        ),
        Section(ONWARD_CHORDS, HALF_TIME | ENGINE | AIR | SWELL | {GLASS: melody(ONWARD)}),
    ],
)
