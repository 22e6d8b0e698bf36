#include "games/tale/rules/ground/temple.h"

#include "engine/maze/paths.h"

static const float SKIN = 0.01f;
static const float STOOPED_HEIGHT = 1.8f; // a taller creature stoops to this
static const float HIGHEST_STEP = 0.45f;
static const float LOWEST_WAY = 1.25f; // that Mark can crouch through
static const float LONGEST_HOP = 1;    // that a creature takes, down from a ledge
static const float FENCED_WITHIN = 1.2f;

static Vec3 nearest_in(Cell cell, Vec3 point) {
    const float half = TEMPLE_CELL / 2;
    Vec3 centre = temple_centre(cell);
    return v3(glm_clamp(point.x, centre.x - half, centre.x + half), point.y,
              glm_clamp(point.z, centre.z - half, centre.z + half));
}

// The plane of its floor, which runs on beyond its edges.
static float plane_at(CellHeights heights, Cell cell, Vec3 point) {
    float along = vec3_dot(vec3_sub(point, temple_centre(cell)), temple_side(heights.side));
    return heights.floor + heights.rise * (0.5f + along / TEMPLE_CELL);
}

float temple_floor_in(const Temple *temple, Cell cell, Vec3 point) {
    return plane_at(temple_heights(temple, cell), cell, nearest_in(cell, point));
}

static float height_at(const void *temple, Vec3 point) {
    return temple_floor_in(temple, temple_cell_at(point), point);
}

static float room_at(const void *shape, Vec3 point) {
    const Grid *grid = &((const Temple *)shape)->map.grid;
    Cell own = temple_cell_at(point);
    float room = grid_is_solid(grid, own) ? -1 : TEMPLE_CELL;
    for (int i = 0; i < COUNT_OF(GRID_STEPS); i++) {
        Cell cell = cell_add(own, GRID_STEPS[i]);
        if (grid_is_solid(grid, cell)) {
            room = glm_min(room, flat_distance(point, nearest_in(cell, point)));
        }
    }
    return room;
}

// Takes the next open cell beside its own that the body reaches into. False after the last.
static bool next_touched(const Temple *temple, Body body, int *step, Cell *cell) {
    while (temple->heights && *step < COUNT_OF(GRID_STEPS)) {
        *cell = cell_add(temple_cell_at(body.feet), GRID_STEPS[(*step)++]);
        if (!grid_is_solid(&temple->map.grid, *cell) &&
            flat_distance(body.feet, nearest_in(*cell, body.feet)) < body.radius - SKIN) {
            return true;
        }
    }
    return false;
}

// A ledge bears a body while any of it is over the ledge. A stair that merely goes on does not.
static Floor floor_under(const void *temple, Body body) {
    float floor = height_at(temple, body.feet);
    Cell cell;
    for (int step = 0; next_touched(temple, body, &step, &cell);) {
        float ledge = temple_floor_in(temple, cell, body.feet);
        float own = temple_floor_in(temple, temple_cell_at(body.feet), nearest_in(cell, body.feet));
        if (ledge > own + SKIN && ledge <= body.feet.y + body.step) {
            floor = glm_max(floor, ledge);
        }
    }
    return (Floor){floor, SURFACE_STONE};
}

static float ceiling_over(const void *temple, Body body) {
    float ceiling = temple_heights(temple, temple_cell_at(body.feet)).ceiling;
    Cell cell;
    for (int step = 0; next_touched(temple, body, &step, &cell);) {
        ceiling = glm_min(ceiling, temple_heights(temple, cell).ceiling);
    }
    return ceiling;
}

static Vec3 push_out(const void *shape, Body body) {
    const Temple *temple = shape;
    Vec2 before = temple_plan(body.feet);
    Vec2 push =
        glms_vec2_sub(grid_push_out(&temple->map.grid, before, body.radius / TEMPLE_CELL), before);
    body.feet = vec3_along(body.feet, v3(push.x, 0, push.y), TEMPLE_CELL);
    float head = body.feet.y + glm_min(body.height, STOOPED_HEIGHT) - SKIN;
    Cell cell;
    for (int step = 0; next_touched(temple, body, &step, &cell);) {
        Vec3 edge = nearest_in(cell, body.feet);
        if (temple_floor_in(temple, cell, edge) > body.feet.y + body.step ||
            temple_heights(temple, cell).ceiling < head) {
            Vec3 from = flat_distance(edge, body.feet) > 0 ? edge : temple_centre(cell);
            body.feet = vec3_along(edge, flat_direction_to(from, body.feet), body.radius);
        }
    }
    return body.feet;
}

