"""The menu: the theme at its ease, alone at first and then with a second voice on its wing."""

import instruments
from score import arpeggio, bass, downbeat, drum, held, melody, second_voice, stabs
from studio import Parts, Section, Track, Tune
from tunes import theme
from tunes.kit import CLAP, CRASH, SHAKER, SOFT_KICK

LEAD = Track(instruments.pulse_lead, -3.5, pan=-0.1, echo=0.35, reverb=0.35)
WING = Track(instruments.brass, -8.5, pan=0.4, reverb=0.4)
GLASS = Track(instruments.glass, -4.5, pan=0.1, echo=0.4, reverb=0.4)
KEYS = Track(instruments.piano, -6, wide=True, reverb=0.3)
SPARKS = Track(instruments.pluck, -9, pan=-0.45, echo=0.6, reverb=0.3)
PAD = Track(instruments.strings, -7, wide=True, reverb=0.4)
BASS = Track(instruments.round_bass, -2)

VERSE_CHORDS = "Gmaj7 A F#m7 Bm Em7 F#m G A"
VERSE = """
    r:2 B4 D5 F#5:6 E5:2 D5 | E5:6 C#5:2 A4:8 | r:2 A4 C#5 E5:6 D5:2 C#5 | D5:6 C#5:2 B4:8 |
    r:2 G4 B4 D5:6 E5:4 | F#5:6 E5:2 C#5:4 A5 | B5:6 A5:2 G5:4 F#5 | E5:12 r:4"""
BRIDGE_CHORDS = "Bb C Bb Asus4,A"
BRIDGE = "D5:6 F5 E5:2 D5 | E5:6 G5 F5:2 E5 | F5:6 Bb5 A5:2 G5 | A5:14 r:2"

SKY: Parts = {PAD: held("F#3"), SPARKS: arpeggio("0.1.2.3.4.3.2.1.", "A3"), BASS: bass("1-------")}
GROOVE: Parts = {
    BASS: bass("1-----1-1---5-8-"),
    SOFT_KICK: drum("X.....x.X......."),
    CLAP: drum("....X.......X..."),
    SHAKER: drum("xoXo"),
}
COMPING: Parts = {KEYS: stabs("X-----x---x-----", "A3")}

TUNE = Tune(
    104,
    [
        Section("D Gmaj7/D D Asus4,A", SKY | {GLASS: melody("D5:6 A5:10 | r:16 | D5:6 A5 D6:4 | r:16")}),
        Section(theme.QUESTION_CHORDS, SKY | GROOVE | {LEAD: melody(theme.QUESTION)}),
        Section(VERSE_CHORDS, GROOVE | COMPING | {GLASS: melody(VERSE)}),
        Section(BRIDGE_CHORDS, SKY | {LEAD: melody(BRIDGE), WING: melody(BRIDGE, -1), SOFT_KICK: drum("x...")}),
        Section(
            theme.ANSWER_CHORDS,
            SKY | GROOVE | COMPING | {LEAD: melody(theme.ANSWER), WING: second_voice(theme.ANSWER), CRASH: downbeat},
        ),
    ],
    hall_seconds=2.4,
)
