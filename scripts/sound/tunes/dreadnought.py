"""The dreadnought: a march in F minor for horns, drums and anvil. Its trio belongs to the two small ships."""

import instruments
from score import arpeggio, bass, downbeat, drum, held, melody, second_voice, stabs
from studio import Parts, Section, Track, Tune
from tunes.kit import CRASH, KICK, ROCK, SWELL, TIMPANI

HORNS = Track(instruments.horn, -1.5, pan=-0.15, reverb=0.4)
TRUMPET = Track(instruments.brass, -2.5, pan=0.2, echo=0.15, reverb=0.4)
TROMBONES = Track(instruments.horn, -8, wide=True, reverb=0.3)
FIFE = Track(instruments.flute, -7.5, pan=0.45, reverb=0.4)
REED = Track(instruments.reed, -4.5, pan=0.1, echo=0.3, reverb=0.5)
BOWS = Track(instruments.fiddle, -10, pan=-0.5, reverb=0.3)
CHOIR = Track(instruments.choir, -7.5, wide=True, reverb=0.5)
GUITAR = Track(instruments.power_chord, -8.5, wide=True, reverb=0.1)
TUBA = Track(instruments.horn, -2.5, reverb=0.1)
FIELD_DRUM = Track(instruments.field_drum, -8, pan=0.2, reverb=0.35)
ANVIL = Track(instruments.anvil, -13, pan=-0.4, echo=0.2, reverb=0.5)
CANNON = Track(instruments.thunder, -6, reverb=0.4)

_HULL = """
    F3:6 G3:2 Ab3:4 C4 | C4:3 Bb3:1 Ab3:3 G3:1 F3:8 | Bb3:6 C4:2 Db4:4 F4 | F4:3 Eb4:1 Db4:3 Bb3:1 C4:8 |
    Db4:6 Eb4:2 F4:4 Ab4 |"""
STERN_CHORDS = "Fm Fm Bbm Fm Db Ab Gb C"
STERN = _HULL + "Ab4:3 G4:1 F4:3 Eb4:1 C4:8 | Db4:4 Gb4:3 F4:1 Gb4:4 Bb3 | C4:12 r:4"
BOW_CHORDS = "Fm Fm Bbm Fm Db Bbm Csus4,C Fm"
BOW = _HULL + "Bb4:3 Ab4:1 F4:3 Db4:1 Bb3:8 | C4:4 F4:3 G4:1 E4:4 G4 | F4:12 r:4"
DESCANT = """
    C6:2 Ab5:1 C6 F6:2 C6 Ab5 C6 F5:4 | Ab5:2 G5:1 Ab5 C6:2 Ab5 F5:4 r | Db6:2 Bb5:1 Db6 F6:2 Db6 Bb5 Db6 F5:4 |
    Ab5:2 G5:1 Ab5 F5:2 Ab5 C6:4 r | F6:2 Db6:1 F6 Ab5:2 Db6 F6 Db6 Ab5:4 | C6:2 Bb5:1 C6 Eb6:2 C6 Ab5:4 r |
    Bb5:2 Ab5:1 Bb5 Db6:2 Bb5 Gb5 Bb5 Db6:4 | E6:2 D6:1 E6 C6:2 G5 C6:4 r"""

_BUGLE = "Ab4:1 r Ab4 Ab4 Db5:4 F5:6 Db5:2 | Bb4:1 r Bb4 Bb4 Eb5:4 G5:6 Eb5:2 |"
GUNS_CHORDS = "Db Eb Fm Fm Db Eb Gb C"
GUNS = _BUGLE + "Ab5:6 G5:2 F5:4 C5 | F5:12 r:4 |" + _BUGLE + "Bb5:6 Ab5:2 Gb5:4 Db5 | E5:8 G5"

