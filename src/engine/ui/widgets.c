#include "engine/ui/widgets.h"

#include "engine/ui/words.h"

#include <stdio.h>
#include <string.h>

static const float INSET = 20;

Rect menu_row(Ui *ui, Menu *menu) {
    bool day = ui->look == LOOK_DAY;
    float width = menu->width > 0 ? menu->width : 400 - 70 * (float)day;
    float height = menu->height > 0 ? menu->height : 44 + 12 * (float)day;
    height = ui->is_phone ? UI_FINGER + (day ? 10 : 6) : height;
    float gap = day ? 10 : 2 + 4 * (float)ui->is_phone;
    Rect row = {menu->anchor.x - (menu->align == ALIGN_CENTRE ? width / 2 : 0), menu->anchor.y,
                width, height - gap};
    menu->anchor.y += height;
    return flow_cell(ui, row, ui->flow.column);
}

Rect ui_for_finger(const Ui *ui, Rect rect) {
    if (!ui->is_phone) {
        return rect;
    }
    Vec2 size = v2(glm_max(rect.width, UI_FINGER), glm_max(rect.height, UI_FINGER));
    Vec2 last = glms_vec2_subs(glms_vec2_sub(canvas_size(ui->canvas), size), 8);
    return (Rect){glm_clamp(rect_middle(rect).x - size.x / 2, 8, last.x),
                  glm_clamp(rect_middle(rect).y - size.y / 2, 8, last.y), size.x, size.y};
}

// A glossy button that swells and turns gold under the pointer, and squashes when pressed.
static void draw_sweet(Ui *ui, Rect rect, Touch touch) {
    const float lip = 4;
    float throb = touch.highlight * (2.5f + sinf(6 * ui->time));
    rect = rect_grown(rect, touch.dragged ? 0 : throb);
    Colour top = glms_vec4_lerp(v4(0.3f, 0.72f, 1, 1), v4(1, 0.93f, 0.4f, 1), touch.highlight);
    Colour bottom =
        glms_vec4_lerp(v4(0.12f, 0.5f, 0.95f, 1), v4(1, 0.68f, 0.1f, 1), touch.highlight);
    float radius = glm_min(rect.height / 2, 20);
    canvas_round_rect(ui->canvas,
                      (Rect){rect.x - 2, rect.y - 2, rect.width + 4, rect.height + 2 + lip},
                      radius + 2, UI_NAVY, UI_NAVY);
    canvas_round_rect(ui->canvas, rect, radius, top, bottom);
}

static void draw_wash(Ui *ui, Rect rect, Touch touch, Align align) {
    Colour wash = colour_faded(UI_ACCENT, 0.2f * touch.highlight);
    if (ui->is_phone) { // nothing hovers there, so a button must always look like one
        Colour ground = colour_faded(v4(0.15f, 0.2f, 0.28f, 1), 0.82f);
        canvas_round_rect(ui->canvas, rect, 6, ground, ground);
        canvas_rect(ui->canvas, (Rect){rect.x + 4, rect.y, rect.width - 8, 1.5f},
                    colour_faded(UI_DIM, 0.3f));
    }
    float peak = align == ALIGN_CENTRE ? rect.width / 2 : 0;
    if (touch.highlight > 0) {
        canvas_fade_across(ui->canvas, (Rect){rect.x, rect.y, peak, rect.height}, UI_CLEAR, wash);
        canvas_fade_across(ui->canvas,
                           (Rect){rect.x + peak, rect.y, rect.width - peak, rect.height}, wash,
                           UI_CLEAR);
        canvas_rect(ui->canvas, (Rect){rect.x, rect.y, peak > 0 ? 0 : 3, rect.height},
                    colour_faded(UI_ACCENT, touch.highlight));
    }
}

TextStyle ui_plate(Ui *ui, Rect rect, Touch touch, Align align) {
    float size = glm_min(roundf(rect.height * 0.62f), 27);
    if (ui->look == LOOK_DAY) {
        draw_sweet(ui, rect, touch);
        return (TextStyle){FONT_BOLD, size, touch.highlight > 0.5f ? UI_NAVY : UI_WHITE, align, 0};
    }
    draw_wash(ui, rect, touch, align);
    return (TextStyle){FONT_TITLE, size, glms_vec4_lerp(UI_INK, UI_ACCENT, touch.highlight), align,
                       0.5f};
}

