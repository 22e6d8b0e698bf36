// The canvas, and the frames that the browser grants.
#include "engine/platform/web.h"

#include "engine/platform/host.h"

#include <emscripten/emscripten.h>

static const double REST_SECONDS = 0.08;
static const double GREATEST_DENSITY = 2; // more pixels than this cost frames, and do not show

static bool is_leaving, has_lost_context;

bool host_is_leaving(void) {
    return is_leaving;
}

bool host_can_draw(void) {
    return !has_lost_context;
}

static void fit_canvas(Frame *frame) {
    double width = 0;
    double height = 0;
    double density = fmin(emscripten_get_device_pixel_ratio(), GREATEST_DENSITY);
    emscripten_get_element_css_size(WEB_CANVAS, &width, &height);
    frame->width = int_max((int)lround(width * density), 1);
    frame->height = int_max((int)lround(height * density), 1);
    frame->density = (float)density;
    int old_width = 0;
    int old_height = 0;
    emscripten_get_canvas_element_size(WEB_CANVAS, &old_width, &old_height);
    if (frame->width != old_width || frame->height != old_height) {
        emscripten_set_canvas_element_size(WEB_CANVAS, frame->width, frame->height);
        frame->has_events = true;
    }
}

static void show_frame(Platform *platform) {
    Frame *frame = &platform->frame;
    if (!platform->show) {
        return;
    }
    double now = platform_seconds();
    frame->seconds = (float)(now - platform->before);
    frame->resting = platform->pace.may_rest && !frame->has_events;
    platform->before = now;
    if (!platform->show(platform->context, frame)) {
        platform->show = NULL;
        emscripten_cancel_main_loop();
        page_show_end(platform->error->text);
    }
    frame_renew(frame);
}

// The browser offers a frame at each refresh of the screen, so a cap can only let some go by.
static bool is_due(Platform *platform) {
    const double leeway = 0.002;
    double now = platform_seconds();
    double period = platform->pace.cap > 0 ? 1.0 / platform->pace.cap : 0;
    if (now < platform->due - leeway) {
        return false;
    }
    platform->due = fmax(platform->due + period, now);
    return true;
}

static void take_turn(void *context) {
    Platform *platform = context;
    Frame *frame = &platform->frame;
    if (!is_due(platform)) {
        return;
    }
    fit_canvas(frame);
    web_read_pads(platform);
    web_read_typed(platform);
    inbox_deliver(&platform->inbox, frame);
    for (Path path; page_read_dropped(path.text, sizeof path.text);) {
        inbox_add_drop(&platform->inbox, frame, path.text);
    }
    frame->has_events |= page_has_link();
    if (!platform->pace.may_rest || frame->has_events ||
        platform_seconds() > platform->before + REST_SECONDS) {
        show_frame(platform);
    }
}

// A hidden page is offered no frames, and may be closed with no further event.
static void leave(Platform *platform) {
    is_leaving = platform->frame.lost_focus = platform->frame.has_events = true;
    show_frame(platform);
    is_leaving = false;
}

static EM_BOOL on_visibility(int type, const EmscriptenVisibilityChangeEvent *event, void *own) {
    (void)type;
    if (event->hidden) {
        leave(own);
    }
    return false;
}

// Ctrl+W closes a page whatever it says, so a player who walks with Ctrl down is asked first.
static const char *on_unload(int type, const void *reserved, void *own) {
    (void)type, (void)reserved;
    Platform *platform = own;
    bool may_be_a_mistake = platform->wants_mouse && platform->inbox.down[KEY_CONTROL];
    leave(platform);
    return may_be_a_mistake ? "?" : NULL;
}

static EM_BOOL on_context(int type, const void *reserved, void *own) {
    (void)reserved;
    Platform *platform = own;
    has_lost_context = type == EMSCRIPTEN_EVENT_WEBGLCONTEXTLOST;
    platform->frame.has_events = true;
    if (has_lost_context) {
        show_frame(platform);
    } else {
        page_tune_libraries();
    }
    return true; // this asks the browser to restore the context
}

// The page decides the size, and the canvas lasts as long as the page.
Platform *platform_open(Arena *arena, int width, int height, bool offscreen, Error *error) {
    (void)width, (void)height, (void)offscreen;
    Platform *platform = ARENA_NEW(arena, Platform, 1);
    platform->error = error;
    EmscriptenWebGLContextAttributes wanted = {.majorVersion = 2,
                                               .depth = true,
                                               .powerPreference =
                                                   EM_WEBGL_POWER_PREFERENCE_HIGH_PERFORMANCE};
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context(WEB_CANVAS, &wanted);
    if (context <= 0) {
        error_set(error, "cannot start WebGL 2");
        return NULL;
    }
    emscripten_webgl_make_context_current(context);
    page_tune_libraries();
    return platform;
}

// Never returns, and leaves its callers' variables as they are.
void platform_run(Platform *platform, bool (*frame)(void *context, const Frame *), void *context) {
    platform->show = frame;
    platform->context = context;
    platform->before = platform_seconds();
    fit_canvas(&platform->frame);
    web_listen(platform);
    web_listen_to_fingers(platform);
    emscripten_set_visibilitychange_callback(platform, false, on_visibility);
    emscripten_set_beforeunload_callback(platform, on_unload);
    emscripten_set_webglcontextlost_callback(WEB_CANVAS, platform, false, on_context);
    emscripten_set_webglcontextrestored_callback(WEB_CANVAS, platform, false, on_context);
    emscripten_set_main_loop_arg(take_turn, platform, 0, true);
}

void platform_set_pace(Platform *platform, Pace pace) {
    platform->pace = pace;
}

void platform_set_chord(Platform *platform, const Chord *chord) {
    platform->inbox.chord = *chord;
}

void platform_set_title(Platform *platform, const char *title) {
    (void)platform;
    emscripten_set_window_title(title);
}

void platform_toggle_full_screen(Platform *platform) {
    (void)platform;
    page_toggle_full_screen();
}

bool platform_is_full_screen(const Platform *platform) {
    (void)platform;
    return page_is_full_screen();
}

// A page has one thread, and its files are in memory, so a job is done at once.
struct Job {
    char unused;
};

Job *platform_start_job(void (*work)(void *context), void *context) {
    static Job done;
    work(context);
    return &done;
}

bool platform_job_is_done(Job *job) {
    (void)job;
    return true;
}

void platform_end_job(Job *job) {
    (void)job;
}

double platform_seconds(void) {
    return emscripten_get_now() / 1000;
}

Path platform_share_folder(void) {
    return path_format("/share");
}

Path platform_player_folder(void) {
    return page_can_store() ? path_format("/player") : (Path){0};
}
