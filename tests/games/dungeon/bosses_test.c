// The three bosses: their warnings, the counter to each attack, and what a loop does to each.
#include "games/dungeon/rules/dungeon.h"
#include "games/dungeon/screens/screens.h"
#include "support/dungeon_kit.h"

#include <string.h>

enum { TOAD = LEVEL_COUNT + 1, PENGUIN, SPHINX };
enum { MIDDLE = 10 }; // the column and row of each court's

static const Setup ALONE = {1, DIFFICULTY_NORMAL};
static const Setup UNHARMED = {1, DIFFICULTY_NORMAL, true};

static Trial *fight(int level, Setup setup) {
    Trial *trial = trial_of_level(level, setup);
    while (trial->state->phase == DUNGEON_READY) {
        trial_step(trial, (Input){0});
    }
    return trial;
}

static const Strike *marked(const Trial *trial, StrikeKind kind) {
    for (int i = 0; i < MOST_STRIKES; i++) {
        if (trial->state->boss.strikes[i].kind == kind) {
            return &trial->state->boss.strikes[i];
        }
    }
    return NULL;
}

// He has just marked the first move of this kind in his last stage, on a hero four cells south.
static Trial *fight_at(int level, Move move) {
    Trial *trial = fight(level, ALONE);
    Boss *boss = &trial->state->boss;
    boss->stage = BOSS_STAGES - 1;
    while (boss_stage(&trial->world, boss->stage)->round[boss->moves_made] != move) {
        boss->moves_made++;
    }
    trial_put_hero(trial, MIDDLE, MIDDLE + 4);
    while (boss->move != move) {
        trial_step(trial, (Input){0});
    }
    return trial;
}

// One tick, in which he begins no new move.
static void see_out(Trial *trial, Input input) {
    trial->state->boss.time = 0;
    trial_step(trial, input);
}

static const struct {
    int level;
    Move move;
    StrikeKind kind;
} ATTACKS[] = {{TOAD, MOVE_LEAP, STRIKE_LEAP},      {PENGUIN, MOVE_THROW, STRIKE_SNOWBALL},
               {PENGUIN, MOVE_SLIDE, STRIKE_SLIDE}, {SPHINX, MOVE_SPOUT, STRIKE_SPOUT},
               {SPHINX, MOVE_BEAM, STRIKE_BEAM},    {TOAD, MOVE_SLAM, STRIKE_WAVE}};

TEST(every_attack_is_marked_for_a_second_before_it_hurts_one_who_stands_still) {
    assert_int_equal(COUNT_OF(ATTACKS), STRIKE_KIND_COUNT - 1);
    for (int i = 0; i < COUNT_OF(ATTACKS); i++) {
        Trial *trial = fight_at(ATTACKS[i].level, ATTACKS[i].move);
        assert_true(events_include(&trial->events, EVENT_BOSS_WARNS));
        if (ATTACKS[i].kind == STRIKE_WAVE) { // out of the way of the leap that makes it
            trial_put_hero(trial, MIDDLE + 4, MIDDLE + 4);
        }
        int ticks = 0;
        for (; marked(trial, ATTACKS[i].kind) && trial->state->hurts == 0; ticks++) {
            see_out(trial, (Input){0});
        }
        assert_int_equal(trial->state->hurts, 1);
        assert_true(ticks >= TICKS_PER_SECOND);
    }
}

TEST(a_late_step_aside_escapes_what_is_marked_in_red_and_a_hop_does_not) {
    for (int i = 0; i < COUNT_OF(ATTACKS); i++) {
        StrikeKind kind = ATTACKS[i].kind;
        for (int runs = 0; runs < 2 && !STRIKES[kind].is_low; runs++) {
            Trial *trial = fight_at(ATTACKS[i].level, ATTACKS[i].move);
            while (marked(trial, kind)) {
                bool has_seen = marked(trial, kind)->time > 0.5f;
                Input input = input_moving(v3(runs && has_seen ? 1 : 0, 0, 0), 0);
                input.buttons = runs ? 0 : BUTTON_JUMP;
                see_out(trial, input);
            }
            assert_int_equal(trial->state->hurts, !runs);
        }
    }
}

