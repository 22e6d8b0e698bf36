#include "engine/ui/pad.h"

#include "engine/ui/lettering.h"

static const float PUSHED = 0.55f;      // of a stick's travel, to step through a menu
static const float STILL_PUSHED = 0.3f; // so that it does not chatter, there or on a diagonal
static const float FIRST_REPEAT = 0.4f; // seconds
static const float NEXT_REPEAT = 0.09f;
static const float MOUSE_JITTER = 2;     // pixels, which a mouse may move with nobody at it
static const float POINTER_SPEED = 1.1f; // heights of the window a second
static const float NUDGE = 0.012f;       // the same, for a press of the D-pad

static void notice_device(Ui *ui) {
    Frame *frame = &ui->frame;
    Key key = frame->last_pressed;
    float moved = glms_vec2_distance(frame->pointer, ui->mouse_at) + glms_vec2_norm(frame->motion);
    ui->mouse_at = frame->pointer;
    bool uses_keyboard_or_mouse = moved > MOUSE_JITTER || (key != KEY_NONE && !key_is_pads(key));
    bool pad = key_is_pads(key) || glms_vec2_norm(frame->sticks[0]) > PUSHED ||
               glms_vec2_norm(frame->sticks[1]) > PUSHED;
    frame->lost_focus |= ui->pad != PAD_NONE && frame->pad == PAD_NONE;
    ui->pad = pad || (ui->pad != PAD_NONE && !uses_keyboard_or_mouse) ? frame->pad : PAD_NONE;
    frame->pointer_moved &= ui->pad == PAD_NONE;
}

static Key arrow_held(const Ui *ui, bool by_stick) {
    static const Key ARROWS[] = {KEY_UP, KEY_DOWN, KEY_LEFT, KEY_RIGHT};
    for (int i = 0; i < COUNT_OF(ARROWS); i++) {
        if (ui->frame.held[KEY_PAD_UP + i] || ui->frame.pressed[KEY_PAD_UP + i]) {
            return ARROWS[i];
        }
    }
    Vec2 stick = ui->frame.sticks[0];
    const float pushes[] = {-stick.y, stick.y, -stick.x, stick.x};
    for (int i = 0; i < COUNT_OF(ARROWS) && by_stick; i++) {
        if (ui->pad_arrow == ARROWS[i] && pushes[i] > STILL_PUSHED) {
            return ARROWS[i];
        }
    }
    if (!by_stick || glms_vec2_norm(stick) < PUSHED) {
        return KEY_NONE;
    }
    return fabsf(stick.x) > fabsf(stick.y) ? ARROWS[2 + (stick.x > 0)] : ARROWS[stick.y > 0];
}

// The arrow that is pressed or repeats in this frame. One that is held over from play must first be
// let go.
static Key repeat_arrow(Ui *ui, PadRole role) {
    Key arrow = arrow_held(ui, role == PAD_IN_MENUS || role == PAD_IN_PLAY);
    Key pressed = ui->frame.last_pressed;
    bool is_new = arrow != ui->pad_arrow || (pressed >= KEY_PAD_UP && pressed <= KEY_PAD_RIGHT);
    ui->pad_arrow = arrow;
    ui->pad_repeat -= ui->frame.seconds;
    if (role == PAD_IN_PLAY) {
        ui->pad_repeat = FLT_MAX;
    } else if (is_new || ui->pad_repeat <= 0) {
        ui->pad_repeat = is_new ? FIRST_REPEAT : NEXT_REPEAT;
        return arrow;
    }
    return KEY_NONE;
}

static void press_as(Frame *frame, Key button, Key key) {
    frame->pressed[key] |= frame->pressed[button];
    frame->held[key] |= frame->held[button];
}

static void move_pointer(Ui *ui, Key arrow) {
    Frame *frame = &ui->frame;
    Vec2 size = v2((float)frame->width, (float)frame->height);
    Vec2 stick = comfort_stick(ui->comfort, frame->sticks[0]);
    float pace = POINTER_SPEED * (0.15f + 0.85f * glms_vec2_norm2(stick)) * frame->seconds;
    Vec2 nudge = v2((float)((arrow == KEY_RIGHT) - (arrow == KEY_LEFT)),
                    (float)((arrow == KEY_DOWN) - (arrow == KEY_UP)));
    Vec2 move = glms_vec2_add(glms_vec2_scale(stick, pace), glms_vec2_scale(nudge, NUDGE));
    Vec2 *off = &ui->pad_pointer;
    *off = glms_vec2_clamp(v2(off->x + move.x * size.y / size.x, off->y + move.y), -0.499f, 0.499f);
    frame->pointer = glms_vec2_mul(glms_vec2_adds(*off, 0.5f), size);
    frame->pointer_moved = glms_vec2_norm(move) > 0;
    frame->wheel += frame->pressed[KEY_PAD_RIGHT_TRIGGER] - frame->pressed[KEY_PAD_LEFT_TRIGGER];
    press_as(frame, KEY_PAD_SOUTH, KEY_MOUSE_LEFT);
    press_as(frame, KEY_PAD_WEST, KEY_MOUSE_RIGHT);
}

void pad_translate(Ui *ui) {
    PadRole role = ui->pad_role;
    ui->pad_role = PAD_IN_MENUS;
    notice_device(ui);
    Key arrow = repeat_arrow(ui, role);
    if (ui->pad == PAD_NONE || role == PAD_IN_PLAY) {
        return;
    }
    press_as(&ui->frame, KEY_PAD_EAST, KEY_ESCAPE);
    if (role == PAD_AS_POINTER) {
        move_pointer(ui, arrow);
    } else {
        press_as(&ui->frame, KEY_PAD_SOUTH, KEY_ENTER);
        ui->frame.pressed_or_repeated[arrow] = arrow != KEY_NONE;
        ui->frame.pressed[arrow] = arrow != KEY_NONE && ui->pad_repeat == FIRST_REPEAT;
    }
}

void pad_draw_pointer(Ui *ui) {
    static const Vec2 BARBS[] = {{{0, 17}}, {{12, 12}}, {{9, 22}}, {{4, 13}}};
    Vec2 tip = ui_pointer(ui);
    for (int i = 0; i < 2 * COUNT_OF(BARBS); i++) {
        bool is_rim = i < COUNT_OF(BARBS);
        canvas_line(ui->canvas, tip, glms_vec2_add(tip, BARBS[i % COUNT_OF(BARBS)]),
                    is_rim ? 8 : 4.5f, is_rim ? UI_BLACK : UI_WHITE);
    }
}
