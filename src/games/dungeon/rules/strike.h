// One attack of a boss: marked on the ground for a while, and only then harmful.
#pragma once

#include "engine/core/maths.h"

typedef enum {
    STRIKE_NONE,
    STRIKE_LEAP,     // he comes down at `to`
    STRIKE_SNOWBALL, // likewise
    STRIKE_SPOUT,    // of sand, at `to`
    STRIKE_SLIDE,    // he goes from `from` to `to`
    STRIKE_WAVE,     // spreads from `to`
    STRIKE_BEAM,     // turns once about `from`, and first points at `to`
    STRIKE_KIND_COUNT,
} StrikeKind;

typedef struct {
    StrikeKind kind;
    Vec3 from, to;
    float time; // seconds since it was marked
} Strike;

typedef struct {
    float warning, lasts; // seconds
    float reach;          // metres
    bool is_low;          // a hop clears it; from the others he must run
} StrikeSpec;

extern const StrikeSpec STRIKES[STRIKE_KIND_COUNT];

// From 0, for as long as it is only marked, to 1 as it ends.
float strike_progress(const Strike *strike);
// Metres.
float strike_wave_radius(const Strike *strike);
float strike_beam_yaw(const Strike *strike);
// Whether it will hurt one who stands at `point` in `ahead` seconds. `margin` metres widen those
// that are not low.
bool strike_covers(Strike strike, Vec3 point, float ahead, float margin);
