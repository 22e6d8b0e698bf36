// A level in the editor: its text, its things and wires, its heights, and undoing all of that.
#include "editor/arranging.h"
#include "editor/draft_text.h"
#include "editor/kinds.h"
#include "editor/level_check.h"
#include "editor/level_terms.h"
#include "editor/live_check.h"
#include "editor/placing.h"
#include "editor/vacancy.h"
#include "engine/core/folder.h"
#include "engine/core/random.h"
#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/level/load.h"
#include "games/tale/rules/wires.h"
#include "support/draft_kit.h"

#include <string.h>

#define ROOM                                                                                       \
    "level room\nground temple\n|-------\n|-     -\n|-     -\n|-     -\n|-------\n"                \
    "start porch cell 1 1\n"

// What follows the room's own statements.
static const char *things_of(const Draft *draft) {
    return strstr(written(draft), "start porch cell 1 1\n") + sizeof "start porch cell 1 1";
}

static int named(const Draft *draft, const char *name) {
    return outline_source_named(draft_outline(draft), text_of(name));
}

static const TaleWorld *world_of(const char *text) {
    Problems *problems = ARENA_NEW(&test_arena, Problems, 1);
    const TaleWorld *world =
        world_parse(&test_arena, OWN_DATA, text_of(text), true, "map", problems, &(Error){0});
    if (!world) {
        fail_msg("line %d: %s\n%s", problems->items[0].line, problems->items[0].message, text);
    }
    return world;
}

static const char *file_text(const char *name) {
    return (const char *)test_read(data_path(OWN_DATA, "%s", name).text).data;
}

// As the workspace does.
static void drag(Toolbox *toolbox, Draft *draft, Vec2 from, Vec2 to, bool other) {
    Hand hand = {from, 0.45f, .erases = other && toolbox->tool != TOOL_ARRANGE, .copies = other};
    if (!arranging_press(toolbox, draft, hand)) {
        toolbox_press(toolbox, draft, cell_nearest(from), other);
    }
    hand.at = to;
    arranging_move(toolbox, draft, hand);
    toolbox_move(toolbox, draft, cell_nearest(to));
    arranging_end(toolbox, draft, hand);
    toolbox_let_go(toolbox, draft);
}

TEST(the_labyrinth_and_every_trial_are_saved_byte_for_byte_and_have_no_error) {
    Listing trials =
        folder_list_by_name(&test_arena, data_path(OWN_DATA, "tale/trials").text, false);
    for (int i = -1; i < trials.count; i++) {
        const char *level = file_text(i < 0 ? "tale/levels/labyrinth.txt"
                                            : path_format("tale/trials/%s", trials.names[i]).text);
        Draft *draft = draft_of(level);
        LiveCheck live_check = {0};
        assert_string_equal(written(draft), level);
        assert_true(live_check_advance(&live_check, draft, 1000000));
        assert_true(live_check.findings.winnable);
        live_check_release(&live_check);
    }
}

TEST(a_level_on_other_ground_is_refused_with_the_cause) {
    Error error = {0};
    assert_false(draft_can_read(text_of(file_text("tale/levels/cave.txt")), "cave.txt", &error));
    assert_non_null(strstr(error.text, "the editor draws only temples"));
}

TEST(an_edit_rewrites_only_its_own_words_and_rows) {
    Draft *draft =
        draft_of("# Mine\r\nLevel a\r\nground temple\r\n  |---\r\n# between\r\n|-m.-\r\n|-\r\n"
                 "start s cell 1 1\r\ndoor  d cell: 2, 1 # why\r\n    when = never  seconds 2");
    things_set(draft, named(draft, "d"), "seconds", "3");
    things_set(draft, named(draft, "d"), "rises", "");
    draft_put(draft, (Cell){1, 2}, TILE_FLOOR);
    assert_string_equal(
        written(draft),
        "# Mine\r\nLevel a\r\nground temple\r\n  |---\r\n# between\r\n|-m.-\r\n|- --\r\n"
        "start s cell 1 1\r\ndoor  d cell: 2, 1 # why\r\n    when = never  seconds 3 rises");
}

static bool has_words(const Entries *words, Path key) {
    return entries_find(words, key.text) != NULL;
}

