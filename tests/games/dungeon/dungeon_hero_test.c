// Dungeon Revival's hero: moving, collecting, the devices, scoring, winning and losing.
#include "support/dungeon_kit.h"

#define assert_in_cell(walker, column, row)                                                        \
    assert_true(cell_equals(dungeon_cell_at((walker).feet), (Cell){column, row}))

static float pace_of(const Trial *trial) {
    return vec3_norm(trial->state->heroes[0].velocity);
}

TEST(he_can_turn_but_not_move_during_the_count_in) {
    Trial *trial = trial_of_text(trial_map("P   ."), (Setup){0});
    for (int tick = 0; tick < TICKS_PER_SECOND; tick++) {
        trial_step(trial, input_moving(v3(1, 0, 0), 1));
    }
    assert_near(trial->state->heroes[0].body.yaw, 1, 1e-3);
    assert_at(trial->state->heroes[0].body.feet, dungeon_centre((Cell){0, 0}), 0);
    trial_run(trial, 1, 0, READY_SECONDS - 0.5f);
    assert_int_equal(trial->told[EVENT_GO], 1);
    assert_in_cell(trial->state->heroes[0].body, 1, 0);
}

TEST(the_keys_move_him_by_the_way_he_faces) {
    static const struct {
        int8_t forward, right;
        Cell end;
    } MOVES[] = {{127, 0, {2, 1}}, {-127, 0, {0, 1}}, {0, 127, {1, 2}}, {0, -127, {1, 0}}};
    for (int i = 0; i < COUNT_OF(MOVES); i++) {
        Trial *trial = trial_drawn(".  \n P \n   ");
        for (int tick = 0; tick < 25; tick++) {
            trial_step(trial, (Input){MOVES[i].forward, MOVES[i].right, input_quantise(PI / 2)});
        }
        assert_in_cell(trial->state->heroes[0].body, MOVES[i].end.x, MOVES[i].end.y);
    }
}

TEST(at_full_pace_he_outruns_every_levels_monsters) {
    for (int number = 1; number <= LEVEL_COUNT; number++) {
        const DungeonTuning *tuning = &trial_of_level(number, (Setup){0})->world.tuning;
        assert_between(tuning->monster.speed * tuning->hard.monster_speed, 1,
                       tuning->hero.collecting_speed - 0.01f);
    }
}

TEST(coins_quicken_his_pace_and_it_fades_without_them) {
    Trial *trial = trial_drawn("pace.coins = 4\npace.fade_time = 2\n.P........                ");
    const DungeonTuning *tuning = &trial->world.tuning;
    trial_walk(trial, 0, "ee");
    trial_run(trial, 1, 0, 0.1f);
    assert_near(pace_of(trial), (tuning->hero.speed + tuning->hero.collecting_speed) / 2, 0.05);
    trial_walk(trial, 0, "eeeeee");
    assert_near(pace_of(trial), tuning->hero.collecting_speed, 0.05);
    assert_int_equal(trial->told[EVENT_RACING], 1);
    trial_run(trial, 1, 0, tuning->score.streak_time + 0.7f);
    assert_true(trial->state->heroes[0].is_racing);
    trial_run(trial, 1, 0, 1.4f);
    assert_false(trial->state->heroes[0].is_racing);
    assert_near(pace_of(trial), tuning->hero.speed, 0.05);
}

TEST(a_hurt_ends_his_pace_and_his_streak) {
    Trial *trial = trial_drawn("pace.coins = 2\nmonster.speed = 0\n.P...H.");
    while (trial->told[EVENT_HURT] == 0 && trial->state->play_ticks < 200) {
        trial_run(trial, 1, 0, TICK_SECONDS);
    }
    assert_true(trial->state->heroes[0].pace == 0 && !trial->state->heroes[0].is_racing);
    assert_true(trial->state->heroes[0].coin_time > trial->world.tuning.score.streak_time);
}

TEST(he_bounces_back_from_a_head_on_bump_once) {
    Trial *trial = trial_drawn(".P  #");
    while (trial->told[EVENT_BUMP] == 0 && trial->state->play_ticks < 100) {
        trial_run(trial, 1, 0, TICK_SECONDS);
    }
    float touched = trial->state->heroes[0].body.feet.x;
    trial_run(trial, 1, 0, 0.12f);
    assert_between(touched - trial->state->heroes[0].body.feet.x, 0.1, 0.5);
    trial_run(trial, 1, 0, 2);
    assert_int_equal(trial->told[EVENT_BUMP], 1);
    assert_near(trial->state->heroes[0].body.feet.x, touched, 0.01);
}

