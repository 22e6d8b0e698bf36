#include "games/dungeon/rules/walker.h"

#include "engine/sim/fields.h"

static const float PAD_RADIUS = 0.75f;

static const Field WALKER[] = {
    {FIELD_VECTOR, offsetof(Walker, feet), .most = MAP_MAX_SIDE * DUNGEON_CELL, .seen = 1},
    {FIELD_YAW, offsetof(Walker, yaw), .seen = 1},
    {FIELD_BOOL, offsetof(Walker, on_pad)},
};

void walker_visit(Serial *serial, Walker *walker) {
    fields_visit(serial, (Fields)FIELDS(WALKER), walker);
}

void walker_track(Track *track, Walker *walker) {
    fields_track(track, (Fields)FIELDS(WALKER), walker);
}

void hold_on_map(Vec3 *point, const Grid *grid) {
    hold(&point->x, 0, (float)grid->width * DUNGEON_CELL);
    hold(&point->y, 0, 0);
    hold(&point->z, 0, (float)grid->height * DUNGEON_CELL);
}

void walker_settle(Walker *walker, const Grid *grid) {
    fields_settle((Fields)FIELDS(WALKER), walker);
    hold_on_map(&walker->feet, grid);
}

// One axis at a time, so that crossing into another cell is always a plain step.
void walker_move(Walker *walker, const Grid *grid, float radius, Vec3 shift) {
    Vec2 from = dungeon_plan(walker->feet);
    Vec2 to =
        grid_push_out(grid, dungeon_plan(vec3_add(walker->feet, shift)), radius / DUNGEON_CELL);
    for (int axis = 0; axis < 2; axis++) {
        Vec2 moved = from;
        moved.raw[axis] = to.raw[axis];
        Cell here = cell_containing(from);
        Cell there = cell_containing(moved);
        if (cell_equals(here, there) ||
            grid_can_step(grid, here, (Cell){there.x - here.x, there.y - here.y})) {
            from = moved;
        }
    }
    from = grid_push_out(grid, from, radius / DUNGEON_CELL);
    walker->on_pad &= cell_equals(cell_containing(from), dungeon_cell_at(walker->feet));
    walker->feet = v3(from.x * DUNGEON_CELL, 0, from.y * DUNGEON_CELL);
}

bool walker_teleport(Walker *walker, const Grid *grid) {
    Cell cell = dungeon_cell_at(walker->feet);
    Cell landing = grid_landing(grid, cell);
    float off_centre = flat_distance(walker->feet, dungeon_centre(cell));
    if (cell_equals(landing, cell) || walker->on_pad || off_centre > PAD_RADIUS) {
        return false;
    }
    walker->feet = dungeon_centre(landing);
    walker->on_pad = true;
    return true;
}

// The cells that are joined to the start, whichever way the gates face.
static const bool *find_free_ground(Arena *arena, const Grid *grid, Cell start) {
    bool *joined = ARENA_NEW(arena, bool, grid->width * grid->height);
    Cell *queue = ARENA_NEW(arena, Cell, grid->width * grid->height);
    queue[0] = start;
    joined[grid_index(grid, start)] = true;
    for (int head = 0, tail = 1; head < tail; head++) {
        for (int side = 0; side <= GRID_SIDES; side++) {
            Cell next = side < GRID_SIDES ? cell_add(queue[head], GRID_STEPS[side])
                                          : grid_landing(grid, queue[head]);
            if (!grid_is_solid(grid, next) && !joined[grid_index(grid, next)]) {
                joined[grid_index(grid, next)] = true;
                queue[tail++] = next;
            }
        }
    }
    return joined;
}

void walker_free(Walker *body, const Grid *grid, Cell start) {
    Arena scratch = {0};
    const bool *is_free = find_free_ground(&scratch, grid, start);
    Cell cell = dungeon_cell_at(body->feet);
    if (!grid_contains(grid, cell) || !is_free[grid_index(grid, cell)]) {
        Vec3 nearest = dungeon_centre(start);
        for (int i = 0; i < grid->width * grid->height; i++) {
            Vec3 centre = dungeon_centre(grid_cell(grid, i));
            if (is_free[i] &&
                flat_distance(centre, body->feet) < flat_distance(nearest, body->feet)) {
                nearest = centre;
            }
        }
        body->feet = nearest;
        body->on_pad = true; // if it is a teleporter, it has not asked to use it
    }
    arena_release(&scratch);
}
