"""The keypad, and the keys printed + and - on other layouts, in the real window."""

from window import WindowTest

# X's numbers for places on the keyboard.
KEYPAD = {"7": "79", "8": "80", "9": "81", "-": "82", "4": "83", "6": "85", "+": "86", "2": "88",
          "3": "89", "0": "90", ".": "91"}
NUM_LOCK = "77"
MINUS_AND_PLUS = {"us": ("20", "21"), "de": ("61", "35"), "se": ("61", "20"), "fr": ("15", "21")}

WALK = "facing = east\n" + "%" * 40 + "\n%P" + " " * 36 + ".%\n" + "%" * 40 + "\n"


class KeysInAWindow(WindowTest):
    def start_editor(self):
        (self.folder / "walk.lay").write_text(WALK)
        self.start("edit", "walk.lay")
        self.showing("Can be won")

    def plan_width(self):
        return self.place_of("last cell")[0] - self.place_of("first cell")[0]

    def assert_zooms(self, minus, plus):
        whole = self.plan_width()
        self.press(plus)
        self.assertAlmostEqual(self.plan_width(), 1.5 * whole, delta=3)
        self.press(minus)
        self.assertAlmostEqual(self.plan_width(), whole, delta=3)

    def test_the_editor_zooms_by_what_is_printed_on_a_key(self):
        self.start_editor()
        for layout, keys in MINUS_AND_PLUS.items():
            with self.subTest(layout):
                self.call("setxkbmap", layout, env=self.environment)
                self.assert_zooms(*keys)

    def test_the_keypad_zooms_pans_fits_and_erases(self):
        self.start_editor()
        self.call("setxkbmap", "se", env=self.environment)  # which has + where the US has -
        self.assert_zooms(KEYPAD["-"], KEYPAD["+"])
        home = self.place_of("first cell")
        self.press(KEYPAD["+"])
        closer = self.place_of("first cell")
        self.hold(KEYPAD["6"], lambda frame: self.place_of("first cell")[0] < closer[0])
        self.press(KEYPAD["0"])
        self.assertEqual(self.place_of("first cell"), home)
        self.press("ctrl+a", KEYPAD["."])
        self.showing("There are no coins")

    def test_the_keypad_walks_and_works_menus_whatever_num_lock_says(self):
        (self.folder / "walk.lay").write_text(WALK)
        self.start("play", "dungeon", "--map", "walk.lay")
        for _ in range(2):
            start = self.until(lambda frame: frame["screen"] == "play" and frame["steered"])
            self.hold(KEYPAD["8"], lambda frame: frame["x"] > start["x"] + 0.5)
            self.press("Escape")
            self.click("Settings")
            self.press(KEYPAD["3"], KEYPAD["6"])
            self.showing("Text size")
            self.press(KEYPAD["2"], KEYPAD["2"])
            self.showing("Of menus, the HUD")
            self.press("Escape", "Escape", NUM_LOCK)

    def test_it_still_types_digits_and_a_key_of_it_that_is_bound_does_only_that(self):
        self.store.mkdir(parents=True)
        (self.store / "settings.txt").write_text("key.forward = Keypad 2\n")
        (self.folder / "walk.lay").write_text(WALK)
        self.start("play", "dungeon", "--map", "walk.lay")
        start = self.until(lambda frame: frame.get("steered"))
        self.hold(KEYPAD["2"], lambda frame: frame["x"] > start["x"] + 0.5)
        self.press("Escape")
        self.click("Save game")
        self.press(NUM_LOCK, *(KEYPAD[digit] for digit in "8460"))
        self.showing("8460")
