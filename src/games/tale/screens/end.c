// The card after the last scene and the credits, with the figures of the run.
#include "games/tale/screens/screens.h"
#include "games/tale/view/banner.h"
#include "shell/screens/screens.h"
#include "shell/shell.h"

typedef struct {
    const Texture *still; // of the ending; NULL after a player's temple
} End;

static void draw_figures(Ui *ui, Vec2 anchor, const TaleState *state, int accuracy, int par) {
    const char *const names[] = {"time", par > 0 ? "echoes" : "accuracy", par > 0 ? "par" : "kills",
                                 "deaths"};
    const Text figures[] = {
        ui_clock(ui, state->play_ticks / TICKS_PER_SECOND),
        par > 0 ? ui_number(ui, state->echoes_made) : ui_print(ui, "%d%%", accuracy),
        ui_number(ui, par > 0 ? par : state->kills), ui_number(ui, state->deaths)};
    for (int i = 0; i < COUNT_OF(names); i++) {
        float x = anchor.x + glm_min(160, anchor.x / 2.1f) * ((float)i - 1.5f);
        ui_label(ui, v2(x, anchor.y), (TextStyle){FONT_TEXT, 38, UI_INK, ALIGN_CENTRE, 0},
                 figures[i]);
        ui_note(ui, v2(x, anchor.y + 32), (TextStyle){FONT_TEXT, 19, UI_DIM, ALIGN_CENTRE, 1},
                ui_word_in(ui, "end", names[i]), 150);
    }
}

static const char *heading_of(const Run *run) {
    const TaleState *state = run->state;
    int par = state_level(state, run->scenario->world)->par;
    if (run->scenario->kind != SCENARIO_OWN_MAP) {
        return "end";
    }
    if (par > 0) {
        return state->echoes_made <= par ? "end.in_par" : "end.solved";
    }
    return state->has_balm ? "end.temple" : "end.solved";
}

static void open_end(Shell *shell, void *own, Arena *arena) {
    End *end = own;
    const Run *run = runs_current(shell->runs);
    runs_conclude(shell->runs);
    if (run->scenario->kind != SCENARIO_OWN_MAP) {
        Path path = data_path(shell->data, "stills/%s.jpg",
                              ENDING_NAMES[((const TaleState *)run->state)->ending]);
        end->still = texture_load(arena, path.text, TEXTURE_PICTURE,
                                  &(Error){0}); // the card can do without it
    }
}

static void show(Shell *shell, void *own) {
    const End *end = own;
    const Run *run = runs_current(shell->runs);
    Ui *ui = shell->ui;
    Vec2 size = canvas_size(ui->canvas);
    Vec2 middle = glms_vec2_scale(size, 0.5f);
    canvas_fade_down(ui->canvas, (Rect){0, 0, size.x, size.y}, v4(0.07f, 0.11f, 0.17f, 1),
                     UI_BLACK);
    if (end->still) {
        float time = stack_time(shell->stack);
        canvas_cover(ui->canvas, end->still, (Rect){0, 0, size.x, size.y},
                     1.12f - 0.1f * time / (time + 12), v4(0.5f, 0.48f, 0.5f, 1));
        banner_shade(ui, (Rect){middle.x - 290, middle.y - 10, 580, 62}, 0.5f);
    }
    ui_heading(ui, v2(middle.x, middle.y - 110), ALIGN_CENTRE, 64, ui_word(ui, heading_of(run)), 1);
    draw_figures(ui, v2(middle.x, middle.y + 20), run->state, runs_new_score(shell->runs)->accuracy,
                 state_level(run->state, run->scenario->world)->par);
    Menu menu = {v2(middle.x, middle.y + 140), ALIGN_CENTRE};
    bool leave =
        ui_button(ui, &menu, ui_word(ui, "menu.continue")) || ui->frame.pressed[KEY_ESCAPE];
    float veil = ramp(1, 0, stack_time(shell->stack));
    ui_veil(ui, colour_faded(UI_BLACK, veil));
    if (!leave || veil > 0) {
        return;
    }
    if (tale_is_trial(shell->data, run->scenario->map)) { // whose list shows the stars
        shell_go_to_menu(shell, &TALE);
        stack_push(shell->stack, &TALE_TRIALS);
    } else {
        stack_go(shell->stack, &SCREEN_NEW_SCORE);
        runs_leave(shell->runs);
    }
}

const Screen TALE_END = {"end", sizeof(End), show, open_end};
