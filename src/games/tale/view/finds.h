// What there is to find: the journal stones, the herbs and the frozen lake.
#pragma once

#include "engine/render/mesh.h"
#include "games/tale/view/drawing.h"

// Lasts until `arena` is released.
Mesh *finds_build_lake(Arena *arena, const Island *island);
void finds_draw_lake(const Drawing *drawing, Mesh *lake);

// Each unread stone glows, and lights what is around it.
void finds_add_lamps(Atmosphere *atmosphere, const Drawing *drawing, const TaleState *state);
void finds_draw_stone(const Drawing *drawing, int stone, Vec3 tint);
void finds_draw_stone_glow(const Drawing *drawing, const TaleState *state, int stone);

// The island's stones and herbs: first what is solid, and after the sky their glow.
void finds_draw(const Drawing *drawing, const TaleState *state);
void finds_draw_glows(const Drawing *drawing, const TaleState *state);
