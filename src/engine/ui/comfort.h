// The settings that the interface and the games' views follow.
#pragma once

#include "engine/core/maths.h"

#define USUAL_FIELD_OF_VIEW 94.0f

typedef struct {
    float field_of_view; // degrees across a 16:9 screen, in Tale of Time
    float text_size;     // percent
    float dead_zone;     // percent of a stick's travel
    bool bob, shake, flashes;
    bool overhead; // Dungeon Revival's camera
    float hats[2]; // the number of the one that each of its heroes wears
} Comfort;

extern const Comfort DEFAULT_COMFORT;

// How many times wider than usual the view is at any distance.
float comfort_widening(const Comfort *comfort);
// A stick without its dead zone: it grows from nothing at the edge of that, to a length of 1.
Vec2 comfort_stick(const Comfort *comfort, Vec2 stick);
