"""Nothing that a player has made is lost: deletes, second tabs, refusals and backups."""

import base64
import json
import os
import subprocess
from pathlib import Path

from page import PageTest
from player import texts
from tabs import new_tab

RELEASED = Path(__file__).resolve().parents[1] / "released/1"
WALK = "title = Walk\nfacing = east\n%%%%%%%%%%\n%P   ....%\n%%%%%%%%%%\n"

# Straight to IndexedDB, as version 0.1 laid it out.
WITH_FILES = """new Promise(resolve => {
    const opening = indexedDB.open('clew');
    opening.onupgradeneeded = () => opening.result.createObjectStore('files', {keyPath: 'path'});
    opening.onsuccess = () => {
        const files = opening.result.transaction('files', 'readwrite').objectStore('files');
        for (const [name, letters] of Object.entries(%s)) {
            files.put({path: `/player/${name}`, changed: 1700000000000,
                       bytes: Uint8Array.from(atob(letters), letter => letter.charCodeAt(0))});
        }
        const all = files.getAll();
        files.transaction.oncomplete = () => resolve(all.result.map(({path, bytes}) =>
            [path, btoa(Array.from(bytes, byte => String.fromCharCode(byte)).join(''))]));
    };
})"""

# As on a full disk, the refusal comes only after the page has moved on.
REFUSE = """const commit = IDBTransaction.prototype.commit;
    IDBTransaction.prototype.commit = function () {
        return window.isFull ? this.abort() : commit.call(this);
    };"""
COUNT_ASKING = """window.asked = 0;
    const persist = StorageManager.prototype.persist;
    StorageManager.prototype.persist = function () { asked++; return persist.call(this); };"""


