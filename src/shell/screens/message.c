#include "shell/screens/message.h"

#include "engine/ui/double_click.h"
#include "shell/shell.h"

enum { LINES_A_PAGE = 10 };
static const float LEADING = 29;
static const float WIDTH = 780;

typedef struct {
    Message message;
    int page;
    DoubleClick opening;
} Dialog;

// Draws one page of the text below `top`, unless `page` is -1. Gives the lines of all pages.
static int draw_lines(Ui *ui, Text text, Vec2 top, int page) {
    TextStyle style = ui_style(ui, TONE_PLAIN, 22, ALIGN_LEFT);
    int count = 0;
    for (Text rest; text_next_line(&text, &rest);) {
        do {
            Text line = rest.length > 0 ? ui_wrap_line(ui, style, &rest, WIDTH - 80) : rest;
            if (count++ / LINES_A_PAGE == page) {
                top.y += LEADING;
                ui_label(ui, top, style, line);
            }
        } while (rest.length > 0);
    }
    return count;
}

// A phone has no pages.
static void flow_lines(Ui *ui, Text text) {
    for (Text line; text_next_line(&text, &line);) {
        flow_passage(ui, (Rect){0}, ui_style(ui, TONE_PLAIN, 24, ALIGN_LEFT), line);
    }
}

static void show(Shell *shell, void *own) {
    Dialog *dialog = own;
    const Message *message = &dialog->message;
    Ui *ui = shell->ui;
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    double_click_ignore(&dialog->opening, ui);
    int lines = draw_lines(ui, message->text, v2(0, 0), -1);
    int pages = ui->is_phone ? 1 : (lines + LINES_A_PAGE - 1) / LINES_A_PAGE;
    float height = LEADING * (float)int_min(lines, LINES_A_PAGE) + (pages > 1 ? 180 : 130);
    Rect panel = ui_dialog(ui, v2(WIDTH, height), message->title);
    if (ui->is_phone) {
        flow_lines(ui, message->text);
    } else {
        draw_lines(ui, message->text, v2(panel.x + 40, panel.y + 24), dialog->page);
    }
    int buttons = message->act ? 2 : 1;
    bool agreed =
        message->act && ui_button_at(ui, ui_dialog_button(ui, panel, 0, 2), message->agree);
    bool back = ui_back_button(ui, ui_dialog_button(ui, panel, buttons - 1, buttons));
    if (pages > 1) {
        ui_option(
            ui, (Rect){rect_middle(panel).x - 120, panel.y + height - 116, 240, 42}, (Text){0},
            ui_phrase(ui, "files.page", ui_number(ui, dialog->page + 1), ui_number(ui, pages)),
            &dialog->page, pages);
    }
    ui_navigate(ui);
    if (agreed || back) {
        stack_pop(shell->stack);
    }
    if (agreed) {
        message->act(shell, message->subject, message->detail);
    }
}

static const Screen MESSAGE = {"message", sizeof(Dialog), show};

void message_show(Stack *stack, Ui *ui, Message message) {
    DoubleClick opening = double_click_begin(ui);
    Dialog *dialog = stack_push(stack, &MESSAGE);
    *dialog = (Dialog){message, .opening = opening};
    Message *kept = &dialog->message;
    Text *texts[] = {&kept->title, &kept->text, &kept->agree, &kept->subject, &kept->detail};
    for (int i = 0; i < COUNT_OF(texts); i++) {
        texts[i]->start = texts[i]->length > 0 ? text_copy(stack_top_arena(stack), *texts[i]) : "";
    }
    ui->focus = message.act ? 1 : 0;
}
