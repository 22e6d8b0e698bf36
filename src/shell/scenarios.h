// Finding and loading what is played, with or without a window.
#pragma once

#include "engine/history/run_file.h"
#include "shell/game.h"
#include "shell/mods/mods.h"

// Takes the scenario's map from a file, and gives back its path; an empty one on failure.
Path scenario_read_map(Scenario *scenario, Arena *arena, Path path, Error *error);
// Builds its world in `arena`, from a copy of its map, and prints what is wrong with the map.
bool scenario_load(Scenario *scenario, Arena *arena, const char *name, Error *error);
// Both steps, for one of a game's worlds.
bool scenario_choose(Scenario *scenario, Arena *arena, const Game *game, LevelChoice choice,
                     Error *error);
bool scenario_is_same(const Scenario *a, const Scenario *b);

// Whether its map comes from the run's seed.
static inline bool scenario_is_generated(ScenarioKind kind) {
    return kind == SCENARIO_ENDLESS || kind == SCENARIO_RUSH;
}

// Of the day's Rush: the date in UTC, like 20260131.
uint64_t scenario_seed_of_today(void);
// Of one of a game's worlds as it is today; 0 if it cannot be loaded.
uint64_t scenario_hash(const Game *game, LevelChoice choice);
// Like "Level 3: Hedge Maze" or "The temple". `place` is a summary's, and may be empty.
Text scenario_describe(Ui *ui, const Scenario *scenario, const char *place);
// The board that its scores go on. The scenario need not be loaded.
void scenario_name_board(char board[BOARD_SIZE], const Scenario *scenario);

bool score_is_of_rush(const Score *score);

// Reads a save or a replay as far as its scenario. It borrows `path`, and lives in `arena`. A save
// will do for a replay. A NULL game is either.
RunFile *scenario_open_file(Arena *arena, const char *path, RunFileKind kind, const Game *game,
                            Error *error);

// With everything but a name and a picture.
void label_run(Label *label, RunFileKind kind, const Run *run);
// Writes it at once, to a path that the player has named.
bool run_write(Run *run, RunFileKind kind, const char *path, Error *error);
