#include "shell/launch.h"

#include "shell/scenarios.h"
#include "shell/screens/interlude.h"
#include "shell/screens/save_card.h"
#include "shell/screens/screens.h"

// Over a run that has just been begun: the offer to go on with an unfinished one instead.
typedef struct {
    Path name;
    SaveCard card;
} Resume;

static void open_resume(Shell *shell, void *own, Arena *arena) {
    Resume *resume = own;
    resume->name = runs_find_unfinished(shell->runs);
    save_card_read(&resume->card, arena, shell->profile->shelf, RUN_FILE_SAVE, resume->name.text,
                   shell->game);
}

static void show_resume(Shell *shell, void *own) {
    const Resume *resume = own;
    Ui *ui = shell->ui;
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    ui_veil(ui, colour_faded(ui->look == LOOK_DAY ? UI_NAVY : UI_BLACK, 0.55f));
    Rect dialog = ui_dialog(ui, v2(910, 290), ui_word(ui, "resume"));
    save_card_draw(
        ui,
        flow_cell(ui, (Rect){dialog.x + 30, dialog.y + 24, dialog.width - 60, SAVE_CARD_HEIGHT},
                  FLOW_WHOLE),
        ui_style(ui, TONE_PLAIN, 26, ALIGN_LEFT), &resume->card);
    flow_passage(ui, (Rect){dialog.x + 40, dialog.y + 146, dialog.width - 80, 66},
                 ui_style(ui, TONE_QUIET, 21, ALIGN_CENTRE), ui_word(ui, "resume.about"));
    bool go_on = ui_button_at(ui, ui_dialog_button(ui, dialog, 0, 3), ui_word(ui, "menu.resume"));
    bool anew = ui_button_at(ui, ui_dialog_button(ui, dialog, 1, 3), ui_word(ui, "resume.anew"));
    bool back = ui_back_button(ui, ui_dialog_button(ui, dialog, 2, 3));
    ui_navigate(ui);
    if (go_on) {
        launch_save(shell, resume->name.text);
    } else if (anew) {
        runs_set_aside(shell->runs,
                       resume->name.text); // failing that, the new run takes another name
        session_resume(runs_session(shell->runs));
        stack_pop(shell->stack);
    } else if (back) {
        shell_go_to_menu(shell, shell->game);
    }
}

const Screen SCREEN_RESUME = {"resume", sizeof(Resume), show_resume, open_resume};

void launch_new(Shell *shell, LevelChoice choice) {
    Error error = {0};
    Setup setup = shell_setup(shell);
    setup.seed = scenario_is_generated(choice.kind) ? choice.seed : setup.seed;
    runs_begin(shell->runs, shell->game, choice, setup, &error);
    if (notice_report(shell->notice, &error)) {
        launch_begun(shell);
        interlude_introduce(shell, runs_map_path(shell->runs));
    }
}

void launch_begun(Shell *shell) {
    shell_go_to_play(shell);
    if (runs_find_unfinished(shell->runs).text[0]) {
        stack_push(shell->stack, &SCREEN_RESUME);
    }
}

void launch_save(Shell *shell, const char *name) {
    Error error = {0};
    runs_load(shell->runs, shelf_path(shell->profile->shelf, RUN_FILE_SAVE, name).text,
              RUN_FILE_SAVE, shell->game, &error);
    if (notice_report(shell->notice, &error)) {
        shell_go_to_play(shell);
    }
}

void launch_replay(Shell *shell, const char *name) {
    Error error = {0};
    Path path = shelf_path(shell->profile->shelf, RUN_FILE_REPLAY, name);
    shelf_finish(shell->profile->shelf);
    if (!file_exists(path.text)) {
        notice_show(shell->notice, ui_word(shell->ui, "notice.no_replay"));
        return;
    }
    runs_load(shell->runs, path.text, RUN_FILE_REPLAY, shell->game, &error);
    if (notice_report(shell->notice, &error)) {
        stack_push(shell->stack, &SCREEN_VIEWER);
    }
}

void launch_proof(Shell *shell) {
    if (runs_watch_proof(shell->runs)) {
        stack_push(shell->stack, &SCREEN_VIEWER);
    } else {
        notice_show(shell->notice, ui_word(shell->ui, "proof.fails"));
    }
}
