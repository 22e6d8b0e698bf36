#include "games/tale/rules/temple.h"

#include <stdlib.h>

_Static_assert((int)TEMPLE_MAX_LAMPS == TEMPLE_BEACONS, "each lamp is one of the world's beacons");

// Among the first `steps` of GRID_STEPS.
static int count_around(const TempleMap *map, Cell cell, Tile tile, int steps) {
    int count = 0;
    for (int i = 0; i < steps; i++) {
        count += temple_map_tile(map, cell_add(cell, GRID_STEPS[i])) == tile;
    }
    return count;
}

// First those near the lamp, north and then south; then the far ones, by quarters and clockwise.
static int wave_round_lamp(Cell cell, Cell lamp) {
    const int near = 2;
    if (abs(cell.x - lamp.x) <= near && abs(cell.y - lamp.y) <= near) {
        return cell.y < lamp.y ? 1 : 2;
    }
    return cell.y < lamp.y ? 3 + (cell.x > lamp.x) : 5 + (cell.x < lamp.x);
}

Post temple_post(const TempleMap *map, int index) {
    Cell cell = map->critters[index];
    Post post = {temple_centre(cell)};
    if (count_around(map, cell, TILE_CRITTER, COUNT_OF(GRID_STEPS)) >= 2) {
        post.breed = BREED_HATCHLING;
    } else if (count_around(map, cell, TILE_BRIGHT_MOSS, GRID_SIDES) > 0 && map->lamp_count > 0) {
        post.breed = BREED_EMBER;
    }
    if (map->lamp_count > 0 && temple_map_wing(map, cell) == map->lamp_count) {
        post.cue = CUE_BALM;
    } else if (count_around(map, cell, TILE_CARVED_WALL, GRID_SIDES) == 3) {
        post.cue = CUE_NEAR;
    }
    for (int i = 0; i < map->lamp_count; i++) {
        Cell lamp = map->lamps[i];
        if (temple_map_room(map, cell) == temple_map_room(map, lamp)) {
            post.cue = CUE_BEACON;
            post.wave = (Wave){FIRST_TEMPLE_BEACON + i, wave_round_lamp(cell, lamp)};
        }
    }
    return post;
}

static Solid pedestal_of(const TempleMap *map) {
    return solid_cylinder(temple_centre(map->balm), 0.5f, 1.05f, SURFACE_STONE);
}

static Floor temple_floor(const Place *place, Body body) {
    (void)place;
    (void)body;
    return (Floor){0, SURFACE_STONE};
}

static float temple_ceiling(const Place *place, Body body) {
    (void)place;
    (void)body;
    return TEMPLE_CEILING;
}

static Vec3 temple_push_out(const Place *place, Body body) {
    const TempleMap *map = place->shape;
    Solid pedestal = pedestal_of(map);
    pedestal.height = TEMPLE_CEILING; // nobody may stand on it
    body.feet = solid_push_out(&pedestal, body);
    for (int i = 0; i < map->lamp_count; i++) {
        Solid lamp = solid_of_beacon(temple_centre(map->lamps[i]));
        body.feet = solid_push_out(&lamp, body);
    }
    Vec2 before = temple_plan(body.feet);
    Vec2 push = glms_vec2_sub(grid_push_out(&map->grid, before, body.radius / TEMPLE_CELL), before);
    return vec3_along(body.feet, v3(push.x, 0, push.y), TEMPLE_CELL);
}

static Hit temple_ray(const Place *place, Ray ray, float reach) {
    const TempleMap *map = place->shape;
    GridWalk walk =
        grid_cast(&map->grid, temple_plan(ray.origin), temple_plan(ray.direction), reach);
    Hit hit = {walk.distance, v3((float)-walk.last_step.x, 0, (float)-walk.last_step.y),
               SURFACE_STONE};
    float rise = ray.direction.y;
    if (rise != 0) {
        float distance = glm_max(((rise > 0 ? TEMPLE_CEILING : 0) - ray.origin.y) / rise, 0);
        if (distance < hit.distance) {
            hit = (Hit){distance, v3(0, rise > 0 ? -1 : 1, 0), SURFACE_STONE};
        }
    }
    Solid pedestal = pedestal_of(map);
    solid_intersect(&pedestal, ray, &hit);
    return hit;
}

Place temple_place(const TempleMap *map) {
    static const PlaceKind KIND = {temple_floor, temple_ceiling, temple_push_out, temple_ray};
    return (Place){&KIND, map, 0};
}

bool temple_door_at(const TempleMap *map, Cell cell, int side, Vec3 *door) {
    *door = vec3_along(temple_centre(cell), temple_side(side), TEMPLE_CELL / 2);
    return temple_map_tile(map, cell_add(cell, GRID_STEPS[side])) == TILE_EXIT;
}
