"""What the set-up scripts tell someone whose system has no apt."""

import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

LIB = Path(__file__).resolve().parents[2] / "scripts" / "lib"
WANTED = ["cmake", "ninja-build", "libenet-dev", "libfmt-dev", "prometheus-cpp-dev", "fonts-wqy-microhei"]


def rows(name: str) -> list[list[str]]:
    return [line.split() for line in (LIB / name).read_text().splitlines() if line and line[0] != "#"]


class WithoutApt(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.root = Path(folder.name)
        self.add("bin/cmake")
        self.add("usr/include/fmt/format.h")
        self.add("usr/share/fonts/wenquanyi/micro/wqy-microhei.ttc")
        self.lend("bash")

    def add(self, name: str, text: str = "") -> None:
        file = self.root / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        file.chmod(0o755)

    def lend(self, *programs: str) -> None:
        for program in programs:
            (self.root / "bin" / program).symlink_to(str(shutil.which(program)))

    def said(self, *command: str | Path) -> list[str]:
        """The indented lines, which are the advice."""
        done = subprocess.run(command, env={"PATH": str(self.root / "bin"), "HOME": str(self.root)}, text=True,
                              stdout=subprocess.PIPE, stderr=subprocess.STDOUT, check=True)
        return [line.strip() for line in done.stdout.splitlines() if line.startswith("  ")]

    def advice(self) -> list[str]:
        return self.said(LIB / "name-missing", self.root, *WANTED)

    def test_each_system_is_told_its_own_names_for_only_what_it_lacks(self) -> None:
        for release, command in {
            "ID=fedora": "sudo dnf install ninja-build enet-devel",
            "ID=arch": "sudo pacman -S --needed ninja enet",
            "ID=manjaro\nID_LIKE=arch": "sudo pacman -S --needed ninja enet",
            'ID="opensuse-tumbleweed"\nID_LIKE="opensuse suse"': "sudo zypper install ninja enet-devel",
        }.items():
            self.add("etc/os-release", release)
            self.assertEqual(self.advice(), [command, "prometheus-cpp"])

    def test_any_other_system_is_told_the_upstream_names(self) -> None:
        self.assertEqual(self.advice(), ["Ninja", "ENet", "prometheus-cpp"])
        self.add("etc/os-release", "ID=void")
        self.assertEqual(self.advice(), ["Ninja", "ENet", "prometheus-cpp"])

    def test_a_system_that_has_everything_is_told_nothing(self) -> None:
        for name in ("bin/ninja", "usr/include/enet/enet.h", "usr/local/include/prometheus/exposer.h"):
            self.add(name)
        self.assertEqual(self.advice(), [])

    def test_the_scripts_give_that_advice_and_carry_on(self) -> None:
        self.lend("awk", "dirname", "realpath")
        advice = " ".join(self.said("bash", "-ec", 'source "$0"; need server; echo "  built"', LIB / "setup.sh"))
        self.assertRegex(advice.lower(), "ninja.* built$")
        self.assertNotIn("cmake", advice.lower())

    def test_everything_that_the_game_needs_has_a_name_elsewhere(self) -> None:
        needed = {package for group, package in rows("packages.txt") if group in ("server", "game")}
        only_for_debian_packages = {"dpkg-dev", "file"}
        self.assertEqual(needed - {row[0] for row in rows("elsewhere.txt")}, only_for_debian_packages)


if __name__ == "__main__":
    unittest.main()
