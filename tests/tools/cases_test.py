"""What `clew check` says of the maps and mods in tests/cases."""

import unittest

from programs import CLEW, ROOT, ProgramTest

CASES = ROOT / "tests/cases"


class CasesTest(ProgramTest):
    def test_the_check_claims_only_what_it_has_shown(self):
        said = self.call(CLEW, "check", CASES / "maps/spike-slow.txt").stdout
        self.assertIn("Every coin can be reached", said)
        self.assertNotIn("won", said)

    def test_words_that_are_not_utf8_get_their_line_and_the_remedy(self):
        report = self.report(CLEW, "check", "--mod", CASES / "mods/ansi", "--json", status=1)
        self.assertEqual(report["problems"][0]["line"], 1)
        self.assertIn("choose UTF-8", report["problems"][0]["message"])

    def test_tuning_in_any_spelling_passes_the_check(self):
        (self.folder / "spaced/dungeon").mkdir(parents=True)
        (self.folder / "spaced/dungeon/tuning.txt").write_text("Hero collecting speed: 7,5")
        for mod in CASES / "mods/comma", CASES / "mods/comment", "spaced":
            self.assertEqual(self.report(CLEW, "check", "--mod", mod, "--json")["problems"], [])


if __name__ == "__main__":
    unittest.main()
