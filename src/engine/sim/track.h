// One sample of a replay's track: what can be seen of a state, as a row of rounded numbers.
//
// One description of the fields serves to write a sample, and to lay it over a state again, blended
// with the next one. Whatever is read is held within its range.
#pragma once

#include "engine/sim/game.h"

enum { TRACK_TICKS = 10 }; // between samples

typedef struct {
    int32_t *slots;       // NULL to count them only
    const int32_t *later; // the next sample; NULL when writing
    float share;          // of the way to it
    int count;            // slots visited so far
    int version;          // of the rules that wrote it
    Input input;          // when reading: the first player's, in the tick that is being shown
} Track;

void track_int(Track *track, int *value, int low, int high);
void track_bool(Track *track, bool *value);
void track_bytes(Track *track, uint8_t *bytes, size_t count);
// Rounded to a multiple of `step`. A change of more than `leap` is a cut, and is not blended.
void track_float(Track *track, float *value, float step, float leap);
void track_point(Track *track, Vec3 *point);
void track_angle(Track *track, float *angle);
// Seconds that count up, and now and then start again.
void track_timer(Track *track, float *seconds);
void track_ticks(Track *track, int *ticks);

#define TRACK_ENUM(track, field, count) track_int((track), (int *)(field), 0, (count)-1)
