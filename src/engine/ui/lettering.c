#include "engine/ui/lettering.h"

#include "engine/ui/words.h"

static const float LEAST_SHARE = 0.7f; // of its size, to which a text shrinks before it is cut

TextStyle ui_style(const Ui *ui, Tone tone, float size, Align align) {
    const Colour colours[LOOK_COUNT][TONE_COUNT] = {{UI_INK, UI_DIM, UI_ACCENT},
                                                    {UI_WHITE, v4(0.76f, 0.88f, 1, 1), UI_SUN}};
    return (TextStyle){ui->look == LOOK_DAY ? FONT_BOLD : FONT_TEXT, size, colours[ui->look][tone],
                       align, 0};
}

static TextStyle shadow_of(const Ui *ui, TextStyle style, float strength) {
    style.colour =
        colour_faded(ui->look == LOOK_DAY ? UI_NAVY : UI_BLACK, strength * style.colour.w);
    return style;
}

void ui_label(Ui *ui, Vec2 anchor, TextStyle style, Text text) {
    if (style.colour.w > 0) {
        float drop = 1 + style.size / 40;
        Vec2 below = v2(anchor.x + (ui->look == LOOK_DAY ? 0 : drop), anchor.y + drop);
        canvas_text(ui->canvas, below, shadow_of(ui, style, 0.75f), text);
        canvas_text(ui->canvas, anchor, style, text);
    }
}

void ui_outlined(Ui *ui, Vec2 anchor, TextStyle style, Text text) {
    int copies = style.size > 40 ? 12 : 8;
    float width = 0.8f + style.size / 20;
    // The copies overlap, so each must fade sooner than the letters do.
    TextStyle outline = shadow_of(ui, style, glm_pow2(style.colour.w));
    for (int i = 0; i < copies && style.colour.w > 0; i++) {
        float angle = TAU * (float)i / (float)copies;
        float down = sinf(angle) * (sinf(angle) > 0 ? 1.6f : 1);
        canvas_text(ui->canvas, v2(anchor.x + width * cosf(angle), anchor.y + width * down),
                    outline, text);
    }
    canvas_text(ui->canvas, anchor, style, text);
}

void ui_heading(Ui *ui, Vec2 anchor, Align align, float size, Text text, float opacity) {
    const float margin = 20;
    float across = canvas_size(ui->canvas).x;
    float room = align == ALIGN_CENTRE ? 2 * (glm_min(anchor.x, across - anchor.x) - margin)
                                       : across - anchor.x - margin;
    TextStyle widest = ui->look == LOOK_DAY ? (TextStyle){FONT_HEAVY, size}
                                            : (TextStyle){FONT_TITLE, size, .spacing = size / 24};
    size = glm_clamp(floorf(size * room / (canvas_text_width(ui->canvas, widest, text) + 1)),
                     size / 2, size);
    if (ui->look == LOOK_DAY) {
        ui_outlined(ui, anchor, (TextStyle){FONT_HEAVY, size, colour_faded(UI_SUN, opacity), align},
                    text);
        return;
    }
    TextStyle style = {FONT_TITLE, size, colour_faded(UI_INK, opacity), align, size / 24};
    ui_label(ui, anchor, style, text);
    float width = canvas_text_width(ui->canvas, style, text);
    float lead = align == ALIGN_CENTRE ? width / 2 : 0;
    float y = anchor.y + size * 0.34f;
    Colour rule = colour_faded(UI_ACCENT, opacity);
    canvas_fade_across(ui->canvas, (Rect){anchor.x - lead, y, lead, 2}, UI_CLEAR, rule);
    canvas_fade_across(ui->canvas, (Rect){anchor.x, y, width - lead, 2}, rule, UI_CLEAR);
}

Text ui_wrap_line(Ui *ui, TextStyle style, Text *rest, float width) {
    Text line = text_next_word(rest);
    for (Text ahead = *rest; text_next_word(&ahead).length > 0; *rest = ahead) {
        Text longer = {line.start, (int)(ahead.start - line.start)};
        if (canvas_text_width(ui->canvas, style, longer) > width) {
            break;
        }
        line = longer;
    }
    return line;
}

float ui_paragraph(Ui *ui, Vec2 anchor, TextStyle style, Text text, float width) {
    for (text = text_trim(text); text.length > 0;) {
        ui_label(ui, anchor, style,
                 ui_fit(ui, style, ui_wrap_line(ui, style, &text, width), width));
        anchor.y += style.size * 1.3f;
    }
    return anchor.y;
}

