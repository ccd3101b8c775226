"""What the pair pass inside the Clockwork Sun, and the dial at its centre."""

from random import Random

from backgrounds import DARK_BRASS, DIM_BRASS, FAR_BRASS, layers, nebula, orbit, stars, tiled, wheel
from geometry import arc, box, curve, polar, regular, sector, symmetric
from palette import Material
from pen import Gallery, Pen

OLD_BRASS = Material("#0b0604 #22140a #3c2610 #583a18 #7c5626")
OLD_ENAMEL = Material("#04060f #090f24 #101a3a #1a2850 #2a3c6c")
NIGHT_STEEL = Material("#04050c #080b18 #0e1326 #171e38 #252f50")


def great_dial(pen: Pen) -> None:
    pen.gear(60, 238, OLD_BRASS, spokes=0)
    pen.dome(0j, 182, OLD_ENAMEL)
    for radius, width in ((180, 10), (122, 6)):
        pen.ring(radius, width, OLD_BRASS)
    for hour, p in enumerate(pen.around(12)):
        for stroke in range(hour % 3 + 1):
            p.at(0j, (stroke - hour % 3 / 2) * 4.5).plate(box(-3.5, 134, 3.5, 168), OLD_BRASS, 1)
    for p in pen.around(60):
        p.line("0,194 0,208", OLD_BRASS.tone(0.1), 2)
    pen.at(-44 + 30j).gear(18, 52, DIM_BRASS)
    pen.at(38 - 38j).gear(22, 60, DIM_BRASS, spokes=6)
    for angle, length in ((172, 1.7), (148, 1.15)):
        pen.at(0j, angle, length).hull("0,-24 7,-14 3,-6 3,62 11,70 0,100", OLD_BRASS, 1.2)
    pen.dome(0j, 16, OLD_BRASS)


def mainspring(pen: Pen) -> None:
    pen.gear(44, 218, DIM_BRASS, spokes=4)
    coil = [polar(22 + step * 0.42, step * 7.5) for step in range(330)]
    for light, width in ((0, 13), (0.5, 9), (0.85, 2)):
        pen.line(coil, OLD_BRASS.tone(light), width)
    pen.plate(regular(6, 28), OLD_BRASS, 4)
    pen.gem(regular(4, 13), OLD_ENAMEL)


def hourglass(pen: Pen) -> None:
    """The sun's light, running out."""
    bulb = curve("0,-250 104,-250 112,-110 10,-24 8,0", 3)
    for half in (pen, pen.at(0j, 180)):
        half.fill(symmetric(bulb), OLD_ENAMEL.tone(0.6), 0.6)
        for p in half.both():
            p.line(bulb, OLD_ENAMEL.tone(1), 3)
            p.line(curve("70,-218 84,-170 66,-112"), OLD_ENAMEL.tone(1), 6, 0.5)
    pen.fill(symmetric("0,-66 52,-76 26,-44 5,-14 1.5,0 1.5,150 50,186 92,204 76,234 30,250"), "#6c4416")
    pen.halo(190j, 120, "#8a5418", 0.35)
    for p in pen.both():
        p.tube(128 - 256j, 128 + 256j, 15, OLD_BRASS)
        for y in (-170, 0, 170):
            p.dome(complex(128, y), 14, OLD_BRASS)
    for half in (pen, pen.at(0j, 180)):
        half.plate(box(-152, 246, 152, 280, 10), OLD_BRASS, 4)
        half.rivets([complex(x, 263) for x in range(-120, 121, 40)], 3)


def carillon(pen: Pen) -> None:
    """A bridge of bells, as wide as the field."""
    for x, size in ((-176, 1.5), (-74, 2.1), (58, 2.7), (182, 1.7)):
        hung = pen.at(complex(x, -52), 0, size)
        hung.tube(-8j, 12j, 4, DIM_BRASS)
        hung.dome(54j, 5, DIM_BRASS)
        hung.hull([*curve("0,10 12,10 13,33 17,43 23,47"), 23 + 51j, 51j], OLD_BRASS, 1.6)
        hung.line("-15,41 15,41", OLD_ENAMEL.tone(0.7), 2.4)
    pen.plate(box(-250, -96, 250, -58), OLD_BRASS, 4)
    pen.line([complex(x, -67 - 20 * (i % 2)) for i, x in enumerate(range(-240, 241, 20))], OLD_BRASS.tone(0.15), 3)


def dial_background(gallery: Gallery) -> None:
    """A star chart in blue enamel, against which the brass boss stands out."""
    rng = Random(31)
    far, middle, near = layers(gallery, "clockwork-dial", "#050714")
    nebula(far, rng, -90 + 300j, 320, "#1a2a66")
    stars(far, rng, 500, ("#b8c8ff", "#e8c890"))
    for centre in (-320j, 320j):
        for radius in (90, 200, 300):
            orbit(far, centre, radius, "#3c3a4c")
        for p in far.at(centre).around(12):
            p.fill(sector(209, 300, 0, 15, 4), "#18224c", 0.3)
            p.line(arc(200, 0, 150, 1), "#3c3a4c", 0.8, 0.4)
    for centre, radius in ((-270 - 330j, 150), (275 + 300j, 160)):
        wheel(middle, centre, radius, NIGHT_STEEL, 6)
    for centre, radius in ((250 - 150j, 70), (-245 + 520j, 84)):
        wheel(middle, centre, radius, FAR_BRASS, 5)
    for y in range(-960, 960, 48):
        for link in tiled(near, y * 1j, 30):
            for p in link.both():
                p.plate(box(228, -21, 246, 21, 6), DARK_BRASS, 2)


def draw(gallery: Gallery) -> None:
    great_dial(gallery.sprite("scenery/great-dial", 484))
    mainspring(gallery.sprite("scenery/mainspring", 444))
    hourglass(gallery.sprite("scenery/hourglass", 312, 568))
    carillon(gallery.sprite("scenery/carillon", 500, 230))
    dial_background(gallery)