TEST(an_early_or_a_late_hop_clears_a_wave_and_a_beam) {
    for (int i = 0; i < COUNT_OF(ATTACKS); i++) {
        StrikeKind kind = ATTACKS[i].kind;
        for (int early = 0; early < 2 && STRIKES[kind].is_low; early++) {
            Trial *trial = fight_at(ATTACKS[i].level, ATTACKS[i].move);
            trial_put_hero(trial, MIDDLE + 4, MIDDLE + 4);
            while (marked(trial, kind)) {
                bool is_due = strike_covers(*marked(trial, kind), trial->state->heroes[0].body.feet,
                                            early ? 0.4f : 0.1f, 0);
                see_out(trial, (Input){.buttons = is_due ? BUTTON_JUMP : 0});
            }
            assert_int_equal(trial->told[EVENT_HOP], 1);
            assert_int_equal(trial->state->hurts, 0);
        }
    }
}

// A square lap, while the boss keeps to this move.
static void run_round(Trial *trial, Cell middle, int reach, Move move) {
    static const char *const SIDES[] = {"e", "s", "w", "n"};
    trial->state->heroes[0].lasso.count = 0;
    trial_put_hero(trial, middle.x - reach, middle.y - reach);
    for (int step = 0; step < 8 * reach; step++) {
        trial->state->boss.move = move;
        trial->state->boss.time = TICK_SECONDS;
        trial_walk(trial, 0, SIDES[step / (2 * reach)]);
    }
}

TEST(the_toad_is_caught_only_while_he_is_winded) {
    Trial *trial = fight(TOAD, UNHARMED);
    run_round(trial, (Cell){MIDDLE, MIDDLE}, 2, MOVE_ROAR);
    assert_int_equal(trial->told[EVENT_BOSS_SLIPS], 1);
    assert_int_equal(trial->state->boss.hits, 0);
    run_round(trial, (Cell){MIDDLE, MIDDLE}, 2, MOVE_REST);
    assert_int_equal(trial->state->boss.hits, 1);
    assert_int_equal(trial->state->boss.move, MOVE_TIED);
}

TEST(the_penguin_slips_every_loop_but_is_hit_by_a_snowball_that_is_looped) {
    Trial *trial = fight(PENGUIN, UNHARMED);
    run_round(trial, (Cell){MIDDLE, MIDDLE}, 2, MOVE_REST);
    assert_int_equal(trial->told[EVENT_BOSS_SLIPS], 1);
    trial_put_hero(trial, MIDDLE + 4, MIDDLE);
    while (!trial->state->boss.props[0].is_there) {
        trial_step(trial, (Input){0});
    }
    assert_int_equal(trial->state->boss.hits, 0);
    run_round(trial, (Cell){MIDDLE + 4, MIDDLE}, 2, MOVE_REST);
    trial_wait(trial, 1);
    assert_int_equal(trial->state->boss.hits, 2); // he throws two
}

TEST(the_sphinx_is_caught_only_with_all_her_mirages) {
    Trial *trial = fight(SPHINX, UNHARMED);
    run_round(trial, (Cell){MIDDLE + 2, MIDDLE}, 3, MOVE_REST);
    assert_int_equal(trial->told[EVENT_BOSS_SLIPS], 1);
    assert_int_equal(trial->state->boss.hits, 0);
    run_round(trial, (Cell){MIDDLE, MIDDLE}, 3, MOVE_REST);
    assert_int_equal(trial->state->boss.hits, 1);
}

