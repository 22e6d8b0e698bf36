// The HUD: hearts, coins, gems, score and time, and what is announced over the maze.
#pragma once

#include "engine/ui/ui.h"
#include "games/dungeon/view/sparkles.h"

// What is said of a level as it begins. The texts are borrowed, and may be empty.
typedef struct {
    Text caption, title, tip;
    bool names_controls; // until the player has shown that he knows them
} Billing;

void gauges_draw(Ui *ui, const Easel *easel, const DungeonState *state, const Sparkles *sparkles,
                 const Billing *billing);
