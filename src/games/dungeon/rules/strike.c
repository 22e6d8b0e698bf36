#include "games/dungeon/rules/strike.h"

// Metres. A low strike is just so thick that no stride passes through it.
static const float LOW_HALF_WIDTH = 0.17f;
static const float BEAM_SPREAD = 0.02f; // more for each metre along it
static const float FIRST_WAVE_RADIUS = 1.5f;

const StrikeSpec STRIKES[STRIKE_KIND_COUNT] = {
    [STRIKE_LEAP] = {1.3f, 0.15f, 2.6f},    [STRIKE_SNOWBALL] = {1.3f, 0.1f, 1.8f},
    [STRIKE_SPOUT] = {1.2f, 0.6f, 1.9f},    [STRIKE_SLIDE] = {1, 0.9f, 1.7f},
    [STRIKE_WAVE] = {1.3f, 1.3f, 14, true}, [STRIKE_BEAM] = {1.4f, 3.6f, 18, true},
};

float strike_progress(const Strike *strike) {
    const StrikeSpec *spec = &STRIKES[strike->kind];
    return ramp(spec->warning, spec->warning + spec->lasts, strike->time);
}

float strike_wave_radius(const Strike *strike) {
    return glm_lerp(FIRST_WAVE_RADIUS, STRIKES[STRIKE_WAVE].reach, strike_progress(strike));
}

float strike_beam_yaw(const Strike *strike) {
    return angle_wrap(yaw_to(strike->from, strike->to) + TAU * strike_progress(strike));
}

bool strike_covers(Strike strike, Vec3 point, float ahead, float margin) {
    const StrikeSpec *spec = &STRIKES[strike.kind];
    strike.time += ahead;
    if (strike.time < spec->warning || strike.time >= spec->warning + spec->lasts) {
        return false;
    }
    if (strike.kind == STRIKE_WAVE) {
        return fabsf(flat_distance(strike.to, point) - strike_wave_radius(&strike)) <
               LOW_HALF_WIDTH;
    }
    if (strike.kind == STRIKE_BEAM) {
        Vec3 offset = vec3_turned(vec3_sub(point, strike.from), -strike_beam_yaw(&strike));
        return offset.z > 0 && offset.z < spec->reach &&
               fabsf(offset.x) < LOW_HALF_WIDTH + BEAM_SPREAD * offset.z;
    }
    Vec3 middle = strike.kind == STRIKE_SLIDE
                      ? vec3_lerp(strike.from, strike.to, strike_progress(&strike))
                      : strike.to;
    return flat_distance(middle, point) < spec->reach + margin;
}
