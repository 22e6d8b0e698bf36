"""A player who goes through a gate too early, in the real window."""

from programs import ROOT
from window import WindowTest


class StrandedInAWindow(WindowTest):
    def test_he_is_told_and_the_use_key_takes_him_back(self):
        self.start("play", "dungeon", "--map", ROOT / "tests/cases/maps/gate-trap.txt")
        start = self.settle()
        self.hold("w", lambda frame: frame["coins"] == 1)
        self.showing("Press E to go back to the start")
        self.hold("e", lambda frame: frame["x"] == start["x"])
        self.assertNotIn("go back", str(self.settle()["texts"]))
        self.hold("s", lambda frame: frame["coins"] == 2)
