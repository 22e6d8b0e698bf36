"""What a maker sends to a friend, in Chromium: a link with its proof, and a campaign."""

import tarfile
from pathlib import Path

from hosting import Host
from page import PageTest

DATA = Path(__file__).resolve().parents[2] / "data"

# The plate is behind Mark, and the door shuts as soon as nobody is on it.
ROOM = """level room title "Hold the Door"
ground temple
|---
|- -
|- -
|- -
|- -
|---
start porch cell 1 3 facing north
power thread thread
plate step cell 1 4 radius 1.4
door gate cell 1 2 when step seconds 0.2
zone beyond cell 1 1 radius 1.4
victory done when beyond
"""
ON_THE_PLATE = 13  # metres south

UNPACKED = """exchange.FS.readdir('/tmp').filter(name => name.startsWith('clew-'))
    .flatMap(name => exchange.FS.readdir(`/tmp/${name}/models`)).includes('hero.clm')"""


class Sharing(PageTest):
    def take_control(self):
        """After a long load, the browser gives up the mouse only for another click."""
        self.until(lambda frame: frame.get("tick", 0) > 30)
        if not self.has_mouse():
            self.push_button()
        self.wait(self.has_mouse)

    def work_the_thread(self):
        before = self.settle()
        # In one turn, since on a busy machine two events make a long press, which drops the thread.
        self.evaluate("""for (const type of ['mousedown', 'mouseup']) {
            element('canvas').dispatchEvent(new MouseEvent(type, {button: 2, bubbles: true}));
        }""")
        self.acted_on(before)

    def test_a_link_carries_a_room_that_was_solved_with_an_echo_and_its_proof(self):
        (self.folder / "room.txt").write_text(ROOM)
        self.open()
        self.on_screen("title")
        self.drop_file(self.folder / "room.txt")
        self.showing("No proof yet")
        self.click("Play")
        self.take_control()
        self.work_the_thread()
        self.hold("KeyS", lambda frame: frame["z"] > ON_THE_PLATE)
        self.work_the_thread()
        self.until(lambda frame: frame["echoes"] == 1)
        self.hold("KeyW", lambda frame: not frame.get("steered"))
        self.showing("Proven")
        self.shortcut("KeyS")
        self.click("Copy a link")
        link = self.wait(lambda: self.evaluate("element('notice-extra').value"))
        self.assertLess(len(link), 600)

        friends = Host()  # another port has another storage
        self.addCleanup(friends.stop)
        self.address = friends.address
        self.open(link[link.index("#"):])
        self.showing("Hold the Door")
        self.showing("Proven: won in")
        self.click("Play")
        self.take_control()
        self.evaluate("document.exitPointerLock()")  # as Escape does
        self.click("Watch the proof")
        self.until(lambda frame: frame["screen"] == "viewer" and frame["echoes"] == 1)

    def test_a_dropped_campaign_brings_its_words_and_its_model_which_a_reload_gets_back(self):
        files = {"campaign.txt": "title = Tour\nsay = Climb.\nmap = a\n", "a": "3,0,0,0,1\n"}
        with tarfile.open(self.folder / "tour.campaign", "w") as archive:
            for name, text in files.items():
                (self.folder / name).write_text(text)
                archive.add(self.folder / name, name)
            archive.add(DATA / "models/hunter.clm", "models/hero.clm")
        self.open()
        self.on_screen("title")
        self.drop_file(self.folder / "tour.campaign")
        self.click("Play map 1")
        self.showing("Climb.")
        self.assertTrue(self.evaluate(UNPACKED))
        self.click("Continue")
        self.until(lambda frame: frame.get("tick", 0) > 0)
        self.reload()
        self.click("Dungeon Revival")
        self.assertFalse(self.evaluate(UNPACKED))
        self.click("Continue")
        self.on_screen("play")
        self.assertTrue(self.evaluate(UNPACKED))
