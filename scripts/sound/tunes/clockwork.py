"""The Clockwork Sun: a harpsichord in C minor over a bass that winds down by semitones. The clock never stops.

It slips into seven and five, strikes twelve, and runs on a tone higher.
"""

import instruments
from score import arpeggio, bass, downbeat, drum, held, melody, second_voice, stabs
from studio import Parts, Section, Track, Tune
from tunes.kit import CRASH, DRIVE, HAT, KICK, ROCK, SNARE, SOFT_KICK, SWELL

KEYS = Track(instruments.harpsichord, -3, pan=-0.1, echo=0.25, reverb=0.3)
LEAD = Track(instruments.saw_lead, -2, echo=0.25, reverb=0.3)
WING = Track(instruments.pulse_lead, -7, pan=0.4, reverb=0.3)
BELL = Track(instruments.bell, -5, pan=0.2, echo=0.2, reverb=0.5)
MUSIC_BOX = Track(instruments.music_box, -4, pan=0.15, echo=0.2, reverb=0.45)
GEARS = Track(instruments.harpsichord, -10, pan=-0.55, echo=0.3, reverb=0.2)
ORGAN = Track(instruments.organ, -9, wide=True, reverb=0.35)
TICK = Track(instruments.woodblock, -14, pan=-0.6, reverb=0.2)
TOCK = Track(instruments.woodblock, -14, pan=0.6, reverb=0.2)
BASS = Track(instruments.driven_bass, -1.5)

SPRING_CHORDS = "Cm G7/B Bb F7/A Ab Cm/G D7/F# G"
SPRING = """
    C5:2 r:1 C5 G5:2 C5 Eb5 D5:1 C5 G5:4 | D5:2 r:1 D5 G5:2 D5 F5 Eb5:1 D5 B4:4 |
    Bb4:2 r:1 Bb4 F5:2 Bb4 D5 C5:1 Bb4 F5:4 | C5:2 r:1 C5 F5:2 C5 Eb5 D5:1 C5 A4:4 |
    Ab4:2 C5 Eb5 Ab5 G5 F5:1 Eb5 C5:4 | G4:2 C5 Eb5 G5 F5 Eb5:1 D5 C5:4 |
    F#5:2 A5 C6 A5 F#5 D5 E5 F#5 | G5:4 D5:2 B4 G4:4 r"""

# Round the circle of fifths, like a hand round a dial.
_DIAL = "Ab5:6 G5:2 F5:4 C6 | Bb5:6 F5:2 D5:8 | G5:6 F5:2 Eb5:4 Bb5 | Ab5:6 Eb5:2 C5:8 |"
DIAL_CHORDS = "Fm7 Bb Ebmaj7 Ab Ddim G7 Cm C7"
DIAL = _DIAL + "F5:6 Eb5:2 D5:4 Ab5 | G5:6 F5:2 D5:4 B5 | C6:8 G5:4 Eb5 | E5 G5 Bb5 C6"
MIDNIGHT_CHORDS = "Fm7 Bb Ebmaj7 Ab Db G7 Cm Cm"
MIDNIGHT = _DIAL + "F5:6 Ab5:2 Db6:8 | B5:6 G5:2 F5:4 D5 | Eb5:4 D5:2 C5:10 | r:16"

# In 7/8: a gear has lost a tooth.
SLIP_BAR = 14
SLIP_CHORDS = "Cm Db Cm Db Fm Gb Gsus4 G"
SLIP = """
    G5:4 Eb5 C5:6 | Ab5:4 F5 Db5:6 | G5:4 Eb5 C6:6 | Ab5:14 |
    C6:4 Ab5 F5:6 | Db6:4 Bb5 Gb5:6 | D6:4 C6 G5:6 | B5:14"""
SLIPPING: Parts = {
    TICK: melody("G6:8 G6:2 r G6"),
    TOCK: melody("r:4 C6:6 C6:4"),
    BASS: bass("1-8-1-8-1-1-8-"),
    GEARS: arpeggio("02120212021321", "G3"),
    KICK: drum("X...x...X....."),
    SNARE: drum("..........X..o"),
    HAT: drum("xo"),
}
SEVEN: Parts = SLIPPING | {
    KICK: drum("X.....x.X....."),
    SNARE: drum("....X.....X... ....X.....X.ox"),
    CRASH: downbeat,
}

# In 5/4: two long steps and two short ones.
DOLL_BAR = 20
_DOLL = "C6:6 Eb6 C6:4 Ab5 | Bb5:6 G5 Eb5:8 | Ab5:6 C6 Ab5:4 F5 | G5:6 Eb5 C5:8 |"
DOLL_CHORDS = "Ab Eb/G Fm Cm Db Ab/C Bbm7 Eb"
DOLL = _DOLL + "F5:6 Ab5 Db6:4 C6 | C6:6 Ab5 Eb5:4 Ab5 | Db6:6 C6 Bb5:4 F5 | G5:12 r:8"
PIROUETTE_CHORDS = "Ab Eb/G Fm Cm Db Bbm Gdim C7"
PIROUETTE = _DOLL + "F5:6 Ab5 Db6:4 Eb6 | F6:6 Db6 Bb5:4 F5 | G5:6 Bb5 Db6:4 Bb5 | C6:12 r:8"
TIPTOE: Parts = {
    TICK: melody("G6:6 G6 G6:4 G6"),
    TOCK: melody("r:4 C6:6 C6:4 C6 C6:2"),
    BASS: bass("1---..5---..8-..5-.."),
    GEARS: arpeggio("0-1-2-0-1-2-3-2-1-2-", "G3"),
}
DANCE: Parts = TIPTOE | {
    KICK: drum("X.....x.....X......."),
    SNARE: drum("................X..o"),
    HAT: drum("x.o.o.x.o.o.x.o.x.o."),
    ORGAN: stabs("..X-....X-....X...X.", "G3"),
}

