// The frame of the pages that open over the editor, and the page of help.
#include "editor/screens/editor.h"

Rect page_begin(App *app, Vec2 size, const char *title_key) {
    Ui *ui = app->ui;
    Editor *editor = editor_of(app);
    editor->chrome.deaf = true;
    editor_draw(editor);
    editor->chrome.deaf = false;
    ui_magnify_around(ui, glms_vec2_adds(size, 24));
    Vec2 canvas = canvas_size(ui->canvas);
    Rect page = {roundf((canvas.x - size.x) / 2), roundf((canvas.y - size.y) / 2), size.x, size.y};
    ui_veil(ui, colour_faded(UI_BLACK, 0.62f));
    canvas_round_rect(ui->canvas, rect_grown(page, 1), 11, UI_DIM, CHROME_RULE);
    canvas_round_rect(ui->canvas, page, 10, CHROME_PANEL, CHROME_PANEL);
    ui_heading(ui, v2(page.x + 28, page.y + 48), ALIGN_LEFT, 32, ui_word(ui, title_key), 1);
    return (Rect){page.x + 28, page.y + 78, page.width - 56, page.height - 100};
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

static void list_actions(Editor *editor, Rect column, const char *heading, int first, int end) {
    Ui *ui = editor->app->ui;
    Rect row = {column.x, column.y, column.width, 27};
    chrome_heading(ui, row, ui_word(ui, heading));
    for (int action = first; action < end; action++) {
        Button button = edit_action_button(editor, action, true);
        row.y += row.height;
        artwork_draw_sign(&editor->chrome.artwork, ui->canvas, button.sign,
                          v2(row.x + 10, rect_middle(row).y), 19, UI_DIM);
        float width = row.width - 38 - chrome_text_width(ui, 16, button.tip.shortcut);
        chrome_text(ui, (Rect){row.x + 30, row.y, width, row.height}, 17, UI_INK, ALIGN_LEFT,
                    button.label);
        chrome_text(ui, row, 16, UI_ACCENT, ALIGN_RIGHT, button.tip.shortcut);
    }
}

static void show_help(App *app, void *own) {
    static const char *const NOTES[] = {"mouse", "marks", "sharing"};
    static const int FIRSTS[] = {0, EDIT_UNDO, EDIT_NEW, EDIT_COUNT};
    static const char *const LISTS[] = {"editor.help.painting", "editor.help.changing",
                                        "editor.help.map"};
    (void)own;
    Ui *ui = app->ui;
    float width = glm_min(920 * ui->growth, canvas_size(ui->canvas).x - 24);
    Rect room = page_begin(app, v2(width, 690), "editor.do.help");
    ui->growth = glm_max(width / 920, 1); // no further than the columns have
    float step = (room.width + 30) / 3;
    for (int i = 0; i < COUNT_OF(NOTES); i++) {
        Rect column = {room.x + step * (float)i, room.y - 4, step - 30, 27};
        list_actions(editor_of(app), column, LISTS[i], FIRSTS[i], FIRSTS[i + 1]);
        column.y += 414;
        chrome_heading(ui, column, ui_word_in(ui, "editor.help", NOTES[i]));
        column.y += 30;
        column.height = room.y + room.height - column.y - (i == COUNT_OF(NOTES) - 1 ? 40 : 0);
        chrome_paragraph(ui, column, 16, UI_INK, ui_word_in(ui, "editor.help.about", NOTES[i]));
    }
    if (page_cancel(ui, room, 1, "menu.back") || ui->frame.pressed[KEY_F1]) {
        app_pop(app);
    }
}

const Screen EDITOR_HELP = {"editor-help", 0, show_help};
