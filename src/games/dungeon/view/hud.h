// The HUD: hearts, coins, gems, score and time, and what is announced over the maze.
#pragma once

#include "engine/ui/ui.h"
#include "games/dungeon/view/characters.h"
#include "games/dungeon/view/effects.h"
#include "games/dungeon/view/level_intro.h"

// For a hero whom gates have cut off from some coin.
void dungeon_hud_offer_return(Ui *ui);
void dungeon_hud_draw(Ui *ui, const DungeonDrawing *drawing, const DungeonMoment *moment,
                      const DungeonEffects *effects, const LevelIntro *intro);
// How far down the middle of the HUD goes, since an upright phone has no room between the counts.
float dungeon_hud_middle_top(const Ui *ui);