TEST(he_slides_along_a_wall_without_snagging_on_its_joints) {
    Trial *trial = trial_drawn(".P            ");
    trial_run(trial, 0.8f, 0.6f, 1);
    for (int tick = 0; tick < 150; tick++) {
        float before = trial->state->heroes[0].body.feet.x;
        trial_run(trial, 0.8f, 0.6f, TICK_SECONDS);
        assert_between((trial->state->heroes[0].body.feet.x - before) * TICKS_PER_SECOND, 4, 5);
    }
    assert_int_equal(trial->told[EVENT_BUMP], 0);
}

TEST(a_corner_that_he_clips_turns_him_aside) {
    Trial *trial = trial_drawn(".P    \n"
                               "   ###");
    trial->state->heroes[0].body.feet.z = DUNGEON_CELL - 0.1f;
    trial_run(trial, 1, 0, 2.5f);
    assert_in_cell(trial->state->heroes[0].body, 5, 0);
}

TEST(so_does_one_that_he_overlaps_a_little_but_not_the_middle_of_a_wall) {
    for (int tenths = 1; tenths <= 9; tenths += 4) {
        Trial *trial = trial_drawn(".     \n"
                                   " P #  \n"
                                   "   #  ");
        trial->state->heroes[0].body.feet.z = DUNGEON_CELL + 0.1f * (float)tenths;
        trial_run(trial, 1, 0, 2.5f);
        assert_int_equal(dungeon_cell_at(trial->state->heroes[0].body.feet).x, tenths < 9 ? 5 : 2);
    }
}

TEST(nobody_is_ever_inside_a_wall) {
    Random random = {3};
    for (int number = 8; number <= LEVEL_COUNT; number += 2) {
        Trial *trial = trial_of_level(number, (Setup){1, DIFFICULTY_HARD, true});
        Input input = {0};
        for (int tick = 0; tick < 6000; tick++) {
            if (tick % 40 == 0) {
                input = (Input){.forward = 127, .yaw = (int16_t)random_next(&random)};
            }
            trial_step(trial, input);
            const DungeonState *state = trial->state;
            for (int i = -1; i < state->monster_count; i++) {
                Vec2 at =
                    dungeon_plan(i < 0 ? state->heroes[0].body.feet : state->monsters[i].body.feet);
                const Grid *grid = dungeon_grid(state, &trial->world);
                assert_false(grid_is_solid(grid, cell_containing(at)));
                assert_near(glms_vec2_distance(grid_push_out(grid, at, 0.2f), at), 0, 0);
            }
        }
    }
}

TEST(coins_in_a_streak_score_more_and_a_pause_ends_it) {
    Trial *trial = trial_drawn("P...       . .");
    trial_run(trial, 1, 0, 2);
    assert_int_equal(trial->state->coins, 3);
    assert_int_equal(trial->state->score, 10 + 11 + 12);
    assert_int_equal(dungeon_piece(trial->state, &trial->world, (Cell){2, 0}), PIECE_FLOOR);
    trial_run(trial, 1, 0, 2.2f);
    assert_int_equal(trial->state->score, 10 + 11 + 12 + 10);
}

TEST(the_last_coin_wins_with_a_bonus_for_time_under_par) {
    Trial *trial = trial_drawn("par = 30\nP.. H");
    trial_run(trial, 1, 0, 0.4f);
    assert_int_equal(trial->state->phase, DUNGEON_PLAYING);
    trial_run(trial, 1, 0, 5);
    assert_int_equal(trial->state->phase, DUNGEON_WON);
    assert_int_equal(trial->told[EVENT_WON], 1);
    assert_int_equal(trial->told[EVENT_HURT], 0);
    assert_int_equal(trial->state->time_bonus, 29 * 20);
    assert_int_equal(trial->state->score, 21 + 29 * 20);
}

TEST(stars_are_for_winning_beating_par_and_staying_unhurt) {
    for (int slips = 0; slips < 8; slips++) {
        bool slow = slips & 1;
        bool hurt = slips & 2;
        bool god = slips & 4;
        Trial *trial = trial_drawn("par = 3\nP.");
        trial->state->hurts = hurt;
        trial->state->setup.god = god;
        trial_wait(trial, slow ? 4 : 0);
        assert_int_equal(dungeon_stars(trial->state, &trial->world), 0);
        trial_run(trial, 1, 0, 1);
        assert_int_equal(dungeon_stars(trial->state, &trial->world), god ? 1 : 3 - slow - hurt);
    }
}

