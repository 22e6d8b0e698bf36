#include "shell/mods/inspect.h"

#include "games/dungeon/rules/world.h"
#include "games/tale/rules/level/campaign.h"
#include "games/tale/rules/level/load.h"
#include "games/tale/view/cutscene.h"

#include <fnmatch.h>
#include <string.h>

enum { DEEPEST_FOLDER = 3 };

static void inspect_level(Inspection *inspection, StandIn file) {
    Error error = {0};
    Problems *problems = ARENA_NEW(file.scratch, Problems, 1);
    dungeon_world_load(ARENA_NEW(file.scratch, DungeonWorld, 1), file.scratch,
                       DATA_IN(inspection->data->folders[0]), file.path, problems, &error);
    mod_report_take_map(inspection->report, file.path, problems);
    if (!problems->has_error) {
        mod_report_take(inspection->report, &error);
    }
}

static void inspect_temple(Inspection *inspection, StandIn file) {
    Error error = {0};
    Problems *problems = ARENA_NEW(file.scratch, Problems, 1);
    Text map = text_of_file(file_read(file.scratch, file.path, MAP_MAX_MEGABYTES, &error));
    if (map.start) {
        world_check_map(&(TempleMap){0}, file.scratch, DATA_IN(inspection->data->folders[0]), map,
                        file.path, problems, &error);
    }
    mod_report_take_map(inspection->report, file.path, problems);
    if (!problems->has_error) {
        mod_report_take(inspection->report, &error);
    }
}

static void inspect_shader(Inspection *inspection, StandIn file) {
    mod_report_add(
        inspection->report, SEVERITY_WARNING, file.path, 0,
        "a shader is compiled only as the game starts, so it is not checked or reloaded");
}

// What is not here is read when a world is built.
static const struct {
    const char *pattern;
    Inspector *inspector;
} KINDS[] = {
    {"models/*", inspect_model},         {"textures/*", inspect_picture},
    {"stills/*", inspect_picture},       {"*.ogg", inspect_sound},
    {"*/tuning.txt", inspect_tuning},    {"words/*", inspect_words},
    {"tale/story.txt", inspect_story},   {"credits.txt", inspect_credits},
    {"dungeon/levels/*", inspect_level}, {"shaders/*", inspect_shader},
    {"tale/temple.txt", inspect_temple},
};

static Inspector *inspector_of(const char *name) {
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        if (fnmatch(KINDS[i].pattern, name, 0) == 0) {
            return KINDS[i].inspector;
        }
    }
    return NULL;
}

void inspect_stand_in(Inspection *inspection, const char *name, Inspector *inspector) {
    Listing *used = &inspection->used;
    Path found = data_path_in_mod(inspection->folder, name);
    bool wanted = found.text[0] && used->count < TREE_MOST_NAMES;
    for (int i = 0; i < used->count && wanted; i++) {
        wanted = strcmp(used->names[i], found.text) != 0;
    }
    if (!wanted) {
        return;
    }
    const char *path = text_copy(inspection->report->arena, text_of(found.text));
    used->names[used->count++] = path;
    if (inspector) {
        Arena scratch = {0};
        Path own = path_format("%s/%s", inspection->data->folders[0], name);
        inspector(inspection, (StandIn){name, path, own.text, &scratch});
        arena_release(&scratch);
    }
}

static bool has_file(const Inspection *inspection, const char *name) {
    return data_path_in_mod(inspection->folder, name).text[0] != '\0';
}

// A creature's model counts, since the rules pose it.
static bool changes_the_tale(const Inspection *inspection) {
    bool changes = false;
    for (int i = 0; i < inspection->own.count; i++) {
        const char *name = inspection->own.names[i];
        changes |= fnmatch("tale/*", name, 0) == 0 && inspector_of(name) != inspect_story &&
                   has_file(inspection, name);
        if (fnmatch("tale/*.spheres", name, 0) == 0) {
            const char *creature = name + strlen("tale/");
            Path model = path_format("models/%.*s.clm", (int)strcspn(creature, "."), creature);
            changes |= has_file(inspection, model.text);
        }
    }
    return changes;
}

static void build_campaign(Inspection *inspection, Arena *scratch) {
    const Data *data = inspection->data;
    Error error = {0};
    const TaleWorld *world = world_load(scratch, data, NULL, NULL, &error);
    const char *scene = world ? cutscene_first_unwritten(data, world) : NULL;
    mod_report_take(inspection->report, &error);
    if (scene) {
        mod_report_add(inspection->report, SEVERITY_WARNING, data_path(data, "tale/story.txt").text,
                       0, "has no scene \"%s\", which a level shows; add it", scene);
    }
}

// Those that the mod's campaign adds to the game's.
static void count_new_levels(Inspection *inspection) {
    Arena scratch = {0};
    Text rest = campaign_gather(&scratch, inspection->data, &(Error){0});
    for (CampaignPart part; rest.start && campaign_next_part(&rest, &part);) {
        inspect_stand_in(inspection, text_copy(&scratch, part.file), NULL);
    }
    arena_release(&scratch);
}

static void build_worlds(Inspection *inspection) {
    const Data *data = inspection->data;
    Arena scratch = {0};
    if (changes_the_tale(inspection) || campaign_is_modded(data)) {
        build_campaign(inspection, &scratch);
    }
    if (has_file(inspection, "dungeon/tuning.txt")) {
        Error error = {0};
        dungeon_world_load(ARENA_NEW(&scratch, DungeonWorld, 1), &scratch, data,
                           dungeon_level_path(data, 1).text, ARENA_NEW(&scratch, Problems, 1),
                           &error);
        mod_report_take(inspection->report, &error);
    }
    arena_release(&scratch);
}

ModReport *mod_inspect(Arena *arena, const Data *data) {
    ModReport *report = ARENA_NEW(arena, ModReport, 1);
    report->arena = arena;
    const char *folder = data->folders[data->count - 1];
    if (!tree_is_folder(folder)) {
        mod_report_add(report, SEVERITY_ERROR, folder, 0,
                       "is not a folder; a mod is a folder laid out like the game's data");
        return report;
    }
    Inspection inspection = {report,
                             data,
                             folder,
                             tree_list(arena, data->folders[0], DEEPEST_FOLDER),
                             {ARENA_NEW(arena, const char *, TREE_MOST_NAMES)}};
    for (int i = 0; i < inspection.own.count; i++) {
        const char *name = inspection.own.names[i];
        inspect_stand_in(&inspection, name, inspector_of(name));
    }
    count_new_levels(&inspection);
    if (!report->has_error) { // or the loaders would only repeat the first
        build_worlds(&inspection);
    }
    inspect_strays(&inspection);
    report->replaced = inspection.used.count;
    return report;
}
