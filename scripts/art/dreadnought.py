"""The dreadnought's guns, boats and officers: a navy in white enamel, crimson and brass."""

from belt import engine
from geometry import arc, box, regular, sector, star, symmetric
from palette import ALARM, BRASS, FURNACE, HAZARD, INK, IRIS, IRON, IVORY, LAPIS, POLLEN, RUBY, SPARK, STEEL, Material
from pen import Gallery, Pen

BEAM = "#c08cff"


def barrel(pen: Pen, x: float, length: float, bore: float) -> None:
    pen.tube(complex(x, 0), complex(x, length), bore, STEEL)
    pen.tube(complex(x, 0), complex(x, length * 0.5), bore * 1.35, IRON)
    pen.tube(complex(x, length - bore), complex(x, length), bore * 1.4, BRASS)


def mount(pen: Pen, radius: float) -> None:
    pen.plate(regular(8, radius, 22.5), IRON, radius * 0.1)
    pen.ring(radius * 0.74, radius * 0.13, BRASS)


def gunhouse(pen: Pen, barrels: int, material: Material = IVORY) -> None:
    """Twenty-two wide, with its muzzles at y = 21."""
    for i in range(barrels):
        barrel(pen, (i - (barrels - 1) / 2) * 5.4, 21, 2.8)
    pen.hull("6,-11 11,-5 10,4 7,8", material, 1.7)
    pen.plate(box(-9, -4.5, 9, -1.5), RUBY, 0.5)
    pen.strip("-3.5,3.5 3.5,3.5", ALARM, 1.2)


def picket(pen: Pen, wings: Material, tips: Material) -> None:
    engine(pen.at(-7j, scale=0.5), SPARK)
    for p in pen.both():
        p.plate("2,-8 9,-7 15,6 13,10 7,1 2,2", wings, 1)
        p.gem("11,1 13,0 15,6 13,13", tips)
    pen.hull("2.5,-10 4.4,-3 2.6,7 0,14", LAPIS, 1)
    pen.strip("0,0 0,5", ALARM, 1.4)


def riveter(pen: Pen) -> None:
    """A repair crab."""
    for p in pen.both():
        for leg in ("3,-4 10,-11 12.5,-6 5,-1", "4,0 12.5,1 12,6 4,3", "2,4 8,7 4,13 4,8"):
            p.gem(leg, STEEL)
    pen.hull("4,-8 7,-3 6,4 2.5,7", HAZARD, 1.4)
    pen.vents(-4.5j, -1.5j, 2, 7, 1)
    pen.strip("-2,2.6 2,2.6", SPARK, 1.3)


def fuel_cell(pen: Pen) -> None:
    pen.plate(box(-13, -12, 13, 12, 3), IRON, 1)
    for p in pen.both():
        p.tube(6 - 13j, 6 + 13j, 9.5, RUBY)
        for y in (-9, 7):
            p.tube(complex(6, y), complex(6, y + 2), 10.5, STEEL)
        p.strip("6,-3 6,3", POLLEN, 1.4)


def torpedo(pen: Pen) -> None:
    pen.jet(-10j, -21j, 7, FURNACE)
    for p in pen.both():
        p.plate("2,-10 9,-15 9,-8 3,-1", RUBY, 0.8)
    pen.tube(-12j, 10j, 7.5, IVORY)
    pen.tube(-1j, 2j, 8.2, LAPIS)
    pen.gem("-3.8,10 3.8,10 2.6,15 0,19 -2.6,15", RUBY)


def deck_gun(pen: Pen) -> None:
    mount(pen, 18)
    gunhouse(pen, 2)


def flak(pen: Pen, spin: Pen) -> None:
    mount(spin, 17)
    for p in spin.around(4):
        for side in p.both():
            barrel(side, 2.6, 23, 2.6)
    pen.plate(regular(8, 12.5, 22.5), HAZARD, 2.4)
    pen.plate(regular(4, 8), IRON, 1)
    pen.lamp(0j, 3.4, POLLEN)


def projector(pen: Pen) -> None:
    mount(pen, 18)
    for p in pen.both():
        p.plate("3,-10 10,-12 13,0 8,16 4,23 4,4", IVORY, 1.3)
        p.strip("9,-5 7,9", BEAM, 1.1)
    pen.gem(symmetric("0,-14 4.6,-3 0,17"), IRIS)
    pen.lamp(-3j, 3.6, BEAM)


