"""Each stage's three scrolling layers. They stay dark and dull, so that nothing in them looks dangerous."""

import math
from random import Random

from geometry import Points, arc, box, curve, dot, edges, polar, regular, symmetric, toothed, unit
from palette import Material, mix
from pen import TO_LIGHT, Gallery, Pen

WIDTH = 480
HEIGHTS = {"far": 1280, "middle": 1280, "near": 1920}

FAR_ROCK = Material("#090c18 #0e1222 #151a2d #1e2439 #293048")
ROCK = Material("#06070e #0c0f1a #171b2a #262a3b #3a3c4c")
WRECK = Material("#05060b #0b0e17 #141925 #1f2635 #303a4c")
TEAL_GLASS = Material("#04101a #061b26 #092631 #0e3640 #17464e")
VIOLET_GLASS = Material("#08061a #110d2a #19133a #241c4a #33295e")
SHADED_GLASS = Material("#03060f #060d1a #0a1828 #10283a #1c4150")
FAR_BRASS = Material("#120906 #1a0e08 #24150b #301d0e #402812")
DIM_BRASS = Material("#0b0604 #190e07 #2a190b #3d240e #5c3a17")
DARK_BRASS = Material("#060303 #100805 #1c0f08 #2e1a0c #4c2e15")


def layers(gallery: Gallery, name: str, sky: str) -> tuple[Pen, Pen, Pen]:
    far, middle, near = (gallery.sprite(f"backgrounds/{name}/{n}", WIDTH, h) for n, h in HEIGHTS.items())
    far.fill(box(-WIDTH, -far.canvas.height, WIDTH, far.canvas.height), sky)
    return far, middle, near


def tiled(layer: Pen, centre: complex, reach: float, degrees: float = 0) -> list[Pen]:
    """A pen at `centre`, and another a whole layer away if a thing of this reach crosses the seam."""
    height = layer.canvas.height
    copies = (centre + shift * height * 1j for shift in (-1, 0, 1))
    return [layer.at(c, degrees) for c in copies if abs(c.imag) - reach < height / 2]


def scatter(layer: Pen, rng: Random, count: int) -> Points:
    """Random places, spread evenly down the layer."""
    height = layer.canvas.height
    return [complex(rng.uniform(-0.5, 0.5) * WIDTH, ((i + rng.random()) / count - 0.5) * height) for i in range(count)]


def stars(layer: Pen, rng: Random, count: int, tints: tuple[str, ...]) -> None:
    """The brightest is under two pixels wide, a fifth of the smallest bullet."""
    for tint in tints:
        for share, radius, opacity in ((0.7, 0.6, 0.4), (0.25, 0.8, 0.55), (0.05, 0.95, 0.8)):
            places = scatter(layer, rng, round(count * share / len(tints)))
            specks = [p.placed(regular(4, radius)) for place in places for p in tiled(layer, place, 1)]
            layer.fill_all(specks, tint, opacity)


def nebula(layer: Pen, rng: Random, centre: complex, radius: float, colour: str) -> None:
    """Ragged sheets of gas, each inside the last."""
    sheets = []
    for i in range(9):
        outline = [p * rng.uniform(0.65, 1.1) for p in regular(7, radius * (1 - i / 10), rng.uniform(0, 360))]
        for _ in range(4):
            kinks = [(a + b) / 2 + (b - a) * 1j * rng.uniform(-0.26, 0.26) for a, b in edges(outline)]
            outline = [p for pair in zip(outline, kinks) for p in pair]
        sheets.append(curve(outline + outline[:1], 1))
    for p in tiled(layer, centre, radius * 1.4):
        for sheet in sheets:
            p.fill(sheet, colour, 0.055)


def veils(layer: Pen, rng: Random, colour: str, count: int, sway: float) -> None:
    """Ribbons of gas that wind down the layer. Whole numbers of waves meet at the seam."""
    height = layer.canvas.height
    drift = rng.uniform(0, math.tau)
    for _ in range(count):
        shift, phase, width = rng.uniform(-70, 70), rng.uniform(0, math.tau), rng.uniform(6, 26)
        left, right = [], []
        for step in range(-65, 66):
            turn = math.tau * step / 128
            ripple = 22 * math.sin(3 * turn + phase) + 5 * math.sin(8 * turn - phase)
            x = shift + sway * math.sin(turn + drift) + ripple
            half = width * (1 + math.sin(2 * turn + 3 * phase)) / 2
            left.append(complex(x - half, height * step / 128))
            right.append(complex(x + half, height * step / 128))
        layer.fill(left + right[::-1], colour, 0.075)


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


