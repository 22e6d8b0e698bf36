#include "app/runs.h"

#include "app/venues.h"
#include "core/random.h"
#include "platform/host.h"

#include <inttypes.h>
#include <string.h>
#include <time.h>

enum {
    SHORTEST_REPLAY_TICKS = 3 * TICKS_PER_SECOND,
    MOST_UNFINISHED_REPLAYS = 20, // of each game
};

// A game of Tale of Time and an endless run each have their own, and a level has one for all its
// runs. So starting something never costs the player anything else.
static Path autosave_name(const Run *run) {
    const Venue *venue = run->venue;
    char board[BOARD_SIZE];
    venue_name_board(board, venue);
    if (venue->own_map) { // two maps may have one title
        snprintf(board, sizeof board, "%s-map-%016" PRIx64, venue->rules->name, venue->world_hash);
    }
    Path slot = venue->own_map || venue->level > 0
                    ? path_format("auto")
                    : path_format("auto-%" PRIu64, run_summary(run).setup.seed);
    return shelf_name(RUN_FILE_SAVE, board, slot.text);
}

static bool is_same_journey(const Run *a, const Run *b) {
    return venue_is_same(a->venue, b->venue) &&
           run_summary(a).setup.seed == run_summary(b).setup.seed;
}

static void keep_replay(App *app);

static Theatre *theatre_for(App *app, const Venue *venue, const char *name, Error *error) {
    return app->theatre && venue_is_same(&app->theatre->venue, venue)
               ? app->theatre
               : theatre_open(app->devices, venue, name, error);
}

// What was being played is given up for something else, so it leaves no autosave.
static void move_to(App *app, Theatre *theatre, Session *session) {
    runs_conclude(app);
    keep_replay(app);
    session_close(app->session);
    if (theatre != app->theatre) {
        canvas_flush(app->ui->canvas); // what waits there may use the old view's textures
        theatre_close(app->theatre);
    }
    app->theatre = theatre;
    app->session = session;
    app->game = theatre->game;
}

static bool open_theatre(App *app, const Venue *venue, const char *name, Error *error) {
    Theatre *theatre = theatre_for(app, venue, name, error);
    if (theatre) {
        move_to(app, theatre, NULL);
    }
    return theatre != NULL;
}

bool runs_open_theatre(App *app, const Game *game, Booking booking, Error *error) {
    Arena scratch = {0};
    Venue venue;
    Path name = game->book(&venue, &scratch, booking, error);
    bool opened = name.text[0] && open_theatre(app, &venue, name.text, error);
    arena_release(&scratch);
    return opened;
}

void runs_begin_again(App *app, Setup setup) {
    Session *session = session_open(app->theatre);
    session->run = run_new(&session->arena, &app->theatre->venue);
    run_begin(session->run, setup);
    move_to(app, app->theatre, session);
    session_start(session, DRIVER_PLAYER);
}

bool runs_begin(App *app, const Game *game, Booking booking, Setup setup, Error *error) {
    if (!runs_open_theatre(app, game, booking, error)) {
        return false;
    }
    runs_begin_again(app, setup);
    return true;
}

static bool begin_at(App *app, const Venue *venue, const char *name, Setup setup, Error *error) {
    if (!open_theatre(app, venue, name, error)) {
        return false;
    }
    runs_begin_again(app, setup);
    return true;
}

bool runs_begin_on(App *app, const Game *game, Text map, const char *name, Setup setup,
                   Error *error) {
    return begin_at(app, &(Venue){game->rules, map, .own_map = true}, name, setup, error);
}

bool runs_begin_scored_again(App *app, Setup setup, Error *error) {
    return begin_at(app, &app->scored_venue, "the map", setup, error);
}

