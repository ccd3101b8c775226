"""Outlines as lists of complex points: x is the real part, and y, which grows downwards, the imaginary."""

import cmath
import math
from collections.abc import Sequence

Points = list[complex]
Shape = str | Sequence[complex]


def points(shape: Shape) -> Points:
    """Reads "x,y x,y ..." as in an SVG polygon; a list of points passes through."""
    if isinstance(shape, str):
        return [complex(*map(float, pair.split(","))) for pair in shape.split()]
    return list(shape)


def polar(radius: float, degrees: float) -> complex:
    """Zero degrees is straight down, where an enemy's nose points."""
    return 1j * cmath.rect(radius, math.radians(degrees))


def unit(vector: complex) -> complex:
    return vector / abs(vector) if vector else 0j


def dot(a: complex, b: complex) -> float:
    return (a * b.conjugate()).real


def edges(outline: Points) -> list[tuple[complex, complex]]:
    return list(zip(outline, outline[1:] + outline[:1]))


def clockwise(outline: Points) -> Points:
    area = sum((a.conjugate() * b).imag for a, b in edges(outline))
    return outline if area > 0 else outline[::-1]


def symmetric(right_half: Shape) -> Points:
    half = points(right_half)
    return half + [-p.conjugate() for p in reversed(half) if p.real]


def regular(sides: int, radius: float, degrees: float = 0) -> Points:
    return [polar(radius, degrees + 360 * i / sides) for i in range(sides)]


def star(tips: int, outer: float, inner: float, degrees: float = 0) -> Points:
    return [polar(inner if i % 2 else outer, degrees + 180 * i / tips) for i in range(2 * tips)]


def arc(radius: float, start: float, end: float, steps: int = 24) -> Points:
    return [polar(radius, start + (end - start) * i / steps) for i in range(steps + 1)]


def sector(inner: float, outer: float, start: float, end: float, steps: int = 8) -> Points:
    return arc(outer, start, end, steps) + arc(inner, end, start, steps)


def box(left: float, top: float, right: float, bottom: float, chamfer: float = 0) -> Points:
    corners = [complex(left, top), complex(right, top), complex(right, bottom), complex(left, bottom)]
    if not chamfer:
        return corners
    return [p for a, b in edges(corners) for p in (a + unit(b - a) * chamfer, b - unit(b - a) * chamfer)]


def toothed(teeth: int, radius: float, depth: float, saw: bool = False) -> Points:
    """The rim of a gear, or with `saw` of a ratchet wheel."""
    profile = ((0, 1), (0.7, 0), (0.62, 1)) if saw else ((-0.3, 1), (-0.16, 0), (0.16, 0), (0.3, 1))
    return [polar(radius - depth * sunk, 360 * (i + along) / teeth) for i in range(teeth) for along, sunk in profile]


def curve(shape: Shape, rounds: int = 2) -> Points:
    """Rounds a line's corners by Chaikin's method, keeping its two ends."""
    line = points(shape)
    for _ in range(rounds):
        cut = [a + (b - a) * t for a, b in zip(line, line[1:]) for t in (0.25, 0.75)]
        line = [line[0], *cut[1:-1], line[-1]]
    return line


def inset(outline: Points, distance: float) -> Points:
    """Moves a clockwise outline's edges inwards, blunting the mitre at sharp corners."""
    moved = []
    for i, here in enumerate(outline):
        before = unit(here - outline[i - 1]) * 1j
        inward = unit(before + unit(outline[(i + 1) % len(outline)] - here) * 1j)
        moved.append(here + inward * distance / max(dot(inward, before), 0.35))
    return moved
