// How to play, a page at a time. The game's own models stand in a row, each over its explanation.
#include "games/dungeon/screens/screens.h"

enum { MOST_EXHIBITS = 4 };

static const struct {
    const char *name;
    int count;
    Exhibit exhibits[MOST_EXHIBITS];
} PAGES[] = {
    {"goal", 3, {DUNGEON_MODEL_HERO, DUNGEON_MODEL_COIN, DUNGEON_MODEL_GEM}},
    {"lasso", 3, {EXHIBIT_THREAD, EXHIBIT_LOOP, EXHIBIT_TIED}},
    {"pace", 3, {EXHIBIT_HELPING, EXHIBIT_HOP, DUNGEON_MODEL_MONSTER + DOZER}},
    {"monsters",
     4,
     {DUNGEON_MODEL_MONSTER + HUNTER, DUNGEON_MODEL_MONSTER + AMBUSHER,
      DUNGEON_MODEL_MONSTER + FLANKER, DUNGEON_MODEL_MONSTER + WARDEN}},
    {"finds", 4, {DUNGEON_MODEL_KEY, DUNGEON_MODEL_DOOR, DUNGEON_MODEL_HEART, DUNGEON_MODEL_NEST}},
    {"devices",
     4,
     {DUNGEON_MODEL_PAD, DUNGEON_MODEL_GATE, DUNGEON_MODEL_SPIKE_PLATE, DUNGEON_MODEL_SPRING}},
};

static Text page_word(Ui *ui, int page, const char *part, int exhibit) {
    return ui_word(ui, ui_print(ui, "learn.%s.%s%.0d", PAGES[page].name, part, exhibit).start);
}

// An upright phone lists them, in their order from the left.
static void explain(Ui *ui, int page, Rect room, const Vec2 *feet) {
    int count = PAGES[page].count;
    float width = 880 / (float)count - 22;
    bool is_list = ui_is_upright(ui);
    room = is_list ? room : flow_line(ui, room, room.height);
    for (int i = 0; i < count; i++) {
        Rect name = {feet[i].x - width / 2 - 8, room.y, width + 16, 36};
        ui_caption(ui, is_list ? flow_line(ui, name, 30) : name,
                   ui_style(ui, TONE_BRIGHT, 27, ALIGN_CENTRE), page_word(ui, page, "name", i + 1));
        (is_list ? flow_passage : ui_passage)(
            ui, (Rect){feet[i].x - width / 2, room.y + 34, width, room.height - 34},
            ui_style(ui, TONE_PLAIN, 19, ALIGN_CENTRE), page_word(ui, page, "text", i + 1));
    }
}

static void show(Shell *shell, void *own) {
    int *page = own;
    Ui *ui = shell->ui;
    Vec2 size = canvas_size(ui->canvas);
    Vec2 middle = glms_vec2_scale(size, 0.5f);
    Vec2 feet[MOST_EXHIBITS];
    int count = PAGES[*page].count;
    dungeon_view_advance(runs_world_view(shell->runs)->view, ui->frame.seconds);
    dungeon_view_draw_parade(runs_world_view(shell->runs)->view, PAGES[*page].exhibits, count,
                             feet);
    Rect dialog = dungeon_parade_panel(ui, page_word(ui, *page, "title", 0),
                                       (Rect){middle.x - 462, middle.y + 42, 924, 300});
    explain(ui, *page, (Rect){dialog.x, dialog.y + 12, dialog.width, 158}, feet);
    flow_passage(ui, (Rect){middle.x - 445, dialog.y + 172, 890, 62},
                 ui_style(ui, TONE_QUIET, 19, ALIGN_CENTRE), page_word(ui, *page, "note", 0));
    ui_option(ui, ui_dialog_button(ui, dialog, 0, 2), (Text){0},
              ui_phrase(ui, "files.page", ui_number(ui, *page + 1), ui_number(ui, COUNT_OF(PAGES))),
              page, COUNT_OF(PAGES));
    bool back = ui_back_button(ui, ui_dialog_button(ui, dialog, 1, 2));
    ui_navigate(ui);
    if (back) {
        stack_pop(shell->stack);
    }
}

const Screen DUNGEON_INSTRUCTIONS = {"instructions", sizeof(int), show};
