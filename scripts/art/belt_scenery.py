"""What the pair pass in the Shattered Belt, from the last beacon of home to the pit where Leviathan feeds."""

import math
from random import Random

from backgrounds import asteroid, layers, nebula, scatter, stars, veils
from geometry import arc, box, points, polar, regular, sector
from palette import Material
from pen import TO_LIGHT, Gallery, Pen

HULL = Material("#05060b #10141f #1c2333 #2b354a #44526c")
OLD_RUST = Material("#080405 #1c0f0e #2e1914 #42251a #5c3822")
MOON = Material("#070810 #10131f #1c2030 #2c3042 #404254")
FAR_ROCK = Material("#090c18 #0e1222 #151a2d #1e2439 #293048")
ROCK = Material("#06070e #0c0f1a #171b2a #262a3b #3a3c4c")
WRECK = Material("#05060b #0b0e17 #141925 #1f2635 #303a4c")
FAR_CINDER = Material("#0e0709 #150a0d #1d0f11 #281515 #381d18")
CINDER = Material("#070405 #0f080a #1b0f10 #2b1816 #45261c")
EMBER = "#8a3c16"
HOME_LIGHT = "#2f7f78"


def truss(pen: Pen, length: float, width: float) -> None:
    """A lattice girder that runs down from the origin."""
    bays = round(length / width)
    pen.line([complex(width / 2 * (-1) ** i, length * i / bays) for i in range(bays + 1)], HULL.tone(0.6), 1.8)
    for p in pen.both():
        p.tube(complex(width / 2, 0), complex(width / 2, length), 3.5, HULL)


def gate(pen: Pen) -> None:
    """The ring through which ships leave home."""
    for p in pen.around(4, 45):
        truss(p.at(180j), 84, 14)
        for side in p.both():
            side.plate(box(11, 216, 50, 264), HULL, 1.5)
            side.vents(18 + 240j, 43 + 240j, 5, 42, 0.8)
    pen.ring(176, 20, HULL)
    pen.circle(160, HOME_LIGHT, 1.5, 0.5)
    for p in pen.around(12):
        p.plate(sector(162, 196, -8, 8, 3), HULL, 3)
        p.vents(-12 + 185j, 12 + 185j, 5, 9, 1.2)
        p.line(arc(169, -5, 5, 3), HOME_LIGHT, 2.5, 0.8)


def pithead(pen: Pen) -> None:
    """An asteroid with a terraced pit, and the derricks that dug it."""
    rng = Random(11)
    asteroid(pen, rng, 0j, 190, MOON)
    pit = pen.at(-8 + 6j)
    for i, radius in enumerate((92, 74, 56, 38)):
        terrace = [p * rng.uniform(0.93, 1.04) for p in regular(13, radius)]
        pit.fill([p + 2 + 3j for p in terrace], MOON.tone(0.85 - 0.12 * i))
        pit.fill(terrace, MOON.tone(0.36 - 0.09 * i))
    pit.halo(0j, 62, EMBER, 0.6)
    for p in pit.around(3, 25):
        truss(p.at(14j), 104, 12)
        p.plate(box(-24, 102, 24, 132, 5), OLD_RUST, 2)
        p.vents(-14 + 117j, 14 + 117j, 6, 14, 1.2)
        for y in (108, 128):
            p.dome(complex(40, y), 10, HULL)
    pit.plate(regular(6, 18), OLD_RUST, 2.5)


def ore_train(pen: Pen) -> None:
    """Full wagons on a rail that points at the sun."""
    rng = Random(12)
    truss(pen.at(-335j), 670, 26)
    for y in (-300, 0, 300):
        pen.plate(box(-56, y - 7, 56, y + 7, 4), HULL, 2)
    for y in range(-240, 200, 80):
        wagon = pen.at(complex(0, y))
        wagon.plate(box(-34, -35, 34, 35, 7), OLD_RUST, 3)
        wagon.fill(box(-26, -27, 26, 27, 4), OLD_RUST.tone(0.05))
        for place in (*regular(5, 16, y), 0j):
            wagon.gem([place + p * rng.uniform(0.7, 1.1) for p in regular(6, 12, y)], MOON)
    pen.hull("24,204 36,222 36,262 16,296 0,300", HULL, 3)
    pen.line("-16,268 0,278 16,268", EMBER, 3)


