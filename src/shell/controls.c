#include "shell/controls.h"

static const float RADIANS_PER_COUNT = 0.11f * DEGREES;
static const float RADIANS_PER_POINT = 0.26f * DEGREES; // of a slow swipe; a flick turns twice that
static const float STICK_TURN = 170 * DEGREES;          // a second, with the stick hard over
static const float STICK_TILT = 0.65f;                  // of that, up and down
static const float SWEEP_GAIN = 0.7f;                   // more, once it has been kept there
static const float ABOUT_TURN = 1080 * DEGREES;         // a second, when steering by the screen
static const float ASSIST_DRAG = 0.5f;         // of the stick's turning, lost on the target
static const float ASSIST_PULL = 22 * DEGREES; // a second at most

static const int BUTTONS[ACTION_COUNT] = {
    [ACTION_FIRE] = BUTTON_FIRE,     [ACTION_JUMP] = BUTTON_JUMP,
    [ACTION_SPRINT] = BUTTON_SPRINT, [ACTION_CROUCH] = BUTTON_CROUCH,
    [ACTION_RELOAD] = BUTTON_RELOAD, [ACTION_USE] = BUTTON_USE,
    [ACTION_THREAD] = BUTTON_THREAD, [ACTION_TRADE] = BUTTON_TRADE};

void controls_reset(Controls *controls, float yaw, float pitch) {
    *controls = (Controls){.yaw = yaw,
                           .pitch = pitch,
                           .ignored = BUTTON_FIRE | BUTTON_JUMP | BUTTON_USE | BUTTON_CROUCH |
                                      BUTTON_THREAD | BUTTON_TRADE,
                           .latched = controls->latched,
                           .by_screen = controls->by_screen};
}

// By radians rightward and down.
static void turn(Controls *controls, Vec2 angles) {
    controls->yaw = angle_wrap(controls->yaw - angles.x);
    controls->pitch = glm_clamp(controls->pitch - angles.y, -MAX_PITCH, MAX_PITCH);
}

static void turn_by_mouse(Controls *controls, Vec2 motion, const Settings *settings) {
    motion.y *= settings->invert_mouse ? -1 : 1;
    turn(controls, glms_vec2_scale(motion, RADIANS_PER_COUNT * settings->sensitivity));
}

// It only helps a stick that is moving, so it never aims by itself. Gives the share of the stick's
// turning that is left.
static float assist(Controls *controls, float effort, float seconds) {
    Vec3 target = controls->aim_target;
    if (vec3_norm(target) == 0) {
        return 1;
    }
    Vec2 off = v2(angle_wrap(controls->yaw - yaw_to(v3(0, 0, 0), target)),
                  controls->pitch - atan2f(target.y, vec3_norm(vec3_flat(target))));
    float angle = glms_vec2_norm(off);
    float hold = ramp(ASSIST_ANGLE, ASSIST_ANGLE / 2, angle);
    float pull = glm_min(ASSIST_PULL * hold * effort * seconds, angle);
    turn(controls, glms_vec2_scale(glms_vec2_normalize(off), pull));
    return 1 - ASSIST_DRAG * hold;
}

// Slow near the middle, for aiming, and gathering speed at the rim, for turning round.
static void turn_by_stick(Controls *controls, const Frame *frame, const Settings *settings) {
    Vec2 stick = comfort_stick(&settings->comfort, frame->sticks[1]);
    float push = glms_vec2_norm(stick);
    float stride = glms_vec2_norm(comfort_stick(&settings->comfort, frame->sticks[0]));
    controls->sweep_time = fabsf(stick.x) > 0.9f ? controls->sweep_time + frame->seconds : 0;
    float rate = STICK_TURN * settings->stick_speed * (0.25f + 0.75f * push * push) *
                 assist(controls, glm_max(push, stride), frame->seconds);
    stick.x *= 1 + SWEEP_GAIN * ramp(0.2f, 0.6f, controls->sweep_time);
    stick.y *= settings->invert_stick ? -STICK_TILT : STICK_TILT;
    turn(controls, glms_vec2_scale(stick, rate * frame->seconds));
}

static void turn_by_swipe(Controls *controls, const Frame *frame, const Settings *settings) {
    float speed = glms_vec2_norm(frame->swipe) / glm_max(frame->seconds, 0.004f); // points a second
    float stride = glms_vec2_norm(comfort_stick(&settings->comfort, frame->sticks[0]));
    float share = assist(controls, speed > 0 ? 1 : stride, frame->seconds);
    Vec2 swipe = v2(frame->swipe.x * (1 + ramp(300, 1400, speed)),
                    frame->swipe.y * (settings->invert_mouse ? -1.0f : 1));
    turn(controls, glms_vec2_scale(swipe, RADIANS_PER_POINT * settings->sensitivity * share));
}