class Keeping(PageTest):
    size = (200, 150)

    def stored(self):
        return {path.removeprefix("/player/"): base64.b64decode(data)
                for path, data in self.evaluate(WITH_FILES % "{}")}

    def open_with(self, files):
        letters = {name: base64.b64encode(data).decode() for name, data in files.items()}
        script = self.send("Page.addScriptToEvaluateOnNewDocument",
                           source=WITH_FILES % json.dumps(letters))
        self.open()
        self.send("Page.removeScriptToEvaluateOnNewDocument", **script)

    def saves(self):
        return sorted(name for name in self.stored() if name.startswith("saves/"))

    def bot_save(self, tick):
        subprocess.check_output([os.environ["CLEW"], "bot", "dungeon", "--god", "--stop-at",
                                 str(tick), "--save", self.folder / "bot.save"])
        return (self.folder / "bot.save").read_bytes()

    def expect_complaints(self, text):
        self.assertTrue(self.complaints and all(text in line for line in self.complaints),
                        self.complaints)
        self.complaints.clear()

    def play_on(self):
        """Walks a little, pauses, and gives the tick."""
        first = self.on_screen("play")["tick"]
        self.hold("KeyS", lambda frame: frame["tick"] > first + 10)
        self.press("KeyP")
        return self.on_screen("pause")["tick"]

    def begin_the_walk(self):
        self.click("Dungeon Revival")
        self.click("Your maps")
        self.click("Play")
        self.on_screen("play")

    def win_the_walk(self):
        self.hold("KeyW", lambda frame: frame["screen"] == "result")
        while self.frames[-1]["screen"] == "result":
            self.press("Enter")
        self.showing("Your name")

    def test_what_the_release_stored_opens_whole_and_stays_as_it_was(self):
        files = {name: (RELEASED / source).read_bytes() for name, source in {
            "settings.txt": "settings.txt", "scores.txt": "scores.txt",
            "saves/dungeon-quick.save": "dungeon.save", "saves/tale-auto-1.save": "tale.save",
            "replays/dungeon-1-a.replay": "dungeon.replay"}.items()}
        files["maps/Zoë's pack/walk.txt"] = WALK.encode()
        files["maps/unsaved-1700000000.draft"] = b"\n" + WALK.encode()
        self.open_with(files)
        self.showing("Unsaved")
        for name, data in files.items():
            self.assertEqual(bytes(self.evaluate(f'[...storage.FS.readFile("/player/{name}")]')),
                             data)
        self.click("Dungeon Revival")
        self.click("Your maps")
        self.showing("Zoë's pack")
        self.press("Escape")
        self.click("Play")
        self.showing("2")
        self.press("Escape")
        self.click("Continue")
        self.until(lambda frame: frame.get("tick"))
        self.assertEqual(self.stored(), files)

    def test_a_deleted_save_and_a_finished_runs_autosave_stay_gone_and_a_typed_name_stays(self):
        self.before_page(COUNT_ASKING)
        self.open_with({"maps/walk.txt": WALK.encode(), "settings.txt": b"name = Ann\n"})
        self.begin_the_walk()
        for _ in range(2):
            self.press("F5")
            self.press("KeyP")
            self.click("Main menu")
            self.click("Continue")
        self.assertEqual(self.evaluate("asked"), 1)
        self.assertEqual(len(self.saves()), 2, self.saves())
        self.win_the_walk()
        self.send("Input.insertText", text="Bo")
        self.showing("Bo")
        self.reload()
        self.click("Dungeon Revival")
        self.assertEqual(self.saves(), ["saves/dungeon-quick.save"])
        scores = self.stored()["scores.txt"]
        self.assertEqual((scores.count(b"run ="), scores.count(b"name:Bo\n")), (1, 1))

        self.click("Load game")
        self.click("Quick save")
        for _ in range(2):
            self.press("F5")
        self.press("KeyP")
        self.click("Load game")
        self.click("Delete")
        self.showing("Sure?")
        self.press("Enter")
        self.showing("No saves yet")
        self.reload()
        self.on_screen("title")
        self.assertEqual(self.saves(), [])

    def test_two_tabs_keep_each_others_scores_settings_and_progress(self):
        self.open_with({"maps/walk.txt": WALK.encode(),
                        "saves/dungeon-1-auto.save": self.bot_save(200)})
        older = new_tab(self)
        older.open()
        older.click("Dungeon Revival")
        older.click("Play")

        self.begin_the_walk()
        self.win_the_walk()
        self.send("Input.insertText", text="Ann")
        self.showing("Ann")
        self.press("Enter")
        self.click("Main menu")
        self.click("Continue")
        newer = self.play_on()
        self.click("Main menu")
        self.on_screen("dungeon-menu")

        older.click("Race ghost")
        older.press("Escape")
        older.click("Continue")
        self.assertEqual(older.showing("Move when you are ready")["tick"], newer)
        older.press("KeyP")
        older.click("Save and quit")
        older.begin_the_walk()
        older.win_the_walk()
        self.assertEqual(texts(older.settle()).count("Ann"), 3)  # two runs, and the field
        stored = self.stored()
        self.assertEqual(stored["scores.txt"].count(b"name:Ann\n"), 2)
        self.assertIn(b'name = "Ann"\n', stored["settings.txt"])
        self.assertIn(b"ghost = off\n", stored["settings.txt"])

    def test_a_refused_write_pauses_never_says_saved_and_can_be_downloaded(self):
        self.before_page(REFUSE)
        self.open_with({"maps/walk.txt": WALK.encode()})
        self.begin_the_walk()
        self.evaluate("isFull = true")
        self.press("F5")
        self.showing("Not saved")
        self.on_screen("pause")
        self.click("Save and quit")
        self.click("Download all")
        self.assertIn(b"saves/dungeon-quick.save", self.downloaded().read_bytes())
        self.assertIn("Quit", texts(self.on_screen("pause")))
        self.assertFalse(any("Saved" in texts(frame) for frame in self.frames))
        self.assertEqual(self.saves(), [])
        self.expect_complaints("Not saved")

        self.evaluate("isFull = false")
        self.press("F5")
        self.until(lambda frame: "Saved" in texts(frame))
        self.assertEqual(self.saves(), ["saves/dungeon-quick.save"])

    def test_everything_is_downloaded_and_merged_back_and_a_message_names_the_file(self):
        files = {"maps/Pack/walk.txt": WALK.encode(), "maps/walk.txt": WALK.encode(),
                 "saves/dungeon-quick.save": self.bot_save(200), "settings.txt": b"volume = 40\n",
                 "saves/dungeon-torn.save": b"ClewSave",
                 "scores.txt": b"run = board:dungeon-1 won:1 date:5 name:Ann\n"}
        self.open_with(files)
        self.click("Backup")
        self.click("Download all")
        backup = self.downloaded()

        self.send("Storage.clearDataForOrigin", origin=self.server.origin, storageTypes="indexeddb")
        self.open_with({"maps/walk.txt": b"3,1\n", "settings.txt": b"rumble = 10\n",
                        "scores.txt": b"run = board:dungeon-2 won:1 date:6 name:Bo\n"})
        self.click("Backup")
        self.click("Open a backup…")
        self.choose_file(backup)
        self.showing("files 4, scores 1")
        self.reload()
        stored = self.stored()
        settings = stored.pop("settings.txt")
        self.assertTrue(b"volume = 40\n" in settings and b"rumble = 10\n" in settings)
        self.assertEqual(stored.pop("scores.txt").count(b"run ="), 2)
        del files["settings.txt"], files["scores.txt"]
        self.assertEqual(stored, {**files, "maps/walk.txt": b"3,1\n",
                                  "maps/walk 2.txt": WALK.encode()})

        self.click("Dungeon Revival")
        self.click("Load game")
        self.click("dungeon-torn.save")
        notice = next(text for text in texts(self.showing("is damaged")) if "is damaged" in text)
        self.assertTrue(notice.startswith("dungeon-torn.save: "), notice)
        self.expect_complaints("is damaged")