bool runs_load(App *app, const char *path, RunFileKind kind, const Game *game, Error *error) {
    Arena scratch = {0};
    shelf_finish(app->shelf);
    const RunFile *file = venue_open_file(&scratch, path, kind, game, error);
    Theatre *theatre = file ? theatre_for(app, &file->venue, path, error) : NULL;
    Session *session = theatre ? session_open(theatre) : NULL;
    Run *run = session ? run_file_read(file, &session->arena, &theatre->venue, error) : NULL;
    arena_release(&scratch);
    if (!run) {
        session_close(session);
        theatre_close(theatre == app->theatre ? NULL : theatre);
        return false;
    }
    session->run = run;
    if (kind == RUN_FILE_SAVE) {
        run_cut(run);
        if (runs_can_save(app) &&
            is_same_journey(app->session->run, run)) { // it goes on, so it leaves no replay
            app->session->concluded = true;
        }
    } else {
        run_show(run, 0);
    }
    move_to(app, theatre, session);
    session_start(session, kind == RUN_FILE_SAVE ? DRIVER_PLAYER : DRIVER_REPLAY);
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

void runs_play_new(App *app, Booking booking) {
    Error error = {0};
    Setup setup = runs_setup(app);
    setup.seed = booking.stage > 0 ? booking.seed : setup.seed;
    runs_begin(app, app->game, booking, setup, &error);
    if (app_report(app, &error)) {
        app_go(app, app->game->play);
    }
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
    return app->theatre->game->boards.score(&(Score){0}, app->session->run);
}

bool runs_can_save(const App *app) {
    return is_players(app) && !app->session->concluded && !is_over(app);
}

static void draw_for_picture(void *session) {
    session_draw_world(session);
}

static void put_on_shelf(App *app, RunFileKind kind, const char *name, const char *title) {
    const Theatre *theatre = app->theatre;
    const ViewCalls *view = &theatre->game->view;
    Run *run = app->session->run;
    Label label;
    label_run(&label, kind, run);
    text_store(label.name, sizeof label.name, text_of(title));
    label.has_picture =
        host_can_draw() && (!view->load || view->load(theatre->view, run->state, app->error) == 1);
    if (label.has_picture) {
        renderer_take_picture(app->devices.renderer, draw_for_picture, app->session, PICTURE_WIDTH,
                              PICTURE_HEIGHT, label.picture[0][0]);
    }
    shelf_put(app->shelf, name, run, &label);
}

void runs_save(App *app, const char *name, const char *title) {
    put_on_shelf(app, RUN_FILE_SAVE, name, title);
}

void runs_autosave(App *app) {
    runs_save(app, autosave_name(app->session->run).text, ui_word(app->ui, "slot.auto").start);
    app->session->autosaved_at = app->session->ticks_moved;
}

bool runs_autosave_now(App *app) {
    runs_autosave(app);
    shelf_finish(app->shelf);
    ShelfNews news = shelf_take_news(app->shelf);
    app_report(app, &news.error);
    app->session->autosaved_at = news.saved ? app->session->autosaved_at : -1;
    return news.saved;
}

static Path replay_name(const App *app, const char *lead) {
    const Run *run = app->session->run;
    Path slot =
        path_format("%s%" PRIu64 "-%08" PRIx64, lead, (uint64_t)time(NULL), run_hash(run) >> 32);
    return shelf_name(RUN_FILE_REPLAY, run->venue->rules->name, slot.text);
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
    put_on_shelf(app, RUN_FILE_REPLAY, name, ui_word(app->ui, title_key).start);
    record_if_asked(app);
}

static void make_room_for_unfinished(App *app) {
    Arena scratch = {0};
    Path prefix = path_format("%s-unfinished-", app->theatre->game->rules->name);
    Listing old = shelf_list(app->shelf, &scratch, RUN_FILE_REPLAY, prefix.text);
    for (int i = MOST_UNFINISHED_REPLAYS - 1; i < old.count; i++) {
        shelf_remove(app->shelf, RUN_FILE_REPLAY, old.names[i]);
    }
    arena_release(&scratch);
}

static void keep_replay(App *app) {
    if (!is_players(app) || app->session->concluded) {
        return;
    }
    if (run_summary(app->session->run).outcome == OUTCOME_WIN) { // one maze of an endless run
        put_replay(app, replay_name(app, "").text, "replay.won");
    } else if (app->session->ticks_moved >= SHORTEST_REPLAY_TICKS) {
        make_room_for_unfinished(app);
        put_replay(app, replay_name(app, "unfinished-").text, "replay.unfinished");
    }
}

static void remember_venue(App *app, const Venue *venue) {
    app->scored_map.size = 0;
    buffer_append(&app->scored_map, venue->map.start, (size_t)venue->map.length);
    app->scored_venue = *venue;
    app->scored_venue.map.start = (const char *)app->scored_map.data;
}

void runs_end(App *app) {
    const Run *run = app->session->run;
    Error error = {0};
    Score score = {0};
    app->theatre->game->boards.score(&score, run);
    score.date = (uint64_t)time(NULL);
    score.rewound = run->rewound;
    text_store(score.name, sizeof score.name, text_of(app->settings.name));
    text_store(score.replay, sizeof score.replay, text_of(replay_name(app, "").text));
    shelf_remove(app->shelf, RUN_FILE_SAVE, autosave_name(run).text);
    put_replay(app, score.replay, score.won ? "replay.won" : "replay.lost");
    scores_put(&app->scores, &score, NULL, &error);
    app_report(app, &error);
    app->new_score = score;
    remember_venue(app, run->venue);
}

void runs_conclude(App *app) {
    if (is_players(app) && !app->session->concluded && is_over(app)) {
        runs_end(app);
    }
}

void runs_keep(App *app) {
    runs_conclude(app);
    if (runs_can_save(app) && app->session->ticks_moved != app->session->autosaved_at) {
        runs_autosave(app);
    }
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

Text runs_describe(Ui *ui, const Venue *venue, const char *place) {
    if (venue->stage > 0) {
        return ui_phrase(ui, "place.stage", ui_number(ui, venue->stage), (Text){0});
    }
    if (venue->level > 0) {
        return ui_phrase(ui, place[0] ? "place.titled_level" : "place.level",
                         ui_number(ui, venue->level), text_of(place));
    }
    const char *key = ui_print(ui, "%s.place.%s", venue->rules->name, place).start;
    if (entries_find(&ui->words, key)) {
        return ui_word(ui, key);
    }
    return place[0] ? text_of(place) : ui_word(ui, "place.untitled");
}
