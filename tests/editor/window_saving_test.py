"""The editor replaces nothing that it has not seen, and a draft belongs to its editor."""

import time

from editor_window import EditorWindow, corridor

WITH_GEM = corridor("Mine", "2")
OTHER = corridor("Theirs", "1")


class Saving(EditorWindow):
    size = (5, 3)

    def paint_a_gem(self):
        self.path = self.put(self.maps / "mine.txt", corridor("Mine"))
        self.start("edit", self.path)
        self.click("Gem")
        self.click_at(*self.cell(3, 2))
        self.until(lambda _: self.drafts())

    def drafts(self):
        return list(self.maps.glob("*.draft"))

    def kill(self):
        self.game.kill()
        self.game.wait()

    def test_a_map_that_another_program_has_changed_is_kept_or_replaced_as_asked(self):
        self.paint_a_gem()
        self.path.write_text(OTHER)
        self.press("ctrl+s")
        self.showing("The file has changed")
        self.press("Return")
        self.showing("Saved in mine 2.txt")
        self.assertEqual(self.stored(), {"mine.txt": OTHER, "mine 2.txt": WITH_GEM})

        self.put(self.maps / "mine 2.txt", OTHER)
        self.press("ctrl+s")
        self.showing("The file has changed")
        self.put(self.maps / "mine 2.txt", corridor("A third"))
        self.click("Replace it")
        self.assertEqual(self.stored()["mine 2.txt"], corridor("A third"))
        self.click("Replace it")
        self.on_screen("editor")
        self.assertEqual(self.stored(), {"mine.txt": OTHER, "mine 2.txt": WITH_GEM})
        self.press("ctrl+z", "ctrl+s")
        self.assertEqual(self.settle()["screen"], "editor")
        self.assertEqual(self.stored()["mine 2.txt"], corridor("Mine"))

    def test_an_older_draft_shows_its_date_and_leaves_a_newer_save_alone(self):
        days = {time.strftime("%Y-%m-%d")}
        self.paint_a_gem()
        days.add(time.strftime("%Y-%m-%d"))
        self.kill()
        self.path.write_text(OTHER)
        self.start("edit")
        self.showing("something else")
        self.assertTrue(any(f"Last changed {day}" in text for day in days for text in self.texts()))
        self.click("Recover")
        self.press("ctrl+s")
        self.click("Keep both")
        self.showing("Saved in mine 2.txt")
        self.assertEqual(self.stored(), {"mine.txt": OTHER, "mine 2.txt": WITH_GEM})

    def test_a_draft_of_the_first_release_is_recovered_whole_and_asks_before_it_replaces(self):
        path = self.put(self.maps / "mine.txt", OTHER)
        self.put(self.maps / "unsaved-1700049600.draft", f"{path}\n{WITH_GEM}")
        self.start("edit")
        self.showing("Last changed 2023-11-1")
        self.click("Recover")
        self.press("ctrl+s")
        self.click("Replace it")
        self.showing("Saved in mine.txt")
        self.assertEqual(self.stored(), {"mine.txt": WITH_GEM})

    def test_a_double_click_neither_replaces_a_map_nor_discards_work(self):
        self.put(self.maps / "theirs.txt", OTHER)
        for number in range(4):
            self.put(self.maps / f"other {number}.txt", corridor(f"Other {number}"))
        self.paint_a_gem()
        self.press("shift+s")
        self.type("theirs")
        self.assertEqual(self.double_click("Save")["screen"], "editor-replace")
        self.assertEqual(self.stored()["theirs.txt"], OTHER)
        self.press("Escape", "Escape", "shift+q")
        discard = self.place_of("Discard")
        self.press("Escape", "ctrl+o")
        self.click_at(*discard)  # which selects the row that lies there
        before = self.settle()["presses"]
        self.xdotool("click", "--repeat", 2, "--delay", 20, 1)
        self.until(lambda frame: frame["presses"] == before + 2)
        self.assertEqual(self.settle()["screen"], "editor-ask")

    def test_the_name_that_is_offered_gives_way_to_a_map_that_is_saved_meanwhile(self):
        self.start("edit")
        self.click("Create")
        self.press("ctrl+s")
        self.put(self.maps / "Untitled map.txt", OTHER)
        self.showing("Untitled map 2")
        self.press("Return")
        self.on_screen("editor")
        self.assertEqual(set(self.stored()), {"Untitled map.txt", "Untitled map 2.txt"})
        self.assertEqual(self.stored()["Untitled map.txt"], OTHER)

    def test_a_live_draft_is_offered_to_no_other_copy_until_its_editor_is_gone(self):
        first = Saving()  # a copy on a screen of its own, with the same player's folder
        self.addCleanup(first.doCleanups)
        first.setUp()
        first.store, first.environment["XDG_DATA_HOME"] = self.store, str(self.home)
        first.paint_a_gem()
        self.start()
        self.assertNotIn("Unsaved work is waiting", self.texts())
        self.click("Map editor")
        self.assertEqual(self.settle()["screen"], "editor-new")
        self.press("Escape", "shift+q")
        self.on_screen("title")
        self.assertEqual(len(self.drafts()), 1)
        first.kill()
        self.showing("Unsaved work is waiting")
        self.click("Map editor")
        self.click("Recover")
        self.press("ctrl+s")
        self.showing("Saved in mine.txt")
        self.assertEqual(list(self.maps.iterdir()), [first.path])
        self.assertEqual(first.path.read_text(), WITH_GEM)
