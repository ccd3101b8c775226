"""The shaft's keepers: white heat tiles and red copper, over a fire."""

from geometry import arc, box, curve, polar, regular, sector, star, symmetric
from palette import ALARM, BLUSH, FURNACE, INK, IRON, POLLEN, RUBY, STEEL, WHITE, Material
from pen import Gallery, Pen

BASALT = Material("#08060c #2a2434 #544a60 #857a90 #c4b8c8")
TILE = Material("#140c12 #6c5c68 #c4b8bc #ece4e0 #ffffff")
COPPER = Material("#160608 #5c1c1c #a8442e #e08458 #ffd8b8")


def fire(pen: Pen, radius: float) -> None:
    heat = [(0, WHITE, 1), (0.4, POLLEN, 1), (0.8, FURNACE, 1), (1, "#8c2010", 1)]
    pen.disc(0j, radius, pen.radial(0j, radius, heat))


def furnace(pen: Pen, radius: float) -> None:
    """A port with the star's fire behind its bars."""
    fire(pen, radius)
    for p in pen.around(6, 30):
        p.line([radius * 0.45j, radius * 1j], INK, radius * 0.14, 0.85)
    pen.ring(radius, radius * 0.24, IRON)
    pen.lamp(0j, radius * 0.36, POLLEN)


def pipe(pen: Pen, shape: str, width: float) -> None:
    line = curve(shape, 3)
    for light, share in ((0, 1.2), (0.35, 1), (0.6, 0.62), (0.9, 0.16)):
        pen.line(line, COPPER.tone(light), width * share)


def basalt(pen: Pen) -> None:
    pen.plate(regular(6, 27), BASALT, 4.5)
    pen.gem("-12,-9 2,-16 14,-6 11,10 -3,15 -14,5", BASALT, -3 - 3j)
    pen.strip("-19,9 -9,5 -3,9 5,1 12,3 19,-6", FURNACE, 0.9)
    pen.scuffs("-8,-14 9,14")


def cinder(pen: Pen) -> None:
    pen.jet(-2j, -17j, 10, FURNACE)
    for p in pen.both():
        p.gem("3,-2 12,-9 10,3 3,8", COPPER)
    pen.gem(symmetric("0,-7 5.5,0 0,14"), TILE, 1j)
    pen.strip("0,1 0,6", ALARM, 1.3)


def salamander(pen: Pen) -> None:
    """One joint of a long body."""
    for p in pen.both():
        p.gem("7,-2 19,-13 15,3 7,8", RUBY)
    pen.hull("0,-13 9,-15 12,0 7,12 0,17", COPPER, 1.6)
    pen.hull("0,-6 6,-9 6,3 0,11", TILE, 1)
    pen.strip("0,-3 0,5", FURNACE, 1.5)


def pylon(pen: Pen) -> None:
    for p in pen.both():
        p.tube(0j, 25 + 0j, 9, IRON)
        p.vents(15 + 0j, 22 + 0j, 3, 8)
        p.plate("7,-19 19,-14 26,-6 12,-6", TILE, 1.2)
        p.plate("7,19 19,14 26,6 12,6", TILE, 1.2)
    pen.hull("0,-23 9,-13 12,0 9,13 0,23", COPPER, 1.8)
    pen.lamp(0j, 6, BLUSH)


def crawler(pen: Pen) -> None:
    for p in pen.both():
        for y, reach in ((-9, -9), (0, 0), (9, 9)):
            p.tube(complex(8, y), complex(19, y + reach * 0.4 - 3), 3, IRON)
            p.gem([complex(17, y + reach * 0.4 - 6), complex(25, y + reach + 4), complex(17, y + reach * 0.4)], STEEL)
    pen.tube(4j, 23j, 5, STEEL)
    pen.hull("0,-19 9,-16 13,-2 9,12 0,15", TILE, 1.8)
    pen.seam("-11,-7 0,-4 11,-7")
    pen.hull("0,-14 4,-12 4,-8 0,-7", COPPER, 0.8)
    pen.lamp(4j, 4.2, ALARM)


