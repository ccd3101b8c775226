"""The game's theme, in D major: three leaps, each higher than the last. It returns all through the campaign."""

_CHORDS = "D A/C# Bm G D/F# G "
_LEAPS = """
    D5:6 A5 G5:2 F#5 | E5:8 r:2 A4 C#5 E5 | D5:6 B5 A5:2 F#5 | G5:8 r:2 G5 A5 B5 |
    A5:6 D6 C#6:2 A5 | B5:6 A5:2 G5:4 D5 |"""

# The first ending is left open, and the second comes home.
QUESTION_CHORDS = _CHORDS + "Em7 Asus4,A"
QUESTION = _LEAPS + "E5:4 F#5:2 G5:6 B5:4 | A5:12 r:4"
ANSWER_CHORDS = _CHORDS + "Em7,A D"
ANSWER = _LEAPS + "E5:4 G5 F#5 E5 | D5:12 r:4"
