"""The shaft from its cold mouth to the star's core, and the light that comes back."""

import math
from random import Random

from backgrounds import layers, nebula, scatter, stars, tiled, veils
from geometry import arc, box, regular, sector
from palette import Material
from pen import Gallery, Pen

CRUST = Material("#040409 #0a0a14 #12121f #1c1c2d #2c2c42")
MANTLE = Material("#080204 #130609 #200b0e #321213 #4e1e18")
WORKS = Material("#06050a #14111a #241f2b #383040 #54485a")
HOT_PIPE = Material("#0a0305 #200b0c #381412 #522018 #74341e")
EMBER = "#7c2c10"


def columns(layer: Pen, rng: Random, inner: float, radius: float, material: Material) -> None:
    """Both walls, as the ends of basalt columns. They stand out from `inner`, in whole waves that meet at the seam."""
    height = layer.canvas.height
    rows = 2 * round(height / radius / 3)
    for side in (-1, 1):
        phase = rng.uniform(0, math.tau)
        lit: dict[float, list[list[complex]]] = {0.3: [], 0.45: [], 0.6: []}
        for row in range(rows):
            edge = inner + 20 * math.sin(3 * math.tau * row / rows + phase)
            for column in range(6):
                x = 250 - (column + row % 2 / 2) * radius * 1.73
                if x > edge:
                    centre = complex(side * x, height * (row / rows - 0.5))
                    ends = [p.placed(regular(6, radius - 1.5)) for p in tiled(layer, centre, 40)]
                    lit[rng.choice(list(lit))] += ends
        for light, cells in lit.items():
            for shift, change in ((-1 - 1.5j, 0.35), (1.5 + 2j, -0.3), (0j, 0)):
                layer.fill_all([[p + shift for p in cell] for cell in cells], material.tone(light + change))


def shaft(gallery: Gallery, name: str, sky: str, gas: str, rock: Material) -> None:
    rng = Random(name)
    far, middle, near = layers(gallery, name, sky)
    veils(far, rng, gas, 12, 40)
    stars(far, rng, 240, ("#e89060", "#b86048"))
    for y in range(-600, 640, 160):
        far.at(complex(0, y - 330)).line(arc(380, -42, 42), rock.tone(0.7), 7, 0.5)
    columns(far, rng, 130, 16, Material(" ".join(rock.tone(light) for light in (0.05, 0.3, 0.55))))
    for p in middle.both():
        p.line("176,-700 176,700", HOT_PIPE.tone(0.3), 10)
        p.line("176,-700 176,700", EMBER, 2, 0.6)
        for y in range(-560, 640, 160):
            p.plate(box(167, y - 5, 215, y + 5), rock, 1.5)
    columns(middle, rng, 200, 22, rock)
    columns(near, rng, 238, 32, rock)


def core(gallery: Gallery, name: str, sky: str, cell: str, spark: str) -> None:
    """The face of the star: cells of rising gas, with dark lanes between them."""
    rng = Random(61)
    far, middle, near = layers(gallery, name, sky)
    for row in range(16):
        for column in range(-3, 4):
            centre = complex((column + row % 2 / 2) * 92 + rng.uniform(-9, 9), row * 80 - 640 + rng.uniform(-9, 9))
            outline = [p * rng.uniform(0.85, 1.08) for p in regular(6, 49)]
            opacity = rng.uniform(0.25, 0.7)
            for p in tiled(far, centre, 56):
                p.fill(outline, p.radial(0j, 54, [(0, cell, opacity), (1, cell, opacity * 0.25)]))
    nebula(far, rng, 120 + 200j, 260, sky)
    veils(middle, rng, cell, 8, 170)
    for place in scatter(near, rng, 40):
        for p in tiled(near, place, 20):
            p.line("0,-14 0,14", spark, 0.8, 0.3)


def collar(pen: Pen) -> None:
    """The mouth of the shaft."""
    for radius, width in ((226, 30), (176, 12), (136, 8), (104, 5)):
        pen.ring(radius, width, WORKS if radius > 150 else CRUST)
    for p in pen.around(12, 15):
        p.tube(104j, 214j, 6, CRUST)
        p.plate(sector(196, 246, -6, 6, 2), WORKS, 3)
        p.line("0,208 0,234", EMBER, 3)
    pen.halo(0j, 110, EMBER, 0.5)


def aqueduct(pen: Pen) -> None:
    """The pipes that carry the light away."""
    for y, width in ((-44, 26), (0, 40), (44, 26)):
        pen.tube(complex(-250, y), complex(250, y), width, HOT_PIPE)
        pen.line([complex(-250, y), complex(250, y)], EMBER, width / 7)
    for x in (-190, -95, 95, 190):
        pen.plate(box(x - 11, -68, x + 11, 68, 5), WORKS, 2.5)
    pen.plate(regular(8, 74, 22.5), WORKS, 5)
    pen.gear(12, 54, HOT_PIPE, spokes=6)


def fan(pen: Pen) -> None:
    for p in pen.around(9):
        p.plate("-10,34 16,34 76,170 -14,190", WORKS, 3)
        p.seam("4,50 26,170")
    pen.ring(196, 16, HOT_PIPE)
    pen.dome(0j, 44, WORKS)
    pen.ring(28, 6, HOT_PIPE)


def drill(pen: Pen) -> None:
    """What dug the shaft, left where it stopped."""
    pen.hull("0,-320 22,-250 96,-70 0,-70", WORKS, 4)
    for y in range(-250, -80, 28):
        half = 22 + (y + 250) * 0.41
        pen.tube(complex(-half - 6, y + 10), complex(half + 2, y - 6), 7, WORKS)
    for p in pen.both():
        p.plate(box(78, -20, 124, 250, 14), CRUST, 4)
        p.vents(101 + 0j, 101 + 230j, 16, 36, 4)
    pen.plate(box(-104, -76, 104, -36, 8), HOT_PIPE, 4)
    pen.hull("0,-36 80,-36 84,220 50,300 0,280", WORKS, 5)
    for y in (30, 120, 210):
        pen.at(y * 1j).ring(28, 9, HOT_PIPE)
        pen.halo(y * 1j, 26, EMBER, 0.8)


def sunrise(pen: Pen) -> None:
    """It is bright, so it may only come once the fighting is over."""
    for i, p in enumerate(pen.around(36)):
        reach = 248 if i % 2 else 190
        p.fill([-9 + 60j, 9 + 60j, reach * 1j], p.radial(0j, reach, [(0.3, "#ffd27a", 0.5), (1, "#ff9a3a", 0)]))
    pen.halo(0j, 248, "#ffa040", 0.8)
    face = [(0, "#fffdf0", 1), (0.7, "#ffe9a8", 1), (0.9, "#ffc860", 0.9), (1, "#ffb04a", 0)]
    pen.disc(0j, 92, pen.radial(0j, 92, face))


def draw(gallery: Gallery) -> None:
    shaft(gallery, "descent", "#05050b", "#22203c", CRUST)
    shaft(gallery, "descent-deep", "#0b0305", "#4c140e", MANTLE)
    core(gallery, "descent-core", "#0c0305", "#481210", "#c86038")
    core(gallery, "descent-dawn", "#2a1006", "#8a4a14", "#ffd890")
    collar(gallery.sprite("scenery/shaft-collar", 500))
    aqueduct(gallery.sprite("scenery/aqueduct", 500, 156))
    fan(gallery.sprite("scenery/shaft-fan", 416))
    drill(gallery.sprite("scenery/great-drill", 256, 650))
    sunrise(gallery.sprite("scenery/sunrise", 500))
