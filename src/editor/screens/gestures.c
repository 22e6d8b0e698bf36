#include "editor/screens/gestures.h"

#include "engine/ui/fingers.h"

static bool began_on_plan(const Editor *editor, const Finger *finger) {
    return (finger->is_down || finger->has_lifted) &&
           rect_contains(editor->plan.room,
                         canvas_from_pixels(editor->ui->canvas, finger->landed_at));
}

// Unlike a tap on a button, a stroke begins as the finger lands.
static void work_tool(Ui *ui, const Finger *finger) {
    Frame *frame = &ui->frame;
    frame->pointer = ui->finger_at = finger->has_landed ? finger->landed_at : finger->at;
    frame->pointer_moved = true;
    frame->pressed[KEY_MOUSE_LEFT] = finger->has_landed;
    frame->held[KEY_MOUSE_LEFT] = finger->is_down;
}

void gestures_work(Editor *editor) {
    Ui *ui = editor->ui;
    const Finger *painter = NULL;
    int count = 0;
    for (int i = 0; i < FRAME_FINGERS; i++) {
        if (began_on_plan(editor, &ui->frame.fingers[i])) {
            painter = &ui->frame.fingers[i];
            ui->grips[i] = (Grip){0};
            count++;
        }
    }
    // Two never land at quite the same time, so what the first has painted is taken back.
    if (count > 1 && !editor->is_pinching && editor->toolbox.gesture != GESTURE_IDLE &&
        editor->toolbox.gesture != GESTURE_PASTE) {
        toolbox_cancel(&editor->toolbox, editor->draft);
    }
    editor->is_pinching = count > 1 || (editor->is_pinching && count > 0);
    Pinch pinch = fingers_pinch(ui);
    if (editor->is_pinching && pinch.is_held) {
        plan_pan(&editor->plan, editor->draft, pinch.shift);
        plan_zoom(&editor->plan, editor->draft, pinch.spread, pinch.middle);
    }
    if (editor->is_pinching) {
        ui->frame.pressed[KEY_MOUSE_LEFT] = ui->frame.held[KEY_MOUSE_LEFT] = false;
    } else if (painter) {
        work_tool(ui, painter);
    }
}
