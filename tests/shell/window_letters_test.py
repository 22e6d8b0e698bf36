"""Typing letters that the game cannot draw as it should, in the real window."""

from window import WindowTest

BOXES = "may show as boxes"
BACKWARDS = "shows backwards"


class LettersInAWindow(WindowTest):
    def warnings(self):
        texts = " ".join(line[0] for line in self.settle()["texts"])
        return [warning for warning in (BOXES, BACKWARDS) if warning in texts]

    def test_a_field_keeps_the_letters_and_says_what_will_become_of_them(self):
        self.start()
        self.click("Dungeon Revival")
        self.click("Play")
        self.click("Its seed")
        self.type("Zoë")
        self.assertEqual(self.warnings(), [])
        for letter, warning in ("玩", BOXES), ("ש", BACKWARDS):
            self.type(letter)
            self.assertEqual(self.warnings(), [warning])
            self.press("BackSpace")
            self.assertEqual(self.warnings(), [])
