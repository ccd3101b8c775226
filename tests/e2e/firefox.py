"""Firefox, filling an X server of its own, and worked with real keys."""

import json
import shutil
import unittest

from harness import ISOLATED, Game, scratch_folder

# No welcome over the page, and no calls home.
TURNED_OFF = ["app.update.enabled", "browser.aboutwelcome.enabled", "browser.preonboarding.enabled",
              "browser.shell.checkDefaultBrowser", "datareporting.policy.dataSubmissionEnabled",
              "network.captive-portal-service.enabled", "network.connectivity-service.enabled"]
PREFERENCES = {**dict.fromkeys(TURNED_OFF, False), "termsofuse.bypassNotification": True}


class Firefox(Game):
    def __init__(self, test: unittest.TestCase, url: str) -> None:
        assert ISOLATED
        profile = scratch_folder(test)
        lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items())
        (profile / "user.js").write_text("".join(lines))
        super().__init__(test, "--profile", profile, "--kiosk", "--width", "880", "--height", "640", url,
                         program=shutil.which("firefox-esr") or "firefox-esr")
        test.addCleanup(self.stop)

    def screen(self) -> str:
        return super().screen().partition(" — ")[0]
