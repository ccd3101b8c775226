"""What the pair pass inside the Clockwork Sun, and the dial at its centre."""

from random import Random

from backgrounds import layers, nebula, stars, tiled
from geometry import arc, box, curve, polar, regular, sector, symmetric, toothed
from palette import Material, mix
from pen import TO_LIGHT, Gallery, Pen

FAR_BRASS = Material("#120906 #1a0e08 #24150b #301d0e #402812")
DIM_BRASS = Material("#0b0604 #190e07 #2a190b #3d240e #5c3a17")
DARK_BRASS = Material("#060303 #100805 #1c0f08 #2e1a0c #4c2e15")
OLD_BRASS = Material("#0b0604 #22140a #3c2610 #583a18 #7c5626")
OLD_ENAMEL = Material("#04060f #090f24 #101a3a #1a2850 #2a3c6c")
NIGHT_STEEL = Material("#04050c #080b18 #0e1326 #171e38 #252f50")


def great_dial(pen: Pen) -> None:
    pen.gear(60, 238, OLD_BRASS, spokes=0)
    pen.dome(0j, 182, OLD_ENAMEL)
    for radius, width in ((180, 10), (122, 6)):
        pen.ring(radius, width, OLD_BRASS)
    for hour, p in enumerate(pen.around(12)):
        for stroke in range(hour % 3 + 1):
            p.at(0j, (stroke - hour % 3 / 2) * 4.5).plate(box(-3.5, 134, 3.5, 168), OLD_BRASS, 1)
    for p in pen.around(60):
        p.line("0,194 0,208", OLD_BRASS.tone(0.1), 2)
    pen.at(-44 + 30j).gear(18, 52, DIM_BRASS)
    pen.at(38 - 38j).gear(22, 60, DIM_BRASS, spokes=6)
    for angle, length in ((172, 1.7), (148, 1.15)):
        pen.at(0j, angle, length).hull("0,-24 7,-14 3,-6 3,62 11,70 0,100", OLD_BRASS, 1.2)
    pen.dome(0j, 16, OLD_BRASS)


def mainspring(pen: Pen) -> None:
    pen.gear(44, 218, DIM_BRASS, spokes=4)
    coil = [polar(22 + step * 0.42, step * 7.5) for step in range(330)]
    for light, width in ((0, 13), (0.5, 9), (0.85, 2)):
        pen.line(coil, OLD_BRASS.tone(light), width)
    pen.plate(regular(6, 28), OLD_BRASS, 4)
    pen.gem(regular(4, 13), OLD_ENAMEL)


def hourglass(pen: Pen) -> None:
    """The sun's light, running out."""
    bulb = curve("0,-250 104,-250 112,-110 10,-24 8,0", 3)
    for half in (pen, pen.at(0j, 180)):
        half.fill(symmetric(bulb), OLD_ENAMEL.tone(0.6), 0.6)
        for p in half.both():
            p.line(bulb, OLD_ENAMEL.tone(1), 3)
            p.line(curve("70,-218 84,-170 66,-112"), OLD_ENAMEL.tone(1), 6, 0.5)
    pen.fill(symmetric("0,-66 52,-76 26,-44 5,-14 1.5,0 1.5,150 50,186 92,204 76,234 30,250"), "#6c4416")
    pen.halo(190j, 120, "#8a5418", 0.35)
    for p in pen.both():
        p.tube(128 - 256j, 128 + 256j, 15, OLD_BRASS)
        for y in (-170, 0, 170):
            p.dome(complex(128, y), 14, OLD_BRASS)
    for half in (pen, pen.at(0j, 180)):
        half.plate(box(-152, 246, 152, 280, 10), OLD_BRASS, 4)
        half.rivets([complex(x, 263) for x in range(-120, 121, 40)], 3)


def carillon(pen: Pen) -> None:
    """A bridge of bells, as wide as the field."""
    for x, size in ((-176, 1.5), (-74, 2.1), (58, 2.7), (182, 1.7)):
        hung = pen.at(complex(x, -52), 0, size)
        hung.tube(-8j, 12j, 4, DIM_BRASS)
        hung.dome(54j, 5, DIM_BRASS)
        hung.hull([*curve("0,10 12,10 13,33 17,43 23,47"), 23 + 51j, 51j], OLD_BRASS, 1.6)
        hung.line("-15,41 15,41", OLD_ENAMEL.tone(0.7), 2.4)
    pen.plate(box(-250, -96, 250, -58), OLD_BRASS, 4)
    pen.line([complex(x, -67 - 20 * (i % 2)) for i, x in enumerate(range(-240, 241, 20))], OLD_BRASS.tone(0.15), 3)


