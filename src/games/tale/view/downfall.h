// What Mark sees as he dies.
#pragma once

#include "engine/render/camera.h"
#include "games/tale/rules/state.h"

// `standing` is his view at the moment of death, `seconds` ago.
Viewpoint downfall_viewpoint(Viewpoint standing, const TaleState *state, const TaleWorld *world,
                             float seconds);
