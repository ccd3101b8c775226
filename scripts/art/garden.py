"""The Glass Garden's insects and flowers."""

from geometry import curve, regular, star, symmetric
from palette import ALARM, AMBER, AQUA, BLUSH, CYAN, DEEP_JADE, FROST, HAZARD, IRIS, IVORY, JADE, LIME, PEARL, POLLEN
from palette import ROSE, RUBY, SPARK, Material
from pen import Gallery, Pen


def tendril(pen: Pen, shape: str, material: Material, width: float = 1) -> None:
    line = curve(shape)
    pen.line(line, material.tone(0), width + 1.2)
    pen.line(line, material.tone(0.55), width)
    pen.line(line, material.tone(0.9), width * 0.35)


def crystal(pen: Pen, length: float, width: float, material: Material) -> None:
    """Grows down from the origin."""
    shoulder = complex(width / 2, length * 0.68)
    pen.gem(symmetric([complex(width / 4), shoulder, length * 1j]), material, length * 0.72j)


def calyx(pen: Pen, radius: float, material: Material, colour: str) -> None:
    """A small flower, on which a twin core can sit."""
    for p in pen.around(8, 22.5):
        p.leaf(0j, radius * 0.97j, radius * 0.55, material)
    pen.plate(regular(8, radius * 0.42), IRIS, radius * 0.12)
    pen.lamp(0j, radius * 0.2, colour)


def moth(pen: Pen) -> None:
    for p in pen.both():
        p.leaf(1 - 1j, 11 - 16j, 9, IRIS, 1)
        p.leaf(1 + 1j, 17 + 6j, 12, ROSE, -3)
        p.at(10.5 + 1.5j).gem(regular(4, 2), FROST)
        tendril(p, "1,7 2,13 6,15.5", FROST, 0.7)
    pen.gem(symmetric("0,-12 2.6,-4 3,4 0,10"), FROST)
    pen.strip("0,2 0,5.5", POLLEN, 1.5)


def seed(pen: Pen) -> None:
    for p in pen.both():
        p.leaf(0j, 12 - 11j, 7, JADE, 1.5)
    pen.leaf(0j, -13j, 5, JADE)
    pen.plate(symmetric("3,-5 6.2,0 5,6 0,12.5"), LIME, 2.2)
    pen.strip("0,0 0,5", POLLEN, 1.3)


def wisp(pen: Pen) -> None:
    pen.halo(3j, 13, AQUA, 0.5)
    for p in pen.both():
        p.leaf(2 + 8j, 13 - 9j, 6, JADE, 3.5)
        p.leaf(1 + 6j, 6 - 13j, 5, FROST, 2)
    pen.leaf(6j, -15j, 6, FROST, -1)
    pen.plate(symmetric("0,-2 6,5 0,14.5"), FROST, 2)
    for p in pen.both():
        p.line("2.8,4.5 1.2,7", IRIS.tone(0.2), 1.4)


def bloom(pen: Pen, spin: Pen) -> None:
    for p in spin.around(6, 30):
        p.leaf(4j, 28j, 11, JADE)
    for p in spin.around(6):
        p.leaf(2j, 31j, 17, ROSE)
    for p in pen.around(6, 30):
        p.leaf(0j, 18j, 10, FROST)
    pen.gem(star(6, 10, 7), HAZARD)
    pen.lamp(0j, 4.5, POLLEN)


def jelly(pen: Pen) -> None:
    for p in pen.both():
        tendril(p, "17,-2 25,8 16,16 23,25", FROST)
        tendril(p, "11,-2 16,10 8,19 14,28", IRIS, 1.4)
        p.leaf(5 - 4j, 5 + 24j, 6, ROSE, -2.5)
    pen.leaf(-4j, 29j, 6, FROST)
    for x in (-19, 19, -10, 10, 0):
        pen.at(complex(x, -5 - abs(x) * 0.1), -x).gem("-5,0 5,0 4,6 0,10 -4,6", FROST)
    pen.plate(symmetric("0,-27 10,-25 19,-18 24,-7 21,-3 10,-1 0,0"), IRIS, 3.2)
    for p in pen.both():
        p.line("3,-23 8,-15 9,-4", IRIS.tone(0.95), 0.6, 0.7)
        p.line("9,-22 15,-14 17,-6", IRIS.tone(0.95), 0.6, 0.5)
    pen.fill("-18,-12 -14,-18 -7,-22 -13,-16", FROST.tone(1), 0.8)
    for p in pen.at(-12j).around(4, 45):
        p.leaf(0j, 8j, 5, ROSE)
    pen.lamp(-12j, 2.4, BLUSH)


