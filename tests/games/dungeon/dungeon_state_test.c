// A game as data: written, read back, and settled after coming from a stranger.
#include "engine/maze/generate.h"
#include "support/dungeon_kit.h"

#include <limits.h>
#include <stdio.h>
#include <string.h>

static Bytes written(const Trial *trial) {
    Serial measure = {0};
    dungeon_state_visit(&measure, trial->state, &trial->world);
    Serial serial = {.mode = SERIAL_WRITE, .size = measure.offset};
    serial.bytes = arena_alloc(&test_arena, serial.size, 1);
    dungeon_state_visit(&serial, trial->state, &trial->world);
    return (Bytes){serial.bytes, serial.size};
}

// Into a new state, with new working memory. NULL if dungeon_state_visit refuses it.
static Trial *read_back(const DungeonWorld *world, Bytes bytes) {
    Trial *trial = ARENA_NEW(&test_arena, Trial, 1);
    trial->world = *world;
    trial->state = dungeon_state_new(&test_arena, world);
    trial->paths = path_field_new(&test_arena, &world->map.locked);
    Serial serial = {.mode = SERIAL_READ, .bytes = bytes.data, .size = bytes.size};
    dungeon_state_visit(&serial, trial->state, world);
    return serial.failed ? NULL : trial;
}

static uint64_t hash_of(const Trial *trial) {
    return dungeon_state_hash(trial->state, &trial->world);
}

static void assert_resumes(Trial *trial, int ticks) {
    DungeonBot bot;
    dungeon_bot_begin(&bot, &test_arena, &trial->world, trial->state, 0, SKILL_CASUAL);
    Trial *copy = read_back(&trial->world, written(trial));
    for (int tick = 0; tick < ticks; tick++) {
        if (tick % 97 == 0) {
            assert_int_equal(hash_of(copy), hash_of(trial));
            copy = read_back(&trial->world, written(copy));
            dungeon_state_settle(copy->state, &copy->world);
        }
        Input input = dungeon_bot_think(&bot, trial->state, &trial->world);
        trial_step(trial, input);
        trial_step(copy, input);
    }
    assert_int_equal(hash_of(copy), hash_of(trial));
}

TEST(a_game_that_is_saved_and_loaded_again_and_again_plays_the_same) {
    assert_resumes(trial_of_level(4, (Setup){1, DIFFICULTY_NORMAL}), 5000);
    assert_resumes(trial_of_level(12, (Setup){2, DIFFICULTY_HARD}), 8000);
}

TEST(so_does_one_whose_monsters_must_take_turns_to_find_their_way) {
    Text maze = generate_dungeon(&test_arena, (Recipe){1, 65, 65, 40});
    const char *header = "hunt.calm_time = 1\nhunt.range = 64\n";
    size_t size = strlen(header) + (size_t)maze.length + 1;
    char *map = ARENA_NEW(&test_arena, char, size);
    snprintf(map, size, "%s%.*s", header, maze.length, maze.start);
    Trial *trial = trial_of_text(text_of(map), (Setup){1, DIFFICULTY_NORMAL, true});
    while (trial->state->first_to_think == 0) {
        assert_true(trial->state->tick < 600);
        trial_wait(trial, TICK_SECONDS);
    }
    assert_resumes(trial, 600);
}

static void assert_never_needs_settling(Trial *trial, Skill skill, int interval) {
    DungeonBot bot;
    dungeon_bot_begin(&bot, &test_arena, &trial->world, trial->state, 0, skill);
    size_t size = dungeon_state_size(&trial->world);
    DungeonState *before = dungeon_state_new(&test_arena, &trial->world);
    while (trial->state->phase <= DUNGEON_PLAYING || trial->state->phase_time < 0.5f) {
        if (trial->state->tick % interval == 0) {
            memcpy(before, trial->state, size);
            dungeon_state_settle(trial->state, &trial->world);
            assert_int_equal(memcmp(before, trial->state, size), 0);
        }
        trial_step(trial, dungeon_bot_think(&bot, trial->state, &trial->world));
    }
}

TEST(settling_leaves_a_game_from_real_play_exactly_as_it_is) {
    int interval = SANITIZED ? 23 : 1;
    assert_never_needs_settling(trial_of_level(8, (Setup){1, DIFFICULTY_EASY}), SKILL_CASUAL,
                                interval);
    assert_never_needs_settling(trial_of_level(12, (Setup){1, DIFFICULTY_HARD}), SKILL_CASUAL,
                                interval);
    for (uint64_t seed = 0; seed < 100; seed++) {
        Text map = trial_jumble(&(Random){seed});
        if (dungeon_map_parse(&(DungeonMap){0}, &test_arena, map, &(Problems){0})) {
            Trial *trial = trial_of_text(map, (Setup){seed, DIFFICULTY_NORMAL, true});
            assert_never_needs_settling(trial, SKILL_EXPERT, 1);
        }
    }
}

