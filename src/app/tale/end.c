// The card after the last scene, with the figures of the run.
#include "app/runs.h"
#include "app/tale/screens.h"

static void draw_figures(Ui *ui, Vec2 anchor, const State *state, int accuracy) {
    static const char *const NAMES[] = {"time", "accuracy", "kills", "deaths"};
    const Text figures[] = {ui_clock(ui, state->play_ticks / TICKS_PER_SECOND),
                            ui_print(ui, "%d%%", accuracy), ui_number(ui, state->kills),
                            ui_number(ui, state->deaths)};
    for (int i = 0; i < COUNT_OF(NAMES); i++) {
        float x = anchor.x + 160 * ((float)i - 1.5f);
        ui_label(ui, v2(x, anchor.y), (TextStyle){FONT_TEXT, 38, UI_INK, ALIGN_CENTRE, 0},
                 figures[i]);
        ui_note(ui, v2(x, anchor.y + 32), (TextStyle){FONT_TEXT, 19, UI_DIM, ALIGN_CENTRE, 1},
                ui_word_in(ui, "end", NAMES[i]), 150);
    }
}

static void open_end(App *app, void *own, Arena *arena) {
    (void)own, (void)arena;
    runs_conclude(app);
}

static void show(App *app, void *own) {
    (void)own;
    const Run *run = app->session->run;
    Ui *ui = app->ui;
    Vec2 size = canvas_size(ui->canvas);
    Vec2 middle = glms_vec2_scale(size, 0.5f);
    canvas_fade_down(ui->canvas, (Rect){0, 0, size.x, size.y}, v4(0.07f, 0.11f, 0.17f, 1),
                     UI_BLACK);
    ui_heading(ui, v2(middle.x, middle.y - 110), ALIGN_CENTRE, 64,
               ui_word(ui, run->venue->own_map ? "end.temple" : "end"), 1);
    draw_figures(ui, v2(middle.x, middle.y + 20), run->state, app->new_score.accuracy);
    Menu menu = {v2(middle.x, middle.y + 140), ALIGN_CENTRE};
    bool leave =
        ui_button(ui, &menu, ui_word(ui, "menu.continue")) || ui->frame.pressed[KEY_ESCAPE];
    float veil = ramp(1, 0, app_screen_time(app));
    ui_veil(ui, colour_faded(UI_BLACK, veil));
    if (leave && veil == 0) {
        app_go(app, &SCREEN_NEW_SCORE);
        runs_leave(app);
    }
}

const Screen TALE_END = {"end", 0, show, open_end};
