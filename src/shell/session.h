// One run on show: it turns passing time into ticks, from the player's input, a bot's or a
// replay's.
#pragma once

#include "engine/store/shelf.h"
#include "shell/controls.h"
#include "shell/pilot.h"
#include "shell/world_view.h"

typedef struct {
    Arena arena;
    WorldView *world_view;
    Run *run;
    void *before; // the state a tick ago
    Driver driver;
    float unspent; // seconds not yet turned into a tick

    Controls controls;
    Input command;      // from a screen, waiting for the next tick
    float rewind_time;  // seconds for which the player has been rewinding; 0 if not
    bool at_checkpoint; // until it has been saved
    int ticks_moved;    // forward or back, since it was begun or loaded
    int autosaved_at;   // what `ticks_moved` was then
    Slot autosave;
    bool may_go_unsaved; // the player has been told that it cannot be saved
    bool is_held;        // no ticks pass until the player stirs
    float held_time;     // seconds
    bool concluded;      // its replay and score have been kept
    Run *ghost;          // NULL for none
    void *ghost_before;
    Pilot pilot;
    Rumble rumble; // the strongest since it was last cleared
    float speed;   // of a replay; 0 while it is paused
} Session;

// The caller gives it a `run`, from its `arena`, and then starts it; or else closes it.
Session *session_open(WorldView *world_view);
// Does nothing to NULL.
void session_close(Session *session);
void session_start(Session *session, Driver driver);
// `ghost` comes from the session's arena.
void session_race(Session *session, Run *ghost);
// After the run has been moved to some other tick.
void session_jump(Session *session);
// Keeps the world still until the player, who may look about meanwhile, walks or presses a button.
void session_hold(Session *session);
// Takes up the controls again after a menu.
void session_resume(Session *session);
// At the next tick.
void session_skip_cutscene(Session *session);

void session_advance(Session *session, const Frame *frame, const Settings *settings,
                     bool rewinding);
Instant session_instant(const Session *session);
void session_draw_world(const Session *session);