// With a bot for each hero. `checks` settles a copy of every state, which must change nothing.
static Trial *played(int level, Setup setup, Skill skill, bool checks) {
    Trial *trial = fight(level, setup);
    DungeonState *copy = dungeon_state_new(&test_arena, &trial->world);
    DungeonBot *bots = ARENA_NEW(&test_arena, DungeonBot, MAX_PLAYERS);
    for (int i = 0; i < setup_players(setup); i++) {
        dungeon_bot_begin(&bots[i], &test_arena, &trial->world, trial->state, i, skill);
    }
    while (dungeon_bot_verdict(bots, trial->state, &trial->world) == OUTCOME_PLAYING) {
        Input inputs[MAX_PLAYERS] = {0};
        for (int i = 0; i < setup_players(setup); i++) {
            inputs[i] = dungeon_bot_think(&bots[i], trial->state, &trial->world);
        }
        trial_step_players(trial, inputs);
        if (checks && trial->state->tick % 7 == 0) {
            memcpy(copy, trial->state, dungeon_state_size(&trial->world));
            dungeon_state_settle(copy, &trial->world);
            assert_true(dungeon_state_hash(copy, &trial->world) ==
                        dungeon_state_hash(trial->state, &trial->world));
        }
    }
    return trial;
}

TEST(each_is_beaten_in_three_stages_with_every_coin_and_within_par) {
    for (int level = TOAD; level <= LAST_LEVEL; level++) {
        Trial *trial = played(level, ALONE, SKILL_EXPERT, true);
        assert_int_equal(trial->state->phase, DUNGEON_WON);
        assert_int_equal(trial->told[EVENT_BOSS_ROARS], BOSS_STAGES);
        assert_int_equal(trial->told[EVENT_BOSS_BEATEN], 1);
        assert_int_equal(trial->state->coins, trial->world.map.coin_count);
        assert_int_equal(trial->world.map.theme, level - TOAD);
        assert_between(dungeon_seconds(trial->state), 40, trial->world.map.par);
    }
}

TEST(the_expert_wins_nine_in_ten_and_the_casual_bot_most_alone_or_as_two) {
    const int seeds = SANITIZED ? 2 : 10;
    for (int i = 0; i < 3 * MAX_PLAYERS * SKILL_COUNT; i++) {
        int level = TOAD + i % 3;
        int players = i / 3 % 2 ? MAX_PLAYERS : 0;
        Skill skill = (Skill)(i / 6);
        int wins = 0;
        float seconds = 0;
        float hurts = 0;
        for (int seed = 1; seed <= seeds; seed++) {
            const DungeonState *state =
                played(level, (Setup){(uint64_t)seed, DIFFICULTY_NORMAL, false, players}, skill,
                       false)
                    ->state;
            assert_true(state->phase > DUNGEON_PLAYING);
            wins += state->phase == DUNGEON_WON;
            seconds += dungeon_seconds(state) / (float)seeds;
            hurts += (float)state->hurts / (float)seeds;
        }
        print_message("level %d, %s%s: %d of %d, %.0f s, %.1f hurts\n", level,
                      skill == SKILL_EXPERT ? "expert" : "casual", players ? " pair" : "", wins,
                      seeds, (double)seconds, (double)hurts);
        assert_between(wins, (skill == SKILL_EXPERT ? 0.9 : 0.5) * seeds, seeds);
    }
}

TEST(a_boss_is_refused_a_map_with_no_room_for_him) {
    DungeonMap map;
    Problems *problems = ARENA_NEW(&test_arena, Problems, 1);
    assert_false(dungeon_map_parse(&map, &test_arena, text_of("boss = toad\n3 1\n"), problems));
    assert_non_null(strstr(problems->items[0].message, "open floor"));
}

TEST(each_boss_follows_his_world_and_bars_no_maze) {
    static const int ORDER[LAST_LEVEL] = {1, 2, 3, 4, 13, 5, 6, 7, 8, 14, 9, 10, 11, 12, 15};
    for (int place = 0; place < LAST_LEVEL; place++) {
        assert_int_equal(dungeon_level_at(place), ORDER[place]);
    }
    for (int place = 1; place < LAST_LEVEL; place++) {
        int level = ORDER[place];
        assert_int_equal(dungeon_level_after(ORDER[place - 1]), level);
        assert_int_equal(dungeon_level_opener(level),
                         level > LEVEL_COUNT ? ORDER[place - 1] : level - 1);
    }
}