static void list_missing(Buffer *missing, const Entries *words, const Form *form) {
    if (kind_glyph(form) == GLYPH_UNKNOWN ||
        !has_words(words, path_format("editor.kind.%s.about", form->kind))) {
        buffer_print(missing, " %s", form->kind);
    }
    for (const PropertyInfo *each = form->properties; each < form->properties + form->count;
         each++) {
        if (!strstr(" at cell in cavern ", path_format(" %s ", each->key).text) &&
            !has_words(words, path_format("editor.set.%s", each->key)) &&
            !has_words(words, path_format("editor.set.%s.%s", form->kind, each->key))) {
            buffer_print(missing, " %s %s", form->kind, each->key);
        }
    }
    for (int i = 0; form->outputs && form->outputs[i]; i++) {
        if (!has_words(words, path_format("editor.output.%s", form->outputs[i]))) {
            buffer_print(missing, " %s.%s", form->kind, form->outputs[i]);
        }
    }
}

static bool is_offered(Offer offer, const char *kind) {
    bool is = false;
    for (int i = 0; i < offer.count; i++) {
        is |= strcmp(offer.forms[i]->kind, kind) == 0;
    }
    return is;
}

TEST(every_creature_and_device_is_in_the_palette_with_a_glyph_and_words) {
    Forms forms = forms_gather(&test_arena);
    Offer offer = kinds_offered(&test_arena, forms);
    Entries words;
    assert_true(entries_read(&words, &test_arena, data_path(OWN_DATA, "words/things.txt").text,
                             &(Error){0}));
    for (int i = 0, devices = 0; DEVICE_KINDS[devices] || ACTOR_KINDS[i];) {
        const char *name =
            DEVICE_KINDS[devices] ? DEVICE_KINDS[devices++]->name : ACTOR_KINDS[i++]->name;
        // The Inferno makes his own echo, which has no statement.
        if (!is_offered(offer, name) && strcmp(name, "inferno_echo") != 0) {
            fail_msg("%s is not in the palette", name);
        }
    }
    Buffer missing = {0};
    for (const Form *form = forms.items; form < forms.items + forms.count; form++) {
        if (form->class == FORM_SHAPING || strcmp(form->kind, "level") == 0) {
            continue;
        }
        list_missing(&missing, &words, form);
    }
    for (int i = 0; MARK_OUTPUTS[i]; i++) {
        if (!has_words(&words, path_format("editor.output.%s", MARK_OUTPUTS[i]))) {
            buffer_print(&missing, " mark.%s", MARK_OUTPUTS[i]);
        }
    }
    const char *list = text_copy(&test_arena, text_in(&missing));
    buffer_release(&missing);
    assert_string_equal(list, "");
}

// Moving walls and bosses have buttons of their own.
TEST(every_piece_that_a_dungeon_may_have_is_in_the_palette) {
    const Legend *legend = &LEGENDS[MAP_DUNGEON];
    for (int piece = 0; piece < PIECE_COUNT; piece++) {
        bool has_no_number = piece == PIECE_DOZER + 1 || piece == PIECE_MOVING_WALL;
        assert_true(has_no_number ||
                    (legend->paints[piece].name && legend->paints[piece].group != GROUP_NONE));
    }
}

TEST(whatever_is_placed_twice_in_an_empty_room_makes_a_level_that_loads) {
    Draft *draft = draft_new(&test_arena);
    Offer offer = kinds_offered(&test_arena, draft->forms);
    assert_true(offer.count > 60);
    for (int i = 0; i < offer.count; i++) {
        draft_clear(draft, MAP_TEMPLE, (Cell){12, 9});
        for (int x = 2; x <= 7; x += 5) {
            int index = placing_add(draft, offer.forms[i], v2((float)x, 3), v2((float)x + 1, 4));
            assert_true(index > 0);
            assert_ptr_equal(draft_thing(draft, index)->form, offer.forms[i]);
            assert_true(draft_thing(draft, index)->is_shown);
        }
        world_of(written(draft));
    }
}

