// The splash screens of a win and a loss.
#include "engine/platform/host.h"
#include "games/dungeon/screens/screens.h"
#include "shell/game_speed.h"
#include "shell/page/sharing.h"
#include "shell/playing.h"
#include "shell/scenarios.h"
#include "shell/screens/screens.h"
#include "shell/shell.h"

#include "shell/launch.h"
#include "shell/quick_save.h"
#include <inttypes.h>

// Until then the player is still hammering on the keys of the chase.
static const float MENU_DELAY = 0.9f;
static const float RETRY_DELAY = 0.6f; // the same, after a loss
static const float STAR_GAP = 0.45f;   // seconds

typedef struct {
    int stars_rung;
    int new_hat; // that its stars have bought; 0 for none
} Result;

static void open_result(Shell *shell, void *own, Arena *arena) {
    (void)arena;
    int hats = dungeon_hats_owned(&shell->profile->scores);
    if (run_summary(runs_current(shell->runs)).outcome ==
        OUTCOME_WIN) { // a loss may yet be rewound
        runs_conclude(shell->runs);
    }
    int now = dungeon_hats_owned(&shell->profile->scores);
    ((Result *)own)->new_hat = now > hats ? now - 1 : 0;
}

static void announce_hat(Ui *ui, int hat, float age) {
    if (hat > 0 && age > 0) {
        Vec2 size = canvas_size(ui->canvas);
        TextStyle style = {FONT_HEAVY, 34 * glm_ease_back_out(ramp(-0.1f, 0.3f, age)), UI_SUN,
                           ALIGN_CENTRE};
        Vec2 place = v2(0.75f * size.x, ui->is_phone ? 90 : size.y - 70);
        ui_outlined(ui, ui_is_upright(ui) ? v2(size.x / 2, 90) : place, style,
                    ui_phrase(ui, "result.hat", ui_word_in(ui, "hat", HATS[hat].name), (Text){0}));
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

typedef enum { STAR_NONE, STAR_MISSED, STAR_EARNED } Star;

static Star star_for(bool is_offered, bool is_earned) {
    if (!is_offered) {
        return STAR_NONE;
    }
    return is_earned ? STAR_EARNED : STAR_MISSED;
}

static void draw_figure(Shell *shell, Rect *row, Star star, Text name, Text figure) {
    Ui *ui = shell->ui;
    Tone tone = star == STAR_EARNED ? TONE_BRIGHT : TONE_PLAIN;
    if (star != STAR_NONE) {
        icon_draw(ui->canvas, dungeon_view_assets(runs_world_view(shell->runs)->view),
                  star == STAR_EARNED ? ICON_STAR : ICON_NO_STAR,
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
    bool is_rush = dungeon_is_rush(world);
    Carry totals = dungeon_carry(state);
    bool won = state->phase == DUNGEON_WON && !is_rush;
    bool fair = won && !state->setup.god;
    bool in_time = (float)state->play_ticks * TICK_SECONDS <= world->map.par;
    draw_figure(shell, &row, star_for(won, true), ui_word(ui, "result.coins"),
                is_rush ? ui_number(ui, totals.coins)
                        : ui_print(ui, "%d / %d", state->coins, world->map.coin_count));
    draw_figure(shell, &row, star_for(fair, in_time),
                ui_phrase(ui, is_rush ? "result.lasted" : "result.time",
                          ui_clock(ui, (int)world->map.par), (Text){0}),
                ui_clock(ui, state->play_ticks / TICKS_PER_SECOND));
    bool only_rewound = state->hurts == 0 && state->hurt_was_rewound;
    draw_figure(shell, &row, star_for(fair, state->hurts == 0 && !only_rewound),
                ui_word(ui, is_rush ? "result.hurts_in_rush" : "result.hurts"),
                only_rewound ? ui_word(ui, "result.rewound") : ui_number(ui, state->hurts));
    draw_figure(shell, &row, STAR_NONE, ui_word(ui, "result.gems"),
                ui_number(ui, is_rush ? totals.gems : state->gems));
    draw_figure(shell, &row, STAR_NONE, ui_word(ui, "result.kills"), ui_number(ui, state->kills));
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

static void show_scores(Shell *shell) {
    runs_conclude(shell->runs);
    stack_go(shell->stack, &SCREEN_NEW_SCORE);
}

static void play_again(Shell *shell) {
    shell->game->restart(shell);
}

static void play_next(Shell *shell) {
    Score score = *runs_new_score(shell->runs);
    shell->game->boards.go_on(shell, &score, true);
}

static void leave(Shell *shell) {
    shell_go_to_menu(shell, shell->game);
}

typedef struct {
    const char *word;
    void (*take)(Shell *shell);
} Way;

enum { WAYS = 2 }; // the first has the focus
static const Way AFTER_LOSS[WAYS] = {{"result.retry", play_again}, {"dungeon.scores", show_scores}};
static const Way AFTER_WIN[WAYS] = {{"menu.continue", show_scores}, {"result.again", play_again}};
static const Way AFTER_LEVEL[WAYS] = {{"result.next", play_next}, {"result.again", play_again}};
static const Way AFTER_MAZE[WAYS] = {{"result.next_maze", begin_next_maze}, {"menu.main", leave}};

static void work_menu(Shell *shell, Menu menu, const Way ways[WAYS]) {
    Ui *ui = shell->ui;
    const Way *chosen = NULL;
    ui_forbid_repeats(ui); // of a key that he was running with
    for (int i = 0; i < WAYS; i++) {
        Rect row = menu_row(ui, &menu);
        bool is_shared = ways == AFTER_LEVEL && i == WAYS - 1;
        row.width = is_shared ? row.width / 2 - 4 : row.width;
        chosen = ui_button_at(ui, row, ui_word(ui, ways[i].word)) ? &ways[i] : chosen;
        row.x += row.width + 8;
        if (is_shared && ui_button_at(ui, row, ui_word(ui, "dungeon.scores"))) {
            chosen = &AFTER_LOSS[1];
        }
    }
    if (ways == AFTER_LOSS && runs_has_proof(shell->runs)) {
        static const Way WATCH = {"proof.watch", launch_proof};
        // Beside the last; or on a phone, along the top and clear of Rewind.
        menu.anchor = v2(menu.anchor.x + 400, menu.anchor.y - 56);
        if (ui->is_phone) {
            menu.anchor = v2(canvas_size(ui->canvas).x - 360, 12);
        }
        chosen = ui_button(ui, &menu, ui_word(ui, WATCH.word)) ? &WATCH : chosen;
    }
    if (host_is_page() && runs_current(shell->runs)->scenario->kind == SCENARIO_RUSH) {
        sharing_work_corner(shell);
    }
    ui_navigate(ui);
    if (chosen) {
        chosen->take(shell);
    } else if (ui->frame.pressed[KEY_ESCAPE]) {
        leave(shell);
    } else {
        quick_save_work_keys(shell);
    }
}

static const char *heading_of(const Run *run, bool won) {
    if (won) {
        return dungeon_is_rush(run->scenario->world) ? "result.time_up" : "result.won";
    }
    return scenario_is_generated(run->scenario->kind) ? "result.run_over" : "result.lost";
}

static Text place_of(Ui *ui, const Run *run) {
    Text seed = ui_print(ui, "%" PRIu64, run_summary(run).setup.seed);
    if (run->scenario->kind == SCENARIO_ENDLESS) {
        return ui_phrase(ui, "result.endless", ui_number(ui, run->scenario->number), seed);
    }
    return run->scenario->kind == SCENARIO_RUSH
               ? ui_phrase(ui, "result.rush", seed, (Text){0})
               : scenario_describe(ui, run->scenario, run_summary(run).place);
}

// The hero is to its right, or on an upright phone above it. A phone on its side has no room in it
// for the menu.
static Rect place_panel(const Ui *ui, float arrival) {
    Vec2 size = canvas_size(ui->canvas);
    if (ui_is_upright(ui)) {
        return (Rect){size.x / 2 - 240, size.y - 586 * arrival, 480, 564};
    }
    float x = glm_lerp(-450, 0.25f * size.x - 190, arrival);
    return ui->is_phone ? (Rect){x, size.y / 2 - 158, 420, 392}
                        : (Rect){x, size.y / 2 - 215, 420, 520};
}

// Once he has been asked for his name, the scoreboard no longer stands between levels.
static const Way *ways_after_win(const Shell *shell, const Scenario *scenario) {
    bool was_asked = scenario->number > 1 || shell->profile->settings.name[0];
    bool has_next = scenario->kind == SCENARIO_LEVEL && scenario->number < LAST_LEVEL;
    return was_asked && has_next ? AFTER_LEVEL : AFTER_WIN;
}

static void show(Shell *shell, void *own) {
    Ui *ui = shell->ui;
    const Run *run = runs_current(shell->runs);
    bool won = run_summary(run).outcome == OUTCOME_WIN;
    bool endless = run->scenario->kind == SCENARIO_ENDLESS;
    float delay = won ? MENU_DELAY : RETRY_DELAY;
    float time = stack_time(shell->stack);
    shell_draw_backdrop(shell);
    Vec2 size = canvas_size(ui->canvas);
    float arrival = glm_ease_back_out(ramp(delay - 0.5f, delay - 0.05f, time));
    Rect dialog = place_panel(ui, arrival);
    float middle = rect_middle(dialog).x;
    ui_panel(ui, dialog);
    ui_heading(ui, v2(middle, dialog.y - 30), ALIGN_CENTRE, 64, ui_word(ui, heading_of(run, won)),
               1);
    if (won && !endless && !dungeon_is_rush(run->scenario->world)) {
        draw_stars(shell, own, v2(middle, dialog.y + 70));
    } else {
        ui_caption(ui, (Rect){dialog.x + 20, dialog.y + (won ? 52.0f : 22), dialog.width - 40, 40},
                   ui_style(ui, TONE_BRIGHT, 27, ALIGN_CENTRE), place_of(ui, run));
    }
    draw_figures(shell, (Rect){dialog.x + 40, dialog.y + 146, dialog.width - 80, 36}, run);
    const char *death = ((const DungeonWorld *)run->scenario->world)->map.death;
    if (!won && death) {
        Rect note = {dialog.x + dialog.width + 20, dialog.y + dialog.height - 150, 400, 150};
        ui_panel(ui, note);
        ui_passage(ui, rect_grown(note, -20), ui_style(ui, TONE_PLAIN, 20, ALIGN_CENTRE),
                   text_of(death));
    }
    announce_hat(ui, ((const Result *)own)->new_hat, time - MENU_DELAY - 2 * STAR_GAP);
    if (!won && playing_offer_rewind(shell, v2(middle, dialog.y + 106))) {
        shell_go_to_play(shell);
        return;
    }
    if (time < delay) {
        ui_swallow(ui);
    }
    const Way *after_win = endless ? AFTER_MAZE : ways_after_win(shell, run->scenario);
    bool is_beside = ui->is_phone && !ui_is_upright(ui);
    Vec2 menu = is_beside ? v2(size.x - 190 * arrival, size.y - 168) : v2(middle, dialog.y + 396);
    work_menu(shell, (Menu){menu, ALIGN_CENTRE, ui->is_phone ? 0 : 380},
              won ? after_win : AFTER_LOSS);
}

const Screen DUNGEON_RESULT = {"result", sizeof(Result), show, open_result};
