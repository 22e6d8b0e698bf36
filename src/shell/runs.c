#include "shell/runs.h"

#include "engine/core/random.h"
#include "engine/platform/host.h"
#include "shell/own_maps.h"
#include "shell/scenarios.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

enum {
    SHORTEST_REPLAY_TICKS = 3 * TICKS_PER_SECOND,
    MOST_UNFINISHED_REPLAYS = 20, // of each game
    MOST_LEFT_SAVES = 5,          // the same
};

// By the level; or by the seed of a game of Tale of Time or of an endless run.
static Path autosave_name(const Run *run) {
    const Scenario *scenario = run->scenario;
    char board[BOARD_SIZE];
    scenario_name_board(board, scenario);
    if (scenario->own_map) { // two maps may have one title
        snprintf(board, sizeof board, "%s-map-%016" PRIx64, scenario->rules->name,
                 scenario->world_hash);
    }
    Path slot = scenario->own_map || scenario->level > 0
                    ? path_format("auto")
                    : path_format("auto-%" PRIu64, run_summary(run).setup.seed);
    return shelf_name(RUN_FILE_SAVE, board, slot.text);
}

static bool is_same_journey(const Run *a, const Run *b) {
    return scenario_is_same(a->scenario, b->scenario) &&
           run_summary(a).setup.seed == run_summary(b).setup.seed;
}

static void keep_replay(App *app);
static bool keep_before_loading(App *app, Session *loaded, Error *error);

static WorldView *world_view_for(App *app, const Scenario *scenario, const char *name,
                                 Error *error) {
    return app->world_view && scenario_is_same(&app->world_view->scenario, scenario)
               ? app->world_view
               : world_view_open(app->devices, scenario, name, error);
}

// What was being played is given up for something else, so it leaves no autosave.
static void move_to(App *app, WorldView *world_view, Session *session) {
    runs_conclude(app);
    keep_replay(app);
    session_close(app->session);
    if (world_view != app->world_view) {
        canvas_flush(app->ui->canvas); // what waits there may use the old view's textures
        world_view_close(app->world_view);
    }
    app->world_view = world_view;
    app->session = session;
    app->game = world_view->game;
}

static bool open_world_view(App *app, const Scenario *scenario, const char *name, Error *error) {
    WorldView *world_view = world_view_for(app, scenario, name, error);
    if (world_view) {
        move_to(app, world_view, NULL);
    }
    return world_view != NULL;
}

bool runs_open_world_view(App *app, const Game *game, LevelChoice choice, Error *error) {
    Arena scratch = {0};
    Scenario scenario;
    Path name = game->choose(&scenario, &scratch, choice, error);
    bool opened = name.text[0] && open_world_view(app, &scenario, name.text, error);
    if (opened && choice.map) {
        own_maps_note_played(shelf_maps_folder(app->shelf).text, choice.map);
    }
    arena_release(&scratch);
    return opened;
}

void runs_begin_again(App *app, Setup setup) {
    Session *session = session_open(app->world_view);
    session->run = run_new(&session->arena, &app->world_view->scenario);
    run_begin(session->run, setup);
    move_to(app, app->world_view, session);
    session_start(session, DRIVER_PLAYER);
}

bool runs_begin(App *app, const Game *game, LevelChoice choice, Setup setup, Error *error) {
    if (!runs_open_world_view(app, game, choice, error)) {
        return false;
    }
    runs_begin_again(app, setup);
    return true;
}

static bool begin_at(App *app, const Scenario *scenario, const char *name, Setup setup,
                     Error *error) {
    if (!open_world_view(app, scenario, name, error)) {
        return false;
    }
    runs_begin_again(app, setup);
    return true;
}

bool runs_begin_playtest(App *app, const Game *game, Text map, const char *name, Setup setup,
                         Error *error) {
    if (!begin_at(app, &(Scenario){game->rules, map, .own_map = true}, name, setup, error)) {
        return false;
    }
    app->session->concluded = true;
    return true;
}

bool runs_begin_scored_again(App *app, Setup setup, Error *error) {
    return begin_at(app, &app->scored_scenario, "the map", setup, error);
}

