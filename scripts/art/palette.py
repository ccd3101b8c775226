"""Every material and light in the game. A material is a ramp from its outline colour to its highlight."""

from dataclasses import dataclass

INK = "#070810"
WHITE = "#ffffff"


def mix(a: str, b: str, share: float) -> str:
    channels = zip(bytes.fromhex(a[1:]), bytes.fromhex(b[1:]))
    return "#" + bytes(round(x + (y - x) * share) for x, y in channels).hex()


@dataclass(frozen=True)
class Material:
    ramp: str

    def tone(self, light: float) -> str:
        colours = self.ramp.split()
        position = min(max(light, 0), 1) * (len(colours) - 1)
        index = min(int(position), len(colours) - 2)
        return mix(colours[index], colours[index + 1], position - index)


PEARL = Material("#0b1020 #7484ac #d8e2f4 #f6faff #ffffff")
CYAN = Material("#04121f #0a5590 #17aee6 #6fe6ff #e6fdff")
AMBER = Material("#1d0c03 #a24a08 #f59c1c #ffd562 #fff8dc")
IRON = Material("#06070d #1b1f2c #363d50 #5d6880 #a3aec4")
STEEL = Material("#090b13 #434d68 #8a98b2 #c6d0e0 #f2f6fc")
RUST = Material("#14060a #6e241c #c8552c #f59550 #ffdca8")
HAZARD = Material("#171003 #7a5410 #d6a022 #f7d04e #fff3b8")
MINT = Material("#03150f #11694a #2fc486 #8cf2bc #ecfff4")
RUBY = Material("#190309 #780f2c #dc2846 #ff7c78 #ffe2d6")
JADE = Material("#03141a #0d5a62 #26b0a0 #8cf0d2 #f0fffa")
ROSE = Material("#1a0620 #701468 #d63a96 #ff96cc #fff0f8")
IRIS = Material("#0c0824 #392c8c #7a62dc #bba8ff #f5f0ff")
FROST = Material("#0a1428 #3d66a0 #8fc2e8 #d6f2ff #ffffff")
DEEP_JADE = Material("#020c12 #06303c #0e6a6c #2cb8a4 #a8ffe8")
LIME = Material("#08170a #2c6a2a #78c040 #c8f078 #faffe0")
BRASS = Material("#170c04 #6c4214 #bf8c30 #f0cc68 #fff8d2")
BRONZE = Material("#0f0704 #3d2010 #74431f #ad7238 #e8b878")
IVORY = Material("#1a120e #80705e #d6c8ac #f7eedb #ffffff")
LAPIS = Material("#050818 #121e54 #24429a #4f7cd6 #bcd8ff")

FURNACE = "#ff7a2a"
ALARM = "#ff3b4e"
POLLEN = "#ffe27a"
AQUA = "#5cf5e0"
BLUSH = "#ff7ad0"
SPARK = "#6cc8ff"
SIGNAL = "#5dffa8"
