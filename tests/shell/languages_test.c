// Choosing a language, and what each kind of text becomes in it.
#include "engine/ui/translate.h"
#include "engine/ui/words.h"
#include "games/dungeon/game.h"
#include "shell/app_loop.h"
#include "shell/launch.h"
#include "shell/quick_save.h"
#include "shell/scenarios.h"
#include "support/testing.h"

#include <string.h>
#include <time.h>

static Ui *ui_with(const Data *data, const char *code) {
    Ui *ui = ARENA_NEW(&test_arena, Ui, 1);
    ui->bindings = &DEFAULT_BINDINGS;
    ui->language = language_load(&test_arena, data, code, &(Error){0});
    assert_non_null(ui->language);
    return ui;
}

static Ui *ui_in(const char *code) {
    return ui_with(OWN_DATA, code);
}

static const char *counted(Ui *ui, const char *key, int number) {
    return ui_phrase(ui, key, ui_number(ui, number), (Text){0}).start;
}

static const char *message(Ui *ui, const char *english) {
    return ui_message(ui, text_of(english)).start;
}

static void put(const char *folder, const char *name, const char *text) {
    test_put(folder, name, (Bytes){(uint8_t *)text_copy(&test_arena, text_of(text)), strlen(text)});
}

TEST(a_number_chooses_its_form) {
    Ui *ui = ui_in("en");
    assert_string_equal(counted(ui, "editor.figure.monsters", 0), "monsters");
    assert_string_equal(counted(ui, "editor.figure.monsters", 1), "monster");
    assert_string_equal(counted(ui, "editor.flaw.exit_cut_off", 1), "An exit cannot be reached.");
    assert_string_equal(counted(ui, "editor.flaw.exit_cut_off", 21), "21 exits cannot be reached.");
    static const int RUSSIAN[3][5] = {
        {1, 21, 101, 121, 1001}, {2, 3, 4, 22, 104}, {0, 5, 11, 14, 112}};
    static const char *const FORMS[] = {"монета", "монеты", "монет"};
    ui = ui_in("ru");
    for (int i = 0; i < 15; i++) {
        assert_string_equal(counted(ui, "editor.figure.coins", RUSSIAN[i / 5][i % 5]),
                            FORMS[i / 5]);
    }
    for (int number = 0; number < 3; number++) {
        assert_int_equal(language_plural_form(&(Language){.plural = PLURAL_ZERO_ONE}, number, 2),
                         number == 2);
        assert_int_equal(language_plural_form(&(Language){.plural = PLURAL_NONE}, number, 1), 0);
    }
}

TEST(decimals_dates_and_keys_are_written_its_way) {
    struct tm day = {.tm_year = 126, .tm_mon = 2, .tm_mday = 9, .tm_hour = 14, .tm_isdst = -1};
    uint64_t date = (uint64_t)mktime(&day);
    assert_string_equal(ui_date(ui_in("en"), date).start, "2026-03-09  14:00");
    assert_string_equal(ui_decimal(ui_in("en"), 1.25f, 2).start, "1.25");
    Ui *ui = ui_in("de");
    assert_string_equal(ui_date(ui, date).start, "09.03.2026  14:00");
    assert_string_equal(ui_decimal(ui, 1.25f, 2).start, "1,25");
    assert_string_equal(ui_decimal(ui, 4, -1).start, "4");
    assert_string_equal(ui_key_label(ui, KEY_MOUSE_RIGHT).start, "Rechtsklick");
}

TEST(a_message_keeps_its_place_and_its_values_and_translates_those_within_it) {
    Ui *ui = ui_in("de");
    assert_string_equal(
        message(ui, "a: b.save: is damaged: it has been cut short; use another copy of it"),
        "a: b.save: ist beschädigt: die Datei ist abgeschnitten; nimm eine andere Kopie");
    assert_string_equal(
        message(ui, "x/y: cannot be written: Permission denied\nz: holds no maps"),
        "x/y: lässt sich nicht schreiben: Keine Berechtigung\nz: enthält keine Karten");
    assert_string_equal(message(ui, "t.txt: hero.speed is missing; give it a value"),
                        "t.txt: hero.speed fehlt; gib einen Wert an");
    assert_string_equal(message(ui, "m:3:1: \"a beacon\" is given twice; remove one"),
                        "m:3:1: „a beacon“ steht doppelt; entferne eins");
    assert_string_equal(message(ui, "{1}: nobody says {this"), "{1}: nobody says {this");
    assert_string_equal(message(ui, ""), "");
}

TEST(every_message_is_known_by_its_wording_and_comes_back_the_same_in_english) {
    static const Text VALUES[UI_MOST_VALUES] = {{"7", 1}, {"b c", 3}, {"9", 1}, {"d", 1}};
    Ui *english = ui_in("en");
    Ui *russian = ui_in("ru");
    int count = 0;
    for (int i = 0; i < english->language->english.count; i++) {
        const Entry *entry = &english->language->english.items[i];
        const char *key = text_copy(&test_arena, entry->key);
        if (strncmp(key, "message.", 8) == 0) {
            english->phrase_bytes = russian->phrase_bytes = 0;
            Text said = ui_fill_in(english, entry->value, VALUES, UI_MOST_VALUES);
            Text wanted = ui_fill_in(russian, language_find(russian->language, key)->value, VALUES,
                                     UI_MOST_VALUES);
            Path placed = path_format("f:1: %s", said.start);
            assert_string_equal(message(english, placed.text), placed.text);
            assert_string_equal(message(russian, placed.text) + 5, wanted.start);
            count++;
        }
    }
    assert_true(count > 200);
}