static void draw_within(Ui *ui, Rect rect, TextStyle style, Text text) {
    Vec2 anchor = v2(rect.x + rect.width * (float)style.align / 2,
                     rect.y + rect.height / 2 + 0.31f * style.size);
    text = ui_fit(ui, style, text, rect.width);
    if (style.colour.z < 0.5f && style.colour.x < 0.5f) { // dark letters need no shadow
        canvas_text(ui->canvas, anchor, style, text);
    } else {
        ui_label(ui, anchor, style, text);
    }
}

void ui_caption(Ui *ui, Rect rect, TextStyle style, Text text) {
    draw_within(ui, rect, ui_enlarged(ui, style, text, v2(rect.width - 6, rect.height)), text);
}

static Rect inset(Rect rect) {
    return (Rect){rect.x + INSET, rect.y, rect.width - 2 * INSET, rect.height};
}

static bool button(Ui *ui, Rect rect, Align align, Text label) {
    Touch touch = ui_widget(ui, rect);
    TextStyle style = ui_shrunk(ui, ui_plate(ui, rect, touch, align), label, rect.width - INSET);
    ui_caption(ui, align == ALIGN_LEFT ? inset(rect) : rect, style, label);
    ui->chose |= touch.chosen;
    return touch.chosen;
}

bool ui_button_at(Ui *ui, Rect rect, Text label) {
    return button(ui, rect, ALIGN_CENTRE, label);
}

bool ui_button(Ui *ui, Menu *menu, Text label) {
    bool is_centred = ui->look == LOOK_DAY || ui->is_phone;
    return button(ui, menu_row(ui, menu), is_centred ? ALIGN_CENTRE : menu->align, label);
}

bool ui_back_button(Ui *ui, Rect rect) {
    bool back = ui_button_at(ui, rect, ui_word(ui, "menu.back")) || ui->frame.pressed[KEY_ESCAPE];
    ui->went_back |= back;
    return back;
}

// Draws a row's ground and label. Gives the style, and in `rect` the room, for its value.
static TextStyle labelled_row(Ui *ui, Rect *rect, Touch touch, Text label, float value_share) {
    TextStyle style = ui_plate(ui, *rect, touch, ALIGN_LEFT);
    Rect inner = inset(*rect);
    float label_width = label.length > 0 ? inner.width * (1 - value_share) : 0;
    draw_within(ui, (Rect){inner.x, inner.y, label_width, inner.height},
                ui_enlarged(ui, style, label, v2(label_width - 16, inner.height)), label);
    *rect = (Rect){inner.x + label_width, inner.y, inner.width - label_width, inner.height};
    ui->keeps_across |= touch.focused;
    style.font = ui->look == LOOK_DAY ? FONT_BOLD : FONT_TEXT;
    style.size = glm_min(style.size, 24);
    style.align = ALIGN_CENTRE;
    return style;
}

// The same. A phone's rows are narrow but tall, so there the label goes above the value.
static TextStyle value_row(Ui *ui, Rect *rect, Touch touch, Text label) {
    if (!ui->is_phone || label.length == 0) {
        return labelled_row(ui, rect, touch, label, 0.46f);
    }
    TextStyle style = labelled_row(ui, rect, touch, (Text){0}, 1);
    TextStyle above = {ui->look == LOOK_DAY ? FONT_BOLD : FONT_TITLE, 22, style.colour,
                       ALIGN_CENTRE};
    ui_caption(ui, (Rect){rect->x, rect->y + 4, rect->width, rect->height / 2 - 4}, above, label);
    *rect = (Rect){rect->x, rect_middle(*rect).y - 2, rect->width, rect->height / 2};
    return style;
}

static void draw_chevron(Ui *ui, Vec2 tip, float direction, Colour colour) {
    for (int side = -1; side <= 1; side += 2) {
        canvas_line(ui->canvas, tip, v2(tip.x - 7 * direction, tip.y + 7 * (float)side), 2.5f,
                    colour);
    }
}

bool ui_option(Ui *ui, Rect rect, Text label, Text shown, int *value, int count) {
    Touch touch = ui_widget(ui, rect);
    TextStyle style = value_row(ui, &rect, touch, label);
    ui_caption(ui, (Rect){rect.x + 12, rect.y, rect.width - 24, rect.height}, style, shown);
    draw_chevron(ui, v2(rect.x, rect_middle(rect).y), -1, style.colour);
    draw_chevron(ui, v2(rect.x + rect.width, rect_middle(rect).y), 1, style.colour);

    float reach = ui->is_phone ? glm_max(0.3f * rect.width, UI_FINGER - INSET) : 30;
    bool on_back_arrow =
        ui->frame.pressed[KEY_MOUSE_LEFT] && fabsf(ui_pointer(ui).x - rect.x) < reach;
    int change = touch.focused ? ui_pressed_across(ui) : 0;
    if (touch.chosen || touch.right_clicked) {
        change = on_back_arrow || touch.right_clicked ? -1 : 1;
    }
    *value = (*value + change + count) % count;
    ui->moved |= change != 0;
    return change != 0;
}