def borer(pen: Pen) -> None:
    pen.jet(-12j, -26j, 10, FURNACE)
    for p in pen.both():
        p.plate("6,-12 15,-19 14,-3 7,2", TILE, 1)
    pen.gem(symmetric("10,0 0,24"), STEEL, 3j)
    for y, half in ((5, 7.6), (11, 5), (16, 3)):
        pen.seam([complex(-half, y - 1.5), complex(half - 1, y + 1.5)])
    pen.plate(box(-9, -14, 9, 1, 3), COPPER, 1.5)
    pen.strip("-4,-6 4,-6", ALARM, 2)


def ladle(pen: Pen) -> None:
    for p in pen.both():
        p.jet(32 - 14j, 32 - 36j, 9, FURNACE)
        p.tube(0j, 32 + 0j, 9, STEEL)
        p.plate("26,-18 38,-18 41,4 34,22 26,14", TILE, 1.8)
        p.vents(33 - 10j, 33 + 4j, 4, 7)
    pen.hull("12,16 7,33 0,37", COPPER, 1.5)
    pen.plate(regular(10, 27), COPPER, 3)
    pen.rivets(regular(10, 22.5), 1)
    pen.strip("0,18 0,32", POLLEN, 3)
    furnace(pen, 17)


def valve(pen: Pen, spin: Pen) -> None:
    spin.ring(25, 5, RUBY)
    for p in spin.around(5):
        p.tube(0j, 25j, 4, STEEL)
        p.dome(26j, 4.2, TILE)
    pen.plate(regular(8, 15, 22.5), TILE, 2)
    furnace(pen, 8)


def hatch(pen: Pen) -> None:
    pen.plate(regular(8, 39, 22.5), IRON, 3)
    for p in pen.around(4, 45):
        p.plate(sector(15, 33, -38, 38, 3), TILE, 2)
        p.rivets([polar(27, -20), polar(27, 20)], 1.2)
    for p in pen.around(4):
        p.tube(14j, 41j, 6, COPPER)
    furnace(pen, 11)


def counterweight(pen: Pen) -> None:
    pen.at(-22j).ring(7, 3.6, STEEL)
    pen.hull("0,-17 16,-17 27,20 20,27 0,27", IRON, 2.6)
    for p in pen.both():
        p.plate("9,-12 14,-12 22,18 13,18", TILE, 1.2)
    pen.strip("-14,23 14,23", FURNACE, 1.6)
    furnace(pen.at(3j), 9)


def lockkeeper(pen: Pen, spin: Pen) -> None:
    """A sluice gate with a helmet, and a leaf of the gate on each arm."""
    spin.gear(16, 56, IRON, spokes=8)
    for p in pen.both():
        for y in (-22, 16):
            p.tube(complex(20, y), complex(70, y), 10, STEEL)
        pipe(p, "14,-30 20,-58 56,-58 66,-36", 7)
        p.plate("54,-44 88,-52 98,-34 98,34 80,58 54,40", COPPER, 3)
        for y in (-34, -10, 14):
            p.plate([complex(61, y), complex(91, y - 4), complex(91, y + 16), complex(61, y + 20)], TILE, 1.8)
            p.rivets([complex(66, y + 9), complex(86, y + 6)], 1.1)
        p.strip("55,-34 55,32", FURNACE, 2)
        p.lamp(79 + 44j, 4.4, BLUSH)
        p.gem("10,34 22,30 17,64", STEEL)
    pen.gem(symmetric("6,36 0,72"), STEEL)
    pen.hull("0,-52 20,-44 36,-18 34,20 18,42 0,46", TILE, 3)
    pen.hull("0,-66 7,-50 5,-22 0,-16", COPPER, 1.6)
    pen.fill(symmetric("0,-9 27,-19 25,-6 0,2"), INK)
    pen.strip("-21,-11 0,-3.5 21,-11", ALARM, 2.6)
    furnace(pen.at(22j), 14)


