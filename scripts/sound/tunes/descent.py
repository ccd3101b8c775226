"""The descent: the bass goes down the shaft while the tune climbs, and the key climbs with it.

It is written in A minor, starts in E minor, and reaches the core in B major.
"""

import instruments
from score import arpeggio, bass, downbeat, drum, held, melody, second_voice
from studio import Parts, Section, Track, Tune
from tunes.kit import BUILD, CLAP, CRASH, DRIVE, HALF_TIME, HAT, KICK, SOFT_KICK, SWELL, TIMPANI, TOMS

VOICE = Track(instruments.theremin, -3.5, echo=0.35, reverb=0.5)
LEAD = Track(instruments.saw_lead, -2.5, echo=0.35, reverb=0.4)
HORNS = Track(instruments.horn, -6, pan=0.35, reverb=0.5)
BELL = Track(instruments.bell, -6, pan=0.2, echo=0.5, reverb=0.7)
ACID = Track(instruments.acid, -7.5, pan=-0.35, echo=0.4, reverb=0.15)
DRIPS = Track(instruments.marimba, -14, pan=0.55, echo=0.9, reverb=0.7)
CHOIR = Track(instruments.choir, -7, wide=True, reverb=0.6)
ORGAN = Track(instruments.organ, -9, wide=True, reverb=0.5)
BASS = Track(instruments.growl_bass, -2.5)

# How far each depth is from the written key.
MOUTH, DEEP, CORE = -5, -2, 2

SHAFT_CHORDS = "Am Am/G Fmaj7 E Dm Am/C Bb E"
SHAFT = """
    A4:12 B4:4 | C5:12 B4:2 C5 | E5:8 C5:4 A4 | B4:12 r:4 | D5:12 F5:4 | E5:6 A5 E5:4 | F5:8 D5:4 F5 | G#5:12 r:4"""

WALLS_CHORDS = "Am Fm Am Fm Cm Abm Bdim E"
WALLS = """
    E5:3 E5 C5:2 E5:3 A5 E5:2 | F5:3 F5 C5:2 Ab4:8 | E5:3 E5 C5:2 E5:3 A5 B5:2 | C6:3 Ab5 F5:2 C5:8 |
    G5:3 G5 Eb5:2 G5:3 C6 G5:2 | Ab5:3 Ab5 Eb5:2 B4:8 | D5:3 F5 B5:2 D6:3 B5 F5:2 | E5:4 G#5 B5:8"""

GLOW_CHORDS = "F G Am C/E Dm Em F E"
GLOW = """
    A4:4 C5 F5:6 E5:2 | D5:4 G5 B5:6 A5:2 | A5:8 E5:4 A5 | G5:12 r:4 |
    F5:4 A5 D6:6 C6:2 | B5:4 G5 E5:6 B5:2 | C6:6 A5 C6:4 | B5:16"""

VOID_CHORDS = "Am Bb/A Am Bb/A Am Bdim/A Dm/A E"
VOID = "E5:16 | F5 | E5:8 A5 | F5:16 | C5 | D5 | F5:8 A5 | G#5:16"

# The shaft's tune, in the major at last.
_STAR = "A4:12 B4:4 | C#5:12 B4:2 C#5 | F#5:8 D5:4 A4 | C5:8 F5 | E5:12 A5:4 |"
STAR_CHORDS = "A A/G D/F# F A/E B/D# Dm E"
STAR = _STAR + "B5:6 F#5 B5:4 | A5:8 F5:4 A5 | B5:8 G#5"
BLAZE_CHORDS = "A A/G D/F# F A/E F G A"
BLAZE = _STAR + "C6:6 A5 C6:4 | D6:8 B5:4 D6 | C#6:16"

DARK: Parts = {
    BASS: bass("1---------------"),
    SOFT_KICK: drum("X..x............"),
    DRIPS: arpeggio("4.....2....5.... ..3.......1.....", "A4"),
    CHOIR: held("A3"),
}
CABLE: Parts = {ACID: arpeggio("0.01.02.0.01.320", "A2")}
FALLING: Parts = CABLE | {
    BASS: bass("..1-"),
    KICK: drum("X..."),
    HAT: drum("..x-"),
    CLAP: drum("....X..."),
    CRASH: downbeat,
}
NARROWS: Parts = HALF_TIME | {
    BASS: bass("1--1--1-"),
    ACID: arpeggio("30030031", "A2"),
    TOMS: melody("r:3 E3 A2:5 E3:1 E3:2 C3"),
}
HEAT: Parts = DRIVE | {BASS: bass(".111"), ACID: arpeggio("01230234", "A2"), CHOIR: held("A3")}
FURNACE: Parts = HEAT | {ORGAN: held("E4"), TIMPANI: bass("1-----1---------")}

TUNE = Tune(
    126,
    [
        Section("Am Am Bb/A Am Am Am/G Bb E", DARK | CABLE | SWELL, transpose=MOUTH, level=-1.5),
        Section(SHAFT_CHORDS, DARK | CABLE | {VOICE: melody(SHAFT), HAT: drum("..o.")}, transpose=MOUTH, level=-1.5),
        Section(SHAFT_CHORDS, FALLING | {VOICE: melody(SHAFT, 1), HORNS: melody(SHAFT)}, transpose=MOUTH, level=-1),
        Section(WALLS_CHORDS, NARROWS | {LEAD: melody(WALLS)}, transpose=MOUTH),
        Section(GLOW_CHORDS, FALLING | SWELL | {VOICE: melody(GLOW), CHOIR: held("A3")}, transpose=MOUTH),
        Section(SHAFT_CHORDS, HEAT | {LEAD: melody(SHAFT), HORNS: second_voice(SHAFT)}, transpose=DEEP),
        Section(VOID_CHORDS, DARK | SWELL | {BELL: melody(VOID)}, transpose=DEEP, level=-2.5),
        Section(WALLS_CHORDS, NARROWS | {LEAD: melody(WALLS), HORNS: melody(WALLS, -1), CHOIR: held("A3")}),
        Section(GLOW_CHORDS, FALLING | {VOICE: melody(GLOW), HORNS: second_voice(GLOW), ORGAN: held("A3")}),
        Section(GLOW_CHORDS, HEAT | BUILD | {LEAD: melody(GLOW), HORNS: melody(GLOW, -1)}, transpose=CORE),
        Section(STAR_CHORDS, FURNACE | {LEAD: melody(STAR), BELL: melody(STAR)}, transpose=CORE),
        Section(
            BLAZE_CHORDS,
            FURNACE | {LEAD: melody(BLAZE), HORNS: second_voice(BLAZE), VOICE: melody(BLAZE)},
            transpose=CORE,
            level=0.5,
        ),
        Section("B G C B", DARK | {BELL: melody("F#5:16 | D5 | E5 | D#5"), CRASH: downbeat}, level=-1.5),
    ],
    hall_seconds=3,
)
