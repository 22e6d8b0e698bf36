"""Tale of Time in the real window."""

import math

from programs import CLEW, ROOT
from window import WindowTest, plain_build_only


def distance(a, b):
    return math.hypot(a["x"] - b["x"], a["z"] - b["z"])


class TaleInAWindow(WindowTest):
    def test_from_the_title_to_the_beach_and_back_after_a_restart(self):
        self.start()
        self.click("Tale of Time")
        self.click("New game")
        self.assertTrue(self.showing("Bring the lamp")["steered"])
        self.press("x")
        opening = self.showing("Space  next")
        self.assertFalse(opening["steered"])
        self.press("Escape")
        self.on_screen("pause")
        self.click("Resume")
        self.assertFalse(self.showing("Space  next")["steered"])
        self.press("x")
        beach = self.until(lambda frame: frame.get("steered"))

        self.hold("w", lambda frame: distance(frame, beach) > 3)
        before, turned = self.turn(200, -50)
        self.assertAlmostEqual((before["yaw"] - turned["yaw"]) % 360, 22, delta=0.1)
        self.assertAlmostEqual(turned["pitch"] - before["pitch"], 5.5, delta=0.1)

        self.until(lambda frame: frame["tick"] > beach["tick"] + 90)  # the gun has been raised
        self.xdotool("click", 1)
        self.until(lambda frame: frame["shots"] == 1)
        self.hold("q", lambda frame: frame["shots"] == 0 and distance(frame, turned) > 0.5)

        self.press("m")
        self.showing("The boat")
        self.press("m")
        self.hold("d", lambda frame: frame["tick"] > turned["tick"] + 60)
        self.press("Escape")
        paused = self.on_screen("pause")
        self.assertEqual(self.settle()["tick"], paused["tick"])
        self.click("Save and quit")
        self.ends()

        self.start()
        self.press("Return")
        self.click("Continue")
        self.on_screen("play")
        resumed = next(frame for frame in self.frames if "tick" in frame)
        self.assertEqual((resumed["tick"], resumed["x"], resumed["yaw"]),
                         (paused["tick"], paused["x"], paused["yaw"]))

    def test_a_best_time_on_an_untitled_temple_outlasts_a_change_of_its_worlds_hash(self):
        for folder in ("maps", "replays"):
            (self.store / folder).mkdir(parents=True)
        for name, text in (("mine", "-M  TX\n"), ("other", "-M   TX\n")):
            (self.store / f"maps/{name}.txt").write_text(text)
        self.call(CLEW, "bot", "tale", "--map", self.store / "maps/mine.txt", "--record",
                  self.store / "replays/old.replay")
        (self.store / "scores.txt").write_text(
            "run = board:tale-map-00000000000000ab world:ab won:1 ticks:600 replay:old.replay "
            "name:Ivy\n")
        self.start()
        self.click("Tale of Time")
        self.click("Your maps")
        self.showing("Best: 0:10")
        self.click("Best times")
        self.showing("Ivy")
        self.assertEqual((self.store / "scores.txt").read_text().count("name:Ivy"), 1)

    @plain_build_only
    def test_a_death_can_be_rewound(self):
        self.call(CLEW, "bot", "tale", "--tactic", "stand", "--save", "dead.save", status=1)
        self.start("play", "tale", "--load", "dead.save")
        dead = self.showing("Hold Q to turn back time")
        self.assertEqual((dead["screen"], dead["health"]), ("game-over", 0))
        self.hold("q", lambda frame: frame["tick"] < dead["tick"] - 400)
        self.until(lambda frame: frame["steered"] and frame["health"] > 0)

    @plain_build_only
    def test_the_reverse_ending_runs_the_journey_back_and_earns_a_best_time(self):
        self.call(CLEW, "bot", "tale", "--stop-at", 2000, "--save", "first.save")
        self.call(CLEW, "bot", "tale", "--load", "first.save", "--ending", "reverse",
                  "--record", "rest.replay")
        ticks = self.report(CLEW, "replay", "rest.replay", "--verify", "--json")["ticks"]
        # By then the choice has been put, and the bot is at the bird.
        stopped = self.report(CLEW, "bot", "tale", "--load", "first.save", "--ending", "reverse",
                              "--stop-at", ticks - 180, "--save", "second.save", "--json")
        self.assertIsNone(stopped["ending"])
        saves, another = self.store / "saves", (self.folder / "first.save").read_bytes()
        saves.mkdir(parents=True)
        (saves / "tale-choice.save").write_bytes(another)
        self.start("play", "tale", "--load", "second.save")
        self.hold("w", lambda frame: any("Wind it for" in text[0] or "Another way" in text[0]
                                         for text in frame["texts"]))
        self.hold("e", lambda frame: frame["screen"] == "journey")
        self.showing("0:00")
        self.showing("Mark turned the key")
        self.press("x")
        self.showing("Steven Halim")
        self.press("Escape")
        self.showing("The End")
        while self.frames[-1]["screen"] == "end":
            self.press("Return")
        self.showing("Your name")
        self.type("Ivy")
        self.press("Return")
        board = [line[0] for line in self.showing("Choose a run")["texts"]]
        self.assertLessEqual({"Ivy", "Reverse", "Normal"}, set(board))
        self.click("Continue")
        self.click("Make the last choice again")
        self.showing("Walk away")
        self.assertEqual([save.read_bytes() for save in saves.glob("tale-kept-*")], [another])

    @plain_build_only
    def test_a_save_of_the_first_campaign_is_asked_its_ending_in_a_cutscene(self):
        late = ("bot", "tale", "--load", ROOT / "tests/released/1/tale-at-85.save")
        whole = self.report(CLEW, *late, "--json")
        asked = whole["ticks"] - whole["beats"][-1]["ticks"] - 30
        self.call(CLEW, *late, "--stop-at", asked, "--save", "asked.save")
        self.start("play", "tale", "--load", "asked.save")
        self.showing("Space  next")
        self.press("x")
        self.click("Leave it unwound")
        self.showing("He thought of Ivy")
