#!/usr/bin/env python3
"""Checks that includes point one way, and that SDL, ENet and the system's calls stay where they belong."""

import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent

# Each layer, and the layers directly beneath it. It may include anything beneath those too.
# A header that is named here is a layer by itself, so that others can have it without its folder.
BENEATH: dict[str, list[str]] = {
    "shared/core": [],
    "shared/pattern": ["shared/core"],
    "shared/system": ["shared/core"],
    "shared/content/look.hpp": ["shared/pattern"],
    "shared/content/art_file.hpp": [],
    "shared/content/png.hpp": ["shared/core"],
    "shared/content": [
        "shared/content/art_file.hpp", "shared/content/look.hpp", "shared/content/png.hpp", "shared/system"
    ],
    "shared/sim/event.hpp": ["shared/core"],
    "shared/sim": ["shared/content", "shared/sim/event.hpp"],
    "shared/protocol": ["shared/sim"],
    "shared/transport": ["shared/protocol"],
    "shared/reach": ["shared/transport"],
    "server/session": ["shared/protocol"],
    "server/runtime": ["server/session", "shared/reach"],
    "server/web": ["shared/transport"],
    "server/app": ["client/replay", "server/runtime", "server/web"],
    "client/picture": ["shared/content/look.hpp", "shared/sim/event.hpp"],
    "client/session": ["client/picture", "shared/protocol"],
    "client/replay": ["client/session"],
    "client/platform": ["shared/content/art_file.hpp", "shared/content/png.hpp", "shared/system"],
    "client/sound": ["client/picture", "shared/sim"],
    "client/view": ["client/picture", "client/platform"],
    "client/workshop": ["client/session", "client/view"],
    "client/app": ["client/replay", "client/workshop", "client/sound", "server/runtime", "server/web"],
    "tools": ["client/replay", "server/runtime", "server/web"],
}

# Libraries that do I/O, by the start of their headers' names, and who may use them.
USERS: dict[str, list[str]] = {
    "SDL": ["client/platform", "client/sound", "client/workshop", "client/app"],
    "boost/": ["server/web"],
    "enet/": ["shared/transport"],
    "miniupnpc/": ["shared/reach"],
    "natpmp": ["shared/reach"],
    "SQLiteCpp/": ["server/app"],
    "spdlog/": ["server/app", "client/app"],
    **dict.fromkeys(
        ["sys/", "net", "arpa/", "unistd", "fcntl", "ifaddrs", "poll", "csignal", "signal", "spawn", "win"],
        ["shared/system"],
    ),
}


def reachable(layer: str) -> set[str]:
    return {layer}.union(*(reachable(lower) for lower in BENEATH[layer]))


def layer_of(path: str) -> str:
    return path if path in BENEATH else "/".join(path.split("/")[:-1][:2])


def is_allowed(layer: str, bracket: str, included: str) -> bool:
    if bracket == '"':
        return layer_of(included) in reachable(layer)
    return all(layer in users for start, users in USERS.items() if included.startswith(start))


def main() -> int:
    mistakes = 0
    for top in ("shared", "server", "client", "tools"):
        for file in sorted((ROOT / top).rglob("*.[ch]pp")):
            name = file.relative_to(ROOT).as_posix()
            for number, line in enumerate(file.read_text().splitlines(), 1):
                include = re.match(r'#\s*include\s*([<"])(.*?)[>"]', line)
                if include and not is_allowed(layer_of(name), include[1], include[2]):
                    print(f"{name}:{number}: {layer_of(name)} may not include {include[2]}")
                    mistakes += 1
    return 1 if mistakes else 0


if __name__ == "__main__":
    sys.exit(main())
