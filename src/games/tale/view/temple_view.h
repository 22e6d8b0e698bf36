// The labyrinth as it is drawn: only the cells that can be seen from where Mark stands.
#pragma once

#include "games/tale/view/drawing.h"

typedef struct TempleView TempleView;

// Lasts until `arena` is released.
TempleView *temple_view_new(Arena *arena);

// Has it build each cell anew, as it must once the map has changed.
void temple_view_forget(TempleView *view);
// Finds the cells in sight. Comes before the others in each frame.
Atmosphere temple_view_begin(TempleView *view, const Drawing *drawing, const TaleState *state);
// Whether something there could be seen in this frame.
bool temple_view_shows(const TempleView *view, Vec3 point);
// The moss-light on a figure there, as its tint.
Vec3 temple_view_tint(const Drawing *drawing, const TaleState *state, Vec3 point);
// Ends with what can be seen through, so anything else that is solid comes first.
void temple_view_draw(TempleView *view, const Drawing *drawing, const TaleState *state);
