#include "app/app.h"

// Until then the player is still hammering on the keys of the fight.
static const float MENU_DELAY = 1.1f;

static const Screen *show(App *app) {
    static const char *const ADVICE[HARM_COUNT] = {"spray", "spray", "fireball", "leap"};
    Ui *ui = app->ui;
    Session *session = app->session;
    Vec2 middle = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    session_advance(session, &ui->frame);
    if (session->state->phase != PHASE_DEAD) {
        return &SCREEN_PLAY;
    }
    Moment moment = session_moment(session);
    view_draw_world(app->view, &moment);
    float presence = smooth_ramp(0.2f, MENU_DELAY, app->screen_time);
    ui_veil(ui, colour_faded(v4(0.1f, 0.005f, 0, 1), 0.35f + 0.3f * presence));
    ui_heading(ui, v2(middle.x, middle.y - 110), ALIGN_CENTRE, 56, ui_word(ui, "dead"), presence);
    ui_label(ui, v2(middle.x, middle.y - 44),
             (TextStyle){FONT_TEXT, 22, colour_faded(UI_INK, presence), ALIGN_CENTRE, 0},
             ui_word_in(ui, "dead", ADVICE[session->state->mark.last_harm]));
    if (app->screen_time < MENU_DELAY) {
        return &SCREEN_GAME_OVER;
    }
    Menu menu = {v2(middle.x, middle.y + 50), ALIGN_CENTRE};
    if (ui_button(ui, &menu, ui_word(ui, "menu.retry"))) {
        session->command = (Input){.command = COMMAND_CONTINUE};
    }
    bool leave = ui_button(ui, &menu, ui_word(ui, "menu.title"));
    ui_navigate(ui, false);
    return leave ? &SCREEN_TITLE : &SCREEN_GAME_OVER;
}

const Screen SCREEN_GAME_OVER = {"game-over", show};