TEST(every_paragraph_of_the_story_finds_its_translation_and_a_changed_one_does_not) {
    Ui *ui = ui_in("ru");
    Entries story;
    assert_true(entries_read_sections(&story, &test_arena, OWN_DATA, "tale/story.txt", "scene",
                                      &(Error){0}));
    for (const Entry *line = story.items; line < story.items + story.count; line++) {
        Text shorter = {line->value.start, line->value.length - 1};
        assert_int_equal(ui_prose(ui, line->value).start != line->value.start,
                         text_is(line->key, "say"));
        assert_ptr_equal(ui_prose(ui, shorter).start, shorter.start);
    }
}

TEST(a_mods_words_win_in_every_language_unless_it_has_that_one_too) {
    const char *mod = test_folder();
    put(mod, "words/menus.txt", "Menu Play = Go\nmenu.quit = Stop\n");
    put(mod, "words/editor.txt", "editor.figure.coins = {1|one fish|all # fish}\n");
    put(mod, "words/de/menus.txt", "menu.quit = Halt\n");
    const Data data = {{DATA_FOLDER, mod}, 2};
    assert_string_equal(ui_word(ui_with(&data, "en"), "menu.quit").start, "Stop");
    Ui *ui = ui_with(&data, "de");
    assert_string_equal(ui_word(ui, "menu.play").start, "Go");
    assert_string_equal(ui_word(ui, "menu.quit").start, "Halt");
    assert_string_equal(ui_word(ui, "menu.back").start, "Zurück");
    assert_string_equal(counted(ui_with(&data, "ru"), "editor.figure.coins", 21), "all 21 fish");
}

TEST(the_first_locale_that_is_offered_counts) {
    const Entries *offered = &ui_in("en")->language->offered;
    int index = languages_match(offered, text_of(" nl_BE.UTF-8 DE-at ru"));
    assert_true(index >= 0 && text_is(offered->items[index].key, "de"));
    assert_int_equal(languages_match(offered, text_of("C fil deu -")), -1);
}

TEST(the_setting_is_stored_and_an_old_file_follows_the_system) {
    Settings settings;
    assert_true(settings_read(&settings, text_of("volume = 40\n"), "", &(Error){0}));
    assert_string_equal(settings.language, "");
    for (int i = 0; i < 2; i++) {
        const char *code = i == 0 ? "ru" : "";
        Buffer file = {0};
        text_store(settings.language, sizeof settings.language, text_of(code));
        settings_write(&file, &settings, text_of(""));
        assert_true(settings_read(&settings, (Text){(const char *)file.data, (int)file.size}, "",
                                  &(Error){0}));
        buffer_release(&file);
        assert_string_equal(settings.language, code);
    }
}

TEST(the_command_line_holds_until_the_setting_changes_and_a_save_has_no_language) {
    Options options = options_defaults();
    options.language = "de";
    App *app = app_open(&test_arena, &options, true, ARENA_NEW(&test_arena, Error, 1));
    const Frame frame = {TICK_SECONDS, 64, 64};
    shell_go_to_menu(app->shell, &DUNGEON);
    launch_new(app->shell, (LevelChoice){SCENARIO_LEVEL, 1});
    assert_true(app_frame(app, &frame));
    assert_string_equal(ui_word(app->ui, "menu.back").start, "Zurück");
    quick_save(app->shell);
    shelf_finish(app->profile->shelf);

    memcpy(app->profile->settings.language, "ru", 3);
    assert_true(app_frame(app, &frame));
    Path path = shelf_path(app->profile->shelf, RUN_FILE_SAVE, "dungeon-quick.save");
    const RunFile *file =
        scenario_open_file(&test_arena, path.text, RUN_FILE_SAVE, &DUNGEON, app->error);
    assert_string_equal(file->label.name, "Quick save");
    assert_string_equal(file->label.place, "Rose Garden");
    assert_true(
        text_is(ui_stored_name(app->ui, "slot", text_of(file->label.name)), "Быстрое сохранение"));
    assert_string_equal(scenario_describe(app->ui, &file->scenario, file->label.place).start,
                        "Уровень 1: Розарий");
    assert_true(
        text_is(scenario_describe(app->ui, &(Scenario){DUNGEON.rules, .kind = SCENARIO_OWN_MAP},
                                  "Rose Garden"),
                "Rose Garden"));

    memcpy(app->profile->settings.language, "xx", 3);
    assert_true(app_frame(app, &frame));
    assert_string_equal(ui_word(app->ui, "menu.back").start, "Back");
}
