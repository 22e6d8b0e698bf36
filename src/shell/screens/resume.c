// Over a run that has just been begun: the offer to go on with an unfinished one instead.
#include "shell/app.h"
#include "shell/launch.h"
#include "shell/scenarios.h"
#include "shell/screens/save_card.h"
#include "shell/screens/screens.h"

typedef struct {
    Path name;
    SaveCard card;
} Resume;

static void open_resume(App *app, void *own, Arena *arena) {
    Resume *resume = own;
    resume->name = runs_find_unfinished(app->runs);
    save_card_read(&resume->card, arena, app->profile->shelf, RUN_FILE_SAVE, resume->name.text,
                   app->game);
}

static void show(App *app, void *own) {
    const Resume *resume = own;
    Ui *ui = app->ui;
    if (!app_draw_backdrop(app)) {
        return;
    }
    ui_veil(ui, colour_faded(ui->look == LOOK_DAY ? UI_NAVY : UI_BLACK, 0.55f));
    Rect dialog = ui_dialog(ui, v2(910, 290), ui_word(ui, "resume"));
    save_card_draw(ui, (Rect){dialog.x + 30, dialog.y + 24, dialog.width - 60, SAVE_CARD_HEIGHT},
                   ui_style(ui, TONE_PLAIN, 26, ALIGN_LEFT), &resume->card);
    ui_passage(ui, (Rect){dialog.x + 40, dialog.y + 146, dialog.width - 80, 66},
               ui_style(ui, TONE_QUIET, 21, ALIGN_CENTRE), ui_word(ui, "resume.about"));
    bool go_on = ui_button_at(ui, ui_dialog_button(dialog, 0, 3), ui_word(ui, "menu.resume"));
    bool anew = ui_button_at(ui, ui_dialog_button(dialog, 1, 3), ui_word(ui, "resume.anew"));
    bool back = ui_back_button(ui, ui_dialog_button(dialog, 2, 3));
    ui_navigate(ui);
    if (go_on) {
        launch_save(app, resume->name.text);
    } else if (anew) {
        runs_set_aside(app->runs,
                       resume->name.text); // failing that, the new run takes another name
        session_resume(runs_session(app->runs));
        stack_pop(app->stack);
    } else if (back) {
        app_go_to_menu(app, app->game);
    }
}

const Screen SCREEN_RESUME = {"resume", sizeof(Resume), show, open_resume};
