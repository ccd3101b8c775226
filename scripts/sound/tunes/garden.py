"""The Glass Garden: a lilt in 6/8 that opens in F Lydian, warms into A major, and drifts home by thirds.

Then moths and fireflies come out, and it all flowers again in C.
"""

import instruments
from score import arpeggio, bass, downbeat, drum, held, melody, second_voice
from studio import Parts, Section, Track, Tune
from tunes.kit import CLAP, CRASH, SHAKER, SOFT_KICK

BAR = 12

GLASS = Track(instruments.glass, -3.5, pan=-0.1, echo=0.35, reverb=0.45)
FLUTE = Track(instruments.flute, -3.5, pan=0.1, echo=0.25, reverb=0.45)
WING = Track(instruments.flute, -9.5, pan=0.5, reverb=0.5)
REED = Track(instruments.reed, -4.5, pan=-0.1, echo=0.2, reverb=0.4)
PIANO = Track(instruments.piano, -4, echo=0.4, reverb=0.6)
MARIMBA = Track(instruments.marimba, -5, pan=0.3, echo=0.2, reverb=0.3)
HARP = Track(instruments.harp, -5, pan=-0.4, echo=0.2, reverb=0.35)
GLINTS = Track(instruments.glass, -14, wide=True, echo=0.8, reverb=0.6)
PAD = Track(instruments.strings, -8, wide=True, reverb=0.5)
CHOIR = Track(instruments.choir, -7, wide=True, reverb=0.6)
BASS = Track(instruments.round_bass, -1.5)

_LILT = "A5:4 C6:2 E6:4 C6:2 | D6:4 B5:2 G5:6 | G5:4 B5:2 D6:4 B5:2 | C6:4 A5:2 E5:6 |"
LILT_CHORDS = "Fmaj7 G/F Em7 Am7 Dm7 G7 Cmaj7 E7"
LILT = _LILT + "F5:4 A5:2 C6:3 B5:1 A5:2 | B5:4 G5:2 D5:4 F5:2 | E5:4 G5:2 B5:4 C6:2 | B5:6 G#5"
REPLY_CHORDS = "Fmaj7 G/F Em7 Am7 Dm7 E7 Asus4 A"
REPLY = _LILT + "F5:4 A5:2 D6:3 C6:1 A5:2 | B5:4 G#5:2 E5:4 B5:2 | A5:12 | r:6 A4:2 B4 C#5"

_BLOOM = "E5:6 C#5:2 D5 E5 | G#5:10 E5:2 | F#5:6 A5:2 G#5 F#5 | F5:10 D5:2 | E5:6 A5:2 B5 C#6 |"
BLOOM_CHORDS = "A C#m7 Dmaj7 Dm A/C# F#m7 B7 E"
BLOOM = _BLOOM + "C#6:4 A5:2 F#5:6 | D#5:4 F#5:2 A5:4 B5:2 | G#5:10 r:2"
FULL_BLOOM_CHORDS = "A C#m7 Dmaj7 Dm A/C# Bm7 Dm,E A"
FULL_BLOOM = _BLOOM + "D6:4 B5:2 F#5:6 | F5:4 A5:2 G#5:4 B5:2 | A5:12"

# Three beats against the bar's two.
PRISM_CHORDS = "Fmaj7 Abmaj7 Ebmaj7 Gm7 Bbmaj7 Dbmaj7 Gm7 C7"
PRISM = "A5:4 C6 E6 | Eb6:8 C6:4 | G5 Bb5 D6 | D6:8 Bb5:4 | F5 A5 D6 | C6:8 Ab5:4 | Bb5 A5 G5 | E5:6 G5"

_MOTH = "E5:4 A4:2 C5 D5 E5 | F#5:4 D5:2 A4:6 | E5:4 A4:2 C5 E5 A5 | G5:4 E5:2 B4:6 |"
MOTH_CHORDS = "Am D/A Am Em7 Fmaj7 C Dm7 E7"
MOTH = _MOTH + "A4:2 C5 F5 A5:4 G5:2 | G5:4 E5:2 C5:4 E5:2 | F5:3 E5:1 D5:2 A5:4 F5:2 | E5:10 r:2"
LANTERN_CHORDS = "Am D/A Am Em7 Fmaj7 Dm7 E7 Am"
LANTERN = _MOTH + "A4:2 C5 F5 A5:4 C6:2 | D6:4 A5:2 F5:4 A5:2 | B5:3 A5:1 G#5:2 E5:4 G#5:2 | A5:10 r:2"

POOL_CHORDS = "Fmaj7 Em7 Dm7 Cmaj7 Bbmaj7 Am7 Gm7 Asus4,A"
POOL = "A4:6 E5 | D5:12 | F4:6 C5 | B4:12 | D5:6 A5 | G5:8 E5:4 | F5 D5 Bb4 | D5:6 C#5"

