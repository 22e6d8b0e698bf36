// Seeking, rewinding and verifying recorded runs of both games.
#include "engine/history/deltas.h"
#include "engine/maze/generate.h"
#include "games/dungeon/rules/state.h"
#include "support/runs.h"

#include <string.h>

static const int LEVELS[] = {0, 12}; // Tale of Time, and the level with every device
static const Setup SAFE = {.seed = 3, .difficulty = DIFFICULTY_NORMAL, .god = true};
enum { PLAYED = 7000 }; // past the prologue, and the first echo

typedef struct {
    Run *run;
    uint64_t *hashes; // after each tick
    Vec3 *eyes;
} Witnessed;

static Witnessed witness(const Scenario *scenario, int ticks) {
    Witnessed seen = {test_run(scenario, SAFE), ARENA_NEW(&test_arena, uint64_t, ticks + 1),
                      ARENA_NEW(&test_arena, Vec3, ticks + 1)};
    Pilot pilot = test_pilot(seen.run, -1);
    for (int tick = 0; tick <= ticks; tick++) {
        seen.hashes[tick] = run_hash(seen.run);
        seen.eyes[tick] = run_summary(seen.run).eye;
        if (tick < ticks) {
            run_step(seen.run, pilot_think(&pilot, seen.run));
        }
    }
    return seen;
}

// The first tick from `least` on that comes `quiet` ticks or more after a cutscene, or the start.
static int quiet_tick(const Scenario *scenario, int least, int quiet) {
    Run *run = test_run(scenario, SAFE);
    Pilot pilot = test_pilot(run, -1);
    for (int since = 0; run->tick < least || since < quiet;) {
        assert_true(pilot_is_playing(&pilot, run));
        run_step_unrecorded(run, pilot_think(&pilot, run));
        since = run_summary(run).waiting ? 0 : since + 1;
    }
    return run->tick;
}

static Run *reread(Run *run, const Scenario *scenario) {
    Error error = {0};
    Run *copy = test_decode(test_encode(run, RUN_FILE_SAVE), scenario, &error);
    assert_string_equal(error.text, "");
    return copy;
}

static int verify_from_start(Run *run) {
    assert_true(run_seek(run, 0));
    return run_verify(run);
}

TEST(rows_come_back_from_their_deltas) {
    enum { ROWS = 200, MOST = 70 };
    Random random = {1};
    for (int count = 1; count < MOST; count += 3) {
        int32_t(*rows)[MOST] = arena_alloc(&test_arena, ROWS + 1, sizeof *rows);
        int32_t row[MOST] = {0};
        Buffer stream = {0};
        for (int i = 1; i <= ROWS; i++) {
            memcpy(rows[i], rows[i - 1], sizeof row);
            for (int changes = random_below(&random, 4); changes > 0; changes--) {
                int32_t value = (int32_t)random_next(&random) >> random_below(&random, 1 + i % 32);
                rows[i][random_below(&random, count)] = value;
            }
            deltas_write(&stream, row, rows[i], count);
        }
        memset(row, 0, sizeof row);
        size_t offset = 0;
        bool same = true;
        for (int i = 1; i <= ROWS; i++) {
            same &= deltas_read(&stream, &offset, row, count) && !memcmp(row, rows[i], sizeof row);
        }
        bool reads_past_end = deltas_read(&stream, &offset, row, count);
        buffer_release(&stream);
        assert_true(same && !reads_past_end);
    }
}

TEST(a_seek_gives_exactly_the_state_that_the_tick_had) {
    for (int game = 0; game < COUNT_OF(LEVELS); game++) {
        const Scenario *scenario = test_scenario(LEVELS[game], "");
        Witnessed seen = witness(scenario, PLAYED);
        Run *run = reread(seen.run, scenario);
        Random random = {5};
        for (int i = 0; i < 30; i++) {
            int edge = CHAPTER_TICKS * (i / 3) + i % 3 - 1;
            int tick = i < 9 ? int_max(edge, 0) : random_below(&random, PLAYED + 1);
            assert_true(run_seek(run, tick));
            assert_int_equal(run_hash(run), seen.hashes[tick]);
        }
    }
}

