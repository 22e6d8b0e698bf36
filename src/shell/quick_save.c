#include "shell/quick_save.h"

#include "engine/ui/translate.h"
#include "shell/launch.h"

static Path quick_save_name(const Shell *shell) {
    return shelf_name(RUN_FILE_SAVE, shell->game->rules->name, "quick");
}

void quick_save(Shell *shell) {
    if (run_summary(runs_current(shell->runs)).outcome == OUTCOME_LOSE) {
        notice_show(shell->notice, ui_word(shell->ui, "notice.not_when_lost"));
    } else {
        runs_save(shell->runs, quick_save_name(shell).text,
                  ui_english(shell->ui, "slot.quick").start);
    }
}

bool quick_save_work_keys(Shell *shell) {
    if (ui_pressed_hotkey(shell->ui, ACTION_QUICK_SAVE, shell->frame.wants_mouse) &&
        runs_can_save(shell->runs)) {
        quick_save(shell);
    }
    if (!ui_pressed_hotkey(shell->ui, ACTION_QUICK_LOAD, shell->frame.wants_mouse) ||
        session_driver(runs_session(shell->runs)) != DRIVER_PLAYER) {
        return false;
    }
    Path name = quick_save_name(shell);
    shelf_finish(shell->profile->shelf);
    if (file_exists(shelf_path(shell->profile->shelf, RUN_FILE_SAVE, name.text).text)) {
        launch_save(shell, name.text);
    } else {
        notice_show(shell->notice, ui_word(shell->ui, "notice.no_quick_save"));
    }
    return true;
}
