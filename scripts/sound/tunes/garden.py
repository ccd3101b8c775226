"""The Glass Garden: a lilt in 6/8 that opens in F Lydian, warms into A major, and drifts home by thirds."""

import instruments
from score import arpeggio, bass, downbeat, drum, held, melody, second_voice
from studio import Parts, Section, Track, Tune
from tunes.kit import CLAP, CRASH, SHAKER, SOFT_KICK

BAR = 12

GLASS = Track(instruments.glass, -3.5, pan=-0.1, echo=0.35, reverb=0.45)
FLUTE = Track(instruments.flute, -3.5, pan=0.1, echo=0.25, reverb=0.45)
WING = Track(instruments.flute, -9.5, pan=0.5, reverb=0.5)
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
    ],
    echo_steps=4,
    hall_seconds=2.8,
)
