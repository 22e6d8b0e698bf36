// A loaded world with its view. It outlasts the games that are played in it, so that starting again
// or loading a save of the same world takes no time.
#pragma once

#include "shell/game.h"

typedef struct {
    Arena arena;
    const Game *game;
    Scenario scenario;
    Arena view_arena;
    void *view;
} WorldView;

// `scenario` is not yet loaded, and messages call its map `name`. The caller closes the result.
WorldView *world_view_open(Devices devices, const Game *game, const Scenario *scenario,
                           const char *name, Error *error);
// The same on a scenario whose map and world are the caller's, and outlast the result.
WorldView *world_view_open_borrowing(Devices devices, const Game *game, const Scenario *scenario,
                                     Error *error);
// It opens with its view. These let the world outlast the renderer.
void world_view_close_view(WorldView *world_view);
bool world_view_open_view(WorldView *world_view, Devices devices, Error *error);
// Does nothing to NULL.
void world_view_close(WorldView *world_view);
