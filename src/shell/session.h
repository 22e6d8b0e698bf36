// One run on show: it turns passing time into ticks, from the player's input, a bot's or a
// replay's.
#pragma once

#include "engine/history/run_file.h"
#include "engine/store/settings.h"
#include "shell/pilot.h"
#include "shell/world_view.h"

typedef struct Session Session;

// Each borrows `world_view`. The caller starts the session, and in the end closes it.
// On a run that is the caller's.
Session *session_open(WorldView *world_view, Run *run);
// On a new run.
Session *session_begin(WorldView *world_view, Setup setup);
// On the run of a file, at its last tick. NULL on failure.
Session *session_read(WorldView *world_view, const RunFile *file, Error *error);
// On the proof of the world's map, at its first tick. NULL unless that wins.
Session *session_of_proof(WorldView *world_view);
// Does nothing to NULL.
void session_close(Session *session);

void session_start(Session *session, Driver driver);
// A started one that goes on, in another world, from where `earlier` is. It has no ghost. NULL on
// failure.
Session *session_move(WorldView *world_view, const Session *earlier, Error *error);

Run *session_run(const Session *session);
WorldView *session_world_view(const Session *session);

Driver session_driver(const Session *session);
// Has a bot take over, until the tick `stop_at` unless that is -1.
void session_hand_over(Session *session, Driver driver, BotOrders orders, int stop_at);
// That bot.
const Pilot *session_pilot(const Session *session);
// Passes the controls between the player and that bot.
void session_set_driver(Session *session, Driver driver);
// Of a replay: 1 is the usual, and 0 pauses it.
void session_set_speed(Session *session, float speed);

// Has the run of a file go beside this one.
bool session_race(Session *session, const RunFile *ghost, Error *error);
// NULL for none.
const Run *session_ghost(const Session *session);

// After the run has been moved to some other tick.
void session_jump(Session *session);
// Keeps the world still until the player, who may look about meanwhile, walks or presses a button.
void session_hold(Session *session);
bool session_is_held(const Session *session);
// Takes up the controls again after a menu.
void session_resume(Session *session);
// Turns the player's view, in radians.
void session_face(Session *session, float yaw);
// A choice on a screen, for the next tick. An input with no command leaves the last one waiting.
void session_command(Session *session, Input command);
void session_skip_cutscene(Session *session);

void session_advance(Session *session, const Frame *frame, const Settings *settings,
                     bool rewinding);
// Seconds for which the player has been rewinding; 0 if not.
float session_rewind_time(const Session *session);
// The strongest of the last advance.
Rumble session_rumble(const Session *session);
// Forward or back, since the run was begun or loaded.
int session_ticks_moved(const Session *session);
// As the game's event for that does.
void session_mark_checkpoint(Session *session);
// Whether one has been reached since the last call.
bool session_take_checkpoint(Session *session);

Instant session_instant(const Session *session);
void session_draw_world(const Session *session);
void session_draw_hud(const Session *session);