TEST(a_plain_temple_becomes_the_level_that_it_stood_for) {
    const char *map =
        "# A note\ntitle = The “Crypt”\nauthor = Me\ntemple.lamps = 1\nfacing = east\n"
        "---------\n-M  - * -\n- - - -?-\n- !    T-\n----X----\n";
    const char *const maps[] = {map, file_text("tale/temple.txt")};
    for (int i = 0; i < COUNT_OF(maps); i++) {
        Draft *draft = draft_of(maps[i]);
        draft_make_level(draft);
        const TaleWorld *plain = world_of(maps[i]);
        const TaleWorld *level = world_of(written(draft));
        assert_memory_equal(&level->tuning, &plain->tuning, sizeof plain->tuning);
        assert_int_equal(level->actor_count, plain->actor_count);
        assert_int_equal(level->device_count, plain->device_count);
        assert_int_equal(level->levels->goal_count, plain->levels->goal_count);
        assert_near(level->levels->starts->spot.yaw, plain->levels->starts->spot.yaw, 0);
        assert_true(
            i > 0 ||
            strstr(written(draft), "# A note\nlevel temple title \"The 'Crypt'\" author \"Me\"\n"));
        draft_commit(draft);
        draft_undo(draft);
        assert_string_equal(written(draft), maps[i]);
    }
}

TEST(a_wire_is_dragged_either_way_and_joins_those_before_it) {
    Draft *draft =
        draft_of(ROOM "plate a cell 2 1\nlever b cell 2 3\ndoor d cell 4 2 when never\n");
    Toolbox *toolbox = toolbox_new();
    toolbox->tool = TOOL_WIRE;
    drag(toolbox, draft, v2(4, 2), v2(2, 1), false);
    drag(toolbox, draft, v2(2, 3), v2(4, 2), false);
    drag(toolbox, draft, v2(2, 3), v2(4, 2), false);
    assert_string_equal(things_of(draft),
                        "plate a cell 2 1\nlever b cell 2 3\ndoor d cell 4 2 when a and b\n");
}

TEST(a_light_goes_down_over_a_plate_but_a_lever_picks_the_plate_up) {
    Draft *draft = draft_of(ROOM "plate a cell 2 2\n");
    Toolbox *toolbox = toolbox_new();
    *toolbox = (Toolbox){.brush = BRUSH_THING, .form = forms_find(draft->forms, text_of("lever"))};
    drag(toolbox, draft, v2(2, 2), v2(3, 2), false);
    toolbox->form = forms_find(draft->forms, text_of("glow"));
    drag(toolbox, draft, v2(3, 2), v2(3, 2), false);
    assert_string_equal(things_of(draft), "plate a cell 3 2\nglow hall cell 3 2\n");
}

TEST(a_cord_gets_a_point_where_a_bud_is_pulled_and_loses_one_that_is_erased_or_merged) {
    const char *plain = "plate a cell 1 2\nchain c when a along a up 1 cell 5 2 up 3\n";
    Draft *draft = draft_of(path_format("%s%s", ROOM, plain).text);
    Toolbox *toolbox = toolbox_new();
    *toolbox = (Toolbox){TOOL_ARRANGE, .chosen = named(draft, "c")};
    drag(toolbox, draft, v2(3, 2), v2(3, 1), false);
    drag(toolbox, draft, v2(5.65f, 2.3f), v2(5, 3), false);
    const char *bent = "plate a cell 1 2\n"
                       "chain c when a along a up 1 cell 3 1 up 2 cell 5 2 up 3 cell 5 3 up 3\n";
    assert_string_equal(things_of(draft), bent);
    world_of(written(draft));
    drag(toolbox, draft, v2(5, 3), v2(5, 2), false);
    assert_true(arranging_press(toolbox, draft, (Hand){v2(3, 1), 0.45f, .erases = true}));
    assert_string_equal(things_of(draft), plain);
    draft_undo(draft);
    draft_undo(draft);
    assert_string_equal(things_of(draft), bent);
    draft_undo(draft);
    draft_undo(draft);
    assert_string_equal(things_of(draft), plain);
}

static const LevelCheck *checked(const Draft *draft) {
    LevelCheck *check = ARENA_NEW(&test_arena, LevelCheck, 1);
    level_check_run(check, draft, OWN_DATA);
    arena_release(&check->arena);
    return check;
}

