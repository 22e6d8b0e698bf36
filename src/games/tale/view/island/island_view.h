// The island as it is drawn: its night, its ground and its buildings.
#pragma once

#include "games/tale/view/drawing.h"

extern const GroundView ISLAND_VIEW;

// Whether the building that this device takes away still stands. NO_DEVICE's always does.
static inline bool island_view_stands(const TaleState *state, int device) {
    return device == NO_DEVICE || !state_devices(state)[device].on;
}

void island_view_feed_fires(Effects *effects, const Island *island, const TaleState *state,
                            float seconds);
void island_view_feed_vanishing(Effects *effects, const Island *island, const TaleState *state,
                                float seconds);
