#include "shell/screens/main_menu.h"

#include "engine/platform/host.h"
#include "shell/launch.h"
#include "shell/scenarios.h"
#include "shell/screens/maps.h"
#include "shell/screens/screens.h"
#include "shell/shell.h"

#include <string.h>

// A file that cannot be read is reported, and passed over. So, in silence, is a run that the player
// has left behind, unless there is no other.
static void find_newest_save(Shell *shell, MainMenu *main) {
    Arena scratch = {0};
    Listing saves =
        shelf_list(shell->profile->shelf, &scratch, RUN_FILE_SAVE, shell->game->rules->name);
    main->has_looked = true;
    main->newest_save[0] = '\0';
    for (int i = 0; i < 2 * saves.count && !main->newest_save[0]; i++) {
        Error error = {0};
        const char *name = saves.names[i % saves.count];
        bool is_left_behind = strstr(name, "-" RUNS_LEFT_BEHIND);
        if (is_left_behind == (i >= saves.count) &&
            scenario_open_file(&scratch,
                               shelf_path(shell->profile->shelf, RUN_FILE_SAVE, name).text,
                               RUN_FILE_SAVE, shell->game, &error)) {
            text_store(main->newest_save, sizeof main->newest_save, text_of(name));
        }
        notice_report(shell->notice, &error);
    }
    arena_release(&scratch);
}

Vec2 main_menu_open(Ui *ui, Vec2 usual) {
    const float margin = 18;
    if (!ui->is_phone) {
        return usual;
    }
    Vec2 size = canvas_size(ui->canvas);
    float width = glm_min(size.x - 2 * margin, 580);
    float height = glm_min(size.y - 2 * margin, 6 * (UI_FINGER + FLOW_GAP));
    if (ui_is_upright(ui)) {
        flow_open(ui, (Rect){(size.x - width) / 2, size.y - height - margin, width, height}, 230);
        return v2(size.x / 2, glm_min((size.y - height) / 2, 190));
    }
    flow_open(ui, (Rect){margin, (size.y - height) / 2, width, height}, 230);
    return v2((size.x + width + margin) / 2, 0.16f * size.y);
}

bool main_menu_first_rows(Shell *shell, MainMenu *main, Menu *menu) {
    if (shelf_has_changed(shell->profile->shelf, RUN_FILE_SAVE, &main->watch) ||
        !main->has_looked) {
        find_newest_save(shell, main);
    }
    if (!main->newest_save[0] || !ui_button(shell->ui, menu, ui_word(shell->ui, "menu.continue"))) {
        return false;
    }
    find_newest_save(shell, main); // another copy may have saved just now
    if (main->newest_save[0]) {
        launch_save(shell, main->newest_save);
    }
    return true;
}

bool main_menu_last_rows(Shell *shell, MainMenu *main, Menu *menu) {
    static const struct {
        const char *word;
        const Screen *screen;
    } ROWS[] = {{"maps.yours", &SCREEN_OWN_MAPS}, {"load", &SCREEN_LOAD},
                {NULL, &SCREEN_SCORES},           {"replays", &SCREEN_REPLAYS},
                {"settings", &SCREEN_SETTINGS},   {"credits", &SCREEN_CREDITS}};
    Ui *ui = shell->ui;
    const Screen *next = NULL;
    for (int i = shell->game->legend ? 0 : 1; i < COUNT_OF(ROWS); i++) {
        Text label = ROWS[i].word ? ui_word(ui, ROWS[i].word)
                                  : ui_word_in(ui, shell->game->rules->name, "scores");
        next = ui_button(ui, menu, label) ? ROWS[i].screen : next;
    }
    bool quit = !host_is_page() && ui_button(ui, menu, ui_word(ui, "menu.quit"));
    Vec2 size = canvas_size(ui->canvas);
    bool back =
        ui_button_at(ui, flow_cell(ui, (Rect){size.x - 224, size.y - 64, 200, 40}, ui->flow.column),
                     ui_word(ui, "menu.games")) ||
        ui->frame.pressed[KEY_ESCAPE];
    ui_navigate(ui);
    if (next) {
        main->has_looked = false;
        stack_push(shell->stack, next);
    } else if (back) {
        shell_go_to_menu(shell, NULL);
    } else if (quit) {
        stack_clear(shell->stack);
    }
    return next || back || quit;
}

void main_menu_difficulty(Ui *ui, Profile *profile, Rect row) {
    int difficulty = (int)profile->settings.difficulty;
    if (ui_option(ui, row, ui_word(ui, "menu.difficulty"),
                  ui_word_in(ui, "difficulty", DIFFICULTY_NAMES[difficulty]), &difficulty,
                  DIFFICULTY_COUNT)) {
        profile->settings.difficulty = (Difficulty)difficulty;
        profile_save_settings(profile);
    }
}
