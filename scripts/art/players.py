"""The players' ships and all that is theirs: exhaust, pods, beacons, shots and bombs."""

import math

from geometry import arc, curve, polar, regular, star, symmetric
from palette import AMBER, CYAN, IRON, LAPIS, PEARL, STEEL, WHITE, Material
from pen import Gallery, Pen

SEATS = {1: CYAN, 2: AMBER}


def cockpit(pen: Pen, trim: Material) -> None:
    pen.gem(symmetric("0,-10 2.3,-5 2.5,0 0,3"), LAPIS, -0.5 - 2j)
    pen.line("-0.6,-7 -1.3,-3", WHITE, 0.7, 0.9)
    pen.strip("0,7 0,12", trim.tone(0.65), 1.3)


def spread(pen: Pen, seat: int) -> None:
    """Broad: seat 1 sweeps its wings back, and seat 2 forwards."""
    trim = SEATS[seat]
    for p in pen.both():
        p.tube(10 - 10j, 10 + 4j, 2, STEEL)
        if seat == 1:
            p.plate("3,-7 13,-1 22.5,11 22.5,18 14,11 3,13", PEARL, 1)
            p.plate("13,-1 22.5,11 22.5,18 15,10.5 11.5,3", trim, 0.8)
            p.gem("4,9 9.5,14 10.5,22 4,17", trim)
        else:
            p.plate("3,-3 13,1 20.5,-13 22.5,-3 19,10 11,14 3,13", PEARL, 1)
            p.plate("14.5,1.5 20.5,-13 22.5,-3 19,10 14.5,12", trim, 0.8)
            p.gem("2,-16 8.5,-12 8,-9.5 3,-10", trim)
        p.seam("7,8 12,7")
        p.tube(5.5 + 1j, 5.5 + 16j, 4.2, STEEL)
        p.vents(5.5 + 11j, 5.5 + 14j, 3, 2.6, 0.6)
        p.gem("3.4,3 4,-5 7.6,1 7.6,6", trim)
    pen.tube(14j, 19j, 5.5, IRON)
    pen.hull("0,-21 2.6,-15 4.6,-3 4.4,9 2.8,16 0,17", PEARL, 1)
    pen.gem(symmetric("0,-21 2.3,-15 0,-12.5"), trim)
    cockpit(pen, trim)


def lance(pen: Pen, seat: int) -> None:
    """Narrow: seat 1 has one spear and a swallow tail, and seat 2 a forked nose and upright fins."""
    trim = SEATS[seat]
    for p in pen.both():
        if seat == 1:
            p.plate("3,-7 8,4 15,14 15.5,22.5 8,15 3,15", PEARL, 0.9)
            p.gem("9,5 15,14 15.5,22.5 10,15", trim)
            p.gem("2,-13 7,-6 7,-3 3,-5", trim)
        else:
            p.plate("3,0 13,8 13,16 3,14", PEARL, 0.9)
            p.gem("13,-2 15.5,10 14.5,21 11,17 10.8,7", trim)
            p.gem("3.6,-23 7,-11 6.5,2 2.5,0", trim)
        p.tube(5.6 + 3j, 5.6 + 17j, 3.6, STEEL)
        p.vents(5.6 + 12j, 5.6 + 15j, 3, 2.2, 0.6)
        p.gem("3.8,5 4.6,-3 7.4,3 7.4,7", trim)
    pen.tube(14j, 19j, 5, IRON)
    pen.hull(f"0,{-23 if seat == 1 else -15} 2.4,-11 4.2,-1 4,10 2.4,16 0,17", PEARL, 0.9)
    if seat == 1:
        pen.gem(symmetric("0,-23.2 1.9,-14 0,-11.5"), trim)
    cockpit(pen, trim)


def seeker(pen: Pen, seat: int) -> None:
    """Racked with missiles: seat 1 carries them under a crescent, and seat 2 on a cross of booms."""
    trim = SEATS[seat]
    for p in pen.both():
        for x, y in ((10.5, -11), (15.5, -7)):
            p.tube(complex(x, y), complex(x, y + 14), 2.8, STEEL)
            p.at(complex(x, y)).gem(symmetric("0,-4.6 1.7,0.6"), trim)
        if seat == 1:
            p.plate("3,-4 12,-2 19,3 22,12 19.5,20 16.5,11 10,8 3,11", PEARL, 1)
            p.plate("17,1.5 22,12 19.5,20 16.5,11 14.5,5", trim, 0.8)
        else:
            p.plate("3,7 9,8 18,18 16,22 3,14", trim, 0.8)
            p.plate("3,-4 20,0 20,6 3,9", PEARL, 1)
            p.gem("20.5,-12 22.8,2 21,11 18.2,3", trim)
        p.seam("7,2 13,3")
        p.tube(5 + 6j, 5 + 16j, 3.6, STEEL)
        p.gem("3.4,-9 7.4,-17 7,-3 3.8,1", trim)
    pen.tube(14j, 19j, 5.5, IRON)
    pen.hull("0,-17 3.4,-13 5.2,-4 4.4,9 2.6,16 0,17", PEARL, 1)
    pen.lamp(-14j, 1.9, trim.tone(0.6))
    cockpit(pen, trim)