def siphon(pen: Pen, spin: Pen) -> None:
    """A pump like a squid: a tiled mantle, a turbine, and hoses that end in nozzles."""
    for p in spin.around(20):
        p.gem("-3,44 10,46 20,80 6,78", STEEL)
    spin.ring(81, 6, IRON)
    for p in pen.both():
        for hose, end, angle in (
            ("30,-10 96,-50 126,0 112,44", 112 + 44j, 14),
            ("30,10 84,10 92,50 76,76", 76 + 76j, 26),
            ("16,30 52,50 34,70 32,92", 32 + 92j, 0),
        ):
            pipe(p, hose, 12)
            nozzle = p.at(end, angle)
            nozzle.hull("0,-6 8,-6 11,8 6,22 0,17", TILE, 1.6)
            nozzle.strip("0,1 0,12", FURNACE, 2.4)
        p.plate("26,-70 62,-104 96,-92 78,-56 46,-30", COPPER, 3)
        p.plate("42,-68 65,-93 84,-86 71,-61 50,-46", TILE, 2)
        p.strip("52,-62 72,-82", FURNACE, 2)
    pen.hull("0,-122 18,-104 40,-62 56,-16 50,26 26,54 0,62", TILE, 3.6)
    pen.hull("0,-108 9,-94 15,-52 0,-42", COPPER, 2)
    pen.strip("0,-92 0,-54", POLLEN, 2.6)
    for p in pen.both():
        for seam in ("13,-80 29,-78", "18,-56 40,-52", "36,-26 51,-24"):
            p.seam(seam)
        p.vents(22 + 40j, 40 + 22j, 5, 8, 1.4)
        p.lamp(28 - 38j, 5, ALARM)
        p.at(60 + 0j).plate(regular(8, 15, 22.5), COPPER, 2)
        furnace(p.at(60 + 0j), 8)
    pen.ring(33, 8, COPPER)
    pen.rivets(regular(12, 33), 1.2)
    furnace(pen, 26)


def siphon_burst(pen: Pen, spin: Pen) -> None:
    """The same pump with its mantle off: a cage that barely holds a piece of the star."""
    for tips, reach, colour in ((14, 124, FURNACE), (9, 104, POLLEN)):
        spin.fill(star(tips, reach, 52), spin.radial(0j, reach, [(0.4, colour, 0.85), (1, colour, 0.1)]))
    for p in pen.both():
        for hose, end, angle in (("40,-20 90,-30 104,-70", 104 - 70j, -160), ("40,24 84,30 98,66", 98 + 66j, -20)):
            pipe(p, hose, 11)
            p.at(end, angle).jet(0j, 38j, 13, FURNACE)
            p.at(end, angle).plate(box(-9, -5, 9, 4, 2), STEEL)
    fire(pen, 58)
    for p in pen.both():
        for bulge in (22, 52):
            rib = curve([-58j, bulge - 36j, bulge + 36j, 58j], 3)
            p.line(rib, INK, 5)
            p.line(rib, IRON.tone(0.7), 2.4)
    pen.ring(60, 9, IRON)
    for i, p in enumerate(pen.around(7)):
        break_line = [polar(80, -14), polar(74 + i % 3 * 9, -2), polar(88 - i % 2 * 12, 12)]
        p.plate(arc(62, 17, -17, 3) + break_line, TILE, 2.2)
        p.strip(arc(68, -8, 8, 2), ALARM, 1.6)
    pen.hull("0,-112 12,-92 10,-66 0,-58", COPPER, 2)
    pen.lamp(0j, 13, POLLEN)


def draw(gallery: Gallery) -> None:
    basalt(gallery.enemy("basalt", 58))
    cinder(gallery.enemy("cinder", 36))
    salamander(gallery.enemy("salamander", 42))
    pylon(gallery.enemy("gate-pylon", 56, glow=True))
    crawler(gallery.enemy("wall-crawler", 54))
    borer(gallery.enemy("borer", 54))
    ladle(gallery.enemy("ladle", 88, 80, glow=True))
    valve(*gallery.spinning("valve", 64))
    hatch(gallery.enemy("shaft-hatch", 88, glow=True))
    counterweight(gallery.enemy("counterweight", 64))
    lockkeeper(*gallery.spinning("lockkeeper", 204, glow=True))
    siphon(*gallery.spinning("siphon", 260, glow=True))
    siphon_burst(*gallery.spinning("siphon-burst", 260, glow=True))
