"""Enemy bullets, pickups, and the parts that any enemy may carry."""

from geometry import Points, arc, box, curve, polar, regular, sector, star, symmetric
from palette import (ALARM, AMBER, CYAN, FURNACE, HAZARD, INK, IRIS, IRON, MINT, PEARL, POLLEN, RUBY, SPARK, STEEL,
                     WHITE, Material)
from pen import Gallery, Pen

# The game replaces these three with each bullet's own colours.
BODY, LIGHT, RIM = "#ff00ff", "#ffccff", "#400040"
RIM_PX = 1.1


def bullet(pen: Pen, outline: Points, heart: complex = 0j) -> None:
    pen.line(outline + outline[:1], RIM, 2 * RIM_PX)
    for scale, colour in ((1, BODY), (0.72, LIGHT), (0.52, WHITE)):
        pen.fill([heart + (p - heart) * scale for p in outline], colour)


def bullets(gallery: Gallery) -> None:
    def sprite(name: str) -> Pen:
        return gallery.sprite(f"bullets/{name}", 16)

    pen = sprite("orb")
    pen.disc(0j, 8, RIM)
    pen.disc(0j, 6.9, pen.radial(0j, 6.9, [(0, WHITE, 1), (0.45, WHITE, 1), (0.6, LIGHT, 1), (0.82, BODY, 1)]))
    pen = sprite("ring")
    pen.disc(0j, 4, RIM, 0.7)
    for colour, width in ((RIM, 5.2), (BODY, 3.3), (LIGHT, 1.7), (WHITE, 0.9)):
        pen.circle(5.4, colour, width)
    bullet(sprite("rice"), symmetric(curve("0,-6.9 2.4,-6.6 4.6,0 2.4,6.6 0,6.9")))
    bullet(sprite("needle"), symmetric("0,-7 1.9,-4 1.5,5 0,7"))
    bullet(sprite("arrow"), symmetric("0,-6.9 6.4,4.6 4.8,6.9 0,2.8"), -0.6j)
    bullet(sprite("star"), [complex(p.real * 0.95, p.imag + 0.7) for p in star(5, 7.6, 3.4, 180)], 0.7j)
    bullet(sprite("petal"), symmetric(curve("0,-6.9 2.6,-3 6.8,2.4 4.4,6.9 0,6.9")), 1.8j)
    bullet(sprite("shard"), [4 - 6.9j, 4 + 2j, -4 + 6.9j, -4 - 2j])
    # What has a ship's colour is framed too, in a shape for each seat, so that colour is never the only sign.
    for name, frame in (("first", regular(32, 6.9)), ("second", regular(4, 7.2))):
        pen = sprite(name)
        pen.fill(frame, RIM, 0.75)
        pen.line(frame + frame[:1], RIM, 2)
        pen.line(frame + frame[:1], BODY, 1.1)


def badge(pen: Pen, material: Material) -> None:
    """A winged, steel-framed tile: no bullet is square or wider than it is tall."""
    for p in pen.both():
        p.gem("7,-5 14,-6.5 12.5,-1 7,4", STEEL)
    pen.plate(box(-9, -9, 9, 9, 2.5), STEEL, 1.2)
    enamel = pen.linear(-7j, 7j, [(0, material.tone(0.5), 1), (1, material.tone(0.26), 1)])
    pen.fill(box(-7.2, -7.2, 7.2, 7.2, 1.6), enamel)


