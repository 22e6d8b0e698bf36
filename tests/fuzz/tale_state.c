// Reads a state of Tale of Time, settles it, and plays on from it.
// Links: tale_bot
#include "fuzz/support/fuzzing.h"
#include "games/tale/bot/bot.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/level/load.h"
#include "games/tale/rules/settle.h"
#include "games/tale/rules/snapshot.h"

enum { TICKS = 24, TICKS_PER_SEED = 500 };

static const TaleWorld *world;

static Bytes written(Arena *arena, TaleState *state) {
    Serial measure = {0};
    state_visit(&measure, state, world);
    Serial serial = {.mode = SERIAL_WRITE, .size = measure.offset};
    serial.bytes = arena_alloc(arena, serial.size, 1);
    state_visit(&serial, state, world);
    return (Bytes){serial.bytes, serial.size};
}

// NULL if state_visit refuses it.
static TaleState *read_back(Arena *arena, const uint8_t *data, size_t size) {
    TaleState *state = state_new(arena, world);
    Serial serial = {.mode = SERIAL_READ, .bytes = (uint8_t *)data, .size = size};
    state_visit(&serial, state, world);
    return serial.failed ? NULL : state;
}

void fuzz_prepare(void) {
    Error error = {0};
    world = world_load(&fuzz_arena, OWN_DATA, NULL, ARENA_NEW(&fuzz_arena, Problems, 1), &error);
    fuzz_require(world);
    TaleState *state = state_new(&fuzz_arena, world);
    Bot bot;
    Events events;
    tale_begin(state, world, (Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL});
    bot_begin(&bot, &fuzz_arena, world, state, (BotPlan){.ending = ENDING_LEAVE});
    while (bot_outcome(state, world) == OUTCOME_PLAYING) {
        if (state->tick % TICKS_PER_SEED == 0 || state->phase_time == 0) {
            // A long thread would soak up most of the mutations.
            state->breadcrumbs.dropped = int_min(state->breadcrumbs.dropped, 4);
            Bytes seed = written(&fuzz_arena, state);
            fuzz_seed(seed.data, seed.size);
        }
        tale_step(state, world, (Input[MAX_PLAYERS]){bot_think(&bot, state, world)}, &events);
    }
}

static Input random_input(Random *random) {
    Input input = input_moving(v3(0, 0, 1), random_between(random, -PI, PI));
    input.buttons = (uint8_t)random_next(random);
    input.command = (uint8_t)random_below(random, COMMAND_STEP_BACK + 1);
    input.argument = (uint8_t)random_below(random, PUZZLE_DIALS + 1);
    return input;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    TaleState *state = read_back(&arena, data, size);
    if (state) {
        state_settle(state, world);
        Random random = {state->setup.seed};
        Events events;
        for (int tick = 0; tick < TICKS; tick++) {
            device_to_use(state->marks, state, world);
            Input inputs[MAX_PLAYERS];
            for (int player = 0; player < MAX_PLAYERS; player++) {
                inputs[player] = random_input(&random);
            }
            tale_step(state, world, inputs, &events);
        }
        // A number that has overflowed, or is no number, would spoil the next save.
        Bytes saved = written(&arena, state);
        fuzz_require(read_back(&arena, saved.data, saved.size));
    }
    arena_release(&arena);
    return 0;
}
