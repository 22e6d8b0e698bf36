// A loaded world with its view. It outlasts the games that are played in it, so that starting again
// or loading a save of the same world takes no time.
#pragma once

#include "app/game.h"

typedef struct {
    Arena arena;
    const Game *game;
    Venue venue;
    Arena view_arena;
    void *view;
} Theatre;

// `venue` is not yet loaded, and messages call its map `name`. The caller closes the result.
Theatre *theatre_open(Devices devices, const Venue *venue, const char *name, Error *error);
// A theatre opens with its view. These let the world outlast the renderer.
void theatre_close_view(Theatre *theatre);
bool theatre_open_view(Theatre *theatre, Devices devices, Error *error);
// Does nothing to NULL.
void theatre_close(Theatre *theatre);
