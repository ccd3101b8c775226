#!/usr/bin/env python3
"""Writes seeded BulletML files that break the language's rules in ways that libbulletml lets pass.

    odd_patterns.py FOLDER [--count 100] [--seed 1]

compare_barrage.py then holds an engine against libbulletml on them.
"""

import argparse
import random
from collections.abc import Callable
from pathlib import Path

DEFINITIONS = 3  # of each kind
DEEPEST = 3
TYPES = ["aim", "absolute", "relative", "sequence"]


class Writer:
    """Makes one file. A reference names only a later definition, so that every script ends."""

    def __init__(self, seed: int) -> None:
        self.random = random.Random(seed)
        self.next_definition = 0

    def maybe(self, chance: float, make: Callable[[], str]) -> str:
        return make() if self.random.random() < chance else ""

    def tag(self, name: str, inside: str = "", **attributes: str) -> str:
        if self.random.random() < 0.03:
            attributes.setdefault("type", self.random.choice(TYPES))
        if self.random.random() < 0.03:
            attributes["note"] = "x"
        forms = [' {}="{}"'] * 30 + [" {} = '{}'", " {}={} "]
        written = "".join(self.random.choice(forms).format(*pair) for pair in attributes.items())
        if self.random.random() < 0.05:
            written = written.replace('" ', '"')
        return f"<{self.maybe(0.005, lambda: ' ')}{name}{written}>{inside}</{name}>\n"

    def number(self, name: str, least: float, most: float, **attributes: str) -> str:
        text = f"{self.random.uniform(least, most):.2f}"
        text += self.random.choice([""] * 12 + [".7", "+$0", "+$x", "+$1/9", "+$2/9", "+$rank"])
        tail = self.random.choice([""] * 20 + ["<!-- c -->px", "<unknown/>", "<vanish/>"])
        return self.tag(name, self.maybe(0.02, lambda: "<vanish/>") + text + tail, **attributes)

    def direction(self) -> str:
        return self.number("direction", -170, 170, type=self.random.choice(TYPES))

    def speed(self, name: str = "speed") -> str:
        return self.number(name, 0.1, 0.6, type=self.random.choice(TYPES))

    def stray(self) -> str:
        """Something that does nothing, or cannot run, where libbulletml does not look."""
        return self.random.choice(
            ["<vanish/>", "<wait>9</wait>", "<wait/>", "<fire/>", "<repeat/>", '<fireRef label="none"/>']
        )

    def parts(self, *makers: Callable[[], str], chance: float = 1) -> str:
        """Each part, perhaps twice, with strays, in any order."""
        parts = [self.maybe(chance, make) for make in makers]
        parts += [self.maybe(0.15, make) for make in (*makers, self.stray)]
        self.random.shuffle(parts)
        return "".join(parts)

    def reference(self, kind: str) -> str:
        label = self.random.randrange(self.next_definition, DEFINITIONS)
        parameters = self.parts(lambda: self.number("param", 0, 3), chance=0.6)
        return self.tag(f"{kind}Ref", parameters, label=f"{kind}{label}")

    def either(self, kind: str, inline: Callable[[int], str], depth: int) -> str:
        if self.next_definition < DEFINITIONS and self.random.random() < 0.3:
            return self.reference(kind)
        return inline(depth + 1)

    def bullet(self, depth: int, **attributes: str) -> str:
        script = self.maybe(0.3 if depth < DEEPEST else 0, lambda: self.either("action", self.action, depth))
        return self.tag("bullet", self.parts(self.direction, self.speed, chance=0.4) + script, **attributes)

    def fire(self, depth: int, **attributes: str) -> str:
        before = self.parts(self.direction, self.speed, chance=0.6)
        after = self.maybe(0.2 if depth < DEEPEST else 0, lambda: self.command(depth + 1))
        return self.tag("fire", before + self.either("bullet", self.bullet, depth) + after, **attributes)

    def repeat(self, depth: int) -> str:
        before = self.maybe(0.3, self.stray) + self.parts(lambda: self.number("times", 0, 4))
        after = "".join(self.maybe(0.3, lambda: self.command(depth + 1)) for _ in range(2))
        return self.tag("repeat", before + self.either("action", self.action, depth) + after)

    def change(self, name: str, *goals: Callable[[], str]) -> str:
        return self.tag(name, self.parts(*goals, lambda: self.number("term", 1, 30)))

    def command(self, depth: int) -> str:
        makers: list[Callable[[], str]] = [
            lambda: self.number("wait", 0, 20),
            lambda: self.either("fire", self.fire, depth),
            lambda: self.either("bullet", self.bullet, depth),
            lambda: self.change("changeDirection", self.direction),
            lambda: self.change("changeSpeed", self.speed),
            lambda: self.change("accel", lambda: self.speed("horizontal"), lambda: self.speed("vertical")),
        ]
        if depth < DEEPEST:
            makers += [lambda: self.repeat(depth), lambda: self.either("action", self.action, depth)]
        return self.random.choice(makers)()

    def action(self, depth: int, **attributes: str) -> str:
        count = self.random.randrange(6 if depth == 0 else 0, 9 if depth == 0 else 4)
        return self.tag("action", "".join(self.command(depth) for _ in range(count)), **attributes)

    def file(self) -> str:
        body = self.action(0, label="top") + self.maybe(0.3, self.stray)
        for index in range(DEFINITIONS):
            self.next_definition = index + 1
            body += self.action(2, label=f"action{index}") + self.fire(2, label=f"fire{index}")
            body += self.bullet(2, label=f"bullet{index}")
        root = self.random.choice(["", "", ' type="horizontal"', ' type="sideways"', ' kind="horizontal"'])
        before = self.random.choice(["", "", '<?xml version="1.0">', "<!ELEMENT x>"])
        after = self.random.choice(["", "", "</action>", "<bulletml/>"])
        return f"{before}<bulletml{root}>\n{body}</bulletml>{after}\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    options.folder.mkdir(parents=True, exist_ok=True)
    for seed in range(options.seed, options.seed + options.count):
        (options.folder / f"odd-{seed}.xml").write_text(Writer(seed).file())


if __name__ == "__main__":
    main()
