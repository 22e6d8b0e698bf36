"""The player's maps and packs in the real window: dropping, playing on, renaming and deleting."""

from editor_window import EditorWindow, corridor
from programs import CLEW
from window import plain_build_only

TEMPLE = "title = Crypt\n-MTX\n"


class Packs(EditorWindow):
    def outside(self, folder, **maps):
        return [self.put(self.folder / folder / f"{name}.txt", text) for name, text in maps.items()]

    def open_your_maps(self):
        self.start()
        self.click("Dungeon Revival")
        self.click("Your maps")
        self.on_screen("own-maps")

    def test_several_maps_make_a_pack_of_their_own_on_the_title_and_in_the_editor(self):
        first = {"a": corridor("A"), "b": corridor("B")}
        second = {"a": corridor("C"), "d": corridor("D")}
        self.start()
        self.drop(*self.outside("first", **first))
        self.on_screen("own-maps")
        self.showing("2.  B")
        self.game.kill()
        self.game.wait()

        self.start("edit")
        for _ in range(2):  # the same pack again is not added twice
            self.drop(*self.outside("second", **second))
            self.on_screen("editor-open")
        self.click("Open")
        self.showing("Saved in a.txt")
        self.assertIn("C", self.texts())
        self.drop(self.outside("elsewhere/Pack 1", e=corridor("E"))[0].parent)
        self.assertEqual(self.stored(), {
            "Pack 1/a.txt": first["a"], "Pack 1/b.txt": first["b"], "Pack 2/a.txt": second["a"],
            "Pack 2/d.txt": second["d"], "Pack 1 2/e.txt": corridor("E")})

    def test_the_player_is_told_where_a_temple_went_and_which_files_were_refused(self):
        self.open_your_maps()
        self.drop(*self.outside("one", crypt=TEMPLE))
        self.showing("One map is for Tale of Time")
        self.press("Return")
        files = self.outside("Friend's", good=corridor("Good"), bad="3,1,78\n", worse="3,77\n")
        self.put(files[0].with_name("cover.png"), "")
        self.drop(files[0].parent)
        for text in ("The pack is “Friend's”", "bad.txt:1:5:", "worse.txt:1:3:", "cover.png:"):
            self.showing(text)
        self.press("Return")
        self.showing("1.  Good")
        self.assertEqual(set(self.stored()), {"crypt.txt", "Friend's/good.txt"})

    def test_a_pack_is_renamed_but_never_onto_another_and_deleted_only_after_asking(self):
        self.put(self.maps / "Alpha/1.txt", corridor("A"))
        self.put(self.maps / "Alpha/2.txt", corridor("B"))
        self.put(self.maps / "Beta/1.txt", corridor("C"))
        self.put(self.maps / "Beta/2.txt", TEMPLE)
        self.open_your_maps()
        self.click("Rename")
        self.type("Beta")
        self.press("Return")
        self.showing("Another pack has that name")
        self.type(" two")
        self.press("Return")
        self.on_screen("own-maps")
        self.assertEqual(self.double_click("Delete")["screen"], "message")
        self.showing("“Beta two” and its 2 maps")
        self.press("Return")
        self.assertEqual(set(self.stored()),
                         {"Beta two/1.txt", "Beta two/2.txt", "Beta/1.txt", "Beta/2.txt"})
        self.click("Delete")
        self.click("Delete it")
        self.click("Beta")
        self.click("Delete")
        self.showing("“Beta” and its map")
        self.click("Delete it")
        self.showing("You have no maps for this game")
        self.assertEqual(self.stored(), {"Beta/2.txt": TEMPLE})
        self.assertFalse((self.maps / "Beta two").exists())

    @plain_build_only
    def test_next_map_stays_in_the_pack_that_is_being_played(self):
        for pack, coins in (("Alpha", "1"), ("Beta", "1,1")):
            self.put(self.maps / pack / "1.txt", corridor("Shared"))
            self.put(self.maps / pack / "2.txt", corridor("Last", coins))
        self.open_your_maps()
        self.click("Beta")
        self.click("Play map 1")
        self.on_screen("play")
        self.hold("w", lambda frame: frame["coins"] == 1)
        while "Next map" not in self.texts():
            self.press("Return")
        self.click("Next map")
        self.on_screen("play")
        self.showing("0 / 3")

    @plain_build_only
    def test_the_list_of_very_large_maps_is_shown_and_worked_before_their_worlds_are_loaded(self):
        self.maps.mkdir(parents=True)
        self.call(CLEW, "generate", "dungeon", "--size", "1023x1023", "-o", self.folder / "big.txt")
        for number in range(8):
            self.put(self.maps / f"{number}.txt", (self.folder / "big.txt").read_text())
        self.open_your_maps()
        self.showing("Not played yet")
        first = next(frame for frame in self.frames if frame["screen"] == "own-maps")
        texts = [line[0] for line in first["texts"]]
        self.assertIn("1023 × 1023", texts)
        self.assertNotIn("Not played yet", texts)
