#include "engine/platform/host.h"
#include "shell/launch.h"
#include "shell/page/sharing.h"
#include "shell/quick_save.h"
#include "shell/screens/backup.h"
#include "shell/screens/screens.h"
#include "shell/seats.h"
#include "shell/shell.h"

typedef enum { EXIT_NONE, EXIT_TO_MENU, EXIT_QUIT } Exit;

typedef struct {
    Exit exit;    // that waits for its save
    int failures; // of writing, when that began
    bool save_has_failed;
} Pause;

static void draw_keys(Shell *shell, float top) {
    Ui *ui = shell->ui;
    Vec2 size = canvas_size(ui->canvas);
    TextStyle note = ui_style(ui, ui->look == LOOK_DAY ? TONE_PLAIN : TONE_QUIET, 20, ALIGN_CENTRE);
    bool is_overhead = shell->game->has_overhead_camera && ui_wants_overhead(ui);
    Text keys = ui_word_in(ui, shell->game->rules->name, is_overhead ? "overhead_keys" : "keys");
    Text more = ui_word_in(ui, shell->game->rules->name, "more_keys");
    if (setup_players(run_summary(runs_current(shell->runs)).setup) > 1) {
        ui_label(ui, v2(size.x / 2, top - 28), note, seat_describe(ui, 0));
        keys = seat_describe(ui, 1);
    }
    note = ui_enlarged(ui, note, keys, v2(size.x - 40, 34));
    ui_label(ui, v2(size.x / 2, top), note, keys);
    TextStyle smaller = ui_shrunk(ui, note, more, size.x - 40);
    ui_paragraph(ui, v2(size.x / 2, top + 1.4f * note.size), ui->growth > 1 ? note : smaller, more,
                 size.x - 40);
}

static void begin_to_leave(Shell *shell, Pause *pause, Exit exit) {
    pause->exit = exit;
    pause->failures = shell->profile->failures;
    if (!pause->save_has_failed && runs_can_save(shell->runs)) {
        runs_autosave(shell->runs);
        shelf_finish(shell->profile->shelf);
    }
}

// If the game cannot be saved, the player is told, and may then leave anyway.
static void leave_once_saved(Shell *shell, Pause *pause) {
    shell_follow_writes(shell);
    if (shell->profile->failures != pause->failures) {
        *pause = (Pause){.save_has_failed = true};
    } else if (shell->profile->is_storing) {
        return;
    } else if (pause->exit == EXIT_TO_MENU) {
        shell_go_to_menu(shell, shell->game);
    } else {
        stack_clear(shell->stack);
    }
}

// True if it is chosen. A campaign is begun again from its menu.
static bool offer_restart(Shell *shell, Menu *menu) {
    ScenarioKind kind = runs_world_view(shell->runs)->scenario.kind;
    const char *word = kind == SCENARIO_ENDLESS ? "menu.end_run" : "menu.restart";
    return shell->game->restart && kind != SCENARIO_CAMPAIGN &&
           ui_button(shell->ui, menu, ui_word(shell->ui, word));
}

static void work_page_buttons(Shell *shell) {
    Ui *ui = shell->ui;
    sharing_work_corner(shell);
    if (shell->profile->failures > 0 &&
        ui_button_at(ui, flow_cell(ui, (Rect){16, 16, 220, 40}, ui->flow.column),
                     ui_word(ui, "backup.make"))) {
        backup_give(shell->profile, ui);
    }
}

static void show(Shell *shell, void *own) {
    static const struct {
        const char *word;
        const Screen *screen;
    } ROWS[] = {{"save", &SCREEN_SAVE}, {"load", &SCREEN_LOAD}, {"settings", &SCREEN_SETTINGS}};
    Pause *pause = own;
    Ui *ui = shell->ui;
    bool own_game = session_driver(runs_session(shell->runs)) == DRIVER_PLAYER;
    Vec2 middle = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    ui_veil(ui, colour_faded(ui->look == LOOK_DAY ? UI_NAVY : UI_BLACK, 0.55f));
    float top = glm_max(middle.y - (ui_is_upright(ui) ? 400.0f : 225), 62);
    float foot = ui->is_phone ? 2 * middle.y - (ui->by_touch ? 44.0f : 74) : middle.y + 262;
    ui_heading(ui, v2(middle.x, top), ALIGN_CENTRE, 60, ui_word(ui, "pause"), 1);
    draw_keys(shell, foot);
    ui_open_menu(ui, top + 36, foot - 34, 380);

    bool has_proof = own_game && runs_has_proof(shell->runs);
    Menu menu = {v2(middle.x, middle.y - 175), ALIGN_CENTRE,
                 .height = has_proof && ui->look == LOOK_DAY ? 49 : 0};
    bool resume = ui_button(ui, &menu, ui_word(ui, "menu.resume")) ||
                  ui->frame.pressed[KEY_ESCAPE] || ui_pressed_hotkey(ui, ACTION_PAUSE, false);
    const Screen *next = NULL;
    for (int i = 0; i < COUNT_OF(ROWS) && own_game; i++) {
        next = ui_button(ui, &menu, ui_word(ui, ROWS[i].word)) ? ROWS[i].screen : next;
    }
    bool restart = own_game && offer_restart(shell, &menu);
    bool watch = has_proof && ui_button(ui, &menu, ui_word(ui, "proof.watch"));
    bool leave = own_game && ui_button(ui, &menu, ui_word(ui, "menu.main"));
    bool quit = ui_button(
        ui, &menu,
        ui_word(ui, own_game && !pause->save_has_failed ? "menu.save_and_quit" : "menu.quit"));
    if (host_is_page()) {
        work_page_buttons(shell);
    }
    ui_navigate(ui);
    if (pause->exit == EXIT_NONE && (leave || quit)) {
        begin_to_leave(shell, pause, leave ? EXIT_TO_MENU : EXIT_QUIT);
    }
    if (pause->exit != EXIT_NONE) {
        leave_once_saved(shell, pause);
    } else if (resume) {
        session_resume(runs_session(shell->runs));
        stack_pop(shell->stack);
    } else if (next) {
        stack_push(shell->stack, next);
    } else if (watch) {
        launch_proof(shell);
    } else if (restart) {
        shell->game->restart(shell);
    } else {
        quick_save_work_keys(shell);
    }
}

const Screen SCREEN_PAUSE = {"pause", sizeof(Pause), show};
