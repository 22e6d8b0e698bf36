"""The editor in the real window."""

from editor_window import EditorWindow
from programs import CLEW


class EditorInAWindow(EditorWindow):
    def test_a_level_is_drawn_flagged_mended_played_saved_and_won_by_a_bot(self):
        self.start()
        self.click("Map editor")
        self.click("Create")
        self.showing("There are no coins")
        self.click("Rectangle")
        self.drag(self.cell(8, 4), self.cell(14, 9))
        self.click("Coin")
        self.press("f")
        self.click_at(*self.cell(10, 6))
        self.showing("20 coins cannot be reached")
        self.showing("Cannot be won")
        self.press("b")
        self.push("mousemove", *self.cell(11, 9), "click", 3)
        self.showing("Can be won")
        self.press("ctrl+z")
        self.showing("Cannot be won")
        self.press("ctrl+y")
        self.showing("Can be won")

        self.xdotool("mousemove", *self.cell(11, 8))
        self.showing("Column 11, row 8")
        self.press("p")
        playing = self.on_screen("playtest")
        self.assertEqual((playing["x"], playing["z"]), (21, 15))
        self.press("Escape")
        self.showing("Unsaved changes")

        self.press("ctrl+s")
        self.type("../vault")
        self.press("Return")
        self.showing("Saved in vault.txt")
        saved = self.store / "maps" / "vault.txt"
        self.assertEqual(list(saved.parent.iterdir()), [saved])
        result = self.report(CLEW, "bot", "dungeon", "--map", saved, "--json")
        self.assertEqual((result["outcome"], result["coins"]), ("win", 20))

    def test_work_is_recovered_after_the_editor_is_killed(self):
        self.size = (5, 3)
        path = self.folder / "mine.csv"
        path.write_text("# My note\ntitle = Mine\n10,10,10,10,10\n10,3,0,1,10\n10,10,10,10,10\n")
        self.start("edit", path)
        self.click("Gem")
        self.click_at(*self.cell(3, 2))
        self.until(lambda frame: list(self.store.glob("maps/*.draft")))
        self.game.kill()
        self.game.wait()

        self.start()
        self.showing("Unsaved work is waiting")
        self.click("Map editor")
        self.click("Recover")
        self.click("Leave the editor")
        self.showing("Save the changes to “Mine” first?")
        self.press("Return")
        self.on_screen("title")
        self.assertEqual(path.read_text().splitlines()[::3], ["# My note", "10,3,2,1,10"])
        self.assertEqual(list(self.store.glob("maps/*")), [])