bool runs_load(App *app, const char *path, RunFileKind kind, const Game *game, Error *error) {
    Arena scratch = {0};
    shelf_finish(app->shelf);
    const RunFile *file = scenario_open_file(&scratch, path, kind, game, error);
    WorldView *world_view = file ? world_view_for(app, &file->scenario, path, error) : NULL;
    Session *session = world_view ? session_open(world_view) : NULL;
    Run *run = session ? run_file_read(file, &session->arena, &world_view->scenario, error) : NULL;
    if (run) {
        session->run = run;
        session->autosave = strstr(path_name(path), "-auto") ? slot_loaded_from(file) : (Slot){0};
    }
    arena_release(&scratch);
    if (!run || !keep_before_loading(app, session, error)) {
        session_close(session);
        world_view_close(world_view == app->world_view ? NULL : world_view);
        return false;
    }
    if (kind == RUN_FILE_SAVE) {
        run_cut(run);
        if (runs_can_save(app) &&
            is_same_journey(app->session->run, run)) { // it goes on, so it leaves no replay
            app->session->concluded = true;
        }
    } else {
        run_show(run, 0);
    }
    move_to(app, world_view, session);
    session_start(session, kind == RUN_FILE_SAVE ? DRIVER_PLAYER : DRIVER_REPLAY);
    session_hold(session);
    return true;
}

void runs_hand_over(App *app, Driver driver, BotOrders orders, int stop_at) {
    Session *session = app->session;
    session->pilot = pilot_take_over(&session->arena, session->run, orders, stop_at);
    session->driver = driver;
    session_jump(session);
}

Setup runs_setup(const App *app) {
    Setup setup = app->options.setup;
    setup.difficulty = app->settings.difficulty;
    if (!app->options.has_seed && !app->offscreen) { // short enough to pass on to a friend
        Random random = {(uint64_t)time(NULL) ^ (uint64_t)(platform_seconds() * 1e6) << 20};
        setup.seed = (uint64_t)random_below(&random, 1000000);
    }
    return setup;
}

void runs_play_new(App *app, LevelChoice choice) {
    Error error = {0};
    Setup setup = runs_setup(app);
    setup.seed = choice.stage > 0 ? choice.seed : setup.seed;
    runs_begin(app, app->game, choice, setup, &error);
    if (app_report(app, &error)) {
        runs_show_begun(app);
    }
}

void runs_show_begun(App *app) {
    app_go(app, app->game->play);
    if (runs_find_unfinished(app).text[0]) {
        app_push(app, &SCREEN_RESUME);
    }
}

Path runs_find_unfinished(App *app) {
    Arena scratch = {0};
    Path stem = autosave_name(app->session->run);
    *strrchr(stem.text, '.') = '\0';
    Listing saves = shelf_list(app->shelf, &scratch, RUN_FILE_SAVE, stem.text);
    Path found = {0};
    for (int i = 0; i < saves.count && !found.text[0]; i++) {
        Path path = shelf_path(app->shelf, RUN_FILE_SAVE, saves.names[i]);
        if (strchr(". ", saves.names[i][strlen(stem.text)]) && // and no longer seed
            scenario_open_file(&scratch, path.text, RUN_FILE_SAVE, app->game, &(Error){0})) {
            found = path_format("%s", saves.names[i]);
        }
    }
    arena_release(&scratch);
    return found;
}

bool runs_begin_next_stage(App *app, LevelChoice choice, Error *error) {
    Slot autosave = app->session->autosave;
    if (!runs_begin(app, app->game, choice, run_summary(app->session->run).setup, error)) {
        return false;
    }
    app->session->autosave = autosave;
    app->session->at_checkpoint = true;
    return true;
}

void runs_play_save(App *app, const char *name) {
    Error error = {0};
    runs_load(app, shelf_path(app->shelf, RUN_FILE_SAVE, name).text, RUN_FILE_SAVE, app->game,
              &error);
    if (app_report(app, &error)) {
        app_go(app, app->game->play);
    }
}

void runs_watch(App *app, const char *name) {
    Error error = {0};
    Path path = shelf_path(app->shelf, RUN_FILE_REPLAY, name);
    shelf_finish(app->shelf);
    if (!file_exists(path.text)) {
        app_notify(app, ui_word(app->ui, "notice.no_replay"));
        return;
    }
    runs_load(app, path.text, RUN_FILE_REPLAY, app->game, &error);
    if (app_report(app, &error)) {
        app_push(app, &SCREEN_VIEWER);
    }
}

static bool is_players(const App *app) {
    return app->session && app->session->driver == DRIVER_PLAYER;
}

// For good: Tale of Time goes on after a death, and an endless run after a win.
static bool is_over(const App *app) {
    return app->world_view->game->boards.score(&(Score){0}, app->session->run);
}

bool runs_can_save(const App *app) {
    return is_players(app) && !app->session->concluded && !is_over(app);
}

static void draw_for_picture(void *session) {
    session_draw_world(session);
}

