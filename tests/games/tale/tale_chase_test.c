// The fugitive, what he breaks, cave-ins and stalactites, away from the cave.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/actors/fugitive.h"
#include "games/tale/rules/devices/breakable.h"
#include "games/tale/rules/level/load.h"
#include "support/tale_stage.h"

#include <string.h>

// Two corridors, a wall apart, that meet at the east end.
#define HAIRPIN                                                                                    \
    "ground temple\n|------------------\n|-                -\n|---------------- -\n"               \
    "|-                -\n|------------------\nstart here cell 1 1 facing east\n"
#define CHASE                                                                                      \
    "treasure bird cell 1 3 while not beast.carrying\nfugitive beast cell 4 1 brings bird\n"
#define PIT "floor cell 8 1 to 9 1 height -3\n"

static const char *level_of(const char *statements) {
    return text_copy(&test_arena, text_of(path_format("level test\n%s", statements).text));
}

static Stage *stage_of(const char *statements) {
    return stage_text(level_of(statements), (Setup){1, DIFFICULTY_NORMAL});
}

// Gives the least room that the fugitive had on the way, if there is one.
static float walk_to(Stage *stage, Vec3 goal, float seconds) {
    Place place = level_place(stage_level(stage), NULL);
    float room = FLT_MAX;
    stage->input.forward = INT8_MAX;
    for (int i = 0;
         (float)i * TICK_SECONDS < seconds && flat_distance(stage->mark->feet, goal) > 0.3f; i++) {
        stage_aim(stage, vec3_raised(goal, 1.6f));
        stage_step(stage);
        room = stage->minotaur ? glm_min(room, place_room(&place, stage->minotaur->feet)) : room;
    }
    stage->input.forward = 0;
    return room;
}

static Vec3 cell(int column, int row) {
    return temple_centre((Cell){column, row});
}

TEST(a_fugitive_keeps_ahead_round_a_temples_corners_and_sets_the_treasure_down) {
    Stage *stage = stage_of(HAIRPIN CHASE);
    assert_near(flat_distance(stage->minotaur->feet, cell(4, 1)), 0, 0.01);
    const Vec3 corners[] = {cell(16, 1), cell(16, 3), cell(4, 3)};
    for (int i = 0; i < COUNT_OF(corners); i++) {
        assert_false(device_exists(stage_device(stage, "bird"), stage->state, stage->world));
        assert_between(walk_to(stage, corners[i], 20), 1, 3);
        assert_between(flat_distance(stage->mark->feet, corners[i]), 0, 0.5);
    }
    stage_wait(stage, 8);
    assert_int_equal(stage->minotaur->mode, MODE_DEAD);
    assert_true(device_exists(stage_device(stage, "bird"), stage->state, stage->world));
}

TEST(he_does_the_same_on_open_ground) {
    Stage *stage = stage_of("ground island\ncoast radius 90\nstart here at 0 30\n"
                            "fugitive beast at 0 20 guards 0 -30\n");
    walk_to(stage, v3(0, 0, -20), 20);
    stage_wait(stage, 8);
    assert_int_equal(stage->minotaur->mode, MODE_DEAD);
    assert_between(stage->minotaur->feet.z, -25, -20);
}

TEST(he_breaks_the_bridge_and_the_roof_on_his_way_but_none_that_has_a_wire) {
    Stage *stage = stage_of(HAIRPIN CHASE PIT "bridge span cell 8.5 1 facing east length 7\n"
                                              "rockfall wired cell 13 1 when never\n"
                                              "rockfall roof cell 10 3\n");
    walk_to(stage, cell(7, 1), 10);
    stage_wait(stage, 2);
    assert_true(stage_device_state(stage, "span")->on);
    stage_put(stage, cell(10, 1));
    walk_to(stage, cell(16, 1), 10);
    walk_to(stage, cell(16, 3), 10);
    walk_to(stage, cell(8, 3), 10);
    assert_false(stage_device_state(stage, "wired")->on);
    assert_true(stage->mark->feet.x > cell(10, 3).x + 1.5f);
    stage->input.buttons = BUTTON_CROUCH;
    walk_to(stage, cell(8, 3), 10);
    assert_between(flat_distance(stage->mark->feet, cell(8, 3)), 0, 0.5);
}

TEST(he_leaps_a_pit_and_waits_at_a_shut_door) {
    Stage *stage =
        stage_of(HAIRPIN CHASE PIT "plate step cell 2 1 stays\ndoor gate cell 13 1 when step\n");
    stage_put(stage, cell(7, 1));
    for (int i = 0; i < 300; i++) {
        stage_step(stage);
        assert_between(stage->minotaur->feet.y, 0, 1.3);
    }
    stage_put(stage, cell(10, 1));
    stage_wait(stage, 3);
    assert_between(stage->minotaur->feet.x, cell(12, 1).x, cell(13, 1).x - 1);
    stage_put(stage, cell(2, 1));
    stage_wait(stage, 1.5f);
    stage_put(stage, cell(10, 1));
    stage_wait(stage, 2);
    assert_true(stage->minotaur->feet.x > cell(14, 1).x);
}