TEST(a_rewind_passes_through_every_state_and_stops_after_thirty_seconds) {
    for (int game = 0; game < COUNT_OF(LEVELS); game++) {
        const Scenario *scenario = test_scenario(LEVELS[game], "");
        int least = LEVELS[game] == 0 ? PLAYED : 40 * TICKS_PER_SECOND; // a dungeon is soon won
        int played = quiet_tick(scenario, least, 31 * TICKS_PER_SECOND);
        Witnessed seen = witness(scenario, played);
        Run *run = reread(seen.run, scenario); // which has none of the copies that play leaves
        run_cut(run);
        assert_false(run->rewound);
        for (int step = 1; run_rewind_left(run) > 0; step = step % 7 + 1) {
            run_rewind(run, step);
            assert_int_equal(run_hash(run), seen.hashes[run->tick]);
        }
        assert_int_equal(run->tick, played - 30 * TICKS_PER_SECOND);
        assert_true(reread(run, scenario)->rewound);
    }
}

TEST(play_goes_on_from_a_rewind_and_its_replay_verifies) {
    for (int game = 0; game < COUNT_OF(LEVELS); game++) {
        const Scenario *scenario = test_scenario(LEVELS[game], "");
        Run *run = test_run(scenario, SAFE);
        Random random = {9};
        for (int i = 0; i < 12; i++) {
            test_play(run, run->tick + random_below(&random, 700));
            run_rewind(run, random_below(&random, 400));
            run_step(run, (Input){.right = 127, .yaw = (int16_t)(1000 * i)});
            if (i % 3 == 0) {
                test_encode(run, RUN_FILE_SAVE);
            }
        }
        uint64_t last = run_hash(run);
        Run *replay = reread(run, scenario);
        assert_int_equal(verify_from_start(replay), -1);
        assert_int_equal(run_hash(replay), last);
    }
}

TEST(verifying_names_the_first_tick_whose_input_was_changed) {
    const Scenario *scenario = test_scenario(12, "");
    Run *run = reread(witness(scenario, 2000).run, scenario);
    Chapter *chapter = recording_chapter(run->recording, 1);
    Input inputs[CHAPTER_TICKS][MAX_PLAYERS];
    recording_read_inputs(chapter, inputs);
    inputs[333][0].yaw++;
    chapter->inputs.size = 0;
    int32_t row[INPUT_SLOTS] = {0};
    for (int i = 0; i < CHAPTER_TICKS; i++) {
        Input input = inputs[i][0];
        deltas_write(&chapter->inputs, row,
                     (int32_t[INPUT_SLOTS]){input.forward, input.right, input.yaw, input.pitch,
                                            input.buttons, input.command, input.argument},
                     INPUT_SLOTS);
    }
    assert_int_equal(verify_from_start(reread(run, scenario)), CHAPTER_TICKS + 334);
}

TEST(under_other_tuning_a_replay_follows_its_track_smoothly_to_its_end) {
    static const char *const CHANGES[] = {"mark.walk_speed = 2\nmark.sprint_speed = 3\n",
                                          "hero.speed = 9\nhero.collecting_speed = 8\n"};
    for (int game = 0; game < COUNT_OF(LEVELS); game++) {
        Witnessed seen = witness(test_scenario(LEVELS[game], ""), PLAYED);
        Summary end = run_summary(seen.run);
        Run *run = reread(seen.run, test_scenario(LEVELS[game], CHANGES[game]));
        Vec3 before = seen.eyes[0];
        int strays = 0;
        int events = 0;
        int cuts = 0;
        for (int tick = 0; tick <= PLAYED; tick++) {
            run_show(run, tick);
            Vec3 eye = run_summary(run).eye;
            assert_false(run->exact);
            strays += vec3_distance(eye, seen.eyes[tick]) > 0.35f;
            cuts += vec3_distance(eye, before) >
                    vec3_distance(seen.eyes[tick], seen.eyes[int_max(tick - 1, 0)]) + 0.25f;
            events += run->events.count;
            before = eye;
        }
        // Only a door or a teleporter takes it off his true path, for a moment.
        assert_between(strays, 0, 0.01 * PLAYED);
        assert_between(cuts, 0, PLAYED / 300.0);
        assert_between(events, PLAYED / 60.0, PLAYED);
        assert_at(run_summary(run).eye, end.eye, 0.03f);
        assert_int_equal(summary_stat(run_summary(run), "coins"), summary_stat(end, "coins"));
        assert_int_equal(summary_stat(run_summary(run), "kills"), summary_stat(end, "kills"));
    }
}

