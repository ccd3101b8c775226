"""The Clockwork Sun: a harpsichord in C minor over a bass that winds down by semitones. The clock never stops."""

import instruments
from score import arpeggio, bass, drum, held, melody, second_voice, stabs
from studio import Parts, Section, Track, Tune
from tunes.kit import DRIVE, HAT, KICK, ROCK, SNARE

KEYS = Track(instruments.harpsichord, -3, pan=-0.1, echo=0.25, reverb=0.3)
LEAD = Track(instruments.saw_lead, -2, echo=0.25, reverb=0.3)
WING = Track(instruments.pulse_lead, -7, pan=0.4, reverb=0.3)
BELL = Track(instruments.bell, -5, pan=0.2, echo=0.2, reverb=0.5)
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

CLOCK: Parts = {TICK: melody("G6:4 G6 G6 G6"), TOCK: melody("r:2 C6:4 C6 C6 C6:2")}
WORKS: Parts = CLOCK | {BASS: bass("1.8.1.8.1.8.1188"), GEARS: arpeggio("0212", "G3")}
OFFBEATS: Parts = {ORGAN: stabs("..X.", "G3")}
RACING: Parts = DRIVE | CLOCK | {BASS: bass("1-11"), GEARS: arpeggio("32102123", "C4"), ORGAN: held("G3")}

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
    ],
)
