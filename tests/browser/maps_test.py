"""The editor's drafts and the player's maps in Chromium, through reloads and in two tabs."""

from page import PageTest
from tabs import new_tab

STORED = """Object.fromEntries(function list(folder) {
    const FS = exchange.FS;
    return FS.readdir(folder).filter(name => name[0] !== '.').flatMap(name => {
        const path = `${folder}/${name}`;
        return FS.isDir(FS.stat(path).mode) ? list(path) :
            path.startsWith('/player/maps/') ?
            [[path.slice('/player/maps/'.length), FS.readFile(path, {encoding: 'utf8'})]] : [];
    });
}('/player'))"""


def corridor(title, cells="0,1"):
    return f"title = {title}\n10,3,{cells},10\n"


def stored(tab):
    """The text of each of the player's maps and drafts, as the game in that tab sees them."""
    return tab.evaluate(STORED)


def drafts(tab):
    return [text for name, text in stored(tab).items() if name.endswith(".draft")]


def texts(tab):
    return [line[0] for line in tab.settle()["texts"]]


def begin_map(tab):
    tab.click("Map editor")
    tab.click("Create")
    tab.on_screen("editor")


def paint(tab, what, share):
    """Paints the cell at that share of the plan's diagonal, and waits for the draft to have it."""
    before = drafts(tab)
    tab.click(what)
    frame = tab.settle()
    places = {line[0]: line[1:] for line in frame["texts"]}
    tab.move_to(*(first + (last - first) * share
                  for first, last in zip(places["first cell"], places["last cell"])))
    tab.push_button()
    tab.acted_on(frame)
    tab.wait(lambda: drafts(tab) != before)


def with_shift(tab, code):
    tab.key("keyDown", "ShiftLeft", modifiers=8)
    tab.press(code, modifiers=8)
    tab.key("keyUp", "ShiftLeft")


class Maps(PageTest):
    def drop(self, **maps):
        for name, text in maps.items():
            (self.folder / f"{name}.txt").write_text(text)
        self.drop_file(*(self.folder / f"{name}.txt" for name in maps))

    def test_an_unsaved_campaign_comes_back_after_a_reload(self):
        self.open()
        begin_map(self)
        self.click("Campaign")
        self.drop(a=corridor("Cellar"))
        self.showing("1.  Cellar")
        self.reload()
        self.showing("Unsaved work is waiting")
        self.click("Map editor")
        self.click("Recover")
        self.showing("1.  Cellar")
        self.assertEqual(len(drafts(self)), 1)

    def test_no_draft_is_left_after_saving_and_no_shortcut_is_one_that_browsers_keep(self):
        self.open()
        begin_map(self)
        paint(self, "Coin", 0.3)
        paint(self, "Gem", 0.7)
        self.shortcut("KeyS")
        self.press("Enter")
        self.on_screen("editor")
        saved = stored(self)
        self.assertEqual(list(saved), ["Untitled map.txt"])
        self.press("F1")
        self.assertIn("Shift+Q", texts(self))
        self.assertFalse({"Ctrl+N", "Ctrl+Q", "Ctrl+T", "Ctrl+W", "Ctrl+Shift+S"} & {*texts(self)})
        self.press("Escape")
        with_shift(self, "KeyQ")
        self.on_screen("title")
        self.reload()
        self.click("Map editor")
        self.on_screen("editor-new")
        self.assertEqual(stored(self), saved)

    def test_two_tabs_keep_their_drafts_to_themselves_and_both_maps_of_the_offered_name(self):
        self.open()
        begin_map(self)
        paint(self, "Coin", 0.3)
        self.shortcut("KeyS")
        self.on_screen("editor-save")
        other = new_tab(self)
        other.open()
        other.on_screen("title")
        self.assertEqual(len(drafts(other)), 1)
        self.assertNotIn("Unsaved work is waiting", texts(other))
        begin_map(other)
        paint(other, "Gem", 0.7)
        other.shortcut("KeyS")
        other.press("Enter")
        other.on_screen("editor")
        theirs = stored(other)["Untitled map.txt"]
        self.showing("Untitled map 2")
        self.press("Enter")
        self.on_screen("editor")
        self.showing("Untitled map 2.txt")
        ours = stored(self)["Untitled map 2.txt"]
        self.assertNotEqual(ours, theirs)

        paint(self, "Gem", 0.2)
        self.reload()
        self.showing("Unsaved work is waiting")
        self.click("Map editor")
        self.click("Discard")
        self.assertEqual(stored(self), {"Untitled map.txt": theirs, "Untitled map 2.txt": ours})

    def test_packs_of_two_visits_stay_apart_and_are_renamed_deleted_and_shared(self):
        self.open()
        self.on_screen("title")
        self.drop(a=corridor("A"), b=corridor("B"))
        self.showing("2.  B")
        self.reload()
        begin_map(self)
        walled_in = corridor("D", "10,1")
        self.drop(c=corridor("C"), d=walled_in, e="3,78\n")
        self.showing("e.txt:1:3:")
        self.press("Enter")
        self.on_screen("editor-open")
        self.reload()
        self.click("Dungeon Revival")
        self.click("Your maps")
        self.click("Delete")
        self.click("Delete it")
        self.click("Rename")
        self.send("Input.insertText", text="Mine")
        self.showing("Mine")
        self.click("Rename")
        self.on_screen("own-maps")
        self.reload()
        self.click("Dungeon Revival")
        self.assertEqual(stored(self), {"Mine/c.txt": corridor("C"), "Mine/d.txt": walled_in})

        for path in self.folder.glob("*.txt"):
            path.unlink()
        self.click("Your maps")
        self.click("Download")
        self.showing("These maps cannot be won")
        self.assertIn("d.txt", texts(self))
        self.press("Escape")
        self.click("2.  D")
        self.click("Download")
        self.click("Share anyway")
        self.assertEqual(self.downloaded().read_text(), walled_in)
        self.click("1.  C")
        self.click("Copy a link")
        self.page_says("plays the same maze")
        self.assertIn("#map=", self.evaluate("element('notice-extra').value"))