def beetle(pen: Pen) -> None:
    for p in pen.both():
        for leg in ("10,-11 22,-15 24,-24 25.5,-13 12,-7", "12,-4 25,-3 26.5,7 23,0 12,0", "9,5 20,9 21,19 17,11 8,9"):
            p.gem(leg, IRIS)
        p.leaf(4 + 12j, 3 + 27j, 5, FROST, -4)
        p.plate("0.6,-25 9,-22 16,-12 17,-1 12,7 0.6,4", JADE, 3.2)
        p.strip("6,-17 10.5,-10 11,-2", SPARK, 1.2)
    pen.hull("5,10 5.5,15 0,20", FROST, 1.3)
    pen.plate(symmetric("0,-4 10,2 11,8 5,13"), IRIS, 2)
    pen.lamp(5.5j, 3.4, SPARK)


def stem(pen: Pen) -> None:
    for p in pen.both():
        p.leaf(2 + 0j, 23 - 24j, 12, LIME, -3)
        p.leaf(2 + 0j, 19 + 24j, 10, JADE, 3)
        tendril(p, "0,0 12,-8 26,8 40,0", JADE, 4)
        tendril(p, "0,0 12,8 26,-8 40,0", LIME, 3)
        calyx(p.at(40 + 0j), 20, ROSE, BLUSH)
    pen.plate(symmetric("0,-19 8.5,-6 8.5,6 0,19"), FROST, 3.4)
    pen.strip("0,-6 0,6", AQUA, 2.4)


def aphid(pen: Pen) -> None:
    for p in pen.both():
        for leg in ("3,-5 10,-9 11,-5 4,-2", "4,-1 11,0 11.5,4 4,2", "3,3 8,6 7.5,10 2,6"):
            p.gem(leg, JADE)
        tendril(p, "1,7 2,11 5,12", FROST, 0.6)
    pen.plate(symmetric("0,-12 4.5,-9 6.4,-3 4,4 0,5"), LIME, 2)
    pen.gem(symmetric("3,3 3.4,7 0,10"), JADE)
    pen.strip("0,-7 0,-2", BLUSH, 1.3)


def hornet(pen: Pen) -> None:
    """It flies sting first."""
    for p in pen.both():
        p.leaf(1 - 5j, 18 - 15j, 8, FROST, 1.5)
        p.leaf(1 - 3j, 17 - 3j, 6, IRIS, -1)
    pen.gem("-1.6,9 1.6,9 0,19", PEARL)
    for y, size in ((9, 0.65), (5, 0.9), (0, 1)):
        pen.at(complex(0, y), scale=size).hull("3,-4 5.4,0 3,4 0,5", RUBY, 1.2)
    pen.hull("0,-15 4,-12 4,-6 0,-3", IRIS, 1.2)
    pen.strip("-2,-11 0,-9 2,-11", ALARM, 1.1)


def puffball(pen: Pen, spin: Pen) -> None:
    for p in spin.around(10):
        tendril(p, "0,4 0,9 0,13", FROST, 0.6)
        p.gem("0,11 3.6,17 0,15.4 -3.6,17", PEARL)
    pen.gem(star(5, 9, 5.5), IVORY)
    pen.plate(regular(5, 4), LIME, 1.2)


def bellflower(pen: Pen, material: Material, colour: str) -> None:
    """It wears the colour of the ship that its pollen cannot harm."""
    for p in pen.both():
        p.leaf(-14j, 26 - 24j, 12, JADE, -3)
        tendril(p, "2,-16 16,-8 25,-8 24,-1 20,-3", LIME, 1.2)
        tendril(p, "1,0 3,14 7,23", IVORY, 0.9)
        crystal(p.at(7 + 21j, -20), 7, 4, material)
        p.leaf(-16j, 22 + 18j, 15, material, 5)
        p.leaf(-16j, 9 + 20j, 14, material, 1)
    pen.leaf(-17j, 23j, 13, material)
    for p in pen.at(-16j).around(5):
        p.leaf(0j, 11j, 6, JADE)
    pen.lamp(-16j, 3.4, colour)


