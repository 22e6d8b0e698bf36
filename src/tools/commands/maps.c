// The commands that work on maps: `clew check` and `clew generate`.
#include "engine/maze/generate.h"
#include "games/dungeon/rules/world.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/level/load.h"
#include "games/tale/view/cutscene.h"
#include "shell/json.h"
#include "shell/maps/intake.h"
#include "shell/mods/campaign_assets.h"
#include "shell/own_maps.h"
#include "shell/scenarios.h"
#include "tools/commands/commands.h"
#include "tools/commands/proofs.h"
#include "tools/plural.h"

#include <stdio.h>
#include <stdlib.h>

typedef struct {
    const char *kind;
    int width, height;
    int monsters, coins, gems;
    double route; // negative for none
} Findings;

static Findings check_temple(Arena *arena, Text map, const char *path, Problems *problems,
                             Error *error) {
    TempleMap *temple = ARENA_NEW(arena, TempleMap, 1);
    world_check_map(temple, arena, game_data(), map, path, problems, error);
    return (Findings){"temple", temple->grid.width, temple->grid.height, temple->critter_count,
                      .route = temple->route};
}

static Findings check_level(Arena *arena, Text text, const char *path, Problems *problems,
                            Error *error) {
    const TaleWorld *world = world_parse(arena, game_data(), text, true, path, problems, error);
    if (!world) {
        return (Findings){"level", .route = -1};
    }
    const char *scene = cutscene_first_unwritten(game_data(), world);
    if (scene) {
        problems_add(problems, SEVERITY_WARNING, 1, 1,
                     "tale/story.txt has no scene \"%s\", so play passes over it", scene);
    }
    bool has_end = false;
    EACH_DEVICE(device, world, world->levels) {
        has_end |=
            device->kind == &EXIT || device->kind == &VICTORY || device->scene == SCENE_ENDING;
    }
    if (!has_end || world->levels->goal_count == 0) {
        problems_add(problems, SEVERITY_WARNING, 1, 1, "%s",
                     has_end ? "this level has no goal for a player or a bot to follow; add some"
                             : "this level has no way to end; add an exit");
    }
    Grid grid = world->levels->temple ? world->levels->temple->map.grid : (Grid){0};
    return (Findings){"level", grid.width, grid.height, world->actor_count, .route = -1};
}

static Findings check_dungeon(Arena *arena, Text map, const char *path, Problems *problems,
                              Error *error) {
    DungeonWorld *world = ARENA_NEW(arena, DungeonWorld, 1);
    dungeon_world_parse(world, arena, game_data(), map, path, problems, error);
    const DungeonMap *dungeon = &world->map;
    return (Findings){
        "dungeon",           dungeon->locked.width, dungeon->locked.height, dungeon->monster_count,
        dungeon->coin_count, dungeon->gem_count,    dungeon->route};
}

static void print_json(Findings found, const char *proven, const Problems *problems) {
    printf("{\"kind\": \"%s\", \"width\": %d, \"height\": %d, \"winnable\": %s, \"monsters\": %d, "
           "\"coins\": %d, \"gems\": %d, \"route\": ",
           found.kind, found.width, found.height, problems->has_error ? "false" : "true",
           found.monsters, found.coins, found.gems);
    if (found.route < 0) {
        fputs("null", stdout);
    } else {
        printf("%.6f", found.route);
    }
    printf(", \"proven\": %s, \"problems\": [", proven);
    for (int i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        printf("%s{\"severity\": \"%s\", \"line\": %d, \"column\": %d, \"message\": ",
               i ? ", " : "", severity_name(problem->severity), problem->line, problem->column);
        json_print_string(problem->message);
        putchar('}');
    }
    puts("]}");
}

static void print_verdict(Findings found, bool is_temple) {
    printf("A %s of %d by %d cells, with ", found.kind, found.width, found.height);
    if (is_temple) {
        printf("%d critter%s. The Balm and an exit can be reached; the Balm", found.monsters,
               plural(found.monsters));
    } else {
        printf("%d monster%s, %d coin%s and %d gem%s. Every coin can be reached; the farthest",
               found.monsters, plural(found.monsters), found.coins, plural(found.coins), found.gems,
               plural(found.gems));
    }
    printf(" is %.1f cells' walk from the start.\n", found.route);
}

static const char *proven_in_json(const Options *options, bool is_proven) {
    return !options->prove ? "null" : is_proven ? "true" : "false";
}

