#include "games/dungeon/rules/tick.h"

static const float PAD_RADIUS = 0.75f;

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
