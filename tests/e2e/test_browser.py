"""The site in headless Chromium, and once in Firefox: from a plain web host, and from a server with a native partner."""

import math
import os
import sys
import time
import unittest
from pathlib import Path

from chromium import Browser, Point
from firefox import Firefox
from harness import (BIN, DATA, LEFT_CORNER, RIGHT_CORNER, Process, Server, main, needs_namespace, quiet_pattern,
                     scratch_folder, wait_for)
from test_packs import FAIRY
from test_web_port import TLS_PORT, WEB_PORT, start_nginx

SITE = Path(os.environ["WINGMATE_SITE"])
PHONE = (360, 720)
FLY_SOLO = (150, 74)  # The first row of the phone's lobby.
FLY_ONLINE = (150, 148)
RESUME = (240, 250)
RESUME_ON_DESKTOP = (440, 250)
TAKE_OVER = (150, 338)  # In the menu of a replay.
DOWN = "ArrowDown "
BOSS_AT_ONCE = DATA / "boss_at_once.toml"
MIDFIELD = (100, 200, 380, 440)
LIT_BY_A_BACKGROUND = 5000
PANELS_REACH = 440  # From the field's middle, in its units.
# Its one fight is won by waiting a second.
BRIEF_FIGHT = """
name = "Brief"
wave = [{ time = 0.5, boss = "first" }]
boss.first = { name = "First", sprite = "dredger", attack = [{ name = "Wait", health = 1, timeout = 1 }] }"""

# Stands in for a gamepad, which headless Chromium cannot have.
PLUG_IN_PAD = """
window.pad = {id: "Pad", index: 0, connected: true, mapping: "standard", timestamp: 0, axes: [0, 0, 0, 0],
              buttons: Array.from({length: 17}, () => ({pressed: false, value: 0}))};
navigator.getGamepads = () => [{...pad, timestamp: performance.now()}];
dispatchEvent(Object.assign(new Event("gamepadconnected"), {gamepad: pad}));"""
# The game would otherwise draw in software, rather than on an emulated GPU.
PRETEND_GPU = "WebGLRenderingContext.prototype.getExtension = () => null"
COUNT_CACHED = """
void (indexedDB.open("/wingmate/art-cache").onsuccess = ({target}) => {
  const count = target.result.transaction("FILE_DATA").objectStore("FILE_DATA").count();
  count.onsuccess = () => window.cached = count.result;
})"""
COUNT_GROWN_REPLAYS = """
new Promise(done => indexedDB.open("wingmate replays").onsuccess = ({target}) =>
  target.result.transaction("pieces").objectStore("pieces").getAllKeys().onsuccess = ({target}) =>
    done(new Set(target.result.filter(([id, offset]) => offset > 0).map(([id]) => id)).size))"""
# Headless Chromium shows no dialog.
CATCH_CHOOSER = """
HTMLInputElement.prototype.click = function () { window.chooser = navigator.userActivation.isActive && this }"""
LISTEN = """
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (to) {
  window.ear = new AnalyserNode(this.context);
  connect.call(this, ear);
  return connect.call(this, to);
};
window.hears = () => {
  const wave = new Float32Array(2048);
  ear.getFloatTimeDomainData(wave);
  return wave.some(Boolean);
};"""


def menu_row(number: int) -> Point:
    """On the phone, where rows are 44 points apart."""
    return 150, 193 + 44 * number


def steer_into_the_corner(phone: Browser) -> None:
    places = iter(range(20, 10_000, 20))

    def creeps_there() -> bool:
        phone.fingers("Move", (next(places), 300))
        return phone.sees_ship(RIGHT_CORNER)

    phone.fingers("Start", (0, 300))
    wait_for(lambda: "the ship to follow", creeps_there)
    phone.fingers("End")


def lit_pixels(browser: Browser) -> int:
    """Along the field's left edge."""
    return browser.count((10, 100, 40, 600), "red + green + blue > 30")


def awaits_boss(browser: Browser) -> None:
    green = "green > 180 && red < 100 && blue < 130"
    wait_for(lambda: f"the boss's bullets:\n{browser.console}", lambda: browser.count(MIDFIELD, green) > 200)


