// Whole games: the expert wins, from the start or from anywhere, and the cheap tricks do not.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/settle.h"
#include "games/tale/rules/story/journal.h"
#include "support/tale_progress.h"

#define CAVE_SITE v3(22, 0, -32)
#define TEMPLE_SITE v3(-48, 0, -78)

// A fresh bot plays to the end.
static Outcome play_out(TaleState *state, const TaleWorld *world, BotPlan plan) {
    Arena arena = {0};
    Bot bot;
    bot_begin(&bot, &arena, world, state, plan);
    Outcome outcome = bot_play(&bot, state, world);
    arena_release(&arena);
    return outcome;
}

static Stage *on_the_island(uint64_t seed, Difficulty difficulty) {
    Stage *stage = stage_game((Setup){.seed = seed, .difficulty = difficulty});
    stage_command(stage, COMMAND_CONTINUE, 0);
    stage_device_state(stage, "guardian")->on = true;
    return stage;
}

static Stage *armed_on_the_island(uint64_t seed, Difficulty difficulty) {
    Stage *stage = on_the_island(seed, difficulty);
    progress_take_balm(stage);
    return stage;
}

// Each of these games is a quarter of an hour long, so the usual sample is one for each ending.
TEST(the_expert_reaches_every_ending_and_wins_on_every_difficulty) {
    for (int seed = 0; seed < test_seeds(4); seed++) {
        Stage *stage = stage_game((Setup){(uint64_t)seed, (seed + 2) % DIFFICULTY_COUNT});
        Ending ending = ENDING_SHATTER - seed % (ENDING_COUNT - 1);
        assert_int_equal(play_out(stage->state, stage->world, (BotPlan){ending}), OUTCOME_WIN);
        assert_int_equal(stage->state->ending, ending);
        arena_release(&test_arena);
    }
}

TEST(no_cheap_tactic_beats_the_minotaur_on_normal) {
    for (Tactic tactic = TACTIC_STAND; tactic < TACTIC_COUNT; tactic++) {
        for (int seed = 1; seed <= test_seeds(4); seed++) {
            Stage *stage = armed_on_the_island((uint64_t)seed, DIFFICULTY_NORMAL);
            stage_put(stage, stage_device(stage, "temple_door")->exit.front);
            state_settle(stage->state, stage->world);
            Bot bot;
            bot_begin(&bot, &test_arena, stage->world, stage->state, (BotPlan){.tactic = tactic});
            while (stage->state->deaths == 0 && stage->state->tick < 180 * TICKS_PER_SECOND) {
                stage->input = bot_think(&bot, stage->state, stage->world);
                stage_step(stage);
            }
            assert_true(stage->counts[EVENT_MINOTAUR_ROARED] > 0);
            assert_int_not_equal(stage->minotaur->mode, MODE_DEAD);
            assert_int_not_equal(stage->mark->last_harm, HARM_BITE);
            arena_release(&test_arena);
        }
    }
}

static void drop_near(Stage *stage, Random *random, Vec3 centre, float radius) {
    Vec3 way = direction_of(random_between(random, -PI, PI), 0);
    stage_put(stage, vec3_along(centre, way, radius * sqrtf(random_between(random, 0, 1))));
    state_settle(stage->state, stage->world);
}

// Keeps firing at any part of him that shows.
static void fire_at_will(Stage *stage) {
    const Actor *minotaur = stage->minotaur;
    const Rig *rig = actor_rig(minotaur, stage->world);
    Place place = state_place(stage->state, stage->world);
    Vec3 target = guardian_chest(minotaur, stage->world);
    for (int i = 0; i < rig->sphere_count && stage->mark->gun.action == GUN_READY &&
                    !place_line_is_clear(&place, mark_eye(stage->mark), target);
         i++) {
        target =
            vec3_add(minotaur->feet, vec3_turned(rig->spheres[i].sphere.centre, minotaur->yaw));
    }
    stage_aim(stage, target);
    stage->input.buttons |= BUTTON_FIRE;
}

