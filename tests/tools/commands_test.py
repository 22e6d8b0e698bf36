"""The commands, flags, exit statuses and JSON fields that scripts rely on."""

import math
import random
import struct
import unittest

from programs import CLEW, ROOT, SANITIZED, ProgramTest

RUN_FIELDS = {"game", "outcome", "ending", "ticks", "health", "kills", "coins", "hash"}
GAMES = (["tale", "--map", "temple"] if SANITIZED else ["tale"],
         ["dungeon", "--level", "6", "--god"])


def resealed(data):
    checksum = 0xCBF29CE484222325
    for byte in data[:-8]:
        checksum = (checksum ^ byte) * 0x100000001B3 % 2 ** 64
    return data[:-8] + struct.pack("<Q", checksum)


class Calls(ProgramTest):
    def test_help_and_version_work_everywhere(self):
        self.assertIn("usage: clew", self.call(CLEW, "bot", "--help").stdout)
        self.assertRegex(self.call(CLEW, "shot", "--version").stdout, r"^clew \d+\.\d+\.\d+\n$")

    def test_a_wrong_call_exits_with_2_and_names_its_fault(self):
        for words, fault in (
                ("fly", 'no command "fly"'), ("play", "needs a game"), ("bot chess", "no game"),
                ("bot tale --seed -1", "--seed"), ("bot tale --level 2", "does not apply"),
                ("bot dungeon --level 16", "from 1 to 15"), ("bot dungeon --ending leave", "apply"),
                ("bot dungeon --level 2 --map m", "cannot go together"),
                ("bot tale --load s --god", "cannot go together"), ("bot tale --save", "a value"),
                ("check a b", "one map"), ("generate dungeon --size 3x3", "from 7 to 1024"),
                ("shot nowhere -o a.png", "no scene"), ("replay r --json", "--verify")):
            with self.subTest(words):
                self.assertIn(fault, self.call(CLEW, *words.split(), status=2).stderr)

    def test_a_missing_file_exits_with_1_and_is_named(self):
        for words in ("check", "replay", "play tale --map", "bot dungeon --load", "view"):
            done = self.call(CLEW, *words.split(), "no.such", status=1)
            self.assertIn("no.such: cannot be opened", done.stderr)


class Bots(ProgramTest):
    @unittest.skipIf(SANITIZED, "whole games are long, and tale_bot plays one")
    def test_the_ending_asked_for_and_a_loss(self):
        for ending in ("reverse", "shatter"):
            run = self.report(CLEW, "bot", "tale", "--ending", ending, "--json")
            self.assertEqual(set(run), RUN_FIELDS | {"beats", "echoes"})
            self.assertEqual((run["game"], run["outcome"], run["ending"]), ("tale", "win", ending))
        lost = self.report(CLEW, "bot", "tale", "--tactic", "stand", "--json", status=1)
        self.assertEqual((lost["outcome"], lost["ending"], lost["health"]), ("lose", None, 0))

    def test_the_dungeons_bot_counts_the_coins_that_it_lassoed(self):
        (self.folder / "field.lay").write_text("P.....%\n" + "......%\n" * 5)
        run = self.report(CLEW, "bot", "dungeon", "--map", "field.lay", "--json")
        self.assertEqual(set(run), RUN_FIELDS | {"lassoed"})
        self.assertEqual((run["coins"], run["lassoed"]), (35, 16))
        walked = self.report(CLEW, "bot", "dungeon", "--map", "field.lay", "--without", "thread",
                             "--json")
        self.assertGreater(walked["ticks"], run["ticks"])

    def test_a_generated_map_checks_and_is_won(self):
        for kind, game in (("temple", "tale"), ("dungeon", "dungeon")):
            text = self.call(CLEW, "generate", kind, "--seed", 5, "--size", "15x11").stdout
            self.call(CLEW, "generate", kind, "--seed", 5, "--size", "15x11", "-o", "map")
            self.assertEqual((self.folder / "map").read_text(), text)
            found = self.report(CLEW, "check", "map", "--json")
            self.assertEqual([found[key] for key in ("kind", "width", "height", "winnable",
                                                     "problems")],
                             [kind, 15, 11, True, []])
            run = self.report(CLEW, "bot", game, "--map", "map", "--god", "--json")
            self.assertEqual((run["outcome"], run["coins"]), ("win", found["coins"]))

    def test_check_gives_the_route_or_the_place_of_the_fault(self):
        (self.folder / "good").write_text("3,0,0\n0,0,0\n10,0,1\n")
        self.assertAlmostEqual(self.report(CLEW, "check", "good", "--json")["route"],
                               2 * math.sqrt(2), 5)
        (self.folder / "bad").write_text("%%%%%%\n%P.%.%\n%%%%%%\n")
        found = self.report(CLEW, "check", "bad", "--json", status=1)
        self.assertFalse(found["winnable"])
        self.assertEqual([found["problems"][0][key] for key in ("severity", "line", "column")],
                         ["error", 2, 5])
        self.assertIn("bad:2:5", self.call(CLEW, "play", "dungeon", "--map", "bad",
                                           status=1).stderr)

    def test_prove_plays_the_proof_or_else_the_bot(self):
        def proven(*words, status=0):
            found = self.report(CLEW, "check", "room", "--json", *words, status=status)
            self.assertTrue(found["winnable"])
            return found["proven"]

        room = self.folder / "room"
        room.write_text((ROOT / "tests/levels/grey_room.txt").read_text())
        self.assertIsNone(proven())
        self.assertIn("has not been played", self.call(CLEW, "check", "room").stdout)
        self.assertIn("the bot wins", self.call(CLEW, "check", "room", "--prove").stdout)
        for name, words in (("god", ["--god"]), ("win", [])):
            self.call(CLEW, "bot", "tale", "--map", "room", "--record", name, *words)
        self.call(CLEW, "check", "room", "--take-proof", "god", status=1)
        self.assertIn("the proof wins",
                      self.call(CLEW, "check", "room", "--take-proof", "win").stdout)
        room.write_text(room.read_text().replace("solution", "# solution"))
        self.assertIs(proven("--prove"), True)
        room.write_text(room.read_text().replace("cell 1 10", "cell 5 10"))
        self.assertIs(proven("--prove", status=1), False)
        self.assertIn("has changed since", self.call(CLEW, "check", "room").stderr)
        room.write_text("normal.health = 1\n%%%%%%%%%\n%P. G  .%\n")
        self.assertIs(proven("--prove", status=1), False)


