"""Dungeon Revival's saves and replays of version 1 still come to what they did."""

import unittest

from programs import CLEW, ROOT, ProgramTest

RELEASED = ROOT / "tests/released/1"
FIELDS = ("outcome", "ticks", "health", "kills", "coins")

# The figures of NAME.save, and then of NAME.replay. The map of odd-header is not UTF-8, and has
# settings in spellings that version 1 passed over.
EXPECTED = {
    "level-4": (("stopped", 3861, 5, 1, 144), ("win", 7723, 5, 1, 226)),
    "endless": (("stopped", 2071, 5, 0, 80), ("win", 4143, 5, 1, 121)),
    "odd-header": (("stopped", 200, 5, 0, 1), ("win", 647, 5, 1, 8)),
}


class ReleasedDungeonTest(ProgramTest):
    def figures(self, *words):
        report = self.report(CLEW, *words, "--json")
        return tuple(report[field] for field in FIELDS)

    def test_a_replay_verifies_from_its_start_and_from_its_save(self):
        for name, (_, end) in EXPECTED.items():
            verify = ("replay", RELEASED / f"{name}.replay", "--verify")
            self.assertEqual(self.figures(*verify), end)
            self.assertEqual(self.figures(*verify, "--load", RELEASED / f"{name}.save"), end)

    def test_a_save_opens_as_it_was_and_the_bot_wins_from_it(self):
        for name, (saved, _) in EXPECTED.items():
            load = ("bot", "dungeon", "--load", RELEASED / f"{name}.save")
            self.assertEqual(self.figures(*load, "--stop-at", saved[1]), saved)
            won = self.figures(*load, "--record", "on.replay")
            self.assertEqual(won[0], "win")
            self.assertEqual(self.figures("replay", "on.replay", "--verify"), won)


if __name__ == "__main__":
    unittest.main()
