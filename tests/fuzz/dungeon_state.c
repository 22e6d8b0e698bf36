// Reads a round of Dungeon Revival, settles it, and has a bot play on from it.
// Links: dungeon_bot
#include "fuzz/support/fuzzing.h"
#include "games/dungeon/bot/bot.h"

enum { TICKS = 24, TICKS_PER_SEED = 600 };

// The last one, which has terraces, teleporters and every temperament.
static DungeonWorld world;

static Bytes written(Arena *arena, DungeonState *state) {
    Serial measure = {0};
    dungeon_state_visit(&measure, state, &world);
    Serial serial = {.mode = SERIAL_WRITE, .size = measure.offset};
    serial.bytes = arena_alloc(arena, serial.size, 1);
    dungeon_state_visit(&serial, state, &world);
    return (Bytes){serial.bytes, serial.size};
}

// NULL if dungeon_state_visit refuses it.
static DungeonState *read_back(Arena *arena, const uint8_t *data, size_t size) {
    DungeonState *state = dungeon_state_new(arena, &world);
    Serial serial = {.mode = SERIAL_READ, .bytes = (uint8_t *)data, .size = size};
    dungeon_state_visit(&serial, state, &world);
    return serial.failed ? NULL : state;
}

void fuzz_prepare(void) {
    fuzz_require(dungeon_world_load(&world, &fuzz_arena, OWN_DATA,
                                    dungeon_level_path(OWN_DATA, LEVEL_COUNT).text,
                                    ARENA_NEW(&fuzz_arena, Problems, 1), &(Error){0}));
    DungeonState *state = dungeon_state_new(&fuzz_arena, &world);
    PathField paths = path_field_new(&fuzz_arena, &world.map.locked);
    DungeonBot bot;
    Events events;
    dungeon_begin(state, &world, (Setup){1, DIFFICULTY_NORMAL, true}, (Carry){0});
    dungeon_bot_begin(&bot, &fuzz_arena, &world, state, 0, SKILL_EXPERT);
    while (dungeon_bot_verdict(&bot, state, &world) == OUTCOME_PLAYING) {
        if (state->tick % TICKS_PER_SEED == 0) {
            Bytes seed = written(&fuzz_arena, state);
            fuzz_seed(seed.data, seed.size);
        }
        dungeon_step(state, &world, &paths,
                     (Input[MAX_PLAYERS]){dungeon_bot_think(&bot, state, &world)}, &events);
    }
}

static void play_on(Arena *arena, DungeonState *state) {
    PathField paths = path_field_new(arena, &world.map.locked);
    DungeonBot bot;
    Events events;
    dungeon_bot_begin(&bot, arena, &world, state, 0, (Skill)(state->setup.seed % SKILL_COUNT));
    for (int tick = 0; tick < TICKS; tick++) {
        fuzz_require(grid_contains(&world.map.locked, dungeon_cell_at(state->heroes[0].body.feet)));
        fuzz_require(isfinite(vec3_norm(hero_shown_at(&state->heroes[0]))));
        dungeon_step(state, &world, &paths,
                     (Input[MAX_PLAYERS]){dungeon_bot_think(&bot, state, &world)}, &events);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    DungeonState *state = read_back(&arena, data, size);
    if (state) {
        dungeon_state_settle(state, &world);
        play_on(&arena, state);
        fuzz_require(dungeon_carry(state).ticks >= 0);
        // A number that has overflowed, or is no number, would spoil the next save.
        Bytes saved = written(&arena, state);
        fuzz_require(read_back(&arena, saved.data, saved.size));
    }
    arena_release(&arena);
    return 0;
}
