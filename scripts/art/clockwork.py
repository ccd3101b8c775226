"""The Clockwork Sun's automata: brass, ivory and blue enamel."""

from geometry import arc, curve, polar, regular, sector, star, symmetric
from palette import ALARM, BRASS, BRONZE, FURNACE, INK, IVORY, JADE, LAPIS, POLLEN, RUBY, RUST, SIGNAL, SPARK, STEEL
from pen import Gallery, Pen


def dial(pen: Pen, radius: float) -> None:
    pen.dome(0j, radius, IVORY)
    pen.ring(radius, radius * 0.2, BRASS)
    for p in pen.around(12):
        p.line([radius * 0.64j, radius * 0.78j], INK, radius * 0.06, 0.85)
    for angle, length in ((125, 0.5), (235, 0.72)):
        pen.at(0j, angle, radius * length).fill("0,-0.25 0.13,0.15 0,1 -0.13,0.15", LAPIS.tone(0.25))
    pen.dome(0j, radius * 0.13, RUBY)


def bearing(pen: Pen, radius: float) -> None:
    """A jewel in an enamel setting, on which a twin core can sit."""
    pen.dome(0j, radius, LAPIS)
    pen.ring(radius, radius * 0.26, BRASS)
    pen.gem(star(4, radius * 0.8, radius * 0.36), IVORY)
    pen.lamp(0j, radius * 0.24, SPARK)


def feather(pen: Pen, length: float) -> None:
    pen = pen.at(scale=length / 40)
    pen.plate(symmetric("2,0 6,25 0,40"), BRASS, 1)
    pen.gem(symmetric("0,6 3.6,25 0,34"), IVORY, 25j)


def cog(pen: Pen, spin: Pen) -> None:
    spin.gear(9, 16.5, BRASS, spokes=3)
    pen.plate(regular(6, 8.5), IVORY, 1.6)
    pen.gem(regular(6, 4), LAPIS)


def needle(pen: Pen) -> None:
    for p in pen.both():
        p.plate("2,-9 13,-14 11.5,-2 3,4", IVORY, 1)
        p.gem("11,-14 15,-16.5 13,4 10,-3", BRASS)
    pen.gem(symmetric("2.4,-4 2.4,3 5.6,5 0,17"), BRASS, 5j)
    pen.gem(symmetric("0,-17 2.6,-12 0,-8"), BRASS)
    pen.at(-5.5j).ring(4, 2.2, BRASS)
    pen.dome(-5.5j, 2.6, RUBY)


def pendulum(pen: Pen) -> None:
    for x in (-3.4, 0, 3.4):
        pen.tube(complex(x, -18), complex(x, 4), 1.6, STEEL if x else BRASS)
    pen.hull("0,-25 4,-22 13,-23 9,-17 0,-14", IVORY, 1.1)
    pen.dome(-19.5j, 1.8, RUBY)
    blade = curve("0,4 12,4 20,0 24.5,-7") + curve("24.5,-7 24,12 12,23 0,24")[1:]
    pen.hull(blade, BRASS, 1.8)
    pen.at(-1j).line(arc(18.5, -66, 66), LAPIS.tone(0.4), 2.2)
    dial(pen.at(6j), 9.5)


def sentry(pen: Pen) -> None:
    for p in pen.both():
        p.at(11 - 12j).gear(8, 10, BRONZE, spokes=4)
        p.tube(7 + 8j, 7 + 24j, 3.4, BRASS)
        p.plate("13,-10 21,-20 26,-6 25,10 17,23 14,8", IVORY, 1.8)
        p.plate("18,-6 21,-11 23,-4 22,8 18.5,14", LAPIS, 0.6)
        p.strip("20.4,-3 20,7", SPARK, 1)
    pen.hull("0,-20 10,-15 14,-3 12,10 0,21", BRASS, 1.8)
    pen.hull("0,-14 8,-11 10,-2 7,9 0,15", IVORY, 1.2)
    pen.gem(symmetric("0,-26.5 3,-17 0,-6"), LAPIS)
    pen.strip("-6,-1 0,2 6,-1", SPARK, 2)
    pen.strip("0,2.5 0,8", SPARK, 1.5)


def dynamo(pen: Pen, spin: Pen) -> None:
    spin.gear(20, 38.5, BRASS, spokes=10)
    for p in pen.around(4, 45):
        p.tube(10j, 28j, 11, BRONZE)
        p.vents(17j, 26j, 5, 10, 0.7)
        p.plate(sector(27, 33, -20, 20, 4), IVORY, 1.2)
        p.strip(arc(30, -9, 9, 3), SPARK, 1.2)
    pen.plate(regular(8, 18, 22.5), IVORY, 2.2)
    pen.rivets(regular(8, 14), 0.8)
    pen.ring(10, 3, LAPIS)
    pen.lamp(0j, 7.5, SPARK)


