// Vectors and angles that give the same bits on every platform.
//
// Lengths are metres and angles radians. Y is up. A yaw of 0 faces +Z, and yaw grows to the left.
#pragma once

#include <cglm/ease.h>
#include <cglm/struct/vec2.h>
#include <cglm/struct/vec3.h>
#include <cglm/struct/vec4.h>
#include <stdbool.h>
#include <stdint.h>

#define COUNT_OF(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define PI 3.14159265f
#define TAU (2 * PI)
#define DEGREES (PI / 180)

typedef vec2s Vec2;
typedef vec3s Vec3;
typedef vec4s Vec4;
typedef versors Quat; // matrix.h has what works on these two
typedef mat4s Mat4;

// The short names that cglm gives these from version 0.9.
#define vec3_add glms_vec3_add
#define vec3_sub glms_vec3_sub
#define vec3_mul glms_vec3_mul
#define vec3_scale glms_vec3_scale
#define vec3_dot glms_vec3_dot
#define vec3_cross glms_vec3_cross
#define vec3_norm glms_vec3_norm
#define vec3_normalize glms_vec3_normalize
#define vec3_distance glms_vec3_distance
#define vec3_lerp glms_vec3_lerp

static inline Vec2 v2(float x, float y) {
    return (Vec2){{x, y}};
}

static inline Vec3 v3(float x, float y, float z) {
    return (Vec3){{x, y, z}};
}

static inline Vec4 v4(float x, float y, float z, float w) {
    return (Vec4){{x, y, z, w}};
}

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}

static inline int int_max(int a, int b) {
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high) {
    return int_min(int_max(value, low), high);
}

// Moves `value` toward `goal` by at most `step`.
static inline float approach(float value, float goal, float step) {
    return glm_clamp(goal, value - step, value + step);
}

// 0 at `from` and 1 at `to`, held beyond them. `from` may be the larger.
static inline float ramp(float from, float to, float value) {
    return glm_clamp((value - from) / (to - from), 0, 1);
}

static inline float smooth_ramp(float from, float to, float value) {
    return glm_smooth(ramp(from, to, value));
}

static inline Vec3 vec3_along(Vec3 start, Vec3 direction, float distance) {
    return vec3_add(start, vec3_scale(direction, distance));
}

static inline Vec3 vec3_raised(Vec3 point, float height) {
    return v3(point.x, point.y + height, point.z);
}

static inline Vec3 vec3_flat(Vec3 vector) {
    return v3(vector.x, 0, vector.z);
}

static inline float flat_distance(Vec3 a, Vec3 b) {
    return vec3_norm(vec3_flat(vec3_sub(a, b)));
}

// A unit vector, or zero where the points coincide.
static inline Vec3 direction_to(Vec3 from, Vec3 to) {
    return vec3_normalize(vec3_sub(to, from));
}

static inline Vec3 flat_direction_to(Vec3 from, Vec3 to) {
    return vec3_normalize(vec3_flat(vec3_sub(to, from)));
}

// Moves `vector` toward `goal` by at most `step`.
static inline Vec3 vec3_toward(Vec3 vector, Vec3 goal, float step) {
    float distance = vec3_distance(vector, goal);
    return distance <= step ? goal : vec3_lerp(vector, goal, step / distance);
}

// Built from the four basic operations, since each libm rounds its own way. Good to 1e-6.
float exact_sin(float angle);
float exact_cos(float angle);
float exact_atan2(float y, float x);

// The same direction, between -pi and pi.
float angle_wrap(float angle);
// Turns `angle` the short way toward `goal`, by at most `step`.
float angle_approach(float angle, float goal, float step);
float angle_lerp(float from, float to, float share);

float yaw_to(Vec3 from, Vec3 to);
float pitch_to(Vec3 from, Vec3 to);
Vec3 direction_of(float yaw, float pitch);
Vec3 vec3_turned(Vec3 vector, float yaw);

// Takes a model to where it stands in the world.
Mat4 placement(Vec3 position, float yaw, float scale);