TEST(a_bridge_spans_its_pit_and_a_fugitive_comes_with_his_treasure_and_a_way_over_it) {
    const char *pit = "floor cell 3 1 to 4 3 height -3\n";
    Draft *draft = draft_of(path_format("%s%s", ROOM, pit).text);
    Toolbox *toolbox = toolbox_new();
    *toolbox = (Toolbox){.brush = BRUSH_THING, .form = forms_find(draft->forms, text_of("bridge"))};
    drag(toolbox, draft, v2(4, 3), v2(4, 3), false);
    toolbox->form = forms_find(draft->forms, text_of("fugitive"));
    drag(toolbox, draft, v2(2, 1), v2(5, 1), false);
    assert_string_equal(things_of(draft) + strlen(pit),
                        "bridge bridge_1 cell 3.5 3 facing east length 7\n"
                        "treasure treasure_1 cell 5 1 while not fugitive_1.carrying\n"
                        "fugitive fugitive_1 cell 2 1 brings treasure_1\n");
    const LevelCheck *check = checked(draft);
    assert_int_equal(check->count, 0);
    assert_int_equal(check->step_count, 9);
    assert_true(cell_equals(check->steps[4].cell, (Cell){3, 3}));
    draft_undo(draft);
    draft_undo(draft);
    assert_string_equal(things_of(draft), pit);
}

TEST(a_rockfall_that_nothing_brings_down_and_a_cave_in_with_no_way_are_flagged) {
    Draft *draft = draft_of(ROOM "rockfall r cell 3 2\n");
    assert_string_equal(checked(draft)->notes[0].key, "editor.flaw.no_wire_in");
    draft = draft_of(ROOM "cave_in c cell 5 2 from 4.5 7.5 when mark\n");
    assert_int_equal(checked(draft)->count, 0);
    for (int row = 1; row <= 3; row++) {
        draft_put(draft, (Cell){3, row}, TILE_WALL);
    }
    assert_true(checked(draft)->has_error);
    assert_int_equal(checked(draft)->notes[0].thing, named(draft, "c"));
}

TEST(a_pool_keeps_a_shallow_basin_and_has_its_shore_on_the_side_of_the_start) {
    Draft *draft = draft_of(ROOM "floor cell 3 1 to 4 3 height -0.6\n");
    const Form *pool = forms_find(draft->forms, text_of("pool"));
    placing_add(draft, pool, v2(4, 3), v2(3, 1));
    assert_non_null(strstr(written(draft), "cell 3 1 to 4 3 height -0.2 shore 2 1\n"));
    assert_near(relief_at(draft_outline(draft)->relief, (Cell){4, 2}).heights.floor, -0.6, 0.001);
}

TEST(the_lessons_go_and_come_back_together_and_leave_the_makers_hints) {
    Draft *draft = draft_new(&test_arena);
    draft_clear(draft, MAP_TEMPLE, (Cell){9, 9});
    placing_add_kind(draft, "hint", (Cell){4, 4});
    int count = draft_outline(draft)->count;
    draft_set_lessons(draft, false);
    assert_false(draft_has_lessons(draft));
    assert_int_equal(world_of(written(draft))->levels->hint_count, 1);
    draft_set_lessons(draft, true);
    assert_int_equal(draft_outline(draft)->count, count);
    world_of(written(draft));
}

TEST(a_solutions_places_are_dragged_once_it_is_chosen) {
    Draft *draft =
        draft_of(ROOM "plate a cell 2 1\ngoal g reach a say a\nsolution g go cell 4 2\n");
    Toolbox *toolbox = toolbox_new();
    *toolbox = (Toolbox){TOOL_ARRANGE, .chosen = outline_first(draft_outline(draft), "solution")};
    drag(toolbox, draft, v2(4, 2), v2(5, 3), false);
    assert_non_null(strstr(written(draft), "solution g go cell 5 3\n"));
}

TEST(logic_is_dragged_to_a_place_that_a_comment_keeps) {
    Draft *draft = draft_of(ROOM "plate a cell 2 2\nflag f when a\n");
    Toolbox *toolbox = toolbox_new();
    toolbox->tool = TOOL_ARRANGE;
    for (int i = 0; i < 2; i++) {
        Vec2 at = draft_thing(draft, named(draft, "f"))->at;
        drag(toolbox, draft, at, v2(at.x + 2, at.y), false);
    }
    assert_string_equal(things_of(draft), "plate a cell 2 2\nflag f when a  # cell 5.5 1.5\n");
}

