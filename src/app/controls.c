#include "app/controls.h"

static const float RADIANS_PER_COUNT = 0.11f * DEGREES;

static const struct {
    Key key;
    int button;
} BINDINGS[] = {{KEY_MOUSE_LEFT, BUTTON_FIRE}, {KEY_SPACE, BUTTON_JUMP}, {KEY_SHIFT, BUTTON_SPRINT},
                {KEY_C, BUTTON_CROUCH},        {KEY_R, BUTTON_RELOAD},   {KEY_E, BUTTON_USE}};

void controls_reset(Controls *controls, float yaw, float pitch) {
    *controls =
        (Controls){.yaw = yaw, .pitch = pitch, .ignored = BUTTON_FIRE | BUTTON_JUMP | BUTTON_USE};
}

static void turn(Controls *controls, Vec2 motion) {
    controls->yaw = angle_wrap(controls->yaw - motion.x * RADIANS_PER_COUNT);
    controls->pitch =
        glm_clamp(controls->pitch - motion.y * RADIANS_PER_COUNT, -MAX_PITCH, MAX_PITCH);
}

static float either(const Frame *frame, Key key, Key other) {
    return frame->held[key] || frame->pressed[key] || frame->held[other] || frame->pressed[other];
}

void controls_read(Controls *controls, const Frame *frame) {
    turn(controls, frame->motion_to_click);
    if (frame->pressed[KEY_MOUSE_LEFT] && !(controls->pressed & BUTTON_FIRE)) {
        controls->click_yaw = controls->yaw;
        controls->click_pitch = controls->pitch;
    }
    turn(controls, glms_vec2_sub(frame->motion, frame->motion_to_click));

    controls->forward = either(frame, KEY_W, KEY_UP) - either(frame, KEY_S, KEY_DOWN);
    controls->right = either(frame, KEY_D, KEY_RIGHT) - either(frame, KEY_A, KEY_LEFT);
    controls->held = 0;
    for (int i = 0; i < COUNT_OF(BINDINGS); i++) {
        controls->held |= frame->held[BINDINGS[i].key] ? BINDINGS[i].button : 0;
        controls->pressed |= frame->pressed[BINDINGS[i].key] ? BINDINGS[i].button : 0;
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
