// Verifies a replay with nothing but the rules.
#include "engine/history/run_file.h"
#include "games/dungeon/rules/dungeon_rules.h"
#include "games/tale/rules/tale_rules.h"

#include <stdio.h>
#include <stdlib.h>

static bool verify(Arena *arena, const Data *data, const char *path, Error *error) {
    RunFile *file = ARENA_NEW(arena, RunFile, 1);
    Scenario *scenario = &file->scenario;
    Bytes bytes = file_read(arena, path, RUN_FILE_MAX_MEGABYTES, error);
    if (!run_file_open(file, bytes, path, (const Rules *[]){&TALE_RULES, &DUNGEON_RULES, NULL},
                       error) ||
        !scenario->rules->load(scenario, arena, data, path, ARENA_NEW(arena, Problems, 1), error)) {
        return false;
    }
    Run *run = run_file_read(file, arena, scenario, error);
    if (!run || !run_seek(run, 0)) {
        return error_set(error, "%s: was recorded in a world with another hash", path);
    }
    int differing = run_verify(run);
    printf("%d ticks agree\n", run->tick);
    return differing < 0 || error_set(error, "%s: differs at tick %d", path, differing);
}

int main(int argc, char **argv) {
    Arena arena = {0};
    Error error = {0};
    bool same = argc == 3 ? verify(&arena, DATA_IN(argv[1]), argv[2], &error)
                          : error_set(&error, "usage: clew-verify DATA_FOLDER REPLAY");
    arena_release(&arena);
    if (!same) {
        fprintf(stderr, "%s\n", error.text);
    }
    return same ? EXIT_SUCCESS : EXIT_FAILURE;
}
