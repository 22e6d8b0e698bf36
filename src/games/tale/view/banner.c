#include "games/tale/view/banner.h"

#include <string.h>

static const float KEY_PADDING = 9;
static const float KEY_GAP = 5;

void banner_shade(Ui *ui, Rect rect, float opacity) {
    const float across = 64;
    const float down = 18;
    const float xs[] = {rect.x - across, rect.x, rect.x + rect.width, rect.x + rect.width + across};
    const float ys[] = {rect.y - down, rect.y, rect.y + rect.height, rect.y + rect.height + down};
    for (int i = 0; i < 9 && opacity > 0; i++) {
        int column = i % 3;
        int row = i / 3;
        Colour corners[4];
        for (int k = 0; k < 4; k++) {
            bool is_inner = (column + k % 2) % 3 != 0 && (row + k / 2) % 3 != 0;
            corners[k] = colour_faded(UI_BLACK, is_inner ? opacity : 0);
        }
        canvas_blend(
            ui->canvas,
            (Rect){xs[column], ys[row], xs[column + 1] - xs[column], ys[row + 1] - ys[row]},
            corners);
    }
}

Vec2 banner_gauge_corner(const Ui *ui) {
    Vec2 size = canvas_size(ui->canvas);
    return ui->by_touch ? v2(size.x - 24, 0.1f * size.y + 178) : glms_vec2_subs(size, 36);
}

static Text take_keys(Text *text) {
    for (int i = 0; i + 3 <= text->length; i++) {
        if (memcmp(text->start + i, "   ", 3) == 0) {
            Text keys = {text->start, i};
            *text = text_trim((Text){text->start + i, text->length - i});
            return keys;
        }
    }
    return (Text){0};
}

// "W A S D" is four keys, and "Left Shift" is one.
static Text take_key(Text *keys) {
    Text rest = *keys;
    Text first = text_next_word(&rest);
    Text key = first.length <= 2 ? first : text_trim(*keys);
    *keys = first.length <= 2 ? text_trim(rest) : (Text){0};
    return key;
}

static TextStyle key_style(TextStyle style) {
    return (TextStyle){FONT_BOLD, 0.82f * style.size, colour_faded(UI_BLACK, style.colour.w),
                       ALIGN_CENTRE};
}

static float key_width(Ui *ui, TextStyle style, Text key) {
    return glm_max(canvas_text_width(ui->canvas, key_style(style), key) + 2 * KEY_PADDING,
                   1.25f * style.size);
}

void banner_draw(Ui *ui, Vec2 anchor, TextStyle style, Text text) {
    Text keys = take_keys(&text);
    float lead = keys.length > 0 ? KEY_PADDING : 0;
    for (Text rest = keys; rest.length > 0;) {
        lead += key_width(ui, style, take_key(&rest)) + KEY_GAP;
    }
    float room = canvas_size(ui->canvas).x - 80 - lead;
    float width = glm_min(canvas_text_width(ui->canvas, style, text), room);
    float lines = (float)ui_count_lines(ui, style, text, room);
    float x = anchor.x - (lead + width) / 2;
    float top = anchor.y - 0.92f * style.size;
    banner_shade(ui, (Rect){x, top, lead + width, 1.3f * style.size * lines},
                 0.55f * style.colour.w);
    while (keys.length > 0) {
        Text key = take_key(&keys);
        Rect cap = {x, top, key_width(ui, style, key), 1.25f * style.size};
        canvas_round_rect(ui->canvas, cap, 5, colour_faded(UI_INK, style.colour.w),
                          colour_faded(UI_DIM, style.colour.w));
        canvas_text(ui->canvas, v2(rect_middle(cap).x, anchor.y - 1), key_style(style), key);
        x += cap.width + KEY_GAP;
    }
    style.align = ALIGN_CENTRE;
    ui_paragraph(ui, v2(anchor.x + lead / 2, anchor.y), style, text, room);
}
