"""The chase: guitar and fiddle race over a breakbeat in F sharp minor, through the eye of the storm and out."""

import instruments
from score import arpeggio, bass, downbeat, drum, held, melody, second_voice
from studio import Parts, Section, Track, Tune
from tunes.kit import BREAKBEAT, BUILD, DOUBLE_TIME, DRIVE, HALF_TIME, HAT, SOFT_KICK, SWELL

GUITAR = Track(instruments.lead_guitar, -2.5, pan=-0.1, echo=0.3, reverb=0.25)
FIDDLE = Track(instruments.fiddle, -3.5, pan=0.25, echo=0.2, reverb=0.3)
PIANO = Track(instruments.piano, -3.5, echo=0.5, reverb=0.5)
BOWS = Track(instruments.fiddle, -10, pan=-0.5, reverb=0.25)
CHORDS = Track(instruments.power_chord, -8.5, wide=True, reverb=0.1)
PAD = Track(instruments.strings, -8, wide=True, reverb=0.4)
BASS = Track(instruments.growl_bass, -2)
THUNDER = Track(instruments.thunder, -5, reverb=0.5)
RAIN = Track(instruments.rain, -23, reverb=1)

_RUN = """
    F#5:3 F#5 A5:2 r F#5 E5 F#5 | C#6:6 B5:2 A5 G#5 A5:4 | F#5:3 F#5 A5:2 r F#5 E5 D5 | B4:6 E5:2 G#5:8 |"""
RUN_CHORDS = "F#m F#m D E F#m A Bm C#"
RUN = _RUN + "F#5:3 F#5 A5:2 r F#5 A5 B5 | C#6:6 E6:2 C#6 B5 A5:4 | B5:3 A5 F#5:2 D5:4 F#5 | G#5:12 r:4"
SWERVE_CHORDS = "F#m F#m D E Bm C#7 F#m F#m"
SWERVE = _RUN + "D5:3 F#5 B5:2 r D6 C#6 B5 | C#6:6 B5:2 G#5:4 E#5 | F#5:16 | r:16"

_GAINING = "r:2 B4 D5 F#5 B5:8 | r:2 C#5 E5 G#5 C#6:8 |"
GAINING_CHORDS = "Bm C#m D E Bm C#m D,E C#sus4,C#"
GAINING = _GAINING + "D6:4 C#6 A5 F#5 | G#5:6 A5:2 B5:8 |" + _GAINING + "D6:4 A5 B5 E6 | C#6:16"

_TAILWIND = "C#6:12 A5:2 B5 | A5:8 F#5:4 A5 | E5:6 A5 C#6:4 | B5:12 G#5:4 |"
TAILWIND_CHORDS = "F#m D A E F#m D Bm C#"
TAILWIND = _TAILWIND + "C#6:12 A5:2 C#6 | D6:8 C#6:4 A5 | B5:6 A5 F#5:4 | G#5:8 E#5:4 G#5"
OVERTAKE_CHORDS = "F#m D A E D E7 F#m F#m"
OVERTAKE = _TAILWIND + "F#5:6 A5 D6:4 | E6:6 D6 B5:4 | C#6:16 | ~:8 r"

LIGHTNING_CHORDS = "F#m G F#m G Am Bb Bm C#"
LIGHTNING = """
    F#6:1 C#6 A5 C#6 A5 F#5 A5 F#5 C#5:4 r | G5:3 B5 D6:2 B5:4 r |
    F#6:1 C#6 A5 C#6 A5 F#5 A5 F#5 C#5:4 r | D6:3 B5 G5:2 D5:4 r |
    E6:1 C6 A5 C6 A5 E5 A5 E5 C5:4 r | F5:3 Bb5 D6:2 Bb5:4 r |
    F#6:1 D6 B5 D6 B5 F#5 B5 F#5 D5:4 r | E#5:3 G#5 C#6:10"""

EYE_CHORDS = "Dmaj7 A/C# Bm7 F#m Dmaj7 A/C# Gmaj7 Gmaj7"
EYE = "F#5:8 A5 | E5:16 | D5:8 F#5 | C#5:16 | F#5:8 A5 | C#6:12 A5:4 | B5:8 F#5 | D5:16"
EYEWALL_CHORDS = "Em7 Bm Gmaj7 D Em7 F#m G#dim C#7"
EYEWALL = "G5:8 B5 | F#5:16 | G5:8 B5 | A5:16 | B5:8 D6 | C#6:12 A5:4 | B5:8 D6 | C#6:8 G#5"

