"""The chase's boss: the quarry turns. The same run, faster still, with a semitone snapping at its heels."""

from score import bass, held, melody, second_voice
from studio import Parts, Section, Tune
from tunes.chase import BASS, BOLTS, CALM, CHORDS, FIDDLE, FLAT_OUT, GUITAR, GUSTS, LIGHTNING, LIGHTNING_CHORDS, PAD
from tunes.chase import STRIKE
from tunes.kit import BREAKBEAT, BUILD, DOUBLE_KICK, DOUBLE_TIME

AT_BAY_CHORDS = "F#m G F#m Em F#m G Bm,C C#"
AT_BAY = """
    F#5:3 F#5 A5:2 F#5:1 F#5 A5:2 C6 C#6 | D6:6 B5:2 G5 A5 B5:4 | F#5:3 F#5 A5:2 F#5:1 F#5 E5:2 F#5 C#5 |
    G5:6 F#5:2 E5:8 | F#5:3 F#5 A5:2 F#5:1 F#5 A5:2 C6 C#6 | D6:6 E6:2 D6 B5 G5:4 | F#5:2 B5 D6:4 G5:2 C6 E6:4 |
    C#6:12 r:4"""

# The stage's chorus, with the wind against it.
HEADWIND_CHORDS = "F#m Dm F#m C#7 F#m Dm G C#7"
HEADWIND = """
    C#6:12 A5:2 G#5 | A5:8 F5:4 A5 | F#5:6 A5 C#6:4 | B5:12 G#5:4 |
    C#6:12 A5:2 C#6 | D6:8 A5:4 F5 | G5:6 B5 D6:4 | C#6:8 B5:4 G#5"""

HAIL_RHYTHM = "1--1--1-111-1-8-"
HAIL: Parts = {BASS: bass(HAIL_RHYTHM), CHORDS: bass(HAIL_RHYTHM, 1)}
SQUALL: Parts = FLAT_OUT | DOUBLE_KICK | STRIKE

TUNE = Tune(
    196,
    [
        Section("F#m G F#m C#", DOUBLE_KICK | HAIL | GUSTS | STRIKE),
        Section(AT_BAY_CHORDS, DOUBLE_TIME | HAIL | {GUITAR: melody(AT_BAY, -1)}),
        Section(AT_BAY_CHORDS, BREAKBEAT | HAIL | GUSTS | {GUITAR: melody(AT_BAY, -1), FIDDLE: melody(AT_BAY)}),
        Section(HEADWIND_CHORDS, SQUALL | {GUITAR: melody(HEADWIND)}),
        Section(LIGHTNING_CHORDS, DOUBLE_KICK | BOLTS | {GUITAR: melody(LIGHTNING), PAD: held("F#3")}),
        Section("D Dm Bm7b5 E", CALM | BUILD | {FIDDLE: melody("F#5:16 | F5 | A5 | G#5")}, level=-1.5),
        Section(
            AT_BAY_CHORDS, DOUBLE_TIME | HAIL | {GUITAR: melody(AT_BAY), FIDDLE: second_voice(AT_BAY)}, transpose=3
        ),
        Section(HEADWIND_CHORDS, SQUALL | {FIDDLE: melody(HEADWIND), GUITAR: melody(HEADWIND, -1)}, transpose=3),
    ],
    echo_steps=6,
    hall_seconds=1.4,
)
