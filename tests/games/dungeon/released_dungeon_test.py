"""Dungeon Revival's saves and replays of version 1 still open, and its saves play on."""

import unittest

from programs import CLEW, ROOT, ProgramTest

RELEASED = ROOT / "tests/released/1"
FIELDS = ("outcome", "ticks", "health", "kills", "coins")

# The figures of NAME.save. The map of odd-header is not UTF-8, and has settings in spellings
# that version 1 passed over.
EXPECTED = {
    "level-4": ("stopped", 3861, 5, 1, 144),
    "endless": ("stopped", 2071, 5, 0, 80),
    "odd-header": ("stopped", 200, 5, 0, 1),
}


class ReleasedDungeonTest(ProgramTest):
    def figures(self, *words):
        report = self.report(CLEW, *words, "--json")
        return tuple(report[field] for field in FIELDS)

    def test_a_replay_says_that_the_rules_have_changed(self):
        for name in EXPECTED:
            replay = RELEASED / f"{name}.replay"
            refusal = self.call(CLEW, "replay", replay, "--verify", status=1)
            self.assertIn("it can still be watched", refusal.stderr)

    def test_a_save_opens_as_it_was_and_the_bot_wins_from_it(self):
        for name, saved in EXPECTED.items():
            load = ("bot", "dungeon", "--load", RELEASED / f"{name}.save")
            self.assertEqual(self.figures(*load, "--stop-at", saved[1]), saved)
            self.call(CLEW, *load, "--stop-at", saved[1] + 1, "--save", "on.save")
            won = self.figures("bot", "dungeon", "--load", "on.save", "--record", "on.replay")
            self.assertEqual(won[0], "win")
            self.assertEqual(self.figures("replay", "on.replay", "--verify", "--load", "on.save"),
                             won)


if __name__ == "__main__":
    unittest.main()
