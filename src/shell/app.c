#include "shell/app.h"

#include "engine/ui/captions.h"
#include "shell/page/page.h"
#include "shell/page/words.h"
#include "shell/runs.h"
#include "shell/scenarios.h"
#include "shell/soundtrack.h"
#include "shell/trace.h"

static const float LONGEST_FRAME = 0.1f;    // after a longer one the game slows, and does not jump
static const float SETTLING_SECONDS = 1.5f; // in which a menu comes to rest
static const double LOADING_SLICE = 0.03;

static const SoundSpec CUES[CUE_COUNT] = {
    [CUE_NIGHT_MOVE] = {"ui_move", 1, 0.2f},
    [CUE_NIGHT_CHOICE] = {"ui_select", 1, 0.3f},
    [CUE_NIGHT_BACK] = {"ui_back", 1, 0.3f},
    [CUE_DAY_MOVE] = {"dungeon/button_move", 1, 0.3f},
    [CUE_DAY_CHOICE] = {"dungeon/button_choose", 1, 0.5f},
    [CUE_DAY_BACK] = {"dungeon/button_back", 1, 0.4f},
    [CUE_REFUSAL] = {"ui_refuse", 1, 0.4f},
    [CUE_REWIND] = {"rewind", 1, 0.8f},
};

static void release_retired(App *app) {
    while (app->retired_count > 0) {
        arena_release(&app->retired[--app->retired_count]);
    }
}

static void close_app(void *resource) {
    App *app = resource;
    app_close_screens(app);
    session_close(app->session);
    world_view_close(app->world_view);
    buffer_release(&app->scored_map);
}

static void open_players_files(App *app, Arena *arena, const char *folder) {
    Error settings = {0};
    Error scores = {0};
    host_keep_files();
    app->folder = folder;
    app->shelf = shelf_new(arena, folder);
    settings_open(&app->settings_file, path_format("%s/settings.txt", folder).text, &settings);
    app->settings = app->settings_file.agreed;
    scores_load(&app->scores, arena, path_format("%s/scores.txt", folder).text, &scores);
    app_report(app, &settings);
    app_report(app, &scores);
    if (app->options.has_difficulty) {
        app->settings.difficulty = app->options.setup.difficulty;
    }
    app->ui->bindings = &app->settings.bindings;
    app->settings.full_screen &= !host_is_page(); // a page may take the screen only on a click
    app->ui->comfort = &app->settings.comfort;
    app->settings_file.agreed = app->settings;
}

// With nowhere to keep files the games still play, and forget everything at the end.
static const char *find_players_folder(App *app, Arena *arena) {
    Path folder = app->offscreen ? (Path){0} : platform_player_folder();
    if (folder.text[0]) {
        Text path = text_of(folder.text);
        path.length -= path.start[path.length - 1] == '/';
        return text_copy(arena, path);
    }
    if (!app->offscreen) {
        Error fault = {0};
        app->keeping.forgets = true;
        error_set(&fault, "%s", ui_word(app->ui, "notice.no_folder").start);
        app_report(app, &fault);
    }
    return folder_temporary(arena, app->error);
}

static App *open_with(Arena *arena, const Options *options, AudioOutput output, Error *error) {
    bool offscreen = output != AUDIO_SPEAKERS;
    App *app = ARENA_NEW(arena, App, 1);
    *app = (App){.options = *options, .offscreen = offscreen, .error = error};
    app->window = window_open(arena, options, offscreen, error);
    if (!app->window) {
        return NULL;
    }
    app->ui = &app->window->ui;
    app->devices =
        (Devices){app->window->renderer, audio_open(arena, output), app->ui, game_data()};
    app->cues = bank_load(arena, app->devices.audio, app->devices.data, CUES, CUE_COUNT, error);
    app->music = music_new(arena, app->devices.audio, app->devices.data, error);
    const char *folder = app->cues && app->music ? find_players_folder(app, arena) : NULL;
    if (!folder) {
        return NULL;
    }
    open_players_files(app, arena, folder);
    app->trace = options->trace ? trace_new(arena, app->ui->canvas) : NULL;
    arena_defer(arena, close_app, app);
    return app;
}

