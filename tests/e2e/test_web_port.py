"""A server's web port: players by WebSocket beside those by UDP, directly and through nginx with TLS."""

import gzip
import html
import http.client
import re
import shutil
import socket
import ssl
import subprocess
import unittest
import urllib.parse
import urllib.request
from pathlib import Path

from harness import BIN, Process, Server, main, needs_namespace, scratch_folder, wait_for

HOSTING = Path(__file__).resolve().parents[2] / "docs/hosting.md"
WEB_PORT = 24682
TLS_PORT = 8443

# Wherever a ship fires, it soon scores.
SHOOTING_RANGE = """name = "Range"
path.still = [[0, 0, 380], [60, 0, 380]]
enemy.target = { sprite = "dart", health = 1, radius = 60 }
wave = [{ time = 0, enemy = "target", path = "still", count = 6, every = 0.1, at = [40, 0], step = [80, 0] }]
"""

# Bots speak no TLS, so nginx does that for them too: its port 800N calls the site from 127.0.0.N.
VISITOR = """server {{ listen 127.0.0.1:800{n}; location / {{
  proxy_pass https://127.0.0.1:{tls}/wingmate/; proxy_bind 127.0.0.{n}; proxy_http_version 1.1;
  proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade;
  proxy_set_header X-Forwarded-For 192.0.2.99; }} }}"""


def web_server(test: unittest.TestCase, *flags: str, port: int = 0) -> tuple[Server, int]:
    site = scratch_folder(test)
    (site / "index.html").write_text("the page")
    (site / "game.wasm").write_text("the game")
    (site / "game.wasm.gz").write_bytes(gzip.compress(b"the game"))
    server = Server(test, "--web-port", str(port), "--web-folder", site, *flags)
    return server, int(server.logs(r"page at http://127.0.0.1:(\d+)/")[1])


def bot(test: unittest.TestCase, address: str, *flags: str, seconds: int = 60) -> Process:
    return Process(test, [BIN / "wingmate-tool", "bots", address, "--count=1", f"--seconds={seconds}", *flags])


def start_nginx(test: unittest.TestCase) -> Path:
    """Starts nginx with the lines that the manual gives, before WEB_PORT. Gives its certificate."""
    folder = scratch_folder(test)
    certificate = folder / "site.pem"
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes",
                    "-subj", "/CN=site", "-addext", "subjectAltName=IP:127.0.0.1", "-keyout", folder / "site.key",
                    "-out", certificate], check=True, capture_output=True)
    [documented] = re.findall(r"```nginx\n(.*?)```", HOSTING.read_text(), re.DOTALL)
    temporary = " ".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (folder / "nginx.conf").write_text(f"""
        daemon off; master_process off; user root; pid nginx.pid; error_log stderr; events {{}}
        http {{ access_log off; {temporary}
          server {{ listen 127.0.0.1:{TLS_PORT} ssl; ssl_certificate site.pem; ssl_certificate_key site.key;
            {documented} }}
          {" ".join(VISITOR.format(n=n, tls=TLS_PORT) for n in (2, 3))} }}""")
    nginx = Process(test, ["nginx", "-e", "stderr", "-p", folder, "-c", "nginx.conf"])
    wait_for(nginx.log, (folder / "nginx.pid").exists)
    return certificate


class Direct(unittest.TestCase):
    def test_a_web_player_flies_with_a_native_one_among_idle_connections(self) -> None:
        server, port = web_server(self, "--max-rooms=1")
        for _ in range(200):
            idle = self.enterContext(socket.create_connection(("127.0.0.1", port)))
            idle.sendall(b"GET / HT")
        bots = [bot(self, f"127.0.0.1:{port}/PAIR", "--web", seconds=6), bot(self, f"{server.address}/PAIR", seconds=6)]
        for player in bots:
            self.assertEqual(player.status(), 0, player.log())
            self.assertGreater(player.report()["inputs"], 60)
            self.assertEqual(player.report()["desyncs"], 0)

    def test_wrong_settings_are_named(self) -> None:
        config = scratch_folder(self) / "server.toml"
        config.write_text('web_port = 0\nweb_proxy = "nginx"\n')
        empty = config.with_name("empty.toml")
        empty.write_text('web_port = 0\nweb_folder = "nowhere"\n')
        for flag, status, cause in ((f"--config={config}", 1, "server.toml:2: .*IP address"),
                                    (f"--config={empty}", 1, "no index.html in .*nowhere"),
                                    ("--web-url=example.org", 2, "https://example.org")):
            server = Process(self, [BIN / "wingmate-server", "--bind=127.0.0.1", "--port=0", flag])
            self.assertEqual(server.status(), status)
            self.assertRegex(server.log(), cause)


@needs_namespace
@unittest.skipUnless(shutil.which("nginx") and shutil.which("openssl"), "it needs nginx and openssl")
class BehindNginx(unittest.TestCase):
    def setUp(self) -> None:
        self.certificate = start_nginx(self)

    def test_the_page_comes_with_tls_under_a_sub_path(self) -> None:
        web_server(self, port=WEB_PORT)
        trust = ssl.create_default_context(cafile=self.certificate)
        site = http.client.HTTPSConnection("127.0.0.1", TLS_PORT, context=trust)
        self.addCleanup(site.close)
        site.request("GET", "/wingmate/")
        self.assertEqual(site.getresponse().read(), b"the page")
        site.request("GET", "/wingmate/game.wasm", headers={"Accept-Encoding": "gzip"})
        reply = site.getresponse()
        self.assertEqual(reply.getheader("Content-Type"), "application/wasm")
        self.assertEqual(gzip.decompress(reply.read()), b"the game")

    def test_a_run_that_the_server_judged_is_on_its_page_under_a_sub_path(self) -> None:
        pack = scratch_folder(self)
        (pack / "range.toml").write_text(SHOOTING_RANGE)
        server, _ = web_server(self, f"--pack={pack}", port=WEB_PORT)
        self.assertEqual(bot(self, server.address, seconds=4).status(), 0)
        trust = ssl.create_default_context(cafile=self.certificate)
        first = f"https://127.0.0.1:{TLS_PORT}/wingmate/leaderboards?difficulty=easy"

        def fetch(url: str) -> str:
            with urllib.request.urlopen(url, context=trust) as reply:
                return str(reply.read().decode())

        [link] = re.findall(r'href="([^"]*)">normal<', fetch(first))
        wait_for(server.log, lambda: "Bot 1" in fetch(urllib.parse.urljoin(first, html.unescape(link))))

    def test_a_trusted_proxys_players_count_by_their_own_addresses(self) -> None:
        server, _ = web_server(self, "--web-proxy=127.0.0.1", "--max-per-address=1", "--limit-loopback", port=WEB_PORT)
        for n in (2, 3):
            bot(self, f"127.0.0.1:800{n}", "--web")
            server.logs(rf"from 127\.0\.0\.{n} joined")
        self.assertEqual(bot(self, "127.0.0.1:8002", "--web").status(), 1)
        server.logs(r"refused 127\.0\.0\.2 \(too.many")

    def test_any_other_proxys_players_count_as_one(self) -> None:
        server, _ = web_server(self, "--max-per-address=1", port=WEB_PORT)
        bot(self, "127.0.0.1:8002", "--web")
        server.logs("joined")
        self.assertEqual(bot(self, "127.0.0.1:8003", "--web").status(), 1)
        server.logs(r"refused 0\.0\.0\.0 \(too.many")
        server.logs("--web-proxy")


if __name__ == "__main__":
    main()
