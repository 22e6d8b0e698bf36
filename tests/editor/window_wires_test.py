"""A puzzle is made in the real window, from nothing."""

from editor_window import EditorWindow
from programs import CLEW
from window import plain_build_only


class PuzzleInAWindow(EditorWindow):
    size = (3, 8)

    def make_corridor(self):
        self.start("edit")
        self.click("Dungeon Revival")
        self.click("Width")
        self.type("3")
        self.click("Height")
        self.type("8")
        self.press("Return")
        self.showing("No mistakes found")

    def walk_until(self, row):
        """Northward, into the row as the status line counts them."""
        self.hold("w", lambda frame: frame["z"] < 3 * row)

    @plain_build_only
    def test_a_plate_is_wired_to_a_door_and_an_echo_proves_it_until_the_plate_moves(self):
        self.make_corridor()
        self.click("Devices")
        self.click("Door")
        self.click_at(*self.cell(2, 3))
        self.showing("No wire leads to “door_1”")
        self.click("Plate")
        self.click_at(*self.cell(2, 6))
        self.showing("“plate_1” leads nowhere")
        self.click("1")
        self.type("2.5")
        self.press("Return", "c")
        self.drag(self.cell(2, 6), self.cell(2, 3))
        self.showing("pressed")
        self.press("Escape")
        self.showing("No mistakes found")
        self.assertFalse([text for text in self.texts() if "leads" in text])

        self.press("shift+p")
        self.until(lambda frame: frame["screen"] == "playtest" and frame.get("tick", 0) > 30)
        self.push("click", 3)
        self.walk_until(6)
        self.push("click", 3)
        self.until(lambda frame: frame["z"] > 19.4)
        pulled = self.settle()["tick"]
        self.until(lambda frame: frame["tick"] > pulled + 120)
        self.walk_until(1.5)
        self.press("e")
        self.on_screen("editor")
        self.showing("Proven")

        self.press("ctrl+s")
        self.type("gate")
        self.press("Return")
        self.showing("Saved in gate.txt")
        saved = self.maps / "gate.txt"
        self.assertIn("door door_1 cell 1 2 when plate_1\n", saved.read_text())
        self.assertTrue(self.report(CLEW, "check", saved, "--prove", "--json")["proven"])

        self.press("a")
        self.drag(self.cell(2, 6), self.cell(2, 2))
        self.press("ctrl+s")
        self.until(lambda frame: "plate plate_1 cell 1 1" in saved.read_text())
        self.assertFalse(self.report(CLEW, "check", saved, "--prove", "--json", status=1)["proven"])
