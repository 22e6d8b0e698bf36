#include "games/dungeon/screens/screens.h"
#include "shell/screens/main_menu.h"

// Its letters bob one after another.
static void draw_logo(Ui *ui, Vec2 anchor, float size, Colour colour, Text word) {
    TextStyle style = {FONT_HEAVY, size, colour, ALIGN_LEFT, 0};
    anchor.x -= canvas_text_width(ui->canvas, style, word) / 2;
    for (Text rest = word; rest.length > 0;) {
        const char *start = rest.start;
        text_next_character(&rest);
        Text letter = {start, (int)(rest.start - start)};
        float bob = 4 * sinf(3 * ui->time - 0.02f * anchor.x);
        ui_outlined(ui, v2(anchor.x, anchor.y + bob), style, letter);
        anchor.x += canvas_text_width(ui->canvas, style, letter);
    }
}

static void show(Shell *shell, void *own) {
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    Ui *ui = shell->ui;
    Vec2 size = canvas_size(ui->canvas);
    float x = 0.2f * size.x + 40;
    float top = size.y / 2 - 360;
    canvas_fade_across(ui->canvas, (Rect){0, 0, 2 * x + 60, size.y},
                       colour_faded(v4(0.1f, 0.3f, 0.8f, 1), 0.6f), UI_CLEAR);
    Vec2 logo = main_menu_open(ui, v2(x, top + 106));
    Text title = ui_word(ui, "dungeon.title");
    draw_logo(ui, v2(logo.x, logo.y - 10), 88, UI_SUN, text_next_word(&title));
    draw_logo(ui, v2(logo.x, logo.y + 70), 88, UI_WHITE, text_trim(title));

    Menu menu = {v2(x, top + 206), ALIGN_CENTRE, 300, 51};
    if (main_menu_first_rows(shell, own, &menu)) {
        return;
    }
    bool play = ui_button(ui, &menu, ui_word(ui, "menu.play"));
    bool instructions = ui_button(ui, &menu, ui_word(ui, "instructions"));
    if (!main_menu_last_rows(shell, own, &menu) && (play || instructions)) {
        stack_push(shell->stack, play ? &DUNGEON_LEVELS : &DUNGEON_INSTRUCTIONS);
    }
}

const Screen DUNGEON_MENU = {"dungeon-menu", sizeof(MainMenu), show};
