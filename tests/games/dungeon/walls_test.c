// Walls that rise and sink with the helpings.
#include "support/dungeon_kit.h"

#include <string.h>

static Piece piece_at(const Trial *trial, int x, int y) {
    return dungeon_piece(trial->state, &trial->world, (Cell){x, y});
}

static void assert_in_cell(const Walker *body, int x, int y) {
    assert_int_equal(dungeon_cell_at(body->feet).x, x);
    assert_int_equal(dungeon_cell_at(body->feet).y, y);
}

static void assert_settled(Trial *trial) {
    uint64_t hash = dungeon_state_hash(trial->state, &trial->world);
    dungeon_state_settle(trial->state, &trial->world);
    assert_int_equal(dungeon_state_hash(trial->state, &trial->world), hash);
}

TEST(a_wall_blocks_in_its_own_helpings_and_is_floor_in_the_rest) {
    Trial *trial = trial_drawn("b[P] .");
    assert_true(piece_at(trial, 1, 0) == PIECE_MOVING_WALL && piece_at(trial, 3, 0) == PIECE_FLOOR);
    trial_run(trial, -1, 0, 1);
    assert_in_cell(&trial->state->heroes[0].body, 2, 0);
    trial_run(trial, 1, 0, 1.2f);
    assert_int_equal(trial->told[EVENT_WALLS_MOVE], 1);
    assert_true(piece_at(trial, 1, 0) == PIECE_FLOOR && piece_at(trial, 3, 0) == PIECE_MOVING_WALL);
}

TEST(a_hero_who_is_shut_in_flies_out) {
    Trial *trial = trial_drawn("bP ] .");
    trial_run(trial, 1, 0, 1.6f);
    assert_int_equal(trial->told[EVENT_TELEPORT], 1);
    assert_in_cell(&trial->state->heroes[0].body, 2, 0);
    assert_int_equal(trial_play(trial, SKILL_EXPERT, 600), OUTCOME_WIN);
}

TEST(whoever_stands_on_a_rising_wall_is_tossed_clear_unhurt) {
    Trial *trial = trial_of_text(trial_map("monster.speed = 0\nb.P]]     H\n           "),
                                 (Setup){1, DIFFICULTY_NORMAL, .players = 2});
    trial_wait(trial, READY_SECONDS + 0.1f);
    trial->state->heroes[1].body.feet = dungeon_centre((Cell){3, 0});
    trial->state->monsters[0].body.feet = dungeon_centre((Cell){4, 0});
    trial_walk(trial, 0, "w");
    const Grid *grid = dungeon_grid(trial->state, &trial->world);
    assert_int_equal(trial->state->helping, 1);
    assert_false(grid_is_solid(grid, dungeon_cell_at(trial->state->heroes[1].body.feet)));
    assert_false(grid_is_solid(grid, dungeon_cell_at(trial->state->monsters[0].body.feet)));
    assert_int_not_equal(trial->state->monsters[0].mode, MONSTER_DEAD);
    assert_int_equal(trial->state->hurts, 0);
    assert_settled(trial);
}

TEST(a_rising_wall_cuts_the_thread_that_lies_on_it) {
    Trial *trial = trial_drawn("bP ]  .\n       ");
    trial_walk(trial, 0, "eeeee");
    assert_int_equal(trial->state->heroes[0].lasso.count, 3);
}

TEST(a_monster_that_is_penned_in_waits_for_its_walls_to_sink) {
    Trial *trial = trial_drawn("b    .P [H");
    trial_wait(trial, 2);
    assert_int_equal(trial->state->monsters[0].mode, MONSTER_IDLE);
    trial_walk(trial, 0, "w");
    assert_int_equal(trial->state->monsters[0].mode, MONSTER_CHASE);
}

static bool is_winnable(const char *drawing, Problems *problems) {
    return dungeon_map_parse(&(DungeonMap){0}, &test_arena, trial_map(drawing), problems);
}

TEST(the_check_takes_each_helping_with_its_own_walls) {
    Problems problems = {0};
    assert_true(is_winnable("b[P].", &problems));
    assert_int_equal(problems.count, 0);
    assert_false(is_winnable(".P]b", &problems));
    assert_int_equal(problems.count, 1);
    assert_non_null(strstr(problems.items[0].message, "in helping 2"));
    assert_false(is_winnable("bP[.", &(Problems){0}));
}

TEST(it_does_not_count_on_a_key_that_may_have_been_shut_in) {
    assert_false(is_winnable("k].PDb", &(Problems){0}));
    assert_true(is_winnable("k[.PDb", &(Problems){0}));
}

TEST(any_jumble_with_them_that_passes_the_check_is_won_and_crushes_nobody) {
    int played = 0;
    for (uint64_t seed = 0; seed < (uint64_t)test_seeds(1200); seed++) {
        Random random = {seed};
        Text map = trial_jumble_of(&random, "#[[[]]]        ..bbcDk>/s*Hz");
        if (dungeon_map_parse(&(DungeonMap){0}, &test_arena, map, &(Problems){0})) {
            Trial *trial = trial_of_text(map, (Setup){seed, DIFFICULTY_NORMAL, true});
            DungeonBot bot;
            dungeon_bot_begin(&bot, &test_arena, &trial->world, trial->state, 0, SKILL_EXPERT);
            while (dungeon_bot_verdict(&bot, trial->state, &trial->world) == OUTCOME_PLAYING) {
                trial_step(trial, dungeon_bot_think(&bot, trial->state, &trial->world));
                if (events_include(&trial->events, EVENT_WALLS_MOVE)) {
                    assert_settled(trial);
                }
            }
            if (trial->state->phase != DUNGEON_WON) {
                fail_msg("the bot did not win this map:\n%.*s", map.length, map.start);
            }
            played += trial->told[EVENT_WALLS_MOVE] > 0;
        }
        arena_release(&test_arena);
    }
    assert_true(played > test_seeds(1200) / 30);
}
