#include "engine/core/random.h"

// SplitMix64.
uint32_t random_next(Random *random) {
    random->state += 0x9E3779B97F4A7C15u;
    uint64_t bits = random->state;
    bits = (bits ^ (bits >> 30)) * 0xBF58476D1CE4E5B9u;
    bits = (bits ^ (bits >> 27)) * 0x94D049BB133111EBu;
    return (uint32_t)((bits ^ (bits >> 31)) >> 32);
}

int random_below(Random *random, int limit) {
    return (int)(((uint64_t)random_next(random) * (uint64_t)limit) >> 32);
}

float random_between(Random *random, float low, float high) {
    return low + (high - low) * ((float)(random_next(random) >> 8) / 0x1p24f);
}

bool random_chance(Random *random, float probability) {
    return random_between(random, 0, 1) < probability;
}

Vec3 random_in_ball(Random *random) {
    Vec3 point;
    do {
        for (int axis = 0; axis < 3; axis++) {
            point.raw[axis] = random_between(random, -1, 1);
        }
    } while (vec3_dot(point, point) > 1);
    return point;
}

Vec3 random_in_cone(Random *random, Vec3 axis, float spread) {
    return vec3_normalize(vec3_along(axis, random_in_ball(random), exact_sin(spread)));
}

Random random_at(uint32_t seed, int x, int y) {
    Random mixer = {((uint64_t)(uint32_t)x << 32) | (uint32_t)y};
    return (Random){((uint64_t)seed << 32) | random_next(&mixer)};
}

static float lattice_value(uint32_t seed, int x, int y) {
    Random random = random_at(seed, x, y);
    return random_between(&random, -1, 1);
}

float noise_at(uint32_t seed, float x, float y) {
    int column = (int)floorf(x);
    int row = (int)floorf(y);
    float across = glm_smooth(x - (float)column);
    float near =
        glm_lerp(lattice_value(seed, column, row), lattice_value(seed, column + 1, row), across);
    float far = glm_lerp(lattice_value(seed, column, row + 1),
                         lattice_value(seed, column + 1, row + 1), across);
    return glm_lerp(near, far, glm_smooth(y - (float)row));
}
