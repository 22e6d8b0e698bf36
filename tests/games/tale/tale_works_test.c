// A temple's stonework, water and machines, each alone.
#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/works.h"
#include "games/tale/rules/level/load.h"
#include "games/tale/rules/settle.h"
#include "games/tale/rules/snapshot.h"
#include "games/tale/rules/thread/thread.h"
#include "support/tale_solving.h"

#include <string.h>

#define ROOM                                                                                       \
    "level room\nground temple\n|.........\n|.........\n|.........\n"                              \
    "start here cell 0 1 facing east\n"
#define TALL "ceiling cell 0 0 to 8 2 height 9\npower spool thread\n"
#define BASIN ROOM "floor cell 2 0 to 7 2 height -4\n" TALL

static Stage *stage_of(const char *text) {
    Stage *stage = stage_text(text, (Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL});
    stage_step(stage);
    return stage;
}

static bool is_on(const Stage *stage, const char *name) {
    return stage_device_state(stage, name)->on;
}

TEST(a_mistake_is_named) {
    static const char *const MISTAKES[][2] = {
        {ROOM "look attic cell 0 0", "a look is"},
        {ROOM "glow attic cell 0 0", "a look is"},
        {ROOM "block cell 1 1 to 9 1 top 1", "off the grid"},
        {ROOM "block cell 1 1 top -1", "over its bottom"},
        {ROOM "pool p cell 1 0 to 40 1 height 0 shore 0 0", "cells a side"},
        {ROOM "pool p cell 0 0 to 3 1 height 2 shore 0 0", "under this pool"},
        {ROOM "pool p cell 2 0 to 3 1 height 0 rise 9 seconds 0.5 shore 0 0", "more time"},
        {ROOM "raft r cell 2 0 on p\npool p cell 2 0 to 3 1 height 0 shore 0 0", "earlier"},
        {ROOM "wheel w cell 1 0\nraft r cell 2 0 on w", "wrong kind"},
        {ROOM "pool p cell 2 0 to 3 1 height 0 rise 1 shore 0 0\nraft r cell 2 0 on p drifts 3",
         "does not move"},
        {ROOM "belt b cell 2 0 to 3 0", "toward"},
    };
    for (int i = 0; i < COUNT_OF(MISTAKES); i++) {
        Problems *problems = ARENA_NEW(&test_arena, Problems, 1);
        assert_null(world_parse(&test_arena, OWN_DATA, text_of(MISTAKES[i][0]), true, "level",
                                problems, &(Error){0}));
        if (!strstr(problems->items[0].message, MISTAKES[i][1])) {
            fail_msg("mistake %d: %s", i, problems->items[0].message);
        }
    }
}

TEST(a_block_is_a_bridge_that_the_bot_finds_and_a_column_stops_a_shot) {
    Stage *stage = stage_of(BASIN "block cell 2 2 to 7 2 size 3 1.5 bottom -0.5 top 0\n"
                                  "pool water cell 2 0 to 7 2 height -1 shore 1 1\n"
                                  "columns cell 3 1 to 5 1 arches 4\n"
                                  "zone over cell 8 0 radius 1\ngoal cross reach over say \"Go\"");
    Place place = state_place(stage->state, stage->world);
    assert_false(place_line_is_clear(&place, v3(1.5f, 1, 4.5f), v3(12, 1, 4.5f)));
    assert_int_equal(stage_level(stage)->temple->stonework_count, 4);
    assert_true(stage_solves(stage, "over", 0, 10));
    assert_int_equal(stage->counts[EVENT_PLUNGED], 0);
}

TEST(a_critter_stops_at_a_drop) {
    Stage *stage = stage_of(ROOM "floor cell 3 0 to 8 2 height 2\n" TALL
                                 "hatchling keen cell 3 1 facing west");
    stage_press(stage, BUTTON_CROUCH);
    stage_wait(stage, 1);
    stage_shoot(stage, v3(0, 9, 0));
    stage_wait(stage, 6);
    const Actor *keen = stage_actor(stage, "keen");
    assert_true(keen->feet.x < 10 && keen->feet.y == 2);
}

TEST(he_wades_in_shallow_water_and_deep_water_puts_him_ashore_unhurt_and_untied) {
    Stage *stage =
        stage_of(ROOM TALL "zone deep cell 6 1 radius 2\n"
                           "pool water cell 2 0 to 7 2 height 0.8 rise 2 when deep shore 1 0");
    assert_true(stage_perform(stage, "tie, go cell 6 1"));
    assert_int_equal(stage->counts[EVENT_PLUNGED], 0);
    stage_await(stage, EVENT_PLUNGED, 3);
    stage_step(stage);
    assert_true(cell_equals(temple_cell_at(stage->mark->feet), (Cell){1, 0}));
    assert_int_equal(stage->counts[EVENT_MARK_HURT], 0);
    assert_int_equal(stage->counts[EVENT_CAME_LOOSE], 1);
}

TEST(molten_stone_burns_and_names_itself) {
    Stage *stage = stage_of(BASIN "pool slag cell 2 0 to 7 2 height -1 molten damage 60 shore 1 1");
    stage_perform(stage, "go cell 3 1");
    assert_true(stage->mark->health == 40 && stage->counts[EVENT_SCALDED] == 1);
    stage_perform(stage, "go cell 3 1");
    assert_int_equal(stage->state->phase, PHASE_DEAD);
    assert_int_equal(stage->mark->last_harm, HARM_MELT);
}

