// Reads a round of Dungeon Revival, settles it, and has a bot play on from it.
// Links: dungeon_bot
#include "dungeon/bot/runner.h"
#include "fuzz/support/fuzzing.h"

enum { TICKS = 24, TICKS_PER_SEED = 600 };

// The last one, which has every device and temperament.
static Level level;

static Bytes written(Arena *arena, Round *round) {
    Serial measure = {0};
    round_visit(&measure, round, &level);
    Serial serial = {.mode = SERIAL_WRITE, .size = measure.offset};
    serial.bytes = arena_alloc(arena, serial.size, 1);
    round_visit(&serial, round, &level);
    return (Bytes){serial.bytes, serial.size};
}

// NULL if round_visit refuses it.
static Round *read_back(Arena *arena, const uint8_t *data, size_t size) {
    Round *round = round_new(arena, &level);
    Serial serial = {.mode = SERIAL_READ, .bytes = (uint8_t *)data, .size = size};
    round_visit(&serial, round, &level);
    return serial.failed ? NULL : round;
}

void fuzz_prepare(void) {
    fuzz_require(level_load(&level, &fuzz_arena, OWN_DATA, level_path(OWN_DATA, LEVEL_COUNT).text,
                            ARENA_NEW(&fuzz_arena, Problems, 1), &(Error){0}));
    Round *round = round_new(&fuzz_arena, &level);
    PathField paths = path_field_new(&fuzz_arena, &level.map.locked);
    Runner runner;
    Events news;
    dungeon_begin(round, &level, (Setup){1, DIFFICULTY_NORMAL, true}, (Carry){0});
    runner_begin(&runner, &fuzz_arena, &level, round, SKILL_EXPERT);
    while (runner_verdict(&runner, round, &level) == OUTCOME_PLAYING) {
        if (round->tick % TICKS_PER_SEED == 0) {
            Bytes seed = written(&fuzz_arena, round);
            fuzz_seed(seed.data, seed.size);
        }
        dungeon_step(round, &level, &paths, runner_think(&runner, round, &level), &news);
    }
}

static void play_on(Arena *arena, Round *round) {
    PathField paths = path_field_new(arena, &level.map.locked);
    Runner runner;
    Events news;
    runner_begin(&runner, arena, &level, round, (Skill)(round->setup.seed % SKILL_COUNT));
    for (int tick = 0; tick < TICKS; tick++) {
        fuzz_require(grid_contains(&level.map.locked, level_cell_at(round->hero.body.feet)));
        fuzz_require(isfinite(vec3_norm(hero_shown_at(&round->hero))));
        dungeon_step(round, &level, &paths, runner_think(&runner, round, &level), &news);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Round *round = read_back(&arena, data, size);
    if (round) {
        round_settle(round, &level);
        play_on(&arena, round);
        fuzz_require(dungeon_carry(round).ticks >= 0);
        // A number that has overflowed, or is no number, would spoil the next save.
        Bytes saved = written(&arena, round);
        fuzz_require(read_back(&arena, saved.data, saved.size));
    }
    arena_release(&arena);
    return 0;
}
