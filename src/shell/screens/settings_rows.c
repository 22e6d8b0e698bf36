#include "shell/screens/settings_rows.h"

#include <string.h>

static const float DOUBLE_CLICK_SECONDS = 0.4f;
static const float MULTIPLYING_STEPS = 20;

static Text number_text(Ui *ui, Row row, float number) {
    const char *zero = ui_print(ui, "settings.%s.zero", row.name).start;
    if (number == 0 && ui_has_word(ui, zero)) {
        return ui_word(ui, zero);
    }
    return ui_phrase(ui, ui_print(ui, "unit.%s", row.unit).start,
                     ui_decimal(ui, number, row.step > 0 ? 0 : 2), (Text){0});
}

static bool work_number(Ui *ui, Rect rect, Text label, Row row, float *number) {
    Setting setting = setting_named(row.name);
    float least = setting.least;
    float most = setting.most;
    bool adds = row.step > 0;
    float share = adds ? ramp(least, most, *number) : logf(*number / least) / logf(most / least);
    if (!ui_slider(ui, rect, label, number_text(ui, row, *number), &share,
                   adds ? (most - least) / row.step : MULTIPLYING_STEPS)) {
        return false;
    }
    *number = adds ? roundf(glm_lerp(least, most, share)) : least * powf(most / least, share);
    return true;
}

static bool work_cap(Ui *ui, Rect rect, Text label, Row row, float *cap) {
    static const float CAPS[] = {0, 30, 60, 90, 120, 144, 240};
    int index = 0;
    while (index + 1 < COUNT_OF(CAPS) && CAPS[index + 1] <= *cap) {
        index++;
    }
    bool changed = ui_option(ui, rect, label, number_text(ui, row, *cap), &index, COUNT_OF(CAPS));
    *cap = changed ? CAPS[index] : *cap;
    return changed;
}

static Text picture_text(Ui *ui, int picture, Quality drawn) {
    Text name = ui_word_in(ui, "quality", PICTURE_NAMES[picture]);
    return picture > 0 ? name
                       : ui_phrase(ui, "quality.chosen", name,
                                   ui_word_in(ui, "quality", QUALITY_NAMES[drawn]));
}

// The system's comes first. Each is named in itself, for whoever cannot read the one in use.
static bool work_language(Ui *ui, Rect rect, Text label, char code[LANGUAGE_CODE_SIZE]) {
    const Entries *offered = &ui->language->offered;
    int index = 1 + languages_match(offered, text_of(code));
    Text shown = index > 0 ? offered->items[index - 1].value : ui_word(ui, "language.system");
    if (!ui_option(ui, rect, label, shown, &index, 1 + offered->count)) {
        return false;
    }
    text_store(code, LANGUAGE_CODE_SIZE, index > 0 ? offered->items[index - 1].key : text_of(""));
    return true;
}

bool settings_work_row(Ui *ui, Rect rect, Row row, Settings *settings, Quality drawn) {
    Setting setting = setting_named(row.name);
    void *field = (char *)settings + setting.offset;
    Text label = ui_word_in(ui, "settings", row.name);
    if (setting.kind == SETTING_NUMBER) {
        return (field == &settings->frame_cap ? work_cap : work_number)(ui, rect, label, row,
                                                                        field);
    }
    if (setting.kind == SETTING_LANGUAGE) {
        return work_language(ui, rect, label, settings->language);
    }
    if (setting.kind == SETTING_PICTURE) {
        return ui_option(ui, rect, label, picture_text(ui, settings->picture, drawn), field,
                         PICTURE_COUNT);
    }
    if (!row.unit) {
        return ui_switch(ui, rect, label, field);
    }
    int value = *(bool *)field;
    bool changed =
        ui_option(ui, rect, label, ui_word_in(ui, row.unit, value ? "on" : "off"), &value, 2);
    *(bool *)field = value;
    return changed;
}

void settings_restore_row(Row row, Settings *settings) {
    static const size_t SIZES[] = {[SETTING_NUMBER] = sizeof(float),
                                   [SETTING_SWITCH] = sizeof(bool),
                                   [SETTING_PICTURE] = sizeof(int),
                                   [SETTING_LANGUAGE] = 0}; // the player may read no other
    Setting setting = setting_named(row.name);
    Settings usual = settings_defaults();
    memcpy((char *)settings + setting.offset, (char *)&usual + setting.offset, SIZES[setting.kind]);
}

