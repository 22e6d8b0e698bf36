#include "ui/ui.h"

#include <stdio.h>

static const float ROW_HEIGHT = 46;
static const float ROW_WIDTH = 400;
static const float BUTTON_SIZE = 28;

void ui_begin(Ui *ui, const Frame *frame) {
    ui->frame = *frame;
    ui->widget_count = 0;
    ui->moved = ui->chose = false;
    canvas_begin(ui->canvas, frame->width, frame->height);
}

Text ui_word(const Ui *ui, const char *key) {
    const Entry *entry = entries_find(&ui->words, key);
    if (!entry) {
        fprintf(stderr, "clew: %s: has no text for %s\n", ui->words.path, key);
    }
    return entry ? entry->value : text_of("?");
}

Text ui_word_in(const Ui *ui, const char *group, const char *name) {
    char key[64];
    snprintf(key, sizeof key, "%s.%s", group, name);
    return ui_word(ui, key);
}

int ui_pressed_across(const Ui *ui) {
    const bool *pressed = ui->frame.pressed;
    return (pressed[KEY_RIGHT] || pressed[KEY_D]) - (pressed[KEY_LEFT] || pressed[KEY_A]);
}

int ui_pressed_down(const Ui *ui) {
    const bool *pressed = ui->frame.pressed;
    return (pressed[KEY_DOWN] || pressed[KEY_S]) - (pressed[KEY_UP] || pressed[KEY_W]);
}

bool ui_pressed_accept(const Ui *ui) {
    return ui->frame.pressed[KEY_ENTER] || ui->frame.pressed[KEY_SPACE];
}

void ui_navigate(Ui *ui, bool across) {
    int step = across ? ui_pressed_across(ui) : ui_pressed_down(ui);
    if (step != 0 && ui->widget_count > 0) {
        int from = ui->focus < 0 && step < 0 ? 0 : ui->focus;
        ui->focus = (from + step + ui->widget_count) % ui->widget_count;
        ui->moved = true;
    }
}

Touch ui_widget(Ui *ui, Rect rect) {
    int index = ui->widget_count++;
    Vec2 pointer = canvas_from_pixels(ui->canvas, ui->frame.pointer);
    bool hovered = pointer.x >= rect.x && pointer.x < rect.x + rect.width && pointer.y >= rect.y &&
                   pointer.y < rect.y + rect.height;
    bool clicked = hovered && ui->frame.pressed[KEY_MOUSE_LEFT];
    if (ui->focus != index && (clicked || (hovered && ui->frame.pointer_moved))) {
        ui->focus = index;
        ui->moved = true;
    }
    bool focused = ui->focus == index;
    return (Touch){focused, clicked || (focused && ui_pressed_accept(ui)),
                   hovered && ui->frame.pressed[KEY_MOUSE_RIGHT]};
}

static Touch menu_row(Ui *ui, Menu *menu, Text label) {
    Vec2 anchor = menu->anchor;
    bool centred = menu->align == ALIGN_CENTRE;
    Rect row = {anchor.x - (centred ? ROW_WIDTH / 2 : 24), anchor.y - 31, ROW_WIDTH, ROW_HEIGHT};
    menu->anchor.y += ROW_HEIGHT;
    Touch touch = ui_widget(ui, row);
    if (touch.focused) {
        Colour wash = colour_faded(UI_ACCENT, 0.2f);
        float peak = centred ? row.width / 2 : 0;
        canvas_fade_across(ui->canvas, (Rect){row.x, row.y, peak, row.height}, UI_CLEAR, wash);
        canvas_fade_across(ui->canvas, (Rect){row.x + peak, row.y, row.width - peak, row.height},
                           wash, UI_CLEAR);
        canvas_rect(ui->canvas, (Rect){row.x, row.y, centred ? 0 : 3, row.height}, UI_ACCENT);
    }
    ui_label(
        ui, anchor,
        (TextStyle){FONT_TITLE, BUTTON_SIZE, touch.focused ? UI_ACCENT : UI_INK, menu->align, 0.5f},
        label);
    return touch;
}

bool ui_button(Ui *ui, Menu *menu, Text label) {
    bool chosen = menu_row(ui, menu, label).chosen;
    ui->chose |= chosen;
    return chosen;
}

static void draw_chevron(Ui *ui, Vec2 tip, float direction, Colour colour) {
    for (int side = -1; side <= 1; side += 2) {
        canvas_line(ui->canvas, tip, v2(tip.x - 6 * direction, tip.y + 6 * (float)side), 2, colour);
    }
}

int ui_option(Ui *ui, Menu *menu, Text label, Text value) {
    const float arrow_reach = 58;
    Vec2 middle = v2(menu->anchor.x + 250, menu->anchor.y);
    Touch touch = menu_row(ui, menu, label);
    Colour colour = touch.focused ? UI_ACCENT : UI_DIM;
    ui_label(ui, middle, (TextStyle){FONT_TEXT, 24, colour, ALIGN_CENTRE, 0}, value);
    draw_chevron(ui, v2(middle.x - arrow_reach, middle.y - 8), -1, colour);
    draw_chevron(ui, v2(middle.x + arrow_reach, middle.y - 8), 1, colour);

    float pointer = canvas_from_pixels(ui->canvas, ui->frame.pointer).x;
    bool on_back_arrow =
        ui->frame.pressed[KEY_MOUSE_LEFT] && fabsf(pointer - (middle.x - arrow_reach)) < 20;
    int change = touch.focused ? ui_pressed_across(ui) : 0;
    if (touch.chosen || touch.right_clicked) {
        change = on_back_arrow || touch.right_clicked ? -1 : 1;
    }
    ui->moved |= change != 0;
    return change;
}

void ui_label(Ui *ui, Vec2 anchor, TextStyle style, Text text) {
    if (style.colour.w <= 0) {
        return;
    }
    TextStyle shadow = style;
    shadow.colour = colour_faded(UI_BLACK, 0.75f * style.colour.w);
    float drop = 1 + style.size / 40;
    canvas_text(ui->canvas, v2(anchor.x + drop, anchor.y + drop), shadow, text);
    canvas_text(ui->canvas, anchor, style, text);
}

void ui_heading(Ui *ui, Vec2 anchor, Align align, float size, Text text, float opacity) {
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

void ui_bar(Ui *ui, Rect rect, float share, Colour colour) {
    canvas_rect(ui->canvas, (Rect){rect.x - 2, rect.y - 2, rect.width + 4, rect.height + 4},
                colour_faded(UI_BLACK, 0.55f * colour.w));
    rect.width *= glm_clamp(share, 0, 1);
    canvas_fade_down(ui->canvas, rect, colour, glms_vec4_mul(colour, v4(0.7f, 0.7f, 0.7f, 1)));
}

void ui_veil(Ui *ui, Colour colour) {
    Vec2 size = canvas_size(ui->canvas);
    canvas_rect(ui->canvas, (Rect){0, 0, size.x, size.y}, colour);
}
