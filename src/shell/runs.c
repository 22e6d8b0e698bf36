#include "shell/runs.h"

#include "engine/core/random.h"
#include "engine/platform/host.h"
#include "engine/ui/translate.h"
#include "shell/games.h"
#include "shell/maps/proving.h"
#include "shell/mods/campaign_assets.h"
#include "shell/own_maps.h"
#include "shell/scenarios.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

enum {
    SHORTEST_REPLAY_TICKS = 3 * TICKS_PER_SECOND,
    MOST_UNFINISHED_REPLAYS = 20, // of each game
    MOST_LEFT_SAVES = 5,          // the same
};

// What has been stored of the session's run.
typedef struct {
    Slot autosave;
    int autosaved_at;    // how many ticks the session had moved by then
    bool may_go_unsaved; // the player has been told that it cannot be saved
    bool concluded;      // its replay and score have been kept
    bool is_playtest;
} Stored;

struct Runs {
    const Devices *devices;
    Profile *profile;
    const char *record; // the file that the next replay also goes to; NULL for none
    Error *fatal;

    WorldView *world_view;
    Session *session;
    Session *put_by; // while the proof of its map is watched
    bool has_proof;
    Path map_path;
    Arena assets;        // of the campaign that the map is in
    bool has_other_data; // than the world view was made from
    Stored stored;

    Score new_score;
    const Game *scored_game;
    Scenario scored_scenario;
    Buffer scored_map;
};

static void close_sessions(Runs *runs) {
    session_close(runs->session);
    session_close(runs->put_by);
    runs->session = runs->put_by = NULL;
}

