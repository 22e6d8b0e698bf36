#include "shell/world_view.h"

#include "shell/scenarios.h"

void world_view_close_view(WorldView *world_view) {
    arena_release(&world_view->view_arena);
    world_view->view = NULL;
}

bool world_view_open_view(WorldView *world_view, Devices devices, Error *error) {
    world_view->view =
        world_view->game->view.open(&world_view->view_arena, devices, &world_view->scenario, error);
    return world_view->view != NULL;
}

static WorldView *world_view_new(const Game *game, const Scenario *scenario) {
    Arena arena = {0};
    WorldView *world_view = ARENA_NEW(&arena, WorldView, 1);
    *world_view = (WorldView){arena, game, *scenario};
    return world_view;
}

WorldView *world_view_open(Devices devices, const Game *game, const Scenario *scenario,
                           const char *name, Error *error) {
    WorldView *world_view = world_view_new(game, scenario);
    if (!scenario_load(&world_view->scenario, &world_view->arena, name, error) ||
        !world_view_open_view(world_view, devices, error)) {
        world_view_close(world_view);
        return NULL;
    }
    return world_view;
}

WorldView *world_view_open_borrowing(Devices devices, const Game *game, const Scenario *scenario,
                                     Error *error) {
    WorldView *world_view = world_view_new(game, scenario);
    if (!world_view_open_view(world_view, devices, error)) {
        world_view_close(world_view);
        return NULL;
    }
    return world_view;
}

void world_view_close(WorldView *world_view) {
    if (world_view) {
        world_view_close_view(world_view);
        Arena arena = world_view->arena;
        arena_release(&arena);
    }
}