App *app_open(Arena *arena, const Options *options, bool offscreen, Error *error) {
    return open_with(arena, options, offscreen ? AUDIO_SILENT : AUDIO_SPEAKERS, error);
}

App *app_open_overheard(Arena *arena, const Options *options, Error *error) {
    return open_with(arena, options, AUDIO_LOOPBACK, error);
}

// A screen that has just been left may still be drawing, so its memory outlasts the frame.
static void retire_top(App *app) {
    if (app->retired_count == APP_DEEPEST) {
        canvas_flush(app->ui->canvas);
        arena_release(&app->retired[--app->retired_count]);
    }
    app->retired[app->retired_count++] = app->stack[--app->depth].arena;
}

void app_push(App *app, const Screen *screen) {
    if (app->depth > 0) {
        app->stack[app->depth - 1].focus = app->ui->focus;
    }
    StackEntry *entry = &app->stack[app->depth++];
    *entry = (StackEntry){screen};
    app->has_turned = true;
    entry->own = arena_alloc(&entry->arena, 1, screen->size);
    ui_reset(app->ui);
    ui_swallow(app->ui);
    if (screen->open) {
        screen->open(app, entry->own, &entry->arena);
    }
}

void app_pop(App *app) {
    app->ui->went_back |= app->ui->frame.pressed[KEY_ESCAPE];
    retire_top(app);
    app->has_turned = true;
    ui_reset(app->ui);
    ui_swallow(app->ui);
    app->ui->focus = app->depth > 0 ? app->stack[app->depth - 1].focus : 0;
}

void app_quit(App *app) {
    while (app->depth > 0) {
        retire_top(app);
    }
}

void app_close_screens(App *app) {
    app_quit(app);
    release_retired(app);
}

const Screen *app_top(const App *app) {
    return app->depth > 0 ? app->stack[app->depth - 1].screen : NULL;
}

bool app_shows(const App *app, const Screen *screen) {
    for (int i = 0; i < app->depth; i++) {
        if (app->stack[i].screen == screen) {
            return true;
        }
    }
    return false;
}

void app_go(App *app, const Screen *screen) {
    app_quit(app);
    app_push(app, screen);
}

void app_go_to_menu(App *app, const Game *game) {
    runs_leave(app);
    app->game = game;
    app_go(app, game ? game->menu : &SCREEN_TITLE);
}

float app_screen_time(const App *app) {
    return app->depth > 0 ? app->stack[app->depth - 1].time : 0;
}

static void show_notice(App *app, Text text, bool is_fault) {
    text_store(app->notice, sizeof app->notice, text);
    words_hide_page_folders(app->notice);
    app->notice_is_fault = is_fault;
    app->has_refused |= is_fault;
    app->notice_time = is_fault ? 9 : 1.8f;
}

void app_notify(App *app, Text text) {
    if (app->notice_time <= 0 || !app->notice_is_fault) {
        show_notice(app, text, false);
    }
}

void app_notify_saved(App *app) {
    app->keeping.owes_saved = true;
}

bool app_report(App *app, const Error *error) {
    if (error_is_set(error)) {
        fprintf(stderr, "clew: %s\n", error->text);
        show_notice(app, text_of(error->text), true);
    }
    return !error_is_set(error);
}

void app_save_settings(App *app) {
    Error error = {0};
    settings_save(&app->settings_file, &app->settings, &error);
    app_report(app, &error);
}

void app_draw_night_sky(App *app) {
    Vec2 size = canvas_size(app->ui->canvas);
    canvas_fade_down(app->ui->canvas, (Rect){0, 0, size.x, size.y}, v4(0.09f, 0.13f, 0.22f, 1),
                     v4(0.02f, 0.03f, 0.06f, 1));
}

void app_draw_progress(App *app, float share) {
    Ui *ui = app->ui;
    Vec2 middle = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    ui_label(ui, v2(middle.x, middle.y - 18), (TextStyle){FONT_TITLE, 24, UI_DIM, ALIGN_CENTRE, 2},
             ui_word(ui, "loading"));
    canvas_rect(ui->canvas, (Rect){middle.x - 150, middle.y, 300, 3}, colour_faded(UI_DIM, 0.3f));
    canvas_rect(ui->canvas, (Rect){middle.x - 150, middle.y, 300 * share, 3}, UI_ACCENT);
}

