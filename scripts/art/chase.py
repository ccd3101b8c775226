"""The Storm Road's hunters: birds of blued steel, with lightning in their veins."""

from geometry import box, regular, sector, star
from palette import ALARM, BRASS, FURNACE, HAZARD, IRON, POLLEN, STEEL, Material
from pen import Gallery, Pen

INDIGO = Material("#070720 #24247c #4a52cc #8e9cf4 #e4eaff")
SLATE = Material("#06060f #1d1d3c #3a3c6c #686ca4 #b4b8e0")
VOLT = "#f0ff6a"
ION = "#b48cff"


def feather(pen: Pen, length: float, material: Material, lit: bool = False) -> None:
    """A blade that grows down from the origin."""
    half = 1.6 + length * 0.085
    outline = [-half * 0.5, half * 0.5, complex(half, length * 0.62), length * 1j, complex(-half, length * 0.76)]
    pen.gem(outline, material, length * 0.66j)
    if lit:
        pen.strip([length * 0.5j, length * 0.8j], VOLT, 0.6 + length / 110)


def thruster(pen: Pen, flame: float = 14) -> None:
    """Nine wide, with its intake at y = 9 and its flame above."""
    pen.jet(-6j, (-6 - flame) * 1j, 8, ION)
    pen.tube(-7j, -3j, 7, IRON)
    pen.hull("4.5,-4 4.8,4 2.5,9", STEEL, 1)


def head(pen: Pen, eyes: str = VOLT) -> None:
    """Twelve wide, with its beak at y = 14."""
    pen.gem("-3,4 3,4 0,14", HAZARD, 6j)
    pen.hull("3,-7 6,-2 5,4 0,8", STEEL, 1)
    for p in pen.both():
        p.strip("4,-0.5 1.8,2.6", eyes, 1)


def stolen_fire(pen: Pen, radius: float) -> None:
    """The Petrel's cargo: a piece of the sun, in a cage."""
    pen.plate(regular(8, radius * 1.6, 22.5), IRON, radius / 7)
    pen.ring(radius * 1.2, radius / 4, BRASS)
    pen.lamp(0j, radius, FURNACE)
    for p in pen.at(scale=radius).around(4, 45):
        p.gem("-0.22,1.5 0,0.62 0.22,1.5", BRASS)


def swift(pen: Pen) -> None:
    pen.jet(-4j, -14j, 4, ION)
    for p in pen.both():
        p.plate("1,6 8,3 13,-4 14,-11 8,-4.5 1,-4", STEEL, 0.8)
        p.gem("9,2 13.4,-4 14.4,-12 9,-4", HAZARD)
        p.gem("0.5,-3 4.5,-12 3,-2", STEEL)
    pen.hull("2.4,-5 4,3 0,13", INDIGO, 0.8)
    pen.strip("0,2 0,6", VOLT, 1.1)


def shrike(pen: Pen) -> None:
    thruster(pen.at(-8j, scale=0.7), 10)
    for p in pen.both():
        for x, degrees, length in ((6, -150, 15), (10, -125, 12)):
            feather(p.at(complex(x, -3), degrees), length, STEEL)
        p.plate("3,-7 13,-4 19,12 11,3 3,4", INDIGO, 1)
    pen.hull("3,-8 5,-3 4,4", SLATE, 1)
    head(pen.at(6j, scale=0.85), ALARM)


def skua(pen: Pen) -> None:
    """Wings folded for the stoop."""
    for p in pen.both():
        thruster(p.at(4 - 10j, scale=0.6), 12)
        for x, y, length in ((12, -1, 19), (9, 2, 21)):
            feather(p.at(complex(x, y), -166), length, HAZARD)
        p.plate("3,-9 11,-7 14,0 6,10 3,8", INDIGO, 1.1)
    pen.hull("3,-11 5.5,-3 4,6", SLATE, 1)
    head(pen.at(6j, scale=1.05), ALARM)


