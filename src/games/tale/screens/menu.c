#include "games/tale/screens/screens.h"
#include "shell/launch.h"
#include "shell/screens/main_menu.h"
#include "shell/shell.h"

static void show(Shell *shell, void *own) {
    const float left = 84;
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    Ui *ui = shell->ui;
    Vec2 size = canvas_size(ui->canvas);
    canvas_fade_across(ui->canvas, (Rect){0, 0, 760, size.y}, colour_faded(UI_BLACK, 0.7f),
                       UI_CLEAR);
    ui_veil(ui, colour_faded(UI_BLACK, ramp(0.8f, 0, stack_time(shell->stack))));
    Vec2 name = main_menu_open(ui, v2(left, 130));
    Align align = ui->is_phone ? ALIGN_CENTRE : ALIGN_LEFT;
    ui_heading(ui, name, align, ui->is_phone ? 68 : 80, ui_word(ui, "tale.title"), 1);
    ui_note(ui, v2(name.x, ui->is_phone && !ui_is_upright(ui) ? size.y - 36 : name.y + 64),
            (TextStyle){FONT_TEXT, 23, UI_INK, align, 0.5f}, ui_word(ui, "tale.motto"),
            ui->is_phone ? 500 : 540);

    Menu menu = {v2(left - 20, size.y / 2 - 140), ALIGN_LEFT, .height = 39};
    if (main_menu_first_rows(shell, own, &menu)) {
        return;
    }
    if (ui_button(ui, &menu, ui_word(ui, "menu.new_game"))) {
        launch_new(shell,
                   shell->options->game == shell->game ? shell->options->choice : (LevelChoice){0});
        return;
    }
    main_menu_difficulty(shell->ui, shell->profile, menu_row(ui, &menu));
    ui_switch(ui, menu_row(ui, &menu), ui_word(ui, "menu.god"), &shell->god);
    if (ui_button(ui, &menu, ui_word(ui, "trials"))) {
        stack_push(shell->stack, &TALE_TRIALS);
        return;
    }
    main_menu_last_rows(shell, own, &menu);
}

const Screen TALE_MENU = {"tale-menu", sizeof(MainMenu), show};
