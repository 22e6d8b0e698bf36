// The splash screens of a win and a loss.
#include "games/dungeon/screens/screens.h"
#include "shell/game_speed.h"
#include "shell/playing.h"
#include "shell/scenarios.h"
#include "shell/screens/screens.h"
#include "shell/shell.h"

#include "shell/quick_save.h"
#include <inttypes.h>

// Until then the player is still hammering on the keys of the chase.
static const float MENU_DELAY = 0.9f;
static const float STAR_GAP = 0.45f; // seconds

typedef struct {
    int stars_rung;
} Result;

static void open_result(Shell *shell, void *own, Arena *arena) {
    (void)own, (void)arena;
    if (run_summary(runs_current(shell->runs)).outcome ==
        OUTCOME_WIN) { // a loss may yet be rewound
        runs_conclude(shell->runs);
    }
}

static void draw_stars(Shell *shell, Result *result, Vec2 centre) {
    Ui *ui = shell->ui;
    const Run *run = runs_current(shell->runs);
    const DungeonAssets *assets = dungeon_view_assets(runs_world_view(shell->runs)->view);
    int earned = dungeon_stars(run->state, run->scenario->world);
    for (int star = 0; star < 3; star++) {
        float age = stack_time(shell->stack) - MENU_DELAY - STAR_GAP * (float)star;
        float side = (float)(star - 1);
        Vec2 spot = v2(centre.x + 104 * side, centre.y + 10 * fabsf(side));
        icon_draw(ui->canvas, assets, ICON_NO_STAR, spot, 96, 0.2f * side, UI_WHITE);
        if (star < earned && age > 0) {
            icon_draw(ui->canvas, assets, ICON_STAR, spot,
                      104 * (1 + glm_pow2(ramp(0.25f, 0, age))), 0.2f * side,
                      colour_faded(UI_WHITE, ramp(0, 0.1f, age)));
            if (star == result->stars_rung) {
                dungeon_view_play_star(runs_world_view(shell->runs)->view, result->stars_rung++);
            }
        }
    }
}

static void draw_figure(Shell *shell, Rect *row, bool has_star, Text name, Text figure) {
    Ui *ui = shell->ui;
    Tone tone = has_star ? TONE_BRIGHT : TONE_PLAIN;
    if (has_star) {
        icon_draw(ui->canvas, dungeon_view_assets(runs_world_view(shell->runs)->view), ICON_STAR,
                  v2(row->x - 18, rect_middle(*row).y), 26, 0, UI_WHITE);
    }
    ui_caption(ui, *row, ui_style(ui, tone, 23, ALIGN_LEFT), name);
    ui_caption(ui, *row, ui_style(ui, tone, 25, ALIGN_RIGHT), figure);
    row->y += row->height;
}

static void draw_figures(Shell *shell, Rect row, const Run *run) {
    Ui *ui = shell->ui;
    const DungeonState *state = run->state;
    const DungeonWorld *world = run->scenario->world;
    bool won = state->phase == DUNGEON_WON;
    bool fair = won && !state->setup.god;
    bool in_time = (float)state->play_ticks * TICK_SECONDS <= world->map.par;
    draw_figure(shell, &row, won, ui_word(ui, "result.coins"),
                ui_print(ui, "%d / %d", state->coins, world->map.coin_count));
    draw_figure(shell, &row, fair && in_time,
                ui_phrase(ui, "result.time", ui_clock(ui, (int)world->map.par), (Text){0}),
                ui_clock(ui, state->play_ticks / TICKS_PER_SECOND));
    draw_figure(shell, &row, fair && state->hurts == 0, ui_word(ui, "result.hurts"),
                ui_number(ui, state->hurts));
    draw_figure(shell, &row, false, ui_word(ui, "result.gems"), ui_number(ui, state->gems));
    draw_figure(shell, &row, false, ui_word(ui, "result.kills"), ui_number(ui, state->kills));
    row.height = 52;
    ui_caption(ui, row, ui_style(ui, TONE_PLAIN, 30, ALIGN_LEFT), ui_word(ui, "result.score"));
    ui_caption(ui, row, ui_style(ui, TONE_BRIGHT, 42, ALIGN_RIGHT), ui_number(ui, state->score));
}