def radar(pen: Pen, spin: Pen) -> None:
    mount(spin, 19)
    for p in spin.around(2):
        for angle in (-35, 0, 35):
            p.at(degrees=angle).tube(0j, 21j, 1.8, STEEL)
        p.plate(sector(19, 26, -48, 48, 6), IVORY, 1.3)
        p.strip(arc(22.5, -24, 24, 4), ALARM, 1.1)
    pen.plate(regular(6, 10), LAPIS, 2)
    pen.lamp(0j, 4.2, ALARM)


def battery(pen: Pen) -> None:
    mount(pen, 38)
    pen.rivets(regular(16, 33), 1)
    for x in (-13, 0, 13):
        barrel(pen, x, 49, 6.4)
    pen.hull("14,-30 26,-18 27,4 20,17", STEEL, 3.4)
    for p in pen.both():
        p.plate("17,-21 31,-17 33,6 23,17 19,4", IVORY, 2)
        p.rivets("24,-13 27,-4 26,6")
        p.scuffs("9,-20 25,-8")
    pen.plate(box(-15, -11, 15, -4), RUBY, 1)
    pen.at(-19j).gem(star(4, 7, 2.6), BRASS)
    pen.strip("-10,8 10,8", ALARM, 2)


def bomber(pen: Pen) -> None:
    for p in pen.both():
        engine(p.at(13 - 11j, scale=0.7), SPARK)
        engine(p.at(24 - 8j, scale=0.55), SPARK)
        p.plate("3,-12 34,-7 37,5 30,3 12,13 3,14", IVORY, 1.8)
        p.plate("21,-9 27,-8 27,4.5 21,8", RUBY, 0.8)
        p.vents(12 - 4j, 12 + 5j, 4, 7)
    pen.hull("3,-19 7.5,-9 7,12 0,23", LAPIS, 1.8)
    pen.strip("-3,10 0,14 3,10", SPARK, 1.5)


def frigate(pen: Pen) -> None:
    for p in pen.both():
        engine(p.at(8 - 25j, scale=0.85), SPARK)
        p.plate(box(8, -12, 24, 4), IRON)
        p.plate("19,-24 27,-17 28,10 22,22 18,8", IVORY, 1.6)
        p.strip("23,-10 23,8", SPARK, 1.4)
    pen.hull("10,-27 15,-12 13,16 0,39", LAPIS, 2.4)
    pen.hull("5,-23 8,-14 6,-4 0,-1", IVORY, 1.4)
    pen.lamp(-13j, 3.4, SPARK)
    gunhouse(pen.at(11j, scale=0.8), 2)


def boiler(pen: Pen) -> None:
    for p in pen.both():
        p.tube(13 - 29j, 13 + 0j, 8, IRON)
        p.tube(19 - 12j, 19 + 24j, 5, BRASS)
    pen.tube(-20j, 21j, 32, STEEL)
    for y in (-19, 15):
        pen.tube(complex(0, y), complex(0, y + 4), 35, BRASS)
    pen.plate(box(-10, -10, 10, 11, 3), IRON, 1.4)
    for x in (-5, 0, 5):
        pen.strip([complex(x, -5), complex(x, 6)], FURNACE, 2)
    pen.tube(21j, 28j, 14, IRON)


def generator(pen: Pen) -> None:
    """Two coils, on which twin cores sit."""
    for p in pen.both():
        for y in (-7, 7):
            p.tube(complex(0, y), complex(40, y), 5, BRASS)
        coil = p.at(40 + 0j)
        mount(coil, 22)
        for fin in coil.around(6):
            fin.plate(sector(11, 21, -16, 16, 2), IVORY, 1)
        coil.lamp(0j, 5, SPARK)
    pen.hull("7,-20 13,-10 13,10 7,20", LAPIS, 2.4)
    pen.strip("-3,-10 3,-3 -3,3 3,10", SPARK, 1.6)