bool ui_switch(Ui *ui, Rect rect, Text label, bool *value) {
    int number = *value;
    bool changed = ui_option(ui, rect, label, ui_word(ui, *value ? "on" : "off"), &number, 2);
    *value = number;
    return changed;
}

bool ui_slider(Ui *ui, Rect rect, Text label, Text shown, float *share, float steps) {
    const float figure_width = 84;
    Touch touch = ui_widget(ui, rect);
    TextStyle style = value_row(ui, &rect, touch, label);
    Rect rail = {rect.x, rect_middle(rect).y - 3, rect.width - figure_width - 10, 6};
    float before = *share;
    float pointed = (ui_pointer(ui).x - rail.x) / rail.width;
    bool begins = ui->frame.pressed[KEY_MOUSE_LEFT] || ui->grabs;
    if (touch.dragged && (pointed > -0.1f || !begins)) {
        *share = roundf(glm_clamp(pointed, 0, 1) * steps) / steps;
    } else if (touch.focused && ui_pressed_across(ui) != 0) {
        *share = glm_clamp((roundf(*share * steps) + (float)ui_pressed_across(ui)) / steps, 0, 1);
    } else if (touch.dragged) {
        ui->dragged = 0; // a click on the label must not move the slider
    }
    ui_bar(ui, rail, *share, ui->look == LOOK_DAY ? UI_WHITE : UI_ACCENT);
    Rect knob = {rail.x + rail.width * *share - 9, rail.y - 6, 18, 18};
    canvas_round_rect(ui->canvas, rect_grown(knob, 2), 11, UI_NAVY, UI_NAVY);
    canvas_round_rect(ui->canvas, knob, 9, UI_WHITE, UI_INK);
    style.align = ALIGN_RIGHT;
    style.size = glm_min(style.size, 21);
    ui_caption(ui, (Rect){rect.x + rect.width - figure_width, rect.y, figure_width, rect.height},
               style, shown);
    ui->moved |= *share != before;
    return *share != before;
}

static void add_letters(TextField *field, const char *letters) {
    int count = 0;
    for (Text held = text_of(field->text); held.length > 0; count++) {
        text_next_character(&held);
    }
    for (Text rest = text_of(letters); rest.length > 0 && count < field->most_letters;) {
        const char *start = rest.start;
        uint32_t letter = text_next_character(&rest);
        size_t size = (size_t)(rest.start - start);
        if (letter >= ' ' && letter != TEXT_BAD_CHARACTER &&
            strlen(field->text) + size < sizeof field->text) {
            strncat(field->text, start, size);
            count++;
        }
    }
}

TextField field_offering(const char *text, int most_letters) {
    TextField field = {.most_letters = most_letters, .offered = true};
    add_letters(&field, text);
    return field;
}

static void edit(TextField *field, const Frame *frame) {
    field->offered &= !frame->pressed[KEY_END] && !frame->pressed[KEY_RIGHT];
    if (field->offered && (frame->typed[0] || frame->pressed_or_repeated[KEY_BACKSPACE])) {
        *field = (TextField){.most_letters = field->most_letters};
    }
    size_t length = strlen(field->text);
    while (frame->pressed_or_repeated[KEY_BACKSPACE] && length > 0) {
        bool ends_a_letter = ((uint8_t)field->text[--length] & 0xC0) != 0x80;
        field->text[length] = '\0';
        length = ends_a_letter ? 0 : length;
    }
    add_letters(field, frame->typed);
}

// Hebrew, Arabic and their neighbours, and the joined forms of their letters.
static bool runs_leftward(uint32_t letter) {
    return (letter >= 0x590 && letter <= 0x8FF) || (letter >= 0xFB1D && letter <= 0xFDFF) ||
           (letter >= 0xFE70 && letter <= 0xFEFC);
}

// The key of the words that say why a text will not be drawn as it should; NULL if it will.
static const char *drawing_fault(const Ui *ui, Text text) {
    const char *fault = NULL;
    while (text.length > 0) {
        uint32_t letter = text_next_character(&text);
        if (runs_leftward(letter) && canvas_has_letter(ui->canvas, FONT_TEXT, letter)) {
            return "field.backwards";
        }
        for (FontId font = 0; font < FONT_COUNT; font++) {
            fault = canvas_has_letter(ui->canvas, font, letter) ? fault : "field.boxes";
        }
    }
    return fault;
}

