// What a wire breaks, or else the fleeing Minotaur: a bridge, which may mend, and a roof that comes
// down to leave only a crawl. Each lies along the way, and is `on` while it is broken.
#pragma once

#include "games/tale/rules/devices/device.h"

extern const DeviceKind BRIDGE, ROCKFALL;

// Seconds that a bridge's stones take to fall, and to fly back.
#define BRIDGE_FALL_SECONDS 2.5f

static inline bool device_is_breakable(const Device *device) {
    return device->kind == &BRIDGE || device->kind == &ROCKFALL;
}

static inline bool breakable_mends(const Device *device) {
    return device->repeats;
}

// A bridge's `lift` is the seconds since it broke, and it is whole again at its `travel`.
static inline bool breakable_is_mending(const Device *bridge, DeviceState state) {
    return state.on && breakable_mends(bridge) && state.lift > bridge->travel - BRIDGE_FALL_SECONDS;
}

// Metres from a point on the ground up to the roof; under the sky, to where rocks fall from.
float breakable_headroom(const Level *level, Vec3 foot);

void breakable_break(const TaleTick *tick, const Device *device);
