#include "games/dungeon/screens/mod_checks.h"

#include "games/dungeon/rules/world.h"
#include "games/dungeon/screens/screens.h"

static void inspect_level(Inspection *inspection, ModFile file) {
    Error error = {0};
    Problems *problems = ARENA_NEW(file.scratch, Problems, 1);
    dungeon_world_load(ARENA_NEW(file.scratch, DungeonWorld, 1), file.scratch,
                       DATA_IN(inspection->data->folders[0]), file.path, problems, &error);
    mod_report_take_map(inspection->report, file.path, problems);
    if (!problems->has_error) {
        mod_report_take(inspection->report, &error);
    }
}

static void build_first_level(Inspection *inspection) {
    if (!inspection_has_file(inspection, "dungeon/tuning.txt")) {
        return;
    }
    Arena scratch = {0};
    Error error = {0};
    dungeon_world_load(ARENA_NEW(&scratch, DungeonWorld, 1), &scratch, inspection->data,
                       dungeon_level_path(inspection->data, 1).text,
                       ARENA_NEW(&scratch, Problems, 1), &error);
    mod_report_take(inspection->report, &error);
    arena_release(&scratch);
}

static void report_gap(Inspection *inspection, ModFile file) {
    mod_report_add(inspection->report, SEVERITY_WARNING, file.path, 0,
                   "is not in the list of levels; number new ones from %d, without a gap",
                   dungeon_last_level(inspection->data) + 1);
}

static void inspect_new_levels(Inspection *inspection) {
    int last = dungeon_last_level(inspection->data);
    for (int level = LAST_LEVEL + 1; level <= MOST_LEVELS; level++) {
        inspect_file(inspection, path_format("dungeon/levels/%02d.txt", level).text,
                     level <= last ? inspect_level : report_gap);
    }
}

static const FileKind KINDS[] = {{"dungeon/levels/*", inspect_level}, {0}};

const ModCalls DUNGEON_MOD_CALLS = {KINDS, inspect_new_levels, build_first_level};
