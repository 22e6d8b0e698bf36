#include "shell/window.h"

#include "engine/ui/frame.h"
#include "shell/scenarios.h"

enum { PICTURE_UNSEEN = -1, PICTURE_AUTO = 0, USUAL_RATE = 60 };

static void release_arena(void *arena) {
    arena_release(arena);
}

// A phone would run High for a minute, and then be hot and slow.
static Quality best_quality(const Window *window) {
    return window->ui.is_phone ? QUALITY_MEDIUM : renderer_suggest_quality();
}

Window *window_open(Arena *arena, const Options *options, bool offscreen, Error *error) {
    Window *window = ARENA_NEW(arena, Window, 1);
    window->picture = PICTURE_UNSEEN;
    // A picture or a benchmark must not depend on the machine that it is made on.
    window->is_quality_given = options->has_quality || offscreen;
    window->platform = platform_open(arena, options->width, options->height, offscreen, error);
    if (!window->platform) {
        return NULL;
    }

    arena_defer(arena, release_arena, &window->drawing);
    window->ui.bindings = &DEFAULT_BINDINGS;
    window->ui.comfort = &DEFAULT_COMFORT;
    window->ui.is_phone = window->ui.by_touch =
        options->touch || platform_is_handheld(window->platform);
    window->quality = window->is_quality_given ? options->quality : best_quality(window);
    bool is_open =
        window_start_drawing(window, error) &&
        languages_open(&window->languages, arena, &window->ui, options->language, offscreen, error);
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

void window_end_frame(Window *window) {
    Ui *ui = &window->ui;
    Overlay *overlay = &window->overlay;
    ui_end(ui);
    canvas_flush(ui->canvas);
    overlay_take_frame(overlay, ui->frame.seconds, renderer_end_frame(window->renderer));
    overlay->shown ^= ui_pressed_hotkey(ui, ACTION_OVERLAY, ui->widget_count == 0);
    if (overlay->shown) {
        overlay_draw(overlay, ui, window->renderer);
        canvas_flush(ui->canvas);
    }
    if (ui_pressed_hotkey(&window->ui, ACTION_FULL_SCREEN, window->ui.widget_count == 0)) {
        platform_toggle_full_screen(window->platform);
    }
    window->is_full_screen = platform_is_full_screen(window->platform);
    platform_take_text(window->platform, window->ui.typing);
    if (ui->typing) {
        platform_place_text(window->platform, v2(ui->field.x, ui->field.y),
                            v2(ui->field.width, ui->field.height));
    }
}

static void notice_picture_setting(Window *window, int picture) {
    if (picture != window->picture) {
        window->is_quality_given &= window->picture == PICTURE_UNSEEN;
        window->auto_quality = auto_quality_start(best_quality(window));
        window->picture = picture;
    }
}

// `rate` is the frames a second that are wanted.
static Picture choose_picture(Window *window, int rate) {
    const Frame *frame = &window->ui.frame;
    if (window->is_quality_given || window->picture != PICTURE_AUTO) {
        Quality quality =
            window->is_quality_given ? window->quality : (Quality)(window->picture - 1);
        return (Picture){quality, renderer_usual_scale(quality)};
    }
    int rows = int_min(frame->width, frame->height); // an upright screen has no more pixels
    if (window->overlay.counts.has_world) {
        auto_quality_take_frame(&window->auto_quality, frame->seconds, rate, rows);
    }
    return auto_quality_picture(&window->auto_quality, rows);
}

static void follow_picture(Window *window, const Settings *settings, Activity activity, int rate,
                           Error *error) {
    Renderer *renderer = window->renderer;
    notice_picture_setting(window, settings->picture);
    Picture picture = choose_picture(window, rate);
    if (picture.quality != window->quality) { // which is tried once, even if a mod's shader fails
        window->quality = picture.quality;
        renderer_set_quality(renderer, picture.quality, error);
    }
    if (settings->holds_rate && activity == ACTIVITY_PLAY) {
        governor_judge(&window->governor, window->ui.frame.seconds, rate, picture.scale);
    }
    renderer_set_scale(renderer, settings->holds_rate
                                     ? governor_scale(&window->governor, picture.scale)
                                     : picture.scale);
}

void window_follow_settings(Window *window, const Settings *settings, Activity activity,
                            Error *error) {
    Renderer *renderer = window->renderer;
    if (settings->full_screen != window->is_full_screen) {
        window->is_full_screen = settings->full_screen;
        platform_toggle_full_screen(window->platform);
    }
    languages_follow(&window->languages, &window->ui, settings->language, error);
    int cap = settings->frame_cap > 0 ? int_max((int)settings->frame_cap, 10) : 0;
    follow_picture(window, settings, activity, cap > 0 ? int_min(cap, USUAL_RATE) : USUAL_RATE,
                   error);
    renderer_set_brightness(renderer, settings->brightness / 100);
    platform_set_pace(window->platform, (Pace){settings->vsync, cap, activity == ACTIVITY_STILL});
}
