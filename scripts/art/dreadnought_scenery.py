"""The dreadnought's hull, in lengths that join end to end, and the space and decks around it.

The stage scrolls a length in ten seconds, and times its turrets to land on the sockets drawn here.
"""

from random import Random

from backgrounds import layers, nebula, scatter, stars, tiled, veils
from geometry import Points, arc, box, regular, sector, star, symmetric
from palette import INK, Material
from pen import Gallery, Pen

ARMOUR = Material("#04060b #0b101a #141c2b #1e293c #2f3e57")
FRAME = Material("#020307 #06080f #0c1019 #141a27 #212a3b")
TRIM = Material("#090305 #17070d #280d15 #3a141d #521f28")
EMBER = "#8a3414"
WINDOW = "#35597e"
# Half a length is 320. The rest laps under its neighbour, so that no crack shows.
END = 324
SOCKET_X = 150
SOCKET_YS = (216, 88, -40, -168, -296)


def socket(pen: Pen, radius: float) -> None:
    """What is left when a turret has gone."""
    pen.plate(regular(8, radius, 22.5), ARMOUR, 2.5)
    pen.disc(0j, radius * 0.68, FRAME.tone(0.1))
    pen.circle(radius * 0.45, TRIM.tone(0.7), 1.5)


def panels(pen: Pen, rng: Random, left: float, right: float, top: float, bottom: float, material: Material) -> None:
    """A run of plates of uneven length."""
    while top < bottom:
        end = top + rng.choice((40, 64, 88))
        end = bottom if end > bottom - 24 else end
        pen.plate(box(left + 1, top + 1, right - 1, end - 1, 3), material, 1.6)
        middle = complex((left + right) / 2, (top + end) / 2)
        if rng.random() < 0.4:
            pen.vents(middle - 8j, middle + 8j, 4, (right - left) * 0.5, 1.8)
        elif rng.random() < 0.4:
            pen.fill(box(left + 7, top + 7, right - 7, top + 13), TRIM.tone(0.7))
        top = end


def hull(pen: Pen, seed: int, top: float = -END, bottom: float = END) -> None:
    """The plating and the two gun galleries that every length shares."""
    rng = Random(seed)
    pen.fill(box(-188, top, 188, bottom), FRAME.tone(0.3))
    for p in pen.both():
        sockets = [y for y in SOCKET_YS if top < y - 24 and y + 24 < bottom]
        for y in sockets:
            sponson = p.at(complex(186, y))
            sponson.tube(-6j, 40 - 6j, 4, ARMOUR)
            sponson.tube(6j, 40 + 6j, 4, ARMOUR)
            sponson.plate("0,-27 22,-15 22,15 0,27", ARMOUR, 2.5)
        p.plate(box(176, top, 190, bottom), TRIM, 2)
        for left, right, material in ((0, 52, ARMOUR), (52, 104, ARMOUR), (124, 176, FRAME)):
            panels(p, rng, left, right, top, bottom, material)
        for x in (109, 119):
            p.tube(complex(x, top), complex(x, bottom), 6, ARMOUR)
        for y in sockets:
            socket(p.at(complex(SOCKET_X, y)), 25)
            p.line([complex(183, y - 12), complex(183, y + 12)], WINDOW, 1.6)


def stern(pen: Pen) -> None:
    for x, width, y in ((-148, 66, 130), (148, 66, 130), (-56, 92, 160), (56, 92, 160)):
        bell = pen.at(complex(x, y))
        for girth in (0.5, 0.36, 0.2):
            plume = bell.linear(0j, 170j, [(0, "#2c5c9c", 0.5), (1, "#14285c", 0)])
            bell.fill(symmetric([complex(width * girth, 0), complex(width * girth * 0.8, 80), 170j]), plume)
        bell.tube(-130j, -40j, width * 0.7, FRAME)
        bell.hull([complex(width * 0.3, -60), complex(width * 0.46, -30), complex(width * 0.52, 0)], ARMOUR, 3)
        bell.vents(-44j, -12j, 4, width * 0.6, 2)
    hull(pen, 1, bottom=40)
    pen.hull("0,-20 120,-20 140,20 200,20 200,56 120,72 24,72 0,110", ARMOUR, 5)
    for p in pen.both():
        p.plate("36,36 186,32 186,46 116,58 36,58", TRIM, 1.5)


def gun_deck(pen: Pen) -> None:
    hull(pen, 2)
    pen.hull("30,-190 76,-120 76,40 30,110", ARMOUR, 5)
    for y in (-160, 84):
        pen.at(complex(0, y)).gem(star(4, 18, 7), TRIM)
    socket(pen.at(-40j), 58)


