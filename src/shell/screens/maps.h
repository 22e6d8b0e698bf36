// The screens of the player's own maps, in any game.
#pragma once

#include "shell/shell.h"

extern const Screen SCREEN_OWN_MAPS;

// Adds maps and campaigns, and shows them among their game's.
void own_maps_show_dropped(Shell *shell, Listing dropped);
