// What Tale of Time asks of a mod's files.
#pragma once

#include "shell/mods/inspection.h"

extern const ModCalls TALE_MOD_CALLS;
