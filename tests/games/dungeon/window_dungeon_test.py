"""Dungeon Revival in the real window."""

import resource

from programs import CLEW
from window import WindowTest, plain_build_only

# A coin just ahead of the start, and a hunter who ends the game with one touch.
TRAP = """facing = east
normal.health = 1
hunt.calm_time = 1
hunt.first_time = 60
hunt.range = 64
%%%%%%%%%%%%%%%%%%%%%%%%%%%%
%P.                     G .%
%%%%%%%%%%%%%%%%%%%%%%%%%%%%
"""
WALK = "facing = east\n%%%%%%%%%%\n%P   ....%\n%%%%%%%%%%\n"


class DungeonInAWindow(WindowTest):
    @plain_build_only
    def test_a_rebound_key_collects_a_coin_and_a_loss_reaches_the_scoreboard(self):
        self.start()
        self.click("Dungeon Revival")
        self.click("Settings")
        self.click("Keys")
        self.click("Pause")
        self.click("Back")  # which gives up the choice, and binds nothing
        self.click("Forward")
        self.press("i")
        self.click("Back")
        self.click("Instructions")
        self.showing("I and S")
        self.press("Escape")
        self.click("Play")
        self.click("Normal")
        self.showing("Hard")
        self.click("1")
        start = self.until(lambda frame: frame["screen"] == "play" and frame["tick"] > 130)
        self.hold("w", lambda frame: frame["tick"] > start["tick"] + 20)
        self.assertEqual((self.frames[-1]["x"], self.frames[-1]["z"]), (start["x"], start["z"]))
        self.hold("i", lambda frame: frame["coins"] > 0)
        self.press("Escape")
        self.click("Save and quit")
        self.ends()

        (self.folder / "trap.lay").write_text(TRAP)
        self.start("play", "dungeon", "--map", "trap.lay", "--difficulty", "normal")
        self.hold("i", lambda frame: frame["coins"] == 1)
        self.showing("Caught!")
        while self.frames[-1]["screen"] == "result":
            self.click("Scoreboard")
        self.assertNotIn("Your name", [line[0] for line in self.showing("Choose a run")["texts"]])

        self.click("Nameless")
        self.on_screen("viewer")
        self.until(lambda frame: frame["coins"] == 1)
        self.press("Escape")
        self.click("Play again")
        self.showing("0 / 2")
        self.press("Escape")
        self.click("Save and quit")
        self.ends()

        (self.folder / "walk.lay").write_text(WALK)
        self.start("play", "dungeon", "--map", "walk.lay")
        self.hold("i", lambda frame: frame["screen"] == "result")
        while self.frames[-1]["screen"] == "result":
            self.press("Return")
        self.showing("Your name")
        self.type("Qi %s ../{1}")
        self.press("Return")
        self.assertIn("Qi %s ../{1}", [line[0] for line in self.showing("Choose a run")["texts"]])
        self.click("Main menu")
        self.click("Quit")
        self.ends()
        self.assertIn("key.pause = P\n", (self.store / "settings.txt").read_text())
        self.assertIn("name:Qi %s ../{1}\n", (self.store / "scores.txt").read_text())

    @plain_build_only
    def test_settings_and_scores_survive_a_restart_in_a_decimal_comma_locale(self):
        (self.folder / "locales").mkdir()
        self.call("localedef", "-i", "de_DE", "-f", "UTF-8", "locales/de_DE.UTF-8")
        self.environment.update(LOCPATH=str(self.folder / "locales"), LC_ALL="de_DE.UTF-8")
        self.store.mkdir(parents=True)
        (self.store / "settings.txt").write_text("sensitivity = 2,0\nname = Ann\nvolu")
        (self.folder / "walk.lay").write_text(WALK)
        for run in (1, 2):
            self.start("play", "dungeon", "--map", "walk.lay")
            self.assertEqual("settings.txt:3" in self.complaints(), run == 1)
            before, turned = self.turn(50, 0)
            self.assertAlmostEqual(before["yaw"] - turned["yaw"], 11, delta=0.1)
            self.hold("w", lambda frame: frame["screen"] == "result")
            while self.frames[-1]["screen"] == "result":
                self.press("Return")
            names = [line[0] for line in self.showing("Your name")["texts"]]
            self.assertEqual(names.count("Ann"), run + 1)
            self.press("Return")
            self.click("Main menu")
            self.click("Settings")
            self.click("Controls")
            self.click("Invert mouse")
            self.press("Escape")
            self.click("Quit")
            self.ends()
        self.assertIn("sensitivity = 2\n", (self.store / "settings.txt").read_text())

    def test_quick_and_named_saves_bring_back_their_moment(self):
        self.start("play", "dungeon", "--god")
        self.hold("w", lambda frame: frame["coins"] > 0)
        self.press("F5")
        saved = self.showing("Saved")
        later = self.until(lambda frame: frame["tick"] > saved["tick"] + 90)
        self.press("Escape")
        paused = self.on_screen("pause")
        self.click("Save game")
        self.xdotool("mousemove_relative", 2, 2)  # which must not take the focus from the name
        self.type("../my %n save")
        self.press("Return", "Escape", "F9")
        self.assertLess(min(frame["tick"] for frame in self.frames[self.frames.index(paused):]),
                        later["tick"] - 80)
        self.press("Escape")
        self.click("Load game")
        count = len(self.frames)
        self.click("../my %n save")
        self.on_screen("play")
        self.assertIn(paused["tick"], [frame["tick"] for frame in self.frames[count:]])
        saves = [save.name for save in (self.store / "saves").iterdir()]
        self.assertEqual(sorted("-left-" in name for name in saves), [False, False, True])

    def test_a_full_disk_gives_a_message_and_keeps_the_old_save(self):
        (self.store / "saves").mkdir(parents=True)
        save = self.store / "saves" / "dungeon-quick.save"
        self.call(CLEW, "bot", "dungeon", "--stop-at", 300, "--save", save)
        old = save.read_bytes()
        self.start("play", "dungeon", "--god")
        resource.prlimit(self.game.pid, resource.RLIMIT_FSIZE, (20000, 20000))
        self.press("F5")
        self.showing("cannot be written")
        self.assertEqual(save.read_bytes(), old)
        self.assertEqual(list(save.parent.iterdir()), [save])

    def test_the_viewer_pauses_seeks_and_changes_speed(self):
        ticks = self.report(CLEW, "bot", "dungeon", "--god", "--record", "a.replay",
                            "--json")["ticks"]
        self.start("replay", "a.replay")
        self.press("space")
        paused = self.settle()["tick"]
        self.press("Right", "Right", "Left")
        self.assertEqual(self.frames[-1]["tick"], paused + 300)
        time = f"0:{(paused + 300) // 60:02}"
        clock = next(line for line in self.frames[-1]["texts"] if line[0] == time and line[2] > 380)
        self.click_at(320, clock[2])
        self.assertAlmostEqual(self.frames[-1]["tick"], ticks / 2, delta=ticks / 100)
        self.press("f", "Up", "Up", "Up", "space")
        self.showing("8×")
        self.showing("Follow")
        self.assertEqual(self.showing("From the start")["tick"], ticks)
        self.press("Escape")
        self.ends()

    @plain_build_only
    def test_saving_and_quitting_never_loses_a_game(self):
        (self.store / "saves").mkdir(parents=True)
        saves = self.store / "saves"
        self.call(CLEW, "bot", "dungeon", "--level", 2, "--god", "--stop-at", 900, "--save",
                  saves / "dungeon-2-auto.save")
        (saves / "dungeon-quick.save").write_bytes(b"ClewSave")
        self.start()
        self.click("Dungeon Revival")
        self.showing("is damaged")
        self.click("Continue")
        self.hold("q", lambda frame: frame.get("tick", 900) < 700)
        self.press("Escape")
        rewound = self.on_screen("pause")["tick"]

        unlimited = resource.RLIM_INFINITY
        resource.prlimit(self.game.pid, resource.RLIMIT_FSIZE, (20000, unlimited))
        self.click("Save and quit")
        self.showing("cannot be written")
        resource.prlimit(self.game.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
        self.click("Main menu")
        self.click("Play")
        self.click("1")
        self.on_screen("play")
        self.press("Escape")
        self.click("Save and quit")
        self.ends()
        self.assertEqual(sorted(save.name for save in saves.iterdir()),
                         ["dungeon-1-auto.save", "dungeon-2-auto.save", "dungeon-quick.save"])
        kept = self.report(CLEW, "replay", saves / "dungeon-2-auto.save", "--verify", "--json")
        self.assertEqual(kept["ticks"], rewound)

    @plain_build_only
    def test_an_endless_run_goes_on_from_maze_to_maze_and_counts_when_given_up(self):
        first = self.report(CLEW, "bot", "dungeon", "--endless", "--seed", 7, "--god", "--save",
                            "cleared.save", "--json")
        self.start("play", "dungeon", "--load", "cleared.save")
        while self.frames[-1]["screen"] != "result":
            self.settle()
        while self.frames[-1]["screen"] == "result":
            self.press("Return")
        self.showing("Endless maze 2")
        self.press("Escape")
        self.click("End this run")
        board = self.showing("god mode, maze 2 of seed 7")
        self.assertIn(str(first["coins"]), [line[0] for line in board["texts"]])
        self.press("Return")
        self.click("Play again")
        self.showing("Endless maze 1")
