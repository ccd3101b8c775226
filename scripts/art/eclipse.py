"""The Umbra in its three forms, and its sky: black glass and silver, edged with the light that it took."""

from random import Random

from backgrounds import asteroid, layers, nebula, scatter, stars, tiled, veils
from geometry import arc, curve, polar, regular, sector, star, symmetric
from palette import BLUSH, INK, IRIS, PEARL, POLLEN, WHITE, Material
from pen import Gallery, Pen

JET = Material("#020208 #0c0a1c #201c3c #48427a #b4acec")
DUST = Material("#030308 #07070f #0d0c19 #151426 #222038")
CORONA = "#d8ccff"


def corona(spin: Pen, inner: float, outer: float) -> None:
    rng = Random(7)
    spin.halo(0j, outer, "#9a7cff", 0.7)
    light = spin.radial(0j, outer, [(inner / outer, WHITE, 0.9), (0.75, CORONA, 0.35), (1, CORONA, 0)])
    for p in spin.around(40):
        reach = rng.uniform(0.74, 1) * outer
        p.fill([complex(-6, inner - 2), complex(6, inner - 2), complex(rng.uniform(-9, 9), reach)], light)


def black_sun(pen: Pen, radius: float) -> None:
    pen.disc(0j, radius, pen.radial(-radius * (0.3 + 0.4j), radius * 1.4, [(0, JET.tone(0.5), 1), (0.7, INK, 1)]))
    pen.strip(arc(radius, 0, 360, 48), POLLEN, 1.8)


def eye(pen: Pen, width: float) -> None:
    pen = pen.at(scale=width / 40)
    lid = curve("-20,0 -8,-12 8,-12 20,0")
    pen.plate(lid + [-p for p in lid[1:-1]], PEARL, 1.2)
    pen.dome(0j, 8.6, IRIS)
    pen.strip(arc(6, 0, 360, 16), BLUSH, 0.7)
    pen.fill(symmetric("0,-8 2.4,0 0,8"), INK)


def blade(pen: Pen, length: float) -> None:
    pen = pen.at(scale=length / 80)
    pen.plate("-4,0 5,0 12,44 0,80 -7,40", PEARL, 1.2)
    pen.gem("-1.5,6 3,6 9,44 0.4,72 -4.4,40", JET, 2 + 42j)
    pen.strip("1,22 2,52", BLUSH, 0.8)


def umbra(pen: Pen, spin: Pen) -> None:
    """Asleep: a black moon between silver horns."""
    corona(spin, 66, 128)
    for p in pen.both():
        back = [polar(*place) for place in ((112, -158), (92, -136), (92, -100), (88, -60), (98, -22))]
        p.plate(arc(72, -12, -150, 16) + back, PEARL, 2.6)
        p.strip(arc(81, -40, -132, 12), BLUSH, 1.6)
        for angle in (-55, -80, -105):
            p.at(0j, angle).gem("-6,88 6,88 0,114", JET, 94j)
    pen.gem(symmetric("9,66 12,82 0,116"), PEARL, 82j)
    pen.lamp(82j, 5, BLUSH)
    black_sun(pen, 68)
    pen.circle(56, JET.tone(0.7), 0.8)
    for i, p in enumerate(pen.around(12)):
        p.disc(56j, 4, PEARL.tone(0.5))
        p.disc(56j + (i - 5.5) * 0.55, 4.1 - abs(i - 5.5) * 0.3, INK)
    pen.strip(curve("-36,-2 -16,16 16,16 36,-2"), CORONA, 2.4)
    for angle in range(-40, 41, 20):
        pen.at(-24j, angle).gem("-2,42 2,42 0,54", PEARL)


def umbra_winged(pen: Pen, spin: Pen) -> None:
    """Awake: the moon splits, and unfolds."""
    corona(spin, 48, 104)
    wing = (-22, 72), (-42, 88), (-150, 78), (-62, 108), (-131, 104), (-80, 122), (-114, 126), (-97, 128)
    for p in pen.both():
        for angle, length in wing:
            blade(p.at(polar(36, angle), angle), length)
        p.plate(sector(50, 68, -150, -34, 10), JET, 2.4)
        p.strip(arc(59, -142, -42, 10), POLLEN, 1.5)
        p.at(60 + 0j).plate(regular(4, 17), PEARL, 2)
        p.lamp(60 + 0j, 6, BLUSH)
    pen.hull("0,40 12,50 7,78 0,112", PEARL, 2)
    pen.hull("0,-112 6,-78 18,-88 13,-46 0,-40", PEARL, 2)
    pen.lamp(-66j, 5, POLLEN)
    black_sun(pen, 46)
    eye(pen, 78)


