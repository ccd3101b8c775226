"""When the capacity benchmark refuses to give a figure."""

import runpy
import unittest
from pathlib import Path
from typing import Any

objection = runpy.run_path(str(Path(__file__).resolve().parents[2] / "scripts/bench/census.py"))["objection"]


def objection_to(changed: int = 60, rooms: int = 60, **change: object) -> Any:
    """Of 60 rooms that are spread evenly, but for `change` to some."""
    seen = [{"stage": n % 3 + 1, "boss": n % 2 == 0, "flying": 2, "seconds": 30} for n in range(60)]
    return objection({"stages": 3, "rooms": [room | change for room in seen[:changed]] + seen[changed:]}, rooms, 30)


class Census(unittest.TestCase):
    def test_rooms_in_play_all_over_the_campaign_pass(self) -> None:
        self.assertIsNone(objection_to())
        self.assertIsNone(objection_to(changed=1, flying=1))

    def test_every_room_must_be_there(self) -> None:
        self.assertEqual(objection_to(rooms=61), "60 rooms were found")

    def test_rooms_must_have_been_in_play_throughout(self) -> None:
        self.assertIn("only 55 had two ships", objection_to(changed=5, flying=1))
        self.assertIn("only 55 had two ships", objection_to(changed=5, seconds=29))

    def test_rooms_must_not_crowd_into_the_first_stage(self) -> None:
        self.assertEqual(objection_to(changed=45, stage=1), "only 5 were in stage 2 of 3")

    def test_some_rooms_must_be_at_bosses_and_some_not(self) -> None:
        self.assertEqual(objection_to(boss=False), "0 were at a boss")
        self.assertEqual(objection_to(boss=True), "60 were at a boss")


if __name__ == "__main__":
    unittest.main()
