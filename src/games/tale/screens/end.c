// The card after the last scene and the credits, with the figures of the run.
#include "games/tale/screens/screens.h"
#include "games/tale/view/banner.h"
#include "shell/maps/artwork.h"
#include "shell/screens/screens.h"
#include "shell/shell.h"

typedef struct {
    const Texture *still; // of the ending; NULL after a player's temple
    Artwork artwork;      // after a puzzle with a par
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

// All three are for keeping to par, and they come one after another.
static void draw_stars(Shell *shell, const End *end, Vec2 centre, bool are_earned) {
    for (int i = 0; i < 3 && end->artwork.icons; i++) {
        Vec2 spot = v2(centre.x + 84 * (float)(i - 1), centre.y - (i == 1 ? 14.0f : 0));
        float lit =
            are_earned ? ramp(0, 0.25f, stack_time(shell->stack) - 0.3f * (float)(i + 2)) : 0;
        artwork_draw_icon(&end->artwork, shell->ui->canvas, ICON_STAR, spot,
                          72 + 20 * sinf(PI * lit),
                          glms_vec4_lerp(colour_faded(UI_DIM, 0.3f), UI_SUN, lit));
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
    } else if (state_level(run->state, run->scenario->world)->par > 0) {
        artwork_load(&end->artwork, arena, shell->data, &(Error){0}); // or these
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
    int par = state_level(run->state, run->scenario->world)->par;
    int over = par > 0 ? ((const TaleState *)run->state)->echoes_made - par : 0;
    draw_stars(shell, end, v2(middle.x, middle.y - 205), over <= 0);
    ui_heading(ui, v2(middle.x, middle.y - 110), ALIGN_CENTRE, 64, ui_word(ui, heading_of(run)), 1);
    draw_figures(ui, v2(middle.x, middle.y + 20), run->state, runs_new_score(shell->runs)->accuracy,
                 par);
    if (over > 0) {
        ui_note(ui, v2(middle.x, middle.y + 96), ui_style(ui, TONE_PLAIN, 22, ALIGN_CENTRE),
                ui_phrase(ui, "end.over_par", ui_number(ui, over), (Text){0}), size.x - 40);
    }
    Menu menu = {v2(middle.x, middle.y + 140), ALIGN_CENTRE};
    bool leave =
        ui_button(ui, &menu, ui_word(ui, "menu.continue")) || ui->frame.pressed[KEY_ESCAPE];
    bool again = over > 0 && ui_button(ui, &menu, ui_word(ui, "menu.restart"));
    ui_navigate(ui);
    float veil = ramp(1, 0, stack_time(shell->stack));
    ui_veil(ui, colour_faded(UI_BLACK, veil));
    if ((!leave && !again) || veil > 0) {
        return;
    }
    if (again) {
        shell->game->restart(shell);
    } else if (tale_is_trial(shell->data, run->scenario->map)) { // whose list shows the stars
        shell_go_to_menu(shell, &TALE);
        stack_push(shell->stack, &TALE_TRIALS);
    } else {
        stack_go(shell->stack, &SCREEN_NEW_SCORE);
        runs_leave(shell->runs);
    }
}

const Screen TALE_END = {"end", sizeof(End), show, open_end};
