"""Keyboard layouts, the focus and the window's size, in the real window."""

from window import HEIGHT, WIDTH, WindowTest

WALK = "facing = east\n" + "%" * 40 + "\n%P" + " " * 36 + ".%\n" + "%" * 40 + "\n"
W_PLACE = "25"  # X's number for the key that is W on a US keyboard


class ComfortInAWindow(WindowTest):
    def start_walk(self):
        (self.folder / "walk.lay").write_text(WALK)
        self.start("play", "dungeon", "--map", "walk.lay")
        return self.until(lambda frame: frame.get("steered"))

    def test_keys_go_by_their_place_and_are_labelled_by_the_layout(self):
        self.start_walk()
        for layout, labels in ("fr", "Z Q S D  run"), ("ru", "Ц Ф Ы В  run"):
            self.call("setxkbmap", layout, env=self.environment)
            start = self.settle()
            self.hold(W_PLACE, lambda frame: frame["x"] > start["x"] + 0.5)
            self.press("Escape")
            self.showing(labels)
            self.press("Escape")

    def test_leaving_pauses_and_frees_the_mouse_and_the_window_may_change(self):
        before = self.start_walk()
        window = self.call("xdotool", "getwindowfocus", env=self.environment).stdout.strip()
        self.xdotool("search", "--maxdepth", 0, "--name", "", "windowfocus")  # the root window
        self.on_screen("pause")
        self.xdotool("mousemove", 5, 5, "mousemove", WIDTH - 5, HEIGHT - 5)
        self.xdotool("windowfocus", "--sync", window)
        self.xdotool("windowsize", "--sync", window, 400, 300)
        self.until(lambda frame: any(line[:2] == ["Resume", 200] for line in frame["texts"]))
        self.click("Resume")
        self.on_screen("play")
        self.assertEqual(self.settle()["yaw"], before["yaw"])

        self.press("F11")
        self.assertIn("full_screen = on\n", (self.store / "settings.txt").read_text())
        self.press("Escape")
        self.click("Settings")
        self.click("Picture")
        self.click("Full screen")
        self.assertIn("full_screen = off\n", (self.store / "settings.txt").read_text())
