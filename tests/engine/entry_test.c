// The spellings of `key = value`, which settings, tuning, words and map headers share.
#include "engine/core/entries.h"
#include "engine/core/random.h"
#include "engine/store/settings_file.h"
#include "support/testing.h"

static Entry entry_of(const char *line) {
    Entry entry = {0};
    assert_true(entry_read(&entry, &test_arena, text_of(line)));
    return entry;
}

static const char *text_in(const char *line) {
    Entry entry = entry_of(line);
    return text_copy(&test_arena, entry_text(&entry));
}

static const char *const SPELLINGS[] = {
    "stick_speed=1.5",         "\u00A0stick\u00A0speed\u00A0=\u00A01.5\u00A0",
    "  Stick Speed :  1,5 ",   "stick-speed = 1.5 #fast",
    "STICK.SPEED\t=\t\"1,5\"", "stick  speed,1.5",
    "\"stick_speed\";\"1,5\"", "stick_speed\t1.5 # 2 is ok",
    "stick_speed = +15e-1",
};

TEST(every_spelling_gives_the_same_key_and_number) {
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        Entry entry = entry_of(SPELLINGS[i]);
        float number;
        assert_true(entry_has_key(&entry, text_of("stick_speed")));
        assert_false(entry_has_key(&entry, text_of("stickspeed")) ||
                     entry_has_key(&entry, text_of("stick")));
        assert_true(entry_number(&entry, 1e6f, &number));
        assert_near(number, 1.5, 0);
    }
}

TEST(settings_take_every_spelling) {
    for (int i = 0; i < COUNT_OF(SPELLINGS); i++) {
        Settings settings;
        assert_true(settings_load(&settings, test_text_file(SPELLINGS[i]), &(Error){0}));
        assert_near(settings.stick_speed, 1.5, 0);
    }
}

TEST(a_comma_that_might_mark_thousands_is_not_guessed_at) {
    Entry entry = entry_of("par = 1,250");
    float number;
    assert_false(entry_number(&entry, 2000, &number));
    assert_true(entry_number(&entry, 4, &number));
    assert_near(number, 1.25, 0);
}

TEST(a_text_keeps_what_only_looks_like_a_comment_or_quotes) {
    assert_string_equal(text_in("a = Cellar # my first"), "Cellar");
    assert_string_equal(text_in("a = \" Say \"\"go\"\" # now\"  #why"), " Say \"go\" # now");
    assert_string_equal(text_in("a = Room #3 # the last"), "Room #3");
    assert_string_equal(text_in("a = Room # 3"), "Room # 3");
    assert_string_equal(text_in("a = # {1} in C#"), "# {1} in C#");
    assert_string_equal(text_in("a = \"Run,\" he said"), "\"Run,\" he said");
    assert_string_equal(text_in("a: b = c, d:"), "b = c, d:");
    assert_string_equal(text_in("a ="), "");
}

TEST(any_text_that_is_written_comes_back) {
    Random random = {3};
    for (int round = 0; round < 2000; round++) {
        char text[8] = "";
        for (int i = random_below(&random, 7); i > 0; i--) {
            text[i - 1] = "a1 #\",;=:"[random_below(&random, 9)];
        }
        Buffer line = {0};
        buffer_print(&line, "title = ");
        entry_write_text(&line, text_of(text));
        assert_string_equal(
            text_in(text_copy(&test_arena, (Text){(char *)line.data, (int)line.size})), text);
        buffer_release(&line);
    }
}

TEST(text_that_is_not_utf8_gets_its_line_unless_it_is_a_comment) {
    const char *path = test_text_file("# caf\xE9\nvolume = 5 # tr\xE8s bas\nname = No\xEBl\n");
    Error errors[2] = {0};
    Settings settings;
    assert_false(entries_read(&(Entries){0}, &test_arena, path, &errors[0]));
    assert_false(settings_load(&settings, path, &errors[1]));
    assert_mentions(errors[0].text, ":3: " TEXT_NOT_UTF8);
    assert_mentions(errors[1].text, ":3: " TEXT_NOT_UTF8);
    assert_near(settings.volume, 5, 0);

    Error wide = {0};
    assert_false(entries_read(&(Entries){0}, &test_arena, test_file("a\0=\0b\0", 6), &wide));
    assert_mentions(wide.text, ":1: " TEXT_NOT_UTF8);
    assert_true(text_is_utf8(text_of("\xEF\xBF\xBD")));
}
