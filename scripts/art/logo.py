"""The title lettering and the two-wing emblem, which is also the icon."""

from geometry import box, points, symmetric
from palette import AMBER, CYAN, INK, LAPIS, PEARL, STEEL
from pen import Gallery, Pen

# Each letter is one outline, 40 tall.
LETTERS = {
    "W": "0,0 11,0 15,23 22,6 30,6 37,23 41,0 52,0 44,40 34,40 26,21 18,40 8,40",
    "I": "0,0 11,0 11,40 0,40",
    "N": "0,0 11,0 27,22 27,0 38,0 38,40 27,40 11,18 11,40 0,40",
    "G": "8,0 38,0 34,9 13,9 11,11 11,29 13,31 27,31 27,25 18,25 21,17 38,17 38,33 31,40 8,40 0,32 0,8",
    "M": "0,0 11,0 23,18 35,0 46,0 46,40 35,40 35,18 23,35 11,18 11,40 0,40",
    "A": "16,0 28,0 44,40 32,40 29.5,33 17,33 20,25 26.6,25 22,12 12,40 0,40",
    "T": "0,0 38,0 38,9 24.5,9 24.5,40 13.5,40 13.5,9 0,9",
    "E": "0,0 35,0 32,9 11,9 11,15.5 29,15.5 26,24.5 11,24.5 11,31 35,31 32,40 0,40",
}
KERNING = {"W": -2, "G": 1, "M": -2, "A": -10, "T": -2}
LETTER_GAP = 5.5
SLANT = 0.2


def emblem(pen: Pen) -> None:
    for p, trim in zip(pen.both(), (AMBER, CYAN)):
        p.plate("7,12 44,5 34,15 12,21", trim, 1.5)
        p.plate("8,2 66,-9 54,3 11,13", trim, 1.8)
        p.plate("6,-7 20,-14 92,-25 76,-11 24,-2 10,5", trim, 2.1)
    pen.hull("0,-24 10,2 7,15 0,27", PEARL, 2)
    pen.gem(symmetric("0,-8 4,3 0,13"), LAPIS)


def logo(pen: Pen) -> None:
    emblem(pen.at(-30j, scale=1.08))
    left = -168.0
    for index, (letter, shape) in enumerate(LETTERS.items()):
        outline = points(shape)
        slanted = [complex(left + p.real + SLANT * (20 - p.imag), p.imag + 4) for p in outline]
        pen.line(slanted + slanted[:1], INK, 5)
        pen.plate(slanted, PEARL, 1.6)
        tint = (CYAN if index < 4 else AMBER).tone(0.55)
        pen.fill(slanted, pen.linear(4j, 44j, [(0, tint, 0), (0.45, tint, 0.08), (0.52, tint, 0.5), (1, tint, 0.9)]))
        left += max(p.real for p in outline) + LETTER_GAP + KERNING.get(letter, 0)
    for p, trim in zip(pen.both(), (AMBER, CYAN)):
        p.fill("4,51 190,52 4,55", p.linear(0j, 190 + 0j, [(0, trim.tone(0.8), 1), (1, trim.tone(0.4), 0.4)]))


def icon(pen: Pen) -> None:
    pen.plate(box(-61, -61, 61, 61, 17), STEEL, 3)
    night = pen.radial(-10j, 80, [(0, LAPIS.tone(0.4), 1), (1, LAPIS.tone(0.04), 1)])
    pen.fill(box(-57.5, -57.5, 57.5, 57.5, 15.5), night)
    for p, trim in zip(pen.both(), (AMBER, CYAN)):
        p.plate("7,24 38,8 32,26 10,39", trim, 2.2)
        p.plate("8,6 47,-17 43,3 10,23", trim, 2.6)
        p.plate("7,-10 20,-24 53,-44 51,-22 10,5", trim, 3)
    pen.hull("0,-46 13,2 9,28 0,50", PEARL, 3)
    pen.gem(symmetric("0,-16 5.5,4 0,22"), LAPIS)


def draw(gallery: Gallery) -> None:
    logo(gallery.sprite("logo", 400, 120))
    icon(gallery.sprite("../icon", 128))
