"""Mods, through the commands that need no window."""

import os
import struct
import tarfile
import unittest

from programs import CLEW, CLEW_IMPORT, ROOT, SANITIZED, ProgramTest

DATA = ROOT / "data"
PYRAMID = "v -9 0 -9\nv 9 0 -9\nv 0 0 9\nv 0 30 0\nf 1 4 2\nf 2 4 3\nf 3 4 1\nf 1 2 3\n"
RED_TGA = struct.pack("<3B5x4H2B", 0, 0, 2, 0, 0, 1, 1, 24, 0) + b"\0\0\xff"


def put(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)


class ModsTest(ProgramTest):
    def put(self, files):
        put(self.folder, files)

    def pyramid(self, role, *words):
        self.put({"pyramid.obj": PYRAMID, "mod/models/.keep": ""})
        self.call(CLEW_IMPORT, "pyramid.obj", "-o", f"mod/models/{role}.clm", *words)

    def problems(self, status):
        report = self.report(CLEW, "check", "--mod", "mod", "--json", status=status)
        self.assertEqual(report["usable"], status == 0)
        return "\n".join("{file}:{line}: {severity}: {message}".format(**problem)
                         for problem in report["problems"])

    def bot(self, *words, game="dungeon", ticks=200, **options):
        return self.report(CLEW, "bot", game, "--stop-at", ticks, "--json", *words, **options)

    def test_each_mod_changes_only_its_numbers_and_the_last_wins(self):
        self.put({"a/dungeon/tuning.txt": "\ufeffnormal.health = 9\r\n",
                  "b/dungeon/tuning.txt": "normal.health = 2",
                  "c/dungeon/tuning.txt": "hard.health = 1"})
        for mods, health in (("a", 9), ("ab", 2), ("ba", 9), ("ac", 9)):
            self.assertEqual(self.bot(*(f"--mod={mod}" for mod in mods), ticks=1)["health"], health)

    def test_a_run_with_other_numbers_is_of_another_world_and_its_save_loads_without_them(self):
        self.put({"mod/dungeon/tuning.txt": "hero.speed = 7",
                  "mod/tale/critter.spheres": "sphere = eye 0 1 0 0.9"})
        for game in ["dungeon"] if SANITIZED else ["dungeon", "tale"]:
            self.bot("--mod", "mod", "--save", "run", game=game, ticks=30)
            self.call(CLEW, "replay", "run", "--verify", "--mod", "mod")
            self.assertIn("differ", self.call(CLEW, "replay", "run", "--verify", status=1).stderr)
            self.assertEqual(self.bot("--load", "run", game=game, ticks=40)["ticks"], 40)

    def test_a_bot_and_a_shot_take_named_mods_and_never_the_players(self):
        self.put({"home/clew/mods/mod/dungeon/tuning.txt": "normal.health = 9",
                  "home/clew/mods/mod/stills/guardian.tga": RED_TGA})
        home = dict(os.environ, XDG_DATA_HOME=str(self.folder / "home"))
        self.assertEqual(self.bot(env=home), self.bot())

        def shot(*words, **options):
            self.call(CLEW, "shot", "title", "--size", "160x90", "-o", "shot.png", *words,
                      **options)
            return (self.folder / "shot.png").read_bytes()

        plain = shot()
        self.assertEqual(shot(env=home), plain)
        self.assertNotEqual(shot("--mod", "home/clew/mods/mod"), plain)

    def test_a_broken_mod_is_refused_with_its_file_and_line(self):
        self.put({"mod/dungeon/tuning.txt": "# Faster\nhero.speed = 7 m/s\n"})
        done = self.call(CLEW, "bot", "dungeon", "--mod", "mod", status=1)
        self.assertIn('mod/dungeon/tuning.txt:2:1: hero.speed is "7 m/s"', done.stderr)
        self.assertIn("lost: is not a folder",
                      self.call(CLEW, "bot", "tale", "--mod", "lost", status=1).stderr)
        self.call(CLEW, "bot", "tale", *["--mod=mod"] * 16, status=2)

    @unittest.skipIf(SANITIZED, "it decodes every file of the game")
    def test_the_games_own_data_passes_as_a_mod(self):
        (self.folder / "mod").symlink_to(DATA)
        for line in self.problems(0).splitlines():
            self.assertRegex(line, "shader is compiled|tale/temple.txt.*warning")

    def test_the_check_names_what_a_model_lacks_for_its_role(self):
        self.pyramid("hero")
        found = self.problems(0)
        self.assertIn("hero.clm:0: warning: is the wrong size: 30 m", found)
        self.assertIn('lacks the clips "cheer", "defeat", "hop", "hurt", "idle", "run"', found)
        self.pyramid("hero", "--fit", "hero")
        self.assertNotIn("size", self.problems(0))
        self.pyramid("minotaur", "--fit", "minotaur")
        self.pyramid("shotgun")
        found = self.problems(1)
        self.assertRegex(found, 'minotaur.clm:0: error: lacks the bones "palm.R".*"chest"')
        self.assertRegex(found, 'minotaur.clm:0: error: lacks the clips .*"roar"')
        self.assertIn('shotgun.clm:0: error: lacks the bones "muzzle"', found)

    def test_the_check_names_files_that_replace_nothing(self):
        hints = {"models/herro.clm": "models/hero.clm?", "Models/Coin.clm": "models/coin.clm?",
                 "gem.clm": "models/gem.clm?", "textures/ice.PNG": "textures/ice.jpg?",
                 "models/hero.obj": "clew-import", "sounds/shotgun.wav": "oggenc",
                 "fonts/title.ttf": "cannot replace a font", "textures/floor.bmp": "PNG, JPEG"}
        self.put({f"mod/{name}": "" for name in [*hints, "README.md", ".git/HEAD"]})
        lines = self.problems(1).splitlines()
        self.assertIn("changes nothing", lines.pop())
        self.assertEqual(len(lines), len(hints))
        for name, hint in hints.items():
            self.assertIn(hint, next(line for line in lines if line.startswith(f"mod/{name}:")))

    def test_the_check_names_unreadable_files_and_unknown_keys(self):
        self.put({"mod/models/coin.clm": (DATA / "models/coin.clm").read_bytes()[:99],
                  "mod/textures/ice.png": "words", "mod/sounds/jump.ogg": "RIFF",
                  "mod/dungeon/levels/01.txt": "3 10 1\n",
                  "mod/dungeon/tuning.txt": "hero.sped = 7\nluck = 1\n",
                  "mod/words/menus.txt": "action.jump = Hop\naction.jmup = Hop\n",
                  "mod/tale/story.txt": "scene = opening\nstill = mine\nscene = supper\n"})
        found = self.problems(1)
        for part in ("coin.clm:0: error: is damaged", "ice.png:0: error: cannot be read",
                     "jump.ogg:0: error: is not an Ogg", "levels/01.txt:1: error",
                     'tuning.txt:1: error: there is no tuning number "hero.sped"; did you mean '
                     "hero.speed?", 'tuning.txt:2: error: there is no tuning number "luck"',
                     'menus.txt:2: warning: there is no text "action.jmup"',
                     "story.txt:1: error: a scene needs", 'no still "mine"', 'no scene "supper"'):
            self.assertIn(part, found)
        self.assertNotIn("menus.txt:1", found)

    def test_a_sound_may_have_any_rate_and_be_stereo(self):
        self.put({"mod/sounds/jump.ogg": (ROOT / "tests/sounds/mono-8000.ogg").read_bytes()})
        self.assertEqual(self.problems(0), "")
        self.put({"mod/sounds/jump.ogg": (ROOT / "tests/sounds/stereo-48000.ogg").read_bytes()})
        self.assertEqual(self.problems(0), "")

    def test_a_story_may_bring_one_scene_and_its_own_still(self):
        self.put({"mod/tale/story.txt": "scene = opening\nstill = mine\nsay = Once.\n",
                  "mod/stills/mine.tga": RED_TGA})
        self.assertEqual(self.problems(0), "")

    def test_a_mod_adds_dungeons_after_the_last(self):
        self.put({"mod/dungeon/levels/16.txt": "3,1,1\n", "mod/dungeon/levels/18.txt": "3,1\n"})
        self.assertRegex(self.problems(0), r"^\S*18.txt:0: warning: .* from 17, without a gap$")
        run = self.bot("--level", 16, "--mod", "mod", ticks=999)
        self.assertEqual((run["outcome"], run["coins"]), ("win", 2))
        self.assertIn("no mod has a level 17",
                      self.call(CLEW, "bot", "dungeon", "--level=17", "--mod=mod", status=2).stderr)
        self.put({"mod/dungeon/levels/16.txt": "3,10,1\n"})
        self.assertIn("16.txt:1: error", self.problems(1))

    def test_a_mod_adds_a_scene_with_the_level_that_shows_it(self):
        level = (ROOT / "tests/levels/gatehouse.txt").read_text() + "scene supper when step\n"
        self.put({"mod/tale/campaign.txt": "level gatehouse\n",
                  "mod/tale/levels/gatehouse.txt": level})
        self.assertIn('no scene "supper"', self.problems(0))
        self.put({"mod/tale/story.txt": "scene = supper\nstill = mine\nsay = Soup.\n",
                  "mod/stills/mine.tga": RED_TGA})
        self.assertEqual(self.problems(0), "")
        beats = self.bot("--mod", "mod", game="tale", ticks=999)["beats"]
        self.assertIn("supper", [beat["name"] for beat in beats])

    def test_a_campaign_from_another_programs_tar_is_checked_and_a_link_in_it_is_refused(self):
        def check(status):
            with tarfile.open(self.folder / "tour.campaign", "w") as archive:
                archive.add(self.folder / "mod", ".")
            return self.report(CLEW, "check", "tour.campaign", "--json", "--prove", status=status)

        self.pyramid("hero", "--fit", "hero")
        self.put({"mod/campaign.txt": "title = Tour\nmap = one\nmap = more/two\n",
                  "mod/one": "3,1\n", "mod/more/two": "3,1,1\n"})
        found = check(0)
        self.assertEqual([(each["coins"], each["proven"]) for each in found["maps"]],
                         [(1, True), (2, True)])
        self.assertEqual(found["problems"][0]["file"], "tour.campaign/models/hero.clm")
        self.assertEqual(self.bot("--map", "tour.campaign/2", ticks=999)["coins"], 2)
        self.put({"mod/one": "3,10,1\n"})
        found = check(1)
        self.assertEqual([each["winnable"] for each in (found, *found["maps"])],
                         [False, False, True])
        (self.folder / "mod/sounds").symlink_to(self.folder / "elsewhere")
        self.assertIn("holds a link", check(1)["problems"][0]["message"])
