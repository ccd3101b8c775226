"""A frame's work in headless Chromium, in the campaign's densest attacks: on insane, with the wingman, firing."""

import json
import time
import tomllib
import unittest
from pathlib import Path

from chromium import Browser
from harness import main, needs_namespace
from test_browser import DOWN, PRETEND_GPU, serve_plainly

STAGES = sorted((Path(__file__).resolve().parents[2] / "assets/stages").glob("*.toml"))
SPAN_SECONDS = 2
SPANS = 8
LEAST_PEAK_BULLETS = 3000
COUNT_FRAMES = """
window.frames_drawn = 0;
(function count() { ++frames_drawn; requestAnimationFrame(count) })();"""


def work_so_far(browser: Browser) -> tuple[float, int]:
    """Seconds of CPU time in the page's scripts, and frames."""
    metrics = {each["name"]: each["value"] for each in browser.ask("Performance.getMetrics")["metrics"]}
    return metrics["ScriptDuration"], browser.value("frames_drawn")


def mean_frame_ms(browser: Browser) -> float:
    seconds, frames = work_so_far(browser)
    time.sleep(SPAN_SECONDS)
    later, more = work_so_far(browser)
    return 1000 * (later - seconds) / (more - frames)


@needs_namespace
class InSoftware(unittest.TestCase):
    prelude = ""
    canvas = "2d"
    size = (480, 640)

    def practise(self, attack: str) -> Browser:
        """Scores that have reached only this attack list it just below its stage."""
        stages = [tomllib.loads(file.read_text()) for file in STAGES]
        number, boss = next((number, boss["name"]) for number, stage in enumerate(stages)
                            for boss in stage["boss"].values() if attack in (each["name"] for each in boss["attack"]))
        scores = f"version = 1\nreached = {json.dumps([stage['name'] for stage in stages] + [f'{boss}: {attack}'])}"
        browser = Browser(self, size=self.size)
        browser.before_each_page(f"{self.prelude}; {COUNT_FRAMES} localStorage['/wingmate/scores.toml'] = {json.dumps(scores)}")
        browser.ask("Performance.enable", timeDomain="threadTicks")
        browser.open(serve_plainly(self)[1] + f"?seconds={SPANS * SPAN_SECONDS + 20}", then="Menu")
        browser.press(DOWN * 4 + "Enter", then="Practice")
        browser.press("ArrowRight ArrowDown ArrowRight ArrowRight " + DOWN * (number + 3) + "Enter", then="Flying")
        browser.key("KeyZ", True)
        time.sleep(6)
        return browser

    def measure(self, attack: str) -> None:
        browser = self.practise(attack)
        means = [mean_frame_ms(browser) for _ in range(SPANS)]
        self.assertEqual(browser.screen(), "Flying")
        self.assertTrue(browser.value(f"canvas.getContext('{self.canvas}') !== null"))
        peak = browser.report()["peak_bullets"]
        self.assertGreater(peak, LEAST_PEAK_BULLETS)
        print(f"\n{attack}, with up to {peak:.0f} bullets:", *(f"{mean:.1f}" for mean in means), "ms a frame")

    def test_high_noon(self) -> None:
        self.measure("High Noon")

    def test_totality(self) -> None:
        self.measure("Totality")


class WithWebGl(InSoftware):
    """Another process emulates the GPU, and is not counted. A small window helps it to keep up."""

    prelude = PRETEND_GPU
    canvas = "webgl"
    size = (120, 160)


if __name__ == "__main__":
    main()
