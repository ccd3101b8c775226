"""The ending: the theme on a piano, a memory of the first stage, and then the theme in full, a tone higher."""

import instruments
from score import arpeggio, bass, downbeat, drum, held, melody, second_voice
from studio import Parts, Section, Track, Tune
from tunes import belt, theme
from tunes.kit import CLAP, CRASH, SHAKER, SOFT_KICK

PIANO = Track(instruments.piano, -4.5, pan=-0.1, echo=0.25, reverb=0.45)
FLUTE = Track(instruments.flute, -3.5, pan=0.1, echo=0.2, reverb=0.45)
LEAD = Track(instruments.pulse_lead, -3.5, pan=-0.1, echo=0.3, reverb=0.45)
WING = Track(instruments.brass, -8.5, pan=0.4, reverb=0.45)
GLASS = Track(instruments.glass, -7.5, pan=0.3, echo=0.5, reverb=0.5)
HARP = Track(instruments.harp, -6, pan=-0.4, reverb=0.4)
PAD = Track(instruments.strings, -6, wide=True, reverb=0.5)
BASS = Track(instruments.round_bass, -2.5)

LIFT = "D5:4 F5 E5 G5 | G5:6 E5:2 F#5:4 A5"

CALM: Parts = {HARP: arpeggio("0-1-2-3-4-3-2-1-", "D3"), BASS: bass("1-------")}
WALK: Parts = CALM | {PAD: held("G3"), SOFT_KICK: drum("X.....o.x......."), SHAKER: drum("x.o.")}
HOME: Parts = WALK | {
    HARP: arpeggio("01234543", "F#3"),
    BASS: bass("1-----1-1---5-8-"),
    CLAP: drum("....X.......X..."),
    SHAKER: drum("xoXo"),
    CRASH: downbeat,
}
MEMORY: Parts = {FLUTE: melody(belt.SUMMIT), HARP: arpeggio("0-1-2-3-", "G3")}
DUET: Parts = {LEAD: melody(theme.ANSWER), WING: second_voice(theme.ANSWER)}

TUNE = Tune(
    84,
    [
        Section(theme.QUESTION_CHORDS, CALM | {PIANO: melody(theme.QUESTION)}),
        Section(belt.SUMMIT_CHORDS, WALK | MEMORY, transpose=-5),
        Section("Bb,C C,D", WALK | {FLUTE: melody(LIFT), WING: melody(LIFT, -1), SOFT_KICK: drum("x...")}),
        Section(theme.ANSWER_CHORDS, HOME | DUET, transpose=2),
        Section("Gmaj7 Asus4,A", CALM | {PAD: held("G3"), GLASS: melody("B5:6 D6 B5:2 G5 | A5:16")}),
    ],
    hall_seconds=2.8,
)
