#include "editor/screens/chrome.h"

static const float TIP_DELAY = 0.35f; // seconds
static const float LABEL_SIZE = 17;
static const float LEADING = 1.22f;

void chrome_plate(Ui *ui, Rect rect, Colour colour) {
    canvas_round_rect(ui->canvas, rect, 6, colour, colour);
}

// A flow's rows are tall, and are not zoomed as a phone's panels are.
static float legible(const Ui *ui, float size) {
    return ui->flow.is_open && canvas_magnification(ui->canvas) == 1 ? glm_max(size, 23) : size;
}

static TextStyle grown(const Ui *ui, float size) {
    return (TextStyle){FONT_TEXT, floorf(legible(ui, size) * ui->growth)};
}

float chrome_text_width(Ui *ui, float size, Text text) {
    return canvas_text_width(ui->canvas, grown(ui, size), text);
}

static void draw_line(Ui *ui, Rect rect, TextStyle style, Text text) {
    Vec2 anchor =
        v2(rect.x + rect.width * (float)style.align / 2, rect_middle(rect).y + 0.3f * style.size);
    canvas_text(ui->canvas, anchor, style, ui_fit(ui, style, text, rect.width));
}

void chrome_text(Ui *ui, Rect rect, float size, Colour colour, Align align, Text text) {
    TextStyle style = {FONT_TEXT, legible(ui, size), colour, align, 0};
    draw_line(ui, rect, ui_enlarged(ui, style, text, v2(rect.width, FLT_MAX)), text);
}

// With a clear colour it only measures.
float chrome_paragraph(Ui *ui, Rect rect, float size, Colour colour, Text text) {
    TextStyle style = grown(ui, size);
    style.colour = colour;
    while (rect.height > 0 && style.size > size &&
           LEADING * style.size * (float)ui_count_lines(ui, style, text, rect.width) >
               rect.height) {
        style.size -= 1;
    }
    rect.height = LEADING * style.size;
    for (text = text_trim(text); text.length > 0;) {
        Text line = ui_wrap_line(ui, style, &text, rect.width);
        if (colour.w > 0) {
            draw_line(ui, rect, style, line);
        }
        rect.y += rect.height;
    }
    return rect.y;
}

void chrome_heading(Ui *ui, Rect rect, Text text) {
    TextStyle style = ui_enlarged(ui, (TextStyle){FONT_BOLD, 15, UI_DIM, ALIGN_LEFT, 0.6f}, text,
                                  v2(rect.width - 10, rect.height));
    float width = canvas_text_width(ui->canvas, style, text) + 10;
    float middle = rect_middle(rect).y;
    canvas_text(ui->canvas, v2(rect.x, middle + style.size / 3), style, text);
    canvas_rect(ui->canvas, (Rect){rect.x + width, middle + 1, rect.width - width, 1}, CHROME_RULE);
}

void chrome_mark(const Chrome *chrome, Text name, Vec2 point) {
    const Ui *ui = chrome->ui;
    float scale = (float)ui->frame.width / canvas_size(ui->canvas).x;
    if (canvas_shows_height(ui->canvas, point.y)) {
        trace_mark(chrome->trace, name, glms_vec2_scale(point, scale));
    }
}

bool chrome_is_under_pointer(const Chrome *chrome, Rect rect) {
    return !chrome->ignores_pointer && rect_contains(rect, ui_pointer(chrome->ui)) &&
           canvas_shows_height(chrome->ui->canvas, ui_pointer(chrome->ui).y);
}

float chrome_target(const Ui *ui, float usual) {
    bool is_phone = ui->is_phone || ui->flow.zoom > 0;
    return is_phone ? glm_max(usual, UI_FINGER / canvas_magnification(ui->canvas)) : usual;
}

void chrome_hover(Chrome *chrome, Rect rect, Tip tip) {
    const Ui *ui = chrome->ui;
    if (chrome_is_under_pointer(chrome, rect)) {
        bool same = rect.x == chrome->hovered.x && rect.y == chrome->hovered.y;
        chrome->hover_time = same ? chrome->hover_time + ui->frame.seconds : 0;
        chrome->hovered = rect;
        chrome->is_hovering = true;
        chrome->tip = tip;
    }
}

bool chrome_touch(Chrome *chrome, Rect rect, Tip tip) {
    Ui *ui = chrome->ui;
    float times = canvas_magnification(ui->canvas);
    if (chrome->target_count < CHROME_MOST_TARGETS) {
        chrome->targets[chrome->target_count++] =
            (Rect){times * rect.x, times * rect.y, times * rect.width, times * rect.height};
    }
    chrome_hover(chrome, rect, tip);
    bool clicked = chrome_is_under_pointer(chrome, rect) && ui->frame.pressed[KEY_MOUSE_LEFT];
    chrome->hover_time = clicked ? -FLT_MAX : chrome->hover_time; // no tip until it comes again
    ui->moved |= clicked;
    return clicked;
}

float chrome_button_width(Chrome *chrome, Text label) {
    return 48 + chrome_text_width(chrome->ui, LABEL_SIZE, label);
}

