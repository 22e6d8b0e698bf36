// A whole map, seen from above, for a list or a page.
#pragma once

#include "editor/plan.h"

typedef struct Thumbnail {
    Draft *draft;
    Plan plan;
} Thumbnail;

// Lasts until `arena` is released, and borrows `artwork`.
Thumbnail *thumbnail_new(Arena *arena, const Artwork *artwork);
// On failure it is as it was. Messages call the map `name`.
bool thumbnail_read(Thumbnail *thumbnail, Text map, const char *name, Error *error);
// Gives the map's size, in cells.
Cell thumbnail_draw(Thumbnail *thumbnail, Canvas *canvas, Rect room);
