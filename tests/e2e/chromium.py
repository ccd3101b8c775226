"""Headless Chromium with one page, driven through its DevTools pipe."""

import base64
import json
import os
import shutil
import time
import unittest
from pathlib import Path
from typing import Any

from harness import ISOLATED, Neighbour, Process, wait_for

FLAGS = ["--headless", "--disable-gpu", "--disable-quic", "--no-first-run", "--disable-background-networking",
         "--disable-component-update", "--disable-sync", "--user-data-dir=profile", "--remote-debugging-pipe"]
KEY_CODES = {"Enter": 13, "Escape": 27, "ArrowLeft": 37, "ArrowUp": 38, "ArrowRight": 39, "ArrowDown": 40,
             "Backspace": 8, "KeyV": 86, "KeyX": 88, "KeyZ": 90, "KeyA": 65, "KeyT": 84}
# Counts the pixels of a colour in a box on the field, just after the game has drawn.
COUNT = """(([left, top, right, bottom], matches) => new Promise(done => requestAnimationFrame(() => {
  const scale = Math.min(canvas.width / 480, canvas.height / 640);
  const pen = new OffscreenCanvas(480, 640).getContext("2d");
  pen.drawImage(canvas, (canvas.width - 480 * scale) / 2, (canvas.height - 640 * scale) / 2, 480 * scale, 640 * scale,
                0, 0, 480, 640);
  const bytes = pen.getImageData(left, top, right - left, bottom - top).data;
  done(bytes.filter((red, at) => at % 4 == 0 && matches(red, bytes[at + 1], bytes[at + 2])).length);
})))"""
CTRL = 2
Point = tuple[float, float]


