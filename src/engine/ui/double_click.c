#include "engine/ui/double_click.h"

static const float LONGEST_GAP = 0.5f; // seconds
static const float FARTHEST_SLIP = 8;  // pixels

DoubleClick double_click_begin(const Ui *ui) {
    return (DoubleClick){ui->frame.pointer, ui->frame.pressed[KEY_MOUSE_LEFT] ? LONGEST_GAP : 0};
}

void double_click_ignore(DoubleClick *click, Ui *ui) {
    Frame *frame = &ui->frame;
    if (glms_vec2_distance(frame->pointer, click->pointer) > FARTHEST_SLIP) {
        click->time_left = 0;
    }
    if (click->time_left > 0) {
        frame->pressed[KEY_MOUSE_LEFT] = false;
        click->time_left -= frame->seconds;
    }
}
