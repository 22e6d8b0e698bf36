// Beginning a run, loading one, and leaving it.
#include "shell/games.h"
#include "shell/own_maps.h"
#include "shell/runs/private.h"
#include "shell/scenarios.h"

#include <string.h>

// A save holds its map's text, and nothing of where that came from.
static void follow_scenario(Runs *runs, const Scenario *scenario) {
    Path path = scenario->kind == SCENARIO_OWN_MAP
                    ? own_maps_find(shelf_maps_folder(runs->profile->shelf).text, scenario->map)
                    : (Path){0};
    runs_follow_map(runs, path.text);
}

static WorldView *world_view_for(Runs *runs, const Game *game, const Scenario *scenario,
                                 const char *name, Error *error) {
    return runs->world_view && !runs->has_other_data &&
                   scenario_is_same(&runs->world_view->scenario, scenario)
               ? runs->world_view
               : world_view_open(*runs->devices, game, scenario, name, error);
}

// What was being played is given up for something else, so it leaves no autosave.
static void move_to(Runs *runs, WorldView *world_view, Session *session) {
    runs_conclude(runs);
    runs_keep_replay(runs);
    runs_replace(runs, world_view, session);
    runs->stored = (Stored){0};
}

static bool open_world_view(Runs *runs, const Game *game, const Scenario *scenario,
                            const char *name, Error *error) {
    WorldView *world_view = world_view_for(runs, game, scenario, name, error);
    if (world_view) {
        move_to(runs, world_view, NULL);
    }
    return world_view != NULL;
}

bool runs_open_world_view(Runs *runs, const Game *game, LevelChoice choice, Error *error) {
    Arena scratch = {0};
    Scenario scenario;
    Path name = game->choose(&scenario, &scratch, choice, error);
    Path before = runs->map_path;
    runs_follow_map(runs, name.text[0] && choice.kind == SCENARIO_OWN_MAP ? choice.map : "");
    bool opened = name.text[0] && open_world_view(runs, game, &scenario, name.text, error);
    if (!opened) {
        runs_follow_map(runs, before.text);
    }
    if (opened && choice.kind == SCENARIO_OWN_MAP) {
        own_maps_note_played(shelf_maps_folder(runs->profile->shelf).text, choice.map);
    }
    arena_release(&scratch);
    return opened;
}

void runs_begin_again(Runs *runs, Setup setup) {
    setup.players = runs->world_view->game->takes_two_players ? setup.players : 0;
    Session *session = session_begin(runs->world_view, setup);
    move_to(runs, runs->world_view, session);
    session_start(session, DRIVER_PLAYER);
}

bool runs_begin(Runs *runs, const Game *game, LevelChoice choice, Setup setup, Error *error) {
    if (!runs_open_world_view(runs, game, choice, error)) {
        return false;
    }
    runs_begin_again(runs, setup);
    return true;
}

bool runs_start_over(Runs *runs, Setup setup, Error *error) {
    if (runs_can_save(runs) && runs->stored.autosave.name[0] &&
        !runs_leave_behind(runs, &(Slot){0}, error)) {
        return false;
    }
    runs_begin_again(runs, setup);
    return true;
}

bool runs_begin_next_stage(Runs *runs, LevelChoice choice, Error *error) {
    Slot autosave = runs->stored.autosave;
    if (!runs_begin(runs, runs->world_view->game, choice, run_summary(runs_current(runs)).setup,
                    error)) {
        return false;
    }
    runs->stored.autosave = autosave;
    session_mark_checkpoint(runs->session);
    return true;
}

static bool begin_at(Runs *runs, const Game *game, const Scenario *scenario, const char *name,
                     Setup setup, Error *error) {
    if (!open_world_view(runs, game, scenario, name, error)) {
        return false;
    }
    runs_begin_again(runs, setup);
    return true;
}

bool runs_begin_playtest(Runs *runs, const Game *game, Text map, const char *name, Setup setup,
                         Error *error) {
    runs_follow_map(runs, "");
    if (!begin_at(runs, game, &(Scenario){game->rules, map, SCENARIO_OWN_MAP}, name, setup,
                  error)) {
        return false;
    }
    runs->stored.concluded = runs->stored.is_playtest = true;
    return true;
}

bool runs_begin_scored_again(Runs *runs, Setup setup, Error *error) {
    follow_scenario(runs, &runs->scored_scenario);
    return begin_at(runs, runs->scored_game, &runs->scored_scenario, MESSAGE("the map"), setup,
                    error);
}

static bool is_same_journey(const Run *a, const Run *b) {
    return scenario_is_same(a->scenario, b->scenario) &&
           run_summary(a).setup.seed == run_summary(b).setup.seed;
}

bool runs_load(Runs *runs, const char *path, RunFileKind kind, const Game *game, Error *error) {
    Arena scratch = {0};
    shelf_finish(runs->profile->shelf);
    const RunFile *file = scenario_open_file(&scratch, path, kind, game, error);
    Path before = runs->map_path;
    if (file) {
        follow_scenario(runs, &file->scenario);
    }
    WorldView *world_view = file ? world_view_for(runs, games_named(file->scenario.rules->name),
                                                  &file->scenario, path, error)
                                 : NULL;
    Session *session = world_view ? session_read(world_view, file, error) : NULL;
    Run *run = session ? session_run(session) : NULL;
    Slot autosave = run && strstr(path_name(path), "-auto") ? slot_loaded_from(file) : (Slot){0};
    arena_release(&scratch);
    if (!run || !runs_keep_before_loading(runs, run, &autosave, error)) {
        session_close(session);
        world_view_close(world_view == runs->world_view ? NULL : world_view);
        runs_follow_map(runs, before.text);
        return false;
    }
    if (kind == RUN_FILE_SAVE) {
        run_cut(run);
        if (runs_can_save(runs) &&
            is_same_journey(runs_current(runs), run)) { // it goes on, so it leaves no replay
            runs->stored.concluded = true;
        }
    } else {
        run_show(run, 0);
    }
    move_to(runs, world_view, session);
    runs->stored.autosave = autosave;
    session_start(session, kind == RUN_FILE_SAVE ? DRIVER_PLAYER : DRIVER_REPLAY);
    session_hold(session);
    return true;
}

void runs_leave(Runs *runs) {
    runs_keep(runs);
    runs_close_sessions(runs);
    runs_follow_map(runs, "");
}

bool runs_watch_proof(Runs *runs) {
    Session *replay = session_of_proof(runs->world_view);
    if (!replay) {
        return false;
    }
    if (runs_has_unsaved_play(runs)) { // the window may be closed meanwhile
        runs_autosave(runs);
    }
    runs->put_by = runs->session;
    runs->session = replay;
    session_start(replay, DRIVER_REPLAY);
    return true;
}

void runs_stop_watching(Runs *runs) {
    if (!runs->put_by) {
        runs_leave(runs);
        return;
    }
    session_close(runs->session);
    runs->session = runs->put_by;
    runs->put_by = NULL;
    session_jump(runs->session);
}
