#include "app/app.h"

static const Screen *show(App *app) {
    Ui *ui = app->ui;
    Session *session = app->session;
    Vec2 middle = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    Moment moment = session_moment(session);
    view_draw_world(app->view, &moment);
    ui_veil(ui, colour_faded(UI_BLACK, 0.6f));
    ui_heading(ui, v2(middle.x, middle.y - 130), ALIGN_CENTRE, 56, ui_word(ui, "pause"), 1);

    Menu menu = {v2(middle.x, middle.y - 30), ALIGN_CENTRE};
    bool resume = ui_button(ui, &menu, ui_word(ui, "menu.resume")) || ui->frame.pressed[KEY_ESCAPE];
    bool leave = !session->bot_plays && ui_button(ui, &menu, ui_word(ui, "menu.title"));
    bool quit = ui_button(ui, &menu, ui_word(ui, "menu.quit"));
    TextStyle note = {FONT_TEXT, 20, UI_DIM, ALIGN_CENTRE, 0};
    if (ui->focus > 0) {
        ui_label(ui, menu.anchor, note, ui_word(ui, "pause.unsaved"));
    }
    ui_navigate(ui, false);
    ui_label(ui, v2(middle.x, middle.y + 220), note, ui_word(ui, "pause.move"));
    ui_label(ui, v2(middle.x, middle.y + 250), note, ui_word(ui, "pause.act"));

    if (resume) {
        controls_reset(&session->controls, moment.yaw, moment.pitch);
        return &SCREEN_PLAY;
    }
    if (leave) {
        return &SCREEN_TITLE;
    }
    return quit ? NULL : &SCREEN_PAUSE;
}

const Screen SCREEN_PAUSE = {"pause", show};
