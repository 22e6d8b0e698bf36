// What the files of Dungeon Revival's screens share.
#pragma once

#include "games/dungeon/view/view.h"
#include "tools/scenes/scenes.h"

extern const Screen DUNGEON_MENU, DUNGEON_LEVELS, DUNGEON_INSTRUCTIONS, DUNGEON_PLAY,
    DUNGEON_RESULT;
extern const Scene DUNGEON_SCENES[];

// From 0, for a level that has not been won, to 3.
int dungeon_best_stars(const App *app, int level);
// The first level that has not been won, or else the last.
int dungeon_next_level(const App *app);
// Starts the same level or endless run afresh.
void dungeon_restart(App *app);
