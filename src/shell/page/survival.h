// A page can lose all of its textures and buffers, with no chance to ask the player.
#pragma once

#include "shell/app.h"

// Between frames: false while nothing can be drawn. It then takes up where the player was.
bool survival_can_draw(App *app);
