#include "engine/platform/keys.h"
#include "engine/platform/sdl_pad.h"

struct Platform {
    SDL_Window *window;
    SDL_GLContext context;
    Inbox inbox;
    Frame frame;
    Pace pace;
    Pads pads;
    bool is_away; // the player has gone to another window
};

_Static_assert(KEY_A == (int)SDL_SCANCODE_A && KEY_KEYPAD_POINT == (int)SDL_SCANCODE_KP_PERIOD &&
                   KEY_SHIFT == (int)SDL_SCANCODE_LSHIFT,
               "SDL numbers keys as USB does");

static void close_platform(void *resource) {
    Platform *platform = resource;
    inbox_release(&platform->inbox);
    SDL_GL_DeleteContext(platform->context);
    SDL_DestroyWindow(platform->window);
    SDL_Quit();
}

Platform *platform_open(Arena *arena, int width, int height, bool offscreen, Error *error) {
    Platform *platform = ARENA_NEW(arena, Platform, 1);
    arena_defer(arena, close_platform, platform);
    // OpenAL Soft takes its settings only from a file. This must be set before any thread starts.
    SDL_setenv("ALSOFT_CONF", path_format("%s/data/openal.conf", platform_share_folder().text).text,
               false);
    if (offscreen) {
        SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "offscreen", SDL_HINT_OVERRIDE);
    }
    SDL_SetHint(SDL_HINT_TOUCH_MOUSE_EVENTS, "0"); // or each finger would come twice
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        error_set(error, "cannot open a window: %s", SDL_GetError());
        return NULL;
    }
    // With no display SDL falls back on a window that nobody can see or close.
    if (!offscreen && !SDL_GetHint(SDL_HINT_VIDEODRIVER) &&
        SDL_strcmp(SDL_GetCurrentVideoDriver(), "offscreen") == 0) {
        error_set(error, "cannot open a window: there is no display; run this on a desktop");
        return NULL;
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_RED_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_GREEN_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_BLUE_SIZE, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 24);
    platform->window =
        SDL_CreateWindow("Clew", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    platform->context = platform->window ? SDL_GL_CreateContext(platform->window) : NULL;
    if (!platform->context) {
        error_set(error, "cannot start OpenGL ES 3.0: %s; install Mesa or your card's driver",
                  SDL_GetError());
        return NULL;
    }
    platform_set_pace(platform, (Pace){.vsync = true});
    SDL_StopTextInput(); // or an input method would take the movement keys
    return platform;
}

static void take_key(Inbox *inbox, const SDL_KeyboardEvent *event) {
    SDL_Scancode code = event->keysym.scancode;
    code = code == SDL_SCANCODE_KP_ENTER ? SDL_SCANCODE_RETURN : code;
    if ((int)code > KEY_NONE && (int)code < KEY_MOUSE_LEFT) {
        inbox_add_key(inbox, (Key)code, event->state == SDL_PRESSED);
    }
}

static void take_button(Inbox *inbox, const SDL_MouseButtonEvent *event) {
    int key = KEY_MOUSE_LEFT + event->button - SDL_BUTTON_LEFT;
    if (key >= KEY_MOUSE_LEFT && key <= KEY_MOUSE_FORWARD) {
        inbox_add_key(inbox, (Key)key, event->state == SDL_PRESSED);
    }
}

static void take_motion(Platform *platform, const SDL_MouseMotionEvent *event) {
    if (SDL_GetRelativeMouseMode()) {
        inbox_add_motion(&platform->inbox, v2((float)event->xrel, (float)event->yrel));
        return;
    }
    float density = platform->frame.density;
    inbox_add_pointer(&platform->inbox, v2((float)event->x * density, (float)event->y * density));
}

// A laptop's touchpad reports fingers too, but they are not on the screen.
static void take_finger(Platform *platform, const SDL_TouchFingerEvent *event) {
    SDL_TouchDeviceType device = SDL_GetTouchDeviceType(event->touchId);
    if (device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE ||
        device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE) {
        return;
    }
    const Frame *frame = &platform->frame;
    FingerChange change = event->type == SDL_FINGERUP ? FINGER_LIFTS : FINGER_SLIDES;
    inbox_add_finger(&platform->inbox, event->fingerId,
                     event->type == SDL_FINGERDOWN ? FINGER_LANDS : change,
                     v2(event->x * (float)frame->width, event->y * (float)frame->height));
}

static void take_window_event(Platform *platform, Uint8 event) {
    if (event == SDL_WINDOWEVENT_FOCUS_LOST || event == SDL_WINDOWEVENT_FOCUS_GAINED) {
        platform->is_away = event == SDL_WINDOWEVENT_FOCUS_LOST;
        platform->frame.lost_focus |= platform->is_away;
    }
}

static void take_events(Platform *platform) {
    Frame *frame = &platform->frame;
    Inbox *inbox = &platform->inbox;
    frame_renew(frame);
    SDL_PumpEvents();
    SDL_GL_GetDrawableSize(platform->window, &frame->width, &frame->height);
    int window_width;
    SDL_GetWindowSize(platform->window, &window_width, NULL);
    frame->density = (float)frame->width / (float)int_max(window_width, 1);
    for (SDL_Event event; SDL_PollEvent(&event);) {
        frame->has_events |= !pads_take_event(&platform->pads, inbox, &event);
        switch (event.type) {
        case SDL_QUIT:
            frame->closing = true;
            break;
        case SDL_DROPFILE:
            inbox_add_drop(inbox, frame, event.drop.file);
            SDL_free(event.drop.file);
            break;
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            take_key(inbox, &event.key);
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            take_button(inbox, &event.button);
            break;
        case SDL_MOUSEMOTION:
            take_motion(platform, &event.motion);
            break;
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP:
            take_finger(platform, &event.tfinger);
            break;
        case SDL_MOUSEWHEEL:
            inbox_add_wheel(inbox, event.wheel.y);
            break;
        case SDL_TEXTINPUT:
            inbox_add_text(inbox, event.text.text);
            break;
        case SDL_WINDOWEVENT:
            take_window_event(platform, event.window.event);
            break;
        default:
            break;
        }
    }
    pads_read(&platform->pads, inbox, frame);
    inbox_deliver(inbox, frame);
    // Play may begin after the player has left, as when a place has finished loading.
    frame->lost_focus |= platform->is_away && SDL_GetRelativeMouseMode();
}

