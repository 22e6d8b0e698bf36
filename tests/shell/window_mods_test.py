"""The player's mods folder, and reloading it in the middle of a game."""

import subprocess
import unittest

import mods_test
from programs import CLEW_IMPORT, ROOT, SANITIZED
from window import WindowTest


class WindowModsTest(WindowTest):
    def put(self, files):
        mods_test.put(self.store / "mods", files)

    def noticed(self, notice, since=0):
        """A notice passes, so it may be in an earlier frame."""
        self.until(lambda _: any(notice in line[0] for frame in self.frames[since:]
                                 for line in frame["texts"]))

    def reload(self, notice):
        before = self.on_screen("play")
        since = len(self.frames)
        self.press("F6")
        self.noticed(notice, since)
        self.assertGreaterEqual(min(frame["tick"] for frame in self.frames[since:]), before["tick"])
        reloaded = self.settle()  # it may still be loading, and would then miss a key
        self.until(lambda frame: frame["screen"] == "play" and frame["tick"] > reloaded["tick"])

    def test_a_shader_that_does_not_compile_does_not_bar_the_title_screen(self):
        self.put({"mine/shaders/sky.glsl": "sky"})
        # The game closes its window to try again, and Xvfb restarts when it has no client.
        desktop = self.enterContext(subprocess.Popen(
            ["xdotool", "getmouselocation", "sleep", "600"], env=self.environment,
            stdout=subprocess.PIPE))
        self.addCleanup(desktop.terminate)
        desktop.stdout.readline()
        self.start()
        self.on_screen("title")
        self.noticed("does not compile")

    def test_a_dungeon_goes_on_through_a_new_hero_a_fault_and_its_mending(self):
        self.start("play", "dungeon", "--god")
        self.until(lambda frame: frame["tick"] > 30)
        self.reload("No mods are in use")
        self.put({"mine/words/mods.txt": "mods.reloaded = Fresh paint", "mine/models/.keep": ""})
        self.reload("Fresh paint")
        self.put({"mine/dungeon/tuning.txt": "hero.speed = fast"})
        self.reload("A mod is left out")
        self.put({"mine/dungeon/tuning.txt": "hero.speed = 7"})
        (self.folder / "hero.obj").write_text(mods_test.PYRAMID)
        self.call(CLEW_IMPORT, "hero.obj", "--fit=hero",
                  "-o", self.store / "mods/mine/models/hero.clm")
        self.reload("Fresh paint")
        self.put({"mine/models/herro.clm": ""})
        self.reload("Mods reloaded, but")
        self.assertIn('hero.speed is "fast"', self.complaints())

    @unittest.skipIf(SANITIZED, "it loads the island three times")
    def test_the_tale_goes_on_through_a_file_spoilt_in_play_and_a_reload(self):
        self.put({"mine/stills/opening.tga": mods_test.RED_TGA, "broken/stills/guardian.png": "?"})
        self.start()
        self.on_screen("title")
        self.noticed("A mod is left out")
        self.put({"mine/stills/opening.tga": "?"})
        self.click("Tale of Time")
        self.click("New game")
        self.showing("Bring the lamp")
        self.press("x")
        self.noticed("Time runs one way")
        self.put({"mine/stills/opening.tga": mods_test.RED_TGA,
                  "broken/stills/guardian.png": mods_test.RED_TGA,
                  "mine/tale/tuning.txt": "# Nothing yet"})
        self.press("x")
        self.until(lambda frame: frame["steered"])
        self.reload("Mods reloaded")

    @unittest.skipIf(SANITIZED, "it loads the island three times")
    def test_a_reload_moves_the_run_onto_an_edited_level(self):
        island = (ROOT / "data/tale/levels/ubin.txt").read_text()
        edited = island.replace("hint hud.flee", 'hint "Mind the step" while mark\nhint hud.flee')
        self.start("play", "tale")
        self.showing("Bring the lamp")
        self.press("x")
        self.showing("Space  next")
        self.press("x")
        beach = self.until(lambda frame: frame["steered"])
        walked = self.hold("s", lambda frame: abs(frame["z"] - beach["z"]) > 2)
        self.put({"mine/tale/levels/ubin.txt": edited.replace("while mark\n", "while marc\n")})
        self.reload('"marc"')
        self.put({"mine/tale/levels/ubin.txt": edited})
        self.press("F6")
        self.assertAlmostEqual(self.showing("Mind the step")["z"], walked["z"], delta=1.5)
