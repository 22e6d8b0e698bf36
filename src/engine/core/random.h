// Seeded random numbers and noise. A stream is plain data: copy it and the copy repeats it.
//
// Draw once a statement. C leaves the order of a call's arguments to the compiler.
#pragma once

#include "engine/core/maths.h"

typedef struct {
    uint64_t state; // any value is a good seed
} Random;

uint32_t random_next(Random *random);
int random_below(Random *random, int limit);
float random_between(Random *random, float low, float high);
bool random_chance(Random *random, float probability);
Vec3 random_in_ball(Random *random);
// A unit vector within `spread` radians of `axis`, likelier near the middle.
Vec3 random_in_cone(Random *random, Vec3 axis, float spread);

// A stream that belongs to one grid point, whatever order the points are visited in.
Random random_at(uint32_t seed, int x, int y);

// Smooth noise from -1 to 1, with features about one unit across.
float noise_at(uint32_t seed, float x, float y);
