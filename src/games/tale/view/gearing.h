// The works behind the four dials. Each has a wheel of its own metal, and a chain of that metal to
// a cog on every dial that it drags.
#pragma once

#include "engine/ui/devices.h"
#include "games/tale/view/assets.h"

#define GEARING_TURN_RATE 4.0f // radians a second

typedef struct {
    int quarters[PUZZLE_DIALS]; // as they were last seen
    float run[PUZZLE_DIALS];    // radians that each dial's chain has been driven
    float to_run[PUZZLE_DIALS];
} Gearing;

Vec2 gearing_dial_centre(const Ui *ui, int dial);
// Sets running the chain of whichever dial has just been turned.
void gearing_advance(Gearing *gearing, const Puzzle *puzzle, float seconds);
// `angles` are the dials'. The chains of the dial `focus` stand out.
void gearing_draw(const Gearing *gearing, Ui *ui, const Assets *assets, const Puzzle *puzzle,
                  const float angles[PUZZLE_DIALS], int focus);
