"""Friends in two homes, behind the real routers of router_lab.sh. Each test has a lab of its own.

`Quick` is part of the test suite. `scripts/benchmark routers` runs every class, and prints the table.
"""

import functools
import os
import re
import shutil
import signal
import subprocess
import sys
import time
import unittest
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from harness import BIN, RIGHT_CORNER, Game, Process, wait_for

Case = TypeVar("Case", bound=unittest.TestCase)

LAB = Path(__file__).resolve().parent / "router_lab.sh"
IN_LAB = "IN_ROUTER_LAB" in os.environ
STUN = "192.0.1.1:3478"
DEAD_STUN = "192.0.1.1:9"
SKIPPED = 77


def why_no_lab() -> str:
    if missing := [name for name in ("ip", "nft", "turnserver", "miniupnpd", "xclip") if not shutil.which(name)]:
        return f"there is no {', '.join(missing)}; `sudo scripts/benchmark routers` installs them"
    trial = subprocess.run([LAB, "plain", "plain", "true"], capture_output=True, text=True, check=False)
    return f"the lab needs root, network namespaces and nftables: {trial.stderr}" if trial.returncode != 0 else ""


def routers(host: str, guest: str) -> Callable[[Callable[[Case], None]], Callable[[Case], None]]:
    """Makes the test run itself again inside a lab. Its body never runs anywhere else."""

    def decorate(body: Callable[[Case], None]) -> Callable[[Case], None]:
        @functools.wraps(body)
        def test(case: Case) -> None:
            if IN_LAB:
                return body(case)
            again = [sys.executable, "-B", sys.argv[0], case.id().removeprefix("__main__.")]
            run = subprocess.run([LAB, host, guest, *again], stderr=subprocess.PIPE, text=True, check=False)
            case.assertEqual(run.returncode, 0, run.stderr)

        return test

    return decorate


class Machine:
    def __init__(self, name: str) -> None:
        self.enter = ["ip", "netns", "exec", name]

    def run(self, *command: str) -> str:
        return subprocess.run([*self.enter, *command], text=True, stdout=subprocess.PIPE, check=True).stdout

    def open_ports(self) -> list[str]:
        return re.findall(r"dport (\d+) dnat", self.run("nft", "list chain inet filter prerouting_miniupnpd"))


class Lab(unittest.TestCase):
    def start(self, machine: str, *arguments: str, stun: str = STUN, **variables: str) -> Process:
        flags = ["--stun", stun, "--autopilot", "--seconds", "500", "--scale", "0.25", "--report"]
        return Process(self, [*Machine(machine).enter, BIN / "wingmate", *arguments, *flags], **variables)

    def invite(self, stun: str = STUN) -> None:
        began = time.monotonic()
        self.host = self.start("home-a", "host", "--internet", "--endless", stun=stun)
        self.word = self.host.logs(r"invite: (\w+)\n")[1]
        self.invite_seconds = time.monotonic() - began

    def join(self, machine: str = "home-b", stun: str = STUN, wait: float = 0) -> None:
        """Pastes the invite, and after `wait` seconds the reply, if there is one."""
        self.pasted_at = time.monotonic()
        self.guest = self.start(machine, "join", self.word, "--name", "Guest", stun=stun)
        wait_for(self.guest.log, lambda: "reply: " in self.guest.log() or '"Guest"' in self.host.log())
        self.reply_seconds = time.monotonic() - self.pasted_at
        self.reply = re.search(r"reply: (\w+)\n", self.guest.log())
        if self.reply:
            time.sleep(wait)
            self.paste(f"> {self.reply[1][:20].upper()}\r\n> {self.reply[1][20:]}\r\n")

    def paste(self, text: str) -> None:
        assert self.host.process.stdin
        self.pasted_at = time.monotonic()
        self.host.process.stdin.write(text.encode())

    def row(self, case: str, outcome: str) -> None:
        reply = f"{self.reply_seconds:.1f} s" if self.reply else "none"
        last_step = time.monotonic() - self.pasted_at
        print(f"| {case} | {self.invite_seconds:.1f} s | {reply} | {outcome} | {last_step:.1f} s |", flush=True)

    def meet(self, case: str, *, reply: bool) -> None:
        self.host.logs(r'"Guest" from \S+ joined')
        self.row(case, "they meet")
        self.assertEqual(bool(self.reply), reply)

    def pair(self, case: str, *, reply: bool) -> None:
        self.invite()
        self.join()
        self.meet(case, reply=reply)

    def are_told(self, case: str, cause: str) -> None:
        for game in (self.host, self.guest):
            game.logs(cause + ".*wingmate-server")
        self.row(case, "both are told why")

    def crash(self) -> None:
        wait_for(self.guest.log, lambda: list(self.guest.home.glob("**/seats/*.toml")))
        self.guest.stop(signal.SIGKILL)
        self.pasted_at = time.monotonic()
        self.guest = self.start("home-b", "join", self.word, "--name", "Guest", HOME=str(self.guest.home))
        self.host.logs(r'"Guest" from \S+ came back')
        self.assertNotIn("seat was gone", self.guest.log())

    def cut_line(self, seconds: float) -> None:
        internet = Machine("internet")
        internet.run("ip", "link", "set", "to-b", "nomaster")
        time.sleep(seconds)
        internet.run("ip", "link", "set", "to-b", "master", "switch")
        self.pasted_at = time.monotonic()
        self.host.logs(r'"Guest" from \S+ came back')

    def forget_quickly(self) -> None:
        """Routers that drop any port that is quiet for 30 s, where Linux would keep an answered one for 120."""
        for router in ("router-a", "router-b"):
            Machine(router).run("sysctl", "-q", "net.netfilter.nf_conntrack_udp_timeout_stream=30")


