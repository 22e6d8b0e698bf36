// The credits of both games, from data/credits.txt. They roll, and come round again.
#include "app/app.h"

static const float UNITS_PER_SECOND = 44;

static void open_credits(App *app, void *own, Arena *arena) {
    entries_read(own, arena, data_path(app->devices.data, "credits.txt").text, app->error);
}

// Draws those lines that are on screen, and gives the height of them all.
static float roll(Ui *ui, const Entries *credits, float top) {
    Vec2 size = canvas_size(ui->canvas);
    float y = top;
    for (const Entry *entry = credits->items; entry < credits->items + credits->count; entry++) {
        bool title = text_is(entry->key, "title");
        bool heading = text_is(entry->key, "heading");
        y += title ? 150 : 35 + 45 * (float)heading;
        float presence = ramp(10, 90, y) * ramp(size.y - 20, size.y - 110, y);
        TextStyle style =
            ui_style(ui, heading ? TONE_BRIGHT : TONE_PLAIN, heading ? 31 : 24, ALIGN_CENTRE);
        style.colour = colour_faded(style.colour, presence);
        if (title && presence > 0) {
            ui_heading(ui, v2(size.x / 2, y), ALIGN_CENTRE, 64, entry->value, presence);
        } else {
            ui_label(ui, v2(size.x / 2, y), style, entry->value);
        }
        y += title ? 30 : 6 * (float)heading;
    }
    return y - top;
}

static void show(App *app, void *own) {
    Ui *ui = app->ui;
    Vec2 size = canvas_size(ui->canvas);
    if (!app_draw_backdrop(app)) {
        return;
    }
    ui_veil(ui, colour_faded(ui->look == LOOK_DAY ? v4(0.1f, 0.2f, 0.6f, 1) : UI_BLACK, 0.62f));
    float height = roll(ui, own, size.y) + 160;
    float top = size.y / 2 - 200 - fmodf(UNITS_PER_SECOND * app_screen_time(app), height);
    roll(ui, own, top);
    roll(ui, own, top + height);
    if (app_screen_time(app) * UNITS_PER_SECOND > height) {
        roll(ui, own, top - height);
    }
    if (ui_back_button(ui, (Rect){size.x - 164, size.y - 64, 140, 40})) {
        app_pop(app);
    }
}

const Screen SCREEN_CREDITS = {"credits", sizeof(Entries), show, open_credits};
