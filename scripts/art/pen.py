"""The house style: outlined, bevelled parts, shaded once placed so that light always falls from the top left."""

import math
from collections import defaultdict
from dataclasses import dataclass, replace
from random import Random

from canvas import Canvas, Stops, path_data
from geometry import Points, Shape, clockwise, dot, edges, inset, points, polar, regular, star, symmetric, toothed, unit
from palette import INK, WHITE, Material, mix

TO_LIGHT = unit(-0.7 - 1j)
OUTLINE_PX = 1.4
SHADOW_OFFSET = 0.8 + 1.3j
# Shares of a leaf's length, and of its width there.
LEAF_PROFILE = ((0, 0), (0.18, 0.48), (0.38, 0.88), (0.56, 1), (0.72, 0.82), (0.86, 0.42), (1, 0))


def facing(normal: complex) -> float:
    """How brightly a slope is lit, in a few steps so that like slopes share one path."""
    return round(0.57 + 0.4 * dot(unit(normal), TO_LIGHT), 1)


@dataclass(frozen=True)
class Pen:
    """Draws on a canvas from some place, angle and scale. Lights also shine on `glow`, if there is one."""

    canvas: Canvas
    glow: Canvas | None = None
    origin: complex = 0j
    axis: complex = 1 + 0j
    flipped: bool = False

    def at(self, offset: complex = 0j, degrees: float = 0, scale: float = 1) -> "Pen":
        turn = polar(scale, -degrees if self.flipped else degrees) / 1j
        return replace(self, origin=self.place(offset), axis=self.axis * turn)

    def both(self) -> tuple["Pen", "Pen"]:
        """This pen and its mirror image."""
        return self, replace(self, flipped=not self.flipped)

    def around(self, count: int, degrees: float = 0) -> list["Pen"]:
        return [self.at(degrees=degrees + 360 * i / count) for i in range(count)]

    def place(self, point: complex) -> complex:
        return self.origin + self.axis * (-point.conjugate() if self.flipped else point)

    def placed(self, shape: Shape) -> Points:
        return [self.place(p) for p in points(shape)]

    @property
    def scale(self) -> float:
        return abs(self.axis)

    # Flat marks.

    def fill(self, shape: Shape, paint: str, opacity: float = 1) -> None:
        self._paint([self.placed(shape)], paint, opacity)

    def fill_all(self, shapes: list[Points], paint: str, opacity: float = 1) -> None:
        """Many small shapes as one path, which keeps the file small. Overlaps cancel."""
        self._paint([self.placed(shape) for shape in shapes], paint, opacity)

    def line(self, shape: Shape, paint: str = INK, width: float = 0.6, opacity: float = 1) -> None:
        data = path_data([self.placed(shape)], closed=False)
        self.canvas.add("path", d=data, fill="none", stroke=paint, stroke_width=width * self.scale, opacity=opacity)

    def disc(self, centre: complex, radius: float, paint: str, opacity: float = 1) -> None:
        c = self.place(centre)
        self.canvas.add("circle", cx=c.real, cy=c.imag, r=radius * self.scale, fill=paint, opacity=opacity)

    def circle(self, radius: float, paint: str, width: float, opacity: float = 1) -> None:
        c, r, w = self.origin, radius * self.scale, width * self.scale
        self.canvas.add("circle", cx=c.real, cy=c.imag, r=r, fill="none", stroke=paint, stroke_width=w, opacity=opacity)

    def linear(self, start: complex, end: complex, stops: Stops) -> str:
        return self.canvas.linear(self.place(start), self.place(end), stops)

    def radial(self, centre: complex, radius: float, stops: Stops) -> str:
        return self.canvas.radial(self.place(centre), radius * self.scale, stops)

    # Solid parts.

    def plate(self, shape: Shape, material: Material, bevel: float = 1.2) -> None:
        outer = clockwise(self.placed(shape))
        inner = inset(outer, bevel * self.scale)
        self._ground([outer], material)
        slopes = [(facing((a - b) * 1j), [a, b, d, c]) for (a, b), (c, d) in zip(edges(outer), edges(inner))]
        self.shade(slopes, material)
        self._paint([inner], self._sheen(outer, material))

    def hull(self, right_half: Shape, material: Material, bevel: float = 1.2) -> None:
        """A symmetric plate with a ridge down its middle."""
        half = points(right_half)
        self.plate(symmetric(half), material, bevel)
        self.fill([half[0].imag * 1j, *half, half[-1].imag * 1j], material.tone(0.1), 0.26)

    def gem(self, shape: Shape, material: Material, apex: complex | None = None) -> None:
        """Facets that rise from each edge to one point."""
        outer = clockwise(self.placed(shape))
        top = sum(outer) / len(outer) if apex is None else self.place(apex)
        self._ground([outer], material)
        self.shade([(facing((a - b) * 1j), [a, b, top]) for a, b in edges(outer)], material)

    def dome(self, centre: complex, radius: float, material: Material) -> None:
        c, r = self.place(centre), radius * self.scale
        stops = [(t, material.tone(light), 1.0) for t, light in ((0, 1), (0.22, 0.72), (0.6, 0.46), (1, 0.18))]
        self.disc(centre, radius + OUTLINE_PX / 2 / self.scale, material.tone(0))
        self.disc(centre, radius, self.canvas.radial(c + TO_LIGHT * r * 0.45, r * 1.45, stops))

    def tube(self, start: complex, end: complex, width: float, material: Material) -> None:
        a, b = self.place(start), self.place(end)
        side = unit(b - a) * 1j * width * self.scale / 2
        side *= math.copysign(1, dot(side, TO_LIGHT))
        stops = [(t, material.tone(light), 1.0) for t, light in ((0, 0.5), (0.28, 0.92), (0.55, 0.5), (1, 0.2))]
        outline = [a + side, b + side, b - side, a - side]
        self._ground([outline], material)
        self._paint([outline], self.canvas.linear(a + side, a - side, stops))

    def ring(self, radius: float, width: float, material: Material) -> None:
        reach = TO_LIGHT * radius * self.scale

        def lit(*lights: float) -> str:
            stops = [(i / (len(lights) - 1), material.tone(light), 1.0) for i, light in enumerate(lights)]
            return self.canvas.linear(self.origin + reach, self.origin - reach, stops)

        self.circle(radius, material.tone(0), width + OUTLINE_PX / self.scale)
        self.circle(radius, lit(0.78, 0.48, 0.62, 0.36), width)
        self.circle(radius + width * 0.39, lit(1, 0.2), width * 0.22)
        self.circle(radius - width * 0.39, lit(0.2, 0.9), width * 0.22)

    def gear(self, teeth: int, radius: float, material: Material, spokes: int = 5, saw: bool = False) -> None:
        depth = min(radius * 0.26, radius * (4.2 if saw else 2.8) / teeth)
        bore = (radius - depth) * 0.8
        for spoke in self.around(spokes):
            spoke.tube(0j, bore * 1j, radius * 0.11, material)
        rim = [self.placed(toothed(teeth, radius, depth, saw)), self.placed(regular(36, bore))]
        self._ground(rim, material)
        self._paint(rim, self._sheen(rim[0], material))
        self.ring(bore, radius * 0.08, material)
        self.ring(radius * 0.16, radius * 0.14, material)

    def leaf(self, base: complex, tip: complex, width: float, material: Material, bend: float = 0) -> None:
        """A petal or wing of cut glass: deep in the middle, where bullets must show, and bright at its edges."""
        across = unit(tip - base) * 1j
        rib = [base + (tip - base) * t + across * bend * math.sin(math.pi * t) for t, _ in LEAF_PROFILE]
        left, right = ([p + side * across * width / 2 * w for p, (_, w) in zip(rib, LEAF_PROFILE)] for side in (1, -1))
        outline = left + right[-2:0:-1]
        depth = min(width / 160, 0.16)
        stops = [(t, material.tone(light), 1.0) for t, light in ((0, 0.26 - depth), (0.55, 0.55 - depth), (1, 0.82))]
        self._ground([self.placed(outline)], material)
        self.fill(outline, self.linear(base, tip, stops))
        for side, edge in ((1, left), (-1, right)):
            lit = dot(self.place(side * across) - self.origin, TO_LIGHT) > 0
            if not lit:
                self.fill(edge + rib[::-1], material.tone(0.12), 0.36)
            facets = [self.placed([rib[i - 1], edge[i], edge[i + 1]]) for i in range(1, len(rib) - 1)]
            self._paint(facets, material.tone(0.8 if lit else 0.55), 0.3)
            bevel = edge + [e + (r - e) * 0.16 for e, r in zip(edge, rib)][::-1]
            self.fill(bevel, material.tone(0.9 if lit else 0.58), 0.8)
        self.line(rib, material.tone(0.9), 0.5, 0.75)

    # Surface detail.

    def seam(self, shape: Shape) -> None:
        self.line([p + 0.5j for p in points(shape)], WHITE, 0.5, 0.25)
        self.line(shape, INK, 0.6, 0.65)

    def vents(self, start: complex, end: complex, count: int, width: float, thickness: float = 1) -> None:
        side = unit(end - start) * 1j * width / 2
        for i in range(count):
            middle = start + (end - start) * i / (count - 1)
            self.line([middle - side, middle + side], INK, thickness, 0.8)

    def rivets(self, shape: Shape, radius: float = 0.8) -> None:
        for p in points(shape):
            self.disc(p, radius, INK, 0.7)
            self.disc(p - radius * (0.2 + 0.3j), radius * 0.55, WHITE, 0.7)

    def scuffs(self, shape: Shape) -> None:
        """A pair of scratches at each point, seeded by where it lands so that mirrored sides wear differently."""
        for p in points(shape):
            rng = Random(path_data([self.placed([p])]))
            stroke = polar(rng.uniform(1.5, 3), rng.uniform(20, 160))
            self.seam([p - stroke, p + stroke])
            self.line([p + unit(stroke) * 1.5j, p + unit(stroke) * 1.5j + stroke], WHITE, 0.4, 0.4)

    # Lights.

    def halo(self, centre: complex, radius: float, colour: str, opacity: float = 0.6) -> None:
        stops = [(0, colour, opacity), (0.35, colour, opacity * 0.5), (0.7, colour, opacity * 0.13), (1, colour, 0)]
        self.disc(centre, radius, self.radial(centre, radius, stops))

    def lamp(self, centre: complex, radius: float, colour: str) -> None:
        """A cut jewel, lit from within. A round light would pass for a bullet."""
        jewel = self.at(centre)
        rim = regular(6, radius * 1.08)
        jewel.halo(0j, radius * 2, colour, 0.45)
        jewel.gem(rim, Material(f"{INK} {mix(colour, INK, 0.55)} {colour} {mix(colour, WHITE, 0.45)} {WHITE}"))
        heart = jewel.radial(0j, radius * 0.7, [(0, WHITE, 1), (0.4, mix(colour, WHITE, 0.65), 1), (1, colour, 1)])
        jewel.fill([p * 0.62 for p in rim], heart)
        if self.glow:
            above = replace(jewel, canvas=self.glow)
            above.halo(0j, radius * 2.6, colour, 0.55)
            above.fill(star(4, radius * 1.25, radius * 0.2), WHITE, 0.85)

    def strip(self, shape: Shape, colour: str, width: float = 1.2) -> None:
        self.line(shape, INK, width + 1.1, 0.85)
        self.line(shape, colour, width)
        self.line(shape, mix(colour, WHITE, 0.75), width * 0.4)
        if self.glow:
            above = replace(self, canvas=self.glow)
            for spread, opacity in ((5, 0.12), (3, 0.2), (1.6, 0.5)):
                above.line(shape, colour, width * spread, opacity)
            above.line(shape, WHITE, width * 0.6, 0.85)

    def jet(self, base: complex, tip: complex, width: float, colour: str) -> None:
        for girth, length, hot in ((1, 1, colour), (0.62, 0.9, mix(colour, WHITE, 0.5)), (0.34, 0.7, WHITE)):
            side, reach = unit(tip - base) * 1j * width * girth / 2, (tip - base) * length
            waist = base + reach * 0.55
            flame = [base + side, waist + side * 0.7, base + reach, waist - side * 0.7, base - side]
            self.fill(flame, self.linear(base, base + reach, [(0, hot, 1), (0.4, hot, 0.8), (1, hot, 0.05)]))

    # These take points that are already placed.

    def _paint(self, outlines: list[Points], paint: str, opacity: float = 1) -> None:
        self.canvas.add("path", d=path_data(outlines), fill=paint, opacity=opacity)

    def _ground(self, outlines: list[Points], material: Material) -> None:
        """A part's shadow, outline and base coat."""
        self._paint([[p + SHADOW_OFFSET for p in line] for line in outlines], INK, 0.38)
        self.canvas.add("path", d=path_data(outlines), fill="none", stroke=material.tone(0), stroke_width=OUTLINE_PX)
        self._paint(outlines, material.tone(0.5))

    def shade(self, faces: list[tuple[float, Points]], material: Material) -> None:
        """Paints each face in the tone of its light."""
        by_light = defaultdict(list)
        for light, face in faces:
            by_light[light].append(face)
        for light, alike in by_light.items():
            self._paint(alike, material.tone(light))

    def _sheen(self, outline: Points, material: Material) -> str:
        centre = sum(outline) / len(outline)
        reach = TO_LIGHT * max(dot(p - centre, TO_LIGHT) for p in outline)
        stops = [(t, material.tone(light), 1.0) for t, light in ((0, 0.74), (0.45, 0.56), (1, 0.38))]
        return self.canvas.linear(centre + reach, centre - reach, stops)


class Gallery:
    """The files drawn so far, by their path under assets/sprites without the extension."""

    def __init__(self) -> None:
        self.canvases: dict[str, Canvas] = {}

    def sprite(self, name: str, width: int, height: int | None = None) -> Pen:
        self.canvases[name] = Canvas(width, height or width)
        return Pen(self.canvases[name])

    def enemy(self, name: str, width: int, height: int | None = None, glow: bool = False) -> Pen:
        pen = self.sprite(f"enemies/{name}", width, height)
        return replace(pen, glow=self.sprite(f"enemies/{name}.glow", width, height).canvas) if glow else pen

    def spinning(self, name: str, size: int, glow: bool = False) -> tuple[Pen, Pen]:
        """An enemy's body, and the layer that turns beneath it."""
        return self.enemy(name, size, glow=glow), self.enemy(f"{name}.spin", size)