def bulwark(pen: Pen, seat: int) -> None:
    """A mortar between two slabs: seat 1's are squared, and seat 2's meet in a ram."""
    trim = SEATS[seat]
    for p in pen.both():
        p.tube(13 + 8j, 13 + 20j, 6, IRON)
        p.tube(6.6 - 17j, 6.6 + 0j, 2.6, STEEL)
        p.plate("3,-4 16,-2 16,12 3,14", STEEL, 1)
        if seat == 1:
            p.plate("9,-12 17,-15 22.5,-9 22.5,11 18,16 9,13", PEARL, 1.3)
            p.plate("9,-12 17,-15 22.5,-9 22.5,-3 16.5,-7.5 9,-5", trim, 0.9)
        else:
            p.plate("9,-18 15,-14 23,3 21,15 14,17 9,11", PEARL, 1.3)
            p.plate("9,-18 15,-14 23,3 22.3,8 13.5,-7 9,-9", trim, 0.9)
        p.vents(15 + 4j, 15 + 10j, 4, 5.5, 0.8)
        p.strip("11,-2 11,9", trim.tone(0.6), 1.1)
    pen.tube(14j, 19j, 7, IRON)
    pen.tube(-21j, -8j, 6.4, STEEL)
    pen.tube(-22j, -18.5j, 8, trim)
    pen.hull("0,-13 5,-11 7,-2 6.6,11 4,16 0,17", PEARL, 1.1)
    cockpit(pen, trim)


def beacon(pen: Pen, trim: Material) -> None:
    pen.halo(0j, 20, trim.tone(0.6), 0.7)
    for p in pen.around(4):
        p.strip(arc(16.5, 20, 70, 8), trim.tone(0.6), 1.6)
        p.gem("0,13 2.8,18.5 -2.8,18.5", PEARL)
    for p in pen.both():
        p.gem("3,-3 12,-5 9,2 3,5", trim)
    pen.hull("0,-10 4,-6 4.8,4 2.5,9 0,9", PEARL, 1)
    pen.strip("0,-4 0,4", trim.tone(0.6), 2.2)


def streak(pen: Pen, right_half: str, trim: Material) -> None:
    """Light with no outline that dies away behind, which no enemy bullet is."""
    outline = symmetric(curve(right_half, 1))
    nose, tail = outline[0], max(p.imag for p in outline) * 1j
    layers = ((1, trim.tone(0.45), 0.7), (0.66, trim.tone(0.6), 0.9), (0.28, trim.tone(1), 1))
    for girth, colour, opacity in layers:
        paint = pen.linear(nose, tail, [(0, colour, opacity), (0.45, colour, opacity * 0.8), (1, colour, 0)])
        pen.fill([complex(p.real * girth, p.imag) for p in outline], paint)


def crescent(pen: Pen, trim: Material, opacity: float) -> None:
    blade = symmetric(curve("0,-10 9,-9 16,-1 18,10", 1) + curve("18,10 11,1 0,-2", 1)[1:])
    pen.fill(blade, pen.linear(-10j, 10j, [(0, trim.tone(0.95), opacity), (0.4, trim.tone(0.55), opacity * 0.85),
                                           (1, trim.tone(0.4), opacity * 0.3)]))


