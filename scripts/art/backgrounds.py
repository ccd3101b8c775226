"""What the stages' backgrounds are made from. They stay dark and dull, so that nothing in them looks dangerous."""

import math
from random import Random

from geometry import Points, box, curve, dot, edges, polar, regular
from palette import Material
from pen import TO_LIGHT, Gallery, Pen

WIDTH = 480
HEIGHTS = {"far": 1280, "middle": 1280, "near": 1920}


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
