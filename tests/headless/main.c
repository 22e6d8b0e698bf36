// Has a bot play with nothing but the rules, and prints its length and final hash.
#include "engine/maze/generate.h"
#include "games/dungeon/bot/bot.h"
#include "games/tale/bot/bot.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/level/load.h"
#include "games/tale/rules/settle.h"
#include "games/tale/rules/snapshot.h"
#include "games/tale/rules/story/travel.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_WRONG_CALL = 2, TICKS_PER_PART = 1200 };

static void report(int ticks, uint64_t hash) {
    printf("%d ticks, hash %016" PRIx64 "\n", ticks, hash);
}

static const Device *device_named(const TaleWorld *world, const char *name) {
    const Device *device = world->devices;
    while (!word_is(device->name, name)) {
        device++;
    }
    return device;
}

// A whole game is long, so it plays a stretch of each part. `clew-verify` covers a whole one.
static bool play_tale(Arena *arena, const Data *data, uint64_t seed, Error *error) {
    static const struct {
        const char *device; // at which it begins
        bool has_balm;
    } PARTS[] = {{"ridge", false},
                 {"lamp_2", false},
                 {"temple_door", true},
                 {"gallery", true},
                 {"at_threshold", true}};
    static const char *const DONE[] = {"warned", "lamp_1"};
    const TaleWorld *world = world_load(arena, data, NULL, NULL, error);
    if (!world) {
        return false;
    }
    TaleState *state = state_new(arena, world);
    Serial all = {0};
    for (int i = 0; i < COUNT_OF(PARTS); i++) {
        const Device *device = device_named(world, PARTS[i].device);
        tale_begin(state, world, (Setup){.seed = seed, .difficulty = DIFFICULTY_NORMAL});
        state->has_balm = PARTS[i].has_balm;
        for (int k = 0; k < COUNT_OF(DONE); k++) {
            state_devices_to_change(state)[device_index(world, device_named(world, DONE[k]))].on =
                true;
        }
        story_arrive(state, world, device->level,
                     (Spot){device->kind == &EXIT ? device->exit.front : device->position});
        state_settle(state, world);
        Bot bot;
        Events events;
        bot_begin(&bot, arena, world, state, (BotPlan){.ending = ENDING_LEAVE});
        while (state->tick < TICKS_PER_PART) {
            tale_step(state, world, (Input[MAX_PLAYERS]){bot_think(&bot, state, world)}, &events);
        }
        if (state->shots_hit == 0) {
            return error_set(error, "the bot found no fight in part %d", i + 1);
        }
        state_visit(&all, state, world);
    }
    report(COUNT_OF(PARTS) * TICKS_PER_PART, all.hash);
    return true;
}

// The last level has every device and temperament. A generated maze follows it, as the next stage
// of an endless run would.
static bool play_dungeon(Arena *arena, const Data *data, uint64_t seed, Error *error) {
    DungeonWorld levels[2];
    Problems *problems = ARENA_NEW(arena, Problems, 1);
    Text maze = generate_dungeon(arena, generate_endless_recipe(seed, 5));
    if (!dungeon_world_load(&levels[0], arena, data, dungeon_level_path(data, LEVEL_COUNT).text,
                            problems, error) ||
        !dungeon_world_parse(&levels[1], arena, data, maze, "the generated maze", problems,
                             error)) {
        return false;
    }
    Serial both = {0};
    Carry carry = {0};
    for (int i = 0; i < COUNT_OF(levels); i++) {
        const DungeonWorld *world = &levels[i];
        DungeonState *state = dungeon_state_new(arena, world);
        PathField paths = path_field_new(arena, &world->map.locked);
        DungeonBot bot;
        dungeon_begin(state, world, (Setup){seed, DIFFICULTY_NORMAL}, carry);
        dungeon_bot_begin(&bot, arena, world, state, 0, i == 0 ? SKILL_EXPERT : SKILL_CASUAL);
        dungeon_bot_play(&bot, state, world, &paths);
        dungeon_state_visit(&both, state, world);
        carry = dungeon_carry(state);
    }
    report(carry.ticks, both.hash);
    return true;
}

int main(int argc, char **argv) {
    bool tale = argc == 4 && strcmp(argv[2], "tale") == 0;
    if (argc != 4 || (!tale && strcmp(argv[2], "dungeon") != 0)) {
        fputs("usage: clew-headless DATA_FOLDER tale|dungeon SEED\n", stderr);
        return EXIT_WRONG_CALL;
    }
    Arena arena = {0};
    Error error = {0};
    uint64_t seed = strtoull(argv[3], NULL, 10);
    bool played = (tale ? play_tale : play_dungeon)(&arena, DATA_IN(argv[1]), seed, &error);
    arena_release(&arena);
    if (!played) {
        fprintf(stderr, "clew-headless: %s\n", error.text);
    }
    return played ? EXIT_SUCCESS : EXIT_FAILURE;
}