static bool fight_goes_on(const Stage *stage) {
    assert_int_not_equal(stage->minotaur->mode, MODE_DEAD);
    return stage->state->phase == PHASE_PLAY && stage->state->tick < 90 * TICKS_PER_SECOND;
}

TEST(there_is_no_spot_from_which_to_kill_him_without_moving) {
    for (int seed = 0; seed < test_seeds(24); seed++) {
        Stage *stage = armed_on_the_island((uint64_t)seed, DIFFICULTY_NORMAL);
        drop_near(stage, &(Random){(uint64_t)seed}, CAVE_SITE, seed % 4 < 2 ? 52 : 16);
        stage->input.buttons = seed % 2 ? BUTTON_CROUCH : 0;
        while (fight_goes_on(stage)) {
            fire_at_will(stage);
            stage_step(stage);
        }
        arena_release(&test_arena);
    }
}

TEST(circling_fails_either_way_round_at_any_range_and_pace) {
    for (int seed = 0; seed < test_seeds(24); seed++) {
        Stage *stage = armed_on_the_island((uint64_t)seed, DIFFICULTY_NORMAL);
        Random random = {(uint64_t)seed};
        float range = random_between(&random, 7, 24);
        drop_near(stage, &random, vec3_add(CAVE_SITE, v3(0, 0, 35)), 5);
        stage->input.buttons = seed & 2 ? BUTTON_SPRINT : 0;
        while (fight_goes_on(stage)) {
            float error = flat_distance(stage->mark->feet, stage->minotaur->feet) - range;
            stage->input.forward = (int8_t)(INT8_MAX * glm_clamp(error / 4, -1, 1));
            stage->input.right = seed & 1 ? INT8_MAX : -INT8_MAX;
            fire_at_will(stage);
            stage_step(stage);
        }
        arena_release(&test_arena);
    }
}

// With perfect footwork: he is off the edge for just as long as it takes to cancel each attack.
TEST(dancing_on_the_edge_of_his_ground_fails) {
    for (int seed = 0; seed < test_seeds(8); seed++) {
        Stage *stage = armed_on_the_island((uint64_t)seed, DIFFICULTY_EASY);
        Vec3 outward = direction_of(random_between(&(Random){(uint64_t)seed}, -PI, PI), 0);
        while (fight_goes_on(stage)) {
            bool attacked = stage->minotaur->mode == MINOTAUR_THROW ||
                            stage->minotaur->guardian.gesture == GESTURE_PAW;
            float radius = stage->world->tuning.minotaur.leash_radius + (attacked ? 0.5f : -0.5f);
            stage_put(stage, vec3_along(CAVE_SITE, outward, radius));
            fire_at_will(stage);
            stage_step(stage);
        }
        arena_release(&test_arena);
    }
}

TEST(a_fresh_bot_finishes_another_bots_game_without_dying) {
    for (int seed = 0; seed < test_seeds(4); seed++) {
        Stage *stage = stage_game((Setup){(uint64_t)seed, seed % DIFFICULTY_COUNT});
        Bot bot;
        BotPlan plan = {ENDING_LEAVE + seed % (ENDING_COUNT - 1)};
        int length = plan.ending == ENDING_SHATTER ? 45000 : 40000;
        bot_begin(&bot, &test_arena, stage->world, stage->state, plan);
        for (int ticks = random_below(&(Random){(uint64_t)seed}, length); ticks > 0; ticks--) {
            stage->input = bot_think(&bot, stage->state, stage->world);
            stage_step(stage);
        }
        TaleState *state = stage_reloaded(stage);
        assert_int_equal(play_out(state, stage->world, plan), OUTCOME_WIN);
        assert_int_equal(state->ending, plan.ending);
        assert_int_equal(state->deaths, 0);
        arena_release(&test_arena);
    }
}