static Text bound_label(const Binder *binder, Ui *ui, const Bindings *bindings, Action action) {
    Key key = (binder->on_pad ? bindings->buttons : bindings->keys)[action];
    key = key == KEY_NONE && action == ACTION_PAUSE ? KEY_PAD_START : key;
    return key == KEY_NONE ? ui_word(ui, "settings.unbound") : ui_key_label(ui, key);
}

// A left click counts only on the row itself, and not as the second half of a double click.
bool binder_listen(Binder *binder, Ui *ui, Bindings *bindings) {
    if (!binder->listening) {
        return false;
    }
    Key key = ui->frame.last_pressed;
    bool strays =
        key == KEY_MOUSE_LEFT && (ui->by_touch || !rect_contains(binder->row, ui_pointer(ui)));
    if (key == KEY_MOUSE_LEFT && !strays && ui->time < binder->asked_at + DOUBLE_CLICK_SECONDS) {
        key = KEY_NONE;
    }
    binder->listening = key == KEY_NONE;
    ui_swallow(ui);
    if (!key_can_be_bound(key) || key_is_pads(key) != binder->on_pad || strays) {
        return false;
    }
    binder->displaced = bindings_set(bindings, binder->action, key);
    binder->has_clashed =
        binder->displaced != binder->action && action_is_offered(binder->displaced);
    ui->chose = true;
    return true;
}

static void draw_binding(const Binder *binder, Ui *ui, Rect row, Touch touch, Action action) {
    TextStyle style = ui_plate(ui, row, touch, ALIGN_LEFT);
    bool asking = binder->listening && binder->action == action;
    Rect cap = {row.x + row.width - 168, row.y + 3, 160, row.height - 6};
    Colour well = ui->look == LOOK_DAY ? UI_NAVY : colour_faded(UI_DIM, 0.16f);
    if (asking || (binder->has_clashed && action == binder->displaced)) {
        canvas_round_rect(ui->canvas, rect_grown(cap, 2), 14, UI_ACCENT, UI_ACCENT);
        well = ui->look == LOOK_DAY ? UI_NAVY : UI_BLACK;
    }
    canvas_round_rect(ui->canvas, cap, 12, well, well);
    style.size = 21;
    ui_caption(ui, (Rect){row.x + 18, row.y, cap.x - row.x - 22, row.height}, style,
               ui_word_in(ui, "action", ACTION_NAMES[action]));
    ui_caption(ui, (Rect){cap.x + 4, row.y, cap.width - 8, row.height},
               ui_style(ui, asking ? TONE_BRIGHT : TONE_PLAIN, 19, ALIGN_CENTRE),
               asking ? ui_word(ui, "settings.press")
                      : bound_label(binder, ui, ui->bindings, action));
}

bool binder_work(Binder *binder, Ui *ui, Rect room, Bindings *bindings) {
    enum { ROWS = (ACTION_COUNT + 1) / 2 };
    float width = room.width / 2 - 8;
    float height = room.height / ROWS;
    bool cleared = false;
    int place = 0;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (!action_is_offered(action)) {
            continue;
        }
        int column = place / ROWS;
        int line = place++ % ROWS;
        Menu cell = {v2(room.x + (width + 16) * (float)column, room.y + height * (float)line),
                     ALIGN_LEFT, width, height + (ui->look == LOOK_DAY ? 2 : 0)};
        Rect row = menu_row(ui, &cell);
        Touch touch = ui_widget(ui, row);
        draw_binding(binder, ui, row, touch, action);
        if (touch.chosen) {
            *binder = (Binder){binder->on_pad, true, action, row, ui->time};
            ui->chose = true;
        } else if (binder->on_pad && touch.focused &&
                   (ui->frame.pressed[KEY_PAD_WEST] || ui->frame.pressed[KEY_DELETE])) {
            bindings->buttons[action] = KEY_NONE;
            binder->has_clashed = false;
            cleared = ui->chose = true;
        }
    }
    return cleared;
}

Text binder_advice(const Binder *binder, Ui *ui, const Bindings *bindings) {
    const char *group = binder->on_pad ? "settings.buttons" : "settings.keys";
    if (!binder->has_clashed) {
        return ui_word_in(ui, group, binder->listening ? "listening" : "about");
    }
    bool is_left_out = binder->on_pad && bindings->buttons[binder->displaced] == KEY_NONE &&
                       binder->displaced != ACTION_PAUSE;
    return ui_phrase(ui, is_left_out ? "settings.taken" : "settings.swapped",
                     ui_word_in(ui, "action", ACTION_NAMES[binder->displaced]),
                     bound_label(binder, ui, bindings, binder->displaced));
}