bool app_load(App *app, float (*step)(void *view, const void *state, Error *error),
              const void *state) {
    double until = platform_seconds() + LOADING_SLICE;
    float done;
    do {
        done = step(app->world_view->view, state, app->error);
    } while (done < 1 && !error_is_set(app->error) &&
             (app->offscreen || platform_seconds() < until));
    app->loading = done < 1;
    if (app->loading) {
        app_draw_progress(app, done);
    }
    return !app->loading;
}

bool app_is_ready(App *app) {
    const ViewCalls *view = &app->world_view->game->view;
    return !view->load || app_load(app, view->load, app->session->run->state);
}

bool app_draw_backdrop(App *app) {
    Session *session = app->session;
    if (session && session->driver != DRIVER_DEMO) {
        if (run_summary(session->run).waiting) { // the world is still, but the view lives on
            session_advance(session, &app->ui->frame, &app->settings, false);
        }
        if (app_is_ready(app)) {
            session_draw_world(session);
        }
    } else if (app->game) {
        app->game->draw_backdrop(app);
    } else {
        app_draw_night_sky(app);
    }
    return !app->loading && !error_is_set(app->error);
}

static void draw_notice(App *app) {
    Ui *ui = app->ui;
    float presence = ramp(0, 0.3f, app->notice_time);
    if (presence == 0) {
        return;
    }
    Vec2 size = canvas_size(ui->canvas);
    Text text = text_of(app->notice);
    TextStyle style = {FONT_TEXT, 20, colour_faded(UI_WHITE, presence), ALIGN_CENTRE, 0};
    float width = glm_min(canvas_text_width(ui->canvas, style, text) + 1, size.x - 100);
    int lines = 0;
    for (Text rest = text_trim(text); rest.length > 0; lines++) {
        ui_wrap_line(ui, style, &rest, width);
    }
    float height = 26 * (float)lines + 14;
    bool is_over_panel = app->depth > 1 && ui->widget_count > 0; // whose buttons it must not hide
    Rect box = {(size.x - width) / 2 - 18, size.y - (is_over_panel ? 2 : 128) - height, width + 36,
                height};
    Colour ground = app->notice_is_fault ? v4(0.5f, 0.07f, 0.07f, 1) : v4(0.05f, 0.07f, 0.12f, 1);
    ground = colour_faded(ground, 0.92f * presence);
    canvas_round_rect(ui->canvas, box, 12, ground, ground);
    ui_paragraph(ui, v2(size.x / 2, box.y + 26), style, text, width);
    app->notice_time -= ui->frame.seconds;
}

static Activity activity_of(App *app, const Frame *frame) {
    bool is_paused = app_shows(app, &SCREEN_PAUSE);
    bool is_changing = !is_paused || frame->has_events || app->has_turned || app->loading ||
                       app->notice_time > 0 || app->keeping.is_storing || app->trace;
    app->still_seconds = is_changing ? 0 : app->still_seconds + frame->seconds;
    if (app->still_seconds > SETTLING_SECONDS) {
        return ACTIVITY_STILL;
    }
    return app->wants_mouse && !app->loading ? ACTIVITY_PLAY : ACTIVITY_MENU;
}

static void play_cue(App *app) {
    const Ui *ui = app->ui;
    bool is_day = ui->look == LOOK_DAY;
    Vec3 nowhere = {0};
    if (app->has_refused) {
        bank_play(app->cues, CUE_REFUSAL, nowhere);
    } else if (ui->went_back) {
        bank_play(app->cues, is_day ? CUE_DAY_BACK : CUE_NIGHT_BACK, nowhere);
    } else if (ui->chose) {
        bank_play(app->cues, is_day ? CUE_DAY_CHOICE : CUE_NIGHT_CHOICE, nowhere);
    } else if (ui->moved) {
        bank_play(app->cues, is_day ? CUE_DAY_MOVE : CUE_NIGHT_MOVE, nowhere);
    }
    app->has_refused = false;
}