TEST(wires_goals_and_solutions_follow_a_new_name) {
    Draft *draft = draft_of(ROOM "plate a cell 2 1\ndoor d cell 4 2 when not A.pressed or a\n"
                                 "goal a reach a say a\nsolution a go a, until d\n");
    assert_false(things_rename(draft, named(draft, "a"), text_of("D")));
    assert_false(things_rename(draft, named(draft, "a"), text_of("not")));
    assert_false(things_rename(draft, named(draft, "a"), text_of("1 x")));
    assert_true(things_rename(draft, named(draft, "a"), text_of("step")));
    assert_string_equal(things_of(draft),
                        "plate step cell 2 1\ndoor d cell 4 2 when not step.pressed or step\n"
                        "goal a reach step say a\nsolution a go step, until d\n");
}

TEST(deleting_a_thing_cuts_its_wires_and_takes_what_cannot_do_without_it) {
    Draft *draft =
        draft_of(ROOM "plate a cell 2 1\nplate b cell 3 1\ndoor d cell 4 2 when a\n"
                      "door e cell 4 3 when b or a and not d\nlever l cell 1 2 when a stays\n"
                      "goal g reach a say \"Go\"\nsolution g go b\n");
    things_delete(draft, named(draft, "a"));
    assert_string_equal(things_of(draft),
                        "plate b cell 3 1\ndoor d cell 4 2 when never\n"
                        "door e cell 4 3 when b or not d\nlever l cell 1 2 stays\n");
}

TEST(any_thing_of_the_labyrinth_can_be_deleted_or_renamed_and_leave_it_sound) {
    Draft *draft = draft_of(file_text("tale/levels/labyrinth.txt"));
    Random random = {1};
    for (int i = 0; i < 40; i++) {
        int index = random_below(&random, draft_outline(draft)->count);
        if (thing_is_source(draft_thing(draft, index)) && i % 2) {
            assert_true(things_rename(draft, index, text_of(path_format("new_%d", i).text)));
        } else if (thing_is_source(draft_thing(draft, index))) {
            things_delete(draft, index);
        }
    }
    world_of(written(draft));
}

TEST(loose_wires_and_the_readers_errors_are_noted_at_their_things) {
    Draft *draft = draft_of(ROOM "plate a cell 2 1\ndoor d cell 4 2 when never\nurn u cell 0 0\n");
    LevelCheck *check = ARENA_NEW(&test_arena, LevelCheck, 1);
    level_check_run(check, draft, OWN_DATA);
    arena_release(&check->arena);
    assert_int_equal(check->count, 3);
    assert_int_equal(check->notes[0].thing, named(draft, "u"));
    assert_string_equal(check->notes[0].key, "editor.flaw.in_wall");
    assert_int_equal(check->notes[0].problem.severity, SEVERITY_ERROR);
    assert_string_equal(check->notes[1].key, "editor.flaw.no_wire_out");
    assert_int_equal(check->notes[2].thing, named(draft, "d"));
}

TEST(a_cutscene_that_the_story_lacks_is_an_error_and_every_one_that_is_offered_is_not) {
    LevelCheck *check = ARENA_NEW(&test_arena, LevelCheck, 1);
    Draft *draft = draft_of(ROOM "balm b cell 2 2 scene missing\n");
    level_check_run(check, draft, OWN_DATA);
    assert_true(check->has_error);
    for (const char *const *scene =
             kind_choices(draft_thing(draft, named(draft, "b"))->form, "scene");
         *scene; scene++) {
        things_set(draft, named(draft, "b"), "scene", *scene);
        level_check_run(check, draft, OWN_DATA);
        assert_false(check->has_error);
    }
    arena_release(&check->arena);
}

TEST(strokes_of_height_merge_and_stairs_join_the_floors_at_their_ends) {
    Draft *draft = draft_of(ROOM);
    Toolbox *toolbox = toolbox_new();
    *toolbox = (Toolbox){.brush = BRUSH_FLOOR, .metres[BRUSH_FLOOR] = 3};
    drag(toolbox, draft, v2(5, 1), v2(5, 3), false);
    drag(toolbox, draft, v2(4, 1), v2(4, 3), false);
    toolbox->brush = BRUSH_RAMP;
    drag(toolbox, draft, v2(3, 2), v2(2, 2), false);
    assert_non_null(strstr(written(draft), "looks\nfloor cell 4 1 to 5 3 height 3\n"
                                           "ramp cell 2 2 to 3 2 up east bottom 0 top 3\nstart"));
    toolbox->tool = TOOL_BOX;
    drag(toolbox, draft, v2(1, 1), v2(5, 3), true);
    assert_string_equal(written(draft), ROOM);
}