def balance(pen: Pen) -> None:
    pen.at(-7j).gear(14, 18, BRONZE)
    for p in pen.both():
        p.tube(-18j, 38 - 9j, 1.8, BRASS)
        p.plate("0,-7 34,-3.5 34,3.5 0,7", BRASS, 1.4)
        p.line("11,0 24,0", LAPIS.tone(0.4), 2.2)
        p.at(40 + 0j).plate(sector(13, 18.6, -115, 115, 12), IVORY, 1.3)
        p.at(40 + 0j).gem(symmetric("4,17 0,26"), BRASS)
        bearing(p.at(40 + 0j), 12)
    pen.hull("0,-26 5,-16 8,0 4,13 0,26", IVORY, 1.5)
    dial(pen, 9)


def escapement(pen: Pen, spin: Pen) -> None:
    """A clock's anchor, with ruby pallets, astride its escape wheel."""
    spin.gear(24, 66, BRASS, spokes=8, saw=True)
    for p in pen.both():
        p.at(24 + 22j).gear(12, 18, STEEL)
        p.at(26 - 16j).gear(10, 15, BRONZE)
        for angle, length in ((-112, 52), (-132, 54), (-152, 44)):
            feather(p.at(16 - 32j, angle), length)
        p.gem("50,36 60,40 40,64 41,48", RUBY)
        p.plate("0,-48 26,-45 52,-28 69,-6 70,20 58,46 47,38 54,17 50,-4 37,-20 20,-28 0,-28", IVORY, 2.6)
        p.line("14,-38 25,-36.5 44,-23 53,-12", LAPIS.tone(0.42), 4.6)
        p.strip("14,-38 25,-36.5 44,-23 53,-12", SPARK, 1)
        p.strip("62,18 55,36", ALARM, 1.5)
        bearing(p.at(60 + 0j), 11)
    pen.gem(symmetric("4,20 4,48 11,52 0,73"), BRASS, 52j)
    pen.gem(symmetric("0,47 4,53 0,62"), RUBY)
    pen.hull("0,-73 6,-58 12,-50 9,-24", BRASS, 2)
    pen.lamp(-44j, 4.6, ALARM)
    pen.plate(regular(12, 31, 15), LAPIS, 2)
    pen.rivets(regular(12, 27.6), 1)
    dial(pen, 22.5)


def orrery_rings(spin: Pen) -> None:
    for p in spin.around(6, 30):
        p.tube(30j, 100j, 3, BRONZE)
    spin.gear(48, 82, BRONZE, spokes=0)
    spin.ring(101, 11, BRASS)
    spin.circle(101, LAPIS.tone(0.34), 5.4)
    for p in spin.around(48):
        p.line("0,99.6 0,102.4", BRASS.tone(0.85), 0.9)
    for p in spin.around(12, 15):
        p.gem("-4.5,106 4.5,106 0,118", BRASS, 107j)
    worlds = (RUBY, 9.5), (IVORY, 7), (JADE, 11), (STEEL, 7.5), (LAPIS, 12), (BRONZE, 8.5)
    for p, (material, radius) in zip(spin.around(6, 30), worlds):
        p.at(101j).ring(radius + 2, 2.6, BRASS)
        p.dome(101j, radius, material)
        globe = p.at(101j, 25, radius / 10)
        globe.line(curve("-7.6,-4 0,-2 7.6,-4"), material.tone(0.15), 2.4, 0.3)
        globe.line(curve("-7.6,2.4 0,5 7.6,2.4"), material.tone(0.15), 3.6, 0.3)


def orrery(pen: Pen, spin: Pen) -> None:
    """A masked sun among its planets."""
    orrery_rings(spin)
    for p in pen.both():
        p.at(38 + 38j).gear(12, 19, STEEL)
        for angle, length in ((-48, 58), (-66, 70), (-146, 62), (-126, 78), (-105, 84), (-85, 80)):
            feather(p.at(polar(26, angle), angle), length)
    pen.gem(symmetric("5,30 5,62 13,68 0,98"), BRASS, 68j)
    pen.gem(symmetric("0,62 5,69 0,82"), RUBY)
    pen.hull("0,-96 7,-70 18,-80 15,-56 8,-36", BRASS, 2)
    pen.lamp(-64j, 4.5, SPARK)
    for p in pen.around(16, 11.25):
        p.gem("-7,34 7,34 0,57", BRASS, 38j)
    for p in pen.both():
        bearing(p.at(60 + 0j), 14)
    pen.dome(0j, 38, LAPIS)
    pen.ring(38, 4.5, BRASS)
    pen.strip(arc(33, 0, 360, 40), POLLEN, 1.3)
    pen.hull("0,-28 14,-25 23,-14 24,1 18,16 8,28 0,31", IVORY, 2.4)
    for p in pen.both():
        p.fill("4,-1 9,-7 20,-8 16,0 9,1.5", INK)
        p.strip("8,-2.4 16,-4.6", POLLEN, 2.2)
        p.line("3,-7 9,-11.5 20,-12", BRASS.tone(0.45), 1.5)
        p.line("14,2 13,11 9,19", BRASS.tone(0.45), 1)
    pen.fill("0,-6 3,11 0,13", IVORY.tone(0.28), 0.8)
    pen.seam("-5,19.5 0,19 5,19.5")
    pen.gem(symmetric("0,-31 5,-21 0,-12"), RUBY)


