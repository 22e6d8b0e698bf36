// Turns anything that assimp reads, or a .clm file of any version, into a Model.
#pragma once

#include "engine/model/model.h"

// The model lives in `arena`. What is missing but not fatal is reported on standard error.
bool import_model(Model *model, Arena *arena, const char *path, Error *error);
