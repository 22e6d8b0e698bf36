// A map's title and tip are the same in the editor as in the game.
#include "editor/draft_text.h"
#include "engine/maze/dungeon_map.h"
#include "support/testing.h"

TEST(what_is_read_or_typed_is_what_the_game_shows) {
    static const char *const TITLES[] = {"Room #3", "Tom # Jerry", "\"The Pit\"", "Wait,", "a = b"};
    Draft *draft = draft_new(&test_arena);
    Bytes file = test_read(DATA_FOLDER "/../tests/cases/maps/spreadsheet-words.csv");
    assert_true(draft_read(draft, text_of_file(file), "map", &(Error){0}));
    assert_true(text_is(draft_title(draft, &test_arena), "Run, Bob, \"run\""));
    assert_true(text_is(draft_tip(draft, &test_arena), "Go east"));
    for (int i = 0; i < COUNT_OF(TITLES); i++) {
        Buffer text = {0};
        DungeonMap map;
        draft_set_value(draft, "title", text_of(TITLES[i]));
        draft_write(draft, &text);
        assert_true(dungeon_map_parse(&map, &test_arena, text_in(&text), &(Problems){0}));
        assert_string_equal(map.title, TITLES[i]);
        assert_true(text_is(draft_title(draft, &test_arena), TITLES[i]));
        buffer_release(&text);
    }
}
