#include "engine/ui/dialog.h"

#include "engine/ui/lettering.h"

// On a phone.
static const float MARGIN = 10;
static const float PADDING = 16;
static const float HEAD = 84;
static const float COLUMN = 500;
static const float TALLEST_CARD = 400; // a taller dialog takes the whole screen

void ui_open_panel(Ui *ui, Rect panel) {
    Rect room = rect_grown(panel, -PADDING);
    room.height -= UI_FINGER + PADDING;
    flow_open(ui, room, COLUMN);
    ui->flow.foot = (Rect){room.x, room.y + room.height + PADDING, room.width, UI_FINGER};
}

void ui_open_menu(Ui *ui, float top, float bottom, float width) {
    float across = canvas_size(ui->canvas).x;
    float whole = glm_min(ui_is_upright(ui) ? width : 2 * width + FLOW_GAP, across - 2 * PADDING);
    flow_open(ui, (Rect){(across - whole) / 2, top, whole, bottom - top}, 0.8f * width);
}

static void draw_phone_title(Ui *ui, Vec2 anchor, Align align, Text title, float width) {
    TextStyle style = {ui->look == LOOK_DAY ? FONT_HEAVY : FONT_TITLE, 44, .spacing = 2};
    float share = glm_min(width / (canvas_text_width(ui->canvas, style, title) + 1), 1);
    ui_heading(ui, anchor, align, floorf(style.size * share), title, 1);
}

// Lying on its side a phone is short of height, so the buttons go beside the title.
static Rect fill_phone_on_its_side(Ui *ui, Rect dialog, Text title) {
    float beside = 0.3f * dialog.width;
    ui_veil(ui, colour_faded(ui->look == LOOK_DAY ? UI_NAVY : UI_BLACK, 0.45f));
    ui_panel(ui, dialog);
    draw_phone_title(ui, v2(dialog.x + PADDING, HEAD - 30), ALIGN_LEFT, title,
                     beside - 2 * PADDING);
    flow_open(ui, rect_grown(dialog, -PADDING), COLUMN);
    ui->flow.foot = (Rect){dialog.x + beside, 4, dialog.width - beside, UI_FINGER};
    return dialog;
}

static Rect phone_dialog(Ui *ui, Vec2 size, Text title) {
    Vec2 canvas = canvas_size(ui->canvas);
    Rect dialog = {MARGIN, HEAD, canvas.x - 2 * MARGIN, canvas.y - HEAD - MARGIN};
    if (size.y <= TALLEST_CARD) {
        float width = glm_min(size.x + 80, dialog.width);
        float height = glm_min(size.y * glm_max(size.x / width, 1) + 40, dialog.height);
        dialog =
            (Rect){(canvas.x - width) / 2, dialog.y + (dialog.height - height) / 2, width, height};
    } else if (!ui_is_upright(ui)) {
        return fill_phone_on_its_side(ui, dialog, title);
    }
    ui_panel(ui, dialog);
    draw_phone_title(ui, v2(canvas.x / 2, dialog.y - 26), ALIGN_CENTRE, title,
                     canvas.x - 4 * MARGIN);
    ui_open_panel(ui, dialog);
    return dialog;
}

Rect ui_dialog(Ui *ui, Vec2 size, Text title) {
    if (ui->is_phone) {
        return phone_dialog(ui, size, title);
    }
    Vec2 canvas = canvas_size(ui->canvas);
    Rect dialog = {(canvas.x - size.x) / 2, (canvas.y - size.y) / 2 + 36, size.x, size.y};
    ui_panel(ui, dialog);
    ui_heading(ui, v2(canvas.x / 2, dialog.y - (ui->look == LOOK_DAY ? 22 : 30)), ALIGN_CENTRE, 48,
               title, 1);
    return dialog;
}

static Rect phone_button(Ui *ui, int index, int count) {
    const float widest = 290;
    Rect foot = ui->flow.foot;
    bool is_beside_title = foot.y < HEAD;
    float step = glm_min((foot.width + FLOW_GAP) / (float)count, widest);
    float spare = foot.width + FLOW_GAP - step * (float)count;
    flow_leave(ui);
    return (Rect){foot.x + (is_beside_title ? spare : spare / 2) + step * (float)index, foot.y,
                  step - FLOW_GAP, foot.height};
}

Rect ui_dialog_button(Ui *ui, Rect dialog, int index, int count) {
    const float spacing = 290;
    if (ui->is_phone) {
        return phone_button(ui, index, count);
    }
    float middle = rect_middle(dialog).x + spacing * ((float)index - (float)(count - 1) / 2);
    return (Rect){middle - 135, dialog.y + dialog.height - 62, 270, 44};
}