TEST(a_touch_costs_a_heart_knocks_him_back_and_leaves_him_safe_for_a_moment) {
    Trial *trial = trial_drawn("monster.gloat_time = 0\n.    P  H");
    const Hero *hero = &trial->state->heroes[0];
    while (trial->told[EVENT_HURT] == 0 && trial->state->play_ticks < 200) {
        trial_wait(trial, TICK_SECONDS);
    }
    assert_int_equal(hero->health, 4);
    float struck = hero->body.feet.x;
    trial_wait(trial, trial->world.tuning.hero.safe_time - 0.1f);
    assert_between(struck - hero->body.feet.x, 1.5, 3);
    assert_int_equal(hero->health, 4);
    trial_wait(trial, 0.2f);
    assert_int_equal(hero->health, 3);
}

TEST(he_loses_with_his_last_heart_unless_in_god_mode) {
    for (int god = 0; god < 2; god++) {
        Trial *trial = trial_drawn("P H .");
        trial->state->setup.god = god;
        trial_wait(trial, 30);
        assert_int_equal(trial->state->phase, god ? DUNGEON_PLAYING : DUNGEON_LOST);
        assert_int_equal(trial->state->heroes[0].health, god ? 5 : 0);
        assert_int_equal(trial->told[EVENT_LOST], !god);
    }
}

static float gem_time(uint64_t seed, Difficulty difficulty) {
    Trial *trial = trial_of_text(trial_map("gem.time = 10\n.Po"), (Setup){seed, difficulty});
    trial_run(trial, 1, 0, READY_SECONDS + 0.5f);
    return trial->state->heroes[0].power_granted;
}

TEST(a_gems_time_is_random_and_follows_the_seed) {
    float least = FLT_MAX;
    float most = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        least = glm_min(least, gem_time(seed, DIFFICULTY_NORMAL));
        most = glm_max(most, gem_time(seed, DIFFICULTY_NORMAL));
    }
    assert_between(least, 7, 7.6);
    assert_between(most, 12.4, 13);
    assert_near(gem_time(9, DIFFICULTY_NORMAL), gem_time(9, DIFFICULTY_NORMAL), 0);
}

TEST(a_gem_runs_out_after_a_warning) {
    Trial *trial = trial_drawn(".Po");
    trial_run(trial, 1, 0, 0.5f);
    trial_wait(trial, trial->state->heroes[0].power - GEM_WARNING_SECONDS - 0.1f);
    assert_int_equal(trial->told[EVENT_GEM_ENDING], 0);
    trial_wait(trial, GEM_WARNING_SECONDS);
    assert_int_equal(trial->told[EVENT_GEM_ENDING], 1);
    assert_true(trial->state->heroes[0].power > 0);
    trial_wait(trial, 0.2f);
    assert_near(trial->state->heroes[0].power, 0, 0);
}

TEST(difficulty_sets_health_monster_speed_and_gem_time) {
    int health[DIFFICULTY_COUNT];
    float monster_at[DIFFICULTY_COUNT];
    for (Difficulty level = 0; level < DIFFICULTY_COUNT; level++) {
        Trial *trial = trial_of_text(trial_map("H     P."), (Setup){1, level});
        trial_wait(trial, READY_SECONDS + 2);
        health[level] = trial->state->heroes[0].health;
        monster_at[level] = trial->state->monsters[0].body.feet.x;
    }
    for (Difficulty level = 1; level < DIFFICULTY_COUNT; level++) {
        assert_true(health[level] < health[level - 1]);
        assert_true(monster_at[level] > monster_at[level - 1]);
        assert_true(gem_time(1, level) < gem_time(1, level - 1));
    }
}

TEST(doors_are_walls_until_he_has_the_key) {
    Trial *trial = trial_drawn("k P D D .");
    trial_run(trial, 1, 0, 2);
    assert_in_cell(trial->state->heroes[0].body, 3, 0);
    trial_run(trial, -1, 0, 2);
    assert_int_equal(trial->told[EVENT_KEY], 1);
    trial_run(trial, 1, 0, 4);
    assert_int_equal(trial->state->phase, DUNGEON_WON);
}

