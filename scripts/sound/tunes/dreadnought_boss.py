"""The dreadnought's boss: the march at the double, with every gun firing and its trio captured."""

from score import arpeggio, bass, drum, held, melody, second_voice, stabs
from studio import Parts, Section, Tune
from tunes.dreadnought import ANVIL, BOWS, CHOIR, DESCANT, FIELD_DRUM, FIFE, GUITAR, GUNS, GUNS_CHORDS, HORNS, SALVO
from tunes.dreadnought import STERN, STERN_CHORDS, TROMBONES, TRUMPET, TUBA
from tunes.kit import DOUBLE_KICK, GALLOP, SWELL, TIMPANI

BROADSIDE_CHORDS = "Fm Gb Fm Bbm,C Fm Db Gb C"
BROADSIDE = """
    F4:3 G4:1 Ab4:2 C5 F5:3 C5:1 Ab4:2 C5 | Db5:3 Bb4:1 Gb4:2 Bb4 Db5:8 | F4:3 G4:1 Ab4:2 C5 F5:3 G5:1 Ab5:2 F5 |
    F5:3 Db5:1 Bb4:4 E5:3 G5:1 C5:4 | Ab5:3 G5:1 F5:2 C5 Ab5:3 G5:1 F5:4 | Ab5:3 F5:1 Db5:2 F5 Ab5:8 |
    Bb5:3 Ab5:1 Gb5:2 Db5 Bb4 Db5 Gb5:4 | G5:4 E5 C5 r"""

CAPTURED_CHORDS = "Fm Bbm Fm/Ab C Db Bbm G7 C"
CAPTURED = """
    C5:6 Ab4:2 F4:4 Ab4 | Bb4:4 Db5 F5:6 Db5:2 | C5:6 F5:2 C5:4 Ab4 | G4:12 Ab4:3 C5:1 |
    Db5:6 Eb5:2 F5:4 Ab4 | Bb4:4 Db5 F5:6 G5:2 | F5:4 D5 B4 D5 | C5:12 r:4"""

RAM: Parts = GALLOP | {TUBA: bass("1-11"), GUITAR: bass("1-11", 1), ANVIL: drum("....X.......X.x.")}
FLAK: Parts = DOUBLE_KICK | SALVO | {TUBA: bass("1-"), GUITAR: bass("1-----1-", 1), BOWS: arpeggio("3210", "C4")}
RELOAD: Parts = SALVO | SWELL | {
    FIELD_DRUM: drum("Xooox.ooXoxoX.xx"),
    TIMPANI: bass("1---1--1"),
    TUBA: bass("1-------"),
    CHOIR: held("F3"),
}

TUNE = Tune(
    150,
    [
        Section("Fm Gb Fm C", RAM | SALVO | {TROMBONES: stabs("X-.xX-..X-.xX---", "F3")}),
        Section(BROADSIDE_CHORDS, RAM | {HORNS: melody(BROADSIDE)}),
        Section(GUNS_CHORDS, FLAK | {TRUMPET: melody(GUNS), TROMBONES: second_voice(GUNS)}),
        Section(CAPTURED_CHORDS, RAM | {HORNS: melody(CAPTURED), FIFE: melody(CAPTURED, 1), CHOIR: held("F3")}),
        Section(STERN_CHORDS, RELOAD | {HORNS: melody(STERN), FIFE: melody(DESCANT)}, level=-1),
        Section(BROADSIDE_CHORDS, FLAK | {TRUMPET: melody(BROADSIDE), HORNS: melody(BROADSIDE, -1)}, transpose=2),
        Section("Eb Db Gb C", RAM | SWELL | {TRUMPET: melody("G5:12 Eb5:4 | F5:12 Ab5:4 | Bb5:8 Gb5 | G5 E5")}),
    ],
    hall_seconds=1.8,
)
