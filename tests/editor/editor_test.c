// The editor's draft: its text, its tools, undoing, and the live check.
#include "editor/draft_text.h"
#include "editor/live_check.h"
#include "editor/toolbox.h"
#include "engine/core/random.h"
#include "engine/maze/generate.h"
#include "engine/maze/temple_map.h"
#include "games/dungeon/rules/world.h"
#include "shell/own_maps.h"
#include "support/draft_kit.h"

#include <string.h>

static Toolbox *toolbox_with(Tool tool, uint8_t paint) {
    Toolbox *toolbox = toolbox_new();
    *toolbox = (Toolbox){.tool = tool, .paint = paint};
    return toolbox;
}

static void drag(Toolbox *toolbox, Draft *draft, Cell from, Cell to) {
    toolbox_press(toolbox, draft, from, false);
    toolbox_move(toolbox, draft, to);
    toolbox_let_go(toolbox, draft);
}

static uint8_t random_code(Random *random, const Legend *legend) {
    int code;
    do {
        code = random_below(random, legend->count);
    } while (!legend->paints[code].name);
    return (uint8_t)code;
}

static Cell random_cell(Random *random, Cell size) {
    int x = random_below(random, size.x);
    return (Cell){x, random_below(random, size.y)};
}

TEST(every_shipped_map_is_saved_byte_for_byte_as_it_was_loaded) {
    for (int level = 0; level <= LEVEL_COUNT; level++) {
        Path path = level > 0 ? dungeon_level_path(OWN_DATA, level)
                              : data_path(OWN_DATA, "tale/temple.txt");
        const char *map = (const char *)test_read(path.text).data;
        assert_string_equal(written(draft_of(map)), map);
    }
}

// With a wall in each row, so that none is blank.
static const char *random_map(Random *random, Notation notation) {
    static const char *const SYMBOLS[] = {MAP_TEMPLE_SYMBOLS "tm", NULL, MAP_LAY_SYMBOLS "og"};
    static const char *const WALLS[] = {"-", "10", "%"};
    const char *symbols = SYMBOLS[notation];
    char separator = ",; \t"[random_below(random, 4)];
    Cell size = cell_add(random_cell(random, (Cell){20, 20}), (Cell){3, 3});
    Buffer text = {0};
    buffer_print(&text, "# A comment\nA plain title\ngem.time = 4\n\n");
    for (int y = 0; y < size.y; y++) {
        buffer_print(&text, "%s", WALLS[notation]);
        for (int x = random_below(random, 3); x < size.x; x++) {
            if (symbols) {
                buffer_print(&text, "%c", symbols[random_below(random, (int)strlen(symbols))]);
            } else {
                buffer_print(&text, "%c%d", separator, random_code(random, &LEGENDS[MAP_DUNGEON]));
            }
        }
        buffer_print(&text, "\n");
    }
    const char *copy = text_copy(&test_arena, text_in(&text));
    buffer_release(&text);
    return copy;
}

// As the games read it, whether or not it can be won.
static Bytes cells_in(const char *text, Notation notation) {
    Problems *problems = ARENA_NEW(&test_arena, Problems, 1);
    assert_int_equal(map_text_notation(text_of(text)), notation);
    if (notation == NOTATION_TEMPLE) {
        TempleMap map;
        temple_map_parse(&map, &test_arena, text_of(text), problems);
        return (Bytes){map.tiles, (size_t)(map.grid.width * map.grid.height)};
    }
    DungeonMap map;
    dungeon_map_parse(&map, &test_arena, text_of(text), problems);
    return (Bytes){map.pieces, (size_t)(map.locked.width * map.locked.height)};
}

TEST(a_random_map_of_each_notation_is_the_same_map_after_loading_and_saving) {
    Draft *draft = draft_new(&test_arena);
    for (int seed = 0; seed < test_seeds(240); seed++) {
        Notation notation = (Notation)(seed % NOTATION_COUNT);
        const char *map = random_map(&(Random){(uint64_t)seed}, notation);
        assert_true(draft_read(draft, text_of(map), "map", &(Error){0}));
        const char *saved = written(draft);
        Bytes before = cells_in(map, notation);
        Bytes after = cells_in(saved, notation);
        assert_int_equal(after.size, before.size);
        assert_true(before.size > 0);
        assert_memory_equal(after.data, before.data, before.size);
        assert_memory_equal(saved, map, strstr(map, "\n\n") + 2 - map);
    }
}