static void make_label(App *app, Label *label, RunFileKind kind, const char *title) {
    const WorldView *world_view = app->world_view;
    const ViewCalls *view = &world_view->game->view;
    Run *run = app->session->run;
    label_run(label, kind, run);
    text_store(label->name, sizeof label->name, text_of(title));
    label->has_picture = host_can_draw() &&
                         (!view->load || view->load(world_view->view, run->state, app->error) == 1);
    if (label->has_picture) {
        renderer_take_picture(app->devices.renderer, draw_for_picture, app->session, PICTURE_WIDTH,
                              PICTURE_HEIGHT, label->picture[0][0]);
    }
}

// Like "dungeon-kept-1700000000.save".
static Path dated_save_name(const App *app, const char *lead) {
    return shelf_name(RUN_FILE_SAVE, app->world_view->game->rules->name,
                      path_format("%s%" PRIu64, lead, (uint64_t)time(NULL)).text);
}

void runs_save(App *app, const char *name, const char *title) {
    Label label;
    make_label(app, &label, RUN_FILE_SAVE, title);
    shelf_put(app->shelf, name, app->session->run, &label);
}

static void add_save(App *app, const char *lead, const char *title) {
    Label label;
    make_label(app, &label, RUN_FILE_SAVE, title);
    shelf_add(app->shelf, dated_save_name(app, lead).text, app->session->run, &label);
}

void runs_save_new(App *app, const char *title) {
    add_save(app, "", title);
}

bool runs_set_aside(App *app, const char *name) {
    Error error = {0};
    shelf_rename(app->shelf, name, dated_save_name(app, RUNS_SET_ASIDE).text, &error);
    return app_report(app, &error);
}

void runs_save_moment(App *app, const char *name, const char *title) {
    Arena scratch = {0};
    shelf_finish(app->shelf);
    const RunFile *old =
        scenario_open_file(&scratch, shelf_path(app->shelf, RUN_FILE_SAVE, name).text,
                           RUN_FILE_SAVE, app->game, &(Error){0});
    bool is_another = old && old->label.play_ticks != run_summary(app->session->run).play_ticks;
    arena_release(&scratch);
    if (!is_another || runs_set_aside(app, name)) {
        runs_save(app, name, title);
    }
}

void runs_autosave(App *app) {
    Session *session = app->session;
    Label label;
    make_label(app, &label, RUN_FILE_SAVE, ui_word(app->ui, "slot.auto").start);
    shelf_put_in_slot(app->shelf, &session->autosave, autosave_name(session->run).text,
                      session->run, &label);
    session->autosaved_at = session->ticks_moved;
}

void runs_note_failed_write(App *app) {
    if (app->session) {
        app->session->autosaved_at = -1;
    }
}

static bool has_unsaved_play(const App *app) {
    return runs_can_save(app) && app->session->ticks_moved != app->session->autosaved_at;
}

void runs_autosave_if_played(App *app) {
    runs_conclude(app);
    if (has_unsaved_play(app)) {
        runs_autosave(app);
    }
}

// Leaves the newest of those whose names go on with `lead`.
static void prune(App *app, RunFileKind kind, const char *lead, int kept) {
    Arena scratch = {0};
    Path prefix = path_format("%s-%s", app->world_view->game->rules->name, lead);
    Listing old = shelf_list(app->shelf, &scratch, kind, prefix.text);
    for (int i = kept; i < old.count; i++) {
        shelf_remove(app->shelf, kind, old.names[i]);
    }
    arena_release(&scratch);
}

// Waits for the run's last save. If that failed, it stops the player once.
static bool may_let_go(App *app, Error *error) {
    shelf_finish(app->shelf);
    ShelfNews news = shelf_take_news(app->shelf);
    if (news.failed && !app->session->may_go_unsaved) {
        app->session->may_go_unsaved = true;
        runs_note_failed_write(app);
        return error_set(
            error, "%s",
            ui_phrase(app->ui, "notice.not_kept", text_of(news.error.text), (Text){0}).start);
    }
    app_report(app, &news.error);
    return true;
}

// The run gives way to an earlier moment of itself, and its autosave goes with it, unless `spared`
// is that very file.
static bool leave_behind(App *app, const Slot *spared, Error *error) {
    Session *session = app->session;
    add_save(app, RUNS_LEFT_BEHIND, ui_word(app->ui, "slot.left").start);
    if (!may_let_go(app, error)) {
        return false;
    }
    if (session->may_go_unsaved) {
        return true;
    }
    if (strcmp(session->autosave.name, spared->name) != 0) {
        shelf_empty_slot(app->shelf, &session->autosave);
    }
    prune(app, RUN_FILE_SAVE, RUNS_LEFT_BEHIND, MOST_LEFT_SAVES);
    return true;
}

