// Has a bot play with nothing but the rules, and prints its length and final hash.
#include "engine/history/run_file.h"
#include "engine/maze/generate.h"
#include "games/dungeon/bot/bot.h"
#include "games/tale/bot/bot.h"
#include "games/tale/rules/level/campaign.h"
#include "games/tale/rules/state.h"
#include "games/tale/rules/tale_rules.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { EXIT_WRONG_CALL = 2, REWIND = 45, SAVES = 12 };

static void report(int ticks, uint64_t hash) {
    printf("%d ticks, hash %016" PRIx64 "\n", ticks, hash);
}

// Whether a save of the run opens as the same state.
static bool survives_saving(Run *run, Error *error) {
    Arena arena = {0};
    Buffer bytes = {0};
    RunFile *file = ARENA_NEW(&arena, RunFile, 1);
    run_file_encode(&bytes, run, &(Label){.kind = RUN_FILE_SAVE});
    const Run *loaded = run_file_open(file, (Bytes){bytes.data, bytes.size}, "the save",
                                      (const Rules *[]){&TALE_RULES, NULL}, error)
                            ? run_file_read(file, &arena, run->scenario, error)
                            : NULL;
    bool is_same = loaded && run_hash(loaded) == run_hash(run);
    buffer_release(&bytes);
    arena_release(&arena);
    return is_same || error_set(error, "the save of tick %d opens as another state", run->tick);
}

// Takes back the last few ticks, and plays them again.
static bool survives_rewinding(Run *run, const Input recent[REWIND], Error *error) {
    int tick = run->tick;
    uint64_t hash = run_hash(run);
    run_rewind(run, REWIND);
    while (run->tick < tick) {
        run_step(run, recent[run->tick % REWIND]);
    }
    return run_hash(run) == hash || error_set(error, "rewinding from tick %d changed it", tick);
}

// A whole game, which is saved and rewound in its first few ties and pulls, and as its echoes
// begin.
static bool play_tale(Arena *arena, const Data *data, uint64_t seed, Error *error) {
    Scenario scenario = {&TALE_RULES, campaign_gather(arena, data, error), SCENARIO_CAMPAIGN};
    if (!TALE_RULES.load(&scenario, arena, data, "the campaign", NULL, error)) {
        return false;
    }
    Run *run = run_new(arena, &scenario);
    run_begin(run, (Setup){.seed = seed, .difficulty = DIFFICULTY_NORMAL});
    const TaleState *state = run->state;
    Input recent[REWIND];
    Bot bot;
    int saves = 0;
    bot_begin(&bot, arena, scenario.world, state, (BotPlan){.ending = ENDING_LEAVE});
    while (bot_verdict(&bot, state, scenario.world) == OUTCOME_PLAYING) {
        Input input = recent[run->tick % REWIND] = bot_think(&bot, state, scenario.world);
        run_step(run, input);
        if (saves < SAVES && state->echoes_made > 0 && just_passed(state->spools->time, 0.2f)) {
            saves++;
            if (!survives_saving(run, error) || !survives_rewinding(run, recent, error)) {
                return false;
            }
        }
    }
    report(run->tick, run_hash(run));
    return saves == SAVES || error_set(error, "the bot hardly used the thread");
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
