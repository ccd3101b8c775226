"""The Storm Road from above: cloud, the calm of the eye, the storm's heart, and what stands up through them."""

import math
from random import Random

from backgrounds import layers, nebula, scatter, tiled, veils
from belt_scenery import HULL, truss
from geometry import Points, arc, box, curve, edges, polar, regular, sector
from palette import Material
from pen import TO_LIGHT, Gallery, Pen

LOW_CLOUD = Material("#060912 #0a0f1c #0f1626 #151e32 #1d2940")
HIGH_CLOUD = Material("#080b16 #0f1524 #171f33 #212b44 #303d5a")
BRUISED_LOW = Material("#08050f #0e091a #150e25 #1d1432 #291c44")
BRUISED_HIGH = Material("#090612 #120c21 #1c1331 #281b44 #3a285e")
MOONLIT = Material("#08121a #10202c #192f3c #24404e #365864")
LAMPLIGHT = "#8a8446"
SHEET_LIGHTNING = "#6a5cb8"


def cloud(layer: Pen, rng: Random, centre: complex, radius: float, material: Material) -> None:
    """Tiers of billows, each smaller and lighter than the one below, with a bright edge towards the light."""
    for tier, share in enumerate((1, 0.72, 0.42)):
        places = [polar(radius * share * rng.uniform(0.3, 0.75), 33 * i) for i in range(11)]
        billows = [(complex(p.real, p.imag * 1.35), radius * share * rng.uniform(0.2, 0.38)) for p in places]
        billows.append((0j, radius * share * 0.55))
        light = 0.3 + 0.2 * tier
        for pen in tiled(layer, centre + TO_LIGHT * radius * 0.1 * tier, radius * 1.5):
            for shift, tone in ((-5, light - 0.22), (2, light + 0.24), (0, light)):
                for place, size in billows:
                    pen.disc(place + TO_LIGHT * shift, size, material.tone(tone))


def bolt(pen: Pen, rng: Random, start: complex, end: complex, forks: int) -> None:
    """Lightning deep in the cloud: crooked and dim, so that it is never taken for a laser."""
    line = [start, end]
    for _ in range(4):
        kinks = [(a + b) / 2 + (b - a) * 1j * rng.uniform(-0.25, 0.25) for a, b in edges(line)]
        line = [p for pair in zip(line, kinks) for p in pair][:-1]
    for width, opacity in ((12, 0.07), (5, 0.14), (0.7 + forks * 0.4, 0.5)):
        pen.line(line, SHEET_LIGHTNING, width, opacity)
    for i in range(forks):
        root = line[4 + 5 * i]
        bolt(pen, rng, root, root + (end - start) * complex(0.36, 0.28 * (-1) ** i), forks - 1)


def streaks(layer: Pen, rng: Random, count: int, colour: str) -> None:
    """Rain, drawn out by speed until it is nothing like a bullet."""
    shapes: list[Points] = []
    for place in scatter(layer, rng, count):
        half = rng.uniform(40, 130)
        shapes += [p.placed([-half * 1j, 0.7, half * 1j, -0.7]) for p in tiled(layer, place, half)]
    layer.fill_all(shapes, colour, 0.2)


def banks(layer: Pen, rng: Random, count: int, reach: float, material: Material) -> None:
    """Clouds down both sides, which leave a road between them."""
    for i, place in enumerate(scatter(layer, rng, count)):
        centre = complex((-1) ** i * (reach + rng.uniform(0, 50)), place.imag)
        cloud(layer, rng, centre, rng.uniform(80, 125), material)


def storm(gallery: Gallery, name: str, low: Material, high: Material, bolts: int) -> None:
    rng = Random(name)
    far, middle, near = layers(gallery, name, low.tone(0.05))
    for place in scatter(far, rng, 18):
        cloud(far, rng, place, rng.uniform(80, 140), low)
    for place in scatter(far, rng, bolts):
        for p in tiled(far, complex(place.real * 0.6, place.imag), 220):
            p.halo(0j, 190, SHEET_LIGHTNING, 0.2)
            bolt(p, Random(place.real), -50 - 120j, 40 + 110j, 2)
    banks(middle, rng, 12, 215, high)
    veils(near, rng, high.tone(0.9), 3, 60)
    streaks(near, rng, 90, "#8c9cc8")


def eye(gallery: Gallery) -> None:
    """The one place where the sea shows."""
    rng = Random(41)
    far, middle, near = layers(gallery, "chase-eye", "#05111a")
    nebula(far, rng, -40 - 280j, 340, "#124450")
    nebula(far, rng, 60 + 340j, 300, "#143858")
    for place in scatter(far, rng, 260):
        for p in tiled(far, place, 8):
            p.at(scale=rng.uniform(0.6, 1.5)).fill("-12,1 -3,-1.5 12,1 -2,0", "#4c8490", 0.3)
    banks(middle, rng, 14, 255, MOONLIT)
    streaks(near, rng, 14, "#8cb8c8")


