"""Every message of the code is in the data, and every translation has every text, whole.

tests/shell/languages_test.c checks their letters, and that they fit on the screens.
"""

import sys
import unittest

from programs import ROOT

sys.path.insert(0, str(ROOT / "scripts"))
import texts  # noqa: E402

ENGLISH = texts.flattened(texts.english_files())


class Shipped(unittest.TestCase):
    maxDiff = None

    def test_the_data_has_each_message_as_the_code_words_it(self):
        self.assertEqual((texts.WORDS / "messages.txt").read_text(encoding="utf-8").splitlines(),
                         texts.messages_file().splitlines(), "run scripts/texts.py")

    def test_the_english_is_well_formed(self):
        self.assertEqual(texts.faults_of(ENGLISH, ENGLISH), {})

    def test_each_folder_is_a_language_that_can_be_chosen(self):
        self.assertEqual(sorted(path.name for path in texts.WORDS.iterdir() if path.is_dir()),
                         sorted(texts.translations()))

    def test_each_translation_is_whole(self):
        for code in texts.translations():
            with self.subTest(code):
                own = texts.flattened(texts.read_folder(texts.WORDS / code))
                self.assertEqual(texts.faults_of(ENGLISH, own), {}, f"run scripts/texts.py {code}")


class Faults(unittest.TestCase):
    def faults(self, **own):
        english = {"language.plural": "one", "coins": "{use} takes {1|a coin|# coins}"}
        return texts.faults_of(english, {"language.plural": "slavic", **own})

    def test_a_good_translation_has_none_with_or_without_a_plural(self):
        self.assertEqual(self.faults(coins="{use}: {1} {1|монета|монеты|монет}"), {})
        self.assertEqual(self.faults(coins="{use}: монет {1}"), {})

    def test_each_kind_is_found(self):
        for own, fault in (({}, "is missing"),
                           ({"coins": "{use} {1}", "gems": "x"}, "no longer in English"),
                           ({"coins": "{1}"}, "has lost {use}"),
                           ({"coins": "{use} {1|a|b|c}"}, "has lost {1}"),
                           ({"coins": "{use} {1} {2}"}, "no use for {2}"),
                           ({"coins": "{use} {1|# a|# b}"}, "needs 3 plural forms"),
                           ({"coins": "{use} {1|a|# b|# c}"}, "serves 21"),
                           ({"coins": "{use} {1} {1|a"}, "stray brace")):
            with self.subTest(fault):
                self.assertIn(fault, "".join(self.faults(**own).values()))

    def test_a_message_is_found_without_its_place_and_with_its_values_numbered(self):
        source = r'''puts("not this one"); // error_set(error, "nor this one")
            error_set(error, "%s:%d: \"%.*s\" is over " "%d%%", f(')', "a b"), MESSAGE("top"));'''
        self.assertEqual(texts.messages_in(source), ['"{1}" is over {2}%', "top"])
