// A mill's four sails, which sweep the ground round it at the height of a knee.
#pragma once

#include "games/dungeon/rules/world.h"

#define SAIL_REACH 7.0f // metres

// The yaw of one sail, after so many seconds of play. All mills turn alike.
float mill_yaw(const DungeonWorld *world, float seconds);
// Whether a sail of the nearest mill is at a point then. If so, `source` is set a little behind it.
bool mill_strikes(const DungeonWorld *world, Vec3 point, float seconds, Vec3 *source);