def tank_farm(pen: Pen) -> None:
    hull(pen, 3)
    pen.plate(box(-98, -290, 98, 290, 16), FRAME, 4)
    for p in pen.both():
        p.tube(8 - 280j, 8 + 280j, 7, TRIM)
        for y in range(-232, 260, 64):
            p.tube(complex(8, y), complex(88, y), 5, ARMOUR)
            p.plate(box(38, y - 21, 82, y + 21, 7), ARMOUR, 3)
            p.fill(box(47, y - 12, 73, y + 12, 3), FRAME.tone(0.1))


def flight_deck(pen: Pen) -> None:
    hull(pen, 4)
    pen.plate(box(-100, -310, 100, 310, 24), FRAME, 4)
    for p in pen.both():
        p.line("88,-280 88,280", TRIM.tone(1), 3)
        for y in range(-270, 280, 45):
            p.line([complex(78, y), complex(78, y + 14)], WINDOW, 1.4, 0.8)
    for y in (-240, -200, 130, 170, 210):
        pen.at(complex(0, y)).fill(symmetric("0,14 52,-14 52,-2 0,26"), ARMOUR.tone(0.75))
    lift = pen.at(-40j)
    lift.plate(box(-62, -70, 62, 70, 14), ARMOUR, 3)
    lift.circle(44, TRIM.tone(1), 5)
    lift.line("0,-66 0,66", INK, 2)


def citadel(pen: Pen) -> None:
    """Deck upon deck, under the ship's crest of a quenched sun."""
    hull(pen, 5)
    for size, material in ((1, FRAME), (0.84, ARMOUR), (0.64, TRIM), (0.54, ARMOUR)):
        tier = pen.at(-40j, scale=size)
        outline = "0,-260 70,-210 120,-90 120,90 80,230 0,270"
        tier.at(10 + 16j).fill(symmetric(outline), INK, 0.45)
        tier.hull(outline, material, 6)
        for p in tier.both():
            for y in range(-80, 90, 20):
                p.line([complex(109, y), complex(109, y + 9)], WINDOW, 2.2)
    pen.at(-40j).gem(star(12, 62, 42), TRIM)
    socket(pen.at(-40j), 44)


def rent(rng: Random, radius: float) -> Points:
    return [p * rng.uniform(0.62, 1.1) for p in regular(18, radius)]


def wrecked_deck(pen: Pen) -> None:
    """Holed by the fires that the pair have lit below."""
    rng = Random(6)
    hull(pen, 6)
    for centre, radius in ((-34 + 170j, 78), (40 - 30j, 62), (-22 - 210j, 84)):
        hole, outline = pen.at(centre), rent(rng, radius)
        hole.halo(0j, radius * 1.7, INK, 0.9)
        hole.fill(outline, hole.radial(0j, radius, [(0, "#5c200c", 1), (0.6, "#2a0c08", 1), (1, "#0c0405", 1)]))
        for share in (-0.4, 0, 0.4):
            hole.tube(radius * complex(-0.7, share), radius * complex(0.7, share + rng.uniform(-0.2, 0.2)), 6, FRAME)
        hole.line(outline + outline[:1], EMBER, 1.6, 0.7)


def bulkhead(pen: Pen) -> None:
    """Caps the upper deck where it breaks off."""
    pen.hull("0,-18 90,-18 110,-34 226,-34 238,-10 238,14 200,34 0,34", ARMOUR, 4)
    for p in pen.both():
        for x in range(10, 190, 30):
            p.at(complex(x, 10)).fill("0,10 12,-10 26,-10 14,10", TRIM.tone(0.9))


def bow(pen: Pen) -> None:
    pen.hull("0,-322 22,-250 70,-150 150,20 190,150 190,324", TRIM, 4)
    pen.hull("0,-280 58,-140 138,26 176,154 176,324", FRAME, 3)
    for y, size in ((-150, 0.36), (-90, 0.55), (-20, 0.76), (60, 0.98), (140, 1.12)):
        pen.at(complex(0, y), scale=size).hull("0,-110 130,40 146,130 0,20", ARMOUR, 4)
    hull(pen, 7, top=180)
    pen.hull("0,-220 14,-150 22,200 0,250", ARMOUR, 3)
    socket(pen.at(-40j), 52)


