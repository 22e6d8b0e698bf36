// A mod's models, pictures and sounds. The game's own model of a name says what its role needs.
#pragma once

#include "shell/mods/inspection.h"

Inspector inspect_model, inspect_picture, inspect_sound;
