#include "games/tale/screens/screens.h"
#include "games/tale/view/banner.h"
#include "games/tale/view/level_words.h"
#include "shell/launch.h"
#include "shell/playing.h"
#include "shell/quick_save.h"
#include "shell/screens/screens.h"

// Until then the player is still hammering on the keys of the fight.
static const float MENU_DELAY = 1.1f;

static void show(Shell *shell, void *own) {
    static const char *const ADVICE[HARM_COUNT] = {"spray",
                                                   "spray",
                                                   "fireball",
                                                   "leap",
                                                   "bite",
                                                   "fall",
                                                   "shockwave",
                                                   "charge",
                                                   "nip",
                                                   "ember",
                                                   [HARM_LASH] = "lash",
                                                   [HARM_GLEANER] = "gleaner",
                                                   [HARM_HAMMER] = "hammer",
                                                   [HARM_MELT] = "melt",
                                                   [HARM_ROCK] = "rock"};
    (void)own;
    Ui *ui = shell->ui;
    Session *session = runs_session(shell->runs);
    const TaleState *state = session_run(session)->state;
    Vec2 middle = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    float width = glm_min(900, 2 * middle.x - 40);
    middle.y -= ui->is_phone ? 40 : 0;
    session_advance(session, &ui->frame, &shell->profile->settings, false);
    if (shell_is_ready(shell)) {
        session_draw_world(session);
    }
    if (state->phase != PHASE_DEAD) {
        ui_veil(ui, UI_BLACK);
        shell_go_to_play(shell);
        return;
    }
    Words death = state_level(state, session_run(session)->scenario->world)->death;
    float presence = smooth_ramp(0.2f, MENU_DELAY, stack_time(shell->stack));
    ui_veil(ui, colour_faded(v4(0.09f, 0.003f, 0, 1), 0.25f + 0.15f * presence));
    banner_shade(ui, (Rect){middle.x - 330, middle.y - 88, 660, 28}, 0.4f * presence);
    ui_heading(ui, v2(middle.x, middle.y - 130), ALIGN_CENTRE, 56, ui_word(ui, "dead"), presence);
    ui_passage(ui, (Rect){middle.x - width / 2, middle.y - 92, width, 80},
               (TextStyle){FONT_TEXT, 22, colour_faded(UI_INK, presence), ALIGN_CENTRE, 0},
               death.text ? level_words(ui, death)
                          : ui_word_in(ui, "dead", ADVICE[state->marks->last_harm]));
    if (playing_offer_rewind(shell, v2(middle.x, middle.y + 24))) {
        shell_go_to_play(shell);
        return;
    }
    if (stack_time(shell->stack) < MENU_DELAY) {
        quick_save_work_keys(shell);
        return;
    }
    ui_open_menu(ui, middle.y + 56, canvas_size(ui->canvas).y - 12, 380);
    Menu menu = {v2(middle.x, middle.y + 56), ALIGN_CENTRE};
    if (ui_button(ui, &menu, ui_word(ui, "menu.retry"))) {
        session_command(session, (Input){.command = COMMAND_CONTINUE});
    }
    bool load = ui_button(ui, &menu, ui_word(ui, "load"));
    bool watch = runs_has_proof(shell->runs) && ui_button(ui, &menu, ui_word(ui, "proof.watch"));
    bool leave = ui_button(ui, &menu, ui_word(ui, "menu.main"));
    ui_navigate(ui);
    if (load) {
        stack_push(shell->stack, &SCREEN_LOAD);
    } else if (watch) {
        launch_proof(shell);
    } else if (leave) {
        shell_go_to_menu(shell, shell->game);
    } else {
        quick_save_work_keys(shell);
    }
}

const Screen TALE_GAME_OVER = {"game-over", 0, show};