TEST(a_replay_falls_back_on_its_track_when_the_rules_go_astray_unannounced) {
    Witnessed seen = witness(test_scenario(12, ""), 1500);
    Scenario *changed = test_scenario(12, "hero.speed = 9\nhero.collecting_speed = 8\n");
    changed->world_hash = seen.run->scenario->world_hash;
    Run *run = reread(seen.run, changed);
    for (int tick = 0; tick <= 1490; tick++) {
        run_show(run, tick);
        assert_true(!run->exact || run_hash(run) == seen.hashes[tick]);
    }
    assert_false(run->exact);
    assert_at(run_summary(run).eye, seen.eyes[1490], 0.03f);
}

TEST(a_save_plays_on_in_a_changed_world_and_keeps_its_journey) {
    Witnessed seen = witness(test_scenario(0, ""), 1300);
    const Scenario *changed = test_scenario(0, "mark.walk_speed = 5\n");
    Run *run = reread(seen.run, changed);
    run_cut(run);
    assert_int_equal(run_rewind_left(run), 0);
    test_play(run, 1400);
    run_rewind(run, 1000);
    assert_int_equal(run->tick, 1300);
    run = reread(run, changed);
    run_trace(run, 0);
    assert_at(run_summary(run).eye, seen.eyes[0], 0.03f);
}

TEST(a_rewind_stops_short_of_a_cutscene) {
    Run *run = test_run(test_scenario(0, ""), SAFE);
    Pilot pilot = test_pilot(run, -1);
    while (!run_summary(run).waiting) {
        run_step(run, pilot_think(&pilot, run));
    }
    int scene = run->tick;
    test_play(run, scene + 400);
    run_rewind(run, 1000);
    assert_between(run->tick, scene + 1, scene + 399);
    assert_true(run_summary(run).steered);
    assert_int_equal(run_rewind_left(run), 0);
    assert_true(run_seek(run, run->tick - 1));
    assert_true(run_summary(run).waiting);
}

TEST(half_an_hour_of_restless_play_takes_under_two_megabytes) {
    if (SANITIZED) {
        skip();
    }
    for (int game = 0; game < COUNT_OF(LEVELS); game++) {
        Run *run = test_run(test_scenario(LEVELS[game], ""), SAFE);
        test_fidget_for_half_an_hour(run);
        assert_int_equal(run_summary(run).outcome, OUTCOME_PLAYING);
        assert_between(test_encode(run, RUN_FILE_REPLAY).size, 100000, 2000000);
    }
}

// Open ground, with every monster that a map may have.
static Text largest_map(void) {
    char *text = ARENA_NEW(&test_arena, char, MAP_MAX_SIDE *(MAP_MAX_SIDE + 1) + 1);
    char *at = text;
    for (int y = 0; y < MAP_MAX_SIDE; y++) {
        for (int x = 0; x < MAP_MAX_SIDE; x++) {
            *at++ = "G.%"[x % 16 == 8 && y % 16 == 8 ? 0 : 1 + (x % 4 == 1 && y % 4 == 1)];
        }
        *at++ = '\n';
    }
    text[100 * (MAP_MAX_SIDE + 1) + 100] = 'P';
    return text_of(text);
}

TEST(rewinding_works_on_the_largest_map_in_bounded_memory) {
    const Scenario *scenario = test_dungeon(largest_map());
    assert_int_equal(((const DungeonWorld *)scenario->world)->map.monster_count, MAP_MAX_MONSTERS);
    Run *run = test_run(scenario, SAFE);
    assert_between(run->state_size * COPY_COUNT, 0, 40 * FILE_MEGABYTE);
    uint64_t hash = 0;
    for (int tick = 0; tick < 200; tick++) {
        hash = tick == 155 ? run_hash(run) : hash;
        run_step(run, (Input){.forward = 127, .yaw = (int16_t)(100 * tick)});
    }
    run_rewind(run, 45);
    assert_int_equal(run_hash(run), hash);
}
