#include "shell/notice.h"

#include "engine/ui/translate.h"
#include "engine/ui/widgets.h"
#include "shell/page/words.h"
#include <stdio.h>

static const float BRIEF_SECONDS = 1.8f;
static const float FAULT_SECONDS = 9;

struct Notice {
    char text[sizeof(Error)];
    float seconds_left;
    bool is_fault;
    bool has_new_fault;
};

Notice *notice_new(Arena *arena) {
    return ARENA_NEW(arena, Notice, 1);
}

void notice_show_for(Notice *notice, Text text, float seconds) {
    text_store(notice->text, sizeof notice->text, text);
    words_hide_page_folders(notice->text);
    notice->is_fault = false;
    notice->seconds_left = seconds;
}

void notice_show(Notice *notice, Text text) {
    if (!notice_is_showing(notice) || !notice->is_fault) {
        notice_show_for(notice, text, BRIEF_SECONDS);
    }
}

bool notice_report(Notice *notice, const Error *error) {
    if (error_is_set(error)) {
        fprintf(stderr, "clew: %s\n", error->text);
        notice_show_for(notice, text_of(error->text), FAULT_SECONDS);
        notice->is_fault = notice->has_new_fault = true;
    }
    return !error_is_set(error);
}

void notice_clear(Notice *notice) {
    notice_show_for(notice, text_of(""), 0);
}

bool notice_is_showing(const Notice *notice) {
    return notice->seconds_left > 0;
}

const char *notice_text(const Notice *notice) {
    return notice->text;
}

bool notice_is_fault(const Notice *notice) {
    return notice->is_fault;
}

bool notice_take_new_fault(Notice *notice) {
    bool has_new_fault = notice->has_new_fault;
    notice->has_new_fault = false;
    return has_new_fault;
}

void notice_draw(Notice *notice, Ui *ui, bool is_over_panel) {
    float presence = ramp(0, 0.3f, notice->seconds_left);
    if (presence == 0) {
        return;
    }
    Vec2 size = canvas_size(ui->canvas);
    Text text = notice->is_fault ? ui_message(ui, text_of(notice->text)) : text_of(notice->text);
    TextStyle style = {FONT_TEXT, 20, colour_faded(UI_WHITE, presence), ALIGN_CENTRE, 0};
    float width = glm_min(canvas_text_width(ui->canvas, style, text) + 1, size.x - 100);
    int lines = 0;
    for (Text rest = text_trim(text); rest.length > 0; lines++) {
        ui_wrap_line(ui, style, &rest, width);
    }
    float height = 26 * (float)lines + 14;
    Rect box = {(size.x - width) / 2 - 18, size.y - (is_over_panel ? 2 : 190) - height, width + 36,
                height};
    Colour ground = notice->is_fault ? v4(0.5f, 0.07f, 0.07f, 1) : v4(0.05f, 0.07f, 0.12f, 1);
    ground = colour_faded(ground, 0.92f * presence);
    canvas_round_rect(ui->canvas, box, 12, ground, ground);
    ui_paragraph(ui, v2(size.x / 2, box.y + 26), style, text, width);
    notice->seconds_left -= ui->frame.seconds;
}