_FIREFLIES = """
    D5:2 F5 A5 C6 A5 F5 | B5 G5 D5 G5:4 r:2 | D5 F5 A5 C6 D6 C6 | B5 D6 B5 G5:4 r:2 |
    F5 Bb5 D6 A5 F5 D5 | E5 G5 C6 E6 C6 G5 |"""
FIREFLIES_CHORDS = "Dm7 G Dm7 G Bbmaj7 C Gm7 A7"
FIREFLIES = _FIREFLIES + "G5 Bb5 D6 Bb5 A5 G5 | E5 G5 A5 C#6:6"
SWARM_CHORDS = "Dm7 G Dm7 G Bbmaj7 C Bbm7 Eb7"
SWARM = _FIREFLIES + "F5 Ab5 Db6 C6 Bb5 Ab5 | G5 Bb5 Db6 Eb6:6"

CLOSING_CHORDS = "Cmaj7 Dm7 Gm7 C7"
CLOSING = "E5:4 G5:2 B5:6 | A5:4 F5:2 C5:6 | D5:4 F5:2 Bb5:6 | G5:12"

STILL: Parts = {HARP: arpeggio("0-2-3-4-3-2-", "F3"), BASS: bass("1-----------"), SHAKER: drum("x.o.o.")}
SHIMMER: Parts = {GLINTS: arpeggio("543210 432101", "E5")}
SWAY: Parts = {
    HARP: arpeggio("012345654321", "F3"),
    BASS: bass("1---1-5---8-"),
    SOFT_KICK: drum("X.........x. X...x......."),
    CLAP: drum("......X....."),
    SHAKER: drum("X.xoxo"),
}
SHADE: Parts = {PAD: held("G3")}
SUN: Parts = SWAY | {CHOIR: held("G#3"), CRASH: downbeat}
FLUTTER: Parts = {
    MARIMBA: arpeggio("0.2.1.0.2.3.", "E3"),
    BASS: bass("1---..5---.."),
    SOFT_KICK: drum("X.....o....."),
    SHAKER: drum("x..ox."),
}
JIG: Parts = SWAY | {
    HARP: arpeggio("0---2-1---3-", "F3"),
    BASS: bass("1-..8-5-..8-"),
    SOFT_KICK: drum("X....."),
    CLAP: drum("......X...o."),
}
MOONRISE: Parts = SUN | SHIMMER | SHADE

TUNE = Tune(
    116,
    [
        Section("Fmaj7 G/F Fmaj7 G/F", STILL | SHIMMER | SHADE, BAR),
        Section(LILT_CHORDS, SWAY | {GLASS: melody(LILT)}, BAR),
        Section(REPLY_CHORDS, SWAY | SHADE | {GLASS: melody(REPLY), WING: melody(REPLY, -1)}, BAR),
        Section(BLOOM_CHORDS, SUN | {FLUTE: melody(BLOOM)}, BAR),
        Section(FULL_BLOOM_CHORDS, SUN | SHIMMER | {FLUTE: melody(FULL_BLOOM), WING: second_voice(FULL_BLOOM)}, BAR),
        Section(PRISM_CHORDS, STILL | SHADE | {GLASS: melody(PRISM), SOFT_KICK: drum("x...o...o...")}, BAR),
        Section(LILT_CHORDS, SUN | SHIMMER | {FLUTE: melody(LILT), WING: second_voice(LILT)}, BAR),
        Section(MOTH_CHORDS, FLUTTER | {REED: melody(MOTH)}, BAR),
        Section(LANTERN_CHORDS, FLUTTER | SHADE | {REED: melody(LANTERN), WING: second_voice(LANTERN)}, BAR),
        Section(POOL_CHORDS, {PIANO: melody(POOL), CHOIR: held("F3"), BASS: STILL[BASS]}, BAR, level=-2.5),
        Section(FIREFLIES_CHORDS, JIG | {MARIMBA: melody(FIREFLIES)}, BAR, level=2),
        Section(SWARM_CHORDS, JIG | SHADE | {FLUTE: melody(SWARM), MARIMBA: second_voice(SWARM)}, BAR),
        Section(REPLY_CHORDS, JIG | SHADE | {REED: melody(REPLY, -1), WING: melody(REPLY)}, BAR, transpose=3),
        Section(BLOOM_CHORDS, SUN | SHIMMER | {FLUTE: melody(BLOOM), REED: melody(BLOOM, -1)}, BAR, transpose=3),
        Section(
            FULL_BLOOM_CHORDS,
            MOONRISE | {FLUTE: melody(FULL_BLOOM), WING: second_voice(FULL_BLOOM), REED: melody(FULL_BLOOM, -1)},
            BAR,
            transpose=3,
            level=-0.5,
        ),
        Section(CLOSING_CHORDS, STILL | SHADE | {PIANO: melody(CLOSING)}, BAR),
    ],
    echo_steps=4,
    hall_seconds=2.8,
)
