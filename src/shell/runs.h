// What is being played, and how it is started, loaded, saved and left. A function that fails says
// why in `error`, and leaves what was being played as it was.
#pragma once

#include "shell/profile.h"
#include "shell/session.h"

// Each follows the game in a save's name.
#define RUNS_LEFT_BEHIND "left-" // by loading or by starting over; only the newest few stay
#define RUNS_SET_ASIDE "kept-"   // for a new run

typedef struct Runs Runs;

// Lasts until `arena` is released, and borrows the rest. The first replay also goes to the file
// `record`, unless that is NULL. `fatal` is set if a view cannot be loaded.
Runs *runs_new(Arena *arena, const Devices *devices, Profile *profile, const char *record,
               Error *fatal);

// NULL until one is needed.
WorldView *runs_world_view(const Runs *runs);
// NULL for none. It is always in that world.
Session *runs_session(const Runs *runs);
// The run of the session, which there must be.
Run *runs_current(const Runs *runs);

// Loads one of a game's worlds, with no session.
bool runs_open_world_view(Runs *runs, const Game *game, LevelChoice choice, Error *error);
// A new run there, which the player drives until the caller says otherwise.
bool runs_begin(Runs *runs, const Game *game, LevelChoice choice, Setup setup, Error *error);
// The same on the map that is being played.
void runs_begin_again(Runs *runs, Setup setup);
// The same in place of a run that is not over. Its autosave, if it has one, is left behind.
bool runs_start_over(Runs *runs, Setup setup, Error *error);
// The same on the next maze of an endless run, which keeps its autosave.
bool runs_begin_next_stage(Runs *runs, LevelChoice choice, Error *error);
// The same on a map of the player's that is in no file, and which messages call `name`. The run
// leaves no score, save or replay.
bool runs_begin_playtest(Runs *runs, const Game *game, Text map, const char *name, Setup setup,
                         Error *error);
// The same on the map of the newest score.
bool runs_begin_scored_again(Runs *runs, Setup setup, Error *error);
// A save to play on from, or a replay to watch from its start. A NULL game is either. The run in
// progress is saved first.
bool runs_load(Runs *runs, const char *path, RunFileKind kind, const Game *game, Error *error);
// Whether the map that is being played has a proof that was made on it.
bool runs_has_proof(const Runs *runs);
// Puts the session by, for a replay of that proof. False if it does not win.
bool runs_watch_proof(Runs *runs);
// Leaves a replay, and goes back to any session that was put by for it.
void runs_stop_watching(Runs *runs);
// Builds the session's world and view again from today's data, and goes on in a new session.
bool runs_reload(Runs *runs, Error *error);
// Goes on in the player's map as its file now has it, or starts again there if the state cannot be
// moved. False if that has not changed, or on failure.
bool runs_reread_map(Runs *runs, Error *error);
// Of the player's map that is being played; empty if that is not known.
const char *runs_map_path(const Runs *runs);
// The name of the autosave of an unfinished run of the session's level or seed; empty for none.
Path runs_find_unfinished(Runs *runs);

// Whether there is a game of the player's that is not over.
bool runs_can_save(const Runs *runs);
// `name` is the file's, and `title` what the player calls it.
void runs_save(Runs *runs, const char *name, const char *title);
// The same, but what `name` held is set aside unless it is this very moment of play.
void runs_save_moment(Runs *runs, const char *name, const char *title);
// The same in a new file.
void runs_save_new(Runs *runs, const char *title);
// Renames a save, so that nothing replaces it or offers it unasked. Reports a failure.
bool runs_set_aside(Runs *runs, const char *name);
void runs_autosave(Runs *runs);
// Only if there is anything new to keep. A run that is over is concluded.
void runs_autosave_if_played(Runs *runs);
// Has the run count as unsaved.
void runs_note_failed_write(Runs *runs);

// Keeps the replay and the score of a run that is over, once.
void runs_conclude(Runs *runs);
// The same for one that the player gives up.
void runs_end(Runs *runs);
// Whether either has been done, or the run leaves nothing anyway.
bool runs_is_concluded(const Runs *runs);
bool runs_is_playtest(const Runs *runs);
// Of the run that ended last. Its scenario is not loaded.
const Score *runs_new_score(const Runs *runs);
const Scenario *runs_scored_scenario(const Runs *runs);
void runs_name_score(Runs *runs, const char *name);

// Does what leaving calls for: keeps the replay, and the score or an autosave.
void runs_keep(Runs *runs);
// Keeps, and then ends the session.
void runs_leave(Runs *runs);
// Ends the session and unloads the world, and keeps nothing.
void runs_close(Runs *runs);
