// Reads any text as a map of each kind, and plays it if it loads.
// Links: dungeon_bot tale_bot
#include "engine/maze/generate.h"
#include "fuzz/support/fuzzing.h"
#include "games/dungeon/bot/bot.h"
#include "games/tale/bot/bot.h"
#include "games/tale/rules/level/load.h"

#include <string.h>

enum { DUNGEON_TICKS = 120, TEMPLE_TICKS = 20 };

static const char EVERY_PIECE[] =
    "title = All\ntheme = frost\npar = 9\nfacing = east\n"
    "hunt.calm_time = 1\nhero.speed = 15\n"
    "3 2 4 20 21 1\n24 24 29 26 22 30\n22 5 25 6 23 7\n23 10 1 27 28 1\n";
static const char *const SEEDS[] = {
    EVERY_PIECE,
    "\xEF\xBB\xBFMy maze;;\r\n;;\r\n\"10\";\"3\";-1\r\n1;;4\r\n",
    "under = ice\n3 8 45 31 32 33\n36 34 35 34 42 0\n1 34 71 34 2 4\n0 34 34 34 8 56\n",
    "# a comment\nkind = lay\n%%%%%%\n%P.oG%\n%1234%\n",
    "kind = temple\n-----\n-M *-\n-!+?=\n-T  X\n",
};

void fuzz_prepare(void) {
    for (int i = 0; i < COUNT_OF(SEEDS); i++) {
        fuzz_seed_text(SEEDS[i]);
    }
    Text dungeon = generate_dungeon(&fuzz_arena, (Recipe){1, 9, 7, 9});
    Text temple = generate_temple(&fuzz_arena, (Recipe){1, 9, 7});
    fuzz_seed(dungeon.start, (size_t)dungeon.length);
    fuzz_seed(temple.start, (size_t)temple.length);
}

static void require_placed(const Problems *problems, bool loaded) {
    fuzz_require(loaded == !problems->has_error);
    for (int i = 0; i < problems->count; i++) {
        fuzz_require(problems->items[i].line >= 1 && problems->items[i].column >= 1);
    }
}

static void try_dungeon(Arena *arena, Text text) {
    DungeonWorld dungeon;
    Problems *problems = ARENA_NEW(arena, Problems, 1);
    bool loaded =
        dungeon_world_parse(&dungeon, arena, OWN_DATA, text, "map", problems, &(Error){0});
    require_placed(problems, loaded);
    if (!loaded) {
        return;
    }
    DungeonState *state = dungeon_state_new(arena, &dungeon);
    PathField paths = path_field_new(arena, &dungeon.map.locked);
    DungeonBot bot;
    Events events;
    dungeon_begin(state, &dungeon, (Setup){dungeon.hash, DIFFICULTY_HARD}, (Carry){0});
    state->phase = DUNGEON_PLAYING;
    dungeon_bot_begin(&bot, arena, &dungeon, state, 0, (Skill)(dungeon.hash % SKILL_COUNT));
    for (int tick = 0; tick < DUNGEON_TICKS && state->phase == DUNGEON_PLAYING; tick++) {
        dungeon_step(state, &dungeon, &paths,
                     (Input[MAX_PLAYERS]){dungeon_bot_think(&bot, state, &dungeon)}, &events);
    }
    // Whatever the map and its tuning, play never makes a state that needs settling.
    uint64_t played = dungeon_state_hash(state, &dungeon);
    dungeon_state_settle(state, &dungeon);
    fuzz_require(dungeon_state_hash(state, &dungeon) == played);
}

static void try_temple(Arena *arena, Text text) {
    Problems *problems = ARENA_NEW(arena, Problems, 1);
    const TaleWorld *world = world_parse(arena, OWN_DATA, text, true, "map", problems, &(Error){0});
    require_placed(problems, world != NULL);
    if (!world) {
        return;
    }
    TaleState *state = state_new(arena, world);
    Bot bot;
    Events events;
    tale_begin(state, world, (Setup){.seed = 1, .difficulty = DIFFICULTY_NORMAL});
    bot_begin(&bot, arena, world, state, (BotPlan){.ending = ENDING_LEAVE});
    for (int tick = 0; tick < TEMPLE_TICKS; tick++) {
        tale_step(state, world, (Input[MAX_PLAYERS]){bot_think(&bot, state, world)}, &events);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Bytes file = {arena_alloc(&arena, size + 1, 1), size};
    memcpy(file.data, data, size);
    try_dungeon(&arena, text_of_file(file));
    try_temple(&arena, text_of_file(file));
    arena_release(&arena);
    return 0;
}
