// What the files behind runs.h share. Each calls only those that are listed before it here.
#pragma once

#include "shell/runs.h"

// What has been stored of the session's run.
typedef struct {
    Slot autosave;
    int autosaved_at;    // how many ticks the session had moved by then
    bool may_go_unsaved; // the player has been told that it cannot be saved
    bool concluded;      // its replay and score have been kept
    bool is_playtest;
} Stored;

struct Runs {
    const Devices *devices;
    Profile *profile;
    const char *record; // the file that the next replay also goes to; NULL for none
    Error *fatal;

    WorldView *world_view;
    Session *session;
    Session *put_by; // while the proof of its map is watched
    bool has_proof;
    Path map_path;
    Arena assets;        // of the campaign that the map is in
    bool has_other_data; // than the world view was made from
    Stored stored;

    Score new_score;
    const Game *scored_game;
    Scenario scored_scenario;
    Buffer scored_map;
};

// current.c
void runs_close_sessions(Runs *runs);
bool runs_is_players(const Runs *runs);
// For good: a campaign goes on after a death, and an endless run after a win.
bool runs_is_over(const Runs *runs);
// Before a world is opened. A campaign whose assets have a fault is played without them.
void runs_follow_map(Runs *runs, const char *path);
void runs_replace(Runs *runs, WorldView *world_view, Session *session);

// shelving.c
void runs_make_label(Runs *runs, Label *label, RunFileKind kind, const char *title);
// Leaves the newest of those whose names go on with `lead`.
void runs_prune(Runs *runs, RunFileKind kind, const char *lead, int kept);

// results.c
// Only the first run goes to the file that the command line names.
void runs_record_if_asked(Runs *runs);
void runs_keep_replay(Runs *runs);

// saves.c
bool runs_has_unsaved_play(const Runs *runs);
// The run gives way to an earlier moment of itself, and its autosave goes with it, unless `spared`
// is that very file.
bool runs_leave_behind(Runs *runs, const Slot *spared, Error *error);
bool runs_keep_before_loading(Runs *runs, const Run *loaded, const Slot *slot, Error *error);
