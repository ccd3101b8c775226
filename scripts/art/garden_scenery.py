"""The way through the Glass Garden: its gate, its landmarks, the glasshouse and the queen's bower."""

import math
from random import Random

from backgrounds import layers, nebula, stars, tiled, veils
from geometry import arc, box, curve, polar, regular, sector, symmetric
from palette import Material
from pen import Gallery, Pen

VERDIGRIS = Material("#02080b #06161b #0c272c #153c3f #245853")
TEAL_GLASS = Material("#04101a #061b26 #092631 #0e3640 #17464e")
VIOLET_GLASS = Material("#08061a #110d2a #19133a #241c4a #33295e")
SHADED_GLASS = Material("#03060f #060d1a #0a1828 #10283a #1c4150")
WINE_GLASS = Material("#0c0410 #190820 #290e30 #3c1540 #552052")
PANES = ("#1c6a72", "#3a2c80", "#124a70", "#58286a")
WATER = "#061a2a"


def rib(pen: Pen, line: list[complex], width: float) -> None:
    """A bar of old ironwork."""
    for shift, light, share in ((1 + 1.5j, 0, 1.3), (0j, 0.5, 1), (-0.2 * width * (1 + 1j), 0.9, 0.25)):
        pen.line([p + shift for p in line], VERDIGRIS.tone(light), width * share)


def flower(pen: Pen, radius: float, petals: int, material: Material) -> None:
    """In flat facets, which are cheap at any size."""
    for i, size in enumerate((1, 0.72, 0.44)):
        whorl = [p.at(scale=radius * size) for p in pen.around(petals, 180 * i / petals)]
        for face, light in (("0,0 0.24,0.62 0,1", 0.5), ("0,0 -0.24,0.62 0,1", 0.22), ("0,0.7 0.24,0.62 0,1", 0.7)):
            Pen(pen.canvas).fill_all([p.placed(face) for p in whorl], material.tone(light + 0.14 * i))
    pen.gem(regular(6, radius * 0.12), material)


def frond(pen: Pen, length: float, curl: float, material: Material) -> None:
    """A fern of crystal blades that grows down from the origin, turning by `curl` degrees in all."""
    joints = 11
    for i in range(joints):
        step, blade = length / joints * (1.3 - 0.06 * i), length * 0.3 * math.sin(math.pi * (i + 2.5) / (joints + 3))
        for p in pen.both():
            shard = p.at(0j, -52 + i * 1.5, blade)
            shard.fill("0,0 0.13,0.62 0,1", material.tone(0.72))
            shard.fill("0,0 -0.13,0.55 0,1", material.tone(0.4))
            shard.fill("0,0.66 0.13,0.62 0,1", material.tone(0.95))
        pen.line([0j, step * 1j], material.tone(0.8), length / 70 * (1 - i / joints) + 0.6)
        pen = pen.at(step * 1j, curl / joints)
    pen.gem(symmetric([0j, length * (0.02 + 0.07j), length * 0.13j]), material)


def rosette(pen: Pen, radius: float) -> None:
    """A flower the size of a moon, so far off that it is only a tint on the gas."""
    for i, size in enumerate((1, 0.72, 0.46)):
        petals = pen.around(10, 18 * i)
        for p in (petal.at(scale=radius * size) for petal in petals):
            p.fill("0,0.1 0.2,0.66 0,1", "#58c8d0", 0.06)
            p.fill("0,0.1 -0.2,0.66 0,1", "#030614", 0.2)


def cluster(pen: Pen, rng: Random, length: float, material: Material) -> None:
    for angle in (-62, 58, -38, 34, -14, 9):
        size = length * rng.uniform(0.75, 1) * (1 - abs(angle) / 150)
        p = pen.at(0j, angle, size)
        for face, light in (
            ("-0.04,0 -0.11,0.78 0,1 0.11,0.78 0.04,0", 0.25),
            ("-0.04,0 -0.11,0.78 -0.04,0.82 -0.01,0", 0.7),
            ("-0.01,0 -0.04,0.82 0.05,0.81 0.02,0", 0.48),
            ("-0.11,0.78 0,1 -0.04,0.82", 0.95),
            ("-0.04,0.82 0,1 0.05,0.81", 0.72),
        ):
            p.fill(face, material.tone(light))


