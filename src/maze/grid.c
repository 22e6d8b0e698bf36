#include "maze/grid.h"

const Cell GRID_STEPS[8] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};

GridWalk grid_walk_begin(Vec2 origin, Vec2 direction) {
    GridWalk walk = {.cell = cell_containing(origin),
                     .heading = {direction.x < 0 ? -1 : 1, direction.y < 0 ? -1 : 1}};
    for (int axis = 0; axis < 2; axis++) {
        float within = origin.raw[axis] - floorf(origin.raw[axis]);
        float gap = 1 / glm_max(fabsf(direction.raw[axis]), 1e-12f);
        walk.crossing_gap.raw[axis] = gap;
        walk.next_crossing.raw[axis] = gap * (direction.raw[axis] < 0 ? within : 1 - within);
    }
    return walk;
}

void grid_walk_advance(GridWalk *walk) {
    int axis = walk->next_crossing.x < walk->next_crossing.y ? 0 : 1;
    walk->last_step = axis == 0 ? (Cell){walk->heading.x, 0} : (Cell){0, walk->heading.y};
    walk->cell = cell_add(walk->cell, walk->last_step);
    walk->distance = walk->next_crossing.raw[axis];
    walk->next_crossing.raw[axis] += walk->crossing_gap.raw[axis];
}

GridWalk grid_cast(const Grid *grid, Vec2 origin, Vec2 direction, float reach) {
    GridWalk walk = grid_walk_begin(origin, direction);
    while (walk.distance <= reach && !grid_is_solid(grid, walk.cell)) {
        grid_walk_advance(&walk);
    }
    return walk;
}

// Sides come before corners, so that the joint between two cells of one wall never snags.
Vec2 grid_push_out(const Grid *grid, Vec2 centre, float radius) {
    Cell own = cell_containing(centre);
    for (int i = 0; i < COUNT_OF(GRID_STEPS); i++) {
        Cell cell = cell_add(own, GRID_STEPS[i]);
        if (!grid_is_solid(grid, cell)) {
            continue;
        }
        Vec2 nearest = v2(glm_clamp(centre.x, (float)cell.x, (float)cell.x + 1),
                          glm_clamp(centre.y, (float)cell.y, (float)cell.y + 1));
        Vec2 away = glms_vec2_sub(centre, nearest);
        float distance = glms_vec2_norm(away);
        if (distance > 0 && distance < radius) {
            centre = glms_vec2_add(nearest, glms_vec2_scale(away, radius / distance));
        }
    }
    return centre;
}