static void edit_at_random(Random *random, Toolbox *toolbox, Draft *draft) {
    Cell from = random_cell(random, draft->size);
    Cell to = random_cell(random, cell_add(draft->size, (Cell){3, 3}));
    int kind = random_below(random, 16);
    toolbox->paint = random_code(random, draft->legend);
    toolbox->mirror_across = random_chance(random, 0.3f);
    toolbox->mirror_down = random_chance(random, 0.3f);
    if (kind < 10) {
        toolbox->tool = (Tool)int_min(kind, TOOL_SELECT);
        drag(toolbox, draft, from, to);
    } else if (kind == 10) {
        draft_resize(draft, cell_add(to, (Cell){3, 3}), (Cell){1 - from.x % 3, 1 - from.y % 3});
        toolbox->selection = (Area){0};
    } else if (kind == 11) {
        draft_set_value(draft, "title", text_of(path_format("%.0d", from.x).text));
    } else if (kind == 12) {
        toolbox_copy(toolbox, draft);
        toolbox_begin_paste(toolbox, draft, to);
    } else {
        void (*const actions[])(Toolbox *, Draft *) = {toolbox_erase, toolbox_flip, toolbox_turn};
        actions[kind - 13](toolbox, draft);
    }
    toolbox_let_go(toolbox, draft);
}

TEST(random_edits_are_undone_and_redone_through_every_state_that_they_passed) {
    enum { EDITS = 60 };
    Draft *draft = draft_new(&test_arena);
    for (int seed = 0; seed < test_seeds(60); seed++) {
        Random random = {(uint64_t)seed};
        Toolbox *toolbox = toolbox_with(TOOL_BRUSH, 0);
        draft_read(draft, text_of(random_map(&random, (Notation)(seed % 3))), "map", &(Error){0});
        const char *states[EDITS + 1] = {written(draft)};
        for (int i = 0; i < EDITS; i++) {
            edit_at_random(&random, toolbox, draft);
            states[draft->done] = written(draft);
            assert_true(own_map_can_read(text_of(states[draft->done]), "map", &(Error){0}));
        }
        assert_between(draft->done, EDITS / 4.0, EDITS);
        for (int i = 0; i < 2 * EDITS; i++) {
            (i < EDITS ? draft_undo : draft_redo)(draft);
            assert_string_equal(written(draft), states[draft->done]);
            assert_true(i != EDITS - 1 || (draft->done == 0 && !draft_is_unsaved(draft)));
        }
        assert_false(draft_can_redo(draft));
    }
}

TEST(a_save_that_has_been_undone_and_painted_over_cannot_be_returned_to) {
    Draft *draft = draft_of("10,3,0,0\n");
    drag(toolbox_with(TOOL_BRUSH, PIECE_COIN), draft, (Cell){2, 0}, (Cell){2, 0});
    draft->saved_at = draft->done;
    draft_undo(draft);
    drag(toolbox_with(TOOL_BRUSH, PIECE_GEM), draft, (Cell){2, 0}, (Cell){2, 0});
    assert_true(draft_is_unsaved(draft));
}

TEST(setting_a_value_or_the_tip_changes_only_its_own_line) {
    Draft *draft = draft_of("# Tip\r\nTITLE=Old,,\r\n# Why\r\npar = 9\r\n\r\n3;1\r\n");
    draft_set_value(draft, "title", text_of("../%s = {1}"));
    draft_set_value(draft, "par", text_of(""));
    draft_set_value(draft, "theme", text_of("frost"));
    assert_true(draft_set_tip(draft, text_of("Run")));
    assert_false(draft_set_tip(draft, text_of("10, 10, 10")));
    assert_string_equal(written(draft),
                        "# Run\ntitle = ../%s = {1}\n# Why\ntheme = frost\n\n3;1\n");
}

TEST(a_dungeon_that_is_called_a_level_and_has_a_ground_is_still_a_dungeon) {
    assert_false(draft_of("Level 2\nground = wild\n3,1\n")->is_level);
}