def harrier(pen: Pen) -> None:
    """A hunter built round one long gun, which points back at what it has overtaken."""
    for p in pen.both():
        p.jet(15 + 8j, 15 + 26j, 7, ION)
        for i in range(3):
            feather(p.at(complex(15 + i, -8 - 3 * i), -28 - 22 * i), 19 - 2 * i, STEEL)
        p.plate("3,-14 14,-20 22,-15 19,9 11,9 9,-2 3,0", INDIGO, 1.4)
        p.vents(15 - 2j, 15 + 5j, 4, 4, 0.7)
        p.plate("1.5,0 5,0 4.4,19 1.5,26", STEEL, 0.8)
    pen.strip("0,3 0,20", VOLT, 1.4)
    pen.hull("0,-27 6,-16 7.5,-3 4,5", SLATE, 1.4)
    pen.lamp(-7j, 3.6, VOLT)


def cell(pen: Pen, spin: Pen) -> None:
    """A jar of lightning, which spills when it is broken."""
    for p in spin.around(6):
        p.gem("-3,10 3,10 4,15 -1,21 0,15", STEEL)
    for p in pen.around(3, 60):
        p.plate(sector(7, 13, -48, 48, 4), INDIGO, 1)
    pen.dome(0j, 7.5, IRON)
    pen.strip("2,-5 -2.2,0.4 2.2,-0.4 -2,5", VOLT, 1.3)


def outrider(pen: Pen) -> None:
    """The wing that yokes two cores, which the game draws 40 pixels to each side."""
    for p in pen.both():
        thruster(p.at(40 - 20j, scale=0.9), 9)
        for i in range(4):
            feather(p.at(complex(9 + 6 * i, -4), -172 + 5 * i), 24 - 2 * i, STEEL)
        p.plate("4,-9 40,-12 40,8 22,6 4,13", INDIGO, 1.6)
        p.strip("10,3 15,-2 17,3 22,-2", VOLT, 1.1)
        p.at(40 + 0j).plate(regular(8, 20, 22.5), SLATE, 2)
    pen.hull("0,-22 8,-11 8,8", SLATE, 1.4)
    head(pen.at(12j, scale=1.2))


def albatross(pen: Pen) -> None:
    """A freighter on long wings, seen as the pair catch it up."""
    bird = pen.at(degrees=180)
    for p in bird.both():
        for i in range(8):
            feather(p.at(complex(13 + 6.4 * i, 9 - i), -176 + 6 * i), 27 - i * 0.6, STEEL, lit=i % 2 == 1)
        p.plate("6,1 36,2 64,-4 58,8 36,21 6,19", INDIGO, 2)
        p.seam("46,2 47,14")
        p.rivets("17,14 40,13 54,5")
        thruster(p.at(27 + 3j, scale=1.3), 22)
        feather(p.at(4 - 16j, -165), 24, INDIGO)
    bird.hull("6,-24 14,-10 14,16 7,26", SLATE, 2)
    bird.plate(box(-9, -9, 9, 14, 3), BRASS, 1.4)
    bird.vents(-4j, 9j, 5, 11, 1)
    head(bird.at(25j, scale=1.25))


def drop_tank(pen: Pen) -> None:
    tank = pen.at(degrees=180)
    tank.jet(-20j, -42j, 17, ION)
    for p in tank.both():
        p.plate("8,2 21,-13 21,-25 8,-15", INDIGO, 1.3)
    tank.tube(-23j, -15j, 17, IRON)
    tank.hull("11,-17 13,-9 13,12 7,26 0,32", STEEL, 2)
    tank.tube(10j, 15j, 25, HAZARD)
    tank.at(-3j).ring(7, 2.4, IRON)
    tank.lamp(-3j, 4.8, VOLT)


