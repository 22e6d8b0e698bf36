// Turns a glTF file, anything that assimp reads, or a .clm file into a Model.
#pragma once

#include "engine/core/buffer.h"
#include "engine/model/model.h"

// The model lives in `arena`. Each thing that is left out adds a line to `warnings`.
bool import_model(Model *model, Arena *arena, const char *path, Buffer *warnings, Error *error);
