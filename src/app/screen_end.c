// The card after the last scene, with the figures of the run.
#include "app/app.h"

static void draw_figures(Ui *ui, Vec2 anchor, const State *state) {
    static const char *const NAMES[] = {"time", "accuracy", "kills", "deaths"};
    char figures[COUNT_OF(NAMES)][32];
    int seconds = state->play_ticks / TICKS_PER_SECOND;
    snprintf(figures[0], sizeof figures[0], "%d:%02d", seconds / 60, seconds % 60);
    snprintf(figures[1], sizeof figures[1], "%.0f%%",
             100.0 * state->shots_hit / int_max(state->shots_fired, 1));
    snprintf(figures[2], sizeof figures[2], "%d", state->kills);
    snprintf(figures[3], sizeof figures[3], "%d", state->deaths);
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        float x = anchor.x + 160 * ((float)i - 1.5f);
        ui_label(ui, v2(x, anchor.y), (TextStyle){FONT_TEXT, 38, UI_INK, ALIGN_CENTRE, 0},
                 text_of(figures[i]));
        ui_label(ui, v2(x, anchor.y + 30), (TextStyle){FONT_TEXT, 19, UI_DIM, ALIGN_CENTRE, 1},
                 ui_word_in(ui, "end", NAMES[i]));
    }
}

static const Screen *show(App *app) {
    Ui *ui = app->ui;
    Vec2 size = canvas_size(ui->canvas);
    Vec2 middle = glms_vec2_scale(size, 0.5f);
    canvas_fade_down(ui->canvas, (Rect){0, 0, size.x, size.y}, v4(0.07f, 0.11f, 0.17f, 1),
                     UI_BLACK);
    ui_heading(ui, v2(middle.x, middle.y - 110), ALIGN_CENTRE, 64,
               ui_word(ui, app->world->temple_only ? "end.temple" : "end"), 1);
    draw_figures(ui, v2(middle.x, middle.y + 20), app->session->state);
    Menu menu = {v2(middle.x, middle.y + 170), ALIGN_CENTRE};
    bool leave = ui_button(ui, &menu, ui_word(ui, "end.continue")) || ui->frame.pressed[KEY_ESCAPE];
    float veil = ramp(1, 0, app->screen_time);
    ui_veil(ui, colour_faded(UI_BLACK, veil));
    return leave && veil == 0 ? &SCREEN_TITLE : &SCREEN_END;
}

const Screen SCREEN_END = {"end", show};
