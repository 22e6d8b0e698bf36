"""Installing the site, playing with its server stopped, and moving to a new release."""

import shutil
import subprocess
import tempfile
import threading
from pathlib import Path

from chromium import PLAIN_HOST
from hosting import HASH, SITE, SOURCE
from page import PageTest
from player import place, texts
from tabs import new_tab

ADDED = "data/textures/garden_added.png"  # of Dungeon Revival, and too large for a bundle

KEPT = """caches.open(`clew ${FOLDER}`).then(box => box.keys())
    .then(all => all.map(({url}) => url.slice(FOLDER.length)))"""
REGISTRATION = "navigator.serviceWorker.getRegistration()"
IS_WAITING = f"{REGISTRATION}.then(found => !!found.waiting)"
IS_ALONE = f"{REGISTRATION}.then(found => askWorker(found.waiting)).then(said => said?.isAlone)"

# The browser's own dialog is out of a test's reach.
COUNT_PROMPTS = """window.prompts = 0;
    BeforeInstallPromptEvent.prototype.prompt = async () => {
        prompts += navigator.userActivation.isActive;
    };"""


def lay_out_next_release(folder):
    """The site once more, with a word and two files changed, and one added."""
    source, build = folder / "source", folder / "build"
    shutil.copytree(SOURCE / "data", source / "data")
    shutil.copytree(SITE.parent / "fonts", build / "fonts")
    for name in ("src", "web", "packaging"):
        (source / name).symlink_to(SOURCE / name)
    for name in ("clew.wasm", "clew.js"):
        shutil.copy(SITE.parent / name, build)
    for words in (source / "data/words").glob("*.txt"):
        words.write_text(words.read_text().replace("\ncredits = Credits\n", "\ncredits = Thanks\n"))
    shutil.copy(source / "data/models/partner.clm", source / "data/models/hero.clm")
    shutil.copy(source / "data/models/inferno.clm", source / "data/models/minotaur.clm")
    shutil.copy(source / "web/icon-large.png", source / ADDED)
    subprocess.run(["cmake", f"-DSOURCE={source}", f"-DBUILD={build}", "-P",
                    SOURCE / "cmake/Site.cmake"], check=True)
    return build / "site"


def hashed_files(site):
    return {str(path.relative_to(site)) for path in site.rglob("*") if HASH.search(path.name)}


class Offline(PageTest):
    size = (200, 150)

    @classmethod
    def setUpClass(cls):
        folder = cls.enterClassContext(tempfile.TemporaryDirectory())
        cls.next_release = lay_out_next_release(Path(folder))

    def tearDown(self):
        expected = ("ERR_CONNECTION_", "when fetching the script", "status of 404")
        self.complaints = [text for text in self.complaints
                           if not any(words in text for words in expected)]
        super().tearDown()

    def kept(self):
        return {name for name in self.evaluate(KEPT) if HASH.search(name)}

    def hold_back(self, file):
        """Until the function that this gives is called."""
        gate = threading.Event()
        self.addCleanup(gate.set)
        self.server.gate = lambda name: name == file and gate.wait()
        return gate.set

    def reload_with_the_server_stopped(self):
        self.wait(self.has_worker)
        self.server.stop()
        self.send("Network.clearBrowserCache")
        self.reload()

    def play_a_run(self):
        self.open("#endless=78")
        self.click("Play")
        self.hold("KeyW", lambda frame: frame.get("coins"))

    def pause(self):
        self.press("KeyP")
        return self.on_screen("pause")

    def continue_the_run(self):
        self.click("Dungeon Revival")
        self.click("Continue")
        return self.first_played()

    def test_a_first_visit_goes_on_with_the_server_stopped_and_the_rest_comes_when_asked_for(self):
        let_through = self.hold_back("worker.js")
        self.play_a_run()
        paused = self.pause()
        let_through()
        self.reload_with_the_server_stopped()
        self.click("Tale of Time")
        self.showing("Tale of Time is not all on this device yet")
        self.click("Back")
        self.click("Play offline")
        self.click("Download the rest")
        self.showing("there is no connection")
        self.server.start()
        self.click("Download the rest")
        self.showing("Everything is here")
        self.assertEqual(self.kept(), hashed_files(SITE))

        self.reload_with_the_server_stopped()
        self.assertEqual(place(self.continue_the_run()), place(paused))

        self.server.site, self.server.served = self.next_release, []
        self.server.start()
        let_through = self.hold_back(ADDED)
        self.evaluate(f"{REGISTRATION}.then(found => found.update()).then(ignore)")
        self.reload()
        self.page_says("Fetching the new version")
        let_through()
        self.showing("Thanks")
        changed = hashed_files(self.next_release) - hashed_files(SITE)
        self.assertEqual({name for name in self.server.served if "/" in name},
                         {HASH.sub("", name) for name in changed})
        self.wait(lambda: self.kept() == hashed_files(self.next_release))

    def test_a_new_release_waits_for_a_game_in_another_tab_and_then_replaces_the_old_whole(self):
        self.play_a_run()
        self.wait(self.has_worker)
        paused = self.pause()
        self.server.site, self.server.served = self.next_release, []
        other = new_tab(self)
        other.open()
        other.wait(lambda: other.evaluate(IS_WAITING))
        other.reload()
        self.assertIn("Credits", texts(other.on_screen("title")))
        other.click("Tale of Time")
        other.showing("A new version of Clew is out")
        self.assertFalse(other.evaluate("downloads.file('data/models/minotaur.clm')"))
        self.assertEqual(place(self.settle()), place(paused))

        other.send("Page.navigate", url=f"{self.address}copyright.txt")
        self.wait(lambda: self.evaluate(IS_ALONE))
        self.assertEqual(place(self.settle()), place(paused))
        self.reload()
        self.showing("Thanks")
        self.wait(lambda: self.kept() <= hashed_files(self.next_release))
        self.reload_with_the_server_stopped()
        self.showing("Thanks")
        self.assertEqual(place(self.continue_the_run()), place(paused))

    def test_the_browser_finds_it_fit_to_install_and_the_button_asks_once(self):
        self.before_page(COUNT_PROMPTS)
        self.open()
        self.click("Install")
        self.assertEqual(self.send("Page.getInstallabilityErrors")["installabilityErrors"], [])
        self.assertEqual(self.evaluate("prompts"), 1)
        self.assertNotIn("Install", texts(self.settle()))

    def test_on_plain_http_nothing_is_offered_and_a_reload_brings_a_new_release(self):
        self.address = self.address.replace("127.0.0.1", PLAIN_HOST)
        self.open()
        self.assertFalse({"Play offline", "Install"} & {*texts(self.showing("Credits"))})
        self.assertFalse(self.evaluate("isSecureContext"))
        self.server.site = self.next_release
        self.click("Dungeon Revival")
        self.showing("A new version of Clew is out")
        self.point_at("Reload")
        self.push_button()
        self.showing("Thanks")
