// Mark's notebook: his map of where he is, and what he has copied from Ah Beng's stones.
#include "games/tale/rules/story/journal.h"
#include "games/tale/screens/retelling.h"
#include "games/tale/screens/screens.h"
#include "games/tale/view/level_words.h"

static void draw_page(Ui *ui, Rect page, const TaleState *state, const TaleWorld *world,
                      int stone) {
    bool has_read = journal_has_read(state, world, stone);
    const char *missing =
        journal_page_is_lost(state, world, stone) ? "notebook.gone" : "notebook.unread";
    flow_passage(ui, page, ui_style(ui, has_read ? TONE_PLAIN : TONE_QUIET, 21, ALIGN_LEFT),
                 has_read ? level_words(ui, journal_stone(world, stone)->writing)
                          : ui_word(ui, missing));
}

static void show(Shell *shell, void *own) {
    int *shown = own;
    Ui *ui = shell->ui;
    const TaleState *state = runs_current(shell->runs)->state;
    const TaleWorld *world = runs_world_view(shell->runs)->scenario.world;
    retelling_choose_words(shell);
    if (!shell_draw_backdrop(shell)) {
        return;
    }
    bool has_map = world->mapped_level != NO_LEVEL || !state_level(state, world)->island;
    float map_width = has_map ? 548 : 0;
    Rect dialog = ui_dialog(ui, v2(map_width + 372, 572), ui_word(ui, "notebook"));
    if (has_map) {
        float side = glm_min(ui->flow.room.width, ui->flow.room.height);
        view_draw_chart(runs_world_view(shell->runs)->view,
                        flow_aside(ui, (Rect){dialog.x + 16, dialog.y + 16, 540, 540}, side, side),
                        state);
    }
    Rect column = {dialog.x + map_width + 30, dialog.y + 22, 318, 40};
    ui_caption(ui, flow_line(ui, column, column.height),
               (TextStyle){FONT_TITLE, 26, UI_ACCENT, ALIGN_CENTRE, 0.5f},
               ui_word(ui, "notebook.journal"));
    for (int stone = 0; stone < world->stone_count; stone++) {
        float step = column.width / JOURNAL_STONES;
        Rect tab = flow_cell(ui, (Rect){column.x + step * (float)stone, column.y + 52, step, 42},
                             UI_FINGER);
        Touch touch = ui_widget(ui, tab);
        *shown = touch.focused ? stone : *shown;
        TextStyle style = ui_plate(ui, tab, touch, ALIGN_CENTRE);
        style.colour =
            colour_faded(style.colour, journal_has_read(state, world, stone) ? 1 : 0.35f);
        ui_caption(ui, tab, style, ui_number(ui, stone + 1));
    }
    if (world->stone_count > 0) {
        draw_page(ui, (Rect){column.x, column.y + 116, column.width, 360}, state, world, *shown);
    }
    Rect foot = {column.x, dialog.y + dialog.height - 62, column.width, 44};
    bool back = ui_back_button(ui, ui->is_phone ? ui_dialog_button(ui, dialog, 0, 1) : foot);
    ui_navigate(ui);
    if (back || ui_pressed_hotkey(ui, ACTION_MAP, false)) {
        session_resume(runs_session(shell->runs));
        stack_pop(shell->stack);
    }
}

const Screen TALE_NOTEBOOK = {"notebook", sizeof(int), show};