class Quick(Lab):
    @routers("upnp", "strict")
    def test_the_hosts_mapping_is_enough_and_ends_with_the_game(self) -> None:
        self.pair("upnp, strict", reply=False)
        self.assertEqual(Machine("router-a").open_ports(), ["24680"])
        self.assertEqual(self.host.stop(), 0)
        self.assertEqual(Machine("router-a").open_ports(), [])

    @routers("strict", "igd")
    def test_the_guests_mapping_is_enough_even_after_a_crash(self) -> None:
        self.pair("strict, UPnP alone", reply=True)
        self.crash()
        self.guest.logs("Your router has opened")
        self.assertEqual(self.guest.stop(), 0)
        self.assertEqual(Machine("router-b").open_ports(), [])

    @routers("plain", "plain")
    def test_a_punched_hole_outlasts_the_guests_crash(self) -> None:
        self.pair("plain, plain", reply=True)
        self.crash()

    @routers("strict", "strict")
    def test_two_routers_that_change_ports_are_explained_to_both(self) -> None:
        self.invite()
        self.paste("wmreply0123\n")
        self.host.logs("The reply is damaged")
        self.join()
        self.are_told("strict, strict", "Both routers change their ports")

    @routers("upnp", "plain")
    def test_a_host_that_did_not_ask_for_the_internet_sends_nothing(self) -> None:
        home = Machine("home-a")
        home.run("nft", "add table ip watch; add chain ip watch out { type filter hook output priority 0; };"
                 "add rule ip watch out oifname eth counter")
        host = self.start("home-a", "host")
        host.logs("listening on")
        time.sleep(2)
        self.assertEqual(host.stop(), 0)
        self.assertIn("counter packets 0 ", home.run("nft", "list", "table", "ip", "watch"))

    @routers("plain", "plain")
    def test_two_windows_get_from_launch_to_flying_by_keys_and_clipboard(self) -> None:
        host, guest = (Game(self, "--stun", STUN, "--scale", "1", at=Machine(home)) for home in ("home-a", "home-b"))
        host.press("Down Down Down Return", then="Lobby")
        host.press("Up Up Up Return", then="Invite")
        host.logs("invite: ")
        host.press("Return")
        chat(host, guest, "wminvite", 'come and play!\n"{}"')
        guest.press("Down Down Down Down Return", then="Join")
        guest.press("Return", then="Address")
        guest.press("ctrl+v Return", then="Reply")
        guest.press("Return")
        chat(guest, host, "wmreply", "{} there")
        host.press("Down Return", then="Paste a reply")
        host.press("ctrl+v Return", then="Lobby")
        guest.shows("Lobby")
        guest.press("Return")
        host.press("Return", then="Flying")
        guest.shows("Flying")
        guest.xdotool("keydown", "Right", "keydown", "Down")
        host.awaits_ship(1, RIGHT_CORNER)


def chat(sender: Game, receiver: Game, label: str, message: str) -> None:
    """Carries a word from one computer's clipboard to the other's."""

    def xclip(game: Game) -> list[str]:
        return [*game.enter, "xclip", "-display", game.display, "-selection", "clipboard"]

    def copied() -> re.Match[str] | None:
        clipboard = subprocess.run([*xclip(sender), "-o"], capture_output=True, text=True, check=False).stdout
        return re.fullmatch(label + r"\w+", clipboard)

    word = wait_for(lambda: f"{label} on the clipboard", copied)[0]
    subprocess.run(xclip(receiver), input=message.format(word), text=True, stdout=subprocess.DEVNULL,
                   stderr=subprocess.DEVNULL, check=True)


