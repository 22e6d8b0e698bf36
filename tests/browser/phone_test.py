"""Both games in Chromium at a phone's size, by touch events alone."""

import base64
import math
import zlib

from page import PageTest
from player import texts

# While it is held, the game gets a frame only when the test steps it, and each is six ticks. So a
# busy machine makes the test slower, and cannot make a thumb late.
PACE = """
const pace = {isHeld: false, waiting: [], skew: 0};
{
    const request = requestAnimationFrame.bind(window);
    const now = performance.now.bind(performance);
    performance.now = () => now() + pace.skew;
    window.requestAnimationFrame = show => pace.isHeld ? pace.waiting.push(show) : request(show);
    pace.step = () => new Promise(done => request(time => {
        pace.skew += 100;
        pace.waiting.splice(0).forEach(show => show(time));
        done();
    }));
}
"""

# The coins in the middle are his only by a loop, as long as he keeps to the walls.
RING = b"""title = Round and round
10 10 10 10 10 10 10
10  3  1  1  1  1 10
10  1  1  1  1  1 10
10  1  1  1  1  1 10
10  1  1  1  1  1 10
10  1  1  1  1  1 10
10 10 10 10 10 10 10
"""

# Of the cove, in data/tale/levels/ubin.txt.
COURT, PLATE, BEFORE_GATE, PAST_GATE = (0, 103), (-3.7, 98.65), (0, 94), (0, 85)
STICK, BUTTON = 1, 2  # fingers
REACH = 46  # points
DENSITY = 0.5  # pixels to a point; a real phone has more, but here each costs time
MOST_STEPS = 150


def link_to(text):
    checksum = 0xCBF29CE484222325
    for byte in text:
        checksum = (checksum ^ byte) * 0x100000001B3 % 2**64
    head = (len(text) | checksum >> 32 << 16).to_bytes(6, "little")
    return "#map=" + base64.urlsafe_b64encode(head + zlib.compress(text)).decode().rstrip("=")