// Headings are large enough already.
static float wanted_size(const Ui *ui, float size) {
    const float large = 38;
    return glm_max(size, glm_min(floorf(size * ui->growth), large));
}

TextStyle ui_shrunk(Ui *ui, TextStyle style, Text text, float width) {
    float least = ceilf(LEAST_SHARE * style.size);
    while (style.size > least && canvas_text_width(ui->canvas, style, text) > width) {
        style.spacing *= 0.5f;
        style.size = ceilf(style.size - 1);
    }
    return style;
}

TextStyle ui_enlarged(Ui *ui, TextStyle style, Text text, Vec2 room) {
    float wanted = glm_min(wanted_size(ui, style.size), floorf(0.86f * room.y));
    if (wanted > style.size) {
        float fitting = style.size * room.x / (canvas_text_width(ui->canvas, style, text) + 1);
        style.size = glm_clamp(floorf(fitting), style.size, wanted);
    }
    return ui_shrunk(ui, style, text, room.x);
}

void ui_note(Ui *ui, Vec2 anchor, TextStyle style, Text text, float width) {
    ui_label(ui, anchor, ui_enlarged(ui, style, text, v2(width, FLT_MAX)), text);
}

int ui_count_lines(Ui *ui, TextStyle style, Text text, float width) {
    int lines = 0;
    for (text = text_trim(text); text.length > 0; lines++) {
        ui_wrap_line(ui, style, &text, width);
    }
    return lines;
}

void ui_passage(Ui *ui, Rect room, TextStyle style, Text text) {
    float least = ceilf(LEAST_SHARE * style.size);
    style.size = wanted_size(ui, style.size);
    while (style.size > least &&
           1.3f * style.size * (float)ui_count_lines(ui, style, text, room.width) > room.height) {
        style.size -= 1;
    }
    ui_paragraph(ui, v2(room.x + room.width * (float)style.align / 2, room.y + style.size), style,
                 text, room.width);
}

Text ui_fit(Ui *ui, TextStyle style, Text text, float width) {
    const int longest = 240; // bytes, since a title may be as long as its file
    Text front = {text.start, int_min(text.length, longest)};
    if (text.length < 4 * longest && canvas_text_width(ui->canvas, style, text) <= width) {
        return text;
    }
    while (front.length > 0 && (canvas_text_width(ui->canvas, style, front) > width - style.size ||
                                ((uint8_t)text.start[front.length] & 0xC0) == 0x80)) {
        front.length--;
    }
    return ui_print(ui, "%.*s\u2026", front.length, front.start);
}

void ui_panel(Ui *ui, Rect rect) {
    if (ui->look == LOOK_DAY) {
        canvas_round_rect(ui->canvas, rect_grown(rect, 5), 27, UI_WHITE, v4(0.8f, 0.9f, 1, 1));
        canvas_round_rect(ui->canvas, rect, 22, v4(0.17f, 0.45f, 0.9f, 1),
                          v4(0.14f, 0.27f, 0.72f, 1));
    } else {
        canvas_round_rect(ui->canvas, rect, 6, colour_faded(v4(0.045f, 0.065f, 0.1f, 1), 0.9f),
                          colour_faded(v4(0.015f, 0.02f, 0.035f, 1), 0.9f));
    }
}

void ui_bar(Ui *ui, Rect rect, float share, Colour colour) {
    Colour lower = glms_vec4_mul(colour, v4(0.7f, 0.7f, 0.7f, 1));
    Rect filled = {rect.x, rect.y, rect.width * glm_clamp(share, 0, 1), rect.height};
    if (ui->look == LOOK_DAY) {
        Colour trough = colour_faded(UI_NAVY, colour.w);
        canvas_round_rect(ui->canvas, rect_grown(rect, 3), rect.height, trough, trough);
        canvas_round_rect(ui->canvas, filled, rect.height, colour, lower);
    } else {
        canvas_rect(ui->canvas, rect_grown(rect, 2), colour_faded(UI_BLACK, 0.55f * colour.w));
        canvas_fade_down(ui->canvas, filled, colour, lower);
    }
}

void ui_veil(Ui *ui, Colour colour) {
    Vec2 size = canvas_size(ui->canvas);
    canvas_rect(ui->canvas, (Rect){0, 0, size.x, size.y}, colour);
}
