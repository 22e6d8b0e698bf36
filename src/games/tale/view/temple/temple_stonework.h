// A temple's blocks, columns and arches. Each is lit when it is first seen, and then kept.
#pragma once

#include "games/tale/view/drawing.h"
#include "games/tale/view/temple/temple_cells.h"

typedef struct Stoneworks Stoneworks;

typedef struct {
    const Panel *panels;
    int count;
} Panels;

// Lasts until `arena` is released.
Stoneworks *stonework_new(Arena *arena, const Temple *temple);
// They are built again from the level, which may have changed.
void stonework_forget(Stoneworks *works);
int stonework_count(const Stoneworks *works);
// None if that piece is out of sight. Ask for each in turn, from 0.
Panels stonework_panels(Stoneworks *works, const Drawing *drawing, int index);