def broken_moon(pen: Pen) -> None:
    """The moon that the belt came from, with one side blown out and its core still warm."""
    rng = Random(13)
    moon = pen.at(-45 - 40j)
    wound = points("176,-34 128,-22 112,8 70,2 58,38 22,44 30,80 -4,104 6,138 -30,177")
    moon.halo(75 + 70j, 170, EMBER, 0.75)
    for shift, colour in ((22 + 18j, "#3a1a10"), (10 + 9j, OLD_RUST.tone(0.3))):
        moon.fill([p + shift for p in wound[1:-1]] + [-40 + 100j, 0j, 100 - 40j], colour)
    crust = wound + arc(180, 12, 257, 40)
    daylight = [(t, MOON.tone(light), 1.0) for t, light in ((0, 1), (0.5, 0.66), (1, 0.12))]
    moon.fill(crust, moon.radial(-80 - 90j, 260, daylight))
    moon.line(wound, EMBER, 2, 0.8)
    for crack in ("70,2 48,-26 56,-58 28,-92", "22,44 -14,26 -40,38 -78,20", "-4,104 -40,92 -66,112", "-14,26 -22,-12"):
        moon.line(crack, MOON.tone(0), 4)
        moon.line(crack, EMBER, 1.4, 0.7)
    for degrees in range(40, 250, 13):
        distance, size = rng.uniform(75, 160), rng.uniform(4, 17)
        crater = moon.at(polar(distance, degrees), degrees)
        rim = [complex(p.real, p.imag * math.sqrt(1 - (distance / 180) ** 2)) for p in regular(14, size)]
        pen.fill([p + 1 + 1.4j for p in crater.placed(rim)], MOON.tone(1), 0.5)
        crater.fill(rim, MOON.tone(0.2), 0.6)
    for step in range(34):
        place = 40 + 40j + polar(26 + 4.6 * step, rng.uniform(-105, 15))
        asteroid(pen, rng, place, rng.uniform(0.5, 1) * (36 - step * 0.9), MOON)


def planet(pen: Pen, rng: Random, radius: float) -> None:
    def rings(start: float, end: float) -> None:
        for size, width, opacity in ((1.3, 7, 0.2), (1.42, 13, 0.3), (1.56, 5, 0.22), (1.66, 2, 0.25)):
            edge = arc(radius * size + width, start, end, 48) + arc(radius * size - width, end, start, 48)
            pen.fill([complex(p.real, p.imag * 0.26) for p in edge], "#4c587c", opacity)

    rings(90, 270)
    for height in range(2, 12, 2):
        pen.at(TO_LIGHT * height / 2).circle(radius, "#3a6aa4", height, 0.11)
    pen.disc(0j, radius, "#24385a")
    latitude = 8.0
    while latitude < 165:
        lower = min(latitude + rng.uniform(3, 12), 172)
        band = []
        for angle, way in ((latitude, 1), (lower, -1)):
            end = polar(radius, angle)
            across = (way * step / 10 for step in range(-10, 11))
            band += [complex(end.real * t, end.imag - end.real * 0.16 * (1 - t * t)) for t in across]
        pen.fill(band, rng.choice(("#17233f", "#34496a", "#3a4060", "#1b3050")), 0.6)
        latitude = lower + rng.uniform(0, 4)
    night = [(0, "#05070f", 0.1), (0.45, "#05070f", 0.44), (0.8, "#05070f", 0.9), (1, "#05070f", 0.96)]
    pen.disc(0j, radius + 0.5, pen.canvas.radial(pen.origin + TO_LIGHT * radius * 0.7, radius * 1.6, night))
    rings(-90, 90)