// Above the box, where it lies over what has been drawn, and nothing later hides it.
static void draw_bubble(Ui *ui, Rect box, Text text) {
    const float padding = 12;
    const float margin = 8;
    float room = canvas_size(ui->canvas).x - 2 * margin;
    TextStyle style = ui_enlarged(ui, (TextStyle){FONT_BOLD, 19, UI_NAVY, ALIGN_CENTRE}, text,
                                  v2(room - 2 * padding, 40));
    Vec2 size = v2(glm_min(canvas_text_width(ui->canvas, style, text) + 2 * padding, room),
                   style.size + padding);
    Rect bubble = {glm_clamp(rect_middle(box).x - size.x / 2, margin, margin + room - size.x),
                   box.y - size.y - 4, size.x, size.y};
    canvas_round_rect(ui->canvas, rect_grown(bubble, 2), 10, UI_NAVY, UI_NAVY);
    canvas_round_rect(ui->canvas, bubble, 8, UI_SUN, UI_SUN);
    draw_within(ui, bubble, style, text);
}

void ui_typed_text(Ui *ui, Rect box, float size, Text text, bool live, bool offered) {
    const char *fault = live ? drawing_fault(ui, text) : NULL;
    if (fault) {
        draw_bubble(ui, box, ui_word(ui, fault));
    }
    Colour well = ui->look == LOOK_DAY ? UI_NAVY : colour_faded(UI_DIM, 0.2f);
    canvas_round_rect(ui->canvas, box, 8, well, well);
    Rect line = {box.x + 10, box.y, box.width - 20, box.height};
    TextStyle style = ui_enlarged(ui, ui_style(ui, TONE_PLAIN, size, ALIGN_LEFT), (Text){0},
                                  v2(line.width, line.height));
    while (live && canvas_text_width(ui->canvas, style, text) > line.width) {
        text_next_character(&text); // so that what is being typed stays in view
    }
    float width = glm_min(canvas_text_width(ui->canvas, style, text), line.width);
    if (live && offered) {
        canvas_rect(ui->canvas, (Rect){line.x - 2, box.y + 3, width + 4, box.height - 6},
                    colour_faded(v4(0.3f, 0.6f, 1, 1), 0.5f));
    }
    if (live && sinf(7 * ui->time) > -0.3f) {
        canvas_rect(ui->canvas, (Rect){line.x + width + 2, box.y + 4, 2, box.height - 8}, UI_SUN);
    }
    draw_within(ui, line, style, text);
}

static void offer_keyboard(Ui *ui, Text label, const TextField *field) {
    Keyboard *keyboard = &ui->keyboard;
    if (ui->frame.pressed[KEY_PAD_SOUTH]) {
        *keyboard = (Keyboard){true, .capitals = field->offered || !field->text[0],
                               .page = keyboard->page, .row = 1};
        ui->chose = true;
        ui_swallow(ui);
    }
    keyboard->label = label;
    keyboard->is_offer = field->offered;
    text_store(keyboard->text, sizeof keyboard->text, text_of(field->text));
    ui->keeps_across = false;
}

bool ui_field(Ui *ui, Rect rect, Text label, TextField *field) {
    return ui_short_field(ui, rect, label, field, 0);
}

bool ui_short_field(Ui *ui, Rect rect, Text label, TextField *field, float spare) {
    Touch touch = ui_widget(ui, rect);
    Vec2 corner = canvas_to_pixels(ui->canvas, v2(rect.x, rect.y));
    Vec2 size = canvas_to_pixels(ui->canvas, v2(rect.width, rect.height));
    TextStyle style = labelled_row(ui, &rect, touch, label, 0.66f);
    if (touch.focused) {
        ui->typing = true;
        ui->field = (Rect){corner.x, corner.y, size.x, size.y};
        edit(field, &ui->frame);
    }
    Rect box = {rect.x, rect.y + 5, rect.width + INSET / 2 - spare, rect.height - 10};
    ui_typed_text(ui, box, style.size, text_of(field->text), touch.focused, field->offered);
    if (touch.focused && ui->pad != PAD_NONE) {
        offer_keyboard(ui, label, field);
        Text hint = ui_word(ui, "keyboard.offer");
        style = ui_style(ui, TONE_QUIET, 17, ALIGN_RIGHT);
        draw_within(ui, (Rect){box.x, box.y, box.width - 10, box.height}, style,
                    box.width > 160 + 15 * (float)strlen(field->text) ? hint : (Text){0});
    }
    bool entered = touch.focused && ui->frame.pressed[KEY_ENTER];
    ui->chose |= entered;
    return entered;
}
