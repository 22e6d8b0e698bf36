// What the temple's water and machines share, among themselves and with their views and the bots.
#pragma once

#include "games/tale/rules/devices/device.h"

#define POOL_WADING_DEPTH 1.2f
#define CAGE_MOUTH_HEIGHT 1.3f
#define CAGE_WIND_UP 0.6f // seconds, before each fireball
#define CRESSET_HEIGHT 1.2f

// Reads `cell` and `to` along with `properties`, as the whole cells from the one to the other. They
// become its `low` and `high`, and the ground in their middle its position.
bool works_read_area(LevelReader *reader, Device *device, const Property *properties);
bool works_area_holds(const Device *device, Vec3 point);

// Whether a body goes along with what it stands on. An echo that is still walking does not.
bool works_can_carry(const TaleState *state, int body);
// It stops at whatever is in the way.
void works_carry(const TaleTick *tick, Mark *mark, Vec3 shift);

static inline float pool_surface(const Device *pool, DeviceState now) {
    return pool->position.y + now.lift;
}

// Whether feet there would be out of their depth, or in the fire.
static inline bool pool_swallows(const Device *pool, DeviceState now, Vec3 feet) {
    return feet.y < pool_surface(pool, now) - (pool->works.is_molten ? 0 : POOL_WADING_DEPTH) &&
           works_area_holds(pool, feet);
}

// Of one that is running. Negative from its drop until its round ends.
float hammer_seconds_to_drop(const Device *hammer, DeviceState now);

// The way that a caged ember faces.
static inline float cage_yaw(DeviceState now) {
    return now.lift - PI;
}
