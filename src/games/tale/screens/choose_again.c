// After the credits: the last choice may be made again.
#include "games/tale/rules/tale_rules.h"
#include "games/tale/screens/screens.h"
#include "shell/launch.h"
#include "shell/shell.h"

static void show(Shell *shell, void *own) {
    (void)own;
    Ui *ui = shell->ui;
    Vec2 middle = glms_vec2_scale(canvas_size(ui->canvas), 0.5f);
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    ui_veil(ui, colour_faded(UI_BLACK, 0.62f));
    ui_heading(ui, v2(middle.x, middle.y - 90), ALIGN_CENTRE, 48, ui_word(ui, "again"), 1);
    Menu menu = {v2(middle.x, middle.y), ALIGN_CENTRE};
    bool again = ui_button(ui, &menu, ui_word(ui, "again.choose"));
    bool leave = ui_button(ui, &menu, ui_word(ui, "menu.main")) || ui->frame.pressed[KEY_ESCAPE];
    ui_navigate(ui);
    if (again) {
        launch_save(shell, tale_last_choice_name().text);
    } else if (leave) {
        stack_pop(shell->stack);
    }
}

const Screen TALE_CHOOSE_AGAIN = {"choose-again", 0, show};

Path tale_last_choice_name(void) {
    return shelf_name(RUN_FILE_SAVE, TALE_RULES.name, "choice");
}