// Gives whether nothing was found that prevents a win.
static bool check_map(Arena *arena, const char *path, const Options *options, Error *error) {
    Problems *problems = ARENA_NEW(arena, Problems, 1);
    Bytes file = own_map_load(arena, path, error);
    Text map = text_of_file(file);
    bool is_level = file.data && level_text_is_level(map);
    bool is_temple = !file.data || map_text_notation(map) == NOTATION_TEMPLE;
    Findings found = {"temple", .route = -1};
    if (file.data) {
        found = (is_level    ? check_level
                 : is_temple ? check_temple
                             : check_dungeon)(arena, map, path, problems, error);
    }
    bool is_sound = !error_is_set(error);
    Played played = {0};
    if (is_sound) {
        proofs_inspect(map, problems);
        played = options->prove ? proofs_play(map, path, error) : played;
    }
    if (options->json) {
        if (!is_sound && !problems->has_error) { // the file could not be read at all
            problems_add(problems, SEVERITY_ERROR, 1, 1, "%s", error->text);
        }
        print_json(found, proven_in_json(options, played.is_proven), problems);
    } else {
        problems_print(problems, path, stderr);
    }
    if (is_sound && !options->json) {
        if (is_level) {
            printf("A level with %d creature%s, and no error in its text.\n", found.monsters,
                   plural(found.monsters));
        } else {
            print_verdict(found, is_temple);
        }
        proofs_print(played);
    }
    return is_sound;
}

static bool check_maps_of(const char *path, int count, const Options *options, Error *error) {
    bool are_winnable = true;
    for (int number = 1; number <= count; number++) {
        Arena scratch = {0};
        Error fault = {0};
        Path map = path_format("%s/%d", path, number);
        if (options->json) {
            fputs(number > 1 ? ", " : "", stdout);
        } else {
            printf("%s:\n", map.text);
            fflush(stdout); // its problems go to standard error
        }
        are_winnable &= check_map(&scratch, map.text, options, &fault);
        if (error_is_set(&fault) && !options->json) {
            fprintf(stderr, "%s\n", fault.text);
        }
        if (error_is_set(&fault)) {
            error_set(error, "%s", fault.text);
        }
        arena_release(&scratch);
    }
    return are_winnable;
}

// Its maps are checked with its own models, since some of those bear on the rules.
static void check_campaign(Arena *arena, const char *path, const Options *options, Error *error) {
    Error fault = {0};
    const CampaignFile *campaign = campaign_file_load(arena, path, &fault);
    ModReport *report = ARENA_NEW(arena, ModReport, 1);
    if (campaign) {
        *report = *campaign_assets_inspect(campaign, arena, path);
        intake_check_campaign(campaign, path, &fault);
        campaign_assets_use(arena, path, &(Error){0});
    }
    report->arena = arena;
    mod_report_take(report, &fault);
    if (options->json) {
        fputs("{\"kind\": \"campaign\", \"title\": ", stdout);
        json_print_string(campaign ? campaign->title : NULL);
        fputs(", \"maps\": [", stdout);
    } else {
        mod_report_print(report, stderr);
    }
    bool is_winnable = check_maps_of(path, campaign ? campaign->map_count : 0, options, error);
    if (report->has_error) {
        error_set(error, "%s: cannot be used as it is", path);
    }
    if (options->json) {
        printf("], \"winnable\": %s, \"proven\": %s, \"problems\": [",
               is_winnable && !report->has_error ? "true" : "false",
               proven_in_json(options, !error_is_set(error)));
        print_mod_problems((const ModReport *[]){report}, 1);
        puts("]}");
    }
}

int command_check(Arena *arena, const Options *options, Error *error) {
    const char *path = options->operands[0];
    if (options->take_proof && !proofs_take(path, options->take_proof, error)) {
        return EXIT_FAILURE;
    }
    if (campaign_file_is_named_so(path_name(path))) {
        check_campaign(arena, path, options, error);
    } else if (campaign_assets_use(arena, path, error)) {
        check_map(arena, path, options, error);
    }
    return error_is_set(error) ? EXIT_FAILURE : EXIT_SUCCESS;
}

int command_generate(Arena *arena, const Options *options, Error *error) {
    enum { STAGE = 3 }; // with some devices, and not yet crowded
    Recipe recipe = {options->setup.seed, options->width, options->height, STAGE};
    Text map =
        (options->map_kind == MAP_TEMPLE ? generate_temple : generate_dungeon)(arena, recipe);
    bool written =
        options->output
            ? file_write(options->output, map.start, (size_t)map.length, error)
            : (fwrite(map.start, (size_t)map.length, 1, stdout) == 1 && fflush(stdout) == 0) ||
                  error_set(error, "the map could not be written to standard output");
    return written ? EXIT_SUCCESS : EXIT_FAILURE;
}
