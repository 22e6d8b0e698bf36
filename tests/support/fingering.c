#include "support/fingering.h"

#include "shell/app_loop.h"
#include "support/testing.h"
#include "tools/scenes/scenes.h"

#include <SDL2/SDL.h>
#include <string.h>

enum { MOST_TEXTS = 2048, MOST_FINGERS = 8 };
static const float DENSITY = 0.25f;
static const float WINDOW_SIDE = 844; // points; a smaller phone has a corner of the window

static struct {
    App *app;
    Vec2 size;
    Vec2 fingers[MOST_FINGERS];
    int count;
    struct {
        char text[128];
        Vec2 middle;
    } texts[MOST_TEXTS];
} phone;

static void note_text(void *context, Text text, Vec2 middle) {
    (void)context;
    if (phone.count < MOST_TEXTS) {
        text_store(phone.texts[phone.count].text, sizeof phone.texts[0].text, text);
        phone.texts[phone.count++].middle = glms_vec2_divs(middle, DENSITY);
    }
}

static bool take_frame(void *context, const Frame *frame) {
    (void)context;
    Frame small = *frame;
    small.seconds = 0.1001f;
    small.width = (int)(DENSITY * phone.size.x);
    small.height = (int)(DENSITY * phone.size.y);
    small.density = DENSITY;
    small.resting = false;
    phone.count = 0;
    assert_true(app_frame(phone.app, &small));
    return false;
}

void phone_pass(int frames) {
    for (int i = 0; i < frames; i++) {
        platform_run(phone.app->window->platform, take_frame, NULL);
    }
}

App *phone_open(Vec2 size, bool is_phone) {
    Options options = options_defaults();
    options.width = options.height = (int)(DENSITY * WINDOW_SIDE);
    options.quality = QUALITY_LOW;
    options.touch = is_phone;
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0x0000/0x0000"); // no real one
    phone.app = app_open(&test_arena, &options, true, ARENA_NEW(&test_arena, Error, 1));
    assert_non_null(phone.app);
    canvas_listen(phone.app->ui->canvas, note_text, NULL);
    shell_go_to_menu(phone.app->shell, NULL);
    phone_resize(size);
    return phone.app;
}

void phone_stage(const char *scene) {
    assert_non_null(scene_find(scene));
    assert_true(scene_stage(scene_find(scene), phone.app));
    if (runs_session(phone.app->runs) &&
        session_driver(runs_session(phone.app->runs)) == DRIVER_BOT) {
        session_set_driver(runs_session(phone.app->runs), DRIVER_PLAYER);
    }
    phone_pass(2);
}

void phone_resize(Vec2 size) {
    phone.size = size;
    phone_pass(1);
}

const char *phone_screen(void) {
    return stack_top(phone.app->stack)->name;
}

static int index_of(const char *text) {
    int index = phone.count - 1;
    while (index >= 0 && strcmp(phone.texts[index].text, text) != 0) {
        index--;
    }
    return index;
}

bool phone_shows(const char *text) {
    return index_of(text) >= 0;
}

Vec2 phone_find(const char *text) {
    int index = index_of(text);
    if (index < 0) {
        for (int i = 0; i < phone.count; i++) {
            print_message("%s\n", phone.texts[i].text);
        }
        fail_msg("the screen %s does not show \"%s\"", phone_screen(), text);
    }
    return phone.texts[int_max(index, 0)].middle;
}

Vec2 phone_points(Vec2 units) {
    return glms_vec2_divs(canvas_to_pixels(phone.app->ui->canvas, units), DENSITY);
}

// The system's numbers for fingers are large, and in no order.
static void send_finger(Uint32 type, int finger, Vec2 at) {
    phone.fingers[finger] = at;
    SDL_Event event = {.tfinger = {.type = type,
                                   .fingerId = 5000 - 7 * finger,
                                   .x = at.x / WINDOW_SIDE,
                                   .y = at.y / WINDOW_SIDE}};
    assert_int_equal(SDL_PushEvent(&event), 1);
}

void finger_land(int finger, Vec2 at) {
    send_finger(SDL_FINGERDOWN, finger, at);
}

void finger_slide(int finger, Vec2 to) {
    send_finger(SDL_FINGERMOTION, finger, to);
}

void finger_lift(int finger) {
    send_finger(SDL_FINGERUP, finger, phone.fingers[finger]);
}

void phone_tap_at(Vec2 at) {
    finger_land(MOST_FINGERS - 1, at);
    finger_lift(MOST_FINGERS - 1);
    phone_pass(3);
}

void phone_tap(const char *text) {
    phone_tap_at(phone_find(text));
}

void phone_drag(Vec2 from, Vec2 to) {
    const int finger = MOST_FINGERS - 1;
    finger_land(finger, from);
    phone_pass(1);
    for (int step = 1; step <= 3; step++) {
        finger_slide(finger, glms_vec2_lerp(from, to, (float)step / 3));
        phone_pass(1);
    }
    finger_lift(finger);
    phone_pass(2);
}
