// Reading a mod as the game would, without a window, to find what is wrong with it.
#pragma once

#include "engine/core/data.h"
#include "shell/mods/report.h"

// Of the last folder of `data`, as it lies over the others. The report lives in `arena`.
ModReport *mod_inspect(Arena *arena, const Data *data);