class Phone(PageTest):
    def hold_phone(self, width, height, **notch):
        self.size, self.fingers = (width, height), {}
        self.corner = notch.get("left", 0), notch.get("top", 0)
        self.send("Emulation.setDeviceMetricsOverride", width=width, height=height,
                  deviceScaleFactor=DENSITY, mobile=True)
        self.send("Emulation.setTouchEmulationEnabled", enabled=True, maxTouchPoints=5)
        self.send("Emulation.setSafeAreaInsetsOverride", insets=notch)

    def start(self, link=""):
        self.before_page(PACE)
        self.open(link)
        self.wait(lambda: self.frames)
        self.evaluate("pace.isHeld = true")

    def step(self):
        count = len(self.frames)
        self.wait(lambda: self.evaluate("pace.step()") or len(self.frames) > count)
        return self.frames[-1]

    def step_until(self, holds, act=lambda frame: None):
        """Frames in which something is loading do not count toward giving up."""
        def is_done():
            frame = self.step()
            steps.append(frame["screen"] != "loading")
            self.assertLess(sum(steps), MOST_STEPS, frame)
            return frame if holds(frame) else act(frame)

        steps = []
        while not (frame := is_done()):
            pass
        return frame

    def touch(self, finger, place):
        """Puts a finger down or moves it; or lifts it, if `place` is None."""
        kind = "touchMove" if finger in self.fingers else "touchStart"
        self.fingers[finger] = place or self.fingers[finger]
        points = [{"id": each, "x": x + self.corner[0], "y": y + self.corner[1]}
                  for each, (x, y) in self.fingers.items() if place or each == finger]
        self.send("Input.dispatchTouchEvent", type=kind if place else "touchEnd",
                  touchPoints=points)
        if not place:
            del self.fingers[finger]

    def tap(self, text):
        """The last such text, since a button is drawn after the prompt that names it."""
        frame = self.step_until(lambda frame: text in texts(frame))
        for width, height in frame["targets"]:
            self.assertGreaterEqual(min(width, height) / DENSITY, 44, frame)
        _, x, y = [line for line in frame["texts"] if line[0] == text][-1]
        self.touch(BUTTON, (x / DENSITY, y / DENSITY))
        self.touch(BUTTON, None)
        return self.step_until(lambda after: after["presses"] > frame["presses"])

    def push_stick(self, right, down):
        if STICK not in self.fingers:
            self.touch(STICK, (150, 220))
        self.touch(STICK, (150 + right, 220 + down))

    def run_in_dungeon(self, right, down, arrived):
        self.push_stick(32 * right, 32 * down)
        return self.step_until(arrived)

    def walk_to(self, goal, until=lambda frame: False):
        def steer(frame):
            east, south = goal[0] - frame["x"], goal[1] - frame["z"]
            yaw, scale = math.radians(frame["yaw"]), REACH / math.hypot(east, south)
            self.push_stick(scale * (south * math.sin(yaw) - east * math.cos(yaw)),
                            -scale * (east * math.sin(yaw) + south * math.cos(yaw)))

        return self.step_until(
            lambda frame: until(frame) or math.dist(goal, (frame["x"], frame["z"])) < 0.7, steer)

    def type_on_phone(self, label, text):
        self.assertEqual(self.evaluate("document.activeElement.id"), "canvas")
        self.tap(label)
        self.step()
        self.assertEqual(self.evaluate("document.activeElement.id"), "phone-typing")
        # As a phone's keyboard does, it first offers a word, and then corrects it.
        self.send("Input.imeSetComposition", text=text[0] + "xx", selectionStart=3, selectionEnd=3)
        self.send("Input.insertText", text=text)
        self.step_until(lambda frame: text in texts(frame))

    def assert_page_is_still(self):
        self.assertEqual(self.evaluate("[scrollX, scrollY, visualViewport.scale, "
                                       "String(getSelection()).trim(), document.body.innerText]"),
                         [0, 0, 1, "", ""])

    def test_a_shared_link_is_played_upright_to_a_loop_and_a_name(self):
        self.hold_phone(390, 844, top=47, bottom=34)
        self.start(link_to(RING))
        self.tap("Play")
        start = self.step_until(lambda frame: frame.get("steered"))
        box = self.evaluate("canvas.getBoundingClientRect().toJSON()")
        self.assertEqual((box["top"], box["bottom"], box["width"]), (47, 810, 390))
        far_x, far_z = start["x"] + 7.5, start["z"] + 7.5
        corner = self.run_in_dungeon(1, 0, lambda frame: frame["x"] > far_x)
        self.assertEqual((corner["coins"], corner["lassoed"]), (4, 0))
        self.run_in_dungeon(0, 1, lambda frame: frame["z"] > far_z)
        self.run_in_dungeon(-1, 0, lambda frame: frame["x"] < start["x"] + 0.5)
        self.run_in_dungeon(0, -1, lambda frame: frame["lassoed"] > 0)
        self.touch(STICK, None)
        self.step_until(lambda frame: frame["screen"] == "result")
        for _ in range(10):  # in which its panel slides in
            self.step()
        self.tap("Continue")
        self.type_on_phone("Your name", "Zoë")
        self.tap("Done")
        self.assertIn("Zoë", texts(self.step()))
        self.assertEqual(self.evaluate("document.activeElement.id"), "canvas")
        self.assert_page_is_still()

    def test_tale_of_time_is_played_through_the_sea_gate_and_saved(self):
        def says(text):
            return lambda frame: text in texts(frame)

        self.hold_phone(390, 844)
        self.start()
        self.tap("Tale of Time")
        self.tap("New game")
        self.step_until(says("Turn your phone on its side"))
        self.hold_phone(844, 390, left=47, right=47, bottom=21)
        self.step_until(says("Move when you are ready"))
        self.push_stick(0, -REACH)
        self.step()
        self.touch(STICK, None)
        self.tap("Skip")
        self.step_until(says("Tap to go on"))
        self.tap("Skip")
        beach = self.step_until(lambda frame: frame["steered"])
        self.touch(BUTTON, (420, 120))
        self.touch(BUTTON, (500, 120))
        self.touch(BUTTON, None)
        self.step_until(lambda frame: (beach["yaw"] - frame["yaw"]) % 360 > 20)

        self.walk_to(COURT, lambda frame: frame["z"] < 121)
        self.tap("Jump")
        self.walk_to(COURT, says("Duck under"))
        self.tap("Crouch")
        self.walk_to(COURT, lambda frame: frame["z"] < 110)
        self.tap("Crouch")
        for goal in (COURT, PLATE, BEFORE_GATE):
            self.walk_to(goal)
        self.touch(STICK, None)
        self.tap("Thread")
        self.walk_to(PLATE)
        self.touch(STICK, None)
        self.tap("Thread")
        self.step_until(lambda frame: frame["echoes"] == 1)
        self.walk_to(PAST_GATE)
        self.touch(STICK, None)

        self.tap("Pause")
        self.tap("Save game")
        self.type_on_phone("New save", "Gate")
        self.tap("Save")
        self.tap("Load game")
        self.step_until(says("Gate"))
        self.assert_page_is_still()
