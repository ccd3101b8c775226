"""The Gauntlet's upgrades: a white sign on a six-sided badge, whose colour tells the family."""

from geometry import Points, Shape, arc, box, regular, star, symmetric
from palette import BRASS, CYAN, INK, IRIS, MINT, RUBY, STEEL, WHITE, Material
from pen import Gallery, Pen

STROKE = 2.6


def badge(gallery: Gallery, name: str, family: Material) -> Pen:
    pen = gallery.sprite(f"upgrades/{name}", 72)
    pen.plate(regular(6, 33), STEEL, 2)
    pen.fill(regular(6, 29), pen.linear(-28j, 28j, [(0, family.tone(0.52), 1), (1, family.tone(0.16), 1)]))
    pen.line([*regular(6, 27), 27j], family.tone(0.8), 0.8, 0.6)
    return pen


def stroke(pen: Pen, *shapes: Shape) -> None:
    for colour, width, opacity in ((INK, STROKE + 2, 0.45), (WHITE, STROKE, 1)):
        for shape in shapes:
            pen.line(shape, colour, width, opacity)


def solid(pen: Pen, shape: Points) -> None:
    pen.line(shape + shape[:1], INK, 2, 0.45)
    pen.fill(shape, WHITE)


def ship(pen: Pen) -> None:
    solid(pen, symmetric("0,-8 7,7 0,3.5"))


def arrow(pen: Pen, length: float) -> None:
    """Upwards from the pen."""
    stroke(pen, [0j, (4 - length) * 1j])
    solid(pen.at(-length * 1j), symmetric("0,0 4.5,7 0,6"))


def burst(pen: Pen, radius: float) -> None:
    solid(pen, star(8, radius, radius * 0.48))


def bolt(pen: Pen) -> None:
    solid(pen, [3 - 12j, -7 + 2j, -1 + 2j, -3 + 12j, 7 - 3j, 1 - 3j])


def bomb(pen: Pen) -> None:
    solid(pen, regular(20, 9))
    stroke(pen, "4,-7 7,-12 11,-12")


def link(pen: Pen) -> None:
    outline = box(-4.5, -9, 4.5, 9, 3)
    stroke(pen, outline + outline[:1])


def guns(gallery: Gallery) -> None:
    pen = badge(gallery, "wide-guns", CYAN)
    for degrees in (-32, 0, 32):
        arrow(pen.at(16j, degrees).at(-7j), 26)
    pen = badge(gallery, "homing-rounds", CYAN)
    stroke(pen.at(3 + 10j), arc(17, 70, 160))
    arrow(pen.at(-5 - 5j, 68), 11)
    stroke(pen.at(12 - 10j), arc(4.5, 0, 360))
    pen = badge(gallery, "piercing-rounds", CYAN)
    arrow(pen.at(18j), 38)
    for p in pen.both():
        stroke(p, "6,-3 15,-5", "6,7 15,5")
    pen = badge(gallery, "bursting-rounds", CYAN)
    burst(pen.at(-6j), 14)
    stroke(pen, "0,12 0,20")
    pen = badge(gallery, "long-barrels", CYAN)
    for p in pen.both():
        arrow(p.at(6 + 18j), 37)
    pen = badge(gallery, "tail-gun", CYAN)
    ship(pen.at(-10j, scale=1.2))
    arrow(pen.at(2j, 180), 19)
    pen = badge(gallery, "flank-guns", CYAN)
    ship(pen)
    for p in pen.both():
        arrow(p.at(9, 90), 13)


