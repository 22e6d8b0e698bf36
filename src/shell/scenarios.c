#include "shell/scenarios.h"

#include "engine/level/level_text.h"
#include "engine/maze/map_text.h"
#include "engine/ui/translate.h"
#include "shell/games.h"
#include "shell/own_maps.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static const char RUSH_BOARD[] = "-rush";

Path scenario_read_map(Scenario *scenario, Arena *arena, Path path, Error *error) {
    Bytes file = own_map_load(arena, path.text, error);
    scenario->map = text_of_file(file);
    return file.data ? path : (Path){0};
}

bool scenario_load(Scenario *scenario, Arena *arena, const char *name, Error *error) {
    Problems *problems = ARENA_NEW(arena, Problems, 1);
    scenario->map.start = text_copy(arena, scenario->map);
    bool loaded = scenario->rules->load(scenario, arena, game_data(), name, problems, error);
    if (!loaded || scenario->kind == SCENARIO_OWN_MAP) {
        problems_print(problems, name, stderr);
    }
    return loaded;
}

bool scenario_choose(Scenario *scenario, Arena *arena, const Game *game, LevelChoice choice,
                     Error *error) {
    Path name = game->choose(scenario, arena, choice, error);
    return name.text[0] && scenario_load(scenario, arena, name.text, error);
}

bool scenario_is_same(const Scenario *a, const Scenario *b) {
    return a->rules == b->rules && a->kind == b->kind && a->number == b->number &&
           a->map.length == b->map.length &&
           memcmp(a->map.start, b->map.start, (size_t)a->map.length) == 0;
}

uint64_t scenario_seed_of_today(void) {
    time_t now = time(NULL);
    const struct tm *day = gmtime(&now);
    int date = day ? 10000 * (1900 + day->tm_year) + 100 * (1 + day->tm_mon) + day->tm_mday : 0;
    return (uint64_t)date;
}

uint64_t scenario_hash(const Game *game, LevelChoice choice) {
    Arena scratch = {0};
    Scenario scenario = {0};
    scenario_choose(&scenario, &scratch, game, choice, &(Error){0});
    arena_release(&scratch);
    return scenario.world_hash;
}

// A player's map is known by its title and author, so that its scores outlast a change to it. One
// with no title has only its world to go by.
static uint64_t own_map_identity(const Scenario *scenario) {
    enum { HEADER_LINES = 64 };
    Serial names = {0};
    if (level_text_is_level(scenario->map)) {
        Text title = level_text_heading(scenario->map, "title");
        Text author = level_text_heading(scenario->map, "author");
        serial_bytes(&names, (char *)title.start, (size_t)title.length);
        serial_bytes(&names, (char *)author.start, (size_t)author.length);
        return title.length > 0 ? names.hash : scenario->world_hash;
    }
    bool has_title = false;
    Text rest = scenario->map;
    Text line;
    for (int i = 0; i < HEADER_LINES && text_next_line(&rest, &line); i++) {
        Entry entry;
        if (entry_parse(&entry, line) &&
            (text_is(entry.key, "title") || text_is(entry.key, "author"))) {
            has_title |= text_is(entry.key, "title") && entry.value.length > 0;
            serial_bytes(&names, (char *)entry.value.start, (size_t)entry.value.length);
        }
    }
    return has_title ? names.hash : scenario->world_hash;
}

void scenario_name_board(char board[BOARD_SIZE], const Scenario *scenario) {
    const char *game = scenario->rules->name;
    if (scenario->kind == SCENARIO_OWN_MAP) {
        snprintf(board, BOARD_SIZE, "%s-map-%016" PRIx64, game, own_map_identity(scenario));
    } else if (scenario->kind == SCENARIO_LEVEL) {
        snprintf(board, BOARD_SIZE, "%s-%d", game, scenario->number);
    } else if (scenario->kind == SCENARIO_RUSH) {
        snprintf(board, BOARD_SIZE, "%s%s", game, RUSH_BOARD);
    } else {
        snprintf(board, BOARD_SIZE, "%s%s", game,
                 scenario->kind == SCENARIO_ENDLESS ? "-endless" : "");
    }
}

bool score_is_of_rush(const Score *score) {
    return strstr(score->board, RUSH_BOARD) != NULL;
}

RunFile *scenario_open_file(Arena *arena, const char *path, RunFileKind kind, const Game *game,
                            Error *error) {
    RunFile *file = ARENA_NEW(arena, RunFile, 1);
    Bytes bytes = file_read(arena, path, RUN_FILE_MAX_MEGABYTES, error);
    if (!bytes.data || !run_file_open(file, bytes, path, games_rules(), error)) {
        return NULL;
    }
    if (file->rest.version == 1) {
        Text map = file->scenario.map;
        file->scenario.map = map_header_from_version_1(arena, map, map_text_notation(map));
    }
    if (kind == RUN_FILE_SAVE && file->label.kind != RUN_FILE_SAVE) {
        error_set(error, "%s: is a replay, and not a save; watch it with clew replay", path);
    } else if (game && file->scenario.rules != game->rules) {
        error_set(error, "%s: belongs to the game \"%s\"; open it there", path,
                  file->scenario.rules->name);
    }
    return error_is_set(error) ? NULL : file;
}

void label_run(Label *label, RunFileKind kind, const Run *run) {
    Summary summary = run_summary(run);
    *label = (Label){.kind = kind, .date = (uint64_t)time(NULL), .play_ticks = summary.play_ticks};
    text_store(label->place, sizeof label->place, text_of(summary.place));
    if (run->scenario->kind == SCENARIO_OWN_MAP && level_text_is_level(run->scenario->map)) {
        own_map_store_title(label->place, sizeof label->place, run->scenario->map);
    }
}

bool run_write(Run *run, RunFileKind kind, const char *path, Error *error) {
    Label label;
    Buffer file = {0};
    label_run(&label, kind, run);
    run_file_encode(&file, run, &label);
    bool written = file_write(path, file.data, file.size, error);
    buffer_release(&file);
    return written;
}

Text scenario_describe(Ui *ui, const Scenario *scenario, const char *place) {
    if (scenario->kind == SCENARIO_RUSH) {
        return ui_word(ui, "place.rush");
    }
    if (scenario->kind == SCENARIO_ENDLESS) {
        return ui_phrase(ui, "place.stage", ui_number(ui, scenario->number), (Text){0});
    }
    if (scenario->kind == SCENARIO_LEVEL) {
        return ui_phrase(ui, place[0] ? "place.titled_level" : "place.level",
                         ui_number(ui, scenario->number), ui_prose(ui, text_of(place)));
    }
    const char *key = ui_print(ui, "%s.place.%s", scenario->rules->name, place).start;
    if (ui_has_word(ui, key)) {
        return ui_word(ui, key);
    }
    return place[0] ? text_of(place) : ui_word(ui, "place.untitled");
}
