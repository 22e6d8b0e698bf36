// A mod's files that replace nothing, and what each was probably meant to be.
#pragma once

#include "shell/mods/inspection.h"

// Warns of each file that is not used.
void inspect_strays(Inspection *inspection);