// The arrow keys walk too, unless they have been bound to something.
static float walks(const Frame *frame, const Bindings *bindings, Action action, Key arrow) {
    return bindings_down(bindings, frame->held, action) ||
           bindings_down(bindings, frame->pressed, action) ||
           (!bindings_use(bindings, arrow) && (frame->held[arrow] || frame->pressed[arrow]));
}

static void read_walking(Controls *controls, const Frame *frame, const Settings *settings) {
    const Bindings *bindings = &settings->bindings;
    Vec2 stick = comfort_stick(&settings->comfort, frame->sticks[0]);
    controls->forward = glm_clamp(walks(frame, bindings, ACTION_FORWARD, KEY_UP) -
                                      walks(frame, bindings, ACTION_BACK, KEY_DOWN) - stick.y,
                                  -1, 1);
    controls->right = glm_clamp(walks(frame, bindings, ACTION_RIGHT, KEY_RIGHT) -
                                    walks(frame, bindings, ACTION_LEFT, KEY_LEFT) + stick.x,
                                -1, 1);
}

// A sprint or a jump ends a toggled crouch, and a crouch ends a toggled sprint.
static void read_buttons(Controls *controls, const Frame *frame, const Settings *settings) {
    int toggles = (settings->toggles_sprint ? BUTTON_SPRINT : 0) |
                  (settings->toggles_crouch ? BUTTON_CROUCH : 0);
    toggles = frame->by_touch ? BUTTON_CROUCH : toggles; // no thumb is free to hold it
    int held = 0;
    int pressed = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        held |= bindings_down(&settings->bindings, frame->held, action) ? BUTTONS[action] : 0;
        pressed |= bindings_down(&settings->bindings, frame->pressed, action) ? BUTTONS[action] : 0;
    }
    int ended = (pressed & (BUTTON_SPRINT | BUTTON_JUMP) ? BUTTON_CROUCH : 0) |
                (pressed & BUTTON_CROUCH ? BUTTON_SPRINT : 0);
    controls->latched = ((controls->latched & ~ended) ^ pressed) & toggles;
    controls->held = held & ~toggles;
    controls->pressed |= pressed & ~toggles;
    controls->ignored &= controls->held & ~controls->pressed;
    if (!frame->held[KEY_PAD_EAST]) { // which leaves menus, and is the only crouch that does
        controls->ignored &= ~BUTTON_CROUCH;
    }
}

static Vec3 way_on_screen(const Controls *controls) {
    return vec3_toward(v3(0, 0, 0), v3(controls->right, 0, -controls->forward), 1);
}

static void face_the_way(Controls *controls, float seconds) {
    Vec3 way = way_on_screen(controls);
    if (vec3_norm(way) > 0) {
        controls->yaw = angle_wrap(
            angle_approach(controls->yaw, yaw_to(v3(0, 0, 0), way), ABOUT_TURN * seconds));
    }
}

static void look_about(Controls *controls, const Frame *frame, const Settings *settings) {
    (frame->by_touch ? turn_by_swipe : turn_by_stick)(controls, frame, settings);
    turn_by_mouse(controls, frame->motion_to_click, settings);
    if (bindings_down(&settings->bindings, frame->pressed, ACTION_FIRE) &&
        !(controls->pressed & BUTTON_FIRE)) {
        controls->click_yaw = controls->yaw;
        controls->click_pitch = controls->pitch;
    }
    turn_by_mouse(controls, glms_vec2_sub(frame->motion, frame->motion_to_click), settings);
}

void controls_read(Controls *controls, const Frame *frame, const Settings *settings) {
    read_walking(controls, frame, settings);
    if (controls->by_screen) {
        face_the_way(controls, frame->seconds);
    } else {
        look_about(controls, frame, settings);
    }
    read_buttons(controls, frame, settings); // last, since a click is aimed only while it is new
}

// A gun cannot be reloaded while it is firing, so the press waits for it. A new shot takes it back.
static uint8_t keep_reloading(Controls *controls) {
    int left = controls->pressed & BUTTON_FIRE ? 0 : int_max(controls->reload_ticks - 1, 0);
    controls->reload_ticks = controls->pressed & BUTTON_RELOAD ? TICKS_PER_SECOND : left;
    return controls->reload_ticks > 0 ? BUTTON_RELOAD : 0;
}

Input controls_take(Controls *controls) {
    bool clicked = controls->pressed & BUTTON_FIRE;
    Input input = {.forward = (int8_t)(127 * controls->forward),
                   .right = (int8_t)(127 * controls->right),
                   .yaw = input_quantise(clicked ? controls->click_yaw : controls->yaw),
                   .pitch = input_quantise(clicked ? controls->click_pitch : controls->pitch),
                   .buttons = (uint8_t)((controls->held & ~controls->ignored) | controls->pressed |
                                        controls->latched)};
    input.buttons |= keep_reloading(controls);
    if (controls->by_screen) {
        uint8_t buttons = input.buttons;
        input = input_moving(way_on_screen(controls), controls->yaw);
        input.buttons = buttons;
    }
    controls->pressed = 0;
    return input;
}