def turbine(pen: Pen) -> None:
    pen.ring(150, 12, HULL)
    for p in pen.around(5):
        p.plate(curve("-5,16 -26,60 -12,142 4,142 10,70 6,16"), HULL, 2.5)
        p.plate(sector(141, 162, 30, 42, 3), HULL, 2)
        p.line(arc(151, 33, 39, 2), LAMPLIGHT, 2)
    pen.dome(0j, 24, HULL)


def lighthouse(pen: Pen) -> None:
    for p in pen.around(2):
        p.fill([0j, *arc(245, -11, 11, 4)], p.radial(0j, 245, [(0, LAMPLIGHT, 0.55), (1, LAMPLIGHT, 0)]))
    for p in pen.around(4, 45):
        truss(p.at(40j), 48, 14)
        p.plate(box(-16, 82, 16, 104, 5), HULL, 2)
    pen.plate(regular(8, 56, 22.5), HULL, 5)
    pen.ring(36, 6, HULL)
    pen.gem(regular(8, 26, 22.5), HULL)
    pen.halo(0j, 60, LAMPLIGHT, 0.4)


def viaduct(pen: Pen) -> None:
    """The old road over the clouds, with its middle span down."""
    for half in (pen, pen.at(14j, 176)):
        for p in half.both():
            for x in range(60, 250, 22):
                p.line([150 - 62j, complex(x, -20)], HULL.tone(0.7), 1)
                p.line([150 + 62j, complex(x, 20)], HULL.tone(0.7), 1)
        half.plate("260,-22 260,22 52,22 64,10 38,2 58,-9 46,-22", HULL, 3)
        for x in range(76, 250, 24):
            half.line([complex(x, 0), complex(x + 11, 0)], LAMPLIGHT, 1.5, 0.6)
        half.plate(box(141, -70, 159, 70, 5), HULL, 3)
    pen.at(-4 + 44j, 32).plate("-22,-14 18,-17 24,0 16,15 -20,13 -12,0", HULL, 3)


def airship(pen: Pen) -> None:
    """A weather ship adrift, stripped to its ribs amidships."""

    def girth(y: float) -> float:
        return 78 * math.sqrt(1 - (y / 251) ** 2)

    for p in pen.both():
        p.plate("30,160 92,214 92,256 16,236", HULL, 3)
        p.tube(60 - 100j, 104 - 100j, 6, HULL)
        p.tube(104 - 124j, 104 - 78j, 18, HULL)
        for share in (0.3, 0.7, 1):
            p.line([complex(girth(y) * share, y) for y in range(-40, 100, 14)], HULL.tone(0.6), 2)
    for y in range(-24, 90, 20):
        pen.line(curve([complex(-girth(y), y), complex(0, y + 12), complex(girth(y), y)]), HULL.tone(0.8), 3)
    for stations in (range(-250, -29, 20), range(250, 69, -20)):
        for share, light in ((1, 0.34), (0.8, 0.5), (0.5, 0.64), (0.18, 0.76)):
            side = [complex(girth(y) * share, y) for y in stations]
            pen.fill(side + [-p.conjugate() - 5 * (1 - share) for p in reversed(side)], HULL.tone(light))
        for y in stations[2::2]:
            pen.line([complex(-girth(y), y), complex(girth(y), y)], HULL.tone(0.15), 1.2, 0.7)


def vortex(pen: Pen) -> None:
    rng = Random(42)
    pen.halo(0j, 245, SHEET_LIGHTNING, 0.3)
    for step in range(26):
        for arm in pen.around(5):
            place, size = polar(34 + 7.4 * step, 9 * step), (5 + 15 * math.sin(step / 9)) * rng.uniform(0.9, 1.4)
            arm.disc(place * 0.98, size, BRUISED_HIGH.tone(0.95 - step / 50))
            arm.disc(place, size, BRUISED_HIGH.tone(0.7 - step / 70))


def draw(gallery: Gallery) -> None:
    storm(gallery, "chase", LOW_CLOUD, HIGH_CLOUD, bolts=1)
    storm(gallery, "chase-core", BRUISED_LOW, BRUISED_HIGH, bolts=4)
    eye(gallery)
    turbine(gallery.sprite("scenery/turbine", 330))
    lighthouse(gallery.sprite("scenery/lighthouse", 500))
    viaduct(gallery.sprite("scenery/viaduct", 500, 200))
    airship(gallery.sprite("scenery/airship", 240, 520))
    vortex(gallery.sprite("scenery/vortex", 500))
