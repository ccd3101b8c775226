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
TEAL_GLASS = Material("#04101a #061b26 #0a2a35 #103c46 #1b5058")
VIOLET_GLASS = Material("#08061a #110d2a #1b153d #282050 #3b3069")
SHADED_GLASS = Material("#03060f #060d1a #0a1828 #10283a #1c4150")
FAR_BRASS = Material("#120906 #1a0e08 #24150b #301d0e #402812")
DIM_BRASS = Material("#0b0604 #181008 #271a0c #382610 #523a19")
DARK_BRASS = Material("#060303 #0e0906 #19110a #291c0e #453117")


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
    for place in scatter(layer, rng, count):
        magnitude, tint = rng.random() ** 3, rng.choice(tints)
        for p in tiled(layer, place, 2):
            p.disc(0j, 0.45 + 0.5 * magnitude, tint, 0.25 + 0.4 * magnitude)


def nebula(layer: Pen, centre: complex, radius: float, colour: str) -> None:
    for p in tiled(layer, centre, radius):
        p.halo(0j, radius, colour, 0.75)


def veils(layer: Pen, rng: Random, colour: str, count: int, sway: float) -> None:
    """Ribbons of gas that wind down the layer. Whole numbers of waves meet at the seam."""
    height = layer.canvas.height
    drift = rng.uniform(0, math.tau)
    for _ in range(count):
        shift, phase, width = rng.uniform(-70, 70), rng.uniform(0, math.tau), rng.uniform(6, 26)
        left, right = [], []
        for step in range(-65, 66):
            turn = math.tau * step / 128
            x = shift + sway * math.sin(turn + drift) + 22 * math.sin(3 * turn + phase) + 5 * math.sin(8 * turn - phase)
            half = width * (1 + math.sin(2 * turn + 3 * phase)) / 2
            left.append(complex(x - half, height * step / 128))
            right.append(complex(x + half, height * step / 128))
        layer.fill(left + right[::-1], colour, 0.075)


def planet(pen: Pen, rng: Random, radius: float) -> None:
    def rings(start: float, end: float) -> None:
        for size, width, opacity in ((1.3, 7, 0.2), (1.42, 13, 0.3), (1.56, 5, 0.22), (1.66, 2, 0.25)):
            edge = arc(radius * size + width, start, end, 48) + arc(radius * size - width, end, start, 48)
            pen.fill([complex(p.real, p.imag * 0.26) for p in edge], "#3d4866", opacity)

    rings(90, 270)
    air = radius * 1.1
    pen.disc(0j, air, pen.radial(0j, air, [(0.88, "#2c5484", 0.45), (0.94, "#2c5484", 0.12), (1, "#2c5484", 0)]))
    pen.disc(0j, radius, "#24385a")
    latitude = 8.0
    while latitude < 165:
        lower = min(latitude + rng.uniform(3, 12), 172)
        band = []
        for angle, way in ((latitude, 1), (lower, -1)):
            end = polar(radius, angle)
            band += [complex(end.real * way * t / 10, end.imag - end.real * 0.16 * (1 - t * t / 100)) for t in range(-10, 11)]
        pen.fill(band, rng.choice(("#17233f", "#34496a", "#3a4060", "#1b3050")), 0.6)
        latitude = lower + rng.uniform(0, 4)
    night = [(0, "#05070f", 0), (0.45, "#05070f", 0.35), (0.8, "#05070f", 0.9), (1, "#05070f", 0.96)]
    pen.disc(0j, radius + 0.5, pen.canvas.radial(pen.origin + TO_LIGHT * radius * 0.7, radius * 1.6, night))
    rings(-90, 90)


def asteroid(layer: Pen, rng: Random, centre: complex, radius: float, material: Material) -> None:
    sides, squash, turn = 7 + int(radius / 8), rng.uniform(0.65, 0.95), unit(polar(1, rng.uniform(0, 360)))
    outer = [p * rng.uniform(0.8, 1.05) + polar(radius * 0.08, rng.uniform(0, 360)) for p in regular(sides, radius)]
    outer = [complex(p.real, p.imag * squash) * turn for p in outer]
    inner = [(a + b) * rng.uniform(0.24, 0.38) for a, b in edges(outer)]
    faces = [[a, b, inner[i]] for i, (a, b) in enumerate(edges(outer))]
    faces += [[inner[i - 1], outer[i], inner[i]] for i in range(sides)]
    faces += [[a, b, TO_LIGHT * radius * 0.1] for a, b in edges(inner)]
    lights = [0.45 + 0.6 * dot(sum(face) / 3 / radius, TO_LIGHT) + rng.uniform(-0.09, 0.09) for face in faces]
    craters = [(p * rng.uniform(0.4, 1), radius * rng.uniform(0.07, 0.16)) for p in inner[::3] if radius > 22]
    for p in tiled(layer, centre, radius * 1.2):
        p.fill(outer, material.tone(0.3))
        for face, light in zip(faces, lights):
            p.fill(face, material.tone(light))
        for place, size in craters:
            p.at(place).fill(regular(7, size * 1.15), material.tone(0.85), 0.4)
            p.at(place + TO_LIGHT * size * 0.25).fill(regular(7, size), material.tone(0.22), 0.85)


