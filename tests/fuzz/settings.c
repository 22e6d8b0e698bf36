// Reads any bytes as the settings and as the scores, plays a moment with those settings, and writes
// both back.
// Links: shell dungeon_rules
#include "engine/core/folder.h"
#include "engine/store/scores.h"
#include "engine/store/settings_file.h"
#include "fuzz/support/fuzzing.h"
#include "games/dungeon/rules/dungeon.h"
#include "shell/controls.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static Arena folder_arena;
static Path path;
static DungeonWorld world;

static void remove_folder(void) {
    arena_release(&folder_arena);
}

static void save_unchanged(void) {
    SettingsFile file;
    settings_open(&file, path.text, &(Error){0});
    fuzz_require(settings_save(&file, &file.agreed, &(Error){0}));
}

void fuzz_prepare(void) {
    Error error = {0};
    path = path_format("%s/file.txt", folder_temporary(&folder_arena, &error));
    atexit(remove_folder);
    save_unchanged();
    fuzz_seed_text((const char *)fuzz_read(path.text).data);
    fuzz_seed_text("volume = 3,5 % # low\r\nname = \"A\" # me\nkey.jump = Right Click\n");
    fuzz_seed_text("run = board:a world:ff date:1 difficulty:1 won:1 stars:2 replay:r name:Ann\n");
    fuzz_require(dungeon_world_parse(&world, &fuzz_arena, OWN_DATA, text_of("3 1 1 4"), "map",
                                     ARENA_NEW(&fuzz_arena, Problems, 1), &error));
}

static void put_back(const uint8_t *data, size_t size) {
    FILE *file = fopen(path.text, "wb");
    fuzz_require(file && fwrite(data, 1, size, file) == size && fclose(file) == 0);
}

static void play(Arena *arena, const Settings *settings) {
    DungeonState *state = dungeon_state_new(arena, &world);
    PathField paths = path_field_new(arena, &world.map.locked);
    Frame frame = {.motion = v2(30, 30)};
    Controls controls = {0};
    dungeon_begin(state, &world, (Setup){.difficulty = settings->difficulty}, (Carry){0});
    frame.held[settings->bindings.keys[ACTION_FORWARD]] = true;
    controls_read(&controls, &frame, settings);
    Input input = controls_take(&controls);
    fuzz_require(input.forward == 127 && input.right == 0 && input.buttons == 0);
    dungeon_step(state, &world, &paths, (Input[MAX_PLAYERS]){input}, ARENA_NEW(arena, Events, 1));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Settings settings;
    Settings again;
    put_back(data, size);
    settings_load(&settings, path.text, &(Error){0});
    play(&arena, &settings);
    save_unchanged();
    fuzz_require(settings_load(&again, path.text, &(Error){0}));
    fuzz_require(memcmp(&settings.bindings, &again.bindings, sizeof again.bindings) == 0 &&
                 strcmp(settings.name, again.name) == 0);

    Scores *scores = ARENA_NEW(&arena, Scores, 1);
    put_back(data, size);
    scores_load(scores, &arena, path.text, &(Error){0});
    int count = scores->count;
    const Score *best[3];
    fuzz_require(scores_put(scores, &(Score){"a", .won = 1}, NULL, &(Error){0}));
    fuzz_require(scores->count == count + 1 && scores_rank(scores, "a", 0, best, 3) > 0);
    fuzz_require(scores_stars(scores, "a") <= 3);
    arena_release(&arena);
    return 0;
}
