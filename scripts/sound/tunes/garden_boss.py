"""The garden's boss: the lilt grows thorns, and spins into a tarantella in D minor."""

import instruments
from score import arpeggio, bass, downbeat, drum, held, last_bar, melody, second_voice, stabs
from studio import Parts, Section, Track, Tune
from tunes.garden import BAR, CHOIR, GLASS, HARP, MARIMBA, REED
from tunes.kit import CLAP, CRASH, KICK, SHAKER, SNARE, TIMPANI, TOMS

FIDDLE = Track(instruments.fiddle, -2, pan=0.1, echo=0.15, reverb=0.3)
BOWS = Track(instruments.fiddle, -8, wide=True, reverb=0.3)
BASS = Track(instruments.driven_bass, -2)

THORNS_CHORDS = "Dm Eb/D Cm Gm Bb Gm Edim A7"
THORNS = """
    F5:4 A5:2 D6:4 A5:2 | Bb5:4 G5:2 Eb5:6 | Eb5:4 G5:2 C6:4 G5:2 | Bb5:4 G5:2 D5:6 |
    D5:4 F5:2 Bb5:3 A5:1 G5:2 | G5:4 Bb5:2 D6:4 Bb5:2 | G5:2 Bb5 G5 E5 G5 Bb5 | A5:6 C#6"""

SPIN_CHORDS = "Dm A7 Dm C F Gm Dm/A A7"
SPIN = """
    D6:2 A5 F5 D5 F5 A5 | G5 E5 C#5 A4 C#5 E5 | F5 E5 D5 A5 G5 F5 | G5 E5 C5 G5:6 |
    A5:2 F5 C5 A5 Bb5 C6 | D6 Bb5 G5 Bb5 A5 G5 | F5 A5 D6 A5 F5 D5 | E5 F5 G5 A5:6"""

# The stage's bloom, in the minor.
WITHER_CHORDS = "Dm Am Bb Gm Dm/F Bb Eb A"
WITHER = """
    A5:6 F5:2 G5 A5 | C6:10 A5:2 | Bb5:6 D6:2 C6 Bb5 | Bb5:10 G5:2 |
    A5:6 D6:2 E6 F6 | F6:4 D6:2 Bb5:6 | G5:4 Bb5:2 Eb6:4 D6:2 | C#6:10 r:2"""

SHARDS_CHORDS = "Dm Fm Abm Bm Dm Fm Gm A"
SHARDS = "D5:4 F5 A5 | Ab5:8 F5:4 | Eb5 Ab5 B5 | B5:8 F#5:4 | F5 A5 D6 | C6:8 Ab5:4 | Bb5 A5 G5 | E5:6 A5"

STAMP: Parts = {
    KICK: drum("X...x.X..... X...x.X...x."),
    SNARE: drum("......X..... ......X...ox"),
    SHAKER: drum("Xoxoxo"),
    TOMS: last_bar("r:6 A3:1 A3 E3 E3 A2 A2"),
    CRASH: downbeat,
    BASS: bass("1-1-8-1-5-8-"),
    BOWS: stabs("X-..x-X-....", "A3"),
}
REEL: Parts = STAMP | {BASS: bass("1---8-5---8-"), BOWS: stabs("..X.x.", "A3"), CLAP: drum("..x.x.")}
VINES: Parts = {HARP: arpeggio("543210 123456", "F3")}
LAMENT: Parts = STAMP | VINES | {CHOIR: held("A3")}
IN_THREES: Parts = VINES | {TIMPANI: bass("1---"), BASS: bass("1-----------"), CHOIR: held("F3"), CRASH: downbeat}

TUNE = Tune(
    168,
    [
        Section("Dm Eb/D Dm A", STAMP | VINES, BAR),
        Section(THORNS_CHORDS, STAMP | {FIDDLE: melody(THORNS)}, BAR),
        Section(THORNS_CHORDS, STAMP | VINES | {GLASS: melody(THORNS), REED: melody(THORNS, -1)}, BAR, level=-1.5),
        Section(SPIN_CHORDS, REEL | {FIDDLE: melody(SPIN)}, BAR),
        Section(WITHER_CHORDS, LAMENT | {FIDDLE: melody(WITHER, -1), GLASS: melody(WITHER)}, BAR, level=-1.5),
        Section(SHARDS_CHORDS, IN_THREES | {GLASS: melody(SHARDS)}, BAR, level=-1),
        Section(SPIN_CHORDS, REEL | {FIDDLE: melody(SPIN), MARIMBA: second_voice(SPIN)}, BAR, transpose=2),
        Section(WITHER_CHORDS, LAMENT | {FIDDLE: melody(WITHER), REED: melody(WITHER, -1)}, BAR, transpose=2, level=-1),
        Section("C Bb Gm A", REEL | {FIDDLE: melody("E6:4 C6 G5 | D6 Bb5 F5 | Bb5 G5 D5 | C#5 E5 A5")}, BAR),
    ],
    echo_steps=4,
    hall_seconds=2,
)