// Within the walk's cell: its ledge, its floor or its ceiling.
static Hit hit_in_cell(const Temple *temple, const GridWalk *walk, Ray ray) {
    CellHeights heights = temple_heights(temple, walk->cell);
    Vec3 entry = ray_at(ray, walk->distance);
    if (walk->distance > 0 && (entry.y < plane_at(heights, walk->cell, entry) - SKIN ||
                               entry.y > heights.ceiling + SKIN)) {
        return (Hit){walk->distance, v3((float)-walk->last_step.x, 0, (float)-walk->last_step.y),
                     SURFACE_STONE};
    }
    Vec3 uphill = vec3_scale(temple_side(heights.side), heights.rise / TEMPLE_CELL);
    float climb = ray.direction.y - vec3_dot(ray.direction, uphill);
    Hit hit = NO_HIT;
    if (climb < 0) {
        float distance = (plane_at(heights, walk->cell, ray.origin) - ray.origin.y) / climb;
        hit = (Hit){distance, vec3_normalize(vec3_sub(v3(0, 1, 0), uphill)), SURFACE_STONE};
    }
    if (ray.direction.y > 0 && (heights.ceiling - ray.origin.y) / ray.direction.y < hit.distance) {
        hit =
            (Hit){(heights.ceiling - ray.origin.y) / ray.direction.y, v3(0, -1, 0), SURFACE_STONE};
    }
    hit.distance = glm_max(hit.distance, walk->distance);
    return hit;
}

static Hit first_hit(const void *shape, Ray ray, float reach) {
    const Temple *temple = shape;
    GridWalk walk = grid_walk_begin(temple_plan(ray.origin), temple_plan(ray.direction));
    while (walk.distance <= reach && !grid_is_solid(&temple->map.grid, walk.cell)) {
        Hit hit = hit_in_cell(temple, &walk, ray);
        grid_walk_advance(&walk);
        if (hit.distance < walk.distance) {
            return hit;
        }
    }
    return (Hit){walk.distance, v3((float)-walk.last_step.x, 0, (float)-walk.last_step.y),
                 SURFACE_STONE};
}

static bool is_shut_in(const Place *place, Body body) {
    return !temple_map_can_reach(&((const Temple *)place->shape)->map, temple_cell_at(body.feet));
}

static bool heals(const void *shape, Vec3 feet) {
    return temple_map_tile(&((const Temple *)shape)->map, temple_cell_at(feet)) ==
           TILE_HEALING_MOSS;
}

static bool find_step(const void *shape, Vec3 from, Vec3 goal, Vec3 *step) {
    Cell here = temple_cell_at(from);
    Cell next = path_next_nearby(&((const Temple *)shape)->map.grid, here, temple_cell_at(goal));
    *step = temple_centre(next);
    return !cell_equals(next, here);
}

// A creature keeps to the ground, so it stops at a drop as at a wall.
static void fence_drops(const void *shape, Vec3 feet, Crowd *crowd) {
    const Temple *temple = shape;
    Cell own = temple_cell_at(feet);
    for (int i = 0; temple->heights && i < COUNT_OF(GRID_STEPS) && crowd->count < CROWD_MAX; i++) {
        Cell cell = cell_add(own, GRID_STEPS[i]);
        Vec3 edge = nearest_in(cell, feet);
        if (!grid_is_solid(&temple->map.grid, cell) && flat_distance(feet, edge) < FENCED_WITHIN &&
            temple_floor_in(temple, cell, edge) <
                temple_floor_in(temple, own, edge) - LONGEST_HOP) {
            crowd->solids[crowd->count++] =
                solid_box(vec3_raised(temple_centre(cell), feet.y - 1), TEMPLE_CELL / 2,
                          TEMPLE_CELL / 2, 0, TEMPLE_CEILING, SURFACE_STONE);
        }
    }
}

const GroundKind TEMPLE_GROUND = {
    height_at, room_at,    floor_under, ceiling_over, push_out,
    first_hit, is_shut_in, heals,       find_step,    .fence_pits = fence_drops};

static bool can_walk_into(const Temple *temple, Cell from, Cell to) {
    Vec3 border = vec3_lerp(temple_centre(from), temple_centre(to), 0.5f);
    float here = temple_floor_in(temple, from, border);
    float there = temple_floor_in(temple, to, border);
    float ceiling =
        glm_min(temple_heights(temple, from).ceiling, temple_heights(temple, to).ceiling);
    return there <= here + HIGHEST_STEP && ceiling - glm_max(here, there) >= LOWEST_WAY;
}

static bool is_level_with(const Temple *temple, Cell a, Cell b) {
    return temple_heights(temple, a).rise == 0 && temple_heights(temple, b).rise == 0 &&
           can_walk_into(temple, a, b) && can_walk_into(temple, b, a);
}

void temple_find_ledges(Temple *temple, Arena *arena) {
    Grid *grid = &temple->map.grid;
    grid->ledges = ARENA_NEW(arena, uint8_t, grid->width * grid->height);
    for (int i = 0; i < grid->width * grid->height; i++) {
        Cell from = grid_cell(grid, i);
        for (int step = 0; step < COUNT_OF(GRID_STEPS) && !grid->solid[i]; step++) {
            Cell to = cell_add(from, GRID_STEPS[step]);
            bool is_open = step < GRID_SIDES
                               ? can_walk_into(temple, from, to)
                               : is_level_with(temple, from, to) &&
                                     is_level_with(temple, from, (Cell){to.x, from.y}) &&
                                     is_level_with(temple, from, (Cell){from.x, to.y});
            grid->ledges[i] |= (uint8_t)(!is_open << step);
        }
    }
}

bool temple_door_at(const TempleMap *map, Cell cell, int side, Vec3 *door) {
    *door = vec3_along(temple_centre(cell), temple_side(side), TEMPLE_CELL / 2);
    return temple_map_tile(map, cell_add(cell, GRID_STEPS[side])) == TILE_EXIT;
}
