"""The descent's boss: the shaft's slow climb as a flare, a tone higher each time that it comes."""

from score import arpeggio, bass, held, melody, second_voice
from studio import Parts, Section, Tune
from tunes.descent import ACID, BASS, BELL, CHOIR, FURNACE, HEAT, HORNS, LEAD, NARROWS, ORGAN, SHAFT, SHAFT_CHORDS
from tunes.descent import VOICE, WALLS, WALLS_CHORDS
from tunes.kit import BUILD, DOUBLE_KICK, SWELL, TIMPANI

FLARE = """
    A4:2 A4 B4 C5 E5:3 C5 B4:2 | C5:2 C5 D5 E5 A5:3 E5 D5:2 | E5:2 E5 F5 A5 C6:3 A5 F5:2 | G#5:3 F5 E5:2 B4:6 r:2 |
    D5:2 D5 E5 F5 A5:3 F5 E5:2 | E5:2 E5 A5 B5 C6:3 B5 A5:2 | Bb5:2 F5 Bb5 C6 D6:3 Bb5 F5:2 | G#5:3 B5 E6:10"""

CORONA_CHORDS = "Dm Bb Gm E Dm Bb Bdim E7"
CORONA = """
    D6:6 A5 F5:4 | Bb5:6 F5 D5:4 | G5:4 A5 Bb5 D6 | B5:12 G#5:4 | A5:6 D6 E6:4 | F6:6 D6 Bb5:4 |
    B5:4 D6 F6 D6 | E6:16"""

FUSION: Parts = HEAT | {ACID: arpeggio("0030 0203 0040 3021", "A2")}
MELTDOWN: Parts = FURNACE | DOUBLE_KICK | {BASS: bass("1-----1-")}
COLLAPSE: Parts = SWELL | {BASS: bass("1-------"), TIMPANI: bass("1--1--1-"), CHOIR: held("A3"), ORGAN: held("E4")}

TUNE = Tune(
    168,
    [
        Section("Am Bb/A Am E", FUSION | {BELL: melody("A4:16 | Bb4 | C5 | B4")}, transpose=-2),
        Section(SHAFT_CHORDS, FUSION | {LEAD: melody(FLARE)}, transpose=-2),
        Section(WALLS_CHORDS, NARROWS | DOUBLE_KICK | {LEAD: melody(WALLS), HORNS: melody(WALLS, -1)}, transpose=-2),
        Section(CORONA_CHORDS, FURNACE | {VOICE: melody(CORONA), HORNS: melody(CORONA, -1)}, transpose=-2),
        Section(SHAFT_CHORDS, COLLAPSE | {VOICE: melody(SHAFT), BELL: melody(SHAFT)}, level=-1.5),
        Section(SHAFT_CHORDS, MELTDOWN | {LEAD: melody(FLARE), HORNS: second_voice(FLARE)}, transpose=2),
        Section(CORONA_CHORDS, MELTDOWN | {VOICE: melody(CORONA), LEAD: melody(CORONA, -1)}, transpose=2),
        Section("G Eb Cm D", FUSION | BUILD | {LEAD: melody("D6:16 | Bb5 | G5 | F#5")}),
    ],
    hall_seconds=2,
)
