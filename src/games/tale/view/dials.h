// The puzzle's screen.
#pragma once

#include "engine/ui/devices.h"
#include "games/tale/rules/input.h"
#include "games/tale/view/assets.h"
#include "games/tale/view/gearing.h"
#include "games/tale/view/moment.h"

typedef struct {
    bool open;
    float angles[PUZZLE_DIALS]; // of the hands, which take a moment to come round
    Gearing gearing;
} Dials;

// Shows one frame, and returns the player's command.
Input dials_show(Dials *dials, Ui *ui, const Assets *assets, const TaleState *state);
// Only draws them, with a halo on the dial `focus`.
void dials_draw(Dials *dials, Ui *ui, const Assets *assets, const TaleState *state, int focus);