def wingnut(pen: Pen) -> None:
    for p in pen.both():
        p.plate("3,-3 8,-11 13,-9 12,-2 4,4", IVORY, 1)
    pen.gem(symmetric("3,2 2,8 0,13"), STEEL)
    pen.plate(regular(6, 6), BRASS, 1.3)
    pen.gem(regular(4, 2.8), LAPIS)


def gnomon(pen: Pen) -> None:
    """A sundial, whose pointer ends in a lens."""
    pen.at(-8j).plate(sector(7, 23, -105, 105, 12), IVORY, 1.5)
    for angle in range(-90, 91, 18):
        pen.at(-8j, angle).line("0,15 0,20", LAPIS.tone(0.3), 1.1)
    for p in pen.both():
        feather(p.at(3 - 12j, -112), 24)
    pen.hull("0,-26 6,-14 4,16 0,27", BRASS, 1.5)
    pen.strip("0,6 0,20", SIGNAL, 1.4)
    pen.ring(7, 2.4, LAPIS)
    pen.lamp(0j, 4.6, SIGNAL)


def bell(pen: Pen) -> None:
    pen.at(-24j).ring(5, 3, STEEL)
    for p in pen.both():
        for angle, length in ((-100, 30), (-122, 24)):
            feather(p.at(6 - 14j, angle), length)
    pen.dome(23j, 6, RUBY)
    pen.hull([*curve("0,-21 13,-21 14,2 19,13 26,17"), 26 + 21j, 21j], BRASS, 2)
    pen.plate(symmetric("16,9 21,14"), LAPIS, 0.5)
    pen.strip("-21,17.5 21,17.5", SPARK, 1.1)
    dial(pen.at(-3j), 8.5)


def flywheel(pen: Pen, spin: Pen) -> None:
    spin.gear(14, 30, STEEL, spokes=6)
    for p in pen.around(3, 60):
        p.plate(sector(12, 20, -34, 34, 5), IVORY, 1.2)
    pen.ring(11, 3.4, BRASS)
    pen.lamp(0j, 7, SIGNAL)


def world(pen: Pen, spin: Pen) -> None:
    """One of the orrery's planets, in its cage."""
    spin.gear(18, 29, BRASS, spokes=4)
    pen.dome(0j, 19, LAPIS)
    pen.fill(curve("-12,-9 -4,-15 3,-8 -3,-2 -5,8 -11,2 -12,-9"), JADE.tone(0.6), 0.8)
    pen.fill(curve("6,-1 14,-3 14,7 7,14 3,7 6,-1"), JADE.tone(0.45), 0.8)
    pen.ring(19.5, 2.4, IVORY)
    pen.at(0j, 20).tube(-24 + 0j, 24 + 0j, 2.6, BRASS)


def orrery_noon(pen: Pen, spin: Pen) -> None:
    """The orrery without its mask and planets: the furnace that drove them."""
    for count, length, turn in ((12, 80, 0), (12, 62, 15)):
        for p in spin.around(count, turn):
            feather(p.at(36j), length)
    pen.halo(0j, 92, FURNACE, 0.6)
    pen.gear(30, 66, BRONZE, spokes=0)
    pen.ring(52, 13, IVORY)
    for hour, p in enumerate(pen.around(12)):
        for stroke in range(hour % 3 + 1):
            p.at(0j, (stroke - hour % 3 / 2) * 4).line("0,48 0,56", INK, 1.6, 0.85)
    pen.dome(0j, 44, RUST)
    for p in pen.around(12, 15):
        p.gem("-6,43 6,43 0,25", BRASS)
    pen.strip(arc(23, 0, 360, 32), POLLEN, 1.6)
    pen.hull("0,-104 8,-74 3,-68 4,-18 0,-14", LAPIS, 1.6)
    pen.strip("0,-88 0,-30", SPARK, 1.4)
    pen.lamp(0j, 16, POLLEN)


def draw(gallery: Gallery) -> None:
    cog(*gallery.spinning("cog", 36))
    needle(gallery.enemy("needle", 36))
    pendulum(gallery.enemy("pendulum", 52))
    sentry(gallery.enemy("sentry", 56))
    dynamo(*gallery.spinning("dynamo", 80))
    balance(gallery.enemy("balance", 120, 56))
    escapement(*gallery.spinning("escapement", 150, glow=True))
    orrery(*gallery.spinning("orrery", 240, glow=True))
    wingnut(gallery.enemy("wingnut", 30))
    gnomon(gallery.enemy("gnomon", 58, glow=True))
    bell(gallery.enemy("bell", 76, 64))
    flywheel(*gallery.spinning("flywheel", 64))
    world(*gallery.spinning("world", 62))
    orrery_noon(*gallery.spinning("orrery-noon", 240, glow=True))
