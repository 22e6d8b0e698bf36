#include "app/app.h"

#include <time.h>

static const float LONGEST_FRAME = 0.1f; // after a longer one the game slows, and does not jump
static const double LOADING_SLICE = 0.03;

World *app_load_world(Arena *arena, const char *map, Error *error) {
    Problems *problems = ARENA_NEW(arena, Problems, 1);
    World *world = world_load(arena, data_folder().text, map, problems, error);
    problems_print(problems, map ? map : "temple.txt", stderr);
    return world;
}

App *app_open(Arena *arena, const Options *options, bool offscreen, Error *error) {
    App *app = ARENA_NEW(arena, App, 1);
    *app =
        (App){.options = *options, .screen = &SCREEN_TITLE, .offscreen = offscreen, .error = error};
    app->world = app_load_world(arena, options->map, error);
    app->window = app->world ? window_open(arena, options, offscreen, error) : NULL;
    if (!app->window) {
        return NULL;
    }
    app->ui = &app->window->ui;
    Devices devices = {app->window->renderer,
                       audio_open(arena, offscreen ? AUDIO_SILENT : AUDIO_SPEAKERS), app->ui,
                       text_copy(arena, text_of(data_folder().text))};
    app->view = view_new(arena, devices, app->world, error);
    if (!app->view) {
        return NULL;
    }
    app->session = session_new(arena, app->world, app->view);
    platform_set_title(app->window->platform, text_copy(arena, ui_word(app->ui, "title")));
    return app;
}

bool app_place_is_ready(App *app, PlaceId place) {
    double until = platform_seconds() + LOADING_SLICE;
    float done;
    do {
        done = view_load(app->view, place, app->error);
    } while (done < 1 && !error_is_set(app->error) &&
             (app->offscreen || platform_seconds() < until));
    app->loading = done < 1;
    if (app->loading) {
        Vec2 middle = glms_vec2_scale(canvas_size(app->ui->canvas), 0.5f);
        ui_label(app->ui, v2(middle.x, middle.y - 18),
                 (TextStyle){FONT_TITLE, 24, UI_DIM, ALIGN_CENTRE, 2}, ui_word(app->ui, "loading"));
        canvas_rect(app->ui->canvas, (Rect){middle.x - 150, middle.y, 300, 3},
                    colour_faded(UI_DIM, 0.3f));
        canvas_rect(app->ui->canvas, (Rect){middle.x - 150, middle.y, 300 * done, 3}, UI_ACCENT);
    }
    return !app->loading;
}

const Screen *app_new_game(App *app) {
    Setup setup = app->options.setup;
    bool bot_plays = app->options.action == ACTION_BOT;
    if (!app->options.has_seed && !bot_plays) {
        setup.seed = (uint64_t)time(NULL);
    }
    session_begin(app->session, setup, bot_plays ? &app->options.plan : NULL);
    return &SCREEN_PLAY;
}

void app_change_screen(App *app, const Screen *screen) {
    if (screen == &SCREEN_TITLE) {
        view_reset(app->view);
    }
    app->screen = screen;
    app->screen_time = 0;
    app->ui->focus = 0;
}

static void capture_mouse_in_play(App *app) {
    const Session *session = app->session;
    bool wanted =
        app->screen == &SCREEN_PLAY && session->state->phase == PHASE_PLAY && !session->bot_plays;
    if (wanted != app->mouse_captured) {
        app->mouse_captured = wanted;
        platform_capture_mouse(app->window->platform, wanted);
    }
}

static void print_trace(const App *app) {
    static const char *const PHASES[PHASE_COUNT] = {"scene", "play", "puzzle", "dead", "ended"};
    const State *state = app->session->state;
    const Mark *mark = &state->mark;
    printf("{\"screen\": \"%s\", \"phase\": \"%s\", \"tick\": %d, \"x\": %.2f, \"y\": %.2f, \"z\": "
           "%.2f, "
           "\"yaw\": %.2f, \"pitch\": %.2f, \"health\": %.0f, \"shells\": %d}\n",
           app->loading ? "loading" : app->screen->name, PHASES[state->phase], state->tick,
           (double)mark->feet.x, (double)mark->feet.y, (double)mark->feet.z,
           (double)(mark->yaw / DEGREES), (double)(mark->pitch / DEGREES),
           (double)ceilf(mark->health), mark->gun.shells);
    fflush(stdout);
}

bool app_frame(App *app, const Frame *frame) {
    Frame steady = *frame;
    steady.seconds = glm_min(frame->seconds, LONGEST_FRAME);
    window_begin_frame(app->window, &steady);
    app->screen_time += app->loading ? 0 : steady.seconds;
    const Screen *next = app->screen->show(app);
    window_end_frame(app->window);
    view_end_frame(app->view, steady.seconds);
    if (app->options.trace) {
        print_trace(app);
    }
    if (!next || error_is_set(app->error)) {
        return false;
    }
    if (next != app->screen) {
        app_change_screen(app, next);
    }
    capture_mouse_in_play(app);
    return true;
}