static void end_frame(App *app, const Frame *frame) {
    Ui *ui = app->ui;
    play_cue(app);
    soundtrack_end_frame(app, frame->seconds);
    if (app->wants_mouse != app->has_mouse) {
        app->has_mouse = app->wants_mouse;
        platform_capture_mouse(app->window->platform, app->has_mouse);
    }
    bool is_steering = app->wants_mouse && !app->has_turned;
    Chord chord = is_steering ? bindings_chord(ui->bindings) : (Chord){0};
    platform_set_chord(app->window->platform, &chord);
    bool was_full_screen = app->window->is_full_screen;
    window_end_frame(app->window);
    if (app->window->is_full_screen != was_full_screen) {
        app->settings.full_screen = !was_full_screen;
        app_save_settings(app);
    }
    Error fault = {0};
    window_follow_settings(app->window, &app->settings, activity_of(app, frame), &fault);
    app_report(app, &fault);
    release_retired(app);
}

static bool may_close(App *app) {
    for (StackEntry *entry = app->stack; entry < app->stack + app->depth; entry++) {
        if (entry->screen->objects_to_closing &&
            entry->screen->objects_to_closing(app, entry->own)) {
            return false;
        }
    }
    return true;
}

// Only a change that the player sees happen has a transition, so a staged scene has none.
static void show_screen(App *app, const StackEntry *top) {
    const Game *game = app->game;
    const Session *session = app->session;
    bool is_watched = game && (top->screen == game->play || top->screen == &SCREEN_VIEWER);
    app->has_turned = false;
    if (deliveries_are_in(app)) {
        top->screen->show(app, top->own);
    }
    if (is_watched && app->settings.captions) {
        captions_draw(app->ui, app->devices.audio);
    }
    if (!app->loading) {
        transition_show(&app->transition, app->ui);
    }
    if (app->has_turned) {
        bool is_cut = app->game != game || app->session != session;
        app->transition = (Transition){is_cut ? TRANSITION_CUT : TRANSITION_PAGE};
    }
}

bool app_frame(App *app, const Frame *frame) {
    if (frame->closing && may_close(app)) {
        return false;
    }
    if (!survival_can_draw(app)) {
        return !error_is_set(app->error);
    }
    if (host_is_leaving()) {
        survival_keep_work(app);
    }
    audio_hold(app->devices.audio, !host_may_sound());
    arrivals_take_link(app);
    Frame steady = *frame;
    steady.dropped = arrivals_take_files(app, frame->dropped);
    steady.seconds = glm_min(frame->seconds, LONGEST_FRAME);
    if (frame->resting) {
        soundtrack_end_frame(app, steady.seconds);
        return true;
    }
    keeping_follow_others(app);
    window_begin_frame(app->window, &steady);
    app->ui->look = app->game ? app->game->look : LOOK_NIGHT;
    StackEntry *top = &app->stack[app->depth - 1];
    const Screen *screen = top->screen;
    top->time += app->loading ? 0 : steady.seconds;
    app->wants_mouse = app->loading = false;
    show_screen(app, top);
    keeping_follow(app);
    ui_magnify(app->ui, true);
    draw_notice(app);
    ui_magnify(app->ui, false);
    end_frame(app, &steady);
    if (app->depth == 0 && host_is_page()) {
        app_go_to_menu(app, NULL);
    }
    if (app->trace) {
        trace_print(app->trace, app->loading ? "loading" : screen->name, frame, app->session);
    }
    return app->depth > 0 && !error_is_set(app->error);
}

// In a browser platform_run never returns, so the last frame does what is left.
static bool run_frame(void *context, const Frame *frame) {
    App *app = context;
    if (app_frame(app, frame)) {
        return true;
    }
    if (app->window->renderer && (!app->world_view || app->world_view->view)) {
        runs_keep(app);
    }
    shelf_finish(app->shelf);
    keeping_follow(app);
    return false;
}

void app_run(App *app) {
    app->transition = (Transition){TRANSITION_CUT};
    platform_run(app->window->platform, run_frame, app);
}
