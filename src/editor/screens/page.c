#include "editor/screens/page.h"

#include "editor/screens/workspace.h"

#include <stdlib.h>

void *page_push(Editor *editor, const PageKind *kind) {
    DoubleClick opening = double_click_begin(editor->ui);
    Page *page = stack_push(editor->stack, &kind->screen);
    *page = (Page){kind, editor, stack_top_arena(editor->stack), opening};
    return page;
}

void page_show(Shell *shell, void *own) {
    (void)shell;
    Page *page = own;
    page->kind->show(page->editor, own);
}

Rect page_begin(Page *page, Vec2 size, const char *title_key) {
    return page_begin_titled(page, size, ui_word(page->editor->ui, title_key));
}

// Its width fills the phone's dialog, as far as that leaves a row no taller than a finger needs.
static Rect zoom_to_fit(Ui *ui, Rect room) {
    const float buttons = 46; // at its foot, which the dialog has instead
    float times = glm_min(ui->flow.room.width / room.width, UI_FINGER / 44);
    Rect line = flow_line(ui, room, times * (room.height - buttons));
    flow_zoom(ui, times);
    return (Rect){rect_middle(line).x / times - room.width / 2, line.y / times, room.width,
                  room.height};
}

static Rect begin(Page *page, Vec2 size, Text title, bool flows) {
    Editor *editor = page->editor;
    Ui *ui = editor->ui;
    double_click_ignore(&page->opening, ui);
    editor->chrome.ignores_pointer = true;
    workspace_draw(editor);
    editor->chrome.ignores_pointer = false;
    if (ui->is_phone) {
        Rect room = {0, 0, size.x - 56, size.y - 100};
        ui_veil(ui, CHROME_PANEL);
        ui_dialog(ui, v2(size.x, FLT_MAX), title);
        return flows ? room : zoom_to_fit(ui, room);
    }
    ui_magnify_around(ui, glms_vec2_adds(size, 24));
    Vec2 canvas = canvas_size(ui->canvas);
    Rect panel = {roundf((canvas.x - size.x) / 2), roundf((canvas.y - size.y) / 2), size.x, size.y};
    ui_veil(ui, colour_faded(UI_BLACK, 0.62f));
    canvas_round_rect(ui->canvas, rect_grown(panel, 1), 11, UI_DIM, CHROME_RULE);
    canvas_round_rect(ui->canvas, panel, 10, CHROME_PANEL, CHROME_PANEL);
    ui_heading(ui, v2(panel.x + 28, panel.y + 48), ALIGN_LEFT, 32, title, 1);
    return (Rect){panel.x + 28, panel.y + 78, panel.width - 56, panel.height - 100};
}

Rect page_begin_titled(Page *page, Vec2 size, Text title) {
    return begin(page, size, title, false);
}

Rect page_begin_flowing(Page *page, Vec2 size, Text title) {
    return begin(page, size, title, true);
}

float page_paragraph(Ui *ui, Rect rect, float size, Colour colour, Text text) {
    if (ui->flow.is_open) {
        flow_passage(ui, rect, (TextStyle){FONT_TEXT, size, colour}, text);
        return rect.y;
    }
    return chrome_paragraph(ui, rect, size, colour, text);
}

bool page_take_enter(Ui *ui) {
    bool *pressed = ui->frame.pressed;
    bool entered = ui->focus == ui->widget_count && pressed[KEY_ENTER] && !pressed[KEY_PAD_SOUTH];
    pressed[KEY_ENTER] &= !entered;
    ui->chose |= entered;
    return entered;
}

bool page_button(Ui *ui, Rect room, int index, int count, Text label) {
    const float step = 176;
    float zoom = ui->flow.zoom;
    if (ui->is_phone || zoom > 0) {
        flow_leave(ui);
        bool is_chosen = ui_button_at(ui, ui_dialog_button(ui, room, index, count), label);
        if (zoom > 0) {
            flow_zoom(ui, zoom);
        }
        return is_chosen;
    }
    Rect rect = {room.x + room.width + 10 - step * (float)(count - index),
                 room.y + room.height - 38, step - 10, 38};
    chrome_plate(ui, rect_grown(rect, 1), ui->focus == ui->widget_count ? UI_ACCENT : CHROME_RULE);
    chrome_plate(ui, rect, CHROME_RAISED);
    return ui_button_at(ui, rect, label);
}

bool page_cancel(Ui *ui, Rect room, int count, const char *key) {
    bool cancelled = page_button(ui, room, count - 1, count, ui_word(ui, key));
    ui_navigate(ui);
    return cancelled || ui->frame.pressed[KEY_ESCAPE];
}

TextField page_number_field(Ui *ui, int number) {
    return field_offering(ui_number(ui, number).start, PAGE_NUMBER_LETTERS);
}

int page_number_in(const TextField *field, int least, int most) {
    return int_clamp((int)strtol(field->text, NULL, 10), least, most);
}

bool page_number(Page *page, Menu *menu, const char *key, TextField *field, int least, int most) {
    static const int STEPS[] = {-10, -1, 1, 10};
    Ui *ui = page->editor->ui;
    float step_width = ui->is_phone ? UI_FINGER + 4 : 42;
    int count = ui->is_phone ? 2 : COUNT_OF(STEPS); // from the middle of them
    const int *amounts = STEPS + (COUNT_OF(STEPS) - count) / 2;
    Chrome *chrome = &page->editor->chrome;
    Rect row = menu_row(ui, menu);
    float steps = row.x + row.width - 6 - (float)count * step_width;
    if (ui->focus != ui->widget_count && field->text[0] && !field->offered) {
        *field = page_number_field(ui, page_number_in(field, least, most));
    }
    bool is_focused = ui->focus == ui->widget_count;
    bool entered = ui_short_field(ui, row, ui_word(ui, key), field, (float)count * step_width + 4);
    int step = is_focused ? ui_pressed_across(ui) : 0;
    ui->keeps_across |= is_focused;
    for (int i = 0; i < count; i++) {
        Rect key_rect = {steps + step_width * (float)i, row.y + 6, step_width - 4, row.height - 12};
        key_rect = ui->is_phone ? (Rect){key_rect.x, row.y, key_rect.width, row.height} : key_rect;
        chrome_plate(ui, key_rect,
                     chrome_is_under_pointer(chrome, key_rect) ? CHROME_RULE : CHROME_RAISED);
        chrome_text(ui, key_rect, ui->is_phone ? 26 : 16, UI_INK, ALIGN_CENTRE,
                    ui_print(ui, "%s%d", amounts[i] < 0 ? "\u2212" : "+", abs(amounts[i])));
        step = chrome_touch(chrome, key_rect, (Tip){0}) ? amounts[i] : step;
    }
    if (step != 0) {
        *field = page_number_field(
            ui, int_clamp(page_number_in(field, least, most) + step, least, most));
    }
    return entered;
}

bool page_option(Ui *ui, Menu *menu, const char *key, Text shown, int *value, int count) {
    bool entered = page_take_enter(ui);
    ui_option(ui, menu_row(ui, menu), ui_word(ui, key), shown, value, count);
    return entered;
}

void page_thumbnail(Ui *ui, Thumbnail *thumbnail, Rect room) {
    chrome_plate(ui, room, CHROME_WELL);
    thumbnail_draw(thumbnail, ui->canvas, room);
}
