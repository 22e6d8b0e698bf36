// The key light's shadows, for `high`. They must be drawn before what they fall on, so the world's
// draws are held back until something needs them on screen.
#pragma once

#include "engine/render/gl.h"

typedef struct Shadows Shadows;

Shadows *shadows_new(Arena *arena);

// Every program of `high` reads the map, even in a world with no shadows.
void shadows_fit_map(Renderer *renderer);
// Gives the matrix from the world to the shadow map.
Mat4 shadows_begin(Renderer *renderer);
// Whether something there could shade what is in view.
bool shadows_cover(const Shadows *shadows, Sphere sphere);

// Draws now, or holds a copy.
void shadows_submit(Renderer *renderer, const Draw *draw);
// Draws the shadows and all that was held. What is submitted afterwards casts none.
void shadows_release(Renderer *renderer);
// Before these buffers are filled anew.
void shadows_release_buffers(Renderer *renderer, const Buffers *buffers);
