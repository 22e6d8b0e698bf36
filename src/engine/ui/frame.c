#include "engine/ui/frame.h"

#include "engine/ui/key_meaning.h"
#include "engine/ui/keyboard.h"
#include "engine/ui/pad.h"

void ui_begin(Ui *ui, const Frame *frame) {
    ui->frame = *frame;
    ui->time += frame->seconds;
    ui->widget_count = ui->phrase_bytes = 0;
    ui->wording = NULL;
    ui->was_typing = ui->typing;
    ui->moved = ui->chose = ui->went_back = ui->keeps_across = ui->typing = false;
    canvas_begin(ui->canvas, frame->width, frame->height);
    ui_magnify(ui, false);
    keypad_translate(ui->bindings, &ui->frame);
    pad_translate(ui);
    keyboard_work(ui);
    ui->dragged = ui->frame.held[KEY_MOUSE_LEFT] ? ui->dragged : 0;
}

void ui_end(Ui *ui) {
    keyboard_draw(ui);
    if (ui->pad != PAD_NONE && ui->pad_role == PAD_AS_POINTER) {
        pad_draw_pointer(ui);
    }
}
