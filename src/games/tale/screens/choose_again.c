// After the credits: the last choice may be made again.
#include "games/tale/screens/screens.h"
#include "shell/app.h"
#include "shell/launch.h"

static void show(App *app, void *own) {
    (void)own;
    Ui *ui = app->ui;
    Vec2 middle = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    if (!app_draw_backdrop(app)) {
        return;
    }
    ui_veil(ui, colour_faded(UI_BLACK, 0.62f));
    ui_heading(ui, v2(middle.x, middle.y - 90), ALIGN_CENTRE, 48, ui_word(ui, "again"), 1);
    Menu menu = {v2(middle.x, middle.y), ALIGN_CENTRE};
    bool again = ui_button(ui, &menu, ui_word(ui, "again.choose"));
    bool leave = ui_button(ui, &menu, ui_word(ui, "menu.main")) || ui->frame.pressed[KEY_ESCAPE];
    ui_navigate(ui);
    if (again) {
        launch_save(app, tale_last_choice_name().text);
    } else if (leave) {
        stack_pop(app->stack);
    }
}

const Screen TALE_CHOOSE_AGAIN = {"choose-again", 0, show};

Path tale_last_choice_name(void) {
    return shelf_name(RUN_FILE_SAVE, TALE.rules->name, "choice");
}