SOLO = """
    C#5:1 F#5 A5 F#5 C#6:4 B5:1 C#6 B5 A5 F#5:4 | A5:2 B5 C#6 E6 F#6:8 | F#6:1 E6 D6 A5 D6:4 A5:1 B5 A5 F#5 D5:4 |
    E5:2 G#5 B5 D6 E6:8 | C#6:1 A5 F#5 C#6 A5 F#5 C#6 A5 F#5:2 G#5 A5 B5 |
    C#6:1 A5 E5 C#6 A5 E5 C#6 A5 E5:2 A5 B5 C#6 | D6:1 B5 F#5 D6 B5 F#5 D6 B5 F#5:2 B5 C#6 D6 | C#6:16"""

STRIKE: Parts = {THUNDER: downbeat}
DOWNPOUR: Parts = {RAIN: drum("X" + "-" * 31)}
GUSTS: Parts = {BOWS: arpeggio("0020 1020 0020 3210", "F#3")}
SPRINT: Parts = BREAKBEAT | GUSTS | {BASS: bass("1-----1---1---8-")}
CLOSING_IN: Parts = {BASS: bass("1-"), CHORDS: bass("1-", 1), PAD: held("F#3")}
FLAT_OUT: Parts = DRIVE | GUSTS | {BASS: bass("1-1-1-8-"), CHORDS: bass("1-----1---------", 1), PAD: held("A3")}
BOLTS: Parts = STRIKE | {BASS: bass("1-------1--1--1-"), CHORDS: bass("1-------1--1--1-", 1)}
CALM: Parts = DOWNPOUR | {PAD: held("F#3"), BASS: bass("1---------------"), HAT: drum("x.o.")}

TUNE = Tune(
    184,
    [
        Section("F#m F#m D E F#m F#m D C#", SPRINT | STRIKE | DOWNPOUR | SWELL),
        Section(RUN_CHORDS, SPRINT | {GUITAR: melody(RUN, -1)}),
        Section(SWERVE_CHORDS, SPRINT | {GUITAR: melody(SWERVE, -1), FIDDLE: melody(SWERVE)}),
        Section(GAINING_CHORDS, HALF_TIME | CLOSING_IN | SWELL | {FIDDLE: melody(GAINING)}),
        Section(TAILWIND_CHORDS, FLAT_OUT | STRIKE | {GUITAR: melody(TAILWIND)}),
        Section(OVERTAKE_CHORDS, FLAT_OUT | {GUITAR: melody(OVERTAKE), FIDDLE: second_voice(OVERTAKE)}),
        Section(LIGHTNING_CHORDS, HALF_TIME | BOLTS | DOWNPOUR | {FIDDLE: melody(LIGHTNING)}),
        Section(LIGHTNING_CHORDS, DOUBLE_TIME | BOLTS | {FIDDLE: melody(LIGHTNING), GUITAR: melody(LIGHTNING, -1)}),
        Section(EYE_CHORDS, CALM | STRIKE | {PIANO: melody(EYE)}, level=-3),
        Section(EYEWALL_CHORDS, CALM | GUSTS | SWELL | {PIANO: melody(EYEWALL), SOFT_KICK: drum("X...")}, level=-1.5),
        Section(RUN_CHORDS, SPRINT | STRIKE | DOWNPOUR | {FIDDLE: melody(RUN), PAD: held("A3")}),
        Section(RUN_CHORDS, DOUBLE_TIME | CLOSING_IN | {GUITAR: melody(SOLO)}),
        Section(
            GAINING_CHORDS, BUILD | CLOSING_IN | {FIDDLE: melody(GAINING), GUITAR: melody(GAINING, -1)}, transpose=3
        ),
        Section(
            TAILWIND_CHORDS, FLAT_OUT | STRIKE | {FIDDLE: melody(TAILWIND), GUITAR: melody(TAILWIND, -1)}, transpose=3
        ),
        Section(
            OVERTAKE_CHORDS,
            FLAT_OUT | DOUBLE_TIME | {GUITAR: melody(OVERTAKE), FIDDLE: second_voice(OVERTAKE)},
            transpose=3,
            level=0.5,
        ),
        Section(SWERVE_CHORDS, FLAT_OUT | {GUITAR: melody(SWERVE), FIDDLE: second_voice(SWERVE)}, transpose=3),
        Section(LIGHTNING_CHORDS, SPRINT | BOLTS | {GUITAR: melody(LIGHTNING, -1), PIANO: melody(LIGHTNING)}),
        Section("D E Bm C#", BUILD | CLOSING_IN | DOWNPOUR | {FIDDLE: melody("A5:16 | G#5 | F#5 | E#5")}),
    ],
    echo_steps=6,
    hall_seconds=1.6,
)
