#include "editor/screens/help_page.h"

#include "editor/screens/actions.h"
#include "editor/screens/page.h"
#include "engine/ui/flow.h"

static void list_actions(Editor *editor, Rect column, const char *heading, int first, int end) {
    Ui *ui = editor->ui;
    Rect row = {column.x, column.y, column.width, glm_min(27, 408 / (float)(end - first + 1))};
    chrome_heading(ui, flow_line(ui, row, 40), ui_word(ui, heading));
    for (int action = first; action < end; action++) {
        Button button = edit_action_button(editor, action, true);
        row.y += row.height;
        row = flow_line(ui, row, 28);
        artwork_draw_icon(&editor->chrome.artwork, ui->canvas, button.icon,
                          v2(row.x + 10, rect_middle(row).y), 19, UI_DIM);
        float width = row.width - 38 - chrome_text_width(ui, 16, button.tip.shortcut);
        chrome_text(ui, (Rect){row.x + 30, row.y, width, row.height}, 17, UI_INK, ALIGN_LEFT,
                    button.label);
        chrome_text(ui, row, 16, UI_ACCENT, ALIGN_RIGHT, button.tip.shortcut);
    }
}

static void show_help(Editor *editor, void *own) {
    static const char *const NOTES[] = {"mouse", "marks", "sharing"};
    static const int FIRSTS[] = {0, EDIT_UNDO, EDIT_NEW, EDIT_COUNT};
    static const char *const LISTS[] = {"editor.help.painting", "editor.help.changing",
                                        "editor.help.map"};
    Page *page = own;
    Ui *ui = editor->ui;
    float width = glm_min(920 * ui->growth, canvas_size(ui->canvas).x - 24);
    Rect room = page_begin_flowing(page, v2(width, 690), ui_word(ui, "editor.do.help"));
    if (!ui->flow.is_open) { // no further than the columns have
        ui->growth = glm_max(width / 920, 1);
    }
    float step = (room.width + 30) / 3;
    for (int i = 0; i < COUNT_OF(NOTES); i++) {
        Rect column = {room.x + step * (float)i, room.y - 4, step - 30, 27};
        list_actions(editor, column, LISTS[i], FIRSTS[i], FIRSTS[i + 1]);
        column.y += 414;
        chrome_heading(ui, flow_line(ui, column, 40), ui_word_in(ui, "editor.help", NOTES[i]));
        column.y += 30;
        column.height = room.y + room.height - column.y - (i == COUNT_OF(NOTES) - 1 ? 40 : 0);
        page_paragraph(ui, column, ui->flow.is_open ? 22 : 16, UI_INK,
                       ui_word_in(ui, "editor.help.about", NOTES[i]));
    }
    if (page_cancel(ui, room, 1, "menu.back") || ui->frame.pressed[KEY_F1]) {
        stack_pop(editor->stack);
    }
}

void help_page_open(Editor *editor) {
    static const PageKind HELP = {{"editor-help", sizeof(Page), page_show}, show_help};
    page_push(editor, &HELP);
}