def serve_plainly(test: unittest.TestCase) -> tuple[Process, str]:
    """A web host that has only the site's files, under a sub-path, and the site's address."""
    folder = scratch_folder(test)
    (folder / "games").symlink_to(SITE)
    host = Process(test, [sys.executable, "-um", "http.server", "-b", "127.0.0.1", "-d", folder, "0"])
    return host, wait_for(host.log, host.out).split("(")[1].split(")")[0] + "games/"


@needs_namespace
class PlainHost(unittest.TestCase):
    def setUp(self) -> None:
        self.host, self.url = serve_plainly(self)

    def test_the_menu_comes_within_4_mb_and_music_from_the_first_press(self) -> None:
        fetched = (file for file in SITE.glob("*.*") if file.suffix not in (".gz", ".txt"))
        self.assertLess(sum(file.stat().st_size for file in fetched), 4_000_000)
        browser = Browser(self)
        browser.before_each_page(LISTEN)
        browser.open(self.url, then="Menu")
        browser.press("KeyX")
        browser.awaits("hears()")

    def test_art_and_music_that_cannot_be_fetched_at_first_come_later(self) -> None:
        browser = Browser(self)
        browser.ask("Network.enable")
        browser.ask("Network.setBlockedURLs", urls=["*/art/*", "*/music/*"])
        browser.open(self.url, then="Menu")
        browser.press("Enter", then="Lobby")
        browser.press("Enter", then="Flying")
        self.assertLess(lit_pixels(browser), LIT_BY_A_BACKGROUND)
        browser.ask("Network.setBlockedURLs", urls=[])
        wait_for(lambda: "the background", lambda: lit_pixels(browser) > LIT_BY_A_BACKGROUND)
        self.host.logs("(?s)/menu.ogg.*/belt.ogg.*/belt-boss.ogg.*/garden.ogg")

    def test_keys_fly_solo_with_the_wingman_and_for_two(self) -> None:
        browser = Browser(self)
        for row in range(3):
            browser.open(self.url, then="Menu")
            browser.press(DOWN * row + "Enter", then="Lobby")
            browser.press("Enter", then="Flying")
            browser.key("KeyA" if row == 2 else "ArrowLeft", True)
            browser.awaits_ship(LEFT_CORNER)

    def test_a_pasted_name_outlasts_the_page(self) -> None:
        browser = Browser(self)
        browser.open(self.url, then="Menu")
        browser.press("ArrowUp Enter", then="Settings")
        browser.press("Enter", then="Your name")
        browser.paste("Zoë")
        browser.press("Enter", then="Settings")
        browser.reload(then="Menu")
        browser.press("ArrowUp Enter Enter", then="Your name")
        browser.paste("!")
        browser.press("Enter", then="Settings")
        browser.awaits("localStorage['/wingmate/settings.toml'].includes('PilotZoë!')")

    def score_some_points(self) -> Browser:
        browser = Browser(self)
        browser.open(self.url, then="Menu")
        browser.press("Enter", then="Lobby")
        browser.press("Enter", then="Flying")
        browser.key("KeyZ", True)
        time.sleep(12)
        return browser

    def test_a_run_is_in_the_stored_scores(self) -> None:
        browser = self.score_some_points()
        browser.press("Escape", then="Paused")
        browser.press(DOWN * 3 + "Enter", then="Lobby")
        browser.awaits("localStorage['/wingmate/scores.toml']?.includes('Pilot')")

    def test_a_reload_in_mid_run_keeps_the_score_in_one_row(self) -> None:
        browser = self.score_some_points()
        browser.hide(seconds=0)
        browser.shows("Paused")
        browser.press("Enter", then="Flying")
        browser.key("KeyZ", True)
        time.sleep(3)
        browser.reload(then="Menu")
        self.assertEqual(browser.value("localStorage['/wingmate/scores.toml']").count("[[score]]"), 1)

    def test_two_tabs_replays_outlast_them_and_one_is_downloaded_opened_and_taken_over(self) -> None:
        phone = Browser(self, size=PHONE, touch=True)

        def stored() -> int:
            return int(phone.value(COUNT_GROWN_REPLAYS))

        def fly_until_stored(replays: int) -> None:
            phone.press("Enter", then="Lobby")
            phone.press("Enter", then="Flying")
            wait_for(lambda: f"a stretch:\n{phone.console}", lambda: stored() == replays)

        # Neither tab knows of the other's run, so both give theirs the same name.
        phone.open(self.url, then="Menu")
        first_tab = phone.session
        phone.new_tab()
        phone.open(self.url, then="Menu")
        fly_until_stored(1)
        phone.ask("Page.close")
        phone.session = first_tab
        phone.ask("Page.bringToFront")
        fly_until_stored(2)
        phone.before_each_page(CATCH_CHOOSER)
        phone.reload(then="Menu")

        downloads = scratch_folder(self)
        phone.ask("Browser.setDownloadBehavior", behavior="allow", downloadPath=str(downloads))
        phone.press("ArrowUp ArrowUp Enter", then="Replays")
        for _ in range(2):
            phone.press("Enter " + DOWN * 2 + "Enter Escape ArrowDown", then="Replays")
        wait_for(lambda: "two downloads", lambda: len(list(downloads.glob("*-000[12].wmreplay"))) == 2)
        phone.press("Enter")
        phone.awaits("!!window.chooser")
        chooser = phone.ask("Runtime.evaluate", expression="chooser")["result"]["objectId"]
        phone.ask("DOM.setFileInputFiles", objectId=chooser, files=[str(min(downloads.iterdir()))])
        phone.shows("Replay")
        phone.press("KeyT", then="Taken over")
        phone.press("Escape", then="Paused")
        phone.press(DOWN * 2 + "Enter", then="Replay")

        phone.tap((180, 200))
        phone.awaits("controls.hidden")
        phone.tap(TAKE_OVER, then="Taken over")
        steer_into_the_corner(phone)
        phone.tap(phone.middle_of("[data-action=pause]"), then="Paused")

    def test_the_picture_follows_the_window_and_its_density(self) -> None:
        browser = Browser(self)
        browser.before_each_page(PRETEND_GPU)
        browser.open(self.url, then="Menu")
        browser.resize((500, 400), density=2)
        browser.awaits("canvas.width == 1000 && canvas.height == 800")
        browser.click(browser.middle_of("#fullscreen"))
        browser.awaits("document.fullscreenElement !== null")

    def test_a_game_goes_on_when_lost_graphics_come_back(self) -> None:
        browser = Browser(self, touch=True)
        browser.before_each_page("window.extensionOf = WebGLRenderingContext.prototype.getExtension;" + PRETEND_GPU)
        browser.open(self.url, then="Menu")
        browser.press("Enter", then="Lobby")
        browser.press("Enter", then="Flying")
        browser.awaits("!!(window.driver = extensionOf.call(canvas.getContext('webgl'), 'WEBGL_lose_context'))")

        def lose_and_restore() -> None:
            browser.awaits("driver.loseContext() || true")
            browser.shows("Paused")
            browser.press("Escape")  # It would resume a game that nobody can see.
            browser.awaits("driver.restoreContext() || !canvas.getContext('webgl').isContextLost()")
            browser.shows("Paused")

        lose_and_restore()
        browser.click(RESUME_ON_DESKTOP)
        browser.shows("Flying")
        lose_and_restore()
        browser.tap(RESUME_ON_DESKTOP, then="Flying")
        browser.awaits_ship((0, 400, 480, 640))
        browser.press("Escape", then="Paused")

    def test_a_finger_flies_and_a_button_pauses(self) -> None:
        browser = Browser(self, size=PHONE, density=2, touch=True)
        browser.open(self.url, then="Menu")
        browser.tap(menu_row(0), then="Lobby")
        browser.tap(FLY_SOLO, then="Flying")
        steer_into_the_corner(browser)
        browser.fingers("Start", browser.middle_of("[data-action=pause]"))
        browser.shows("Paused")
        browser.fingers("End")
        time.sleep(1)
        self.assertTrue(browser.holds("document.fullscreenElement === null"))

    def test_no_button_covers_a_panel_of_a_phone_on_its_side(self) -> None:
        browser = Browser(self, size=PHONE, touch=True)
        browser.open(self.url, then="Menu")
        browser.tap(menu_row(1), then="Lobby")
        browser.press("Enter", then="Flying")
        browser.tap((180, 360))
        for width, height in (667, 375), (720, 360), (844, 390), (1280, 800):
            browser.resize((width, height))
            panels_reach = PANELS_REACH * height / 640
            for action in "focus", "bomb", "overdrive", "help", "pause":
                box = browser.value(f"document.querySelector('[data-action={action}]').getBoundingClientRect().toJSON()")
                self.assertGreater(abs(box["x"] + box["width"] / 2 - width / 2) - box["width"] / 2, panels_reach, action)
                self.assertGreaterEqual(min(box["width"], box["height"]), 44, action)

    def test_a_phones_own_keyboard_types_while_the_game_goes_on(self) -> None:
        browser = Browser(self, size=PHONE, density=2, touch=True)
        browser.open(self.url, then="Menu")
        browser.tap(menu_row(7), then="Settings")
        browser.press("Enter", then="Your name")
        browser.tap(browser.middle_of("#text"))
        browser.press("Backspace Backspace")
        for word in " ", "さくら":
            browser.type(word)
        browser.press("Enter", then="Settings")
        browser.awaits("text.hidden && localStorage['/wingmate/settings.toml']?.includes('Pil さくら')")

    def test_names_in_any_script_are_told_apart(self) -> None:
        browser = Browser(self, size=(480, 640))
        browser.open(self.url, then="Menu")
        browser.press("ArrowUp Enter", then="Settings")
        inks = set()
        names = "?", "翼", "さ", "한", "ش", "क", "ก"
        for name in names:
            browser.press("Enter", then="Your name")
            browser.value("text.select()")
            browser.type(name)
            browser.press("Enter", then="Settings")
            browser.awaits(f"localStorage['/wingmate/settings.toml']?.includes('{name}')")
            gold = "red > 150 && green > 120 && blue < 100"
            inks.add(tuple(browser.count((x, 60, x + 6, 140), gold) for x in range(420, 444, 6)))
        self.assertEqual(len(inks), len(names))

    def test_a_phone_is_taught_touch_until_a_key_is_pressed(self) -> None:
        flicker = 17  # The demo behind the menu moves the count by up to 11, and other words by 24 or more.
        browser = Browser(self, size=(480, 640), touch=True)

        def legend() -> list[int]:
            """Its ink, from left to right."""
            browser.next_frames()
            return [browser.count((x, 608, x + 40, 626), "red > 70 && green > 80") for x in range(80, 400, 40)]

        browser.open(self.url, then="Menu")
        untouched = legend()
        browser.press("KeyA")
        self.assertGreater(math.dist(legend(), untouched), flicker)
        browser.tap((240, 100))
        self.assertLess(math.dist(legend(), untouched), flicker)
        browser.press("ArrowUp Enter Enter", then="Your name")
        for_keys = legend()
        browser.tap((240, 30))
        self.assertGreater(math.dist(legend(), for_keys), flicker)

    def test_the_bomb_button_works_with_two_on_this_computer(self) -> None:
        browser = Browser(self, size=(480, 640), touch=True)

        def bombs() -> int:
            return browser.count((8, 22, 100, 35), "green > red + 80 && green > blue + 40")

        browser.open(self.url, then="Menu")
        browser.press(DOWN * 2 + "Enter", then="Lobby")
        browser.press("Enter", then="Flying")
        browser.tap((240, 300))
        full = wait_for(lambda: "the stock of bombs", bombs)

        def spends_one() -> bool:
            browser.tap(browser.middle_of("[data-action=bomb]"))
            return bombs() < 0.8 * full

        wait_for(lambda: "a bomb to go", spends_one)

    def test_a_gamepad_works_the_menu_and_flies(self) -> None:
        browser = Browser(self)
        browser.open(self.url, then="Menu")
        browser.value(PLUG_IN_PAD)
        browser.next_frames()
        for screen in "Lobby", "Flying":
            browser.value("pad.buttons[0] = {pressed: true, value: 1}")
            browser.shows(screen)
            browser.value("pad.buttons[0] = {pressed: false, value: 0}")
            browser.next_frames()
        # SDL takes a stick's first reading for its place of rest.
        for lean in -0.01, -1:
            browser.value(f"pad.axes[0] = {lean}")
            browser.next_frames()
        browser.awaits_ship(LEFT_CORNER)

    def test_a_hidden_tab_pauses_a_solo_game(self) -> None:
        browser = Browser(self)
        browser.open(self.url, then="Menu")
        browser.press("Enter", then="Lobby")
        browser.press("Enter", then="Flying")
        browser.hide(seconds=8)
        browser.shows("Paused")
        browser.press("Enter", then="Flying")

    def test_a_bad_time_limit_is_refused_before_the_download(self) -> None:
        browser = Browser(self)
        browser.open(self.url + "?seconds=abc")
        browser.awaits("document.body?.innerText.includes('seconds must be a number')")
        self.assertNotIn("wingmate.bin", self.host.log())

    def test_a_browser_that_cannot_run_it_is_told_why(self) -> None:
        browser = Browser(self)
        browser.before_each_page("delete window.WebAssembly")
        browser.open(self.url)
        browser.awaits("document.body?.innerText.includes('has no WebAssembly')")
        self.assertNotIn("wingmate.bin", self.host.log())


