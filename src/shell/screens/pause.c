#include "engine/platform/host.h"
#include "shell/app.h"
#include "shell/page/sharing.h"
#include "shell/playing.h"
#include "shell/screens/backup.h"
#include "shell/screens/screens.h"

typedef enum { EXIT_NONE, EXIT_TO_MENU, EXIT_QUIT } Exit;

typedef struct {
    Exit exit;    // that waits for its save
    int failures; // of writing, when that began
    bool save_has_failed;
} Pause;

static void draw_keys(App *app) {
    Ui *ui = app->ui;
    Vec2 size = canvas_size(ui->canvas);
    TextStyle note = ui_style(ui, ui->look == LOOK_DAY ? TONE_PLAIN : TONE_QUIET, 20, ALIGN_CENTRE);
    Text keys = ui_word_in(ui, app->game->rules->name, "keys");
    Text more = ui_word_in(ui, app->game->rules->name, "more_keys");
    note = ui_enlarged(ui, note, keys, v2(size.x - 40, 34));
    ui_label(ui, v2(size.x / 2, size.y / 2 + 262), note, keys);
    ui_paragraph(ui, v2(size.x / 2, size.y / 2 + 262 + 1.4f * note.size), note, more, size.x - 40);
}

static void begin_to_leave(App *app, Pause *pause, Exit exit) {
    pause->exit = exit;
    pause->failures = app->profile->failures;
    if (!pause->save_has_failed && runs_can_save(app->runs)) {
        runs_autosave(app->runs);
        shelf_finish(app->profile->shelf);
    }
}

// If the game cannot be saved, the player is told, and may then leave anyway.
static void leave_once_saved(App *app, Pause *pause) {
    app_follow_writes(app);
    if (app->profile->failures != pause->failures) {
        *pause = (Pause){.save_has_failed = true};
    } else if (app->profile->is_storing) {
        return;
    } else if (pause->exit == EXIT_TO_MENU) {
        app_go_to_menu(app, app->game);
    } else {
        stack_clear(app->stack);
    }
}

static void show(App *app, void *own) {
    static const struct {
        const char *word;
        const Screen *screen;
    } ROWS[] = {{"save", &SCREEN_SAVE}, {"load", &SCREEN_LOAD}, {"settings", &SCREEN_SETTINGS}};
    Pause *pause = own;
    Ui *ui = app->ui;
    bool own_game = session_driver(runs_session(app->runs)) == DRIVER_PLAYER;
    Vec2 middle = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    if (!app_draw_backdrop(app)) {
        return;
    }
    ui_veil(ui, colour_faded(ui->look == LOOK_DAY ? UI_NAVY : UI_BLACK, 0.55f));
    ui_heading(ui, v2(middle.x, middle.y - 225), ALIGN_CENTRE, 60, ui_word(ui, "pause"), 1);
    draw_keys(app);

    Menu menu = {v2(middle.x, middle.y - 175), ALIGN_CENTRE};
    bool resume = ui_button(ui, &menu, ui_word(ui, "menu.resume")) ||
                  ui->frame.pressed[KEY_ESCAPE] || ui_pressed_hotkey(ui, ACTION_PAUSE, false);
    const Screen *next = NULL;
    for (int i = 0; i < COUNT_OF(ROWS) && own_game; i++) {
        next = ui_button(ui, &menu, ui_word(ui, ROWS[i].word)) ? ROWS[i].screen : next;
    }
    bool restart =
        own_game && app->game->restart &&
        ui_button(ui, &menu,
                  ui_word(ui, runs_world_view(app->runs)->scenario.kind == SCENARIO_ENDLESS
                                  ? "menu.end_run"
                                  : "menu.restart"));
    bool leave = own_game && ui_button(ui, &menu, ui_word(ui, "menu.main"));
    bool quit = ui_button(
        ui, &menu,
        ui_word(ui, own_game && !pause->save_has_failed ? "menu.save_and_quit" : "menu.quit"));
    if (host_is_page()) {
        sharing_work_corner(app);
    }
    if (host_is_page() && app->profile->failures > 0 &&
        ui_button_at(ui, (Rect){16, 16, 220, 40}, ui_word(ui, "backup.make"))) {
        backup_give(app->profile, app->ui);
    }
    ui_navigate(ui);
    if (pause->exit == EXIT_NONE && (leave || quit)) {
        begin_to_leave(app, pause, leave ? EXIT_TO_MENU : EXIT_QUIT);
    }
    if (pause->exit != EXIT_NONE) {
        leave_once_saved(app, pause);
    } else if (resume) {
        session_resume(runs_session(app->runs));
        stack_pop(app->stack);
    } else if (next) {
        stack_push(app->stack, next);
    } else if (restart) {
        app->game->restart(app);
    } else {
        playing_work_quick_keys(app);
    }
}

const Screen SCREEN_PAUSE = {"pause", sizeof(Pause), show};
