"""The property of storing, with real tabs and real IndexedDB."""

import json
from pathlib import Path

from hosting import SITE
from page import PageTest
from storing import StoringProperty
from tabs import new_tab

WEB = Path(__file__).resolve().parents[2] / "web"
FILES = [WEB / "records.js", WEB / "claims.js", WEB / "storage.js",
         SITE.parent / "tests/store/store_copy.js"]
SCRIPTS = "\n".join(["const ignore = () => {};", *(file.read_text() for file in FILES)])

START = """(async () => {
    let answer;
    const game = await createClew({print: line => answer = line});
    await storage.open(game.FS);
    window.obey = command => (game.callMain([command]), JSON.parse(answer));
})()"""

# As in a tab that the browser has frozen.
STOP_HEARING = """window.unheard = [];
    window.hear = storage.tabs.onmessage;
    storage.tabs.onmessage = event => unheard.push(event); 0"""
HEAR_AGAIN = "storage.tabs.onmessage = hear; unheard.forEach(hear)"


class Copy:
    def __init__(self, tab):
        self.tab = tab
        tab.send("Page.navigate", url=f"{tab.address}copyright.txt")
        tab.event("Page.loadEventFired")
        self.start()

    def start(self):
        self.tab.evaluate(SCRIPTS)
        self.tab.evaluate(START)

    def do(self, *command):
        return self.tab.evaluate(f"obey({json.dumps('|'.join(command))})")

    def restart(self, *command):
        self.tab.evaluate("addEventListener('beforeunload', "
                          f"() => void obey({json.dumps('|'.join(command))}))")
        self.tab.reload()
        self.start()


class Copies(StoringProperty, PageTest):
    steps = 80

    def new_copy(self):
        return Copy(new_tab(self))

    def tearDown(self):
        self.complaints = [text for text in self.complaints if "404" not in text]  # of an icon
        super().tearDown()

    def test_a_reload_loses_no_change_that_was_still_waiting_for_an_answer(self):
        copy = self.new_copy()
        copy.tab.evaluate("IDBObjectStore.prototype.get = function () {"
                          "const ask = () => this.count().onsuccess = ask; ask(); return {}; }; 0")
        copy.do("score", "1", "Ann")
        copy.restart("write", "a.txt", "last")
        seen = copy.do("look")
        self.assertEqual((seen.get("score 1"), seen.get("map a.txt")), ("Ann", "last"))

    def race(self, deeds):
        for copy, _ in deeds:
            copy.tab.evaluate(STOP_HEARING)
        for copy, command in deeds:
            self.assertEqual(copy.do(*command), {"error": ""})
        for copy, _ in deeds:
            copy.tab.evaluate(HEAR_AGAIN)
