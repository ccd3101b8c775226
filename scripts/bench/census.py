"""Judges what `wingmate-tool bots --census` saw: whether the rooms were a fair load for a server."""

from collections import Counter
from typing import Any

# A ship may be out of play for a moment after a hiccup.
LEAST_SHARE_IN_PLAY = 0.98
# Stages differ in length, and rooms move on from one to the next.
LEAST_OF_AN_EVEN_SHARE = 1 / 3
LEAST_SHARE_AT_BOSSES = 0.2
LEAST_SHARE_BETWEEN_BOSSES = 0.1


def objection(census: dict[str, Any], rooms: int, seconds: float) -> str | None:
    """Why this was not `rooms` two-player games, all over the campaign, for the last `seconds`."""
    playing = [room for room in census["rooms"] if room["flying"] == 2 and room["seconds"] >= int(seconds)]
    if len(census["rooms"]) != rooms:
        return f"{len(census['rooms'])} rooms were found"
    if len(playing) < LEAST_SHARE_IN_PLAY * rooms:
        return f"only {len(playing)} had two ships flying, in a run as long as the measurement"
    in_stage = Counter(room["stage"] for room in playing)
    for stage in range(1, census["stages"] + 1):
        if in_stage[stage] < LEAST_OF_AN_EVEN_SHARE * rooms / census["stages"]:
            return f"only {in_stage[stage]} were in stage {stage} of {census['stages']}"
    at_bosses = sum(room["boss"] for room in playing)
    if not LEAST_SHARE_AT_BOSSES <= at_bosses / rooms <= 1 - LEAST_SHARE_BETWEEN_BOSSES:
        return f"{at_bosses} were at a boss"
    return None
