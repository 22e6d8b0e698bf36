#include "engine/core/maths.h"

float angle_wrap(float angle) {
    return angle - TAU * floorf(angle / TAU + 0.5f);
}

float exact_sin(float angle) {
    float x = angle_wrap(angle);
    if (fabsf(x) > PI / 2) {
        x = copysignf(PI, x) - x;
    }
    float sum = 1;
    for (int power = 11; power > 1; power -= 2) { // Taylor's series, from its last term
        sum = 1 - sum * x * x / (float)(power * (power - 1));
    }
    return x * sum;
}

float exact_cos(float angle) {
    return exact_sin(angle + PI / 2);
}

// For a slope from 0 to 1. Halving the angle once makes Gregory's series converge quickly.
static float shallow_atan(float slope) {
    float x = slope / (1 + sqrtf(1 + slope * slope));
    float sum = 0;
    for (int power = 15; power > 0; power -= 2) {
        sum = 1 / (float)power - sum * x * x;
    }
    return 2 * x * sum;
}

float exact_atan2(float y, float x) {
    float rise = fabsf(y);
    float run = fabsf(x);
    if (rise == 0 && run == 0) {
        return 0;
    }
    float angle = rise <= run ? shallow_atan(rise / run) : PI / 2 - shallow_atan(run / rise);
    return copysignf(x < 0 ? PI - angle : angle, y);
}

float angle_approach(float angle, float goal, float step) {
    return angle_wrap(angle + glm_clamp(angle_wrap(goal - angle), -step, step));
}

float angle_lerp(float from, float to, float share) {
    return from + angle_wrap(to - from) * share;
}

float yaw_to(Vec3 from, Vec3 to) {
    return exact_atan2(to.x - from.x, to.z - from.z);
}

float pitch_to(Vec3 from, Vec3 to) {
    return exact_atan2(to.y - from.y, flat_distance(from, to));
}

Vec3 direction_of(float yaw, float pitch) {
    float level = pitch == 0 ? 1 : exact_cos(pitch);
    return v3(exact_sin(yaw) * level, exact_sin(pitch), exact_cos(yaw) * level);
}

Vec3 vec3_turned(Vec3 vector, float yaw) {
    Vec3 ahead = direction_of(yaw, 0);
    return v3(vector.x * ahead.z + vector.z * ahead.x, vector.y,
              vector.z * ahead.z - vector.x * ahead.x);
}

Mat4 placement(Vec3 position, float yaw, float scale) {
    Vec3 ahead = vec3_scale(direction_of(yaw, 0), scale);
    return (Mat4){{{ahead.z, 0, -ahead.x, 0},
                   {0, scale, 0, 0},
                   {ahead.x, 0, ahead.z, 0},
                   {position.x, position.y, position.z, 1}}};
}
