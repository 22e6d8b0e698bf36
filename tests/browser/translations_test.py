"""The page and the game speak the browser's language, and fetch no other."""

from page import PageTest


class Languages(PageTest):
    def fetched(self):
        return {name.split("/")[2] for name in self.server.served
                if name.startswith("data/words/") and name.count("/") == 3}

    def test_only_the_language_in_use_is_fetched_and_the_page_remembers_the_setting(self):
        self.before_page("Object.defineProperty(navigator, 'languages', {value: ['nl', 'ru-RU']})")
        self.open()
        self.click("Настройки")
        self.assertEqual(self.evaluate("word('loading')"), "Загрузка")
        self.assertEqual(self.fetched(), {"ru"})
        self.click("Удобство")
        self.click("Как в системе")
        self.click("English")
        self.showing("Sprache")
        self.assertEqual(self.fetched(), {"de", "ru"})
        self.reload()
        self.assertEqual(self.evaluate("word('loading')"), "Lädt")