TEST(a_part_that_is_pasted_and_turned_has_its_own_wires_heights_and_names) {
    Draft *draft = draft_of(ROOM "stairs cell 2 2 up east top 1\nplate a cell 2 1\n"
                                 "door d cell 3 1 when a and l\nlever l cell 1 3\n");
    Toolbox *toolbox = toolbox_new();
    toolbox_select(toolbox, draft, (Area){{2, 1}, {2, 2}});
    toolbox_copy(toolbox, draft);
    toolbox_begin_paste(toolbox, draft, (Cell){5, 3});
    toolbox_turn(toolbox, draft);
    toolbox_let_go(toolbox, draft);
    assert_non_null(strstr(written(draft), "stairs cell 4 2 up south bottom 0 top 1\n"));
    assert_non_null(strstr(written(draft), "plate a_1 cell 5 2 facing west\n"
                                           "door d_1 cell 5 3 when a_1 and l facing west\n"));
    Draft *other = draft_of(ROOM);
    toolbox_begin_paste(toolbox, other, (Cell){5, 3});
    assert_non_null(strstr(written(other), "door d cell 5 3 when a facing west\n"));
}

TEST(an_indented_row_that_is_cut_off_leaves_the_next_statement_its_own) {
    Draft *draft = draft_of("level a\nground temple\n  |---\n  |- -\n  |---\nstart s cell 1 1\n");
    things_resize(draft, (Cell){3, 2}, (Cell){0, 0});
    assert_string_equal(written(draft),
                        "level a\nground temple\n  |---\n  |- -\nstart s cell 1 1\n");
}

TEST(the_labyrinth_keeps_all_in_its_place_when_it_grows_and_shrinks_again) {
    const char *labyrinth = file_text("tale/levels/labyrinth.txt");
    Draft *draft = draft_of(labyrinth);
    Cell size = draft->size;
    things_resize(draft, cell_add(size, (Cell){4, 3}), (Cell){2, 3});
    const TaleWorld *old = world_of(labyrinth);
    const TaleWorld *moved = world_of(written(draft));
    assert_int_equal(moved->device_count, old->device_count);
    for (int i = 0; i < old->device_count; i++) {
        Vec3 shift = vec3_sub(moved->devices[i].position, old->devices[i].position);
        assert_true(vec3_distance(shift, v3(6, 0, 9)) < 0.01f || old->devices[i].kind->is_nowhere);
    }
    things_resize(draft, size, (Cell){-2, -3});
    assert_int_equal(world_of(written(draft))->actor_count, old->actor_count);
}

TEST(each_choice_of_what_wins_and_of_powers_reads_back_and_loads) {
    Draft *draft = draft_new(&test_arena);
    draft_clear(draft, MAP_TEMPLE, (Cell){9, 9});
    placing_add_kind(draft, "watcher", (Cell){2, 2});
    for (int i = 0; i < WINNING_COUNT * WINNING_COUNT; i++) {
        Winning winning = (Winning)(i % 2 ? i / WINNING_COUNT : i % WINNING_COUNT + i / 8);
        draft_set_winning(draft, winning);
        draft_set_powers(draft, (Powers)(i % POWERS_COUNT));
        assert_int_equal(draft_winning(draft), winning);
        assert_int_equal(draft_powers(draft), i % POWERS_COUNT);
        assert_true(world_of(written(draft))->levels->goal_count > 0);
    }
}

static Vec2 random_place(Random *random, const Draft *draft) {
    int x = random_below(random, draft->size.x);
    return cell_point((Cell){x, random_below(random, draft->size.y)});
}

static void change_a_thing(Random *random, Toolbox *toolbox, Draft *draft, int way) {
    const Thing *thing = toolbox_chosen(toolbox, draft);
    if (way == 0) {
        things_rename(draft, toolbox->chosen, text_of(vacant_name(draft, "named").text));
    } else if (way == 1) {
        things_reorder(draft, toolbox->chosen, random_chance(random, 0.5f) ? 1 : -1);
    } else if (way == 2 && form_property(thing->form, text_of("seconds"))) {
        things_set(draft, toolbox->chosen, "seconds", random_chance(random, 0.5f) ? "7" : NULL);
    } else {
        (way % 2 ? toolbox_turn : toolbox_erase)(toolbox, draft);
    }
}

