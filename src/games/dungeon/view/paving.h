// The ground of the cells in view: paving, grass, ice, water and slopes.
#pragma once

#include "games/dungeon/view/assets.h"

typedef struct Paving Paving;

// Cells from the maze's edge; 0 inside it.
int dungeon_remoteness(const DungeonWorld *world, Cell cell);
// Beyond the edge all is wall, but it is only drawn where somebody could walk into it.
bool dungeon_shows_wall(const DungeonWorld *world, Cell cell);

// With room for so many cells. It lasts until `arena` is released.
Paving *paving_new(Arena *arena, int cells);
void paving_clear(Paving *paving);
void paving_lay(Paving *paving, const DungeonDrawing *drawing, Cell cell);
// Open country, all round the square of cells within `reach` of `middle`.
void paving_lay_beyond(Paving *paving, Cell middle, int reach);
// Whatever the map has there, and with no shade.
void paving_lay_plain(Paving *paving, const DungeonDrawing *drawing, Cell cell, bool is_wild);
void paving_draw(Paving *paving, const DungeonDrawing *drawing);
