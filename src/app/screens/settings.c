// Settings, for both games. A change applies at once, and is saved as soon as it is complete.
#include "app/app.h"

typedef struct {
    bool listening; // for the key that `action` is to have
    Action action;
    Rect row;
    float asked_at;
    bool unsaved;
} Page;

static const float DOUBLE_CLICK_SECONDS = 0.4f;
static const float ROW = 46;
static const float KEY_ROW = 36;

static bool work_options(Ui *ui, Settings *settings, Rect sheet) {
    float half = sheet.width / 2;
    Menu left = {v2(sheet.x + 22, sheet.y + 20), ALIGN_LEFT, half + 10, ROW};
    Menu right = {v2(sheet.x + half + 48, sheet.y + 20), ALIGN_LEFT, half - 70, ROW};
    float volume = settings->volume / 100;
    bool changed = false;
    if (ui_slider(ui, menu_row(ui, &left), ui_word(ui, "settings.volume"),
                  volume > 0 ? ui_print(ui, "%.0f%%", (double)settings->volume)
                             : ui_word(ui, "settings.mute"),
                  &volume)) {
        settings->volume = roundf(100 * volume);
        changed = true;
    }
    // Each step multiplies it, so that the usual speed is in the middle.
    const float span = GREATEST_SENSITIVITY / LEAST_SENSITIVITY;
    float speed = logf(settings->sensitivity / LEAST_SENSITIVITY) / logf(span);
    if (ui_slider(ui, menu_row(ui, &left), ui_word(ui, "settings.sensitivity"),
                  ui_print(ui, "%.2f", (double)settings->sensitivity), &speed)) {
        settings->sensitivity = LEAST_SENSITIVITY * powf(span, speed);
        changed = true;
    }
    changed |=
        ui_switch(ui, menu_row(ui, &right), ui_word(ui, "settings.rewind"), &settings->rewind);
    changed |= ui_switch(ui, menu_row(ui, &right), ui_word(ui, "settings.invert"),
                         &settings->invert_mouse);
    return changed;
}

static void work_keys(Ui *ui, Page *page, const Bindings *bindings, Rect sheet) {
    enum { ROWS = (ACTION_COUNT + 1) / 2 };
    float width = sheet.width / 2 - 30;
    for (Action action = 0; action < ACTION_COUNT; action++) {
        int column = (int)action / ROWS;
        Menu cell = {v2(sheet.x + 22 + (width + 16) * (float)column,
                        sheet.y + 156 + KEY_ROW * (float)(action % ROWS)),
                     ALIGN_LEFT, width, KEY_ROW + (ui->look == LOOK_DAY ? 3 : 0)};
        Rect row = menu_row(ui, &cell);
        Touch touch = ui_widget(ui, row);
        TextStyle style = ui_plate(ui, row, touch, ALIGN_LEFT);
        Rect inner = {row.x + 20, row.y, row.width - 40, row.height};
        ui_caption(ui, inner, style, ui_word_in(ui, "action", ACTION_NAMES[action]));
        style.align = ALIGN_RIGHT;
        style.font = FONT_BOLD;
        bool asking = page->listening && page->action == action;
        ui_caption(ui, inner, style,
                   asking ? ui_word(ui, "settings.press")
                          : text_of(platform_key_label(bindings->keys[action])));
        if (touch.chosen) {
            page->listening = ui->chose = true;
            page->action = action;
            page->row = row;
            page->asked_at = ui->time;
        }
    }
}

// A left click counts only on the row itself, and not as the second half of a double click.
static void listen(App *app, Page *page) {
    Ui *ui = app->ui;
    Key key = ui->frame.last_pressed;
    bool strays = key == KEY_MOUSE_LEFT && !rect_contains(page->row, ui_pointer(ui));
    key = key == KEY_MOUSE_LEFT && !strays && ui->time < page->asked_at + DOUBLE_CLICK_SECONDS
              ? KEY_NONE
              : key;
    page->listening = key == KEY_NONE;
    if (key != KEY_NONE && key != KEY_ESCAPE && !strays && platform_key_name(key)[0]) {
        Action other = bindings_set(&app->settings.bindings, page->action, key);
        page->unsaved = ui->chose = true;
        if (other != page->action) {
            app_notify(app,
                       ui_phrase(ui, "settings.swapped",
                                 ui_word_in(ui, "action", ACTION_NAMES[other]),
                                 text_of(platform_key_label(app->settings.bindings.keys[other]))));
        }
    }
    ui_swallow(ui);
}

static void restore_defaults(Settings *settings) {
    Settings kept = *settings;
    *settings = settings_defaults();
    settings->difficulty = kept.difficulty;
    settings->ghost = kept.ghost;
    text_store(settings->name, sizeof settings->name, text_of(kept.name));
}

static void show(App *app, void *own) {
    Page *page = own;
    Ui *ui = app->ui;
    if (!app_draw_backdrop(app)) {
        return;
    }
    if (page->listening) {
        listen(app, page);
    }
    Rect sheet = ui_sheet(ui, v2(910, 560), ui_word(ui, "settings"));
    page->unsaved |= work_options(ui, &app->settings, sheet);
    ui_label(ui, v2(rect_middle(sheet).x, sheet.y + 140),
             ui_style(ui, TONE_QUIET, 20, ALIGN_CENTRE),
             ui_word(ui, page->listening ? "settings.listening" : "settings.keys"));
    work_keys(ui, page, &app->settings.bindings, sheet);
    if (ui_button_at(ui, ui_sheet_button(sheet, 0, 2), ui_word(ui, "settings.restore"))) {
        restore_defaults(&app->settings);
        page->unsaved = true;
    }
    bool back = ui_back_button(ui, ui_sheet_button(sheet, 1, 2));
    ui_navigate(ui);
    if (page->unsaved && (back || !ui->dragged)) {
        app_save_settings(app);
        page->unsaved = false;
    }
    if (back) {
        app_pop(app);
    }
}

const Screen SCREEN_SETTINGS = {"settings", sizeof(Page), show};
