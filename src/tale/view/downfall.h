// What Mark sees as he dies.
#pragma once

#include "render/camera.h"
#include "tale/rules/state.h"

// `standing` is his view at the moment of death, `seconds` ago.
Viewpoint downfall_viewpoint(Viewpoint standing, const State *state, const World *world,
                             float seconds);
