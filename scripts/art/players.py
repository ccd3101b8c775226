"""The players' ships and all that is theirs: exhaust, pods, beacons and shots."""

from geometry import arc, symmetric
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


def beacon(pen: Pen, trim: Material) -> None:
    pen.halo(0j, 20, trim.tone(0.6), 0.7)
    for p in pen.around(4):
        p.strip(arc(16.5, 20, 70, 8), trim.tone(0.6), 1.6)
        p.gem("0,13 2.8,18.5 -2.8,18.5", PEARL)
    for p in pen.both():
        p.gem("3,-3 12,-5 9,2 3,5", trim)
    pen.hull("0,-10 4,-6 4.8,4 2.5,9 0,9", PEARL, 1)
    pen.strip("0,-4 0,4", trim.tone(0.6), 2.2)


def draw(gallery: Gallery) -> None:
    for seat, trim in SEATS.items():
        colour, pale = trim.tone(0.55), trim.tone(0.8)
        spread(gallery.sprite(f"ships/spread-{seat}", 48), seat)
        lance(gallery.sprite(f"ships/lance-{seat}", 48), seat)
        beacon(gallery.sprite(f"ships/beacon-{seat}", 40), trim)

        pen = gallery.sprite(f"ships/flame-{seat}", 16, 28)
        pen.halo(-6j, 8, colour, 0.7)
        pen.jet(-13j, 14j, 8, colour)

        pen = gallery.sprite(f"ships/option-{seat}", 12)
        pen.tube(-5.2j, 0j, 2, STEEL)
        pen.hull("2.6,-2.4 4.8,1 4.8,4.6 0,3.6" if seat == 1 else "0,-1.6 4.8,-3.4 4.8,2 2.4,4.6", trim, 0.9)

        pen = gallery.sprite(f"shots/spread-{seat}", 10, 22)
        trail = pen.linear(-11j, 11j, [(0, pale, 0.6), (0.35, colour, 0.42), (1, colour, 0)])
        pen.fill(symmetric("0,-11 4,-3 3,9 0,2"), trail)
        pen.fill(symmetric("0,-10 1.2,-4 0,8"), trail)

        pen = gallery.sprite(f"shots/lance-{seat}", 8, 36)
        trail = pen.linear(-18j, 18j, [(0, pale, 0.65), (0.35, colour, 0.42), (1, colour, 0)])
        pen.fill(symmetric("0,-18 3,-9 1.8,18"), trail)
        pen.fill(symmetric("0,-17 1,-9 0,16"), trail)
