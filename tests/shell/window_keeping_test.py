"""Nothing that a player has made is lost: second copies, new runs and loads, in the real window."""

import copy
import os
import resource
import struct

from dropping import drop_files
from programs import CLEW
from window import WindowTest, plain_build_only

WALK = "facing = east\n%%%%%%%%%%\n%P   ....%\n%%%%%%%%%%\n"
WON_FIRST = "run = board:dungeon-1 won:1 stars:2 date:5 name:Ann\n"


def texts(frame):
    return [line[0] for line in frame["texts"]]


def set_date(save, date):
    """The one inside it."""
    data, place = bytearray(save.read_bytes()[:-8]), 12
    for _ in ("name", "place"):
        place += 4 + struct.unpack_from("<i", data, place)[0]
    struct.pack_into("<Q", data, place, date)
    checksum = 0xCBF29CE484222325
    for byte in data:
        checksum = (checksum ^ byte) * 0x100000001B3 % 2**64
    save.write_bytes(data + struct.pack("<Q", checksum))


class KeepingInAWindow(WindowTest):
    def setUp(self):
        super().setUp()
        self.saves = self.store / "saves"
        self.saves.mkdir(parents=True)
        (self.folder / "walk.lay").write_text(WALK)

    def second_copy(self):
        """On a screen of its own, so that both have the focus."""
        other = copy.copy(self)
        WindowTest.setUp(other)
        other.environment["XDG_DATA_HOME"] = str(self.home)
        return other

    def bot_saves(self, name, tick, *words, game="dungeon"):
        save = self.saves / name
        self.call(CLEW, "bot", game, "--god", "--stop-at", tick, "--save", save, *words)
        return save

    def saved_ticks(self):
        return sorted(self.report(CLEW, "replay", save, "--verify", "--json")["ticks"]
                      for save in self.saves.iterdir())

    def play_on(self, key="s"):
        """Walks a little, pauses, and gives the tick."""
        first = self.on_screen("play")["tick"]
        self.hold(key, lambda frame: frame["tick"] > first + 10)
        self.press("Escape")
        return self.on_screen("pause")["tick"]

    def loaded_tick(self):
        return self.showing("Move when you are ready")["tick"]

    def win_the_walk(self):
        self.hold("w", lambda frame: frame["screen"] == "result")
        while self.frames[-1]["screen"] == "result":
            self.press("Return")
        self.showing("Your name")

    def test_two_copies_see_and_keep_each_others_settings(self):
        other = self.second_copy()
        for window in (self, other):
            window.start()
            window.click("Dungeon Revival")
            window.click("Play")
        self.click("Normal")
        other.showing("Hard")
        other.click("Race ghost")
        (self.store / "scores.txt").write_text(WON_FIRST)
        other.showing("2")
        settings = (self.store / "settings.txt").read_text()
        self.assertIn("difficulty = hard\n", settings)
        self.assertIn("ghost = off\n", settings)

    @plain_build_only
    def test_two_copies_that_continue_one_run_each_keep_their_own_progress(self):
        self.bot_saves("dungeon-1-auto.save", 200)
        other = self.second_copy()
        for window in (self, other):
            window.start()
            window.click("Dungeon Revival")
        self.click("Continue")
        first = self.play_on()
        self.click("Main menu")
        self.on_screen("dungeon-menu")
        for window in (other, self):
            window.click("Continue")
            self.assertEqual(window.loaded_tick(), first)
        ticks = [window.play_on() for window in (self, other)]
        for window in (self, other):
            window.click("Save and quit")
            window.ends()
        self.assertEqual(self.saved_ticks(), sorted(ticks))

    def test_choosing_a_level_offers_its_run_and_keeps_it_if_the_player_starts_anew(self):
        self.bot_saves("dungeon-1-auto.save", 900)
        self.start()
        self.click("Dungeon Revival")
        self.click("Play")
        self.click("1")
        self.click("Resume")
        self.assertEqual(self.loaded_tick(), 900)
        self.press("Escape")
        self.click("Main menu")
        self.click("Play")
        self.click("1")
        self.click("Start anew")
        anew = self.play_on()
        self.click("Load game")
        self.showing("Autosave of an earlier run")
        self.press("Escape")
        self.click("Save and quit")
        self.ends()
        self.assertEqual(self.saved_ticks(), sorted([anew, 900]))

    def test_a_seed_that_was_played_before_is_offered_and_a_longer_one_is_not_taken_for_it(self):
        self.bot_saves("dungeon-endless-auto-7.save", 300, "--endless", "--seed", 7)
        self.bot_saves("dungeon-endless-auto-77.save", 400, "--endless", "--seed", 77)
        self.bot_saves("tale-auto-7.save", 500, "--seed", 7, game="tale")
        self.start("play", "dungeon", "--seed", 7)
        self.press("Escape")
        self.click("Main menu")
        self.click("Play")
        self.click("Endless mode")
        self.click("Resume")
        self.assertEqual(self.loaded_tick(), 300)
        self.press("Escape")
        self.click("Main menu")
        self.click("Title screen")
        self.click("Tale of Time")
        self.click("New game")
        self.click("Resume")
        self.assertEqual(self.loaded_tick(), 500)

    def test_a_quick_load_keeps_the_run_in_progress_and_waits_for_the_player(self):
        self.bot_saves("dungeon-quick.save", 700, "--level", 2)
        self.start("play", "dungeon", "--god")
        first_level = self.play_on()
        self.press("F9")
        self.assertEqual(self.loaded_tick(), 700)
        for _ in range(10):
            self.assertEqual(self.settle()["tick"], 700)
        self.assertEqual(self.saved_ticks(), sorted([first_level, 700]))

        later = self.play_on()
        self.press("F9")
        self.press("F9")
        self.assertEqual(self.loaded_tick(), 700)
        self.assertEqual(self.saved_ticks(), sorted([first_level, 700, later]))
        self.press("Escape")
        self.click("Load game")
        self.click("Left behind")
        self.assertEqual(self.loaded_tick(), later)

    @plain_build_only
    def test_a_quick_save_after_a_death_leaves_the_good_one(self):
        good = self.bot_saves("tale-quick.save", 500, game="tale").read_bytes()
        self.call(CLEW, "bot", "tale", "--tactic", "stand", "--save", "dead.save", status=1)
        self.start("play", "tale", "--load", "dead.save")
        self.showing("Load game")
        self.press("F5")
        self.showing("your quick save is as it was")
        self.assertEqual((self.saves / "tale-quick.save").read_bytes(), good)

    def test_continue_goes_by_the_date_inside_a_save(self):
        for name, tick, inside, copied in (("1", 200, 2000, 10), ("2", 300, 1000, 20)):
            save = self.bot_saves(f"dungeon-{name}.save", tick)
            set_date(save, inside)
            os.utime(save, (copied, copied))
        self.start()
        self.click("Dungeon Revival")
        self.click("Continue")
        self.assertEqual(self.loaded_tick(), 200)

    def test_a_name_that_is_typed_counts_though_the_game_is_closed_on_it(self):
        (self.store / "settings.txt").write_text("name = Ann\n")
        self.start("play", "dungeon", "--map", "walk.lay")
        self.win_the_walk()
        self.type("Bo")
        self.game.terminate()
        self.ends()
        scores = (self.store / "scores.txt").read_text()
        self.assertEqual((scores.count("run ="), scores.count("name:Bo\n")), (1, 1))

    def test_a_write_that_fails_pauses_and_loses_no_score_of_another_copy(self):
        self.start("play", "dungeon", "--map", "walk.lay")
        unlimited = resource.RLIM_INFINITY
        resource.prlimit(self.game.pid, resource.RLIMIT_FSIZE, (50, unlimited))
        self.press("F5")
        self.showing("cannot be written")
        self.on_screen("pause")
        self.assertFalse(any("Saved" in texts(frame) for frame in self.frames))
        self.click("Resume")
        self.win_the_walk()
        (self.store / "scores.txt").write_text(WON_FIRST)
        resource.prlimit(self.game.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        self.type("Bo")
        self.press("Return")
        scores = (self.store / "scores.txt").read_text()
        self.assertEqual((scores.count("run ="), scores.count("name:Bo\n")), (2, 1))
        self.assertIn(WON_FIRST, scores)

    def test_a_backup_is_made_and_dropped_on_another_players_window(self):
        ours = self.bot_saves("dungeon-quick.save", 200).read_bytes()
        (self.store / "scores.txt").write_text(WON_FIRST)
        self.start()
        self.click("Backup")
        self.click("Make a backup")
        self.showing("The backup is")
        self.game.terminate()
        self.ends()
        [backup] = (self.store / "backups").iterdir()

        theirs = self.bot_saves("dungeon-quick.save", 300).read_bytes()
        (self.store / "scores.txt").unlink()
        self.start()
        drop_files(self.environment["DISPLAY"], [backup])
        self.showing("files 1, scores 1")
        self.assertEqual({save.name: save.read_bytes() for save in self.saves.iterdir()},
                         {"dungeon-quick.save": theirs, "dungeon-quick 2.save": ours})
        self.click("Dungeon Revival")
        self.click("Play")
        self.showing("2")

    def test_a_double_click_does_not_delete_a_save(self):
        save = self.bot_saves("dungeon-quick.save", 100)
        self.start()
        self.click("Dungeon Revival")
        self.click("Load game")
        self.showing("Delete")
        self.assertIn("Sure?", texts(self.double_click("Delete")))
        self.assertTrue(save.exists())
        self.press("Return")
        self.showing("No saves yet")