def ootheca(pen: Pen) -> None:
    """The mantis's egg case."""
    for p in pen.both():
        p.leaf(-18j, 23 - 26j, 10, JADE, -2)
        p.leaf(-16j, 21 + 14j, 10, LIME, -6)
    for y, size in ((19, 0.5), (12, 0.78), (4, 0.98), (-5, 1), (-13, 0.8)):
        rib = pen.at(complex(0, y), scale=size)
        rib.hull("0,-8 12,-9 18,-2 11,6 0,9", IVORY, 2)
        for p in rib.both():
            p.strip("5,4 11,1", BLUSH, 1.3)
    pen.lamp(-13j, 3.6, BLUSH)


def creeper(pen: Pen, spin: Pen) -> None:
    """A knot of thorny vine round a bud."""
    for p in spin.around(5):
        tendril(p, "0,6 12,14 10,27 0,28 1,21", JADE, 2.2)
        p.gem("9,17 19,22 10,22", RUBY)
        p.leaf(4j, -12 + 25j, 10, LIME, 3)
    for p in pen.around(5, 36):
        p.leaf(0j, 16j, 12, IRIS, 2)
    pen.lamp(0j, 5, AQUA)


def mantis(pen: Pen) -> None:
    for p in pen.both():
        p.leaf(4 - 14j, 42 - 70j, 24, IRIS, 3)
        p.leaf(4 - 12j, 71 - 46j, 27, FROST, 3)
        p.leaf(6 - 10j, 73 - 14j, 17, IRIS, -2)
        p.strip("18,-18 52,-34", AQUA, 0.9)
        p.gem("7,-20 26,-34 27,-56 31,-32 9,-14", JADE)
    for y, size in ((-58, 0.6), (-47, 0.85), (-35, 1), (-22, 1)):
        pen.at(complex(0, y), scale=size).hull("0,-22 11,-9 14,3 0,10", JADE, 2.6)
        pen.strip([complex(0, y - 10 * size), complex(0, y - 5 * size)], POLLEN, 1.4)
    for p in pen.both():
        p.plate("7,0 28,4 56,-7 62,3 30,16 7,11", JADE, 2.8)
        for i in range(4):
            p.at(complex(59 - i * i * 1.5, 19 + i * 11.5), 70 + i * 8).gem("-4,0 4,0 2,17", ROSE)
        p.plate("54,0 67,-2 71,20 63,45 44,64 22,72 41,55 52,37 56,18", LIME, 2.8)
        p.strip("63,14 61,31 53,47 42,59", POLLEN, 1.2)
        p.at(60 + 0j).plate(regular(6, 10), JADE, 3)
        p.lamp(60 + 0j, 3.2, AQUA)
        p.leaf(5 + 6j, 27 - 13j, 13, LIME)
    pen.hull("0,-20 12,-10 13,6 6,24 0,26", LIME, 3)
    pen.plate(symmetric("0,-11 6.5,0 0,13"), ROSE, 2.2)
    pen.lamp(0j, 2.6, BLUSH)
    for p in pen.both():
        tendril(p, "3,36 14,46 10,58 17,66", FROST, 0.9)
        p.leaf(4 + 36j, 1.5 + 52j, 4.5, FROST, -2.5)
    pen.hull("0,23 15,21 16,29 5,43 0,45", JADE, 2.2)
    for p in pen.both():
        p.gem("10,22 18,19 20,27 13,35 7,31", ROSE)
        p.strip("15.5,24.5 11.5,30", BLUSH, 1.6)


def mantis_display(pen: Pen) -> None:
    """The mantis at bay, with its hind wings spread to show their false eyes."""
    for p in pen.both():
        for i, tip in enumerate((30 - 96j, 66 - 84j, 94 - 58j, 104 - 22j, 96 + 16j)):
            p.leaf(4 - 12j, tip, 32, RUBY if i % 2 else ROSE, 4)
            p.at(tip * 0.8 - 2j).gem(star(4, 8, 4.5), FROST)
            p.lamp(tip * 0.8 - 2j, 2.6, AQUA)
    mantis(pen)


