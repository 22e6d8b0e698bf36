// One game from its first tick: its state now, and the way to any state that it has had.
//
// Saving, replaying and rewinding are all this one thing. To reach a tick, a run takes the nearest
// earlier state that it has kept and steps on from there with the recorded inputs.
#pragma once

#include "engine/history/recording.h"

enum {
    REWIND_TICKS = 30 * TICKS_PER_SECOND,
    // Whole copies of recent states, so that going back one tick never steps more than a few.
    COPY_TICKS = 20,
    COPY_COUNT = REWIND_TICKS / COPY_TICKS + 1,
};

typedef struct {
    const Scenario *scenario;
    void *state;
    int tick;
    Events events; // that led to `state`
    Recording *recording;
    bool rewound;      // at any time, which the scoreboard shows
    int furthest_tick; // that play has reached; a rewind is measured from there
    bool exact;        // `state` is the recorded one, and not a likeness from the track

    size_t state_size;
    void *scratch;
    uint8_t *copies;
    int copy_ticks[COPY_COUNT]; // -1 for none
    void *backing;              // the snapshot that the track is laid over
    int backing_chapter;        // -1 for none
    int inputs_from;            // the first tick of the chapter that `inputs` holds; -1 for none
    Input inputs[CHAPTER_TICKS][MAX_PLAYERS];
} Run;

// The scenario must be loaded, and outlive the run, which lasts until `arena` is released.
Run *run_new(Arena *arena, const Scenario *scenario);
// Another place in the same recording, to look about in it while `run` stays where it is.
Run *run_echo(Arena *arena, const Run *run);
// A new run in another scenario of the same rules, from as much of this one's state as fits there.
Run *run_move(Arena *arena, const Run *run, const Scenario *scenario, Error *error);
void run_begin(Run *run, Setup setup);
// Records from the state as it is now, which the caller may have set up, and forgets any future.
void run_cut(Run *run);
// Plays and records one tick, and forgets any future.
void run_step_players(Run *run, const Input inputs[MAX_PLAYERS]);
// The same, with an input for the first player only.
void run_step(Run *run, Input input);
// Plays one tick and keeps no record of it; the run can then no longer be sought or saved.
void run_step_unrecorded(Run *run, Input input);

Summary run_summary(const Run *run);
uint64_t run_hash(const Run *run);

// Goes to exactly the state of a recorded tick. False if today's rules do not lead there, and the
// state is then of no use until another call succeeds.
bool run_seek(Run *run, int tick);
// Goes to a likeness of that state, from the track.
void run_trace(Run *run, int tick);
// The first if it can, and else the second.
void run_show(Run *run, int tick);

// How many ticks can still be taken back.
int run_rewind_left(const Run *run);
// Takes back up to `ticks`, but stops short of a cutscene. Play goes on from there.
void run_rewind(Run *run, int ticks);

// Steps through the rest of the recording from the present state and tick. Gives the first tick
// whose state is not the recorded one, or -1. A migrated chapter is checked only as it begins.
int run_verify(Run *run);