def gate(pen: Pen) -> None:
    """A glazed wall across the field, with its two doors swung open."""
    rng = Random(21)
    for p in pen.both():
        for column in range(4):
            for row in range(3):
                left, top = 100 + column * 38, row * 50 - 75
                p.fill(box(left, top, left + 38, top + 50), rng.choice(PANES), rng.uniform(0.2, 0.45))
            rib(p, [complex(100 + column * 38, -75), complex(100 + column * 38, 75)], 4)
        for y, width in ((-75, 10), (-25, 3), (25, 3), (75, 10)):
            rib(p, [complex(100, y), complex(250, y)], width)
        door = p.at(96 - 70j, 160)
        door.fill(sector(8, 104, 0, 50), PANES[0], 0.25)
        for angle in range(0, 51, 10):
            rib(door, [0j, polar(104, angle)], 2.5)
        rib(door, arc(104, 0, 50, 8), 5)
        frond(p.at(130 + 70j, -50), 120, 90, TEAL_GLASS)
        for y in (-75, 75):
            p.at(complex(98, y)).plate(regular(8, 24, 22.5), VERDIGRIS, 4)
            flower(p.at(complex(98, y)), 19, 6, WINE_GLASS)


def pond(pen: Pen) -> None:
    rng = Random(22)
    pen.plate(regular(12, 222, 15), VERDIGRIS, 5)
    pen.fill(regular(12, 204, 15), pen.radial(-50 - 60j, 280, [(0, "#0d3448", 1), (1, WATER, 1)]))
    for p in pen.around(12, 15):
        p.at(213j).gem(regular(4, 14), VERDIGRIS)
    for i in range(1, 15):
        pad, radius = pen.at(polar(45 * i**0.5, 137.5 * i), rng.uniform(0, 360)), rng.uniform(20, 33)
        pad.circle(radius + 7, "#2a6a80", 0.8, 0.3)
        pad.plate([0j, *arc(radius, 14, 346, 14)], TEAL_GLASS, 2)
        for vein in pad.around(7, 180 / 7):
            vein.line([0j, radius * 0.85j], TEAL_GLASS.tone(1), 0.8)
        if i % 3 == 1:
            flower(pad, radius * 0.95, 7, WINE_GLASS)


def dome(pen: Pen) -> None:
    """The palm house from above, with some of its panes gone."""
    rng = Random(23)
    for p in pen.around(7):
        frond(p, 190, 50, TEAL_GLASS)
    radii = (36, 96, 152, 198, 228)
    for inner, outer in zip(radii, radii[1:]):
        for angle in range(0, 360, 20):
            if rng.random() > 0.16:
                pen.fill(sector(inner, outer, angle, angle + 20, 1), rng.choice(PANES), rng.uniform(0.14, 0.36))
        rib(pen, arc(outer, 0, 360, 18), 3 + outer / 50)
    for angle in range(0, 360, 20):
        rib(pen, [polar(36, angle), polar(234, angle)], 3.5)
    pen.plate(regular(9, 42), VERDIGRIS, 5)
    flower(pen, 34, 9, VIOLET_GLASS)


def harvester(pen: Pen) -> None:
    """A mirror flower that drinks sunlight, and the pipe that carries it away."""
    for p in pen.both():
        rib(p, curve("10,0 14,120 -30,200 12,300", 3), 9)
        frond(p.at(150j, -70), 130, 70, VIOLET_GLASS)
    for p in pen.around(12):
        p.plate("0,36 30,128 0,186 -30,128", SHADED_GLASS, 4)
        p.fill("0,56 21,128 0,170 -21,128", p.linear(56j, 170j, [(0, "#6a5a28", 0.55), (1, "#1c4150", 0.2)]))
        rib(p, [40j, 186j], 2.5)
    pen.plate(regular(12, 58, 15), VERDIGRIS, 6)
    pen.halo(0j, 70, "#8a7030", 0.5)
    pen.fill_all([[polar(4.4 * i**0.5, 137.5 * i) + p for p in regular(4, 2.6)] for i in range(1, 110)], "#0a1416")


