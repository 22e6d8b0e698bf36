#include "engine/ui/frame.h"

#include "engine/ui/fingers.h"
#include "engine/ui/key_meaning.h"
#include "engine/ui/keyboard.h"
#include "engine/ui/pad.h"
#include "engine/ui/thumbs.h"

// Pixels to a unit. A tablet's are larger than a fingertip needs, and a screen that is smaller than
// any phone's gives up the fingertip rather than the layout.
static float phone_scale(const Ui *ui) {
    const float fingertip = 44.1f; // points
    float side = (float)int_min(ui->frame.width, ui->frame.height);
    return glm_clamp(ui->density * fingertip / UI_FINGER, side / 860, side / 440);
}

void ui_begin(Ui *ui, const Frame *frame) {
    ui->frame = *frame;
    ui->time += frame->seconds;
    ui->phrase_bytes = 0;
    ui->wording = NULL;
    ui->was_typing = ui->typing;
    ui->moved = ui->chose = ui->went_back = ui->keeps_across = ui->typing = false;
    ui->flow.is_open = false;
    ui->density = frame->density > 0 ? frame->density : 1;
    canvas_begin(ui->canvas, frame->width, frame->height);
    if (ui->is_phone) {
        canvas_set_least_scale(ui->canvas, phone_scale(ui));
    }
    ui_magnify(ui, false);
    keypad_translate(ui->bindings, &ui->frame);
    bool in_play = ui->pad_role == PAD_IN_PLAY;
    pad_translate(ui);
    fingers_translate(ui, in_play);
    ui->widget_count = 0;
    keyboard_work(ui);
    ui->dragged = ui->frame.held[KEY_MOUSE_LEFT] ? ui->dragged : 0;
}

void ui_end(Ui *ui) {
    thumbs_draw(ui);
    keyboard_draw(ui);
    if (ui->pad != PAD_NONE && ui->pad_role == PAD_AS_POINTER) {
        pad_draw_pointer(ui);
    }
}