@needs_namespace
class Online(unittest.TestCase):
    def serve(self, *flags: str | Path, port: int = 0, udp_port: int = 0) -> str:
        self.server = Server(self, "--web-port", str(port), "--web-folder", SITE, *flags, port=udp_port)
        return self.server.logs(r"page at (\S+)")[1]

    def bot(self, code: str) -> Process:
        address = f"{self.server.address}/{code}"
        return Process(self, [BIN / "wingmate-tool", "bots", address, "--count=1", "--seconds=25"])

    def test_it_agrees_with_a_native_partner_and_reports_to_the_console(self) -> None:
        url = self.serve()
        bot = self.bot("PAIR")
        browser = Browser(self)
        browser.open(url + "?autopilot&seconds=15#pair", then="Flying")
        report = browser.report()
        self.assertGreater(report["inputs"], 60)
        self.assertEqual(bot.status(), 0)
        self.assertEqual((report["desyncs"], bot.report()["desyncs"]), (0, 0))

    def test_a_pack_is_shown_and_heard_and_its_art_is_stored(self) -> None:
        browser = Browser(self)
        browser.before_each_page(LISTEN)
        browser.open(self.serve("--pack", DATA / "pack.zip") + "#PACK", then="Lobby")
        browser.press("Enter", then="Flying")
        wait_for(lambda: "the fairy", lambda: browser.count(FAIRY, "red > 240 && green < 20 && blue > 240") > 1000)
        browser.awaits("hears()")
        browser.value(COUNT_CACHED)
        browser.awaits("window.cached === 3")

    def test_keys_go_from_the_link_through_the_lobby_to_a_boss(self) -> None:
        browser = Browser(self)
        browser.open(self.serve("--endless", "--stage", BOSS_AT_ONCE) + "#KEYS", then="Lobby")
        browser.press("Enter", then="Flying")
        browser.key("ArrowLeft", True)
        browser.awaits_ship(LEFT_CORNER)
        awaits_boss(browser)

    def test_a_finger_goes_from_a_link_with_tls_and_a_sub_path_to_a_boss(self) -> None:
        start_nginx(self)
        self.serve("--endless", "--stage", BOSS_AT_ONCE, "--web-proxy=127.0.0.1", port=WEB_PORT)
        browser = Browser(self, "--ignore-certificate-errors", size=PHONE, density=2, touch=True)
        browser.open(f"https://127.0.0.1:{TLS_PORT}/wingmate/#TOUCH", then="Lobby")
        browser.tap(FLY_ONLINE, then="Flying")
        steer_into_the_corner(browser)
        awaits_boss(browser)

    def test_a_finger_pauses_a_draft_and_picks_a_card(self) -> None:
        stage = scratch_folder(self) / "brief.toml"
        stage.write_text(BRIEF_FIGHT)
        browser = Browser(self, size=(480, 640), touch=True)
        browser.open(self.serve("--mode", "gauntlet", "--stage", stage) + "#DRAFT", then="Lobby")
        browser.press("Enter", then="Draft")
        browser.tap((240, 560))
        browser.tap(browser.middle_of("[data-action=pause]"), then="Paused")
        browser.tap(RESUME, then="Draft")
        began = time.monotonic()
        browser.tap((392, 330), then="Flying")
        self.assertLess(time.monotonic() - began, 15, "the draft ran out by itself")

    def test_firefox_goes_from_the_link_to_a_boss(self) -> None:
        firefox = Firefox(self, self.serve("--endless", "--stage", BOSS_AT_ONCE) + "#FOX")
        firefox.shows("Lobby")
        firefox.insist("Return", until="Flying")
        firefox.xdotool("keydown", "Left")
        firefox.awaits_ship(0, LEFT_CORNER)
        wait_for(lambda: "the boss's bullets",
                 lambda: firefox.count(lambda red, green, blue: green > 180 and red < 100 and blue < 130, MIDFIELD) > 200)

    def test_a_reload_takes_the_ship_back(self) -> None:
        browser = Browser(self)
        browser.open(self.serve("--barrage", quiet_pattern(self)) + "#MINE", then="Lobby")
        browser.press("Enter", then="Flying")
        browser.key("ArrowLeft", True)
        browser.awaits_ship(LEFT_CORNER)
        browser.reload(then="Flying")
        browser.awaits_ship(LEFT_CORNER)
        self.server.logs('"Pilot" from .* came back')

    def test_a_game_goes_on_after_the_server_restarts(self) -> None:
        state = scratch_folder(self)
        flags = "--barrage", quiet_pattern(self), "--state-folder", state, "--drain-seconds=1"
        browser = Browser(self)
        browser.open(self.serve(*flags, port=WEB_PORT) + "#MINE", then="Lobby")
        browser.press("Enter", then="Flying")
        self.assertEqual(self.server.stop(), 0)
        self.serve(*flags, port=WEB_PORT, udp_port=int(self.server.address.split(":")[1]))
        self.server.logs('"Pilot" from .* came back')
        browser.key("ArrowLeft", True)
        browser.awaits_ship(LEFT_CORNER)

    def test_the_address_bar_follows_the_room(self) -> None:
        browser = Browser(self)
        browser.open(self.serve() + "#DROP", then="Lobby")
        browser.press("Escape", then="Menu")
        self.assertEqual(browser.value("location.hash"), "")
        browser.press(DOWN * 3 + "Enter", then="Server")
        browser.press(DOWN * 4 + "Enter", then="Lobby")
        self.assertRegex(browser.value("location.hash"), r"^#\w{6}$")
        browser.press("Enter", then="Flying")
        browser.reload(then="Flying")
        self.server.logs('"Pilot" from .* came back')

    def test_a_link_opens_only_a_room_whose_code_can_be_typed(self) -> None:
        url = self.serve()
        browser = Browser(self)
        for code in "%3Cb%3Ehi%20x", "%E0":
            browser.open(f"{url}?{code}#{code}", then="Cannot start")
            browser.press("Escape", then="Menu")
        browser.open(url + "#k7f%203xq).", then="Lobby")
        self.assertEqual(browser.value("location.hash"), "#K7F3XQ")

    def test_a_tab_that_comes_back_flies_on_over_the_same_connection(self) -> None:
        browser = Browser(self)
        browser.open(self.serve("--barrage", quiet_pattern(self)) + "?seconds=15#MINE", then="Lobby")
        self.bot("MINE")
        browser.press("Enter", then="Flying")
        browser.hide(seconds=4)
        browser.shows("Flying")
        report = browser.report()
        self.assertEqual((report["connected"], report["desyncs"], report["reconnects"]), (1, 0, 0))

    def test_a_hidden_tab_keeps_its_seat_and_takes_no_hit(self) -> None:
        browser = Browser(self)
        url = self.serve("--endless", "--barrage", DATA / "storm.xml", "--rank=0.02")
        browser.open(url + "?seconds=30#MINE", then="Lobby")
        partner = self.bot("MINE")
        browser.press("Enter", then="Flying")
        # Until the game is over, since a ship that comes back and stands still can fairly be hit.
        browser.hide(seconds=30)
        report = browser.report()
        self.assertEqual((report["connected"], report["hits"], report["reconnects"]), (1, 0, 0))
        self.assertEqual(partner.status(), 0)
        self.assertGreater(partner.report()["peak_bullets"], 100)


if __name__ == "__main__":
    main()