def umbra_broken(pen: Pen, spin: Pen) -> None:
    """Breaking: the sun shows through the cracks, and at one point of the rim."""
    corona(spin, 50, 138)
    for i, p in enumerate(spin.around(14)):
        p.at(complex(0, 76 + i % 3 * 13), 25 * (i % 4) - 30).gem("-8,-8 7,-11 9,5 -1,22", JET if i % 2 else PEARL)
    pen.halo(0j, 96, POLLEN, 0.9)
    pen.disc(0j, 56, "#fff4c8")
    cuts = (0, 48, 105, 150, 212, 262, 318, 360)
    for start, end in zip(cuts, cuts[1:]):
        shard = [polar(16, start), polar(36, start + 9), *arc(54, start, end, 6), polar(36, end + 9), polar(16, end)]
        pen.at(polar(4.5, (start + end) / 2)).plate(shard, JET, 1.6)
    eye(pen, 52)
    flare = pen.at(polar(58, -135))
    flare.halo(0j, 46, WHITE, 0.9)
    flare.fill(star(4, 58, 5), WHITE, 0.9)
    flare.lamp(0j, 9, POLLEN)


def bead(pen: Pen, spin: Pen) -> None:
    for p in spin.around(6):
        p.gem("-5,13 5,13 0,28", PEARL, 16j)
    black_sun(pen, 15)
    pen.lamp(0j, 6, POLLEN)


def moonlet(pen: Pen) -> None:
    pen.plate([p * (0.9 + i % 3 * 0.07) for i, p in enumerate(regular(8, 22))], JET, 3.4)
    pen.plate(arc(21, 30, 200, 8) + [p + 4 + 2j for p in arc(17, 180, 50, 8)], PEARL, 1)
    pen.strip("-2,-10 4,-2 0,4 8,10", BLUSH, 1)


def shade(pen: Pen) -> None:
    for p in pen.both():
        blade(p.at(1 + 6j, -140), 27)
    pen.gem(symmetric("0,-9 5,2 0,17"), PEARL)
    pen.lamp(2j, 2.6, BLUSH)


def sky(gallery: Gallery, name: str, colour: str, gas: str) -> None:
    """The rubble of all that it has eaten."""
    rng = Random(name)
    far, middle, near = layers(gallery, name, colour)
    nebula(far, rng, -130 - 300j, 320, gas)
    nebula(far, rng, 150 + 330j, 280, gas)
    veils(far, rng, gas, 6, 180)
    stars(far, rng, 1100, ("#d8ccff", "#ffffff", "#ffe2b0"))
    for place in scatter(middle, rng, 36):
        asteroid(middle, rng, place, 4 + 20 * rng.random() ** 3, DUST)
    for place in scatter(near, rng, 9):
        for p in tiled(near, complex(250 if place.real > 0 else -250, place.imag), 130, rng.uniform(-30, 30)):
            p.gem("-30,-70 12,-110 40,20 -6,110", DUST)


def shadow_rings(pen: Pen) -> None:
    for radius in range(150, 250, 22):
        pen.circle(radius, "#4a3c86", 1.2, 0.6)
        for p in pen.around(5, radius * 7):
            p.fill(sector(radius + 3, radius + 10, 0, 40), "#2c2458", 0.5)


def draw(gallery: Gallery) -> None:
    umbra(*gallery.spinning("umbra", 260, glow=True))
    umbra_winged(*gallery.spinning("umbra-winged", 336, glow=True))
    umbra_broken(*gallery.spinning("umbra-broken", 280, glow=True))
    bead(*gallery.spinning("umbra-bead", 60))
    moonlet(gallery.enemy("moonlet", 52))
    shade(gallery.enemy("shade", 44))
    sky(gallery, "eclipse", "#030309", "#241858")
    shadow_rings(gallery.sprite("scenery/shadow-rings", 500))
