#include "games/dungeon/screens/mod_checks.h"

#include "games/dungeon/rules/world.h"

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

static const FileKind KINDS[] = {{"dungeon/levels/*", inspect_level}, {0}};

const ModCalls DUNGEON_MOD_CALLS = {KINDS, NULL, build_first_level};
