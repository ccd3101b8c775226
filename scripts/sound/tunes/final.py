"""The last boss: organ and choir take the theme into B minor, and the players win it back in D major."""

import instruments
from score import arpeggio, bass, held, melody, second_voice
from studio import Parts, Section, Track, Tune
from tunes import theme
from tunes.kit import DRIVE, GALLOP, HALF_TIME, ROCK

LEAD = Track(instruments.saw_lead, -1.5, echo=0.25, reverb=0.3)
WING = Track(instruments.brass, -6, pan=0.4, reverb=0.35)
ORGAN = Track(instruments.organ, -3, wide=True, echo=0.15, reverb=0.45)
PIPES = Track(instruments.organ, -10, pan=-0.5, echo=0.3, reverb=0.4)
BELL = Track(instruments.bell, -5, pan=0.2, echo=0.25, reverb=0.5)
CHOIR = Track(instruments.choir, -6, wide=True, reverb=0.55)
GUITAR = Track(instruments.power_chord, -8, wide=True, reverb=0.1)
BASS = Track(instruments.driven_bass, -1.5)

TOCCATA_CHORDS = "Bm G Em F#"
TOCCATA = """
    B5:1 F#5 D5 F#5 B5 F#5 C#6 F#5 D6 F#5 C#6 F#5 B5 F#5 A#5 F#5 |
    B5 G5 D5 G5 B5 G5 C#6 G5 D6 G5 C#6 G5 B5 G5 A5 G5 |
    G5 E5 B4 E5 G5 E5 A5 E5 B5 E5 A5 E5 G5 E5 F#5 E5 |
    F#5 C#5 A#4 C#5 F#5 C#5 G5 C#5 F#5 E5 D5 C#5 B4 A#4 G4 F#4"""

SHADOW_CHORDS = "Bm F#/A# G Em Bm/D C C#dim F#"
SHADOW = """
    B4:6 F#5 E5:2 D5 | C#5:8 r:2 F#4 A#4 C#5 | B4:6 G5 F#5:2 D5 | E5:8 r:2 E5 F#5 G5 |
    F#5:6 B5 A5:2 F#5 | G5:6 F#5:2 E5:4 C5 | C#5:4 D5:2 E5:6 G5:4 | F#5:12 r:4"""

DUEL_CHORDS = "Em Bm F#7 Bm Em Bm C F#"
DUEL = """
    B5:3 G5 E5:2 B5 C#6 B5 G5 | F#5:3 D5 B4:2 F#5:8 | A#5:3 F#5 C#5:2 A#5 B5 C#6 A#5 | D6:3 C#6 B5:2 F#5:8 |
    B5:3 G5 E5:2 B5 C#6 D6 E6 | D6:3 B5 F#5:2 D6:8 | C6:3 G5 E5:2 C6 B5 G5 E5 | F#5:4 A#5 C#6:8"""

DAWN_CHORDS = "G Bm Em F#m G Bb C Asus4,A"
DAWN = "G4:6 D5:10 | B4:6 F#5:10 | E5:6 B5:10 | A5:8 F#5 | G5:6 D6:10 | D6:8 Bb5 | C6 G5 | A5:16"

STORM: Parts = GALLOP | {BASS: bass("1-11"), GUITAR: bass("1-11", 1), CHOIR: held("F#3")}
WHIRL: Parts = {PIPES: arpeggio("01234321", "B3")}
HOPE: Parts = DRIVE | WHIRL | {BASS: bass("1-88"), CHOIR: held("A3")}

TUNE = Tune(
    164,
    [
        Section(TOCCATA_CHORDS, HALF_TIME | {ORGAN: melody(TOCCATA), CHOIR: held("F#3"), BASS: bass("1-------")}),
        Section(SHADOW_CHORDS, STORM | {ORGAN: melody(SHADOW), WING: melody(SHADOW, -1)}),
        Section(SHADOW_CHORDS, STORM | WHIRL | {LEAD: melody(SHADOW), WING: second_voice(SHADOW)}),
        Section(DUEL_CHORDS, STORM | ROCK | {BASS: bass("1-8-"), LEAD: melody(DUEL), WING: melody(DUEL, -1)}),
        Section(TOCCATA_CHORDS, STORM | {ORGAN: melody(TOCCATA)}),
        Section(DAWN_CHORDS, HOPE | HALF_TIME | {BASS: bass("1-----1-"), BELL: melody(DAWN)}),
        Section(theme.QUESTION_CHORDS, HOPE | {LEAD: melody(theme.QUESTION), WING: melody(theme.QUESTION, -1)}),
        Section(theme.ANSWER_CHORDS, HOPE | {LEAD: melody(theme.ANSWER), WING: second_voice(theme.ANSWER)}),
        Section("G Em C F#", STORM | {ORGAN: melody("D5:6 G5 B5:4 | E5:6 G5 B5:4 | E5:6 G5 C6:4 | A#5:8 C#6")}),
    ],
    hall_seconds=2.2,
)