TEST(a_teleporter_sends_him_to_its_partner_and_not_back_until_he_steps_off) {
    Trial *trial = trial_drawn("2 P1#.1 #2 ");
    trial_run(trial, 1, 0, 0.35f);
    const Hero *hero = &trial->state->heroes[0];
    assert_in_cell(hero->body, 6, 0);
    assert_between(hero_shown_at(hero).x, 6, 12);
    trial_wait(trial, 3);
    assert_at(hero_shown_at(hero), dungeon_centre((Cell){6, 0}), 0);
    trial_run(trial, 1, 0, 0.5f);
    trial_run(trial, -1, 0, 0.6f);
    assert_in_cell(hero->body, 3, 0);
    trial_run(trial, -1, 0, 2);
    assert_in_cell(hero->body, 9, 0);
    assert_int_equal(trial->told[EVENT_TELEPORT], 3);
}

static float distance_to_stop(Trial *trial) {
    trial_run(trial, 1, 0, 1.5f);
    float from = trial->state->heroes[0].body.feet.x;
    trial_wait(trial, 2);
    return trial->state->heroes[0].body.feet.x - from;
}

TEST(ice_is_quick_and_he_skids_on_it) {
    assert_between(distance_to_stop(trial_drawn(".P           ")), 0, 0.4);
    assert_between(distance_to_stop(trial_drawn(".P___________")), 2, 3);
    Trial *trial = trial_drawn(".P___________");
    trial_run(trial, 1, 0, 1.5f);
    assert_true(pace_of(trial) > trial->world.tuning.hero.speed + 1);
    trial_run(trial, -1, 0, 0.5f);
    assert_true(trial->told[EVENT_SKID] > 0);
}

TEST(each_gate_opens_one_way) {
    for (int side = 0; side < GRID_SIDES; side++) {
        Path drawing = path_format(".P \n %c \n   ", "^>v<"[side]);
        Trial *trial = trial_drawn(drawing.text);
        Cell step = GRID_STEPS[side];
        trial_put_hero(trial, 1 - step.x, 1 - step.y);
        trial_run(trial, (float)step.x, (float)step.y, 2);
        assert_in_cell(trial->state->heroes[0].body, 1 + step.x, 1 + step.y);
        trial_run(trial, (float)-step.x, (float)-step.y, 2);
        assert_in_cell(trial->state->heroes[0].body, 1 + step.x, 1 + step.y);
    }
}

TEST(spikes_rise_in_a_rhythm_and_hurt_only_while_up) {
    Trial *trial = trial_drawn("spikes.period = 4\nspikes.up_share = 0.25\n.Px");
    int ticks_up = 0;
    for (int tick = 0; tick < 12 * TICKS_PER_SECOND; tick++) {
        trial_put_hero(trial, 2, 0);
        trial->state->heroes[0].safe_time = 0;
        trial->state->heroes[0].health = 5;
        trial_wait(trial, TICK_SECONDS);
        bool up = dungeon_spikes_are_up(trial->state, &trial->world, (Cell){2, 0}, 0);
        assert_int_equal(trial->state->heroes[0].health, 5 - up);
        ticks_up += up;
    }
    assert_near(ticks_up, 3 * TICKS_PER_SECOND, 3);
}

TEST(a_heart_heals_and_waits_until_it_is_needed) {
    Trial *trial = trial_drawn(".P+");
    trial_run(trial, 1, 0, 1);
    assert_int_equal(dungeon_piece(trial->state, &trial->world, (Cell){2, 0}), PIECE_HEART);
    trial->state->heroes[0].health = 2;
    trial_wait(trial, 1);
    assert_int_equal(trial->state->heroes[0].health, 3);
    assert_int_equal(dungeon_piece(trial->state, &trial->world, (Cell){2, 0}), PIECE_FLOOR);
}

TEST(an_endless_run_carries_its_totals_and_gains_a_heart) {
    Trial *trial = trial_drawn("Po..");
    trial->state->heroes[0].health = 2;
    trial->state->carry = (Carry){.coins = 40, .gems = 3, .ticks = HIGHEST_COUNT};
    trial_run(trial, 1, 0, 3);
    int score = trial->state->score;
    dungeon_begin(trial->state, &trial->world, trial->state->setup, dungeon_carry(trial->state));
    assert_int_equal(trial->state->score, score);
    assert_int_equal(trial->state->heroes[0].health, 3);
    assert_int_equal(trial->state->carry.coins, 42);
    assert_int_equal(trial->state->carry.gems, 4);
    assert_int_equal(trial->state->carry.ticks, HIGHEST_COUNT);
}

TEST(a_map_can_lay_its_coins_on_ice) {
    Trial *trial = trial_drawn("under = ice\nP. ");
    for (int x = 0; x < 3; x++) {
        trial_put_hero(trial, x, 0);
        assert_int_equal(hero_is_on_ice(&trial->state->heroes[0], &trial->world), x < 2);
    }
}