def stoker(pen: Pen, spin: Pen) -> None:
    """A furnace with shovels for hands, before a turbine."""
    spin.ring(62, 6, IRON)
    for p in spin.around(18):
        p.plate("-3,30 5,30 14,66 0,70", STEEL, 1.4)
    for p in pen.both():
        for x, top in ((14, -70), (32, -60)):
            p.jet(complex(x, top), complex(x, top - 16), 11, FURNACE)
            p.tube(complex(x, top), complex(x, -20), 14, IRON)
            p.tube(complex(x, top + 5), complex(x, top + 11), 15, RUBY)
        p.tube(30 - 8j, 70 - 2j, 13, BRASS)
        p.tube(70 + 0j, 66 + 40j, 10, STEEL)
        p.plate("50,36 80,36 86,58 78,78 54,72 46,54", IVORY, 3)
        p.vents(65 + 47j, 66 + 65j, 4, 20, 2)
        p.plate("52,-22 76,-24 87,-6 78,14 56,12", RUBY, 3)
        p.lamp(69 - 5j, 4.4, FURNACE)
    pen.hull("20,-42 42,-28 47,6 36,38 16,52", IVORY, 4)
    for p in pen.both():
        p.plate("6,-26 32,-31 30,-19 8,-15", IRON, 1)
        p.strip("11,-20 27,-24", ALARM, 2.6)
        p.rivets("38,-14 40,0 37,14 32,28 18,44", 1.3)
        p.scuffs("22,-35 35,6")
    door = pen.at(15j)
    door.plate(regular(8, 29, 22.5), BRASS, 3)
    door.lamp(0j, 19, FURNACE)
    for x, reach in ((-14, 17), (-5, 22), (5, 22), (14, 17)):
        door.tube(complex(x, -reach), complex(x, reach), 3.4, IRON)


def fire_control(pen: Pen, spin: Pen) -> None:
    """The bridge tower, with a rangefinder for shoulders and one great eye."""
    for p in spin.around(3):
        for angle in (-24, 0, 24):
            p.at(degrees=angle).tube(20j, 72j, 2.4, STEEL)
        p.plate(sector(68, 79, -34, 34, 6), LAPIS, 2)
        p.strip(arc(73.5, -22, 22, 5), SPARK, 1.2)
    for p in pen.both():
        p.tube(16 - 30j, 20 - 80j, 2.4, STEEL)
        p.tube(8 - 62j, 31 - 65j, 1.8, BRASS)
        p.tube(-14j, 84 - 14j, 15, STEEL)
        for x in (50, 62):
            p.tube(complex(x, -14), complex(x + 4, -14), 18, BRASS)
        p.plate("72,-32 90,-27 94,-6 86,8 72,4", IVORY, 2.6)
        p.lamp(83 - 10j, 5.4, BEAM)
        p.plate("20,10 56,14 62,34 44,52 20,44", IRON, 2)
        gunhouse(p.at(44 + 32j, -14, 1.25), 2)
    pen.hull("18,-54 36,-34 40,10 26,48 0,66", LAPIS, 3.4)
    pen.hull("12,-44 28,-28 31,8 19,36 0,47", IVORY, 3)
    for p in pen.both():
        p.strip("4,38 15,31 22,17", POLLEN, 2.2)
        p.plate("3,-40 11,-40 22,-28 3,-28", RUBY, 1)
        p.rivets("33,-20 35,2 24,41", 1.1)
    eye = pen.at(-2j)
    mount(eye, 24)
    eye.lamp(0j, 12, ALARM)
    for p in eye.around(4):
        p.line("0,6 0,16", INK, 1.4)


def mask(pen: Pen, material: Material, eyes: str) -> None:
    """The figurehead's crowned face, 56 wide."""
    for angle, length in ((-66, 46), (66, 46), (-44, 54), (44, 54), (-22, 60), (22, 60), (0, 70)):
        pen.at(-4j, 180 + angle).gem([-6 + 20j, 6 + 20j, length * 1j], BRASS, 26j)
    pen.hull("12,-30 25,-20 27,2 20,24 8,40 0,43", material, 3)
    pen.hull("0,-34 14,-32 27,-21 26,-13 12,-18 0,-12", BRASS, 1.6)
    for p in pen.both():
        p.fill("4,1 9,-5 22,-7 19,2 10,4", INK)
        p.strip("8,0.5 18,-3", eyes, 2.4)
        p.seam("21,7 13,17 10,30")
        p.line("15,5 14,13", RUBY.tone(0.45), 1.6)
    pen.gem("0,-6 4,15 0,18 -4,15", material, 13j)
    pen.gem("-8,26 0,24 8,26 0,30", RUBY)
    pen.lamp(-23j, 4, eyes)


