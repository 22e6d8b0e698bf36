// Going on in a world that is built anew, because the mods or the map have changed.
#include "shell/mods/mods.h"
#include "shell/runs/private.h"
#include "shell/scenarios.h"

static WorldView *reopen_world(const Runs *runs, Error *error) {
    const Game *game = runs->world_view->game;
    Scenario scenario = runs->world_view->scenario;
    Arena scratch = {0};
    if (scenario.kind == SCENARIO_CAMPAIGN && game->has_modded_levels &&
        game->has_modded_levels(game_data())) {
        game->choose(&scenario, &scratch, (LevelChoice){0}, error);
    }
    WorldView *world_view = error_is_set(error) ? NULL
                                                : world_view_open(*runs->devices, game, &scenario,
                                                                  MESSAGE("the map"), error);
    arena_release(&scratch);
    return world_view;
}

bool runs_reload(Runs *runs, Error *error) {
    WorldView *world_view = reopen_world(runs, error);
    Session *session = world_view ? session_move(world_view, runs->session, error) : NULL;
    if (!session) {
        world_view_close(world_view);
        return false;
    }
    runs_replace(runs, world_view, session);
    return true;
}

static WorldView *open_changed_map(const Runs *runs, Error *error) {
    const WorldView *old = runs->world_view;
    const char *path = runs->map_path.text;
    Arena scratch = {0};
    Scenario scenario;
    bool has_changed =
        path[0] &&
        old->game->choose(&scenario, &scratch, (LevelChoice){SCENARIO_OWN_MAP, .map = path}, error)
            .text[0] &&
        !scenario_is_same(&scenario, &old->scenario);
    WorldView *world_view =
        has_changed ? world_view_open(*runs->devices, old->game, &scenario, path, error) : NULL;
    arena_release(&scratch);
    return world_view;
}

bool runs_reread_map(Runs *runs, Error *error) {
    WorldView *world_view = runs_is_players(runs) ? open_changed_map(runs, error) : NULL;
    if (!world_view) {
        return false;
    }
    Session *session = world_view->game->has_modded_levels
                           ? session_move(world_view, runs->session, &(Error){0})
                           : NULL;
    if (!session) {
        session = session_begin(world_view, run_summary(runs_current(runs)).setup);
        session_start(session, DRIVER_PLAYER);
    }
    runs_replace(runs, world_view, session);
    return true;
}
