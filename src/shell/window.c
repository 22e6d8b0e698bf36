#include "shell/window.h"

#include "engine/ui/frame.h"
#include "shell/page/words.h"
#include "shell/scenarios.h"

enum { PICTURE_GIVEN = -1, USUAL_RATE = 60 };

static void release_arena(void *arena) {
    arena_release(arena);
}

Window *window_open(Arena *arena, const Options *options, bool offscreen, Error *error) {
    Window *window = ARENA_NEW(arena, Window, 1);
    window->arena = arena;
    window->picture = options->has_quality || offscreen ? PICTURE_GIVEN : 0;
    window->platform = platform_open(arena, options->width, options->height, offscreen, error);
    if (!window->platform) {
        return NULL;
    }

    arena_defer(arena, release_arena, &window->drawing);
    window->ui.bindings = &DEFAULT_BINDINGS;
    window->ui.comfort = &DEFAULT_COMFORT;
    // A picture or a benchmark must not depend on the machine that it is made on.
    window->quality =
        options->has_quality || offscreen ? options->quality : renderer_suggest_quality();
    bool is_open = window_start_drawing(window, error) &&
                   ui_load_words(&window->ui, arena, game_data(), error);
    words_suit_host(&window->ui.words);
    return is_open ? window : NULL;
}

void window_stop_drawing(Window *window) {
    window->quality = renderer_quality(window->renderer);
    arena_release(&window->drawing);
    window->renderer = NULL;
    window->ui.canvas = NULL;
}

bool window_start_drawing(Window *window, Error *error) {
    Path fonts = path_format("%s/fonts", platform_share_folder().text);
    window->renderer = renderer_new(&window->drawing, game_data(), window->quality, error);
    window->ui.canvas =
        window->renderer ? canvas_new(&window->drawing, window->renderer, fonts.text, error) : NULL;
    return window->ui.canvas != NULL;
}

void window_begin_frame(Window *window, const Frame *frame) {
    renderer_begin_frame(window->renderer, frame->width, frame->height);
    ui_begin(&window->ui, frame);
}

static void toggle_full_screen(Window *window) {
    window->is_full_screen = !window->is_full_screen;
    platform_toggle_full_screen(window->platform);
}

void window_end_frame(Window *window) {
    Ui *ui = &window->ui;
    Overlay *overlay = &window->overlay;
    ui_end(ui);
    canvas_flush(ui->canvas);
    overlay_take_frame(overlay, ui->frame.seconds, renderer_end_frame(window->renderer));
    overlay->shown ^= ui_pressed_hotkey(ui, ACTION_OVERLAY, ui->widget_count == 0);
    if (overlay->shown) {
        overlay_draw(overlay, ui, renderer_scale(window->renderer));
        canvas_flush(ui->canvas);
    }
    if (ui_pressed_hotkey(&window->ui, ACTION_FULL_SCREEN, window->ui.widget_count == 0)) {
        toggle_full_screen(window);
    }
    platform_take_text(window->platform, window->ui.typing);
}

static void follow_picture(Window *window, int picture, Error *error) {
    Quality wanted = picture > 0 ? (Quality)(picture - 1) : renderer_suggest_quality();
    if (window->picture != PICTURE_GIVEN && wanted != renderer_quality(window->renderer)) {
        renderer_set_quality(window->renderer, wanted, error);
    }
    window->picture = picture;
}

void window_follow_settings(Window *window, const Settings *settings, Activity activity,
                            Error *error) {
    Renderer *renderer = window->renderer;
    if (settings->picture != window->picture) {
        follow_picture(window, settings->picture, error);
    }
    if (settings->full_screen != window->is_full_screen) {
        toggle_full_screen(window);
    }
    int cap = settings->frame_cap > 0 ? int_max((int)settings->frame_cap, 10) : 0;
    float usual = renderer_usual_scale(renderer_quality(renderer));
    if (!settings->holds_rate) {
        renderer_set_scale(renderer, usual);
    } else if (activity == ACTIVITY_PLAY) {
        renderer_set_scale(renderer,
                           governor_judge(&window->governor, window->ui.frame.seconds,
                                          cap > 0 ? int_min(cap, USUAL_RATE) : USUAL_RATE, usual));
    }
    renderer_set_brightness(renderer, settings->brightness / 100);
    platform_set_pace(window->platform, (Pace){settings->vsync, cap, activity == ACTIVITY_STILL});
}