TEST(a_lay_stays_one_until_it_holds_what_only_numbers_can) {
    Draft *draft = draft_of("kind = lay\n%PG1o.%\n");
    assert_string_equal(written(draft), "kind = lay\n%PG1o.%\n");
    draft_put(draft, (Cell){4, 0}, PIECE_KEY);
    assert_string_equal(written(draft), "kind = dungeon\n10,3,4,4,20,1,10\n");
}

TEST(a_first_or_last_row_of_floor_is_not_lost_as_a_blank_line) {
    Draft *draft = draft_of("---\nMTX\n---\n");
    drag(toolbox_with(TOOL_LINE, TILE_FLOOR), draft, (Cell){0, 0}, (Cell){2, 0});
    assert_string_equal(written(draft), "---\n   \nMTX\n---\n");
}

TEST(mirrors_reflect_gates_and_leave_one_start) {
    Draft *draft = draft_of("0,0,0\n0,3,0\n0,0,0\n");
    Toolbox *toolbox = toolbox_with(TOOL_BRUSH, PIECE_GATE + 1);
    toolbox->mirror_across = toolbox->mirror_down = true;
    drag(toolbox, draft, (Cell){0, 0}, (Cell){0, 0});
    toolbox->paint = PIECE_START;
    drag(toolbox, draft, (Cell){0, 1}, (Cell){0, 1});
    assert_string_equal(written(draft), "26,0,28\n3,0,0\n26,0,28\n");
}

TEST(a_reflection_spares_the_start_and_a_fills_spares_what_is_unlike_the_patch) {
    Draft *draft = draft_of("0,0,0,10,0,12,3\n");
    Toolbox *toolbox = toolbox_with(TOOL_FILL, PIECE_COIN);
    toolbox->mirror_across = true;
    drag(toolbox, draft, (Cell){0, 0}, (Cell){0, 0});
    assert_string_equal(written(draft), "1,1,1,10,1,12,3\n");
    toolbox->tool = TOOL_BRUSH;
    drag(toolbox, draft, (Cell){0, 0}, (Cell){1, 0});
    assert_string_equal(written(draft), "1,1,1,10,1,1,3\n");
}

TEST(a_rectangle_bounds_a_fill_and_a_line_can_be_walked) {
    Draft *draft = draft_of("0,0,0,0,0\n0,0,0,0,0\n0,0,0,0,0\n");
    drag(toolbox_with(TOOL_FRAME, PIECE_GEM), draft, (Cell){3, 2}, (Cell){0, 0});
    drag(toolbox_with(TOOL_FILL, PIECE_COIN), draft, (Cell){1, 1}, (Cell){1, 1});
    assert_string_equal(written(draft), "2,2,2,2,0\n2,1,1,2,0\n2,2,2,2,0\n");
    drag(toolbox_with(TOOL_LINE, PIECE_HUNTER), draft, (Cell){0, 0}, (Cell){4, 2});
    assert_string_equal(written(draft), "4,4,2,2,0\n2,4,4,4,0\n2,2,2,4,4\n");
}

TEST(a_selection_is_moved_with_its_start_and_copied_without_it) {
    Draft *draft = draft_of("3,25,0,0\n0,0,0,0\n");
    Toolbox *toolbox = toolbox_with(TOOL_SELECT, 0);
    drag(toolbox, draft, (Cell){0, 0}, (Cell){1, 0});
    drag(toolbox, draft, (Cell){0, 0}, (Cell){1, 1});
    assert_string_equal(written(draft), "0,0,0,0\n0,3,25,0\n");
    toolbox_copy(toolbox, draft);
    toolbox_begin_paste(toolbox, draft, (Cell){3, 1});
    toolbox_turn(toolbox, draft);
    toolbox_let_go(toolbox, draft);
    assert_string_equal(written(draft), "0,0,0,0\n0,3,25,26\n");
}

static void scatter(Random *random, Draft *draft, bool is_temple) {
    Recipe recipe = {random_next(random), 9, 9, 1 + random_below(random, 3)};
    Text map = (is_temple ? generate_temple : generate_dungeon)(&test_arena, recipe);
    draft_read(draft, map, "map", &(Error){0});
    for (int i = random_below(random, 14); i > 0; i--) {
        uint8_t code = random_code(random, draft->legend);
        bool gate = !is_temple && random_chance(random, 0.5f);
        code = gate ? (uint8_t)(PIECE_GATE + code % GRID_SIDES) : code;
        draft_put(draft, cell_add(random_cell(random, (Cell){7, 7}), (Cell){1, 1}), code);
    }
}