class Browser(Process):
    def __init__(self, test: unittest.TestCase, *flags: str, size: tuple[int, int] = (880, 640), density: float = 1,
                 touch: bool = False, at: Neighbour | None = None) -> None:
        assert ISOLATED
        program = shutil.which("chromium") or "chromium"
        as_root = ["--no-sandbox"] if os.geteuid() == 0 else []
        # It reads commands from descriptor 3, and answers on 4.
        wiring = ["sh", "-c", 'exec "$@" 3<&0 4>answers', "sh"]
        super().__init__(test, [*(at.enter if at else []), *wiring, program, *FLAGS, *as_root, *flags, "about:blank"])
        wait_for(self.log, (self.home / "answers").exists)
        self.answers = test.enterContext(open(self.home / "answers", "rb"))
        self.unread = b""
        self.asked = 0
        self.console: list[str] = []
        self.session: dict[str, str] = {}
        self.new_tab()
        self.ask("Emulation.setTouchEmulationEnabled", enabled=touch, maxTouchPoints=5)
        self.resize(size, density)
        test.addCleanup(self.close)

    def new_tab(self) -> None:
        """Commands go to it from now on."""
        self.target = self.ask("Target.createTarget", url="about:blank")["targetId"]
        self.session = self.ask("Target.attachToTarget", targetId=self.target, flatten=True)
        self.ask("Runtime.enable")
        self.ask("Page.enable")

    def close(self) -> None:
        """After a signal its helpers would still be writing in the folder that is being removed."""
        assert self.process.stdin
        self.process.stdin.write(b'{"id": 0, "method": "Browser.close"}\0')
        self.status()

    def next_message(self) -> Any:
        def arrived() -> bool:
            self.unread += self.answers.read()
            return b"\0" in self.unread

        wait_for(self.log, arrived)
        message, self.unread = self.unread.split(b"\0", 1)
        return json.loads(message)

    def ask(self, method: str, **parameters: Any) -> Any:
        assert self.process.stdin
        self.asked += 1
        command = {"id": self.asked, "method": method, "params": parameters, **self.session}
        self.process.stdin.write(json.dumps(command).encode() + b"\0")
        while (message := self.next_message()).get("id") != self.asked:
            if message.get("method") == "Runtime.consoleAPICalled":
                self.console += [str(each.get("value", each.get("description"))) for each in message["params"]["args"]]
            if message.get("method") == "Runtime.exceptionThrown":
                self.console.append(json.dumps(message["params"]))
        assert "error" not in message, message
        return message["result"]

    def value(self, script: str) -> Any:
        answer = self.ask("Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True)
        return answer["result"].get("value")

    def holds(self, script: str) -> bool:
        return self.value(script) is True

    def awaits(self, script: str) -> None:
        wait_for(lambda: f"{script}:\n{self.console}", lambda: self.holds(script))

    def resize(self, size: tuple[int, int], density: float = 1) -> None:
        self.ask("Emulation.setDeviceMetricsOverride", width=size[0], height=size[1], deviceScaleFactor=density,
                 mobile=False)

    def before_each_page(self, script: str) -> None:
        self.ask("Page.addScriptToEvaluateOnNewDocument", source=script)

    def hide(self, seconds: float) -> None:
        """Behind another tab."""
        other = self.ask("Target.createTarget", url="about:blank")["targetId"]
        self.awaits("document.hidden")
        time.sleep(seconds)
        self.ask("Target.closeTarget", targetId=other)
        self.ask("Page.bringToFront")

    def open(self, url: str, then: str = "") -> None:
        self.ask("Page.navigate", url=url)
        if then:
            self.shows(then)

    def reload(self, then: str) -> None:
        self.value("window.old = true; location.reload()")
        self.awaits("!window.old")
        self.shows(then)

    def screen(self) -> str:
        title = str(self.value("document.getElementById('cover')?.hidden ? document.title : 'Cover'"))
        return "Menu" if title == "Wingmate" else title.removeprefix("Wingmate - ")

    def shows(self, screen: str) -> None:
        wait_for(lambda: f"{screen}, not {self.screen()}:\n{self.console}", lambda: self.screen() == screen)
        self.next_frames()

    def next_frames(self) -> None:
        self.value("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))")

    def key(self, code: str, down: bool, **more: Any) -> None:
        key = code.removeprefix("Key").lower() if code.startswith("Key") else code
        self.ask("Input.dispatchKeyEvent", type="keyDown" if down else "keyUp", code=code, key=key,
                 windowsVirtualKeyCode=KEY_CODES[code], **more)

    def press(self, codes: str, then: str = "") -> None:
        for code in codes.split():
            self.key(code, True)
            self.key(code, False)
            self.next_frames()
        if then:
            self.shows(then)

    def paste(self, text: str) -> None:
        """With Ctrl+V, from the browser's own clipboard."""
        self.ask("Runtime.evaluate", expression=f"navigator.clipboard.writeText({json.dumps(text)})",
                 awaitPromise=True, userGesture=True)
        for down in True, False:
            self.key("KeyV", down, modifiers=CTRL)
        self.next_frames()

    def type(self, text: str) -> None:
        """As a phone's keyboard or an input method does, with no keys."""
        self.ask("Input.insertText", text=text)
        self.next_frames()

    def fingers(self, change: str, *places: Point) -> None:
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in enumerate(places)]
        self.ask("Input.dispatchTouchEvent", type="touch" + change, touchPoints=points)

    def tap(self, place: Point, then: str = "") -> None:
        self.ask("Input.synthesizeTapGesture", x=place[0], y=place[1], duration=0, gestureSourceType="touch")
        if then:
            self.shows(then)

    def click(self, place: Point) -> None:
        for change in "mousePressed", "mouseReleased":
            self.ask("Input.dispatchMouseEvent", type=change, x=place[0], y=place[1], button="left", clickCount=1)

    def middle_of(self, selector: str) -> Point:
        box = self.value(f"document.querySelector('{selector}').getBoundingClientRect().toJSON()")
        assert box["width"] > 0, f"{selector} is not on show"
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def count(self, box: tuple[int, int, int, int], colour: str) -> int:
        return int(self.value(f"{COUNT}({list(box)}, (red, green, blue) => {colour})") or 0)

    def sees_ship(self, box: tuple[int, int, int, int]) -> bool:
        """The ships that fly behind the lobby, where a lost run ends, do not count."""
        return self.count(box, "red < 120 && green > 140 && blue > 200") > 40 and self.screen() != "Lobby"

    def awaits_ship(self, box: tuple[int, int, int, int]) -> None:
        wait_for(lambda: f"the ship in {box}", lambda: self.sees_ship(box))

    def report(self, seconds: float = 0) -> dict[str, float]:
        time.sleep(seconds)
        self.shows("Cover")
        report: dict[str, float] = json.loads(next(line for line in self.console if '"desyncs"' in line))
        return report

    def screenshot(self, file: Path) -> None:
        file.write_bytes(base64.b64decode(self.ask("Page.captureScreenshot")["data"]))
