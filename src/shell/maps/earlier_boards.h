// The board of a map with no title goes by its world's hash, which a new release or a mod may
// change. A score's replay holds its map, and so tells where the score belongs.
#pragma once

#include "shell/game.h"
#include "shell/profile.h"

// Moves onto the scenario's board any scores that were set on the same map in another world. Its
// `world_hash` must be known, but it need not be loaded.
void earlier_boards_adopt(Profile *profile, const Scenario *scenario);
