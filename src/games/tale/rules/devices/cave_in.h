// What hurries Mark on: a cave-in that follows him along its way, and stalactites that
// come down as he nears them.
#pragma once

#include "games/tale/rules/devices/device.h"

// A cave-in is `busy` as it goes, and `on` once it is at its end with everyone past. Its `lift` is
// the metres that it has yet to go. A stalactite is `busy` from when it cracks until it lands, for
// its `time`, and then `on`.
extern const DeviceKind CAVE_IN, STALACTITE;

#define CAVE_IN_SLACK 14.0f // metres, the most by which it trails
#define STALACTITE_WARNING 1.1f
#define STALACTITE_LANDING 1.7f // seconds from the crack

// Metres along its way.
static inline float cave_in_front(const Device *cave_in, float lift) {
    return cave_in->way_end - lift;
}