static void begin_next_maze(Shell *shell) {
    const Run *cleared = runs_current(shell->runs);
    const DungeonState *state = cleared->state;
    Setup setup = state->setup;
    Carry carry = dungeon_carry(state);
    bool rewound = cleared->rewound;
    int speed = game_speed_of(cleared);
    LevelChoice next = {SCENARIO_ENDLESS,
                        int_min(cleared->scenario->number + 1, SCENARIO_LAST_NUMBER),
                        .seed = setup.seed};
    if (runs_begin_next_stage(shell->runs, next, shell->error)) {
        Run *run = runs_current(shell->runs);
        dungeon_begin(run->state, run->scenario->world, setup, carry);
        run_cut(run);
        run->rewound = rewound;
        if (speed > 0) { // the mark goes on with the run
            run_step(run, game_speed_note((Input){0}, speed));
        }
        shell_go_to_play(shell);
    }
}

static void work_menu(Shell *shell, Menu menu, bool endless_goes_on) {
    Ui *ui = shell->ui;
    bool onward =
        ui_button(ui, &menu, ui_word(ui, endless_goes_on ? "result.next_maze" : "menu.continue"));
    bool other = ui_button(ui, &menu, ui_word(ui, endless_goes_on ? "menu.main" : "result.again"));
    ui_navigate(ui);
    if (endless_goes_on && onward) {
        begin_next_maze(shell);
    } else if ((endless_goes_on && other) || ui->frame.pressed[KEY_ESCAPE]) {
        shell_go_to_menu(shell, shell->game);
    } else if (onward) {
        runs_conclude(shell->runs);
        stack_go(shell->stack, &SCREEN_NEW_SCORE);
    } else if (other) {
        shell->game->restart(shell);
    } else {
        quick_save_work_keys(shell);
    }
}

static void show(Shell *shell, void *own) {
    Ui *ui = shell->ui;
    const Run *run = runs_current(shell->runs);
    const DungeonState *state = run->state;
    bool won = state->phase == DUNGEON_WON;
    bool endless = run->scenario->kind == SCENARIO_ENDLESS;
    shell_draw_backdrop(shell);
    Vec2 size = canvas_size(ui->canvas);
    float arrival = glm_ease_back_out(ramp(0.25f, MENU_DELAY - 0.1f, stack_time(shell->stack)));
    Rect dialog = {glm_lerp(-450, 0.25f * size.x - 190, arrival), size.y / 2 - 215, 420, 520};
    float middle = rect_middle(dialog).x;
    const char *lost = endless ? "result.run_over" : "result.lost";
    ui_panel(ui, dialog);
    ui_heading(ui, v2(middle, dialog.y - 30), ALIGN_CENTRE, 64,
               ui_word(ui, won ? "result.won" : lost), 1);
    if (won && !endless) {
        draw_stars(shell, own, v2(middle, dialog.y + 70));
    } else {
        ui_caption(ui, (Rect){dialog.x + 20, dialog.y + 22, dialog.width - 40, 40},
                   ui_style(ui, TONE_BRIGHT, 27, ALIGN_CENTRE),
                   endless ? ui_phrase(ui, "result.endless", ui_number(ui, run->scenario->number),
                                       ui_print(ui, "%" PRIu64, state->setup.seed))
                           : scenario_describe(ui, run->scenario, run_summary(run).place));
    }
    draw_figures(shell, (Rect){dialog.x + 40, dialog.y + 146, dialog.width - 80, 36}, run);
    if (!won && playing_offer_rewind(shell, v2(middle, dialog.y + 106))) {
        shell_go_to_play(shell);
        return;
    }
    if (stack_time(shell->stack) < MENU_DELAY) {
        ui_swallow(ui);
    }
    work_menu(shell, (Menu){v2(middle, dialog.y + 396), ALIGN_CENTRE}, won && endless);
}

const Screen DUNGEON_RESULT = {"result", sizeof(Result), show, open_result};