def pickups(gallery: Gallery) -> None:
    pen = gallery.sprite("pickups/power", 30, 22)
    badge(pen, RUBY)
    pen.line("-2.8,4.6 -2.8,-4.4 1.8,-4.4 3.4,-2.9 3.4,-0.5 1.8,1 -2.8,1", WHITE, 2.2)
    pen = gallery.sprite("pickups/bomb", 30, 22)
    badge(pen, MINT)
    pen.line("-3,0 1.8,0 3.4,1.4 3.4,3.3 2,4.6 -3,4.6 -3,-4.6 1.5,-4.6 2.8,-3.4 2.8,-1.4 1.5,0", WHITE, 2)
    pen = gallery.sprite("pickups/life", 30, 22)
    badge(pen, IRIS)
    pen.fill(symmetric(curve("0,-2.4 2,-5.8 6.4,-4 5,1 0,5.6")), WHITE)
    pen.fill(symmetric(curve("0,-0.4 1.4,-3 3.8,-2.2 2.8,0.6 0,3.2")), RUBY.tone(0.6))
    pen = gallery.sprite("pickups/gem", 18, 14)
    pen.plate(box(-7.8, -5.6, 7.8, 5.6, 2), HAZARD, 1)
    pen.plate(box(-5.2, -3.1, 5.2, 3.1, 1), MINT, 1.5)
    # These come in hundreds, so they have no outline and no white heart, which every bullet has.
    for name, width in (("sliver", 6.5), ("sliver-turned", 3.6)):
        pen = gallery.sprite(f"pickups/{name}", 14, 12)
        left, top, right, tip = -width - 1.5j, width * 0.55 - 5j, width - 1.5j, 5.5j
        pen.fill([left, -top.conjugate(), top, right], MINT.tone(0.85), 0.9)
        pen.fill([left, right, tip], MINT.tone(0.42), 0.9)
        pen.fill([left * 0.4 - 0.9j, right * 0.4 - 0.9j, tip], MINT.tone(0.65), 0.9)


def plating(pen: Pen) -> None:
    """A ring of armour, latched in the tether's two colours."""
    for i, p in enumerate(pen.around(6)):
        p.plate(sector(36, 46, -25, 25, 2), STEEL, 2)
        p.rivets([polar(41, -15), polar(41, 15)], 1.2)
        p.at(degrees=30).strip("-5,41 5,41", (CYAN, AMBER)[i % 2].tone(0.55), 3)


def shield(pen: Pen) -> None:
    field = pen.radial(0j, 46, [(0, SPARK, 0), (0.62, SPARK, 0), (0.85, SPARK, 0.3), (1, SPARK, 0.7)])
    pen.fill(sector(28, 46, -60, 60, 24), field)
    for i in range(-4, 5):
        cell = [39.5j + p for p in regular(6, 4.8)]
        pen.at(degrees=i * 12.6).line(cell + cell[:1], "#d4f0ff", 0.6, 0.6 - 0.08 * abs(i))
    pen.strip(arc(45.5, -60, 60), SPARK, 2.2)
    for p in pen.both():
        p.at(polar(42, 60), 60).gem("0,-7 2.6,1 0,5 -2.6,1", STEEL)


def core(pen: Pen, lit: bool) -> None:
    pen.plate(regular(8, 16, 22.5), IRON, 2)
    pen.ring(11.5, 2.6, STEEL if lit else IRON)
    if lit:
        pen.circle(14.6, ALARM, 1.6)
        pen.lamp(0j, 9.5, ALARM)
        pen.fill(star(4, 8, 1.8), WHITE, 0.9)
    else:
        pen.dome(0j, 9.5, Material("#050508 #120e16 #2a1f2a #463844 #706470"))
        pen.line("-6,-6 -1,-1 -3,3 0,8", INK, 1.1)
        pen.line("-1,-1 4,0 8,-3", INK, 1.1)
        pen.line("-2.5,2 -1,-1 3,-0.2", FURNACE, 0.6, 0.7)
    for p in pen.around(4, 45):
        p.plate("-2,9.5 2,9.5 3.6,18 -3.6,18", PEARL if lit else IRON, 0.9)


def draw(gallery: Gallery) -> None:
    bullets(gallery)
    pickups(gallery)
    shield(gallery.sprite("parts/shield", 96))
    plating(gallery.sprite("parts/plating", 96))
    core(gallery.sprite("parts/core", 40), lit=True)
    core(gallery.sprite("parts/core-down", 40), lit=False)
    pen = gallery.sprite("parts/ember", 20)
    pen.halo(0j, 10, FURNACE, 1)
    pen.fill("-5,-4 1,-6 6,-2 4,5 -2,6 -6,2", pen.radial(0j, 7, [(0, POLLEN, 1), (0.6, FURNACE, 1), (1, ALARM, 0.8)]))
    for cinder in ("-6.5,-3.5 -1,-7.5 -0.8,-3.4 -4,-1", "3.5,-5 7.5,-1 5.5,3 3,-0.5", "-5.5,3 -1.5,2.8 2.5,6 -2.5,7.5"):
        pen.gem(cinder, IRON)
