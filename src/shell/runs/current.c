// What is being played, and the world that it is in.
#include "shell/maps/proving.h"
#include "shell/mods/campaign_assets.h"
#include "shell/mods/mods.h"
#include "shell/runs/private.h"

#include <string.h>

void runs_close_sessions(Runs *runs) {
    session_close(runs->session);
    session_close(runs->put_by);
    runs->session = runs->put_by = NULL;
}

void runs_close(Runs *runs) {
    runs_close_sessions(runs);
    world_view_close(runs->world_view);
    runs->world_view = NULL;
}

static void release(void *resource) {
    Runs *runs = resource;
    runs_close(runs);
    arena_release(&runs->assets);
    buffer_release(&runs->scored_map);
}

Runs *runs_new(Arena *arena, const Devices *devices, Profile *profile, const char *record,
               Error *fatal) {
    Runs *runs = ARENA_NEW(arena, Runs, 1);
    *runs = (Runs){devices, profile, record, fatal};
    arena_defer(arena, release, runs);
    return runs;
}

WorldView *runs_world_view(const Runs *runs) {
    return runs->world_view;
}

Session *runs_session(const Runs *runs) {
    return runs->session;
}

Run *runs_current(const Runs *runs) {
    return session_run(runs->session);
}

bool runs_is_concluded(const Runs *runs) {
    return runs->stored.concluded;
}

bool runs_is_playtest(const Runs *runs) {
    return runs->stored.is_playtest;
}

bool runs_has_proof(const Runs *runs) {
    return runs->has_proof;
}

const char *runs_map_path(const Runs *runs) {
    return runs->map_path.text;
}

bool runs_is_players(const Runs *runs) {
    return runs->session && session_driver(runs->session) == DRIVER_PLAYER;
}

bool runs_is_over(const Runs *runs) {
    return runs->world_view->game->boards.score(&(Score){0}, runs_current(runs));
}

bool runs_can_save(const Runs *runs) {
    return runs_is_players(runs) && !runs->stored.concluded && !runs_is_over(runs);
}

void runs_follow_map(Runs *runs, const char *path) {
    if (strcmp(runs->map_path.text, path) == 0) {
        return;
    }
    Error fault = {0};
    int folders = game_data()->count;
    arena_release(&runs->assets);
    runs->has_other_data |= game_data()->count != folders;
    folders = game_data()->count;
    campaign_assets_use(&runs->assets, path, &fault);
    runs->has_other_data |= game_data()->count != folders;
    runs->map_path = path_format("%s", path);
    notice_report(runs->profile->notice, &fault);
}

void runs_replace(Runs *runs, WorldView *world_view, Session *session) {
    runs_close_sessions(runs);
    if (world_view != runs->world_view) {
        canvas_flush(runs->devices->ui->canvas); // what waits there may use the old view's textures
        world_view_close(runs->world_view);
        runs->has_other_data = false;
        runs->has_proof = map_has_proof(world_view->scenario.map);
    }
    runs->world_view = world_view;
    runs->session = session;
}
