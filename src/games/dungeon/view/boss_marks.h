// What a boss fight draws on the ground: red to run from, violet to hop, and gold to run along.
#pragma once

#include "games/dungeon/view/characters.h"

// Seconds by which the moment is behind its state's timers.
static inline float boss_marks_lag(const DungeonMoment *moment) {
    return moment->state->play_ticks > moment->before->play_ticks
               ? (1 - moment->share) * TICK_SECONDS
               : 0;
}

// After everything solid.
void boss_marks_draw(const DungeonDrawing *drawing, const DungeonMoment *moment);
