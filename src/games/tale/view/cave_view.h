// The cave as it is drawn: its rock, and what stands and glows in it.
#pragma once

#include "games/tale/view/drawing.h"

typedef struct CaveView CaveView;

// Lasts until `arena` is released.
CaveView *cave_view_new(Arena *arena, const Cave *cave);

Atmosphere cave_view_atmosphere(const Drawing *drawing);
// Whether something there is near enough to be drawn.
bool cave_view_shows(const Drawing *drawing, Vec3 point);
// The same, and not behind thick rock.
bool cave_view_can_see(const Drawing *drawing, Vec3 point);
// The crystals' light on a figure there, as its tint.
Vec3 cave_view_tint(const Cave *cave, Vec3 point);
// Ends with what can be seen through, so anything else that is solid comes first.
void cave_view_draw(CaveView *view, const Drawing *drawing, const TaleState *state);
