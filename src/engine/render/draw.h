// Handing one Draw to OpenGL.
#pragma once

#include "engine/render/gl.h"

// Takes its texture from scenery that is too far off to show it.
void draw_spare_texture(const Renderer *renderer, Draw *draw);
void draw_execute(Renderer *renderer, const Draw *draw);
