// Mods made for Clew 0.1 may hold shaders, whose uniforms packed several numbers into one vector.
#pragma once

#include "engine/core/arena.h"

// The text of the shader `name`, with any such uniform made up from today's. It is `text` itself,
// or lives in `arena`. Line numbers do not change.
const char *old_shader_update(Arena *arena, const char *name, const char *text);
