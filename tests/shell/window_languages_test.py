"""The real window follows the system's language, and then the player's."""

from programs import CLEW
from window import WindowTest


class Languages(WindowTest):
    def test_the_systems_language_comes_first_and_the_setting_applies_at_once_and_stays(self):
        self.environment["LANG"] = "de_AT.UTF-8"
        self.start()
        self.click("Einstellungen")
        self.click("Komfort")
        self.click("Wie im System")
        self.showing("Language")
        self.click("Back")
        self.on_screen("title")
        self.assertIn("language = en\n", (self.store / "settings.txt").read_text())

    def test_an_unknown_language_is_a_wrong_call(self):
        done = self.call(CLEW, "shot", "title", "-o", "x.png", "--lang", "xx", status=2)
        self.assertIn('there is no language "xx"; choose from: en, ', done.stderr)
