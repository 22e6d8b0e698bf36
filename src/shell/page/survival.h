// A page can be closed, or lose all of its textures and buffers, with no chance to ask the player.
#pragma once

#include "shell/app.h"

// Stores whatever the player would lose if the page closed now.
void survival_keep_work(App *app);
// Between frames: false while nothing can be drawn. It then takes up where the player was.
bool survival_can_draw(App *app);