TEST(whoever_is_walled_in_is_moved_to_free_ground) {
    static const Vec3 TRAPS[] = {{{9, 0, 1}}, {{11, 0, 1}}, {{15, 0, 1}}, {{1e30f, -4, -1e30f}}};
    for (int i = 0; i < COUNT_OF(TRAPS); i++) {
        Trial *trial = trial_drawn("PH. D # ");
        trial->state->heroes[0].body.feet = TRAPS[i];
        trial->state->monsters[0].body.feet = dungeon_centre((Cell){4, 0});
        dungeon_state_settle(trial->state, &trial->world);
        assert_at(trial->state->heroes[0].body.feet, dungeon_centre((Cell){3, 0}), 0);
        assert_at(trial->state->monsters[0].body.feet, dungeon_centre((Cell){1, 0}), 0);
    }
}

TEST(counts_follow_what_has_been_taken_and_devices_cannot_be) {
    Trial *trial = trial_drawn("P.k_xoD..");
    for (int x = 0; x < 8; x++) {
        dungeon_take(trial->state, &trial->world, (Cell){x, 0});
    }
    trial->state->coins = 77;
    dungeon_state_settle(trial->state, &trial->world);
    assert_int_equal(trial->state->coins, 2);
    assert_int_equal(trial->state->gems, 1);
    assert_true(trial->state->has_key);
    assert_int_equal(dungeon_piece(trial->state, &trial->world, (Cell){4, 0}), PIECE_SPIKES);
    assert_int_equal(trial_play(trial, SKILL_EXPERT, 600), OUTCOME_WIN);
}

static void assert_on_the_map(Vec3 point, const DungeonWorld *world) {
    assert_between(point.x, 0, (float)world->map.locked.width * DUNGEON_CELL);
    assert_near(point.y, 0, 0);
    assert_between(point.z, 0, (float)world->map.locked.height * DUNGEON_CELL);
}

static void assert_sound(const Trial *trial) {
    const DungeonState *state = trial->state;
    const Grid *grid = dungeon_grid(state, &trial->world);
    assert_on_the_map(hero_shown_at(&state->heroes[0]), &trial->world);
    assert_between(state->heroes[0].health, 0, dungeon_difficulty(state, &trial->world)->health);
    assert_between(state->heroes[0].power, 0, state->heroes[0].power_granted);
    assert_between(state->heroes[0].warp_time + state->freeze_time, 0, 4);
    assert_between(state->coins, 0, trial->world.map.coin_count);
    for (int i = -1; i < state->monster_count; i++) {
        const Walker *body = i < 0 ? &state->heroes[0].body : &state->monsters[i].body;
        assert_on_the_map(body->feet, &trial->world);
        assert_false(grid_is_solid(grid, dungeon_cell_at(body->feet)));
        assert_near(body->yaw, 0, TAU);
    }
    assert_non_null(read_back(&trial->world, written(trial)));
}

TEST(any_word_of_a_save_may_hold_any_extreme) {
    static const float FLOATS[] = {FLT_MAX, -FLT_MAX, 1e-44f, -1, 3e9f, 20};
    static const int INTS[] = {INT_MAX, 0, MAP_MAX_SIDE};
    Trial *played = trial_drawn("gem.time = 1\nP_o1#H x.\n k v#A#D.\n+ W  1F..");
    trial_play(played, SKILL_EXPERT, 90);
    Bytes save = written(played);
    int accepted = 0;
    for (size_t offset = 0; offset + 4 <= save.size; offset++) {
        for (int i = 0; i < COUNT_OF(FLOATS) + COUNT_OF(INTS); i++) {
            uint8_t kept[4];
            memcpy(kept, save.data + offset, 4);
            memcpy(save.data + offset,
                   i < COUNT_OF(FLOATS) ? (const void *)&FLOATS[i] : &INTS[i - COUNT_OF(FLOATS)],
                   4);
            Trial *trial = read_back(&played->world, save);
            memcpy(save.data + offset, kept, 4);
            if (trial) {
                dungeon_state_settle(trial->state, &trial->world);
                assert_sound(trial);
                trial_run(trial, 1, 0.3f, 0.3f);
                assert_sound(trial);
                accepted++;
            }
        }
    }
    assert_true(accepted > 1000);
}

TEST(a_save_that_is_cut_short_is_refused) {
    Trial *trial = trial_drawn("P.H");
    Bytes save = written(trial);
    for (size_t size = 0; size < save.size; size++) {
        assert_null(read_back(&trial->world, (Bytes){save.data, size}));
    }
}
