#include "app/controls.h"

static const float RADIANS_PER_COUNT = 0.11f * DEGREES;

static const int BUTTONS[ACTION_COUNT] = {
    [ACTION_FIRE] = BUTTON_FIRE,     [ACTION_JUMP] = BUTTON_JUMP,
    [ACTION_SPRINT] = BUTTON_SPRINT, [ACTION_CROUCH] = BUTTON_CROUCH,
    [ACTION_RELOAD] = BUTTON_RELOAD, [ACTION_USE] = BUTTON_USE};

void controls_reset(Controls *controls, float yaw, float pitch) {
    *controls =
        (Controls){.yaw = yaw, .pitch = pitch, .ignored = BUTTON_FIRE | BUTTON_JUMP | BUTTON_USE};
}

static void turn(Controls *controls, Vec2 motion, const Settings *settings) {
    motion = glms_vec2_scale(motion, RADIANS_PER_COUNT * settings->sensitivity);
    motion.y *= settings->invert_mouse ? -1 : 1;
    controls->yaw = angle_wrap(controls->yaw - motion.x);
    controls->pitch = glm_clamp(controls->pitch - motion.y, -MAX_PITCH, MAX_PITCH);
}

// The arrow keys walk too, unless they have been bound to something.
static float walks(const Frame *frame, const Bindings *bindings, Action action, Key arrow) {
    Key key = bindings->keys[action];
    arrow = bindings_use(bindings, arrow) ? key : arrow;
    return frame->held[key] || frame->pressed[key] || frame->held[arrow] || frame->pressed[arrow];
}

void controls_read(Controls *controls, const Frame *frame, const Settings *settings) {
    const Bindings *bindings = &settings->bindings;
    turn(controls, frame->motion_to_click, settings);
    if (frame->pressed[bindings->keys[ACTION_FIRE]] && !(controls->pressed & BUTTON_FIRE)) {
        controls->click_yaw = controls->yaw;
        controls->click_pitch = controls->pitch;
    }
    turn(controls, glms_vec2_sub(frame->motion, frame->motion_to_click), settings);

    controls->forward = walks(frame, bindings, ACTION_FORWARD, KEY_UP) -
                        walks(frame, bindings, ACTION_BACK, KEY_DOWN);
    controls->right = walks(frame, bindings, ACTION_RIGHT, KEY_RIGHT) -
                      walks(frame, bindings, ACTION_LEFT, KEY_LEFT);
    controls->held = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        controls->held |= frame->held[bindings->keys[action]] ? BUTTONS[action] : 0;
        controls->pressed |= frame->pressed[bindings->keys[action]] ? BUTTONS[action] : 0;
    }
    controls->ignored &= controls->held & ~controls->pressed;
}

Input controls_take(Controls *controls) {
    bool clicked = controls->pressed & BUTTON_FIRE;
    Input input = {.forward = (int8_t)(127 * controls->forward),
                   .right = (int8_t)(127 * controls->right),
                   .yaw = input_quantise(clicked ? controls->click_yaw : controls->yaw),
                   .pitch = input_quantise(clicked ? controls->click_pitch : controls->pitch),
                   .buttons = (uint8_t)((controls->held & ~controls->ignored) | controls->pressed)};
    controls->pressed = 0;
    return input;
}
