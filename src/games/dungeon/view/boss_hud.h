// A boss's name and health, one line on what to do about him, and where he is if out of view.
#pragma once

#include "engine/ui/ui.h"
#include "games/dungeon/view/effects.h"

// It draws nothing unless one is being fought.
void boss_hud_draw(Ui *ui, const DungeonDrawing *drawing, const DungeonMoment *moment,
                   const DungeonEffects *effects);