// Anywhere in either place, at any point of the story, after a spell of blundering about.
TEST(a_fresh_bot_finishes_a_strangers_game) {
    const Vec3 sites[] = {v3(0, 0, 0), CAVE_SITE, CAVE_SITE, TEMPLE_SITE, v3(75, 0, 66)};
    const float radii[] = {150, 15, 45, 14, 66};
    for (int seed = 0; seed < test_seeds(5); seed++) {
        Random random = {(uint64_t)seed};
        Stage *stage = on_the_island((uint64_t)seed, random_below(&random, DIFFICULTY_COUNT));
        int site = seed % COUNT_OF(sites);
        int progress = random_below(&random, 3);
        if (site == COUNT_OF(sites) - 1) {
            progress_open_temple(stage);
            progress_to_level(stage, "temple");
        }
        if (progress > 0) {
            progress_take_balm(stage);
        }
        if (progress > 1 && stage_level(stage)->island) {
            stage->minotaur->mode = MODE_DEAD;
        }
        drop_near(stage, &random, sites[site], radii[site]);
        for (int ticks = random_below(&random, 600); ticks > 0; ticks--) {
            stage->input = stage_random_input(&random, stage->input);
            stage_step(stage);
        }
        BotPlan plan = {ENDING_LEAVE + seed % (ENDING_COUNT - 1)};
        progress_set_pages(stage, progress_pages(stage->state, stage->world) |
                                      random_below(&random, 1 << JOURNAL_STONES));
        bool too_late = plan.ending == ENDING_SHATTER &&
                        stage_device_state(stage, "temple_gone")->on &&
                        progress_pages_left_inside(stage) > 0;
        bool has_chosen =
            stage->state->ending != ENDING_NONE || stage->state->scene == SCENE_ENDING;
        assert_int_equal(play_out(stage->state, stage->world, plan), OUTCOME_WIN);
        assert_true(has_chosen || stage->state->ending == (too_late ? ENDING_MERCY : plan.ending));
        arena_release(&test_arena);
    }
}

TEST(a_fresh_bot_finishes_a_strangers_game_in_the_cave) {
    for (int seed = 0; seed < test_seeds(6); seed++) {
        Random random = {(uint64_t)seed};
        Stage *stage = stage_cave((Setup){(uint64_t)seed, seed % DIFFICULTY_COUNT});
        const Cave *cave = stage_level(stage)->cave;
        Vec3 on_the_way = cave_way_ahead(cave, stage_level(stage)->starts->spot.feet,
                                         random_between(&random, 0, 700));
        drop_near(stage, &random, seed % 4 ? on_the_way : cave->chamber.middle, seed % 4 ? 6 : 24);
        for (int ticks = random_below(&random, 600); ticks > 0; ticks--) {
            stage->input = stage_random_input(&random, stage->input);
            stage_step(stage);
        }
        assert_int_equal(play_out(stage->state, stage->world, (BotPlan){ENDING_LEAVE}),
                         OUTCOME_WIN);
        arena_release(&test_arena);
    }
}

TEST(a_bot_takes_over_at_game_over_and_however_late_it_is) {
    Stage *stage = armed_on_the_island(1, DIFFICULTY_NORMAL);
    stage->state->tick = 10 * 3600 * TICKS_PER_SECOND;
    stage->mark->health = 0;
    stage_await(stage, EVENT_MARK_DIED, 1);
    assert_int_equal(play_out(stage->state, stage->world, (BotPlan){ENDING_REVERSE}), OUTCOME_WIN);
}

TEST(both_bots_win_awkward_temples) {
    static const char *const MAPS[] = {
        "MTX",           "XTM",           "XM T",
        "-X-\n-T-\n-M-", "M*T*X",         "M ****\n  *T**\n******X",
        "M  \n T \n  X", "M-X\n - \n T ", "X\nM\n*\n \nT\nX",
        "M?T?X",         "?M?\n?T?\n?X?",
    };
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        Stage *stage = stage_temple(
            text_copy(&test_arena, text_of(path_format("normal.health = 2000\n%s", MAPS[i]).text)));
        if (play_out(stage_reloaded(stage), stage->world, (BotPlan){0}) != OUTCOME_WIN ||
            play_out(stage->state, stage->world, (BotPlan){.casual = true}) != OUTCOME_WIN) {
            fail_msg("a bot did not win\n%s", MAPS[i]);
        }
    }
}