def warship(pen: Pen, material: Material) -> None:
    """A ship of the line, far off."""
    for p in pen.both():
        p.fill("3,44 10,44 6.5,90", p.linear(44j, 90j, [(0, WINDOW, 0.6), (1, WINDOW, 0)]))
        p.plate("8,0 21,10 21,34 8,40", material, 1)
    pen.hull("0,-70 11,-24 13,44", material, 1.5)
    pen.hull("0,-6 6,2 6,26", material, 1)


def fleet(gallery: Gallery) -> None:
    rng = Random(51)
    far, middle, near = layers(gallery, "dreadnought", "#050710")
    nebula(far, rng, -170 - 300j, 330, "#1c3468")
    nebula(far, rng, 180 + 320j, 320, "#4c1c38")
    veils(far, rng, "#1c2c58", 5, 200)
    stars(far, rng, 900, ("#c4d2ff", "#ffffff", "#ffc8b0"))
    for place in scatter(far, rng, 14):
        for p in tiled(far, place, 40):
            warship(p.at(scale=0.4), FRAME)
    for i, y in enumerate(range(-480, 640, 320)):
        warship(middle.at(complex((-1) ** i * 205, y), scale=1.1), FRAME)
    for place in scatter(near, rng, 40):
        for p in tiled(near, place, 40):
            p.line("0,-30 0,30", WINDOW, 0.8, 0.25)


def lower_deck(gallery: Gallery, name: str, light: str) -> None:
    """A trench of machinery, lit from beneath its gratings."""
    rng = Random(name)
    far, middle, near = layers(gallery, name, FRAME.tone(0.15))
    far.fill(box(-90, -640, 90, 640), far.linear(-90 + 0j, 90 + 0j, [(0, light, 0), (0.5, light, 0.42), (1, light, 0)]))
    for p in far.both():
        for left, right in ((84, 128), (128, 180), (180, 242)):
            panels(p, rng, left, right, -640, 640, FRAME)
        for x in (22, 64, 74):
            p.tube(complex(x, -650), complex(x, 650), 7, FRAME)
    for y in range(-560, 640, 160):
        bay = far.at(complex(0, y))
        bay.vents(46j, 74j, 5, 160, 3)
        bay.vents(-74j, -46j, 5, 160, 3)
        bay.ring(36, 7, FRAME)
        for p in bay.around(6, y):
            p.fill(sector(6, 32, 0, 34, 2), FRAME.tone(0.4))
    for p in middle.both():
        p.tube(232 - 650j, 232 + 650j, 18, FRAME)
        for y in range(-480, 640, 320):
            p.at(complex(240, y)).plate("4,-60 -30,-36 -52,-10 -52,10 -30,36 4,60", ARMOUR, 3)
            p.line([complex(204, y - 10), complex(204, y + 10)], light, 2.5)
    for p in near.both():
        for y in (-480, 480):
            p.at(complex(244, y)).plate("0,-90 -22,-60 -22,60 0,90", FRAME, 3)


def open_sky(gallery: Gallery) -> None:
    """Ahead of the bow: a sun that is going out, and the wreck's plates tumbling past."""
    rng = Random(52)
    far, middle, near = layers(gallery, "dreadnought-bow", "#0b0508")
    nebula(far, rng, 60 + 380j, 340, "#3c1430")
    stars(far, rng, 500, ("#ffd0c0", "#ffffff"))
    sun = far.at(-60 - 160j)
    sun.halo(0j, 460, "#70200f", 0.7)
    sun.disc(0j, 170, sun.radial(0j, 170, [(0, "#140607", 1), (0.8, "#2c0c09", 1), (1, "#58200e", 1)]))
    for radius in (190, 222):
        for angle in range(radius, radius + 360, 40):
            sun.line(arc(radius, angle, angle + 28, 5), FRAME.tone(0.3), 7)
    for layer, count, size in ((middle, 34, 16), (near, 9, 30)):
        for place in scatter(layer, rng, count):
            shard = [p * rng.uniform(0.4, 1.2) for p in regular(4, size)]
            for p in tiled(layer, place, size * 1.4, rng.uniform(0, 90)):
                p.plate(shard, FRAME, 1.2)


def draw(gallery: Gallery) -> None:
    for length in (stern, gun_deck, tank_farm, flight_deck, citadel, wrecked_deck, bow):
        length(gallery.sprite(f"scenery/hull-{length.__name__.replace('_', '-')}", 460, 2 * END))
    bulkhead(gallery.sprite("scenery/hull-bulkhead", 480, 76))
    fleet(gallery)
    lower_deck(gallery, "dreadnought-furnace", EMBER)
    lower_deck(gallery, "dreadnought-trench", WINDOW)
    open_sky(gallery)
