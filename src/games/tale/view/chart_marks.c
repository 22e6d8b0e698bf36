#include "games/tale/view/chart_marks.h"

#include "games/tale/rules/devices/device.h"
#include "games/tale/view/level_words.h"

void chart_draw_dot(Ui *ui, Vec2 centre, float radius, Colour colour) {
    Rect around = rect_grown((Rect){centre.x, centre.y, 0, 0}, radius);
    canvas_round_rect(ui->canvas, rect_grown(around, 1.5f), radius + 1.5f, SEPIA, SEPIA);
    canvas_round_rect(ui->canvas, around, radius, colour, colour);
}

static void draw_rays(Ui *ui, Vec2 centre) {
    for (int i = 0; i < 4; i++) {
        Vec2 ray = glms_vec2_rotate(v2(0, 11), PI / 4 * (float)i);
        canvas_line(ui->canvas, glms_vec2_sub(centre, ray), glms_vec2_add(centre, ray), 1.6f,
                    SEPIA);
    }
}

void chart_draw_find(Ui *ui, Vec2 point, const Device *device, bool is_on) {
    if (device->kind == &HERB && !is_on) {
        chart_draw_dot(ui, point, 2.5f, v4(1, 0.5f, 0.68f, 1));
    } else if (device->kind == &STONE) {
        chart_draw_dot(ui, point, 4.5f, is_on ? UI_DIM : UI_ACCENT);
    } else if (device->kind == &BEACON) {
        if (is_on) {
            draw_rays(ui, point);
        }
        chart_draw_dot(ui, point, 4.5f, is_on ? v4(1, 0.4f, 0.1f, 1) : v4(0.5f, 0.75f, 1, 1));
    } else if (device->kind == &BALM && !is_on) {
        draw_rays(ui, point);
        chart_draw_dot(ui, point, 6, v4(1, 0.85f, 0.3f, 1));
    }
}

static TextStyle name_style(void) {
    return (TextStyle){FONT_BOLD, 17, SEPIA, ALIGN_CENTRE, 0};
}

Rect chart_name_rect(Ui *ui, Vec2 point, Words words) {
    float width = canvas_text_width(ui->canvas, name_style(), level_words(ui, words)) + 12;
    return (Rect){point.x - width / 2, point.y - 32, width, 20};
}

void chart_draw_name(Ui *ui, Vec2 point, Words words) {
    Colour paper = colour_faded(glms_vec4(PAPER, 1), 0.85f);
    canvas_round_rect(ui->canvas, chart_name_rect(ui, point, words), 6, paper, paper);
    canvas_text(ui->canvas, v2(point.x, point.y - 16), name_style(), level_words(ui, words));
}

void chart_draw_cross(Ui *ui, Vec2 point) {
    canvas_line(ui->canvas, glms_vec2_subs(point, 7), glms_vec2_adds(point, 7), 3, RED_INK);
    canvas_line(ui->canvas, v2(point.x - 7, point.y + 7), v2(point.x + 7, point.y - 7), 3, RED_INK);
}

void chart_draw_mark(Ui *ui, Vec2 point, float yaw) {
    Vec2 ahead = v2(sinf(yaw), cosf(yaw));
    Vec2 tip = glms_vec2_add(point, glms_vec2_scale(ahead, 9));
    for (int pass = 0; pass < 4; pass++) {
        Vec2 barb = glms_vec2_add(
            tip, glms_vec2_rotate(glms_vec2_scale(ahead, -19), pass % 2 ? 0.4f : -0.4f));
        canvas_line(ui->canvas, tip, barb, pass < 2 ? 7 : 4, pass < 2 ? UI_WHITE : RED_INK);
    }
}
