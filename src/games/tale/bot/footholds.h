// Where the bot can walk in a temple that has more than cells: over blocks, movers and rafts as
// they now stand, and not into deep water or against a belt.
#pragma once

#include "games/tale/bot/intent.h"

// Brings the maze's ledges up to date, if it has any. False if no way can have changed.
bool footholds_chart(const Mind *mind, Maze *maze);
// Mark's own cell; or, if he is under its bridge or in its doorway, one beside it that he can
// reach.
Cell footholds_nearest(const Mind *mind, const Grid *grid);
// Holds him back from under a hammer, unless it has only just gone up.
Intent footholds_heed_hammers(const Mind *mind, Intent intent);
// Whether Mark must crouch for one that has come down. This holds on any ground.
bool footholds_is_at_rockfall(const Mind *mind);