def wreck(pen: Pen) -> None:
    """A freighter's broken back: a truss, bare ribs and what is left of the plating."""
    for y in range(-150, 150, 25):
        pen.line([complex(-11, y), complex(11, y + 12), complex(-11, y + 25)], WRECK.tone(0.6), 2)
    for p in pen.both():
        p.tube(12 - 160j, 12 + 150j, 4, WRECK)
        for y in (-20, 10, 40, 70):
            p.at(complex(0, y)).plate("12,0 36,4 46,22 33,11 12,7", WRECK, 1.5)
    pen.plate("-26,-170 22,-176 44,-130 46,-58 30,-70 22,-40 4,-62 -14,-34 -26,-66 -45,-48 -44,-128", WRECK, 3)
    pen.plate("-18,-152 16,-156 26,-124 24,-92 -24,-90 -26,-124", WRECK, 2)
    pen.vents(-140j, -104j, 7, 26, 2)
    pen.plate("-38,112 -20,124 -6,104 14,122 36,102 32,160 0,184 -32,160", WRECK, 3)


def belt(gallery: Gallery) -> None:
    rng = Random(1)
    far, middle, near = layers(gallery, "belt", "#070914")
    nebula(far, -150 + 330j, 330, "#182650")
    nebula(far, 170 - 560j, 260, "#2a1a3c")
    veils(far, rng, "#2c3c70", 7, 170)
    stars(far, rng, 900, ("#c4d2ff", "#ffffff", "#ffdcc0", "#9ab8ff"))
    planet(far.at(120 - 200j, -22), rng, 170)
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
    nebula(far, -110 - 400j, 330, "#0a3c46")
    nebula(far, 150 + 20j, 300, "#2c1654")
    nebula(far, -40 + 440j, 270, "#0b3048")
    veils(far, rng, "#17646a", 6, 150)
    veils(far, rng, "#4a2c86", 6, 190)
    stars(far, rng, 380, ("#a8ffe8", "#d0b8ff"))
    for i, y in enumerate(range(-560, 640, 240)):
        side = 1 if i % 2 else -1
        for p in tiled(middle, complex(side * 265, y), 420, side * 118):
            frond(p, 290 + 25 * (i % 3), side * 70, VIOLET_GLASS if i % 2 else TEAL_GLASS)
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
    for turn in (0, 30):
        for p in pen.around(2, turn):
            triangle = regular(3, radius * 0.9)
            p.line(triangle + triangle[:1], "#7c4218", 0.9, 0.18)


def clockwork(gallery: Gallery) -> None:
    rng = Random(3)
    far, middle, near = layers(gallery, "clockwork", "#0e0706")
    nebula(far, 140 + 440j, 280, "#2c120e")
    stars(far, rng, 260, ("#e8b880", "#c88860"))
    eclipse(far.at(-30 - 200j), rng, 140)
    for radius in (215, 300, 410):
        orbit(far, -30 - 200j, radius, "#5c3816")
    wheel(far, 130 + 420j, 150, FAR_BRASS, 8)
    wheel(far, -92 + 500j, 96, FAR_BRASS, 5)
    for centre, radius, spokes in ((-250 - 420j, 150, 6), (-205 - 207j, 78, 4), (260 + 130j, 170, 7), (215 + 384j, 98, 5)):
        wheel(middle, centre, radius, DIM_BRASS, spokes)
    orbit(middle, 260 + 130j, 330, "#4a3014")
    for centre, radius in ((330 - 640j, 190), (-340 + 60j, 200), (310 + 700j, 140)):
        wheel(near, centre, radius, DARK_BRASS, 6)


def draw(gallery: Gallery) -> None:
    belt(gallery)
    garden(gallery)
    clockwork(gallery)
