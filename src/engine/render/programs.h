// Each file in data/shaders holds both stages of one program, after what the common files declare.
#pragma once

#include "engine/render/gl.h"

// On failure `programs` are left as they were.
bool programs_load(Program programs[PROGRAM_COUNT], const Data *data, Quality quality,
                   Error *error);
void programs_delete(Program programs[PROGRAM_COUNT]);