static bool may_rest(const Platform *platform) {
    return platform->pace.may_rest ||
           SDL_GetWindowFlags(platform->window) & (SDL_WINDOW_HIDDEN | SDL_WINDOW_MINIMIZED);
}

// A sleep overshoots, so each frame is due one period after the last was due, not after it came.
static void wait_for_turn(const Platform *platform, double *due) {
    double now = platform_seconds();
    double period = platform->pace.cap > 0 ? 1.0 / platform->pace.cap : 0;
    *due = SDL_max(*due + period, now);
    SDL_Delay((Uint32)(1000 * (*due - now)));
}

void platform_run(Platform *platform, bool (*frame)(void *context, const Frame *), void *context) {
    enum { REST_MILLISECONDS = 80 };
    pads_start();
    double before = platform_seconds();
    double due = before;
    for (bool running = true; running;) {
        pads_report_axes(!may_rest(platform));
        if (may_rest(platform) && platform->inbox.count == 0) {
            SDL_WaitEventTimeout(NULL, REST_MILLISECONDS);
        }
        take_events(platform);
        double now = platform_seconds();
        platform->frame.seconds = (float)(now - before);
        platform->frame.resting = may_rest(platform) && !platform->frame.has_events;
        before = now;
        running = frame(context, &platform->frame);
        if (!platform->frame.resting) {
            SDL_GL_SwapWindow(platform->window);
            wait_for_turn(platform, &due);
        }
    }
}

void platform_set_pace(Platform *platform, Pace pace) {
    if (pace.vsync != platform->pace.vsync) {
        SDL_GL_SetSwapInterval(pace.vsync);
    }
    platform->pace = pace;
}

void platform_set_chord(Platform *platform, const Chord *chord) {
    platform->inbox.chord = *chord;
}

void platform_set_title(Platform *platform, const char *title) {
    SDL_SetWindowTitle(platform->window, title);
}

void platform_capture_mouse(Platform *platform, bool captured) {
    (void)platform;
    SDL_SetRelativeMouseMode(captured);
}

bool platform_is_full_screen(const Platform *platform) {
    return SDL_GetWindowFlags(platform->window) & SDL_WINDOW_FULLSCREEN;
}

void platform_toggle_full_screen(Platform *platform) {
    bool full = platform_is_full_screen(platform);
    SDL_SetWindowFullscreen(platform->window, full ? 0 : SDL_WINDOW_FULLSCREEN_DESKTOP);
}

void platform_rumble(Platform *platform, float strength, float seconds) {
    pads_rumble(&platform->pads, strength, seconds);
}

void platform_take_text(Platform *platform, bool taking) {
    (void)platform;
    if (taking && !SDL_IsTextInputActive()) {
        SDL_StartTextInput();
    } else if (!taking && SDL_IsTextInputActive()) {
        SDL_StopTextInput();
    }
}

void platform_place_text(Platform *platform, Vec2 corner, Vec2 size) {
    float density = glm_max(platform->frame.density, 1);
    SDL_SetTextInputRect(&(SDL_Rect){(int)(corner.x / density), (int)(corner.y / density),
                                     (int)(size.x / density), (int)(size.y / density)});
}

bool platform_is_handheld(const Platform *platform) {
    (void)platform;
    return false;
}

const char *keyboard_key_name(Key key) {
    return SDL_GetScancodeName((SDL_Scancode)key);
}

const char *platform_key_label(Key key) {
    const char *label =
        key < KEY_MOUSE_LEFT ? SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)key)) : "";
    return label[0] ? label : platform_key_name(key);
}

struct Job {
    void (*work)(void *context);
    void *context;
    SDL_Thread *thread;
    SDL_atomic_t done;
};

static int run_job(void *resource) {
    Job *job = resource;
    job->work(job->context);
    SDL_AtomicSet(&job->done, true);
    return 0;
}

Job *platform_start_job(void (*work)(void *context), void *context) {
    Job *job = SDL_malloc(sizeof *job);
    *job = (Job){work, context};
    job->thread = SDL_CreateThread(run_job, "job", job);
    if (!job->thread) {
        run_job(job);
    }
    return job;
}

bool platform_job_is_done(Job *job) {
    return SDL_AtomicGet(&job->done);
}

void platform_end_job(Job *job) {
    SDL_WaitThread(job->thread, NULL);
    SDL_free(job);
}

double platform_seconds(void) {
    return (double)SDL_GetPerformanceCounter() / (double)SDL_GetPerformanceFrequency();
}

// An installed game has ../share/clew beside its bin folder; the build makes the same.
Path platform_share_folder(void) {
    char *program_folder = SDL_GetBasePath();
    Path path = path_format("%s" CLEW_SHARE_FROM_PROGRAM, program_folder ? program_folder : "");
    SDL_free(program_folder);
    return path;
}

Path platform_player_folder(void) {
    char *folder = SDL_GetPrefPath("", "clew");
    Path path = path_format("%.*s", folder ? (int)SDL_strlen(folder) - 1 : 0, folder ? folder : "");
    SDL_free(folder);
    return path;
}