static bool keep_before_loading(App *app, Session *loaded, Error *error) {
    if (!runs_can_save(app)) {
        return true;
    }
    const Session *session = app->session;
    bool is_same_game =
        strcmp(autosave_name(session->run).text, autosave_name(loaded->run).text) == 0 &&
        run_summary(session->run).setup.seed == run_summary(loaded->run).setup.seed;
    if (is_same_game && session->ticks_moved > 0) {
        return leave_behind(app, &loaded->autosave, error);
    }
    runs_autosave_if_played(app);
    return may_let_go(app, error);
}

bool runs_start_over(App *app, Setup setup, Error *error) {
    if (runs_can_save(app) && app->session->autosave.name[0] &&
        !leave_behind(app, &(Slot){0}, error)) {
        return false;
    }
    runs_begin_again(app, setup);
    return true;
}

static Path replay_name(const App *app, const char *lead) {
    const Run *run = app->session->run;
    Path slot =
        path_format("%s%" PRIu64 "-%08" PRIx64, lead, (uint64_t)time(NULL), run_hash(run) >> 32);
    return shelf_name(RUN_FILE_REPLAY, run->scenario->rules->name, slot.text);
}

// Only the first run goes to the file that the command line names.
static void record_if_asked(App *app) {
    Error error = {0};
    if (app->options.record) {
        run_write(app->session->run, RUN_FILE_REPLAY, app->options.record, &error);
        app_report(app, &error);
        app->options.record = NULL;
    }
}

static void put_replay(App *app, const char *name, const char *title_key) {
    app->session->concluded = true;
    Label label;
    make_label(app, &label, RUN_FILE_REPLAY, ui_word(app->ui, title_key).start);
    shelf_put(app->shelf, name, app->session->run, &label);
    record_if_asked(app);
}

static void keep_replay(App *app) {
    if (!is_players(app) || app->session->concluded) {
        return;
    }
    if (run_summary(app->session->run).outcome == OUTCOME_WIN) { // one maze of an endless run
        put_replay(app, replay_name(app, "").text, "replay.won");
    } else if (app->session->ticks_moved >= SHORTEST_REPLAY_TICKS) {
        prune(app, RUN_FILE_REPLAY, "unfinished-", MOST_UNFINISHED_REPLAYS - 1);
        put_replay(app, replay_name(app, "unfinished-").text, "replay.unfinished");
    }
}

static void remember_scenario(App *app, const Scenario *scenario) {
    app->scored_map.size = 0;
    buffer_append(&app->scored_map, scenario->map.start, (size_t)scenario->map.length);
    app->scored_scenario = *scenario;
    app->scored_scenario.map.start = (const char *)app->scored_map.data;
}

void runs_end(App *app) {
    const Run *run = app->session->run;
    Error error = {0};
    Score score = {0};
    app->world_view->game->boards.score(&score, run);
    score.date = (uint64_t)time(NULL);
    score.rewound = run->rewound;
    text_store(score.name, sizeof score.name, text_of(app->settings.name));
    text_store(score.replay, sizeof score.replay, text_of(replay_name(app, "").text));
    shelf_empty_slot(app->shelf, &app->session->autosave);
    put_replay(app, score.replay, score.won ? "replay.won" : "replay.lost");
    scores_put(&app->scores, &score, NULL, &error);
    app_report(app, &error);
    app->new_score = score;
    remember_scenario(app, run->scenario);
}

void runs_conclude(App *app) {
    if (is_players(app) && !app->session->concluded && is_over(app)) {
        runs_end(app);
    }
}

void runs_keep(App *app) {
    runs_autosave_if_played(app);
    keep_replay(app);
    if (is_players(app)) {
        record_if_asked(app);
    }
}

void runs_leave(App *app) {
    runs_keep(app);
    session_close(app->session);
    app->session = NULL;
}

Text runs_describe(Ui *ui, const Scenario *scenario, const char *place) {
    if (scenario->stage > 0) {
        return ui_phrase(ui, "place.stage", ui_number(ui, scenario->stage), (Text){0});
    }
    if (scenario->level > 0) {
        return ui_phrase(ui, place[0] ? "place.titled_level" : "place.level",
                         ui_number(ui, scenario->level), text_of(place));
    }
    const char *key = ui_print(ui, "%s.place.%s", scenario->rules->name, place).start;
    if (entries_find(&ui->words, key)) {
        return ui_word(ui, key);
    }
    return place[0] ? text_of(place) : ui_word(ui, "place.untitled");
}
