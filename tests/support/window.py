"""Driving the real window under Xvfb, with real key and mouse events."""

import json
import os
import subprocess
import threading
import time
import unittest

from programs import CLEW, SANITIZED, ProgramTest

PATIENCE = 120  # seconds; only a failing test ever waits this long
WIDTH, HEIGHT = 640, 480

plain_build_only = unittest.skipIf(SANITIZED, "it plays for long, at the speed of the clock")


def open_screen(test, width, height):
    """Gives the DISPLAY of an Xvfb that lasts as long as the test."""
    reading, writing = os.pipe()
    server = subprocess.Popen(
        ["Xvfb", "-displayfd", str(writing), "-nolisten", "tcp", "-screen", "0",
         f"{width}x{height}x24"], pass_fds=[writing], stderr=subprocess.DEVNULL)
    test.addCleanup(server.wait)
    test.addCleanup(server.terminate)
    os.close(writing)
    with os.fdopen(reading) as pipe:
        return f":{pipe.readline().strip()}"


class WindowTest(ProgramTest):
    """Gives each test a screen, no sound device, and a player's folder with a Chinese name."""

    def setUp(self):
        super().setUp()
        self.home = self.folder / "玩家"
        self.store = self.home / "clew"
        self.environment = dict(os.environ, DISPLAY=open_screen(self, WIDTH, HEIGHT),
                                XDG_DATA_HOME=str(self.home), SDL_VIDEODRIVER="x11",
                                ALSOFT_DRIVERS="none", LANG="C", LANGUAGE="")

    def start(self, *words, **options):
        self.frames = []
        self.errors = self.enterContext(open(self.folder / "errors.txt", "w+", errors="replace"))
        self.game = game = subprocess.Popen(
            [CLEW, *map(str, words), "--trace", "--size", f"{WIDTH}x{HEIGHT}", "--quality", "low"],
            cwd=self.folder, env=self.environment, stdout=subprocess.PIPE, stderr=self.errors,
            **options)
        reader = threading.Thread(
            target=lambda frames: frames.extend(map(json.loads, game.stdout)), args=[self.frames])
        reader.start()
        for step in (game.stdout.close, reader.join, game.wait, game.kill):
            self.addCleanup(step)
        self.until(lambda frame: frame["screen"] != "loading")
        self.xdotool("search", "--sync", "--onlyvisible", "--name", "^Clew$", "windowfocus",
                     "--sync")
        self.settle()

    def xdotool(self, *words):
        self.call("xdotool", *words, env=self.environment, timeout=PATIENCE)

    def complaints(self):
        self.errors.seek(0)
        return self.errors.read()

    def until(self, holds):
        """Waits for the newest frame to be one of which `holds` is true, and returns it."""
        deadline = time.monotonic() + PATIENCE
        while True:
            is_over = self.game.poll() is not None or time.monotonic() > deadline
            if self.frames and holds(frame := self.frames[-1]):
                return frame
            if is_over:
                self.fail(f"the last frame was {self.frames[-1:]}\n{self.complaints()}")
            time.sleep(0.01)

    def settle(self):
        """Lets a few frames pass."""
        count = len(self.frames)
        deadline = time.monotonic() + PATIENCE
        while len(self.frames) < count + 4 and self.game.poll() is None:
            self.assertLess(time.monotonic(), deadline)
            time.sleep(0.01)
        return self.frames[-1]

    def on_screen(self, name):
        return self.until(lambda frame: frame["screen"] == name)

    def showing(self, text):
        return self.until(lambda frame: any(text in line[0] for line in frame["texts"]))

    def press(self, *keys):
        for key in keys:
            self.push("key", key)

    def push(self, *words):
        """Sends one press, and waits until it has been acted on and drawn, or the game has quit."""
        before = self.settle()["presses"]
        self.xdotool(*words)
        self.until(lambda frame: frame["presses"] > before or self.game.poll() is not None)
        self.settle()

    def turn(self, right, down):
        """Moves the mouse, and returns the frames from before and after."""
        before = self.settle()
        self.xdotool("mousemove_relative", "--", right, down)
        return before, self.until(lambda frame: frame["yaw"] != before["yaw"])

    def hold(self, key, holds):
        self.xdotool("keydown", key)
        frame = self.until(holds)
        self.xdotool("keyup", key)
        self.settle()
        return frame

    def type(self, text):
        self.settle()
        self.xdotool("type", "--delay", 30, text)
        self.showing(text)

    def click(self, text):
        def place(frame):
            return next((line[1:] for line in reversed(frame["texts"])
                         if line[0] == text and min(line[1:]) >= 0), None)

        self.until(place)
        while place(self.frames[-1]) != (spot := place(self.settle())):
            pass  # a panel may still be sliding in
        self.click_at(*spot)

    def double_click(self, text):
        before = self.settle()["presses"]
        self.xdotool("mousemove", *self.place_of(text), "click", "--repeat", 2, "--delay", 20, 1)
        self.until(lambda frame: frame["presses"] == before + 2)
        return self.settle()

    def click_at(self, x, y):
        self.push("mousemove", x, y, "click", 1)

    def ends(self):
        self.assertEqual(self.game.wait(PATIENCE), 0, self.complaints())
        self.assertNotIn("has no text for", self.complaints())

    def place_of(self, text):
        """Where a text, or something that the trace names, is in the newest frame."""
        return next(line[1:] for line in reversed(self.settle()["texts"]) if line[0] == text)

    def drag(self, start, end):
        self.push("mousemove", *start, "mousedown", 1)
        self.xdotool("mousemove", *end, "mouseup", 1)
        self.settle()