def asteroid(layer: Pen, rng: Random, centre: complex, radius: float, material: Material) -> None:
    """A lumpy hemisphere of triangles, in rings from its rim to its summit."""
    sides, squash, turn = 6 + int(radius / 11), rng.uniform(0.65, 0.9), polar(1, rng.uniform(0, 360))
    shares = (1, 0.74, 0.4, 0) if radius > 40 else (1, 0.58, 0)
    rings = []
    for i, share in enumerate(shares):
        ring = regular(sides, radius * share, 180 * i / sides)
        ring = [p * (rng.uniform(0.86, 1.08) + rng.uniform(-0.13, 0.13) * 1j) for p in ring]
        rings.append([complex(p.real, p.imag * squash) * turn for p in ring])
    faces = []
    for outer, inner in zip(rings, rings[1:]):
        for i, (a, b) in enumerate(edges(outer)):
            for face in ([a, b, inner[i]], [inner[i - 1], a, inner[i]]):
                light = 0.48 + 0.55 * dot(sum(face) / 3 / radius, TO_LIGHT) + rng.uniform(-0.08, 0.08)
                faces.append((round(light, 1), face))
    for p in tiled(layer, centre, radius * 1.2):
        p.fill(rings[0], material.tone(0.4))
        p.shade([(light, p.placed(face)) for light, face in faces], material)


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


def wheel(layer: Pen, centre: complex, radius: float, material: Material, spokes: int) -> None:
    """A great gear in flat tones, which is cheaper to rasterise at this size than a shaded one."""
    rim = toothed(int(radius / 5), radius, 12)
    bore = radius * 0.76
    for pen in tiled(layer, centre, radius + 5):
        for shift, light in ((TO_LIGHT * 1.5, 0.95), (-TO_LIGHT * 3, 0.1), (0j, 0.52)):
            p, colour = pen.at(shift), material.tone(light)
            p.fill(rim + rim[:1] + arc(bore, 0, 360, 64), colour)
            for spoke in p.around(spokes, radius):
                spoke.line([0j, *(z * radius for z in curve("0,0 0.1,0.4 0,0.78"))], colour, radius * 0.065)
            p.disc(0j, radius * 0.2, colour)
        pen.circle(bore + 5, material.tone(0.25), 1.5)
        pen.ring(radius * 0.1, radius * 0.06, material)


def orbit(layer: Pen, centre: complex, radius: float, colour: str) -> None:
    for pen in tiled(layer, centre, radius + 12):
        pen.circle(radius, colour, 1.6, 0.5)
        pen.circle(radius + 9, colour, 0.7, 0.5)
        for i, p in enumerate(pen.around(120)):
            p.line([radius * 1j, (radius + (4 if i % 5 else 9)) * 1j], colour, 0.8, 0.5)


def eclipse(pen: Pen, rng: Random, radius: float) -> None:
    reach = radius * 2.9
    fire = [(0.33, "#6a3010", 0.95), (0.42, "#4a1e0c", 0.75), (0.65, "#33130a", 0.4), (1, "#33130a", 0)]
    pen.disc(0j, reach, pen.radial(0j, reach, fire))
    for p in pen.around(44):
        ray = p.at(0j, rng.uniform(-3, 3), radius)
        ray.fill([-0.08 + 0.98j, 0.08 + 0.98j, rng.uniform(1.4, 2.8) * 1j], "#7a3c14", 0.11)
    pen.disc(0j, radius, "#0d0605")
    pen.circle(radius, "#7c4218", 1.6, 0.8)
    for share in (0.9, 0.62, 0.3):
        pen.circle(radius * share, mix("#0d0605", "#7c4218", 0.22), 1.2)
    for turn in range(0, 120, 30):
        pen.line(arc(radius * 0.9, turn, turn + 360, 3), "#7c4218", 0.9, 0.18)


def clockwork(gallery: Gallery) -> None:
    rng = Random(3)
    far, middle, near = layers(gallery, "clockwork", "#0e0706")
    nebula(far, rng, 140 + 440j, 280, "#4a1c12")
    stars(far, rng, 260, ("#e8b880", "#c88860"))
    eclipse(far.at(-30 - 200j), rng, 140)
    for radius in (215, 300, 410):
        orbit(far, -30 - 200j, radius, "#5c3816")
    wheel(far, 130 + 420j, 150, FAR_BRASS, 8)
    wheel(far, -92 + 500j, 96, FAR_BRASS, 5)
    train = (-250 - 420j, 150, 6), (-205 - 207j, 78, 4), (260 + 130j, 170, 7), (215 + 384j, 98, 5)
    for centre, radius, spokes in train:
        wheel(middle, centre, radius, DIM_BRASS, spokes)
    orbit(middle, 260 + 130j, 330, "#4a3014")
    for centre, radius in ((330 - 640j, 190), (-340 + 60j, 200), (310 + 700j, 140)):
        wheel(near, centre, radius, DARK_BRASS, 6)


def draw(gallery: Gallery) -> None:
    belt(gallery)
    garden(gallery)
    clockwork(gallery)
