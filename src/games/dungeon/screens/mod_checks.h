// What Dungeon Revival asks of a mod's files.
#pragma once

#include "shell/mods/inspection.h"

extern const ModCalls DUNGEON_MOD_CALLS;
