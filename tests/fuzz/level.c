// Reads any text as a level, and has a bot play it if it loads.
// Links: tale_bot
#include "fuzz/support/fuzzing.h"
#include "games/tale/bot/bot.h"
#include "games/tale/rules/level/load.h"

#include <string.h>

enum { TICKS = 40 };

static const char *const SEEDS[] = {
    "level all title \"All\"\nground temple wings 1\n|-----X--\n|.*..!+?\n|..T...=\n"
    "tune mark.reach 3\nfloor cell 6 1 height 1\nceiling cell 1 1 to 2 2 height 2.5\n"
    "stairs cell 5 1 up east top 1\nstart here cell 0 1 scene opening\n"
    "zone z cell 1 1 radius 5 slack 1\ntimer t when z seconds 0.1 waits\nflag f when t until b\n"
    "signal s when f and not mark.has_balm or e.dead\nmover m cell 1 2 rise 1 when s\n"
    "beacon b cell 4 2\nember e cell 3 2 wave 1 of b\nbalm jar cell 2 2 when b\n"
    "barrier dome cell 4 1 until jar\nstone page cell 0 2 wall west say \"Hi\"\nmoss bed cell 1 1\n"
    "checkpoint c when t repeats\nscene balm when jar\nminotaur boss cell 3 1\n"
    "exit out cell 5 1 wall north door to all start here\ngoal g guard b say objective.guard\n"
    "goal k slay boss say \"Slay\" compass jar beat boss\nhint \"Hm\" while z.visited\n",
    "level chase\nground temple\n|............\n|-----------.\n|............\n"
    "floor cell 4 0 height -3\nstart here cell 0 0 facing east\nzone z cell 0 0 radius 4\n"
    "treasure bird cell 0 2 while not him.carrying\nfugitive him cell 2 0 brings bird\n"
    "bridge span cell 4 0 facing east length 4 mends 1\nrockfall roof cell 8 2 when z\n"
    "cave_in fall cell 9 2 from 1.5 1.5 when z\nstalactite spike cell 1 0\n"
    "goal g use bird say \"Take it\"\n",
    "level hole\nground cave seed 3\nbend at 20 20 radius 3 floor 2 headroom 4\n"
    "bend at 20 50 radius 3 floor 1 headroom 5\nchamber at 20 55 radius 12 floor 1 headroom 9\n"
    "chasm at 20 30 floor 2 onward south length 2\nstart here at 20 20\n"
    "inferno him at 20 57 radius 10\ntreasure bird at 20 60 scene ending\n"
    "goal g use bird say \"Take it\"\n",
};

void fuzz_prepare(void) {
    static const char *const FILES[] = {DATA_FOLDER "/../tests/levels/gatehouse.txt",
                                        DATA_FOLDER "/../tests/levels/skerry.txt"};
    for (int i = 0; i < COUNT_OF(SEEDS); i++) {
        fuzz_require(world_parse(&fuzz_arena, OWN_DATA, text_of(SEEDS[i]), true, "seed",
                                 ARENA_NEW(&fuzz_arena, Problems, 1), &(Error){0}));
        fuzz_seed_text(SEEDS[i]);
    }
    for (int i = 0; i < COUNT_OF(FILES); i++) {
        Bytes file = file_read(&fuzz_arena, FILES[i], 1, &(Error){0});
        fuzz_require(file.data);
        fuzz_seed(file.data, file.size);
    }
}

static void play(Arena *arena, const TaleWorld *world) {
    TaleState *state = state_new(arena, world);
    Bot bot;
    Events events;
    tale_begin(state, world, (Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL});
    bot_begin(&bot, arena, world, state, (BotPlan){ENDING_LEAVE, .casual = world->hash % 2});
    for (int tick = 0; tick < TICKS; tick++) {
        tale_step(state, world, (Input[MAX_PLAYERS]){bot_think(&bot, state, world)}, &events);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Bytes file = {arena_alloc(&arena, size + 1, 1), size};
    memcpy(file.data, data, size);
    Problems *problems = ARENA_NEW(&arena, Problems, 1);
    const TaleWorld *world =
        world_parse(&arena, OWN_DATA, text_of_file(file), true, "level", problems, &(Error){0});
    fuzz_require((world != NULL) == !problems->has_error);
    for (int i = 0; i < problems->count; i++) {
        fuzz_require(problems->items[i].line >= 1 && problems->items[i].column >= 1);
    }
    if (world) {
        play(&arena, world);
    }
    arena_release(&arena);
    return 0;
}
