// What heroes and monsters have in common: a body that moves about the maze.
#pragma once

#include "engine/sim/track.h"
#include "games/dungeon/rules/world.h"

typedef struct {
    Vec3 feet;
    float yaw;
    bool on_pad; // came by the teleporter that it stands on, and has not yet stepped off
} Walker;

void walker_visit(Serial *serial, Walker *walker);
void walker_track(Track *track, Walker *walker);
void walker_settle(Walker *walker, const Grid *grid);
// Moves one that is walled off from `start` to the nearest cell that is not. It allocates.
void walker_free(Walker *body, const Grid *grid, Cell start);
// Moves a point that was read onto the floor of the map.
void hold_on_map(Vec3 *point, const Grid *grid);

// Slides along walls and stops at the wrong side of gates. `shift` is less than `radius`.
void walker_move(Walker *walker, const Grid *grid, float radius, Vec3 shift);
// Sends it through the teleporter that it has just stepped onto, if any.
bool walker_teleport(Walker *walker, const Grid *grid);
