// The passes that follow the world.
#pragma once

#include "engine/render/gl.h"

// Brings the staged world to the screen: enlarged, or for `high` with bloom and shafts of light.
void post_process(Renderer *renderer);
