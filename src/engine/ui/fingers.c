#include "engine/ui/fingers.h"

#include "engine/ui/flow.h"
#include "engine/ui/thumbs.h"

static const float TAP_SLIP = 10; // points

// A phone's own keyboard sends keys too.
static void notice_device(Ui *ui) {
    const Frame *frame = &ui->frame;
    bool has_key = frame->last_pressed != KEY_NONE && !(ui->was_typing && ui->is_phone);
    bool has_mouse = frame->pointer_moved || glms_vec2_norm(frame->motion) > 0;
    ui->by_touch &= !has_key && !has_mouse && ui->pad == PAD_NONE;
    for (int i = 0; i < FRAME_FINGERS; i++) {
        ui->by_touch |= frame->fingers[i].has_landed;
    }
    ui->pad = ui->by_touch ? PAD_NONE : ui->pad;
}

static bool points(const Grip *grip) {
    return grip->kind == GRIP_TAP || grip->kind == GRIP_SCROLL || grip->kind == GRIP_DRAG;
}

// Of the last frame.
static bool is_on_widget(const Ui *ui, Vec2 pixels) {
    bool is_on = false;
    for (int i = 0; i < ui->widget_count; i++) {
        is_on |= rect_contains(ui->rects[i], canvas_from_pixels(ui->canvas, pixels));
    }
    return is_on;
}

// Only one finger at a time is the pointer.
static Grip take_hold(Ui *ui, Vec2 at, bool in_play) {
    in_play &= !is_on_widget(ui, at);
    Grip grip = thumbs_take_hold(ui, at, in_play);
    bool is_free = grip.kind == GRIP_NONE && !in_play;
    for (int i = 0; i < FRAME_FINGERS; i++) {
        is_free &= !points(&ui->grips[i]);
    }
    // A finger that stops a list from rolling chooses nothing in it.
    grip.kind = is_free ? (flow_is_rolling(ui) ? GRIP_SCROLL : GRIP_TAP) : grip.kind;
    return grip;
}

static void work_pointer(Ui *ui, Grip *grip, const Finger *finger) {
    Frame *frame = &ui->frame;
    Vec2 slip = glms_vec2_sub(finger->at, finger->landed_at);
    if (grip->kind == GRIP_TAP && glms_vec2_norm(slip) > TAP_SLIP * ui->density) {
        bool scrolls = fabsf(slip.y) > fabsf(slip.x) &&
                       flow_can_scroll_at(ui, canvas_from_pixels(ui->canvas, finger->landed_at));
        grip->kind = scrolls ? GRIP_SCROLL : GRIP_DRAG;
        ui->grabs = !scrolls;
    }
    if (grip->kind == GRIP_SCROLL) {
        flow_drag(ui, -canvas_from_pixels(ui->canvas, finger->motion).y);
        return;
    }
    bool has_left = grip->kind == GRIP_DRAG && !ui->grabs;
    ui->finger_at = has_left ? finger->at : finger->landed_at;
    frame->pointer_moved = finger->has_landed || grip->kind == GRIP_DRAG;
    frame->held[KEY_MOUSE_LEFT] = grip->kind == GRIP_DRAG;
    if (grip->kind == GRIP_TAP && finger->has_lifted) {
        frame->pressed[KEY_MOUSE_LEFT] = true;
        frame->last_pressed = KEY_MOUSE_LEFT;
    }
}

void fingers_translate(Ui *ui, bool in_play) {
    notice_device(ui);
    ui->grabs = false;
    for (int i = 0; i < FRAME_FINGERS; i++) {
        const Finger *finger = &ui->frame.fingers[i];
        Grip *grip = &ui->grips[i];
        if (finger->has_landed) {
            *grip = (Grip){0};
            *grip = take_hold(ui, finger->landed_at, in_play);
        } else if (in_play && points(grip) && !is_on_widget(ui, finger->landed_at)) {
            // It was waiting for the game to begin.
            *grip = thumbs_take_hold(ui, finger->at, true);
        }
        grip->at = finger->at;
        if (points(grip)) {
            work_pointer(ui, grip, finger);
        } else {
            thumbs_work(ui, grip, finger, in_play);
        }
        if (!finger->is_down || !ui->by_touch) {
            *grip = (Grip){0};
        }
    }
    ui->frame.by_touch = ui->by_touch;
    ui->frame.pointer = ui->by_touch ? ui->finger_at : ui->frame.pointer;
    ui->thumbs.offered = ui->thumbs.lit = ui->thumbs.named = 0;
}

Pinch fingers_pinch(const Ui *ui) {
    Vec2 now[2];
    Vec2 before[2];
    int count = 0;
    for (const Finger *finger = ui->frame.fingers; finger < ui->frame.fingers + FRAME_FINGERS;
         finger++) {
        if (finger->is_down && count < 2) {
            now[count] = canvas_from_pixels(ui->canvas, finger->at);
            before[count++] =
                canvas_from_pixels(ui->canvas, glms_vec2_sub(finger->at, finger->motion));
        }
    }
    if (count < 2) {
        return (Pinch){0};
    }
    Vec2 middle = glms_vec2_lerp(now[0], now[1], 0.5f);
    return (Pinch){true, middle, glms_vec2_sub(middle, glms_vec2_lerp(before[0], before[1], 0.5f)),
                   glm_max(glms_vec2_distance(now[0], now[1]), 1) /
                       glm_max(glms_vec2_distance(before[0], before[1]), 1)};
}