bool chrome_button(Chrome *chrome, Rect rect, Button button) {
    Ui *ui = chrome->ui;
    bool clicked = chrome_touch(chrome, rect, button.tip) && !button.disabled;
    bool warm = chrome_is_under_pointer(chrome, rect) && !button.disabled;
    Colour ground = button.lit ? UI_ACCENT : CHROME_RAISED;
    Colour ink = button.lit ? CHROME_WELL : colour_faded(UI_INK, button.disabled ? 0.28f : 1);
    chrome_plate(ui, rect,
                 glms_vec4_lerp(ground, button.disabled ? CHROME_PANEL : UI_WHITE,
                                button.disabled ? 0.6f : 0.14f * (float)warm));
    Vec2 centre = rect_middle(rect);
    if (button.label.length > 0) {
        float width = glm_min(chrome_button_width(chrome, button.label), rect.width);
        centre.x -= width / 2 - 20;
        chrome_text(ui, (Rect){centre.x + 17, rect.y, width - 40, rect.height}, LABEL_SIZE, ink,
                    ALIGN_LEFT, button.label);
    } else if (button.tip.title.length > 0) {
        chrome_mark(chrome, button.tip.title, centre);
    }
    artwork_draw_icon(&chrome->artwork, ui->canvas, button.icon, centre,
                      glm_min(0.66f * rect.height, button.label.length > 0 ? 21 : 24), ink);
    return clicked;
}

bool chrome_key(Chrome *chrome, Rect rect, Text label, Tip tip, bool lit) {
    Ui *ui = chrome->ui;
    Rect line = rect_grown(rect, -3);
    if (tip.title.length == 0 && chrome_text_width(ui, 16, label) > line.width) {
        tip = (Tip){.text = label};
    }
    bool clicked = chrome_touch(chrome, rect, tip);
    chrome_plate(ui, rect,
                 glms_vec4_lerp(lit ? UI_ACCENT : CHROME_RAISED, UI_WHITE,
                                0.14f * (float)chrome_is_under_pointer(chrome, rect)));
    chrome_text(ui, line, 16, lit ? CHROME_WELL : UI_INK, ALIGN_CENTRE, label);
    return clicked;
}

bool chrome_switch(Chrome *chrome, Rect rect, Text label, bool is_on) {
    Ui *ui = chrome->ui;
    Rect box = rect_grown((Rect){rect.x + 11, rect_middle(rect).y, 0, 0}, 10);
    chrome_plate(ui, rect_grown(box, 1),
                 chrome_is_under_pointer(chrome, rect) ? UI_INK : CHROME_RULE);
    chrome_plate(ui, box, CHROME_WELL);
    if (is_on) {
        artwork_draw_icon(&chrome->artwork, ui->canvas, ICON_GOOD, rect_middle(box), 19, UI_ACCENT);
    }
    chrome_text(ui, (Rect){rect.x + 30, rect.y, rect.width - 30, rect.height}, 16, UI_INK,
                ALIGN_LEFT, label);
    return chrome_touch(chrome, rect, (Tip){0});
}

int chrome_stepper(Chrome *chrome, Rect rect, Text value, bool is_set, bool *is_clicked) {
    const float side = chrome_target(chrome->ui, 28);
    Rect well = {rect.x + side + 2, rect.y, rect.width - 2 * side - 4, rect.height};
    bool is_warm = is_clicked && chrome_is_under_pointer(chrome, well);
    chrome_plate(chrome->ui, well, is_warm ? CHROME_RULE : CHROME_WELL);
    chrome_text(chrome->ui, well, 16, is_set ? UI_ACCENT : UI_DIM, ALIGN_CENTRE, value);
    if (is_clicked) {
        *is_clicked = chrome_touch(chrome, well, (Tip){0});
    }
    bool less =
        chrome_button(chrome, (Rect){rect.x, rect.y, side, rect.height}, (Button){ICON_MINUS});
    bool more = chrome_button(chrome, (Rect){rect.x + rect.width - side, rect.y, side, rect.height},
                              (Button){ICON_PLUS});
    return more - less;
}

void chrome_draw_tip(Chrome *chrome) {
    Ui *ui = chrome->ui;
    float width = 280 * ui->growth;
    Tip tip = chrome->tip;
    float head = tip.title.length > 0 ? 26 * ui->growth : 0;
    bool is_left = ui->by_touch && ui->grips[0].kind != GRIP_TAP; // a finger hovers by resting
    bool shows = chrome->is_hovering && !is_left && chrome->hover_time > TIP_DELAY &&
                 tip.title.length + tip.text.length > 0;
    chrome->hovered = chrome->is_hovering ? chrome->hovered : (Rect){0};
    chrome->is_hovering = false;
    if (!shows) {
        return;
    }
    Vec2 size = canvas_size(ui->canvas);
    Rect under = chrome->hovered;
    float height = chrome_paragraph(ui, (Rect){0, head + 16, width - 24}, 16, UI_CLEAR, tip.text);
    Rect box = {glm_min(under.x, size.x - width - 8), under.y + under.height + 8, width, height};
    box.y = box.y + height > size.y ? under.y - height - 8 : box.y;
    chrome_plate(ui, rect_grown(box, 1), UI_DIM);
    chrome_plate(ui, box, CHROME_WELL);
    Rect line = {box.x + 12, box.y + 7, width - 24, head};
    chrome_text(ui, line, 18, UI_INK, ALIGN_LEFT, tip.title);
    chrome_text(ui, line, 16, UI_ACCENT, ALIGN_RIGHT, tip.shortcut);
    chrome_paragraph(ui, (Rect){line.x, line.y + head, line.width}, 16, UI_DIM, tip.text);
}