ESCAPEMENT_CHORDS = "Fm Fm Db Eb Fm Bbm Gdim C"
ESCAPEMENT = """
    F5:2 C5 Ab5 F5 G5 Ab5 G5 | F5 C5 Ab4 C5 F5:6 | F5:2 Db5 Ab5 F5 Bb5 Ab5 F5 | G5 Eb5 Bb4 Eb5 G5:6 |
    Ab5:2 F5 C6 Ab5 Bb5 C6 Ab5 | Db6 Bb5 F5 Bb5 Db6:6 | Db6:2 Bb5 G5 Bb5 Db6 C6 Bb5 | C6:4 G5 E5:6"""

TWELVE_CHORDS = "Fm Db Bbm Gm7b5 Asus4 A7"
TWELVE = "C5:8 C5 | Db5 Db5 | Db5 Db5 | Db5 Db5 | D5 D5 | C#5 C#5"

# The first tune, in 7/8.
LIMP = """
    C5:2 C5 G5 C5 Eb5:1 D5 G5:4 | D5:2 D5 G5 D5 F5:1 D5 B4:4 | Bb4:2 Bb4 F5 Bb4 D5:1 C5 F5:4 |
    C5:2 C5 F5 C5 Eb5:1 C5 A4:4 | Ab4:2 C5 Eb5 Ab5 G5:1 F5 Eb5:4 | G4:2 C5 Eb5 G5 F5:1 Eb5 C5:4 |
    F#5:2 A5 C6 A5 F#5 E5 F#5 | G5:4 D5:2 B4 G4:6"""

CLOCK: Parts = {TICK: melody("G6:4 G6 G6 G6"), TOCK: melody("r:2 C6:4 C6 C6 C6:2")}
WORKS: Parts = CLOCK | {BASS: bass("1.8.1.8.1.8.1188"), GEARS: arpeggio("0212", "G3")}
OFFBEATS: Parts = {ORGAN: stabs("..X.", "G3")}
RACING: Parts = DRIVE | CLOCK | {BASS: bass("1-11"), GEARS: arpeggio("32102123", "C4"), ORGAN: held("G3")}
TOWER: Parts = CLOCK | SWELL | {ORGAN: held("F3"), BASS: bass("1-------"), SOFT_KICK: drum("X.......")}

TUNE = Tune(
    148,
    [
        Section("Cm G Ab G", WORKS | {BELL: melody("Eb5:8 C5 | D5 G4 | Ab4 C5 | D5 B4"), KICK: drum("x...")}),
        Section(SPRING_CHORDS, ROCK | CLOCK | OFFBEATS | {BASS: WORKS[BASS], KEYS: melody(SPRING)}),
        Section(SPRING_CHORDS, ROCK | WORKS | OFFBEATS | {KEYS: melody(SPRING, 1), WING: melody(SPRING)}),
        Section(DIAL_CHORDS, RACING | {LEAD: melody(DIAL)}),
        Section(MIDNIGHT_CHORDS, RACING | {LEAD: melody(MIDNIGHT), WING: second_voice(MIDNIGHT)}),
        Section(SLIP_CHORDS, SLIPPING | {BELL: melody(SLIP), ORGAN: held("G3")}, SLIP_BAR),
        Section(SPRING_CHORDS, RACING | {LEAD: melody(SPRING), WING: second_voice(SPRING)}),
        Section(DOLL_CHORDS, TIPTOE | {MUSIC_BOX: melody(DOLL)}, DOLL_BAR, level=-1.5),
        Section(PIROUETTE_CHORDS, DANCE | {MUSIC_BOX: melody(PIROUETTE), WING: melody(PIROUETTE, -1)}, DOLL_BAR),
        Section(ESCAPEMENT_CHORDS, SEVEN | {KEYS: melody(ESCAPEMENT)}, SLIP_BAR),
        Section(
            ESCAPEMENT_CHORDS,
            SEVEN | {LEAD: melody(ESCAPEMENT), KEYS: second_voice(ESCAPEMENT), ORGAN: held("G3")},
            SLIP_BAR,
        ),
        Section(TWELVE_CHORDS, TOWER | {BELL: melody(TWELVE)}, level=-1.5),
        Section(SPRING_CHORDS, SEVEN | {KEYS: melody(LIMP, 1), LEAD: melody(LIMP)}, SLIP_BAR, transpose=2),
        Section(DIAL_CHORDS, RACING | {LEAD: melody(DIAL), BELL: melody(DIAL, -1)}, transpose=2),
        Section(
            MIDNIGHT_CHORDS,
            RACING | {LEAD: melody(MIDNIGHT), WING: second_voice(MIDNIGHT), BELL: melody(MIDNIGHT, -1)},
            transpose=2,
            level=0.5,
        ),
        Section("Dm Bb Ab G", WORKS | {MUSIC_BOX: melody("F5:8 A5 | F5 D5 | Eb5 C5 | D5 B4"), ORGAN: held("G3")}),
    ],
)
