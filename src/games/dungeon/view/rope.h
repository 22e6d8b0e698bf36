// Thread as it is drawn: a twisted cord on a smooth curve, which may glow.
#pragma once

#include "games/dungeon/view/assets.h"

#define ROPE_HEIGHT 0.5f // metres at which it trails, so that the walls do not hide it

typedef struct {
    Vec3 at;
    float girth; // 1 is usual
    float glow;  // from 0 to 1
} RopePoint;

typedef struct {
    int hero; // whose colour it has
    bool is_closed;
    bool casts_shadow;
    float fade; // from 0, which is solid, to 1
} RopeStyle;

// Display values.
extern const Colour ROPE_COLOURS[MAX_PLAYERS], ROPE_GOLD;

// It rounds off the corners, and follows the land. Call it after everything solid.
void rope_draw(const DungeonDrawing *drawing, const RopePoint *points, int count, RopeStyle style);
// Wound round somebody who stands at `feet`. With a `slack` of 0 it is tight.
void rope_draw_coils(const DungeonDrawing *drawing, Vec3 feet, float scale, float slack);