class SavesAndReplays(ProgramTest):
    def test_a_save_from_any_tick_leads_to_the_same_end_and_can_be_won_from(self):
        dice = random.Random(1)
        self.call(CLEW, "generate", "temple", "--size", "11x11", "-o", "temple")
        for game in GAMES:
            whole = self.report(CLEW, "bot", *game, "--record", "replay", "--json")
            whole.pop("beats", None)  # only a bot reports them
            self.assertEqual(self.report(CLEW, "replay", "replay", "--verify", "--json"), whole)
            ticks = [dice.randrange(whole["ticks"]) for _ in range(1 if SANITIZED else 5)]
            ticks += [] if SANITIZED else [0, 900]
            for tick in ticks[:1] if game[0] == "tale" else ticks:  # its games are long
                with self.subTest(game=game, tick=tick):
                    stop = self.report(CLEW, "bot", *game, "--stop-at", tick, "--save", "save",
                                       "--json")
                    self.assertEqual((stop["outcome"], stop["ticks"]), ("stopped", tick))
                    self.assertEqual(
                        self.report(CLEW, "replay", "replay", "--verify", "--load", "save",
                                    "--json"), whole)
                    on = self.report(CLEW, "bot", game[0], "--load", "save", "--json")
                    self.assertEqual(on["outcome"], "win")

    def test_a_tampered_replay_and_a_stranger_s_save_are_named(self):
        self.call(CLEW, "bot", "dungeon", "--stop-at", 500, "--record", "replay")
        self.call(CLEW, "bot", "dungeon", "--stop-at", 300, "--seed", 2, "--save", "other")
        done = self.call(CLEW, "replay", "replay", "--verify", "--load", "other", status=1)
        self.assertIn("other: differs from the replay at tick 300", done.stderr)
        self.assertIn("is a replay", self.call(CLEW, "bot", "dungeon", "--load", "replay",
                                               status=1).stderr)
        self.assertIn('"dungeon"', self.call(CLEW, "bot", "tale", "--load", "other",
                                             status=1).stderr)

        data = bytearray((self.folder / "replay").read_bytes())
        checks = data.index(struct.pack("<i", 2 * 500), data.index(struct.pack("<ii", 0,
                                                                               500)) + 28) + 4
        data[checks + 2 * 321] ^= 1
        (self.folder / "replay").write_bytes(data)
        self.assertIn("checksum", self.call(CLEW, "replay", "replay", "--verify", status=1).stderr)
        (self.folder / "replay").write_bytes(resealed(data))
        self.assertIn("first differs at tick 322",
                      self.call(CLEW, "replay", "replay", "--verify", status=1).stderr)

    def test_an_oversized_file_is_refused(self):
        with open(self.folder / "huge", "wb") as huge:
            huge.truncate(200 << 20)
        self.assertIn("limit of 96 MB", self.call(CLEW, "replay", "huge", status=1).stderr)

    def test_a_save_holds_its_map(self):
        self.call(CLEW, "generate", "dungeon", "--size", "9x9", "-o", "map")
        self.call(CLEW, "bot", "dungeon", "--map", "map", "--god", "--stop-at", 200, "--save",
                  "save")
        (self.folder / "map").unlink()
        self.call(CLEW, "bot", "dungeon", "--load", "save")