void runs_close(Runs *runs) {
    close_sessions(runs);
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

const Score *runs_new_score(const Runs *runs) {
    return &runs->new_score;
}

const Scenario *runs_scored_scenario(const Runs *runs) {
    return &runs->scored_scenario;
}

// By the level or the map; or else by the seed. Two players have their own.
static Path autosave_name(const Run *run) {
    const Scenario *scenario = run->scenario;
    char board[BOARD_SIZE];
    scenario_name_board(board, scenario);
    if (scenario->kind == SCENARIO_OWN_MAP) { // two maps may have one title
        snprintf(board, sizeof board, "%s-map-%016" PRIx64, scenario->rules->name,
                 scenario->world_hash);
    }
    Setup setup = run_summary(run).setup;
    const char *lead = setup_players(setup) > 1 ? "pair-auto" : "auto";
    Path slot = scenario->kind == SCENARIO_OWN_MAP || scenario->kind == SCENARIO_LEVEL
                    ? path_format("%s", lead)
                    : path_format("%s-%" PRIu64, lead, setup.seed);
    return shelf_name(RUN_FILE_SAVE, board, slot.text);
}

static bool is_same_journey(const Run *a, const Run *b) {
    return scenario_is_same(a->scenario, b->scenario) &&
           run_summary(a).setup.seed == run_summary(b).setup.seed;
}

static bool is_players(const Runs *runs) {
    return runs->session && session_driver(runs->session) == DRIVER_PLAYER;
}

static void keep_replay(Runs *runs);
static bool keep_before_loading(Runs *runs, const Run *loaded, const Slot *slot, Error *error);

const char *runs_map_path(const Runs *runs) {
    return runs->map_path.text;
}

// Before a world is opened. A campaign whose assets have a fault is played without them.
static void follow_map(Runs *runs, const char *path) {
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

// A save holds its map's text, and nothing of where that came from.
static void follow_scenario(Runs *runs, const Scenario *scenario) {
    Path path = scenario->kind == SCENARIO_OWN_MAP
                    ? own_maps_find(shelf_maps_folder(runs->profile->shelf).text, scenario->map)
                    : (Path){0};
    follow_map(runs, path.text);
}

static WorldView *world_view_for(Runs *runs, const Game *game, const Scenario *scenario,
                                 const char *name, Error *error) {
    return runs->world_view && !runs->has_other_data &&
                   scenario_is_same(&runs->world_view->scenario, scenario)
               ? runs->world_view
               : world_view_open(*runs->devices, game, scenario, name, error);
}

static void replace(Runs *runs, WorldView *world_view, Session *session) {
    close_sessions(runs);
    if (world_view != runs->world_view) {
        canvas_flush(runs->devices->ui->canvas); // what waits there may use the old view's textures
        world_view_close(runs->world_view);
        runs->has_other_data = false;
        runs->has_proof = map_has_proof(world_view->scenario.map);
    }
    runs->world_view = world_view;
    runs->session = session;
}

// What was being played is given up for something else, so it leaves no autosave.
static void move_to(Runs *runs, WorldView *world_view, Session *session) {
    runs_conclude(runs);
    keep_replay(runs);
    replace(runs, world_view, session);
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
    follow_map(runs, name.text[0] && choice.kind == SCENARIO_OWN_MAP ? choice.map : "");
    bool opened = name.text[0] && open_world_view(runs, game, &scenario, name.text, error);
    if (!opened) {
        follow_map(runs, before.text);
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
    follow_map(runs, "");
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
    if (!run || !keep_before_loading(runs, run, &autosave, error)) {
        session_close(session);
        world_view_close(world_view == runs->world_view ? NULL : world_view);
        follow_map(runs, before.text);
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

Path runs_find_unfinished(Runs *runs) {
    Arena scratch = {0};
    Path stem = autosave_name(runs_current(runs));
    *strrchr(stem.text, '.') = '\0';
    Listing saves = shelf_list(runs->profile->shelf, &scratch, RUN_FILE_SAVE, stem.text);
    Path found = {0};
    for (int i = 0; i < saves.count && !found.text[0]; i++) {
        Path path = shelf_path(runs->profile->shelf, RUN_FILE_SAVE, saves.names[i]);
        if (strchr(". ", saves.names[i][strlen(stem.text)]) && // and no longer seed
            scenario_open_file(&scratch, path.text, RUN_FILE_SAVE, runs->world_view->game,
                               &(Error){0})) {
            found = path_format("%s", saves.names[i]);
        }
    }
    arena_release(&scratch);
    return found;
}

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
    replace(runs, world_view, session);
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
    WorldView *world_view = is_players(runs) ? open_changed_map(runs, error) : NULL;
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
    replace(runs, world_view, session);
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

// For good: a campaign goes on after a death, and an endless run after a win.
static bool is_over(const Runs *runs) {
    return runs->world_view->game->boards.score(&(Score){0}, runs_current(runs));
}

bool runs_can_save(const Runs *runs) {
    return is_players(runs) && !runs->stored.concluded && !is_over(runs);
}

// A cutscene's still is drawn on the canvas, and must not be left waiting there.
static void draw_for_picture(void *context) {
    const Runs *runs = context;
    session_draw_world(runs->session);
    canvas_flush(runs->devices->ui->canvas);
}

static void make_label(Runs *runs, Label *label, RunFileKind kind, const char *title) {
    const WorldView *world_view = runs->world_view;
    const ViewCalls *view = &world_view->game->view;
    Run *run = runs_current(runs);
    label_run(label, kind, run);
    text_store(label->name, sizeof label->name, text_of(title));
    label->has_picture = host_can_draw() && (!view->load || view->load(world_view->view, run->state,
                                                                       runs->fatal) == 1);
    if (label->has_picture) {
        canvas_flush(runs->devices->ui->canvas); // what waits there belongs in the window
        renderer_take_picture(runs->devices->renderer, draw_for_picture, runs, PICTURE_WIDTH,
                              PICTURE_HEIGHT, label->picture[0][0]);
    }
}

// Like "dungeon-kept-1700000000.save".
static Path dated_save_name(const Runs *runs, const char *lead) {
    return shelf_name(RUN_FILE_SAVE, runs->world_view->game->rules->name,
                      path_format("%s%" PRIu64, lead, (uint64_t)time(NULL)).text);
}

void runs_save(Runs *runs, const char *name, const char *title) {
    Label label;
    make_label(runs, &label, RUN_FILE_SAVE, title);
    shelf_put(runs->profile->shelf, name, runs_current(runs), &label);
}

static void add_save(Runs *runs, const char *lead, const char *title) {
    Label label;
    make_label(runs, &label, RUN_FILE_SAVE, title);
    shelf_add(runs->profile->shelf, dated_save_name(runs, lead).text, runs_current(runs), &label);
}

void runs_save_new(Runs *runs, const char *title) {
    add_save(runs, "", title);
}

bool runs_set_aside(Runs *runs, const char *name) {
    Error error = {0};
    shelf_rename(runs->profile->shelf, name, dated_save_name(runs, RUNS_SET_ASIDE).text, &error);
    return notice_report(runs->profile->notice, &error);
}

void runs_save_moment(Runs *runs, const char *name, const char *title) {
    Arena scratch = {0};
    shelf_finish(runs->profile->shelf);
    const RunFile *old =
        scenario_open_file(&scratch, shelf_path(runs->profile->shelf, RUN_FILE_SAVE, name).text,
                           RUN_FILE_SAVE, runs->world_view->game, &(Error){0});
    bool is_another = old && old->label.play_ticks != run_summary(runs_current(runs)).play_ticks;
    arena_release(&scratch);
    if (!is_another || runs_set_aside(runs, name)) {
        runs_save(runs, name, title);
    }
}

void runs_autosave(Runs *runs) {
    Label label;
    make_label(runs, &label, RUN_FILE_SAVE, ui_english(runs->devices->ui, "slot.auto").start);
    shelf_put_in_slot(runs->profile->shelf, &runs->stored.autosave,
                      autosave_name(runs_current(runs)).text, runs_current(runs), &label);
    runs->stored.autosaved_at = session_ticks_moved(runs->session);
}

void runs_note_failed_write(Runs *runs) {
    runs->stored.autosaved_at = -1;
}

static bool has_unsaved_play(const Runs *runs) {
    return runs_can_save(runs) && session_ticks_moved(runs->session) != runs->stored.autosaved_at;
}

void runs_autosave_if_played(Runs *runs) {
    runs_conclude(runs);
    if (has_unsaved_play(runs)) {
        runs_autosave(runs);
    }
}

// Leaves the newest of those whose names go on with `lead`.
static void prune(Runs *runs, RunFileKind kind, const char *lead, int kept) {
    Arena scratch = {0};
    Path prefix = path_format("%s-%s", runs->world_view->game->rules->name, lead);
    Listing old = shelf_list(runs->profile->shelf, &scratch, kind, prefix.text);
    for (int i = kept; i < old.count; i++) {
        shelf_remove(runs->profile->shelf, kind, old.names[i]);
    }
    arena_release(&scratch);
}

// Waits for the run's last save. If that failed, it stops the player once.
static bool may_let_go(Runs *runs, Error *error) {
    shelf_finish(runs->profile->shelf);
    ShelfResult result = shelf_take_result(runs->profile->shelf);
    if (result.failed && !runs->stored.may_go_unsaved) {
        runs->stored.may_go_unsaved = true;
        runs_note_failed_write(runs);
        return error_set(error, "%s",
                         ui_phrase(runs->devices->ui, "notice.not_kept",
                                   ui_message(runs->devices->ui, text_of(result.error.text)),
                                   (Text){0})
                             .start);
    }
    notice_report(runs->profile->notice, &result.error);
    return true;
}

// The run gives way to an earlier moment of itself, and its autosave goes with it, unless `spared`
// is that very file.
static bool leave_behind(Runs *runs, const Slot *spared, Error *error) {
    add_save(runs, RUNS_LEFT_BEHIND, ui_english(runs->devices->ui, "slot.left").start);
    if (!may_let_go(runs, error)) {
        return false;
    }
    if (runs->stored.may_go_unsaved) {
        return true;
    }
    if (strcmp(runs->stored.autosave.name, spared->name) != 0) {
        shelf_empty_slot(runs->profile->shelf, &runs->stored.autosave);
    }
    prune(runs, RUN_FILE_SAVE, RUNS_LEFT_BEHIND, MOST_LEFT_SAVES);
    return true;
}

static bool keep_before_loading(Runs *runs, const Run *loaded, const Slot *slot, Error *error) {
    if (!runs_can_save(runs)) {
        return true;
    }
    const Run *run = runs_current(runs);
    bool is_same_game = strcmp(autosave_name(run).text, autosave_name(loaded).text) == 0 &&
                        run_summary(run).setup.seed == run_summary(loaded).setup.seed;
    if (is_same_game && session_ticks_moved(runs->session) > 0) {
        return leave_behind(runs, slot, error);
    }
    runs_autosave_if_played(runs);
    return may_let_go(runs, error);
}

bool runs_start_over(Runs *runs, Setup setup, Error *error) {
    if (runs_can_save(runs) && runs->stored.autosave.name[0] &&
        !leave_behind(runs, &(Slot){0}, error)) {
        return false;
    }
    runs_begin_again(runs, setup);
    return true;
}

static Path replay_name(const Runs *runs, const char *lead) {
    const Run *run = runs_current(runs);
    Path slot =
        path_format("%s%" PRIu64 "-%08" PRIx64, lead, (uint64_t)time(NULL), run_hash(run) >> 32);
    return shelf_name(RUN_FILE_REPLAY, run->scenario->rules->name, slot.text);
}

// Only the first run goes to the file that the command line names.
static void record_if_asked(Runs *runs) {
    Error error = {0};
    if (runs->record) {
        run_write(runs_current(runs), RUN_FILE_REPLAY, runs->record, &error);
        notice_report(runs->profile->notice, &error);
        runs->record = NULL;
    }
}

static void put_replay(Runs *runs, const char *name, const char *title_key) {
    runs->stored.concluded = true;
    Label label;
    make_label(runs, &label, RUN_FILE_REPLAY, ui_word(runs->devices->ui, title_key).start);
    shelf_put(runs->profile->shelf, name, runs_current(runs), &label);
    record_if_asked(runs);
}

static void keep_replay(Runs *runs) {
    if (!is_players(runs) || runs->stored.concluded) {
        return;
    }
    if (run_summary(runs_current(runs)).outcome == OUTCOME_WIN) { // one maze of an endless run
        put_replay(runs, replay_name(runs, "").text, "replay.won");
    } else if (session_ticks_moved(runs->session) >= SHORTEST_REPLAY_TICKS) {
        prune(runs, RUN_FILE_REPLAY, "unfinished-", MOST_UNFINISHED_REPLAYS - 1);
        put_replay(runs, replay_name(runs, "unfinished-").text, "replay.unfinished");
    }
}

static void remember_scenario(Runs *runs, const Scenario *scenario) {
    runs->scored_map.size = 0;
    buffer_append(&runs->scored_map, scenario->map.start, (size_t)scenario->map.length);
    runs->scored_game = runs->world_view->game;
    runs->scored_scenario = *scenario;
    runs->scored_scenario.map.start = (const char *)runs->scored_map.data;
}

void runs_end(Runs *runs) {
    const Run *run = runs_current(runs);
    Error error = {0};
    Score score = {0};
    runs->world_view->game->boards.score(&score, run);
    score.date = (uint64_t)time(NULL);
    score.rewound = run->rewound;
    text_store(score.name, sizeof score.name, text_of(runs->profile->settings.name));
    text_store(score.replay, sizeof score.replay, text_of(replay_name(runs, "").text));
    shelf_empty_slot(runs->profile->shelf, &runs->stored.autosave);
    put_replay(runs, score.replay, score.won ? "replay.won" : "replay.lost");
    scores_put(&runs->profile->scores, &score, NULL, &error);
    notice_report(runs->profile->notice, &error);
    runs->new_score = score;
    remember_scenario(runs, run->scenario);
}

void runs_name_score(Runs *runs, const char *name) {
    Error error = {0};
    Score named = runs->new_score;
    text_store(named.name, sizeof named.name, text_of(name));
    scores_put(&runs->profile->scores, &named, &runs->new_score, &error);
    notice_report(runs->profile->notice, &error);
    runs->new_score = named;
}

void runs_conclude(Runs *runs) {
    if (is_players(runs) && !runs->stored.concluded && is_over(runs)) {
        runs_end(runs);
    }
}

void runs_keep(Runs *runs) {
    runs_autosave_if_played(runs);
    keep_replay(runs);
    if (is_players(runs)) {
        record_if_asked(runs);
    }
}

void runs_leave(Runs *runs) {
    runs_keep(runs);
    close_sessions(runs);
    follow_map(runs, "");
}

bool runs_watch_proof(Runs *runs) {
    Session *replay = session_of_proof(runs->world_view);
    if (!replay) {
        return false;
    }
    if (has_unsaved_play(runs)) { // the window may be closed meanwhile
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
