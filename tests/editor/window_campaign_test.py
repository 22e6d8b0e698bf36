"""A campaign in the real window: made in the editor, and dropped on another player's game."""

import shutil
import tarfile

from editor_window import EditorWindow, corridor
from programs import CLEW, ROOT
from window import plain_build_only


class Campaigns(EditorWindow):
    @plain_build_only
    def test_one_is_made_in_the_editor_and_played_from_a_drop_with_its_progress_kept(self):
        self.put(self.maps / "a.txt", corridor("Cellar"))
        model = self.folder / "hero.clm"
        shutil.copy(ROOT / "data/models/hunter.clm", model)
        self.start("edit", self.maps / "a.txt")
        self.press("shift+c")
        self.type("Tour")
        self.click("Add a map")
        self.click("Add")
        self.drop(self.put(self.folder / "b.txt", corridor("Attic")), model)
        self.click("2.  Attic")
        self.click("Move up")
        self.click("Remove")
        self.press("ctrl+z")
        self.click("Write words")
        self.type("Climb.")
        self.press("Return", "Escape")
        self.showing("The campaign is not saved")
        self.click("Save")
        self.showing("Tour.campaign")
        self.game.kill()
        self.game.wait()

        sent = shutil.move(self.maps / "Tour.campaign", self.folder / "sent.campaign")
        with tarfile.open(sent) as archive:
            self.assertEqual(archive.getnames(),
                             ["campaign.txt", "maps/1.txt", "maps/2.txt", "models/hero.clm"])
        self.assertTrue(self.report(CLEW, "check", sent, "--prove", "--json")["proven"])
        shutil.rmtree(self.store)
        self.start()
        self.click("Dungeon Revival")
        self.on_screen("dungeon-menu")
        self.drop(sent)
        self.click("Play map 1")
        self.showing("Climb.")
        self.click("Continue")
        self.hold("w", lambda frame: frame["screen"] == "result")
        self.click("Continue")
        self.press("Escape", "Escape")
        self.click("Your maps")
        self.showing("Play map 2")

    def test_one_that_is_lost_in_a_crash_comes_back_with_the_words_being_typed(self):
        def drafts():
            return [path.read_bytes() for path in self.maps.glob("*.draft")]

        self.start("edit", self.put(self.maps / "a.txt", corridor("Cellar")))
        self.press("shift+c")
        self.type("Tour")
        self.drop(self.maps / "a.txt")
        self.click("Write words")
        self.type("Climb.")
        self.until(lambda _: any(b"Climb." in draft for draft in drafts()))
        self.game.kill()
        self.game.wait()

        self.start("edit")
        self.showing("Tour")
        self.click("Recover")
        self.showing("Climb.")
        self.click("Save")
        self.showing("Tour.campaign")
        self.assertEqual(drafts(), [])
        self.click("Remove")
        self.until(lambda _: drafts())
        self.press("Escape", "Escape")
        self.on_screen("editor")
        self.assertEqual(drafts(), [])
