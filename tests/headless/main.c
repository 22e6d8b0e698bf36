// Plays a bot's game with nothing but the rules, and prints its length and final hash.
#include "tale/bot/bot.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_WRONG_CALL = 2 };

static void report(int ticks, uint64_t hash) {
    printf("%d ticks, hash %016" PRIx64 "\n", ticks, hash);
}

static bool play_tale(Arena *arena, const char *data, uint64_t seed, Error *error) {
    const World *world = world_load(arena, data, NULL, ARENA_NEW(arena, Problems, 1), error);
    if (!world) {
        return false;
    }
    State *state = state_new(arena, world);
    Bot bot;
    tale_begin(state, world, (Setup){.seed = seed, .difficulty = DIFFICULTY_NORMAL});
    bot_begin(&bot, arena, world, state, (BotPlan){.ending = ENDING_LEAVE});
    Outcome outcome = bot_play(&bot, state, world);
    report(state->tick, state_hash(state, world));
    return outcome == OUTCOME_WIN || error_set(error, "the bot did not reach the ending");
}

int main(int argc, char **argv) {
    if (argc != 4 || strcmp(argv[2], "tale") != 0) {
        fputs("usage: clew-headless DATA_FOLDER tale SEED\n", stderr);
        return EXIT_WRONG_CALL;
    }
    Arena arena = {0};
    Error error = {0};
    bool won = play_tale(&arena, argv[1], strtoull(argv[3], NULL, 10), &error);
    arena_release(&arena);
    if (!won) {
        fprintf(stderr, "clew-headless: %s\n", error.text);
    }
    return won ? EXIT_SUCCESS : EXIT_FAILURE;
}