def shots(gallery: Gallery, seat: int) -> None:
    """As they are at full power."""
    trim = SEATS[seat]

    def shot(name: str, width: int, height: int) -> Pen:
        return gallery.sprite(f"shots/{name}-{seat}", width, height)

    pen = shot("spread", 24, 96)
    for p in pen.both():
        streak(p.at(7.5 + 4j, -2), "0,-32 4.5,-20 2.5,8 0,42", trim)
    streak(pen, "0,-48 8.5,-30 5,6 0,48", trim)

    pen = shot("spread-pod", 30, 80)
    streak(pen, "0,-38 7,-26 3.5,8 0,40", trim)
    for y, scale, opacity in ((-30, 0.82, 1), (-14, 0.62, 0.7), (2, 0.44, 0.4)):
        crescent(pen.at(y * 1j, scale=scale), trim, opacity)

    streak(shot("lance", 16, 148), "0,-74 8.5,-50 5.5,20 0,74", trim)

    pen = shot("lance-pod", 16, 136)
    for y, scale in ((34, 0.7), (8, 0.8), (-20, 0.9), (-50, 1)):
        streak(pen.at(y * 1j, scale=scale), "0,-18 9,-2 2,2 1.5,20 0,44", trim)

    pen = shot("seeker", 18, 100)
    for p in pen.both():
        streak(p.at(4 + 0j), "0,-50 5.5,-34 3,8 0,50", trim)

    pen = shot("missile", 18, 48)
    pen.halo(5j, 9, trim.tone(0.55), 0.9)
    pen.jet(0j, 24j, 9, trim.tone(0.55))
    for p in pen.both():
        p.fill("2,-7 6.5,1 6.5,3.5 2,0", trim.tone(0.55))
    pen.fill(symmetric("0,-20 2.8,-13 2.8,1"), pen.linear(-3, 3, [(0, PEARL.tone(0.7), 1), (1, PEARL.tone(0.25), 1)]))
    pen.fill(symmetric("0,-20 2.8,-13 2.8,-11"), trim.tone(0.6))

    pen = shot("bulwark", 44, 128)
    streak(pen, "0,-56 17,-47 11,0 0,64", trim)
    for y, scale, opacity in ((-50, 1.2, 1), (-26, 0.95, 0.7), (-2, 0.7, 0.5), (20, 0.5, 0.3)):
        crescent(pen.at(y * 1j, scale=scale), trim, opacity)

    streak(shot("bulwark-pod", 18, 96), "0,-48 9,-43 6.5,-6 0,48", trim)

    pen = shot("blast", 84, 168)
    streak(pen, "0,-32 36,-22 24,30 0,84", trim)
    pen.halo(0j, 42, trim.tone(0.55), 0.95)
    pen.fill(star(8, 36, 13), trim.tone(0.8), 0.7)
    pen.halo(0j, 27, WHITE, 1)
    crescent(pen.at(-17j, scale=2.2), trim, 0.9)


def dome(pen: Pen) -> None:
    """White, for the game to tint: a honeycomb on a sphere."""
    radius, cell = 164, 0.105

    def on_sphere(p: complex) -> complex:
        return p / abs(p) * math.sin(min(abs(p), math.pi / 2)) * radius

    pen.disc(0j, radius, pen.radial(0j, radius, [(0, WHITE, 0.04), (0.7, WHITE, 0.14), (1, WHITE, 0.6)]))
    for row in range(-10, 11):
        for column in range(-14, 15):
            centre = (column * polar(1, 90) + row * polar(1, 30)) * cell * math.sqrt(3)
            if abs(centre) < math.pi / 2:
                rim = [on_sphere(centre + p) for p in regular(6, cell * 0.9)]
                pen.line(rim + rim[:1], WHITE, 1, round(0.14 + 0.4 * abs(centre), 1))


def vortex(pen: Pen) -> None:
    """White, for the game to tint."""
    opacities = ((0, 0), (0.16, 0), (0.22, 0.95), (0.55, 0.4), (1, 0))
    paint = pen.radial(0j, 128, [(t, WHITE, opacity) for t, opacity in opacities])
    for count, girth, twist in ((5, 26, 250), (9, 6, 300)):
        shares = [i / 28 for i in range(29)]
        edges = [[polar(20 + 108 * t**1.6, twist * t + side * math.sin(math.pi * t)) for t in shares]
                 for side in (0, girth)]
        for p in pen.around(count):
            p.fill(edges[0] + edges[1][::-1], paint)


def draw(gallery: Gallery) -> None:
    dome(gallery.sprite("parts/dome", 330))
    vortex(gallery.sprite("parts/vortex", 256))
    for seat, trim in SEATS.items():
        colour = trim.tone(0.55)
        for ship in (spread, lance, seeker, bulwark):
            ship(gallery.sprite(f"ships/{ship.__name__}-{seat}", 48), seat)
        beacon(gallery.sprite(f"ships/beacon-{seat}", 40), trim)
        shots(gallery, seat)

        pen = gallery.sprite(f"ships/flame-{seat}", 16, 28)
        pen.halo(-6j, 8, colour, 0.7)
        pen.jet(-13j, 14j, 8, colour)

        pen = gallery.sprite(f"ships/option-{seat}", 16, 24)
        pen.jet(4j, 12j, 4, colour)
        pen.tube(-8j, 0j, 2.4, STEEL)
        for p in pen.both():
            p.gem("2,-3 6.6,2 6.6,7 2,4" if seat == 1 else "2,-1 6.6,-6 6.6,2 2,5", trim)
        pen.hull("0,-5 3,-2.5 3,4 0,6", PEARL, 0.8)

        pen = gallery.sprite(f"ships/flash-{seat}", 28, 36)
        pen.halo(4j, 14, colour, 0.8)
        pen.fill(symmetric("0,-18 3,0 11,-7 6,5 13,7 4,10 0,14"), trim.tone(0.75), 0.8)
        pen.fill(symmetric("0,-11 2,3 6,0 3,8 0,11"), WHITE, 0.9)