def petrel(pen: Pen, scorched: bool) -> None:
    """The quarry, flying away. By the second meeting it has lost feathers and burns."""
    bird = pen.at(6j, 180)
    for p in bird.both():
        feather(p.at(5 - 22j, -171), 50, INDIGO, lit=True)
        for i in range(9):
            root = p.at(complex(19 + 6.6 * i, 12 + (i if i < 4 else 10 - 2 * i)), -178 + 4.5 * i)
            if scorched and (i + 2 * p.flipped) % 4 == 1:
                root.jet(8j, 50j, 10, FURNACE)
            else:
                feather(root, 34 + 2.2 * i, STEEL, lit=i % 2 == 0)
        p.plate("10,0 42,9 68,-3 92,-24 76,9 46,35 10,27", INDIGO, 2.4)
        p.plate("14,17 44,23 70,6 46,32 14,25", SLATE, 1)
        p.strip("38,15 50,17 52,12 68,3", VOLT, 1.4)
        thruster(p.at(25 - 2j, scale=1.9), 24)
        p.vents(25 - 4j, 25 + 6j, 4, 9, 1)
        if scorched:
            p.halo(52 + 20j, 18, IRON.tone(0), 0.9)
            p.scuffs("44,24 58,14 66,8 34,24")
    bird.hull("5,-36 13,-20 19,8 15,30 8,40", SLATE, 2.4)
    bird.hull("0,-40 6,-26 7,-14", STEEL, 1.2)
    head(bird.at(42j, scale=1.9))
    stolen_fire(bird.at(6j), 9)


def thunderbird_wing(pen: Pen, raised: float, ablaze: bool) -> None:
    wing = pen.at(18 - 6j, -raised)
    for i in range(11):
        root = wing.at(complex(8 + 6.6 * i, -4 - 2.6 * i), -2 - 8.6 * i)
        if ablaze:
            root.jet(30j, (74 + i) * 1j, 13, FURNACE if i % 2 else POLLEN)
        feather(root, 54 + i * 0.8, BRASS if ablaze else STEEL, lit=True)
    for i in range(9):
        feather(wing.at(complex(8 + 7.6 * i, -9 - 2.8 * i), -4 - 9.5 * i), 33, INDIGO)
    wing.plate("-4,-22 26,-34 58,-47 92,-44 74,-27 38,-12 -4,6", SLATE, 2.6)
    wing.plate("24,-32 58,-45 84,-43 58,-38 30,-25", STEEL, 1)
    wing.strip("14,-11 32,-21 35,-16 52,-29 55,-25 70,-35", VOLT, 1.6)
    wing.gem("54,-46 70,-62 66,-45", HAZARD)
    wing.rivets("8,-19 18,-23 8,-5", 1)


def thunderbird(pen: Pen, ablaze: bool) -> None:
    """The Petrel at bay: it turns and spreads its wings, and at the last feeds its cargo to them."""
    for degrees, length in ((-38, 52), (38, 52), (-19, 62), (19, 62), (0, 70)):
        feather(pen.at(-22j, 180 + degrees), length, INDIGO, lit=True)
    for p in pen.both():
        thunderbird_wing(p, 14 if ablaze else 0, ablaze)
        p.tube(15 + 14j, 27 + 42j, 6, IRON)
        for degrees in (-36, -6, 26):
            p.at(27 + 42j, degrees).gem("-3,0 3,0 3.5,11 -2,21 -1,11", HAZARD)
        thruster(p.at(17 - 32j, scale=1.5), 16)
    pen.hull("9,-40 23,-22 26,4 17,28 0,40", SLATE, 3)
    for p in pen.both():
        for i in range(3):
            feather(p.at(complex(18 - 5 * i, 10 + 4 * i), 8), 22, INDIGO)
        feather(p.at(9 + 36j, -140), 22, STEEL)
    if ablaze:
        pen.at(-6j).gem(star(12, 33, 20), BRASS)
    stolen_fire(pen.at(-6j), 15 if ablaze else 12)
    head(pen.at(42j, scale=2.3), ALARM)


def draw(gallery: Gallery) -> None:
    swift(gallery.enemy("swift", 30))
    shrike(gallery.enemy("shrike", 42))
    skua(gallery.enemy("skua", 44))
    harrier(gallery.enemy("harrier", 64, 58))
    cell(*gallery.spinning("storm-cell", 44))
    outrider(gallery.enemy("outrider", 124, 70))
    albatross(gallery.enemy("albatross", 152, 90))
    drop_tank(gallery.enemy("drop-tank", 48, 86))
    petrel(gallery.enemy("petrel", 220, 160, glow=True), scorched=False)
    petrel(gallery.enemy("petrel-scorched", 220, 160, glow=True), scorched=True)
    thunderbird(gallery.enemy("thunderbird", 320, 190, glow=True), ablaze=False)
    thunderbird(gallery.enemy("thunderbird-ablaze", 340, 200, glow=True), ablaze=True)