static void edit_at_random(Random *random, Toolbox *toolbox, Draft *draft, Offer offer) {
    const Outline *outline = draft_outline(draft);
    int kind = random_below(random, 22);
    Vec2 from = random_place(random, draft);
    Vec2 to = random_place(random, draft);
    toolbox->mirror_across = random_chance(random, 0.2f);
    toolbox->tool = (Tool)random_below(random, TOOL_SELECT + 1);
    toolbox->brush = kind < 5 ? BRUSH_THING : (Brush)random_below(random, BRUSH_COUNT);
    toolbox->form = offer.forms[random_below(random, offer.count)];
    toolbox->paint = (uint8_t)random_below(random, draft->legend->count);
    toolbox->look = (LookId)random_below(random, TEMPLE_LOOKS);
    toolbox->metres[toolbox->brush] = 0.5f * (float)(1 + random_below(random, 9));
    toolbox->chosen = draft->is_level ? random_below(random, outline->count) : 0;
    if (kind >= 11 && kind < 14 && draft->is_level) {
        toolbox_take_tool(toolbox, draft, kind == 11 ? TOOL_ARRANGE : TOOL_WIRE);
        from = outline->things[toolbox->chosen].at;
        to = kind == 11 ? to : outline->things[random_below(random, outline->count)].at;
    }
    if (kind < 14) {
        drag(toolbox, draft, from, to, random_chance(random, 0.15f));
    } else if (kind == 14) {
        things_resize(draft, cell_add(cell_nearest(to), (Cell){7, 7}),
                      (Cell){(int)from.x % 3 - 1, 1});
        toolbox->selection = (Area){0};
    } else if (kind == 15) {
        toolbox_copy(toolbox, draft);
        toolbox_begin_paste(toolbox, draft, cell_nearest(to));
    } else if (kind == 16) {
        draft_set_winning(draft, (Winning)random_below(random, WINNING_COUNT));
        draft_set_powers(draft, (Powers)random_below(random, POWERS_COUNT));
    } else if (kind == 17) {
        draft_set_value(draft, from.x > to.x ? "title" : "shotgun.shells",
                        text_of(path_format("%.0d", (int)to.y % 3).text));
    } else if (toolbox_chosen(toolbox, draft)) {
        change_a_thing(random, toolbox, draft, random_below(random, 6));
    }
    toolbox_let_go(toolbox, draft);
}

// The wires are all whole, and the text gives the same cells and heights when it is read again.
static void assert_is_sound(const Draft *draft, Draft *again) {
    const Outline *outline = draft_outline(draft);
    const char *text = written(draft);
    assert_true(draft_read(again, text_of(text), "map", &(Error){0}));
    assert_int_equal(again->is_level, draft->is_level);
    assert_true(!draft->is_level || cell_equals(again->size, draft->size));
    assert_string_equal(written(again), text);
    for (int i = 0; i < outline->wire_count; i++) {
        if (outline->wires[i].from == NO_THING) {
            fail_msg("nothing is called %.*s\n%s", TEXT_SHOWN(outline->wires[i].name), text);
        }
    }
}

TEST(random_edits_of_things_wires_and_heights_are_undone_and_redone_through_every_state) {
    enum { EDITS = 60 };
    Draft *draft = draft_new(&test_arena);
    Draft *again = draft_new(&test_arena);
    Offer offer = kinds_offered(&test_arena, draft->forms);
    for (int seed = 0; seed < test_seeds(60); seed++) {
        Random random = {(uint64_t)seed};
        Toolbox *toolbox = toolbox_new();
        draft_clear(draft, MAP_TEMPLE, (Cell){12, 10});
        const char *states[EDITS + 1] = {written(draft)};
        for (int i = 0; i < EDITS; i++) {
            edit_at_random(&random, toolbox, draft, offer);
            states[draft->done] = written(draft);
            assert_is_sound(draft, again);
        }
        assert_between(draft->done, EDITS / 4.0, EDITS);
        for (int i = 0; i < 2 * EDITS; i++) {
            (i < EDITS ? draft_undo : draft_redo)(draft);
            assert_string_equal(written(draft), states[draft->done]);
            assert_true(i != EDITS - 1 || (draft->done == 0 && !draft->is_level));
        }
    }
}

