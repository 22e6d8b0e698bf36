// Starting, loading, saving and leaving what is played. A function that fails says why in `error`,
// and leaves what was being played as it was.
#pragma once

#include "shell/app.h"

// Each follows the game in a save's name.
#define RUNS_LEFT_BEHIND "left-" // by loading or by starting over; only the newest few stay
#define RUNS_SET_ASIDE "kept-"   // for a new run

// Makes one of a game's worlds the app's world_view, with no session.
bool runs_open_world_view(App *app, const Game *game, LevelChoice choice, Error *error);
// A new run there, which the player drives until the caller says otherwise.
bool runs_begin(App *app, const Game *game, LevelChoice choice, Setup setup, Error *error);
// The same on the map that is being played.
void runs_begin_again(App *app, Setup setup);
// The same in place of a run that is not over. Its autosave, if it has one, is left behind.
bool runs_start_over(App *app, Setup setup, Error *error);
// The same on the next maze of an endless run, which keeps its autosave.
bool runs_begin_next_stage(App *app, LevelChoice choice, Error *error);
// The same on a map of the player's that is in no file, and which messages call `name`. The run
// leaves no score, save or replay.
bool runs_begin_playtest(App *app, const Game *game, Text map, const char *name, Setup setup,
                         Error *error);
// The same on the map of the newest score.
bool runs_begin_scored_again(App *app, Setup setup, Error *error);
// A save to play on from, or a replay to watch from its start. A NULL game is either. The run in
// progress is saved first.
bool runs_load(App *app, const char *path, RunFileKind kind, const Game *game, Error *error);
// Has a bot drive the session.
void runs_hand_over(App *app, Driver driver, BotOrders orders, int stop_at);

// The player's choices for a new game, with a fresh seed unless one was given.
Setup runs_setup(const App *app);
// Each shows the game, or the viewer; or else a notice of what went wrong.
void runs_play_new(App *app, LevelChoice choice);
void runs_play_save(App *app, const char *name);
void runs_watch(App *app, const char *name);
// Shows a run that has just been begun, after offering an unfinished one of its level or seed.
void runs_show_begun(App *app);
// The name of that one's autosave; empty for none.
Path runs_find_unfinished(App *app);

// Whether there is a game of the player's that is not over.
bool runs_can_save(const App *app);
// `name` is the file's, and `title` what the player calls it.
void runs_save(App *app, const char *name, const char *title);
// The same, but what `name` held is set aside unless it is this very moment of play.
void runs_save_moment(App *app, const char *name, const char *title);
// The same in a new file.
void runs_save_new(App *app, const char *title);
// Renames a save, so that nothing replaces it or offers it unasked. Reports a failure.
bool runs_set_aside(App *app, const char *name);
void runs_autosave(App *app);
// Only if there is anything new to keep. A run that is over is concluded.
void runs_autosave_if_played(App *app);
// Has the run count as unsaved.
void runs_note_failed_write(App *app);

// Keeps the replay and the score of a run that is over, once.
void runs_conclude(App *app);
// The same for one that the player gives up.
void runs_end(App *app);
// Does what leaving calls for: that, or an autosave.
void runs_keep(App *app);
// Keeps, and then ends the session.
void runs_leave(App *app);

// Like "Level 3: Hedge Maze" or "The temple". `place` is a summary's, and may be empty.
Text runs_describe(Ui *ui, const Scenario *scenario, const char *place);
