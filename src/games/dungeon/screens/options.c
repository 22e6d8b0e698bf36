// What few players want for a new game: god mode, and a seed of their own.
#include "games/dungeon/screens/screens.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { SEED_LETTERS = 20 };

static void open_options(Shell *shell, void *own, Arena *arena) {
    (void)arena;
    *(TextField *)own = field_offering(
        shell->has_seed ? ui_print(shell->ui, "%" PRIu64, shell->seed).start : "", SEED_LETTERS);
}

// A number stands for itself, as after --seed, and anything else for its hash.
static uint64_t seed_of(const char *typed) {
    Text text = text_trim(text_of(typed));
    if (text.length > 0 && (int)strspn(text.start, "0123456789") == text.length) {
        return strtoull(text.start, NULL, 10);
    }
    Serial serial = {0};
    serial_bytes(&serial, (char *)text.start, (size_t)text.length);
    return serial.hash % 1000000000;
}

static void explain(Ui *ui, Menu *menu, const char *key) {
    flow_passage(ui, (Rect){menu->anchor.x - menu->width / 2, menu->anchor.y, menu->width, 60},
                 ui_style(ui, TONE_QUIET, 20, ALIGN_CENTRE), ui_word(ui, key));
    menu->anchor.y += 66;
}

static void show(Shell *shell, void *own) {
    TextField *seed = own;
    Ui *ui = shell->ui;
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    Rect dialog = ui_dialog(ui, v2(760, 370), ui_word(ui, "options"));
    Menu menu = {v2(rect_middle(dialog).x, dialog.y + 30), ALIGN_CENTRE, 660, 56};
    ui_switch(ui, menu_row(ui, &menu), ui_word(ui, "menu.god"), &shell->god);
    explain(ui, &menu, "options.god");
    bool entered = ui_field(ui, menu_row(ui, &menu), ui_word(ui, "options.seed"), seed);
    explain(ui, &menu, "options.seed.about");
    shell->has_seed = text_trim(text_of(seed->text)).length > 0;
    shell->seed = seed_of(seed->text);
    bool back = ui_back_button(ui, ui_dialog_button(ui, dialog, 0, 1));
    ui_navigate(ui);
    if (back || entered) {
        stack_pop(shell->stack);
    }
}

const Screen DUNGEON_OPTIONS = {"dungeon-options", sizeof(TextField), show, open_options};