class Pairs(Lab):
    @routers("strict", "upnp")
    def test_strict_and_upnp(self) -> None:
        self.pair("strict, upnp", reply=True)
        self.crash()

    @routers("igd", "strict")
    def test_upnp_alone_and_strict(self) -> None:
        self.pair("UPnP alone, strict", reply=False)
        self.crash()

    @routers("plain", "carrier")
    def test_plain_and_carrier(self) -> None:
        self.pair("plain, carrier", reply=True)

    @routers("carrier", "carrier")
    def test_two_carriers(self) -> None:
        self.pair("carrier, carrier", reply=True)
        self.crash()

    @routers("ipv6", "ipv6")
    def test_ipv6_on_both_sides(self) -> None:
        self.pair("ipv6, ipv6", reply=True)
        self.crash()

    @routers("strict", "strict")
    def test_two_computers_in_one_home(self) -> None:
        self.invite()
        self.join("sibling-a")
        self.meet("two computers in one home", reply=False)

    @routers("plain", "plain")
    def test_a_player_and_a_spectator_whose_replies_are_pasted_together(self) -> None:
        self.invite()
        guests = [self.start("home-b", mode, self.word, "--name", mode) for mode in ("join", "watch")]
        self.paste("".join(guest.logs(r"reply: (\w+\n)")[1] for guest in guests))
        self.host.logs(r'player "join" from \S+ joined')
        self.host.logs(r'spectator "watch" from \S+ joined')

    @routers("plain", "strict")
    def test_plain_and_strict(self) -> None:
        self.invite()
        self.join()
        self.are_told("plain, strict", "The guest's router changes its ports")


class Faults(Lab):
    @routers("refusing", "upnp")
    def test_a_router_that_refuses(self) -> None:
        self.pair("a router that refuses, upnp", reply=True)
        self.assertIn("the router refused", self.host.log())

    @routers("nested", "upnp")
    def test_a_router_with_a_private_address(self) -> None:
        self.pair("a router with a private address, upnp", reply=True)
        self.assertIn("behind another", self.host.log())

    def share_router_with_a_server(self, case: str) -> None:
        server = Process(self, [*Machine("sibling-a").enter, BIN / "wingmate-server", "--map-port"])
        server.logs("the router has opened 192.0.1.10:24680")
        self.pair(case, reply=False)
        self.assertEqual(self.host.stop(), 0)
        Machine("home-b").run(str(BIN / "wingmate-tool"), "status", "192.0.1.10")
        self.assertEqual(server.stop(), 0)
        self.assertEqual(Machine("router-a").open_ports(), [])

    @routers("upnp", "strict")
    def test_a_port_already_mapped_by_nat_pmp(self) -> None:
        self.share_router_with_a_server("upnp with the port taken, strict")

    @routers("igd", "strict")
    def test_a_port_already_mapped_by_upnp(self) -> None:
        self.share_router_with_a_server("UPnP alone with the port taken, strict")

    @routers("upnp", "strict")
    def test_a_mapping_needs_no_stun_server(self) -> None:
        self.invite(DEAD_STUN)
        self.join(stun=DEAD_STUN)
        self.meet("upnp, strict, a dead STUN server", reply=False)

    @routers("plain", "plain")
    def test_a_dead_stun_server_is_named_as_the_cause(self) -> None:
        self.invite(DEAD_STUN)
        self.join(stun=DEAD_STUN)
        self.are_told("plain, plain, a dead STUN server", "No STUN server answered the host")

    @routers("igd", "strict")
    def test_quitting_does_not_hang_on_a_dead_router(self) -> None:
        self.invite()
        Machine("router-a").run("nft", "add rule inet filter input drop")
        self.pasted_at, self.reply = time.monotonic(), None
        self.assertEqual(self.host.stop(), 0)
        self.row("UPnP alone, which dies before the host quits", "the game exits")


class Slow(Lab):
    @routers("plain", "plain")
    def test_holes_stay_open_while_people_take_minutes(self) -> None:
        self.forget_quickly()
        self.invite()
        self.join(wait=150)
        self.meet("plain, plain, the reply pasted after 150 s", reply=True)

    def survive_outage(self, case: str) -> None:
        self.forget_quickly()
        self.invite()
        self.join()
        self.host.logs(r'"Guest" from \S+ joined')
        self.cut_line(60)
        self.row(case + ", after 60 s without a line", "the guest is back")

    @routers("plain", "plain")
    def test_a_punched_hole_outlasts_an_outage(self) -> None:
        self.survive_outage("plain, plain")

    @routers("strict", "upnp")
    def test_the_guests_mapping_outlasts_an_outage(self) -> None:
        self.survive_outage("strict, upnp")


if __name__ == "__main__":
    if not IN_LAB and (reason := why_no_lab()):
        print("Skipped:", reason, file=sys.stderr)
        sys.exit(SKIPPED)
    unittest.main()
