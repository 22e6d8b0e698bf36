// Everything that happened in a run, in chapters that can each be played by themselves.
#pragma once

#include "engine/core/buffer.h"
#include "engine/sim/rules.h"

enum {
    CHAPTER_TICKS = 15 * TICKS_PER_SECOND, // at most
    // A snapshot is stored as a change to the one before, but every this many start afresh.
    CHAPTERS_PER_VOLUME = 32,
    RECORDING_MAX_CHAPTERS = 16384,
    RECORDING_MAX_MEGABYTES = 40, // past either limit, the oldest volume is dropped
    INPUT_SLOTS = 7,              // for each player
    SAMPLE_EVENTS = 12,           // the most that one track sample keeps
};

typedef struct {
    int first_tick, tick_count;
    int version;         // of the rules that wrote it
    uint64_t world_hash; // of the world that it was played in
    int snapshot_size;   // bytes
    int sample_slots;
    int players;
    Buffer snapshot; // the state at `first_tick`
    Buffer inputs;   // a row for each tick
    Buffer checks;   // after each tick, the low two bytes of the state's hash
    Buffer track;    // a sample at `first_tick`, and every TRACK_TICKS after it
} Chapter;

typedef struct {
    const Scenario *scenario;
    Buffer chapter_list;
    int chapter_count;

    // Working rows, each of the greatest length that the scenario allows.
    int snapshot_room, sample_room;
    int sample_slots; // of today's version
    int32_t *snapshot, *next_snapshot;
    uint8_t *snapshot_bytes;
    int32_t *last_sample, *sample, *later_sample;
    int32_t last_inputs[MAX_PLAYERS * INPUT_SLOTS];
    Events unsampled;
} Recording;

// `state` is any state of the scenario. The recording lasts until `arena` is released.
Recording *recording_new(Arena *arena, const Scenario *scenario, void *state);

Chapter *recording_chapter(const Recording *recording, int index);
// Adds an empty chapter for the caller to fill in.
Chapter *recording_add_chapter(Recording *recording);
// The last chapter that begins at or before `tick`.
int recording_find(const Recording *recording, int tick);
int recording_first_tick(const Recording *recording);
int recording_last_tick(const Recording *recording);

// Starts a chapter from `state`, at the last tick.
void recording_cut(Recording *recording, void *state);
// Adds one tick, which led to `state`.
void recording_add(Recording *recording, const Input inputs[MAX_PLAYERS], void *state,
                   const Events *events);
// Forgets what came after `tick`.
void recording_end_at(Recording *recording, int tick);

// Whether each of a chapter's streams holds exactly what its counts say.
bool recording_chapter_is_whole(const Chapter *chapter);
// Reads a chapter's snapshot into `state`, and settles it. False if a value is out of range.
bool recording_restore(Recording *recording, int index, void *state);
// A player who was not in the game does nothing.
void recording_read_inputs(const Chapter *chapter, Input inputs[CHAPTER_TICKS][MAX_PLAYERS]);
// Whether `state` is the one recorded for the end of a chapter's tick number `step`, from 0.
bool recording_agrees(const Recording *recording, const Chapter *chapter, int step, void *state);
// Lays the track at `tick` over `state`. On the tick of a sample, also gives the events that led up
// to it.
void recording_read_track(Recording *recording, int tick, Input input, void *state, Events *events);
