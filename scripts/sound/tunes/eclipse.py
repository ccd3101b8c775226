"""The eclipse: the game's theme blacked out in D minor. Three stages pass in its shadow before the light returns."""

import instruments
from score import arpeggio, bass, downbeat, drum, held, melody, second_voice
from studio import Parts, Section, Track, Tune
from tunes import belt, clockwork, descent, theme
from tunes.kit import BREAKBEAT, BUILD, CRASH, DOUBLE_KICK, DRIVE, GALLOP, SOFT_KICK, SWELL, TIMPANI

GUITAR = Track(instruments.lead_guitar, -2.5, pan=-0.1, echo=0.25, reverb=0.3)
LEAD = Track(instruments.saw_lead, -1.5, echo=0.25, reverb=0.3)
HORNS = Track(instruments.horn, -3.5, pan=0.3, reverb=0.4)
FIDDLE = Track(instruments.fiddle, -3.5, pan=0.15, echo=0.2, reverb=0.35)
BELL = Track(instruments.bell, -5, pan=0.2, echo=0.25, reverb=0.5)
PIPES = Track(instruments.organ, -10, pan=-0.5, echo=0.3, reverb=0.4)
CHOIR = Track(instruments.choir, -6.5, wide=True, reverb=0.55)
CHORDS = Track(instruments.power_chord, -8, wide=True, reverb=0.1)
BASS = Track(instruments.driven_bass, -1.5)
THUNDER = Track(instruments.thunder, -5, reverb=0.5)

CONTACT_CHORDS = "Dm Bb/D Eb/D A"
CONTACT = "D5:6 A5:10 | D5:6 Bb5:10 | Eb5:6 Bb5:10 | A5:8 C#5"

UMBRA_CHORDS = "Dm A/C# Bb Gm Dm/F Gm Eb A"
UMBRA = """
    D5:6 A5 G5:2 F5 | E5:8 r:2 A4 C#5 E5 | D5:6 Bb5 A5:2 F5 | G5:8 r:2 G5 A5 Bb5 |
    A5:6 D6 C6:2 A5 | Bb5:6 A5:2 G5:4 D5 | Eb5:4 F5:2 G5:6 Bb5:4 | A5:12 r:4"""

# Each chord is answered by the one farthest from it.
BLACK_SUN_CHORDS = "Dm Ab Dm Ab Gm Db Edim A7"
BLACK_SUN = """
    D6:2 A5 F5 A5 D6:3 E6 F6:2 | Eb6:3 C6 Ab5:2 Eb5:8 | D5:2 F5 A5 F5 D5:3 E5 F5:2 | Eb5:3 Ab5 C6:2 Eb6:8 |
    D6:2 Bb5 G5 Bb5 D6:3 C6 Bb5:2 | Db6:3 Ab5 F5:2 Db5:8 | E5:2 G5 Bb5 G5 E5:3 G5 Bb5:2 | A5:4 C#6 E6:8"""

OMEN: Parts = SWELL | {
    THUNDER: downbeat,
    CRASH: downbeat,
    TIMPANI: bass("1-----1-----1-1-"),
    BASS: bass("1-------"),
    CHOIR: held("F3"),
}
WHIRL: Parts = {PIPES: arpeggio("543210 432101 2345", "A3")}
SHADOW: Parts = GALLOP | {BASS: bass("1-11"), CHORDS: bass("1-11", 1), CHOIR: held("F3")}
FURY: Parts = DOUBLE_KICK | {THUNDER: downbeat, BASS: bass("1-8-"), CHORDS: bass("1--1--1-", 1)}
MEMORY: Parts = BREAKBEAT | {BASS: bass("1-1-8-1-1-8-1-5-"), CHOIR: held("G3")}
TOTALITY: Parts = SWELL | {BASS: bass("1---------------"), CHOIR: held("C3"), SOFT_KICK: drum("X..x............")}
LIGHT: Parts = DRIVE | WHIRL | {BASS: bass("1-88"), CHORDS: bass("1-----1---------", 1), CHOIR: held("A3")}

TUNE = Tune(
    160,
    [
        Section(CONTACT_CHORDS, OMEN | {BELL: melody(CONTACT), HORNS: melody(CONTACT, -1)}),
        Section(UMBRA_CHORDS, SHADOW | {HORNS: melody(UMBRA, -1), BELL: melody(UMBRA)}),
        Section(UMBRA_CHORDS, SHADOW | WHIRL | {GUITAR: melody(UMBRA), HORNS: second_voice(UMBRA)}),
        Section(BLACK_SUN_CHORDS, FURY | {FIDDLE: melody(BLACK_SUN), CHOIR: held("A3")}),
        Section(belt.VERSE_CHORDS, MEMORY | WHIRL | {belt.LEAD: melody(belt.VERSE)}, transpose=-2),
        Section(
            clockwork.SPRING_CHORDS,
            SHADOW | clockwork.CLOCK | {clockwork.KEYS: melody(clockwork.SPRING, 1), GUITAR: melody(clockwork.SPRING)},
            transpose=2,
        ),
        Section(descent.SHAFT_CHORDS, TOTALITY | {descent.VOICE: melody(descent.SHAFT)}, transpose=5, level=-2.5),
        Section(BLACK_SUN_CHORDS, FURY | BUILD | {FIDDLE: melody(BLACK_SUN), GUITAR: melody(BLACK_SUN, -1)}),
        Section(theme.QUESTION_CHORDS, LIGHT | {LEAD: melody(theme.QUESTION), HORNS: melody(theme.QUESTION, -1)}),
        Section(
            theme.ANSWER_CHORDS,
            LIGHT | {LEAD: melody(theme.ANSWER), HORNS: second_voice(theme.ANSWER), BELL: melody(theme.ANSWER)},
            transpose=2,
            level=0.5,
        ),
        Section("C Bb Eb A", SHADOW | {GUITAR: melody("E5:6 C6 G5:4 | D5:6 Bb5 F5:4 | Eb5:6 Bb5 G5:4 | A5:8 E5")}),
    ],
    hall_seconds=2.2,
)