def orchid(pen: Pen, spin: Pen) -> None:
    """Seven great petals and a lip, before a turning wreath."""
    for p in spin.around(16, 11.25):
        crystal(p.at(56j), 42, 8, IRIS)
    for p in spin.around(16):
        p.leaf(40j, 108j, 19, DEEP_JADE, 5)
    for p in pen.both():
        p.leaf(0j, 60 + 76j, 40, IRIS, 9)
        p.strip(curve("22,36 32,54 48,67"), AQUA, 0.9)
    pen.leaf(0j, -102j, 46, IRIS)
    pen.strip("0,-48 0,-84", AQUA, 0.9)
    for p in pen.both():
        p.leaf(4j, 72 - 66j, 38, ROSE, 7)
        p.strip(curve("30,-19 46,-33 60,-51"), BLUSH, 0.9)
        p.leaf(4j, 106 - 4j, 58, ROSE, 6)
        p.leaf(2j, 88 - 1j, 28, IRIS, 2)
        calyx(p.at(60 + 0j), 16, FROST, AQUA)
        tendril(p, "6,40 26,62 12,84 20,100 32,96 28,88", HAZARD, 1.4)
        p.leaf(20j, 30 + 56j, 20, ROSE, 6)
    pen.leaf(8j, 92j, 34, ROSE)
    pen.leaf(10j, 64j, 15, HAZARD)
    for p in pen.both():
        for stalk, tip, angle in (("0,0 4,-30 10,-46", 10 - 46j, 195), ("0,0 12,-26 26,-38", 26 - 38j, 225)):
            tendril(p, stalk, HAZARD, 1.2)
            crystal(p.at(tip, angle), 11, 5.5, HAZARD)
    for p in pen.around(6, 30):
        p.leaf(6j, 38j, 20, IRIS)
    for p in pen.around(6):
        p.leaf(6j, 33j, 17, FROST)
    pen.gem(star(12, 22, 16), HAZARD)
    pen.plate(regular(6, 16.5), DEEP_JADE, 2)
    pen.lamp(0j, 11, BLUSH)


def orchid_crowned(pen: Pen, spin: Pen) -> None:
    """The queen in full flower: her great petals have fallen, and a sunburst stands in their place."""
    for p in spin.around(13):
        crystal(p.at(60j), 54, 9, FROST)
    for p in spin.around(13, 180 / 13):
        p.leaf(30j, 104j, 30, RUBY, 7)
    for p in pen.around(8, 22.5):
        p.leaf(8j, 86j, 38, ROSE)
        p.strip("0,58 0,74", BLUSH, 1)
    for p in pen.around(8):
        p.leaf(8j, 64j, 26, PEARL)
        tendril(p, "0,20 5,44 -3,62 0,74", HAZARD, 1.2)
        crystal(p.at(72j), 13, 6, HAZARD)
    for p in pen.around(8, 22.5):
        p.leaf(6j, 42j, 17, IRIS)
    pen.gem(star(16, 28, 19), HAZARD)
    pen.plate(regular(6, 19), DEEP_JADE, 2)
    pen.lamp(0j, 13, POLLEN)


def draw(gallery: Gallery) -> None:
    moth(gallery.enemy("moth", 36))
    seed(gallery.enemy("seed", 28))
    wisp(gallery.enemy("wisp", 32))
    bloom(*gallery.spinning("bloom", 64))
    jelly(gallery.enemy("jelly", 60))
    beetle(gallery.enemy("beetle", 56))
    stem(gallery.enemy("stem", 120, 56))
    mantis(gallery.enemy("mantis", 150, glow=True))
    orchid(*gallery.spinning("orchid", 220, glow=True))
    aphid(gallery.enemy("aphid", 28))
    hornet(gallery.enemy("hornet", 40))
    puffball(*gallery.spinning("puffball", 38))
    bellflower(gallery.enemy("bluebell", 60), CYAN, SPARK)
    bellflower(gallery.enemy("goldbell", 60), AMBER, POLLEN)
    ootheca(gallery.enemy("ootheca", 58))
    creeper(*gallery.spinning("creeper", 64))
    mantis_display(gallery.enemy("mantis-display", 216, 200, glow=True))
    orchid_crowned(*gallery.spinning("orchid-crowned", 232, glow=True))
