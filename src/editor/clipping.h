// A rectangle of cells, off the map, with the heights and things that were on them.
#pragma once

#include "editor/things.h"

// A zeroed Clipping is empty. Its owner calls clipping_release.
typedef struct {
    const Legend *legend;
    Cell size;
    Buffer codes;  // none if it is only a thing
    Buffer relief; // of CellRelief; none if it is of a plain map
    Buffer lines;  // its things' statements, as they were
    Area source;
    Motion motion; // from there to here, where its corner is 0 0
} Clipping;

void clipping_release(Clipping *clipping);
void clipping_take(Clipping *clipping, const Draft *draft, Area area);
void clipping_take_thing(Clipping *clipping, const Draft *draft, int index);
// A quarter turn clockwise; or else left to right.
void clipping_transform(Clipping *clipping, bool turning);

// These join the draft's open step.
void area_erase(Draft *draft, Area area);
// A copy of the start or the Balm is floor, if the map still has its own.
void clipping_paste(const Clipping *clipping, Draft *draft, Cell corner);
// It leaves floor where it was taken from. Its things keep their names and wires.
void clipping_move(const Clipping *clipping, Draft *draft, Cell corner);

// The kind of thing that a plain temple's tile stands for; NULL for none.
const char *tile_kind(const Draft *draft, uint8_t code);