TEST(a_drifting_raft_carries_him_and_a_standing_echo) {
    Stage *stage = stage_of(BASIN "pool water cell 2 0 to 7 2 height -0.6 shore 1 1\n"
                                  "timer later when mark.has_echo seconds 3 waits\n"
                                  "raft ferry cell 2 1 facing east on water drifts 15 when later");
    assert_true(stage_perform(stage, "go cell 1.8 1, tie, go cell 2.2 1, pull, until ferry"));
    assert_int_equal(temple_cell_at(stage->mark->feet).x, 7);
    assert_int_equal(temple_cell_at(echo_body(stage->state, 0)->feet).x, 7);
    assert_int_equal(stage->counts[EVENT_PLUNGED], 0);
}

TEST(a_raft_that_meets_him_in_the_water_puts_him_ashore) {
    Stage *stage =
        stage_of(ROOM TALL "pool water cell 2 0 to 7 2 height 0.5 shore 1 0\n"
                           "zone wading cell 5 1 radius 1\n"
                           "raft ferry cell 7 1 facing west on water drifts 12 when wading");
    assert_true(stage_perform(stage, "go wading"));
    stage_await(stage, EVENT_PLUNGED, 3);
}

TEST(a_wheel_is_held_by_whoever_turned_it_last_for_as_long_as_he_stays) {
    Stage *stage = stage_of(ROOM TALL "wheel sluice cell 4 1");
    assert_true(stage_perform(stage, "tie, use sluice, wait 1"));
    assert_true(is_on(stage, "sluice"));
    assert_true(stage_perform(stage, "pull"));
    assert_false(is_on(stage, "sluice"));
    stage_wait(stage, 15);
    assert_true(is_on(stage, "sluice"));
    assert_true(stage_perform(stage, "use sluice, go cell 0 1"));
    assert_false(is_on(stage, "sluice"));
}

TEST(an_echo_holds_a_wheel_that_he_turned_beside_the_knot_or_before_tying_it) {
    const char *const orders[] = {"go cell 3.5 1, tie, use sluice, pull, wait 1, go cell 0 1",
                                  "use sluice, tie, wait 0.5, pull, wait 1, go cell 0 1"};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        Stage *stage = stage_of(ROOM TALL "wheel sluice cell 4 1");
        assert_true(stage_perform(stage, orders[i]));
        assert_true(is_on(stage, "sluice"));
    }
}

TEST(a_belt_carries_him_even_as_he_jumps) {
    Stage *stage = stage_of(ROOM TALL "belt feed cell 0 1 to 7 1 toward east speed 3");
    stage_wait(stage, 1);
    float before = stage->mark->feet.x;
    stage_press(stage, BUTTON_JUMP);
    stage_wait(stage, 2);
    assert_true(fabsf(stage->mark->feet.x - before - 6) < 0.2f);
}

TEST(a_hammer_hurts_him_and_throws_him_clear_and_crushes_a_critter) {
    Stage *stage = stage_of(ROOM TALL "hammer drop cell 1 1 damage 30\nwatcher victim cell 8 1");
    assert_true(stage_perform(stage, "until drop, go cell 1 1"));
    Actor *victim = stage_actor(stage, "victim");
    stage_await(stage, EVENT_HAMMER_FELL, 2);
    assert_true(stage->mark->health == 70 && stage->mark->last_harm == HARM_HAMMER);
    assert_true(solid_clearance(&stage_device(stage, "drop")->solid, stage->mark->feet) > 0.3f);
    assert_true(stage_perform(stage, "until drop, wait 1.2"));
    victim->feet = stage_device(stage, "drop")->position;
    stage_await(stage, EVENT_HAMMER_FELL, 2);
    assert_int_equal(victim->mode, MODE_DEAD);
    TaleState *copy = stage_reloaded(stage);
    state_settle(copy, stage->world);
    assert_true(state_hash(copy, stage->world) == state_hash(stage->state, stage->world));
}

TEST(a_caged_ember_warns_and_its_fire_goes_through_an_echo_to_a_cresset_that_then_gutters) {
    Stage *stage = stage_of(ROOM TALL "cage stoker cell 8 1 radius 10 when not fire\n"
                                      "cresset fire cell 2 1 seconds 2");
    assert_true(stage_perform(stage, "go cell 0 0, tie, go cell 4 0, go cell 5 1, pull"));
    stage_await(stage, EVENT_CRITTER_WOUND_UP, 6);
    assert_true(stage_await(stage, EVENT_FIREBALL_THROWN, 1) > 0.5f);
    stage_await(stage, EVENT_FLAME_TAKEN, 2);
    assert_int_equal(stage->counts[EVENT_ECHO_HURT], 0);
    assert_true(stage_await(stage, EVENT_FLAME_GUTTERED, 3) > 1.9f);
}

TEST(a_seal_answers_to_the_bearer_of_the_balm_alone) {
    Stage *stage = stage_of(ROOM TALL "seal ward cell 3 1");
    assert_true(stage_perform(stage, "tie, go ward"));
    assert_false(is_on(stage, "ward"));
    stage->state->has_balm = true;
    stage_step(stage);
    assert_true(is_on(stage, "ward"));
    assert_true(stage_perform(stage, "pull, wait 3"));
    assert_false(is_on(stage, "ward"));
}
