"""The Shattered Belt's raiders: mining machines of rust and steel."""

from collections.abc import Callable
from random import Random

from geometry import box, edges, polar, regular, sector, symmetric
from palette import ALARM, FURNACE, HAZARD, INK, IRON, MINT, PEARL, RUST, SIGNAL, SPARK, STEEL, Material
from pen import Gallery, Pen

STONE = Material("#0d0a0c #3a3034 #75655f #ad9a88 #e6d8c0")


def engine(pen: Pen, colour: str = FURNACE) -> None:
    """Ten wide, from its flame at y = -17 to its intake at y = 8."""
    pen.jet(-6j, -17j, 8, colour)
    pen.tube(-7j, -3j, 8.4, IRON)
    pen.tube(-5j, 8j, 10, STEEL)
    pen.vents(-2.5j, 1.5j, 3, 8, 0.8)


def stripes(pen: Pen, count: int) -> None:
    """A hazard bar, five long for each stripe."""
    half = count * 2.5
    pen.plate(box(-half, -2.2, half, 2.2), HAZARD, 0.5)
    for i in range(count):
        pen.at(i * 5 - half).fill("0.3,2.2 2.2,-2.2 4.7,-2.2 2.8,2.2", INK, 0.85)


def turret(pen: Pen) -> None:
    pen.plate(regular(8, 8.5, 22.5), IRON, 1)
    for p in pen.both():
        p.tube(2.4 + 0j, 2.4 + 14j, 2.4, STEEL)
        p.tube(2.4 + 12j, 2.4 + 15j, 3.4, IRON)
    pen.hull("3.5,-6 6,-2 5,5", STEEL, 1.3)
    pen.strip("-2,1.5 2,1.5", ALARM, 1.1)


def drill(pen: Pen) -> None:
    """Twelve wide at the origin, to a point at y = 20."""
    pen.gem("-6,0 6,0 0,20", STEEL, -1 + 0.5j)
    for y in (2, 6, 10, 14):
        pen.seam([complex(0.3 * y - 6, y), complex(5.2 - 0.3 * y, y + 2.6)])
    pen.tube(-2.5j, 1j, 14, HAZARD)


def dart(pen: Pen) -> None:
    engine(pen.at(-7j, scale=0.52))
    for p in pen.both():
        p.plate("2,-6 13,-13 14.5,-4 8,4 2,6", RUST, 1)
        p.gem("12,-13 14.8,-13 14.8,-2 13,7 11.6,-2", STEEL)
        p.seam("6,-4 9,0")
    pen.hull("2.5,-9 4.4,-2 3,7 0,14.5", STEEL, 1)
    pen.strip("-1.8,1 0,4.5 1.8,1", ALARM)


def skiff(pen: Pen) -> None:
    pen.tube(3j, 16j, 3.4, STEEL)
    pen.tube(13j, 17j, 5, IRON)
    for p in pen.both():
        p.tube(-2j, 14 - 2j, 6, IRON)
        p.tube(4j, 14 + 6j, 2, STEEL)
        engine(p.at(14 - 9j, scale=0.55))
        p.plate("11,-8 17,-8 18.7,-3 18,8 13.5,15 10.3,7", RUST, 1.2)
        p.vents(14.5 - 4j, 14.5 + 0j, 3, 3.5, 0.8)
        p.strip("14.2,4 14,8", FURNACE)
    pen.hull("4,-10 8,-5 7.5,3 3.5,8", STEEL, 1.4)
    stripes(pen.at(-5j, scale=0.65), 3)
    pen.strip("-3.4,1.5 0,3 3.4,1.5", ALARM, 1.5)


def lancer(pen: Pen) -> None:
    for p in pen.both():
        p.plate("3,-11 17,-20 15,-9 5,0", RUST, 1.1)
        p.gem("15,-20 18.5,-20 17,-5 14,0 13.6,-10", STEEL)
        p.plate("1.6,-3 5.4,-3 4.4,14 1.6,21", STEEL, 0.8)
    engine(pen.at(-13j, scale=0.52))
    pen.strip("0,0 0,16", ALARM, 1.3)
    pen.tube(6j, 9j, 11, IRON)
    pen.hull("3.5,-15 7,-9 6,-1 3,3", RUST, 1.3)
    pen.at(-6j).ring(3.5, 1.4, STEEL)
    pen.lamp(-6j, 2.2, ALARM)


