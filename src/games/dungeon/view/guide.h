// Chevrons on the ground that point a hero to the nearest coin, when there is none close by.
#pragma once

#include "games/dungeon/view/characters.h"

typedef struct {
    bool has_goal;
    Vec3 goal;
    float yaw;
    float presence; // from 0 to 1
} Guide;

// Once a tick.
void guide_step(Guide *guide, const DungeonState *state, const DungeonWorld *world, int hero);
// After everything solid.
void guide_draw(const Guide *guide, const DungeonDrawing *drawing, const DungeonMoment *moment,
                int hero);
