"""The replay bar, in the real window."""

from programs import CLEW
from window import HEIGHT, WindowTest


class ViewerInAWindow(WindowTest):
    def check_bar(self, game, *words):
        self.call(CLEW, "bot", game, *words, "--stop-at", 3000, "--record", "run.replay")
        self.start("replay", "run.replay")
        self.press("Right", "space")
        self.showing("Play")
        texts = self.settle()["texts"]
        # The bar is drawn last, and begins with the two times beside its timeline.
        first = [line[0] for line in texts].index("Play") - 2
        hud, top = texts[:first], texts[first][2] - 12
        self.assertGreater(len(hud), 1)
        self.assertEqual([line for line in hud if line[2] > top], [])

        self.press("space")
        heights = {line[0]: line[2] for line in hud}
        self.until(lambda frame: all(line[0] != "Back" for line in frame["texts"]) and
                   any(line[2] > heights.get(line[0], HEIGHT) + 4 for line in frame["texts"]))

    def test_tale_of_times_hud_makes_room_for_the_bar_and_takes_it_back(self):
        self.check_bar("tale")

    def test_so_does_dungeon_revivals(self):
        self.check_bar("dungeon", "--level", 1)