def pinion(pen: Pen, lift: float, material: Material, colour: str) -> None:
    """A wing whose feathers are armour plates, with a gun between each pair. It grows to the right."""
    for i in range(6):
        feather = pen.at(complex(26 + i * 9, -12 - i * 6), -12 - lift * (i + 1) / 6, 0.98 - i * 0.03)
        barrel(feather.at(degrees=-7), 0, 66, 4)
        feather.plate("-7,0 7,0 11,52 0,76 -9,54", material, 2)
        feather.gem("0,56 9,52 0,76 -7.5,54", RUBY)
        feather.strip("0,22 0.5,44", colour, 1.2)
    pen.plate("14,-36 50,-56 84,-62 90,-46 62,-18 24,6", LAPIS, 3)
    pen.plate("30,-38 52,-50 80,-55 58,-36 34,-24", BRASS, 1.6)
    pen.lamp(76 - 45j, 4, colour)


def figurehead(pen: Pen) -> None:
    """The bow, cut loose, with its armour closed."""
    for p in pen.both():
        engine(p.at(22 - 66j, scale=1.8), SPARK)
        engine(p.at(48 - 60j, scale=1.3), SPARK)
        pinion(p, 44, IVORY, SPARK)
    pen.hull("22,-64 42,-44 44,14 24,62 0,96", STEEL, 4)
    for y in (70, 56, 42):
        pen.at(complex(0, y), scale=1.5 - y / 90).hull("0,-4 24,-18 20,0 0,20", RUBY, 2)
    mask(pen.at(-6j), IVORY, SPARK)


def figurehead_open(pen: Pen) -> None:
    """Its wings lifted, and its ram split to bare the spinal gun."""
    for p in pen.both():
        engine(p.at(22 - 66j, scale=1.8), BEAM)
        pinion(p, 88, IVORY, BEAM)
    barrel(pen, 0, 92, 17)
    for y in (50, 58, 66):
        pen.strip([complex(-8, y), complex(8, y)], BEAM, 2.4)
    for p in pen.both():
        p.plate("14,20 44,4 46,40 26,98 19,60", STEEL, 3)
        p.plate("26,30 40,20 40,42 28,74", RUBY, 1.6)
    pen.hull("22,-64 42,-44 42,10 22,36", IRON, 4)
    mask(pen.at(-6j), IVORY, BEAM)


def figurehead_burning(pen: Pen, spin: Pen) -> None:
    """Burnt to its frame, in a wheel of all the guns that it has left."""
    for p in spin.around(12):
        barrel(p.at(58j), 0, 44, 7)
        p.at(degrees=15).gem("-7,70 7,70 0,94", RUBY)
    spin.ring(68, 11, IRON)
    spin.ring(60, 3, BRASS)
    for p in pen.both():
        for base, tip in ((30 - 30j, 52 - 92j), (56 - 44j, 92 - 96j), (12 - 40j, 18 - 100j)):
            p.jet(base, tip, 22, FURNACE)
        pinion(p.at(-4j, scale=0.9), 104, IRON, FURNACE)
    pen.hull("20,-52 40,-34 40,20 20,54 0,66", IRON, 4)
    for p in pen.both():
        p.strip("35,-8 31,8 35,18 22,38 20,48", FURNACE, 1.8)
    face = pen.at(-2j, scale=1.12)
    mask(face, BRASS, ALARM)
    face.strip("-6,-14 -2,-6 -8,8 -5,18 -12,28", FURNACE, 1.2)


def draw(gallery: Gallery) -> None:
    picket(gallery.enemy("navy-picket", 34), IVORY, RUBY)
    picket(gallery.enemy("navy-striker", 34), RUBY, IVORY)
    riveter(gallery.enemy("navy-riveter", 28))
    fuel_cell(gallery.enemy("navy-fuel", 32))
    torpedo(gallery.enemy("navy-torpedo", 24, 44))
    deck_gun(gallery.enemy("navy-gun", 46))
    flak(*gallery.spinning("navy-flak", 50))
    projector(gallery.enemy("navy-projector", 50))
    radar(*gallery.spinning("navy-radar", 56))
    battery(gallery.enemy("navy-battery", 80, 104))
    bomber(gallery.enemy("navy-bomber", 78, 50))
    frigate(gallery.enemy("navy-frigate", 62, 84))
    boiler(gallery.enemy("navy-boiler", 48, 62))
    generator(gallery.enemy("navy-generator", 128, 50))
    stoker(*gallery.spinning("stoker", 180, glow=True))
    fire_control(*gallery.spinning("fire-control", 194, glow=True))
    figurehead(gallery.enemy("figurehead", 290, 200, glow=True))
    figurehead_open(gallery.enemy("figurehead-open", 290, 204, glow=True))
    figurehead_burning(*gallery.spinning("figurehead-burning", 260, glow=True))
