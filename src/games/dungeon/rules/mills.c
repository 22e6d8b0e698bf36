#include "games/dungeon/rules/mills.h"

static const float SAIL_HALF_WIDTH = 0.35f;

float mill_yaw(const DungeonWorld *world, float seconds) {
    float turns = seconds / world->tuning.mill.period;
    return TAU * (turns - floorf(turns));
}

bool mill_strikes(const DungeonWorld *world, Vec3 point, float seconds, Vec3 *source) {
    const Grid *grid = &world->map.locked;
    Cell cell = dungeon_cell_at(point);
    int mill = world->mills && grid_contains(grid, cell) ? world->mills[grid_index(grid, cell)] : 0;
    if (mill == 0) {
        return false;
    }
    Vec3 hub = dungeon_centre(grid_cell(grid, mill - 1));
    Vec3 seen = vec3_turned(vec3_sub(point, hub), -mill_yaw(world, seconds));
    if (vec3_norm(seen) > SAIL_REACH || glm_min(fabsf(seen.x), fabsf(seen.z)) > SAIL_HALF_WIDTH) {
        return false;
    }
    *source = vec3_sub(point, direction_of(yaw_to(hub, point) + PI / 2, 0));
    return true;
}
