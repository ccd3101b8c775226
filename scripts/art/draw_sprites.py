#!/usr/bin/env python3
"""Redraws assets/sprites and assets/icon.svg. The same source always gives the same files."""

from pathlib import Path

import belt
import belt_scenery
import chase
import chase_scenery
import clockwork
import clockwork_scenery
import descent
import descent_scenery
import dreadnought
import dreadnought_scenery
import eclipse
import garden
import garden_scenery
import items
import logo
import players
import upgrades
from pen import Gallery

SPRITES = Path(__file__).resolve().parents[2] / "assets" / "sprites"
SUBJECTS = (
    belt,
    belt_scenery,
    chase,
    chase_scenery,
    clockwork,
    clockwork_scenery,
    descent,
    descent_scenery,
    dreadnought,
    dreadnought_scenery,
    eclipse,
    garden,
    garden_scenery,
    items,
    upgrades,
    logo,
    players,
)


def main() -> None:
    gallery = Gallery()
    for subject in SUBJECTS:
        subject.draw(gallery)
    for name, canvas in gallery.canvases.items():
        path = SPRITES / f"{name}.svg"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(canvas.text(), encoding="utf-8")


if __name__ == "__main__":
    main()