def wheel(layer: Pen, centre: complex, radius: float, material: Material, spokes: int) -> None:
    """A great gear in flat tones, which is cheaper to rasterise at this size than a shaded one."""
    rim = toothed(int(radius / 5), radius, 12)
    bore = radius * 0.76
    for pen in tiled(layer, centre, radius + 5):
        for shift, light in ((TO_LIGHT * 1.5, 0.95), (-TO_LIGHT * 3, 0.1), (0j, 0.52)):
            p, colour = pen.at(shift), material.tone(light)
            p.fill(rim + rim[:1] + arc(bore, 0, 360, 64), colour)
            for spoke in p.around(spokes, radius):
                spoke.line([0j, *(z * radius for z in curve("0,0 0.1,0.4 0,0.78"))], colour, radius * 0.065)
            p.disc(0j, radius * 0.2, colour)
        pen.circle(bore + 5, material.tone(0.25), 1.5)
        pen.ring(radius * 0.1, radius * 0.06, material)


def orbit(layer: Pen, centre: complex, radius: float, colour: str) -> None:
    for pen in tiled(layer, centre, radius + 12):
        pen.circle(radius, colour, 1.6, 0.5)
        pen.circle(radius + 9, colour, 0.7, 0.5)
        for i, p in enumerate(pen.around(120)):
            p.line([radius * 1j, (radius + (4 if i % 5 else 9)) * 1j], colour, 0.8, 0.5)


def eclipse(pen: Pen, rng: Random, radius: float) -> None:
    reach = radius * 2.9
    fire = [(0.33, "#6a3010", 0.95), (0.42, "#4a1e0c", 0.75), (0.65, "#33130a", 0.4), (1, "#33130a", 0)]
    pen.disc(0j, reach, pen.radial(0j, reach, fire))
    for p in pen.around(44):
        ray = p.at(0j, rng.uniform(-3, 3), radius)
        ray.fill([-0.08 + 0.98j, 0.08 + 0.98j, rng.uniform(1.4, 2.8) * 1j], "#7a3c14", 0.11)
    pen.disc(0j, radius, "#0d0605")
    pen.circle(radius, "#7c4218", 1.6, 0.8)
    for share in (0.9, 0.62, 0.3):
        pen.circle(radius * share, mix("#0d0605", "#7c4218", 0.22), 1.2)
    for turn in range(0, 120, 30):
        pen.line(arc(radius * 0.9, turn, turn + 360, 3), "#7c4218", 0.9, 0.18)


def clockwork(gallery: Gallery) -> None:
    rng = Random(3)
    far, middle, near = layers(gallery, "clockwork", "#0e0706")
    nebula(far, rng, 140 + 440j, 280, "#4a1c12")
    stars(far, rng, 260, ("#e8b880", "#c88860"))
    eclipse(far.at(-30 - 200j), rng, 140)
    for radius in (215, 300, 410):
        orbit(far, -30 - 200j, radius, "#5c3816")
    wheel(far, 130 + 420j, 150, FAR_BRASS, 8)
    wheel(far, -92 + 500j, 96, FAR_BRASS, 5)
    train = (-250 - 420j, 150, 6), (-205 - 207j, 78, 4), (260 + 130j, 170, 7), (215 + 384j, 98, 5)
    for centre, radius, spokes in train:
        wheel(middle, centre, radius, DIM_BRASS, spokes)
    orbit(middle, 260 + 130j, 330, "#4a3014")
    for centre, radius in ((330 - 640j, 190), (-340 + 60j, 200), (310 + 700j, 140)):
        wheel(near, centre, radius, DARK_BRASS, 6)


def dial_background(gallery: Gallery) -> None:
    """A star chart in blue enamel, against which the brass boss stands out."""
    rng = Random(31)
    far, middle, near = layers(gallery, "clockwork-dial", "#050714")
    nebula(far, rng, -90 + 300j, 320, "#1a2a66")
    stars(far, rng, 500, ("#b8c8ff", "#e8c890"))
    for centre in (-320j, 320j):
        for radius in (90, 200, 300):
            orbit(far, centre, radius, "#3c3a4c")
        for p in far.at(centre).around(12):
            p.fill(sector(209, 300, 0, 15, 4), "#18224c", 0.3)
            p.line(arc(200, 0, 150, 1), "#3c3a4c", 0.8, 0.4)
    for centre, radius in ((-270 - 330j, 150), (275 + 300j, 160)):
        wheel(middle, centre, radius, NIGHT_STEEL, 6)
    for centre, radius in ((250 - 150j, 70), (-245 + 520j, 84)):
        wheel(middle, centre, radius, FAR_BRASS, 5)
    for y in range(-960, 960, 48):
        for link in tiled(near, y * 1j, 30):
            for p in link.both():
                p.plate(box(228, -21, 246, 21, 6), DARK_BRASS, 2)


def draw(gallery: Gallery) -> None:
    great_dial(gallery.sprite("scenery/great-dial", 484))
    mainspring(gallery.sprite("scenery/mainspring", 444))
    hourglass(gallery.sprite("scenery/hourglass", 312, 568))
    carillon(gallery.sprite("scenery/carillon", 500, 230))
    clockwork(gallery)
    dial_background(gallery)
