"""The mouse, pads, keys, the screen and the frame rate in Chromium."""

from page import PageTest
from player import texts

# The Balm is in front of Mark, and the exit a long way behind him.
TEMPLE = "facing = east\n" + "-" * 12 + "\nX       MT--\n" + "-" * 12 + "\n"

PADS = """const makePad = (index, mapping, axes) => ({id: '054c', index, connected: true, mapping,
        timestamp: 0, axes, buttons: Array(17).fill({pressed: false, value: 0})});
    const pads = [makePad(0, '', [0, 0, -1, -1, 0, -1])];  // its triggers rest at -1
    pads[0].buttons[1] = {pressed: true, value: 1};  // a switch that stays on
    navigator.getGamepads = () => pads;"""

# Holds back each change of the pointer's lock until the test hands it on.
LATE_LOCK = """const late = [];
    let isLate = false;
    addEventListener('pointerlockchange', event => {
        if (isLate) {
            event.stopImmediatePropagation();
            late.push(event.type);
        }
    }, true);
    function catchUp() {
        isLate = false;
        late.splice(0).forEach(type => document.dispatchEvent(new Event(type)));
    }"""

SLOW_FRAMES = """const requestFrame = requestAnimationFrame;
    window.requestAnimationFrame = show => setTimeout(() => requestFrame(show), 50);"""


class Devices(PageTest):
    def open_in_editor(self, text):
        (self.folder / "given.txt").write_text(text)
        self.click("Map editor")
        self.click("Create")
        self.drop_file(self.folder / "given.txt")
        self.showing("Can be won")

    def test_a_test_of_a_temple_outlasts_the_balm_however_late_the_browser_frees_the_mouse(self):
        self.before_page(LATE_LOCK)
        self.open()
        self.open_in_editor(TEMPLE)
        self.press("KeyP")
        self.on_screen("playtest")
        self.wait(self.has_mouse)
        self.settle()
        self.evaluate("isLate = true; element('canvas').requestPointerLock = () => {}")
        self.hold("KeyW", lambda frame: any("take the" in text.lower() for text in texts(frame)))
        self.press("KeyE")
        self.wait(lambda: self.evaluate("late.length > 0 && mouse.isWanted"))
        self.evaluate("delete element('canvas').requestPointerLock; catchUp()")
        self.assertEqual(self.settle()["screen"], "playtest")
        self.wait(self.has_mouse)
        self.assertEqual(self.settle()["screen"], "playtest")

        self.evaluate("document.exitPointerLock()")  # as Escape does
        self.on_screen("editor")

    def test_a_pad_of_unknown_layout_is_named_moves_nothing_and_hides_no_good_one(self):
        self.before_page(PADS)
        self.open("#endless=77")
        self.on_screen("invitation")
        self.evaluate("dispatchEvent(new Event('gamepadconnected'))")
        self.page_says("does not know that gamepad")
        self.click_on_page("dismiss")
        self.click("Play")
        start = self.until(lambda frame: frame.get("steered"))
        later = self.until(lambda frame: frame["tick"] > start["tick"] + 30)
        self.assertEqual((later["screen"], later["yaw"]), ("play", start["yaw"]))

        self.evaluate("pads.push(makePad(1, 'standard', [0, 0, 0, 0]));"
                      "pads[1].buttons[9] = {pressed: true, value: 1}")  # Start
        self.on_screen("pause")

    def test_the_editor_zooms_by_what_is_printed_on_a_key_and_by_the_keypad(self):
        def width():
            marks = {line[0]: line[1] for line in self.settle()["texts"]}
            return marks["last cell"] - marks["first cell"]

        self.open()
        self.open_in_editor(TEMPLE)
        whole = width()
        for keys in [(("BracketRight", "+"), ("Slash", "-")),  # German
                     (("Equal", "="), ("Digit6", "-")),  # French
                     (("NumpadAdd", "+"), ("NumpadSubtract", "-")),
                     (("Minus", "+"), ("Numpad0", "0"))]:  # Swedish
            for (code, printed), wanted in zip(keys, (1.5 * whole, whole)):
                before = self.settle()
                for kind in ("keyDown", "keyUp"):
                    self.send("Input.dispatchKeyEvent", type=kind, code=code, key=printed)
                self.acted_on(before)
                self.assertAlmostEqual(width(), wanted, delta=3, msg=code)

    def test_settings_follow_the_browsers_full_screen_and_offer_only_what_applies(self):
        def switch(frame):
            return texts(frame)[texts(frame).index("Full screen") + 1]

        def is_full():
            return self.evaluate("document.fullscreenElement !== null")

        self.open()
        self.click("Settings")
        self.click("Picture")
        self.assertNotIn("Vertical sync", texts(self.showing("Frame limit")))
        for enter in lambda: self.click("Full screen"), lambda: self.press("F11"):
            enter()
            self.wait(is_full)
            self.until(lambda frame: switch(frame) == "On")
            self.evaluate("document.exitFullscreen()")  # as Escape does
            self.until(lambda frame: switch(frame) == "Off")
            self.settle()
            self.assertFalse(is_full())
        self.click("Keys")
        self.assertNotIn("Reload mods", texts(self.showing("Frame graph")))

    def test_by_default_slow_frames_lower_the_quality(self):
        self.before_page(SLOW_FRAMES)
        self.open(quality="auto")
        self.press("F4")
        self.showing("Medium quality")
        self.click("Dungeon Revival")
        self.showing("Low quality")
        self.click("Settings")
        self.click("Picture")
        self.showing("Automatic: Low")


class WithoutAGraphicsCard(PageTest):
    # A headless Chromium still falls back on software, unlike one in a window.
    graphics = ["--disable-gpu", "--disable-software-rasterizer"]

    def test_the_page_says_what_is_missing_and_that_the_desktop_game_does_without(self):
        self.open()
        self.page_says("needs WebGL 2")
        self.page_says("desktop version of Clew needs no graphics card")
        self.assertNotIn("clew.wasm", self.server.served)
