#include "engine/sim/track.h"

enum { LARGEST = 1 << 23 }; // steps, either side of zero

static const float POINT_STEP = 1.0f / 64;
static const float POINT_LEAP = 12;
static const float ANGLE_STEP = TAU / 256;

static int rounded(float value, float step) {
    return (int)roundf(glm_clamp(value / step, -LARGEST, LARGEST));
}

// True when reading, and then gives this sample's value and the next one's.
static bool exchange(Track *track, float value, float step, Vec2 *ends) {
    int slot = track->count++;
    if (track->later) {
        *ends = v2(step * (float)int_clamp(track->slots[slot], -LARGEST, LARGEST),
                   step * (float)int_clamp(track->later[slot], -LARGEST, LARGEST));
    } else if (track->slots) {
        track->slots[slot] = rounded(value, step);
    }
    return track->later != NULL;
}

void track_int(Track *track, int *value, int low, int high) {
    int slot = track->count++;
    if (track->later) {
        *value = int_clamp(track->slots[slot], low, high);
    } else if (track->slots) {
        track->slots[slot] = *value;
    }
}

void track_bool(Track *track, bool *value) {
    int number = *value;
    track_int(track, &number, 0, 1);
    *value = number;
}

void track_bytes(Track *track, uint8_t *bytes, size_t count) {
    enum { PER_SLOT = 3 };
    for (size_t first = 0; first < count; first += PER_SLOT) {
        int packed = 0;
        for (size_t i = 0; i < PER_SLOT && first + i < count; i++) {
            packed |= bytes[first + i] << (8 * i);
        }
        track_int(track, &packed, 0, (1 << (8 * PER_SLOT)) - 1);
        for (size_t i = 0; i < PER_SLOT && first + i < count; i++) {
            bytes[first + i] = (uint8_t)(packed >> (8 * i));
        }
    }
}

void track_float(Track *track, float *value, float step, float leap) {
    Vec2 ends;
    if (exchange(track, *value, step, &ends)) {
        *value = fabsf(ends.y - ends.x) > leap ? ends.x : glm_lerp(ends.x, ends.y, track->share);
    }
}

void track_point(Track *track, Vec3 *point) {
    Vec3 from = *point;
    Vec3 to = *point;
    for (int axis = 0; axis < 3; axis++) {
        Vec2 ends;
        if (exchange(track, point->raw[axis], POINT_STEP, &ends)) {
            from.raw[axis] = ends.x;
            to.raw[axis] = ends.y;
        }
    }
    if (track->later) {
        *point = vec3_distance(from, to) > POINT_LEAP ? from : vec3_lerp(from, to, track->share);
    }
}

void track_angle(Track *track, float *angle) {
    Vec2 ends;
    if (exchange(track, angle_wrap(*angle), ANGLE_STEP, &ends)) {
        *angle = angle_wrap(angle_lerp(ends.x, ends.y, track->share));
    }
}

void track_timer(Track *track, float *seconds) {
    Vec2 ends;
    if (exchange(track, *seconds, TICK_SECONDS, &ends)) {
        float later = ends.y >= ends.x ? ends.y : ends.x + TRACK_TICKS * TICK_SECONDS;
        *seconds = glm_max(glm_lerp(ends.x, later, track->share), 0);
    }
}

void track_ticks(Track *track, int *ticks) {
    float count = (float)*ticks;
    track_float(track, &count, 1, TRACK_TICKS);
    *ticks = track->later ? int_max((int)roundf(count), 0) : *ticks;
}
