// Reads any text as a map of each kind, and plays it if it loads. Reads it as a proof too.
// Links: dungeon_bot tale_bot history
#include "engine/core/base64.h"
#include "engine/history/proof.h"
#include "engine/maze/generate.h"
#include "engine/maze/proof_lines.h"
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

// A map that ends in a proof, and the same proof's bytes without their checksum.
static void seed_proof(void) {
    Input inputs[3][MAX_PLAYERS] = {{{127, 0, 300}}, {{127, 5, -900, 20, BUTTON_JUMP}}};
    Buffer text = {0};
    buffer_print(&text, "3,1\n");
    proof_write(&(Proof){1, {2, DIFFICULTY_HARD, .players = 2}, 3, inputs}, &text);
    fuzz_seed(text.data, text.size);
    Text lines = proof_lines_cut(&(Text){(const char *)text.data, (int)text.size});
    Bytes bytes = base64_read(&fuzz_arena, proof_lines_letters(&fuzz_arena, lines));
    fuzz_seed(bytes.data, bytes.size - sizeof(uint32_t));
    buffer_release(&text);
}

void fuzz_prepare(void) {
    seed_proof();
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

// Whatever is read is written back as the same inputs.
static void try_proof(Arena *arena, Text text) {
    Proof proof;
    Proof again;
    if (!proof_read(&proof, arena, proof_lines_cut(&text))) {
        return;
    }
    Buffer lines = {0};
    proof_write(&proof, &lines);
    fuzz_require(!proof.setup.god &&
                 proof_read(&again, arena, (Text){(const char *)lines.data, (int)lines.size}) &&
                 again.ticks == proof.ticks &&
                 memcmp(again.inputs, proof.inputs, (size_t)proof.ticks * sizeof *proof.inputs) ==
                     0);
    buffer_release(&lines);
}

// Past the letters and the checksum.
static void try_as_proof(Arena *arena, const uint8_t *data, size_t size) {
    Bytes bytes = fuzz_with_checksum(arena, data, size);
    for (size_t i = 0; i < sizeof(uint32_t); i++) {
        bytes.data[size + i] ^= bytes.data[size + sizeof(uint32_t) + i];
    }
    Buffer text = {0};
    buffer_print(&text, "#proof ");
    base64_write(&text, (Bytes){bytes.data, size + sizeof(uint32_t)});
    try_proof(arena, (Text){(const char *)text.data, (int)text.size});
    buffer_release(&text);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Bytes file = {arena_alloc(&arena, size + 1, 1), size};
    memcpy(file.data, data, size);
    try_dungeon(&arena, text_of_file(file));
    try_temple(&arena, text_of_file(file));
    try_proof(&arena, text_of_file(file));
    try_as_proof(&arena, data, size);
    arena_release(&arena);
    return 0;
}
