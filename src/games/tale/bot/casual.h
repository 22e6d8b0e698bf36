// What the casual bot remembers. It stands for a new player: it has to find its way, and is slower
// and less exact than the expert. Its skill is fixed, and the game is tuned to it.
#pragma once

#include "games/tale/bot/senses.h"
#include "games/tale/bot/sketch.h"

typedef struct {
    Senses senses;
    Sketch sketch;
    Cell destination;                       // in the temple
    Cell chosen_in;                         // where Mark was when it chose that
    int stones_seen, herbs_seen, moss_seen; // a bit for each
} Casual;