def might(gallery: Gallery) -> None:
    pen = badge(gallery, "point-blank", RUBY)
    stroke(pen, arc(12, 0, 360))
    solid(pen, regular(12, 4))
    for p in pen.around(4):
        stroke(p, "0,9 0,18")
    pen = badge(gallery, "siege", RUBY)
    stroke(pen, "0,-10 0,17", "-7,-5 7,-5", arc(15, -70, 70))
    stroke(pen.at(-14j), arc(3.5, 0, 360))
    pen = badge(gallery, "afterburner", RUBY)
    ship(pen.at(-9j, scale=1.3))
    stroke(pen, "0,3 0,20", "-7,6 -8,14", "7,6 8,14")
    pen = badge(gallery, "glass-cannon", RUBY)
    stroke(pen, "-9,-13 9,-13 16,-4 0,18 -16,-4 -9,-13", "2,-13 -4,-4 4,1 0,9")
    pen = badge(gallery, "momentum", RUBY)
    for step in range(3):
        stroke(pen.at((11 - 10 * step) * 1j), [-7 - 3 * step + 4j, -4j, 7 + 3 * step + 4j])
    pen = badge(gallery, "last-stand", RUBY)
    stroke(pen, "-9,-16 -9,17")
    solid(pen, [-9 - 15j, 15 - 13j, 8 - 6j, 15 + 1j, -9 + 1j])
    pen = badge(gallery, "chain-reaction", RUBY)
    for centre, radius in ((-7 + 7j, 11), (9 - 2j, 8), (-2 - 14j, 6)):
        burst(pen.at(centre), radius)
    pen = badge(gallery, "sparks", RUBY)
    for centre, radius in ((-4 + 3j, 15), (11 - 9j, 7), (10 + 12j, 5)):
        solid(pen.at(centre), star(4, radius, radius / 4))


def teamwork(gallery: Gallery) -> None:
    pen = badge(gallery, "barbed-tether", BRASS)
    stroke(pen.at(degrees=-30), "-20,0 20,0")
    for along in (-11, 0, 11):
        stroke(pen.at(degrees=-30).at(along), "-3,-6 3,6", "3,-6 -3,6")
    pen = badge(gallery, "live-wire", BRASS)
    bolt(pen.at(scale=1.3))
    for p in pen.both():
        solid(p.at(17), regular(12, 4))
    for p in badge(gallery, "formation", BRASS).both():
        ship(p.at(10 + 6j, scale=1.1))
        stroke(p, "10,-8 10,-15")
    for p in badge(gallery, "pincer", BRASS).both():
        ship(p.at(13 + 8j, -35))
        stroke(p, "7,-2 1,-12")
    pen = badge(gallery, "medic", BRASS)
    solid(pen, symmetric("0,-15 5,-15 5,-5 15,-5 15,5 5,5 5,15 0,15"))


def gauge(gallery: Gallery) -> None:
    pen = badge(gallery, "capacitor", IRIS)
    stroke(pen, "-10,-14 10,-14 10,17 -10,17 -10,-14", "-3,-18 3,-18")
    bolt(pen.at(1.5j, scale=0.9))
    pen = badge(gallery, "flywheel", IRIS)
    stroke(pen, arc(16, 0, 360))
    for p in pen.around(5):
        stroke(p, "0,0 4,8 0,16")
    pen = badge(gallery, "afterglow", IRIS).at(8j)
    solid(pen, arc(10, 90, 270))
    stroke(pen, "-18,4 18,4")
    for degrees in (-60, -30, 0, 30, 60):
        stroke(pen.at(degrees=degrees), "0,-14 0,-21")
    pen = badge(gallery, "siphon", IRIS)
    solid(pen, symmetric("0,-6 16,-6 3,8 3,18 0,18"))
    for centre in (-9 - 12j, -16j, 9 - 12j):
        solid(pen.at(centre), regular(12, 2.6))
    pen = badge(gallery, "wide-wings", IRIS)
    ship(pen)
    for p in pen.both():
        stroke(p, arc(13, 50, 130), arc(20, 55, 125))


def stock(gallery: Gallery) -> None:
    pen = badge(gallery, "bomb-rack", MINT)
    bomb(pen.at(-7 + 6j))
    stroke(pen, "7,3 19,3", "13,-3 13,9")
    bomb(badge(gallery, "heavy-bombs", MINT).at(-1 + 4j, scale=1.55))
    pen = badge(gallery, "magnet", MINT)
    pen.line([11 - 6j, *[p + 3j for p in arc(11, -90, 90)], -11 - 6j], WHITE, 7)
    for p in pen.both():
        solid(p, box(7.5, -16, 14.5, -11.5))
    pen = badge(gallery, "iron-chain", MINT).at(degrees=45)
    for along in (-10j, 10j):
        link(pen.at(along, scale=1.05))
    stroke(pen, "0,-6 0,6")
    pen = badge(gallery, "spare-hull", MINT)
    stroke(pen, "0,-18 15,-12 14,5 0,19 -14,5 -15,-12 0,-18")
    ship(pen.at(-1j))


def draw(gallery: Gallery) -> None:
    for family in (guns, might, teamwork, gauge, stock):
        family(gallery)
