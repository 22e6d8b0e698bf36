"""The site in any browser's real window under Xvfb, worked with xdotool.

No automation protocol is used, so the browser runs as a player's does. A script at the head of the
page reports to the test, on a port of its own that stays open when the site's server is stopped.
"""

import contextlib
import http.server
import json
import os
import signal
import subprocess
from array import array
from pathlib import Path

from PIL import ImageGrab

from hosting import SITE, Server
from player import PATIENCE, PlayerTest
from window import open_screen

WIDTH, HEIGHT = 520, 400
REPORTER = (Path(__file__).parent / "reporter.js").read_text()
KEYS = {"Enter": "Return", "Escape": "Escape"}


class Listener(http.server.BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.hear(json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.send_response(204)
        self.end_headers()

    def log_message(self, *_):
        pass


class WindowedTest(PlayerTest):
    """A subclass gives `command`, which starts its browser at an address with `self.home`."""

    environment = {}

    def setUp(self):
        super().setUp()
        self.page = {"began": 0, "text": "", "pointer": None}  # its last report
        listener = Server(0, Listener)
        listener.hear = self.hear
        self.addCleanup(listener.stop)
        self.serve_with_reporter(f"http://127.0.0.1:{listener.server_port}/")
        self.home = self.folder / "home"
        self.home.mkdir()
        self.environment = dict(
            self.environment, PATH=os.environ["PATH"], LANG="C.UTF-8", HOME=self.home,
            XDG_RUNTIME_DIR=self.folder, DISPLAY=open_screen(self, WIDTH, HEIGHT),
            LIBGL_ALWAYS_SOFTWARE="1", PULSE_SERVER=f"unix:{self.folder}/sound", NO_AT_BRIDGE="1",
            DBUS_SESSION_BUS_ADDRESS="disabled:", DBUS_SYSTEM_BUS_ADDRESS="disabled:")
        self.start_speakers()

    def start_speakers(self):
        server = subprocess.Popen(
            ["pulseaudio", "-n", "--exit-idle-time=-1", "--use-pid-file=no",
             "--load=module-null-sink rate=32000 norewinds=1",
             f"--load=module-native-protocol-unix socket={self.folder}/sound auth-anonymous=1"],
            env=self.environment, stderr=subprocess.DEVNULL)
        self.addCleanup(server.wait)
        self.addCleanup(server.terminate)
        self.wait((self.folder / "sound").exists)

    def wait_for_sound(self):
        with subprocess.Popen(["parec", "--device=null.monitor", "--format=s16ne",
                               "--latency-msec=50"], env=self.environment,
                              stdout=subprocess.PIPE) as recorder:
            try:
                self.wait(lambda: max(array("h", recorder.stdout.read(8192))) > 300)
            finally:
                recorder.terminate()

    def serve_with_reporter(self, listener):
        site = self.server.site = self.folder / "site"
        site.mkdir()
        for path in SITE.iterdir():
            if path.name != "index.html":
                (site / path.name).symlink_to(path)
        script = f"<script>const LISTENER = '{listener}';\n{REPORTER}</script>"
        page = (SITE / "index.html").read_text()
        (site / "index.html").write_text(page.replace("</head>", f"{script}</head>", 1))

    def hear(self, report):
        if report["began"] > self.page["began"]:
            self.frames = []
        if report["began"] >= self.page["began"]:
            for kind, text in report["lines"]:
                self.hear_console(kind, text)
                self.has_crashed |= kind == "crash"
            self.page = report

    def open(self, link=""):
        log = self.enterContext(open(self.folder / "browser.txt", "w"))
        self.browser = subprocess.Popen(self.command(f"{self.address}?trace&quality=low{link}"),
                                        env=self.environment, stdout=log, stderr=log,
                                        stdin=subprocess.DEVNULL, start_new_session=True)
        self.addCleanup(self.close)
        self.wait(lambda: self.frames or self.browser.poll() is not None)
        self.assertTrue(self.frames, (self.folder / "browser.txt").read_text())
        self.find_the_page()

    def close(self):
        with contextlib.suppress(ProcessLookupError):
            os.killpg(self.browser.pid, signal.SIGKILL)
        self.browser.wait()

    def find_the_page(self):
        """There is no window manager to give it the keys, and its toolbars vary in height."""
        x, y = WIDTH // 2, HEIGHT - 40
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "Clew", "windowmove", 0, 0,
                     "windowsize", WIDTH, HEIGHT, "windowfocus", "--sync")
        self.wait(lambda: self.page["width"] <= WIDTH)
        self.wait(lambda: self.xdotool("mousemove", x, y + 1, "mousemove", x, y) or
                  self.page["pointer"])
        self.settle()
        self.corner = x - self.page["pointer"][0], y - self.page["pointer"][1]

    def xdotool(self, *words):
        subprocess.run(["xdotool", *map(str, words)], env=self.environment, check=True,
                       timeout=PATIENCE)

    def reload(self):
        began = self.page["began"]
        self.xdotool("key", "ctrl+r")
        self.wait(lambda: self.page["began"] > began)

    def page_text(self):
        return self.page["text"]

    def has_mouse(self):
        return self.page["hasMouse"]

    def key(self, kind, code):
        self.xdotool(kind.lower(), code[3].lower() if code.startswith("Key") else KEYS[code])

    def move_to(self, x, y):
        self.xdotool("mousemove", round(self.corner[0] + x), round(self.corner[1] + y))

    def push_button(self):
        self.xdotool("click", 1)

    def picture(self, path):
        ImageGrab.grab(xdisplay=self.environment["DISPLAY"]).save(path)