TEST(a_bridge_bears_mark_until_its_wire_is_on_and_mends_once_that_is_off) {
    Stage *stage =
        stage_of(HAIRPIN PIT "plate step cell 11 1\n"
                             "bridge span cell 8.5 1 facing east length 7 when step mends 1\n");
    walk_to(stage, cell(11, 1), 10);
    stage_wait(stage, 10);
    assert_near(stage->mark->feet.y, 0, 0.2);
    assert_true(stage_device_state(stage, "span")->on);
    walk_to(stage, cell(12, 1), 5);
    stage_wait(stage, BRIDGE_FALL_SECONDS);
    assert_false(stage_device_state(stage, "span")->on);
}

TEST(a_rockfall_bars_its_own_corridor_and_not_the_next) {
    Stage *stage = stage_of(HAIRPIN "rockfall roof cell 5 3 when mark\n");
    walk_to(stage, cell(7, 1), 10);
    assert_between(flat_distance(stage->mark->feet, cell(7, 1)), 0, 0.5);
    stage_put(stage, cell(3, 3));
    walk_to(stage, cell(7, 3), 5);
    assert_true(stage->mark->feet.x < cell(5, 3).x - 1.5f);
}

TEST(a_cave_in_follows_round_corners_hurts_only_one_who_lingers_and_ends) {
    const char *level = HAIRPIN "cave_in fall cell 12 3 from 31.5 4.5 when past\n"
                                "zone past cell 14 1 radius 2\n";
    for (int lingers = 0; lingers < 2; lingers++) {
        Stage *stage = stage_of(level);
        walk_to(stage, cell(16, 1), 20);
        walk_to(stage, cell(16, 3), 20);
        stage_wait(stage, 8 * (float)lingers);
        assert_true(stage_device_state(stage, "fall")->busy);
        walk_to(stage, cell(11, 3), 20);
        stage_wait(stage, 6);
        assert_int_equal(stage->counts[EVENT_MARK_HURT] > 0, lingers);
        assert_true(stage_device_state(stage, "fall")->on);
    }
}

TEST(a_stalactite_waits_while_a_wall_is_between_and_hurts_one_who_is_under_it) {
    Stage *stage = stage_of(HAIRPIN "stalactite spike cell 5 3\n");
    walk_to(stage, cell(8, 1), 10);
    assert_int_equal(stage->counts[EVENT_ROCK_CRACKED], 0);
    stage_put(stage, cell(5, 3));
    stage_await(stage, EVENT_MARK_HURT, 2);
}

TEST(both_bots_follow_him_over_a_bridge_and_under_a_rockfall) {
    for (int is_casual = 0; is_casual < 2; is_casual++) {
        Stage *stage =
            stage_of(HAIRPIN CHASE PIT "bridge span cell 8.5 1 facing east length 7 when never\n"
                                       "rockfall roof cell 11 3\nvictory won when bird\n"
                                       "goal chase slay beast say a\ngoal take use bird say b\n");
        Bot bot;
        bot_begin(&bot, &test_arena, stage->world, stage->state,
                  (BotPlan){ENDING_LEAVE, .casual = is_casual});
        for (int i = 0; i < 90 * TICKS_PER_SECOND && !stage_device_state(stage, "won")->on; i++) {
            stage->input = bot_think(&bot, stage->state, stage->world);
            stage_step(stage);
        }
        assert_true(stage_device_state(stage, "roof")->on);
        assert_true(stage_device_state(stage, "won")->on);
    }
}

TEST(a_way_that_cannot_be_taken_is_an_error) {
    static const char *const CASES[][2] = {
        {HAIRPIN "fugitive beast cell 4 1\n", "needs one of"},
        {HAIRPIN "fugitive beast cell 1 1 guards 4.5 4.5\n", "an open way"},
        {HAIRPIN "fugitive beast cell 4 1 guards 4.5 10.5 flees 4.5 4.5\n", "cannot limp"},
        {HAIRPIN "fugitive beast cell 4 1 brings bird\ntreasure bird cell 1 3\n", "come earlier"},
        {HAIRPIN "cave_in fall cell 3 1 from 10.5 4.5 when mark\n", "an open way"},
        {HAIRPIN "cave_in fall cell 3 1 from 10.5 7.5 when mark\n", "is a wall"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Problems *problems = ARENA_NEW(&test_arena, Problems, 1);
        assert_null(world_parse(&test_arena, OWN_DATA, text_of(level_of(CASES[i][0])), true, "map",
                                problems, &(Error){0}));
        assert_non_null(strstr(problems->items[0].message, CASES[i][1]));
    }
}
