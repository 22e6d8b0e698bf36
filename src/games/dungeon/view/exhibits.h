// What stands over each explanation in the instructions.
#pragma once

#include "games/dungeon/view/assets.h"

// A DungeonModel, or one of these.
typedef int Exhibit;
enum {
    EXHIBIT_THREAD = DUNGEON_MODEL_COUNT,
    EXHIBIT_LOOP,
    EXHIBIT_TIED,
    EXHIBIT_HOP,
    EXHIBIT_HELPING
};

void exhibit_draw(const DungeonDrawing *drawing, Exhibit exhibit, Vec3 feet);
// After everything solid.
void exhibit_draw_thread(const DungeonDrawing *drawing, Exhibit exhibit, Vec3 feet);
