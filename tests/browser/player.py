"""What a test does to the game in any browser: it reads `?trace`, and waits for what it expects."""

import json
import math
import tempfile
import time
import unittest
from pathlib import Path

from hosting import Host

PATIENCE = 120  # seconds; only a failing test ever waits this long


def texts(frame):
    return [line[0] for line in frame["texts"]]


def place(frame):
    return frame["tick"], frame["x"], frame["z"], frame["yaw"]


class PlayerTest(unittest.TestCase):
    """Gives each test a new port, and so empty storage and an empty cache.

    A driver gives `key`, `move_to`, `push_button`, `has_mouse` and `page_text`, and calls
    `hear_console`.
    """

    density = 1

    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.server = Host()
        self.addCleanup(self.server.stop)
        self.address = self.server.address
        self.frames, self.complaints = [], []
        self.pointer, self.has_crashed = (0, 0), False

    def tearDown(self):
        self.assertEqual(self.complaints, [])

    def hear_console(self, kind, text):
        if text.startswith('{"screen"'):
            self.frames.append(json.loads(text))
        elif kind != "log":
            self.complaints.append(text)

    def wait(self, find):
        deadline = time.monotonic() + PATIENCE
        while not (found := find()):
            if self.has_crashed or time.monotonic() > deadline:
                self.fail(f"the page says {self.page_text()!r}, the console {self.complaints}, "
                          f"and the last frame was {self.frames[-1:]}")
            time.sleep(0.01)
        return found

    def page_says(self, text):
        self.wait(lambda: text in self.page_text())

    def until(self, holds):
        """Waits for the newest frame to be one of which `holds` is true, and returns it."""
        return self.wait(lambda: next(filter(holds, self.frames[-1:]), None))

    def first_played(self):
        return self.wait(lambda: next((frame for frame in self.frames if "tick" in frame), None))

    def settle(self):
        count = len(self.frames)
        self.wait(lambda: len(self.frames) >= count + 2)
        return self.frames[-1]

    def on_screen(self, name):
        return self.until(lambda frame: frame["screen"] == name)

    def showing(self, text):
        return self.until(lambda frame: any(text in line for line in texts(frame)))

    def acted_on(self, before):
        self.until(lambda frame: frame["presses"] > before["presses"])
        self.settle()

    def press(self, code, **more):
        before = self.settle()
        self.key("keyDown", code, **more)
        self.key("keyUp", code, **more)
        self.acted_on(before)

    def hold(self, code, holds):
        self.key("keyDown", code)
        frame = self.until(holds)
        self.key("keyUp", code)
        return frame

    def point_at(self, text, first=False):
        """Waits for a text to come to rest, moves the mouse to it, and gives that frame."""
        def spot(frame):
            spots = [line[1:] for line in frame["texts"] if line[0] == text]
            return spots and spots[0 if first else -1]

        frame = self.until(spot)
        while spot(frame) != spot(frame := self.settle()):
            pass  # a panel may still be sliding in
        self.move_to(*(pixels / self.density for pixels in spot(frame)))
        return frame

    def click(self, text, first=False):
        frame = self.point_at(text, first)
        self.push_button()
        self.acted_on(frame)

    def walk_on_the_beach(self):
        """From the title screen into a new Tale of Time, until the game holds the mouse."""
        self.click("Tale of Time")
        self.click("New game")
        self.showing("Bring the lamp")
        self.press("KeyX")
        self.showing("Space  next")
        self.press("KeyX")
        beach = self.until(lambda frame: frame.get("steered"))
        self.hold("KeyW", lambda frame: math.dist(place(frame)[1:3], place(beach)[1:3]) > 0.5)
        self.wait(self.has_mouse)