// A maze has loops, so it takes a corridor to trap the hero at all often.
static void scatter_in_corridor(Random *random, Draft *draft) {
    static const uint8_t PIECES[] = {PIECE_COIN, PIECE_KEY, PIECE_DOOR, PIECE_GATE + 1,
                                     PIECE_GATE + 3};
    draft_read(draft, text_of("1,0,28,0,3,0,26,0,1"), "map", &(Error){0});
    for (int i = 0; i < 2; i++) {
        Cell cell = random_cell(random, draft->size);
        draft_put(draft, cell, PIECES[random_below(random, COUNT_OF(PIECES))]);
    }
}

// The live check takes them so, and the editor then has the game itself read such a map.
static bool is_sound_with_walls_sunk(Draft *draft) {
    for (int i = 0; i < draft->size.x * draft->size.y; i++) {
        Cell cell = {i % draft->size.x, i / draft->size.x};
        if (draft_at(draft, cell) > CODE_MOVING_WALLS) {
            draft_put(draft, cell, PIECE_FLOOR);
        }
    }
    Arena scratch = {0};
    bool is_sound =
        draft->legend->kind == MAP_DUNGEON &&
        dungeon_map_parse(&(DungeonMap){0}, &scratch, text_of(written(draft)), &(Problems){0});
    arena_release(&scratch);
    return is_sound;
}

TEST(the_live_check_gives_the_verdict_and_the_route_of_clew_check_however_it_is_sliced) {
    Draft *draft = draft_new(&test_arena);
    int winnable = 0;
    int traps = 0;
    int seeds = test_seeds(1200);
    for (int seed = 0; seed < seeds; seed++) {
        LiveCheck live_check = {0};
        Problems problems = {0};
        Arena scratch = {0};
        TempleMap temple;
        DungeonMap dungeon;
        bool is_temple = seed % 4 == 0;
        if (seed % 4 == 1) {
            scatter_in_corridor(&(Random){(uint64_t)seed}, draft);
        } else {
            scatter(&(Random){(uint64_t)seed}, draft, is_temple);
        }
        while (!live_check_advance(&live_check, draft, seed % 3 ? 3 : 100000)) {
        }
        Text map = text_of(written(draft));
        bool sound = is_temple ? temple_map_parse(&temple, &scratch, map, &problems)
                               : dungeon_map_parse(&dungeon, &scratch, map, &problems);
        const Findings *findings = &live_check.findings;
        assert_int_equal(findings->winnable, sound || is_sound_with_walls_sunk(draft));
        if (sound) {
            assert_near(findings->route_length, is_temple ? temple.route : dungeon.route, 1e-9);
            assert_int_equal(draft_at(draft, findings->route[findings->route_count - 1]),
                             draft->legend->start);
        }
        winnable += sound;
        traps += findings->flaws[FLAW_NO_WAY_BACK].count;
        live_check_release(&live_check);
        arena_release(&scratch);
    }
    assert_between(winnable, 0.2 * seeds, 0.8 * seeds);
    assert_between(traps, 0.01 * seeds, seeds);
}

TEST(what_lies_behind_a_door_is_cut_off_until_there_is_a_key) {
    Draft *draft = draft_of("0,3,21,1,4\n");
    LiveCheck live_check = {0};
    assert_true(live_check_advance(&live_check, draft, 1000));
    assert_memory_equal(live_check.findings.cut_off, ((bool[]){false, false, true, true, true}), 5);
    assert_int_equal(live_check.findings.flaws[FLAW_GOAL_CUT_OFF].cell.x, 3);
    assert_int_equal(live_check.findings.flaws[FLAW_MONSTER_CUT_OFF].count, 1);
    draft_put(draft, (Cell){0, 0}, PIECE_KEY);
    assert_true(live_check_advance(&live_check, draft, 1000));
    assert_true(live_check.findings.winnable);
    assert_int_equal(live_check.findings.route_count, 5); // to the key, and back past the start
    live_check_release(&live_check);
}
