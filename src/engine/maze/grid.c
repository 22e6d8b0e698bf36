#include "engine/maze/grid.h"

const Cell GRID_STEPS[8] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};

static bool is_against_gate(const Grid *grid, Cell cell, Cell step) {
    int gate = grid->gates && grid_contains(grid, cell) ? grid->gates[grid_index(grid, cell)] : 0;
    return gate && GRID_STEPS[gate - 1].x * step.x + GRID_STEPS[gate - 1].y * step.y < 0;
}

static bool can_enter(const Grid *grid, Cell cell, Cell step) {
    return !grid_is_solid(grid, cell) && !is_against_gate(grid, cell, step);
}

static bool is_at_ledge(const Grid *grid, Cell from, Cell step) {
    int barred =
        grid->ledges && grid_contains(grid, from) ? grid->ledges[grid_index(grid, from)] : 0;
    for (int i = 0; barred && i < COUNT_OF(GRID_STEPS); i++) {
        if (cell_equals(step, GRID_STEPS[i])) {
            return barred & 1 << i;
        }
    }
    return false;
}

bool grid_can_step(const Grid *grid, Cell from, Cell step) {
    return can_enter(grid, cell_add(from, step), step) && !is_against_gate(grid, from, step) &&
           !is_at_ledge(grid, from, step) &&
           (step.x == 0 || step.y == 0 ||
            (can_enter(grid, (Cell){from.x + step.x, from.y}, step) &&
             can_enter(grid, (Cell){from.x, from.y + step.y}, step)));
}

Cell grid_landing(const Grid *grid, Cell cell) {
    for (int i = 0; i < 2 * grid->pad_pair_count; i++) {
        if (cell_equals(cell, grid->pads[i / 2][i % 2])) {
            return grid->pads[i / 2][1 - i % 2];
        }
    }
    return cell;
}

int grid_longest_view(const Grid *grid, Cell from) {
    int best = 0;
    int best_length = 0;
    for (int side = 0; side < GRID_SIDES; side++) {
        int length = 0;
        for (Cell cell = from; !grid_is_solid(grid, cell); length++) {
            cell = cell_add(cell, GRID_STEPS[side]);
        }
        if (length > best_length) {
            best = side;
            best_length = length;
        }
    }
    return best;
}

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

bool grid_in_sight(const Grid *grid, Vec2 from, Vec2 to) {
    return grid_cast(grid, from, glms_vec2_sub(to, from), 1).distance > 1;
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
        if (distance == 0) { // on the wall's very edge
            away = glms_vec2_normalize(v2((float)-GRID_STEPS[i].x, (float)-GRID_STEPS[i].y));
            centre = glms_vec2_add(nearest, glms_vec2_scale(away, radius));
        } else if (distance < radius) {
            centre = glms_vec2_add(nearest, glms_vec2_scale(away, radius / distance));
        }
    }
    return centre;
}
