"""Videos of replays, made by the real ffmpeg and read back with ffprobe."""

import json
import signal
import subprocess
import unittest
from pathlib import Path
from typing import Any

from harness import BIN, DATA, Game, Process, main, scratch_folder, wait_for

REPLAY = DATA / "released" / "replays" / "gauntlet.wmreplay"
SMALL = ("--scale", "0.25")


def streams_of(video: Path) -> Any:
    probe = ["ffprobe", "-v", "error", "-of", "json", "-show_streams", f"file:{video}"]
    return json.loads(subprocess.check_output(probe))["streams"]


class Videos(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = scratch_folder(self)
        self.video = self.folder / "clip.mp4"

    def export(self, *arguments: str | Path, first: str = "", **variables: str) -> Process:
        """With no display and no sound device."""
        command: list[str | Path] = [*first.split(), BIN / "wingmate", "replay", REPLAY, *arguments]
        return Process(self, command, SDL_AUDIODRIVER="none", **variables)

    def assert_fails_and_keeps_the_old_file(self, export: Process, words: str) -> None:
        self.assertEqual(export.status(), 1)
        self.assertIn(words, export.log())
        self.assertEqual([(file, file.read_text()) for file in self.folder.iterdir()], [(self.video, "old")])

    def test_an_mp4_is_what_browsers_play_whatever_its_name_and_scale(self) -> None:
        name = "-a: 100%d 'é'.MP4"
        export = self.export(f"--export={name}", "--at", "20", "--seconds", "0.5", "--scale", "0.2575")
        self.assertEqual(export.status(), 0, export.log())
        picture, sound = streams_of(export.home / name)
        self.assertEqual([picture[key] for key in ("codec_name", "pix_fmt", "width", "height", "avg_frame_rate")],
                         ["h264", "yuv420p", 226, 164, "60/1"])
        self.assertEqual((picture["nb_frames"], sound["codec_name"], sound["channels"]), ("30", "aac", 2))
        self.assertAlmostEqual(float(sound["duration"]), 0.5, delta=0.03)

    def test_a_failure_is_named_and_leaves_the_old_file(self) -> None:
        self.video.write_text("old")
        short = ("--export", self.video, "--at", "20", "--seconds", "0.5", *SMALL)
        self.assert_fails_and_keeps_the_old_file(self.export(*short, PATH="/nowhere"), "need ffmpeg")
        self.assert_fails_and_keeps_the_old_file(self.export(*short, first="prlimit --fsize=5000"), "File too large")
        self.assert_fails_and_keeps_the_old_file(self.export("--export", self.folder / "a.zzz", *short[2:]), "format")
        playlist = self.export("--export", self.folder / "a.m3u8", *short[2:])
        self.assert_fails_and_keeps_the_old_file(playlist, "several files")
        interrupted = self.export("--export", self.video, *SMALL)
        interrupted.logs("1%")
        interrupted.process.send_signal(signal.SIGINT)
        self.assert_fails_and_keeps_the_old_file(interrupted, "stopped")

    def test_the_viewer_cancels_one_and_saves_what_is_marked(self) -> None:
        game = Game(self, "replay", REPLAY, "--scale", "1", data=self.folder)
        videos = self.folder / "wingmate" / "videos"
        game.shows("Replay")
        game.press("space Home i End o v", then="Export a video")
        game.press("Return", then="Making the video")
        wait_for(game.log, lambda: list(videos.glob("*/*")))
        game.press("Escape", then="Export a video")
        self.assertEqual(list(videos.iterdir()), [])
        game.press("Escape", then="Replay")
        game.press("Home Right i" + " period" * 9 + " o v", then="Export a video")
        game.press("Return", then="The video is saved")
        self.assertEqual(streams_of(videos / "gauntlet-0m05s.mp4")[0]["nb_frames"], "10")


if __name__ == "__main__":
    main()