_TRIO = "Eb5:6 C5:2 Ab4:4 C5 | Db5:4 F5 Ab5:6 F5:2 | Eb5:6 Ab5:2 Eb5:4 C5 | Bb4:12 C5:3 Eb5:1 |"
TRIO_CHORDS = "Ab Db Ab/C Eb Fm Db Bb7 Eb"
TRIO = _TRIO + "F5:6 G5:2 Ab5:4 C5 | Db5:4 F5 Ab5:6 Bb5:2 | Ab5:4 F5 D5 F5 | Eb5:12 r:4"
COLOURS_CHORDS = "Ab Db Ab/C Eb Fm Db Eb7 Ab"
COLOURS = _TRIO + "F5:6 G5:2 Ab5:4 C6 | Db6:6 C6:2 Ab5:4 F5 | Eb5:4 G5 Bb5:6 G5:2 | Ab5:12 r:4"

BELOW_CHORDS = "Fm Gb Fm Gb Abm A Bbm C"
BELOW = "C5:12 Ab4:4 | Bb4:16 | C5:12 F5:4 | Db5:16 | Eb5:12 B4:4 | C#5:8 E5 | F5:8 Db5 | E5:8 G5"

SALVO: Parts = {CANNON: downbeat, CRASH: downbeat}
TREAD: Parts = {
    KICK: drum("X...x...X...x..."),
    FIELD_DRUM: drum("x..oX.oox..oX... x..oX.ooxoxoX.xx"),
    TUBA: bass("1--.1-.11--.5--."),
    ANVIL: drum("............X..."),
}
COLUMN: Parts = TREAD | {TIMPANI: bass("1-------1---5---"), TROMBONES: stabs("X-..x-.xX-......", "F3")}
BARRAGE: Parts = COLUMN | SALVO | {BOWS: arpeggio("0010 2010", "F3")}
PARADE: Parts = {
    KICK: drum("X.......x......."),
    FIELD_DRUM: drum("o.ooX.o."),
    TUBA: bass("1--.5--."),
    TROMBONES: stabs("..x.", "G3"),
    CRASH: downbeat,
}
ENGINE_ROOM: Parts = SWELL | {
    ANVIL: drum("X..o..x...o.x..."),
    TIMPANI: bass("1--1------------"),
    TUBA: bass("1---------------"),
    CHOIR: held("F3"),
}
BREAKING_UP: Parts = ROCK | SALVO | {TUBA: bass("1-.1"), GUITAR: bass("1-11", 1), ANVIL: drum("....X...")}
VICTORY: Parts = PARADE | {CHOIR: held("G3"), TIMPANI: bass("1-------")}

TUNE = Tune(
    108,
    [
        Section("Fm Fm Db,C Fm", COLUMN | SALVO),
        Section(STERN_CHORDS, TREAD | {HORNS: melody(STERN)}),
        Section(BOW_CHORDS, COLUMN | {HORNS: melody(BOW), TRUMPET: melody(BOW, 1)}, level=-0.5),
        Section(GUNS_CHORDS, BARRAGE | {TRUMPET: melody(GUNS)}),
        Section(TRIO_CHORDS, PARADE | {REED: melody(TRIO), FIFE: second_voice(TRIO)}),
        Section(BELOW_CHORDS, ENGINE_ROOM | {REED: melody(BELOW)}, level=-2.5),
        Section(STERN_CHORDS, BREAKING_UP | {HORNS: melody(STERN), FIFE: melody(DESCANT)}),
        Section(GUNS_CHORDS, BARRAGE | BREAKING_UP | {TRUMPET: melody(GUNS), HORNS: melody(GUNS, -1)}, level=-0.5),
        Section(TRIO_CHORDS, VICTORY | {HORNS: melody(TRIO), BOWS: arpeggio("0123", "C4")}, transpose=-3),
        Section(COLOURS_CHORDS, VICTORY | ROCK | {TRUMPET: melody(COLOURS), HORNS: second_voice(COLOURS)}),
        Section(
            BOW_CHORDS,
            BARRAGE | BREAKING_UP | {HORNS: melody(BOW), TRUMPET: melody(BOW, 1), FIFE: melody(BOW, 2)},
        ),
    ],
    echo_steps=4,
    hall_seconds=2.4,
)
