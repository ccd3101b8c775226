"""The clock's boss: the stage's tunes overwound, in seven and then in five. No bar is whole."""

import instruments
from score import arpeggio, bass, downbeat, drum, held, melody, second_voice
from studio import Parts, Section, Track, Tune
from tunes.clockwork import BASS, BELL, GEARS, KEYS, LEAD, LIMP, ORGAN, SEVEN, SLIP, SLIP_BAR, SLIP_CHORDS, SLIPPING
from tunes.clockwork import SPRING_CHORDS, TICK, WING
from tunes.kit import CRASH, HAT, KICK, SNARE

PIPES = Track(instruments.organ, -3, wide=True, echo=0.15, reverb=0.35)
GUITAR = Track(instruments.power_chord, -7.5, wide=True, reverb=0.1)
HAMMER = Track(instruments.anvil, -14, pan=0.35, reverb=0.3)

DIAL_CHORDS = "Fm7 Bb Ebmaj7 Ab Ddim G7 Cm G"
DIAL = """
    Ab5:4 G5:2 F5 C6:6 | Bb5:4 F5 D5:6 | G5:4 F5:2 Eb5 Bb5:6 | Ab5:4 Eb5 C5:6 |
    F5:4 Eb5:2 D5 Ab5:6 | G5:4 F5:2 D5 B5:6 | C6:4 G5 Eb5:6 | D5:4 G5 B5:6"""

STRIPPED_BAR = 10
STRIPPED_CHORDS = "Cm Gb Cm Gb Ebm A Fm G"
STRIPPED = """
    C5:1 Eb5 G5:2 C6 G5 Eb5 | Db5:1 Gb5 Bb5:2 Db6:6 | C6:1 G5 Eb5:2 C5 Eb5 G5 | Bb5:1 Gb5 Db5:2 Bb4:6 |
    Eb5:1 Gb5 Bb5:2 Eb6 Bb5 Gb5 | E5:1 A5 C#6:2 E6:6 | C6:1 Ab5 F5:2 Ab5 C6 Ab5 | B5:1 G5 D5:2 B4:6"""

GRIND_RHYTHM = "1-111-111-1-8-"
GRIND: Parts = SEVEN | {
    KICK: drum("X.xx..xxX...x."),
    BASS: bass(GRIND_RHYTHM),
    GUITAR: bass(GRIND_RHYTHM, 1),
    HAMMER: drum("........X....."),
}
WHEEL: Parts = SEVEN | {GUITAR: bass("1---1---1-----", 1), ORGAN: held("G3"), GEARS: arpeggio("43213210123432", "C4")}
FIVE: Parts = {
    KICK: drum("X.x...X..."),
    SNARE: drum("....X...xo"),
    HAT: drum("Xo"),
    CRASH: downbeat,
    TICK: melody("G6:4 G6:6"),
    BASS: bass("1-1-8-1-1-"),
    GUITAR: bass("1-1-1-----", 1),
}
ALARM = "C6:2 C6 C6 C6 C6:6 | Db6:2 Db6 Db6 Db6 Db6:6 | C6:2 C6 C6 C6 Eb6:6 | D6:4 B5 G5:6"

TUNE = Tune(
    172,
    [
        Section("Cm Db Cm G", GRIND | {BELL: melody(ALARM, -1)}, SLIP_BAR),
        Section(SPRING_CHORDS, GRIND | {PIPES: melody(LIMP)}, SLIP_BAR),
        Section(SPRING_CHORDS, GRIND | {LEAD: melody(LIMP), KEYS: melody(LIMP, 1)}, SLIP_BAR),
        Section(DIAL_CHORDS, WHEEL | {LEAD: melody(DIAL)}, SLIP_BAR),
        Section(STRIPPED_CHORDS, FIVE | {KEYS: melody(STRIPPED)}, STRIPPED_BAR),
        Section(STRIPPED_CHORDS, FIVE | {LEAD: melody(STRIPPED), PIPES: melody(STRIPPED, -1)}, STRIPPED_BAR),
        Section(SLIP_CHORDS, SLIPPING | {PIPES: melody(SLIP), HAMMER: drum("x...x...X.....")}, SLIP_BAR, level=-1),
        Section(SPRING_CHORDS, GRIND | {LEAD: melody(LIMP), PIPES: second_voice(LIMP)}, SLIP_BAR, transpose=5),
        Section(DIAL_CHORDS, WHEEL | {LEAD: melody(DIAL), WING: second_voice(DIAL), BELL: melody(DIAL, -1)}, SLIP_BAR),
    ],
    hall_seconds=1.5,
)
