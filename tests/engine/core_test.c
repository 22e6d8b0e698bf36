// Arenas, errors, text and `key = value` files.
#include "engine/core/entries.h"
#include "support/testing.h"

#include <stdalign.h>
#include <string.h>

static void assert_text(Text text, const char *expected) {
    assert_string_equal(text_copy(&test_arena, text), expected);
}

TEST(arena_memory_is_zeroed_and_aligned) {
    for (size_t size = 1; size < 200; size += 7) {
        uint8_t *memory = arena_alloc(&test_arena, 3, size);
        assert_int_equal((uintptr_t)memory % alignof(max_align_t), 0);
        assert_memory_equal(memory, (uint8_t[600]){0}, 3 * size);
    }
}

static char released[8];

static void note_release(void *letter) {
    released[strlen(released)] = *(char *)letter;
}

TEST(an_arena_releases_the_newest_first_and_only_once) {
    Arena arena = {0};
    arena_defer(&arena, note_release, text_copy(&arena, text_of("a")));
    arena_defer(&arena, note_release, text_copy(&arena, text_of("b")));
    arena_release(&arena);
    arena_release(&arena);
    assert_string_equal(released, "ba");
}

TEST(an_error_keeps_its_first_cause) {
    Error error = {0};
    assert_false(error_is_set(&error));
    assert_false(error_set(&error, "line %d", 3));
    error_set(&error, "and so on");
    assert_string_equal(error.text, "line 3");
}

TEST(lines_end_in_any_of_three_ways_or_not_at_all) {
    static const char *const LINES[] = {"a", "b", "", "c", "", "d"};
    Text rest = text_of("a\r\nb\n\nc\r\rd");
    Text line;
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        assert_true(text_next_line(&rest, &line));
        assert_text(line, LINES[i]);
    }
    assert_false(text_next_line(&rest, &line));
}

TEST(words_are_parted_by_spaces_and_tabs_and_compared_without_case) {
    Text rest = text_of("  One\t two ");
    assert_true(text_is(text_next_word(&rest), "oNE"));
    Text two = text_next_word(&rest);
    assert_false(text_is(two, "tw") || text_is(two, "twos"));
    assert_text(text_next_word(&rest), "");
}

TEST(characters_are_decoded_from_utf8) {
    static const uint32_t CHARACTERS[] = {'a', 0xE9, 0x20AC, 0x1F9F6};
    Text rest = text_of("a\xC3\xA9\xE2\x82\xAC\xF0\x9F\xA7\xB6");
    for (int i = 0; i < COUNT_OF(CHARACTERS); i++) {
        assert_int_equal(text_next_character(&rest), CHARACTERS[i]);
    }
    assert_int_equal(rest.length, 0);
}

// Stray, cut off, Latin-1, overlong three ways, a surrogate, and past the last character.
TEST(what_is_not_utf8_costs_one_byte) {
    static const char *const BAD[] = {"\x80",         "\xE2\x82",        "\xE9t\xE9",
                                      "\xC0\xAD",     "\xE0\x80\xAD",    "\xF0\x80\x80\xAD",
                                      "\xED\xA0\x80", "\xF4\x90\x80\x80"};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        Text rest = text_of(BAD[i]);
        assert_int_equal(text_next_character(&rest), TEXT_BAD_CHARACTER);
        assert_int_equal(rest.length, strlen(BAD[i]) - 1);
    }
}

TEST(a_number_is_all_of_its_text_and_finite) {
    static const char *const BAD[] = {"", "1,5", "2 m", "nan", "inf", "1e39", "-", "1.2.3"};
    float value;
    assert_true(text_to_float((Text){"-1.5e27", 6}, &value));
    assert_near(value, -150, 0);
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        assert_false(text_to_float(text_of(BAD[i]), &value));
    }
}

TEST(entries_keep_their_order_and_lines_in_a_file_from_windows) {
    const char *path =
        test_text_file("\xEF\xBB\xBF# note\r\n\r\n Size = 1 2\r\nsum=a = b\r\nsize = 3\r\nnone =");
    Entries entries;
    Error error = {0};
    assert_true(entries_read(&entries, &test_arena, path, &error));
    assert_int_equal(entries.count, 4);
    assert_int_equal(entries_find(&entries, "size")->line, 3);
    assert_text(entries_find(&entries, "sum")->value, "a = b");
    assert_text(entries_find(&entries, "none")->value, "");
    assert_null(entries_find(&entries, "note"));
}

TEST(a_bad_entry_is_reported_with_its_file_and_line) {
    static const char *const BAD[] = {"a = 1\nno sign", "a = 1\n= 2", "a = 1\nwhat? = 2"};
    for (int i = 0; i < COUNT_OF(BAD); i++) {
        const char *path = test_text_file(BAD[i]);
        Entries entries;
        Error error = {0};
        assert_false(entries_read(&entries, &test_arena, path, &error));
        assert_mentions(error.text, path_format("%s:2:", path).text);
    }
}

TEST(an_entry_gives_exactly_as_many_numbers_as_are_asked_for) {
    Entries entries = {.path = "file"};
    Entry entry = {text_of("at"), text_of("1 \t-2.5"), 7};
    for (int count = 1; count <= 3; count++) {
        float numbers[3];
        Error error = {0};
        bool read = entries_numbers(&entries, &entry, entry.value, numbers, count, &error);
        assert_int_equal(read, count == 2);
        if (read) {
            assert_near(numbers[1], -2.5, 0);
        } else {
            assert_mentions(error.text, "file:7: at takes");
        }
    }
}