def wreck(pen: Pen) -> None:
    """A freighter broken in two, with its keel and a few containers between the halves."""
    pen.line([complex(11 if i % 2 else -11, 12 * i - 70) for i in range(15)], WRECK.tone(0.6), 2)
    for p in pen.both():
        p.tube(12 - 80j, 12 + 110j, 4, WRECK)
        p.tube(20 - 196j, 20 - 160j, 26, WRECK)
    for left, top, degrees in ((-32, -22, 0), (-33, 12, 0), (32, 46, 0), (52, -6, 24), (-62, 64, -38)):
        container = pen.at(complex(left, top), degrees)
        container.plate(box(-18, -13, 18, 13), WRECK, 2)
        container.vents(-11 + 0j, 11 + 0j, 5, 14, 1)
    pen.plate("-36,-172 36,-172 50,-140 50,-62 36,-62 30,-44 8,-56 -10,-48 -22,-74 -50,-58 -50,-140", WRECK, 3)
    pen.plate(box(-38, -150, -4, -92, 5), WRECK, 2)
    pen.plate(box(6, -158, 36, -122, 5), WRECK, 2)
    pen.vents(22 - 108j, 22 - 80j, 5, 24, 1.4)
    pen.plate("-44,100 -20,108 -8,88 14,102 44,84 44,150 20,186 -20,186 -44,150", WRECK, 3)
    pen.plate(box(-22, 124, 22, 164, 8), WRECK, 2)


def belt(gallery: Gallery) -> None:
    rng = Random(1)
    far, middle, near = layers(gallery, "belt", "#070914")
    nebula(far, rng, -150 + 330j, 330, "#24407c")
    nebula(far, rng, 170 - 560j, 260, "#4a2858")
    veils(far, rng, "#2c3c70", 7, 170)
    stars(far, rng, 1300, ("#c4d2ff", "#ffffff", "#ffdcc0", "#9ab8ff"))
    planet(far.at(95 - 200j, -22), rng, 150)
    for place in scatter(middle, rng, 70):
        along = complex(place.real * 0.45 + 170 * math.sin(math.tau * place.imag / 1280), place.imag)
        asteroid(middle, rng, along, 4 + 26 * rng.random() ** 3, FAR_ROCK)
    wreck(middle.at(-150 - 10j, 28, 0.7))
    for place, radius in ((-225 - 800j, 84), (235 - 470j, 62), (-240 - 130j, 56), (230 + 790j, 96), (-215 + 560j, 48)):
        asteroid(near, rng, place, radius, ROCK)
        asteroid(near, rng, place + (radius + 50) * 1j, radius * 0.45, ROCK)
    wreck(near.at(215 + 190j, -16, 1.15))


def core(gallery: Gallery) -> None:
    """The heart of the belt, lit by what Leviathan has smelted."""
    rng = Random(14)
    far, middle, near = layers(gallery, "belt-core", "#0b0609")
    nebula(far, rng, -90 - 300j, 380, "#5a2012")
    nebula(far, rng, 130 + 330j, 340, "#481430")
    veils(far, rng, "#642a12", 8, 150)
    stars(far, rng, 420, ("#ffd0a8", "#d89878"))
    for place in scatter(middle, rng, 70):
        asteroid(middle, rng, place, 5 + 34 * rng.random() ** 3, FAR_CINDER)
    for i, y in enumerate(range(-880, 960, 160)):
        asteroid(near, rng, complex((-1) ** i * rng.uniform(230, 275), y), rng.uniform(48, 92), CINDER)


def draw(gallery: Gallery) -> None:
    gate(gallery.sprite("scenery/home-gate", 460))
    pithead(gallery.sprite("scenery/pithead", 420, 480))
    ore_train(gallery.sprite("scenery/ore-train", 120, 680))
    broken_moon(gallery.sprite("scenery/broken-moon", 500))
    belt(gallery)
    core(gallery)
