#include "app/window.h"

#include "app/venues.h"

Window *window_open(Arena *arena, const Options *options, bool offscreen, Error *error) {
    Window *window = ARENA_NEW(arena, Window, 1);
    window->arena = arena;
    window->platform = platform_open(arena, options->width, options->height, offscreen, error);
    if (!window->platform) {
        return NULL;
    }

    Path fonts = path_format("%s/fonts", platform_share_folder().text);

    window->ui.bindings = &DEFAULT_BINDINGS;
    // A picture or a benchmark must not depend on the machine that it is made on.
    Quality quality =
        options->has_quality || offscreen ? options->quality : renderer_suggest_quality();
    window->renderer = renderer_new(arena, game_data(), quality, error);
    window->ui.canvas =
        window->renderer ? canvas_new(arena, window->renderer, fonts.text, error) : NULL;
    return window->ui.canvas && ui_load_words(&window->ui, arena, game_data(), error) ? window
                                                                                      : NULL;
}

void window_begin_frame(Window *window, const Frame *frame) {

    renderer_begin_frame(window->renderer, frame->width, frame->height);
    ui_begin(&window->ui, frame);
}

void window_end_frame(Window *window) {
    canvas_flush(window->ui.canvas);
    if (ui_pressed_hotkey(&window->ui, ACTION_FULL_SCREEN, window->ui.widget_count == 0)) {
        platform_toggle_full_screen(window->platform);
    }
    platform_take_text(window->platform, window->ui.typing);
}