def mine(pen: Pen, spin: Pen) -> None:
    for p in spin.around(8):
        p.gem("-2.8,8 2.8,8 0,17", STEEL, 9j)
    pen.dome(0j, 10, IRON)
    for p in pen.around(4, 45):
        p.plate(sector(5.5, 10.6, -33, 33, 3), RUST, 0.9)
        p.rivets("0,8", 0.7)
    pen.strip("-2.2,0 2.2,0", ALARM, 1.6)
    pen.strip("0,-2.2 0,2.2", ALARM, 1.6)


def rammer(pen: Pen) -> None:
    for p in pen.both():
        engine(p.at(6 - 9j, scale=0.64))
        p.plate("7,-9 15,-13 17,-3 12,9 10,0 6,0", RUST, 1.1)
        p.seam("11,-6 15,-5")
    drill(pen.at(1j, scale=0.9))
    pen.hull("3.5,-13 7.5,-8 7.5,-1", RUST, 1.3)
    pen.strip("-3.6,-6.5 0,-4.4 3.6,-6.5", FURNACE, 1.4)


def barge(pen: Pen) -> None:
    for p in pen.both():
        engine(p.at(11 - 26j, scale=0.9))
        engine(p.at(29 - 19j, scale=0.8))
        p.plate(box(8, -13, 30, 15), IRON)
        p.tube(10 - 7j, 26 - 7j, 3, STEEL)
        p.tube(10 + 9j, 26 + 9j, 3, STEEL)
        p.plate("23,-18 35,-18 40,-10 40,15 33,28 25,28 21,18 21,-12", RUST, 2)
        stripes(p.at(30.5 - 9j, scale=0.8), 4)
        p.rivets("26,-14 33,-14 24.5,17 36,15")
        p.scuffs("29,23")
        turret(p.at(30.5 + 6j, scale=0.9))
        p.tube(5 + 24j, 5 + 39j, 4, STEEL)
    pen.hull("12,-27 17,-19 17,14 11,29 0,32", STEEL, 2)
    for y in (-20, -10):
        for p in pen.both():
            p.plate(box(1, y, 12, y + 8), RUST, 1)
            p.vents(complex(4, y + 4), complex(9, y + 4), 3, 4, 0.7)
    pen.hull("8,2 11,7 9,19 0,25", RUST, 1.5)
    pen.strip("-6,13 0,17 6,13", FURNACE, 2)
    pen.vents(5.5j, 10j, 3, 8, 0.8)


def warden(pen: Pen) -> None:
    for p in pen.both():
        engine(p.at(7 - 16j, scale=0.66))
        p.tube(0j, 18 + 0j, 7, IRON)
        p.plate("13,-17 21,-14 26.5,-2 25,13 16,24 17.5,9 14,2", STEEL, 1.8)
        p.plate("14,-17 21,-14 26,-3 16,-4", RUST, 1.2)
        p.strip("22,2 21.5,11 19,16.5", SPARK, 1.5)
    pen.hull("7,-18 13,-9 13,7 6,18 0,20", RUST, 1.8)
    stripes(pen.at(-11j, scale=0.7), 4)
    pen.at(3j).plate(regular(6, 9, 30), IRON, 1.4)
    pen.lamp(3j, 4.6, SPARK)


def courier(pen: Pen) -> None:
    for p in pen.both():
        engine(p.at(13 - 11j, scale=0.6), SIGNAL)
        p.plate(box(7, -10, 20, 11, 3), MINT, 1.4)
        p.tube(13.5 - 5j, 13.5 - 3j, 13, PEARL)
        p.tube(13.5 + 4j, 13.5 + 6j, 13, PEARL)
    pen.hull("4,-16 8,-12 8.5,9 6,16 2.5,19", PEARL, 1.5)
    pen.plate(symmetric("1.7,-9 1.7,-5.7 5,-5.7 5,-2.3 1.7,-2.3 1.7,1"), MINT, 0.5)
    pen.strip("-4,10 -2,12.5 2,12.5 4,10", SIGNAL, 2)


def mite(pen: Pen) -> None:
    pen.jet(-5j, -13j, 5, FURNACE)
    for p in pen.both():
        p.gem("3,1 9,-1 10.5,5 4.5,12 6.5,5", STEEL)
        p.gem("3,-5 11,-9 8,-2", HAZARD)
    pen.hull("3,-7 6,-3 5.5,3 0,7.5", RUST, 1)
    pen.strip("-2,0.5 0,2 2,0.5", ALARM)