def garden(gallery: Gallery) -> None:
    rng = Random(2)
    far, middle, near = layers(gallery, "garden", "#050b17")
    nebula(far, rng, -110 - 400j, 330, "#0e6068")
    nebula(far, rng, 150 + 20j, 300, "#48248a")
    nebula(far, rng, -40 + 440j, 270, "#105078")
    veils(far, rng, "#17646a", 6, 150)
    veils(far, rng, "#4a2c86", 6, 190)
    stars(far, rng, 380, ("#a8ffe8", "#d0b8ff"))
    for centre, radius in ((70 - 330j, 210), (-110 + 330j, 150)):
        rosette(far.at(centre, radius), radius)
    fronds = (-560, 330, 75), (-330, 270, -60), (-90, 240, 130), (150, 380, 80), (370, 300, -50), (560, 220, 110)
    for i, (y, length, curl) in enumerate(fronds):
        side = 1 if i % 2 else -1
        for p in tiled(middle, complex(side * 265, y), 420, side * 118):
            material = VIOLET_GLASS if i % 2 else TEAL_GLASS
            frond(p.at(degrees=side * 22), 190, side * 30, SHADED_GLASS)
            frond(p, length, side * curl, material)
    for i, y in enumerate(range(-780, 960, 320)):
        side = -1 if i % 2 else 1
        cluster(near.at(complex(side * 275, y), side * rng.uniform(75, 105)), rng, rng.uniform(135, 175), SHADED_GLASS)


def glasshouse(gallery: Gallery) -> None:
    """Flower beds, under a lattice of panes."""
    rng = Random(24)
    far, middle, near = layers(gallery, "garden-glasshouse", "#040d13")
    nebula(far, rng, -60 - 330j, 340, "#0c5450")
    nebula(far, rng, 90 + 330j, 320, "#10405c")
    for i in range(16):
        bed = complex((150 + rng.uniform(-40, 70)) * (-1) ** i, i * 80 - 600)
        for p in tiled(far, bed, 90, rng.uniform(0, 60)):
            flower(p, 44 + i * 37 % 44, 7, VIOLET_GLASS if i % 3 else TEAL_GLASS)
    for row in range(8):
        for column in range(-2, 3):
            tint, opacity = rng.choice(PANES), rng.uniform(0.02, 0.13)
            for half in (0, 1):
                for p in tiled(middle, complex(column * 160 + half * 80, row * 160 - 640 + half * 80), 82):
                    p.fill(regular(4, 80), tint, opacity * (1 - half * 0.6))
                    p.line("-80,0 0,80 80,0", VERDIGRIS.tone(0.55), 2)
    for i, y in enumerate(range(-800, 960, 320)):
        side = (-1) ** i
        for p in tiled(near, complex(side * 262, y), 260, side * 130):
            frond(p, 190, side * 70, SHADED_GLASS)


def bower(gallery: Gallery) -> None:
    """The heart of the garden, where the queen grows."""
    rng = Random(25)
    far, middle, near = layers(gallery, "garden-bower", "#0b0512")
    nebula(far, rng, -80 - 320j, 360, "#581a54")
    nebula(far, rng, 100 + 320j, 340, "#341c70")
    stars(far, rng, 300, ("#ffc8ec", "#d0b8ff"))
    for y in (-320, 320):
        rosette(far.at(complex(0, y), y), 310)
    for i, y in enumerate(range(-560, 640, 160)):
        for p in tiled(middle, complex((-1) ** i * 250, y), 140, i * 17):
            flower(p, 90 + i * 29 % 50, 8, WINE_GLASS if i % 3 else VIOLET_GLASS)
    for i, y in enumerate(range(-720, 960, 480)):
        side = (-1) ** i
        cluster(near.at(complex(side * 280, y), side * 90), rng, 130, VIOLET_GLASS)


def draw(gallery: Gallery) -> None:
    gate(gallery.sprite("scenery/garden-gate", 500, 380))
    pond(gallery.sprite("scenery/garden-pond", 460))
    dome(gallery.sprite("scenery/garden-dome", 480))
    harvester(gallery.sprite("scenery/garden-harvester", 380, 620))
    garden(gallery)
    glasshouse(gallery)
    bower(gallery)