class Beats(ProgramTest):
    def test_they_come_from_the_goals_and_cover_every_tick_and_kill(self):
        run = self.report(CLEW, "bot", "tale", "--map", ROOT / "tests/levels/skerry.txt", "--json")
        self.assertEqual([(beat["name"], beat["kind"]) for beat in run["beats"]],
                         [("open_gate", "travel"), ("clear", "fight"), ("light", "travel"),
                          ("hold", "waves"), ("leave", "travel")])
        for field in ("ticks", "kills"):
            self.assertEqual(sum(beat[field] for beat in run["beats"]), run[field])

    def test_they_cover_what_came_before_a_load(self):
        self.call(CLEW, "bot", "tale", "--stop-at", 900, "--save", "save")
        run = self.report(CLEW, "bot", "tale", "--load", "save", "--stop-at", 1200, "--json")
        self.assertEqual(sum(beat["ticks"] for beat in run["beats"]), 1200)


class Levels(ProgramTest):
    def test_the_manuals_example_is_checked_and_won(self):
        text = (ROOT / "docs/levels.md").read_text().split("```")[1]
        (self.folder / "level").write_text(text)
        self.assertEqual(self.report(CLEW, "check", "level", "--json")["kind"], "level")
        self.call(CLEW, "bot", "tale", "--map", "level")
        (self.folder / "level").write_text(text.replace("when step", "when stop"))
        self.assertRegex(self.call(CLEW, "check", "level", status=1).stderr, r"level:17:29: .*stop")

    def test_a_mod_adds_a_level_to_the_campaign(self):
        levels = self.folder / "mod/tale/levels"
        levels.mkdir(parents=True)
        text = (ROOT / "tests/levels/skerry.txt").read_text()
        (levels.parent / "campaign.txt").write_text("level skerry\nlevel cave\n")
        (levels / "skerry.txt").write_text(text.replace("when top say", "when top to cave say"))
        found = self.report(CLEW, "check", "--mod", "mod", "--json")
        self.assertEqual((found["replaced"], found["problems"]), (2, []))
        run = self.report(CLEW, "bot", "tale", "--mod", "mod", "--stop-at", 4000, "--save", "save",
                          "--json")
        self.assertIn("cross_cave", [beat["name"] for beat in run["beats"]])
        self.call(CLEW, "replay", "save", "--verify")  # without the mod

        (levels / "spare.txt").write_text(text)
        self.assertIn("list its name", self.call(CLEW, "check", "--mod", "mod").stderr)
        (levels / "spare.txt").unlink()
        (levels / "skerry.txt").write_text(text.replace("watcher ", "watchr "))
        (problem,) = self.report(CLEW, "check", "--mod", "mod", "--json", status=1)["problems"]
        self.assertEqual((problem["file"], problem["line"], problem["column"]),
                         ("mod/tale/levels/skerry.txt", 11, 1))


class Benchmarks(ProgramTest):
    def test_bench_reports_its_fields(self):
        (timing,) = self.report(CLEW, "bench", "dungeon", "--frames", 5, "--size", "320x180",
                                "--json")
        self.assertEqual(set(timing), {"scene", "quality", "width", "height", "render_scale",
                                       "frames", "slowest_ms", "load_ms",
                                       "mean_ms", "p99_ms", "draw_calls", "triangles"})
        self.assertEqual((timing["scene"], timing["frames"], timing["width"]), ("dungeon", 5, 320))
        self.assertGreater(timing["triangles"], 1000)