def stone(pen: Pen, rng: Random, radius: float, veins: int) -> None:
    """Lit from the front, since it tumbles. Green veins promise gems."""
    sides = 6 + int(radius / 7)
    rim = [p * rng.uniform(0.8, 1) for p in regular(sides, radius)]
    top = [p * rng.uniform(0.8, 1.1) for p in regular(sides, radius * 0.56, 180 / sides)]
    pen.plate(rim, STONE, 0.5)
    for i, (a, b) in enumerate(edges(rim)):
        pen.fill([a, b, top[i]], STONE.tone(rng.uniform(0.22, 0.42)))
        pen.fill([top[i - 1], a, top[i]], STONE.tone(rng.uniform(0.42, 0.62)))
        pen.fill([top[i - 1], top[i], radius * 0.1], STONE.tone(rng.uniform(0.6, 0.82)))
    for p in pen.around(sides // 3, rng.uniform(0, 90)):
        crater = p.at(radius * rng.uniform(0.3, 0.55) * 1j, 0, radius * rng.uniform(0.1, 0.17))
        crater.fill(regular(6, 1.25), STONE.tone(0.85))
        crater.fill(regular(6, 1), STONE.tone(0.25))
    for i in range(veins):
        cluster = pen.at(polar(radius * 0.42, 40 + 360 * i / veins), 40 + 360 * i / veins, radius / 36)
        for degrees, size in ((-42, 0.7), (38, 0.8), (0, 1.1)):
            cluster.at(0j, degrees, size).gem("-2,0 2,0 4,11 0,17 -4,11", MINT, 11j)


def lode(pen: Pen, spin: Pen) -> None:
    """A rich rock with a claim stake at its axis."""
    stone(spin, Random(4), 39, 5)
    pen.plate(regular(6, 9), IRON, 1.4)
    pen.lamp(0j, 4.5, SIGNAL)


def slab(pen: Pen) -> None:
    """Armour all over, with a seam across it where the tether goes."""
    for p in pen.both():
        engine(p.at(13 - 15j, scale=0.66))
        p.plate(box(20, -9, 29, 9, 3), RUST, 1.2)
    pen.plate(box(-24, -17, 24, 20, 6), IRON, 1.5)
    for p in pen.both():
        p.plate("1,-16 18,-16 23,-10 23,-3 1,-3", STEEL, 2.2)
        p.plate("1,4 23,4 23,13 14,23 1,23", STEEL, 2.2)
        p.rivets("5,-12 17,-11 5,19 14,17 19,8")
    stripes(pen.at(11j, scale=0.9), 5)
    pen.strip("-26,0.5 26,0.5", FURNACE, 1.8)


def auger(pen: Pen) -> None:
    """One of the Dredger's outboard drills."""
    engine(pen.at(-19j, scale=0.9))
    drill(pen.at(8j, scale=1.35))
    for p in pen.both():
        p.plate("9,-17 19,-12 21,2 14,8 9,4", STEEL, 1.5)
        p.vents(16 - 8j, 16.5 + 1j, 4, 4, 0.8)
    pen.hull("8,-22 13,-15 13,1 9,6", RUST, 1.8)
    pen.at(-7j).ring(7, 2.4, IRON)
    pen.lamp(-7j, 4.6, FURNACE)


def battery(pen: Pen) -> None:
    """A gun deck that Leviathan runs out on each side."""
    pen.plate(regular(8, 25, 22.5), IRON, 2)
    pen.rivets(regular(8, 21), 1)
    for x, reach in ((-10, 27), (10, 27), (0, 31)):
        pen.tube(complex(x, 5), complex(x, reach), 5, STEEL)
        pen.tube(complex(x, reach - 5), complex(x, reach), 7, IRON)
    pen.hull("10,-19 18,-9 18,7 13,13", RUST, 2)
    stripes(pen.at(7j), 5)
    pen.lamp(-6j, 5.5, FURNACE)


def anchor(pen: Pen) -> None:
    """It hangs by a chain that reaches up to one of Leviathan's drills."""
    for i in range(14):
        link = pen.at(complex(0, -156 + 10 * i))
        if i % 2:
            link.tube(-7j, 7j, 2.6, STEEL)
        else:
            for paint, width in ((INK, 3.6), (STEEL.tone(0.4), 2)):
                link.line([*box(-3.6, -6.5, 3.6, 6.5, 2.4), -1.2 - 6.5j], paint, width)
    for p in pen.both():
        p.plate("0,14 13,11 20,1 16,-1 28,-14 30,6 26,4 18,21 0,29", STEEL, 2)
        p.rivets("9,19 18,13")
    pen.hull("4,-24 6,-18 6,18 0,24", IRON, 1.4)
    stripes(pen.at(-16j), 5)
    pen.plate(regular(6, 10, 30), STEEL, 2)
    pen.lamp(0j, 5, FURNACE)


def dredger(pen: Pen, spin: Pen) -> None:
    """A cab with two drill arms, riding a bucket wheel."""
    for p in spin.around(12):
        p.plate("-8,48 9,48 11,60 -2,66 -12,64 -5,59", RUST, 1.5)
        p.gem("-2,66 -17,65.5 -7,60", STEEL)
    for p in spin.around(6):
        p.tube(0j, 46j, 7, IRON)
    spin.ring(47, 10, IRON)
    spin.rivets(regular(24, 47), 1.2)
    for p in pen.both():
        engine(p.at(15 - 38j, scale=1.3))
        p.plate("14,-17 50,-13 67,-9 67,9 50,13 14,17", STEEL, 2)
        stripes(p.at(46 + 0j, 90), 4)
        p.at(59 + 0j).ring(5, 2.4, IRON)
        p.lamp(59 + 0j, 2.6, FURNACE)
        drill(p.at(28 + 35j, scale=1.45))
        p.plate("20,-27 32,-24 39,-12 39,20 35,31 21,31 17,20", RUST, 2.2)
        p.vents(31 - 15j, 31 - 3j, 5, 8, 1.2)
        p.seam("22,4 38,4")
        p.strip("30,10 30,23", FURNACE, 2)
        p.scuffs("26,15 35,25 30,-20")
        p.rivets("35,9 35,19 27,-21", 1)
    pen.hull("12,-36 22,-23 23,12 13,33 0,38", STEEL, 2.6)
    pen.hull("8,-31 15,-21 14,-13", RUST, 1.5)
    pen.vents(-27j, -18j, 4, 12, 1.2)
    pen.at(3j).ring(13, 4, IRON)
    pen.lamp(3j, 10, FURNACE)
    turret(pen.at(28j, scale=1.1))


def leviathan_wing(pen: Pen) -> None:
    engine(pen.at(46 - 55j, scale=1.6))
    engine(pen.at(74 - 45j, scale=1.3))
    pen.plate("20,-44 84,-36 104,-18 104,18 70,30 20,30", IRON, 2)
    for y in (-22, -14, 8, 16):
        pen.tube(complex(24, y), complex(100, y), 3.4, STEEL)
    pen.gem("100,-40 116,-66 115,-28 106,-12", STEEL)
    drill(pen.at(100 + 42j, scale=1.8))
    pen.plate("90,-42 104,-40 117,-18 117,22 111,38 89,38 84,20 84,-28", RUST, 3)
    pen.plate("93,-33 102,-32 110,-17 110,-8 91,-8", STEEL, 1.4)
    pen.vents(99.5 - 25j, 99.5 - 13j, 5, 10, 1.2)
    stripes(pen.at(100 + 30j), 4)
    pen.strip("112.5,-2 112.5,20", FURNACE, 1.6)
    pen.rivets("88,-22 88,-10 88,2 88,20", 1)
    turret(pen.at(99.5 + 6j, scale=1.15))
    pen.plate("26,-54 56,-52 86,-38 80,-22 56,-27 28,-22", RUST, 2.4)
    pen.seam("56,-50 54,-29")
    pen.strip("62,-39 76,-33", FURNACE, 2)
    pen.vents(38 - 39j, 50 - 39j, 5, 12, 1.3)
    pen.rivets("34,-49 44,-48.5 61,-45 76,-27 61,-30", 1)
    pen.scuffs("70,-42 32,-30 110,-4 90,14 108,22 68,-29")
    for x, reach in ((55, 60), (64, 54), (73, 48)):
        pen.tube(complex(x, 25), complex(x, reach), 4.4, STEEL)
        pen.tube(complex(x, reach - 5), complex(x, reach), 6.2, IRON)
    pen.plate("34,18 82,18 81,31 56,42 36,38", RUST, 2)
    stripes(pen.at(64 + 29j, -12), 5)
    pen.rivets("39,24 40,34 50,37")
    socket = pen.at(60 + 0j)
    socket.plate(regular(8, 22, 22.5), STEEL, 2.4)
    socket.ring(13, 4, IRON)
    socket.rivets(regular(8, 17.4), 1)
    socket.dome(0j, 10.5, IRON)
    for p in socket.around(6):
        p.strip("0,4 3,8", FURNACE, 1.3)


def leviathan_stump(pen: Pen) -> None:
    """What is left of a wing: torn frames, and the furnace venting between them."""
    for degrees, reach in ((-128, 82), (-100, 94), (-72, 84)):
        pen.jet(polar(34, degrees), polar(reach, degrees), 17, FURNACE)
    pen.plate("20,-44 52,-41 45,-30 57,-18 46,-8 55,6 44,14 50,28 20,30", IRON, 2)
    for y, reach in ((-22, 68), (-14, 58), (8, 72), (16, 60)):
        pen.tube(complex(24, y), complex(reach, y + (reach - 60) / 3), 3.4, STEEL)
    pen.plate("26,-54 56,-52 68,-62 61,-43 66,-38 52,-35 48,-26 28,-22", RUST, 2)
    pen.plate("34,18 58,20 53,27 66,42 50,37 36,38", RUST, 2)
    pen.strip("42,-19 47,-14 41,-5 46,4 40,13", FURNACE, 2)
    pen.scuffs("40,-40 52,-45 44,28")


def leviathan(pen: Pen, wing: Callable[[Pen], None]) -> None:
    """A dreadnought with a furnace for a heart and rock-crushing jaws."""
    for p in pen.both():
        wing(p)
        engine(p.at(14 - 60j, scale=1.45))
        for y in (52, 60, 68):
            p.at(complex(0, y)).gem("22,-4 8,3 22,4", STEEL)
        p.plate("18,26 38,24 43,48 33,70 14,83 20,64 19,48", STEEL, 2.4)
        p.plate("26,28 38,26 41,47 33,64 27,52", RUST, 1.6)
        p.strip("33,36 34,50", FURNACE, 1.6)
    pen.lamp(52j, 7, FURNACE)
    pen.hull("14,-62 28,-52 36,-24 34,16 24,40 10,50 0,47", STEEL, 3)
    for y in (-22, -34, -46):
        pen.at(complex(0, y), scale=1 + (y + 22) / 90).hull("0,-12 20,-16 26,-4 10,6 0,12", RUST, 2)
    pen.hull("0,-66 4,-54 4,-26 0,-16", STEEL, 1.3)
    for p in pen.both():
        p.vents(27 - 14j, 26 + 8j, 7, 7, 1.2)
        p.rivets("29,-30 26,-42 28,16", 1.1)
    pen.hull("0,20 25,17 21,34 9,45 0,42", RUST, 2)
    for p in pen.both():
        p.plate("21,22 19,31 7,39 4,33", IRON, 0.8)
        p.strip("17.5,27 7.5,34.5", ALARM, 2.4)
        p.scuffs("15,-28 22,20 36,32 22,66")
    pen.at(2j).plate(regular(8, 21, 22.5), IRON, 2)
    pen.at(2j).ring(15, 3, HAZARD)
    pen.lamp(2j, 12.5, FURNACE)
    for p in pen.at(2j).around(6, 30):
        p.gem("-2.6,17 0,6.5 2.6,17", IRON)


def draw(gallery: Gallery) -> None:
    dart(gallery.enemy("dart", 32))
    skiff(gallery.enemy("skiff", 40))
    lancer(gallery.enemy("lancer", 44))
    mine(*gallery.spinning("mine", 36))
    rammer(gallery.enemy("rammer", 40))
    barge(gallery.enemy("barge", 84))
    warden(gallery.enemy("warden", 56))
    courier(gallery.enemy("courier", 44))
    dredger(*gallery.spinning("dredger", 140, glow=True))
    leviathan(gallery.enemy("leviathan", 240, 170, glow=True), leviathan_wing)
    leviathan(gallery.enemy("leviathan-torn", 200, 170, glow=True), leviathan_stump)
    mite(gallery.enemy("mite", 28))
    stone(gallery.spinning("rubble", 30)[1], Random(2), 14, 0)
    stone(gallery.spinning("boulder", 52)[1], Random(3), 24, 1)
    lode(*gallery.spinning("lode", 84))
    slab(gallery.enemy("slab", 62, 56))
    auger(gallery.enemy("auger", 46, 74))
    battery(gallery.enemy("battery", 56, 66))
    anchor(gallery.enemy("anchor", 64, 330))
