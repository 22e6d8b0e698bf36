#include "games/tale/bot/chart.h"

#include "games/tale/rules/ground/island.h"

#include <string.h>

enum { SIDE = 2 * TERRAIN_CELLS, NEARBY = 2, LONGEST_DETOUR = 40, LOOK_AHEAD = 12 };
static const float ELBOW_ROOM = 0.4f;
static const float HIGHEST_HURDLE = 1.2f;
static const float LOWEST_ROOF = 3.5f;
static const float LOWEST_LOG = 1.3f; // that he can duck under
static const Cell NOWHERE = {-1, -1};

static Vec2 plan_of(Vec3 point) {
    return v2(point.x + (float)SIDE / 2, point.z + (float)SIDE / 2);
}

static Vec3 centre_of(Cell cell) {
    return v3((float)cell.x + 0.5f - (float)SIDE / 2, 0, (float)cell.y + 0.5f - (float)SIDE / 2);
}

Chart chart_new(Arena *arena) {
    Grid grid = {SIDE, SIDE, ARENA_NEW(arena, bool, SIDE *SIDE)};
    return (Chart){grid, 0, path_field_new(arena, &grid), NOWHERE};
}

static void draw_solid(Grid *grid, const Solid *solid) {
    int reach = (int)(solid->radius + solid->half_x + solid->half_z + ELBOW_ROOM) + 1;
    Cell middle = cell_containing(plan_of(solid->base));
    for (int y = -reach; y <= reach; y++) {
        for (int x = -reach; x <= reach; x++) {
            Cell cell = cell_add(middle, (Cell){x, y});
            if (grid_contains(grid, cell) && solid_clearance(solid, centre_of(cell)) < ELBOW_ROOM) {
                grid->solid[grid_index(grid, cell)] = true;
            }
        }
    }
}

static void draw(Chart *chart, const Place *place, uint32_t layout) {
    const Island *island = place->kind == &ISLAND_GROUND ? place->shape : NULL;
    chart->layout = layout;
    chart->goal = NOWHERE;
    memset(chart->grid.solid, 0, sizeof(bool[SIDE][SIDE]));
    if (island && island->terrain.lake.depth > 0) {
        Solid water = solid_cylinder(island->terrain.lake.middle, island->terrain.lake.radius, 0,
                                     SURFACE_WATER);
        draw_solid(&chart->grid, &water);
    }
    for (const SolidLink *link = place->solids->all; link; link = link->next) {
        Solid moved;
        const Solid *solid = solid_now(link->solid, place->devices, &moved);
        if (!solid) {
            continue;
        }
        float bottom = solid->base.y - place_ground(place, solid->base).y;
        float roof = solid->surface == SURFACE_WOOD ? LOWEST_LOG : LOWEST_ROOF;
        if (bottom < roof && bottom + solid->height > HIGHEST_HURDLE) {
            draw_solid(&chart->grid, solid);
        }
    }
}

// The nearest open cell; with a `field`, the nearest that it has reached. NOWHERE if none is near.
static Cell open_cell_near(const Grid *grid, const PathField *field, Vec3 point) {
    Cell nearest = NOWHERE;
    float least = FLT_MAX;
    for (int y = -NEARBY; y <= NEARBY; y++) {
        for (int x = -NEARBY; x <= NEARBY; x++) {
            Cell cell = cell_add(cell_containing(plan_of(point)), (Cell){x, y});
            float distance = flat_distance(centre_of(cell), point);
            if (distance < least && !grid_is_solid(grid, cell) &&
                (!field || path_cost(field, cell) != PATH_UNREACHED)) {
                nearest = cell;
                least = distance;
            }
        }
    }
    return nearest;
}

Vec3 chart_next(Chart *chart, const Place *place, uint32_t layout, Vec3 from, Vec3 goal) {
    const Grid *grid = &chart->grid;
    if (chart->layout != layout) {
        draw(chart, place, layout);
    }
    if (grid_in_sight(grid, plan_of(from), plan_of(goal))) {
        return goal;
    }
    Cell end = open_cell_near(grid, NULL, goal);
    Cell cell = open_cell_near(grid, &chart->field, from);
    if (!cell_equals(end, chart->goal) || cell_equals(cell, NOWHERE)) {
        int reach = (int)(1.1f * flat_distance(from, goal)) + LONGEST_DETOUR;
        path_field_search(&chart->field, grid, (PathSearch){.origin = end, .reach = reach});
        chart->goal = end;
        cell = open_cell_near(grid, &chart->field, from);
    }
    if (cell_equals(cell, NOWHERE)) {
        return goal;
    }
    Vec2 start = plan_of(centre_of(cell));
    for (int i = 0; i < LOOK_AHEAD; i++) {
        Cell next = path_next(&chart->field, grid, cell);
        if (i > 0 && !grid_in_sight(grid, start, plan_of(centre_of(next)))) {
            break;
        }
        cell = next;
    }
    return centre_of(cell);
}