// With some of its words left out, doubled, or swapped for others.
static const char *mangled(Random *random, const char *level) {
    static const char *const WORDS[] = {"not",      "and",     "or",   "when",  "cell", "to",
                                        "-9e9",     "\"a b\"", "#",    "\n",    "\n ",  "look",
                                        "solution", "goal",    "tune", "along", "a."};
    Buffer text = {0};
    for (const char *word = level; *word;) {
        int length = (int)strcspn(word, " \n") + 1;
        int change = word - level > (int)strlen(ROOM) ? random_below(random, 16) : -1;
        buffer_print(&text, "%.*s", change == 0 ? 1 : length,
                     change == 0 ? word + length - 1 : word);
        if (change == 1) {
            buffer_print(&text, "%s ", WORDS[random_below(random, COUNT_OF(WORDS))]);
        }
        word += length;
    }
    const char *copy = text_copy(&test_arena, text_in(&text));
    buffer_release(&text);
    return copy;
}

TEST(a_level_full_of_mistakes_opens_saves_unchanged_and_can_be_edited_back_to_itself) {
    const char *level = ROOM
        "look hall cell 1 1 to 2 2\nstairs cell 2 2 up east top 1\nplate a cell 2 1\n"
        "door d cell 3 1 when a and not p.moving or z\nzone z at 3 3 to 9 9\n"
        "pool p cell 4 1 to 5 1 height 0 shore 1 1\nraft r cell 4 1 on p\n"
        "chain c when a along a up 1 cell 3 3\ntimer t when a seconds 1 # cell 1 1\n"
        "goal g reach a say \"Go\" recall a b\nsolution g go a, until d\nhint \"Hm\" while t\n";
    Draft *draft = draft_new(&test_arena);
    Offer offer = kinds_offered(&test_arena, draft->forms);
    for (int seed = 0; seed < test_seeds(200); seed++) {
        Random random = {(uint64_t)seed};
        Toolbox *toolbox = toolbox_new();
        const char *text = mangled(&random, level);
        assert_true(draft_read(draft, text_of(text), "map", &(Error){0}));
        assert_string_equal(written(draft), text);
        for (int i = 0; i < 12; i++) {
            edit_at_random(&random, toolbox, draft, offer);
        }
        while (draft_can_undo(draft)) {
            draft_undo(draft);
        }
        assert_string_equal(written(draft), text);
    }
}

TEST(heights_that_are_painted_over_the_labyrinths_are_those_that_the_game_reads) {
    Draft *draft = draft_of(file_text("tale/levels/labyrinth.txt"));
    Toolbox *toolbox = toolbox_new();
    Random random = {1};
    for (int i = 0; i < 40; i++) {
        Vec2 from = random_place(&random, draft);
        toolbox->brush = (Brush)(BRUSH_FLOOR + i % (BRUSH_COUNT - BRUSH_FLOOR));
        toolbox->tool = (Tool)random_below(&random, TOOL_SELECT);
        toolbox->metres[toolbox->brush] = 0.1f * (float)(1 + random_below(&random, 60));
        drag(toolbox, draft, from, glms_vec2_lerp(from, random_place(&random, draft), 0.2f), false);
    }
    // The things are left out, since a pool's shore may now be under it.
    const Outline *outline = draft_outline(draft);
    bool *marked = ARENA_NEW(&test_arena, bool, outline->count);
    for (int i = 0; i < outline->count; i++) {
        marked[i] = thing_is_source(&outline->things[i]) || thing_is(&outline->things[i], "block");
    }
    things_delete_marked(draft, marked, outline->count);
    const Temple *temple = world_of(written(draft))->levels->temple;
    for (int i = 0; i < draft->size.x * draft->size.y; i++) {
        CellRelief shown = draft_outline(draft)->relief.cells[i];
        assert_true(relief_floors_match(shown.heights, temple->heights[i]));
        assert_near(shown.heights.ceiling, temple->heights[i].ceiling, 0.02);
        assert_int_equal(shown.look, temple->looks[i]);
    }
}
