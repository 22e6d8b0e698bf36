#include "editor/screens/phone_panels.h"

#include "editor/screens/actions.h"
#include "editor/screens/palette.h"
#include "editor/screens/report.h"

// The panels are drawn as on a desktop, and this much larger, which makes a button a fingertip.
static const float ZOOM = 2;
static const float BUTTON = UI_FINGER / 2;
static const float RAIL = UI_FINGER + 16;
enum { RAIL_BUTTONS = 6 };

static Rect rail_of(const Ui *ui) {
    Vec2 size = canvas_size(ui->canvas);
    return ui_is_upright(ui) ? (Rect){0, size.y - RAIL, size.x, RAIL} : (Rect){0, 0, RAIL, size.y};
}

static Rect drawer_of(const Editor *editor) {
    static const float WIDTHS[] = {
        [DRAWER_PALETTE] = 226, [DRAWER_REPORT] = 290, [DRAWER_MENU] = 226, [DRAWER_SHUT] = 0};
    Vec2 size = canvas_size(editor->ui->canvas);
    float height = editor->drawer == DRAWER_SHUT ? 0 : 0.36f * size.y;
    return ui_is_upright(editor->ui) ? (Rect){0, size.y - RAIL - height, size.x, height}
                                     : (Rect){RAIL, 0, ZOOM * WIDTHS[editor->drawer], size.y};
}

Rect phone_panels_plan(const Editor *editor) {
    Vec2 size = canvas_size(editor->ui->canvas);
    Rect drawer = drawer_of(editor);
    float left = drawer.x + drawer.width;
    return ui_is_upright(editor->ui) ? (Rect){0, 0, size.x, drawer.y}
                                     : (Rect){left, 0, size.x - left, size.y};
}

// Gives where it ends.
static float work_menu(Editor *editor, Rect panel) {
    static const int NAMED[] = {EDIT_SAVE,    EDIT_SAVE_AS, EDIT_NEW,      EDIT_OPEN,
                                EDIT_DETAILS, EDIT_RESIZE,  EDIT_CAMPAIGN, EDIT_LEAVE};
    static const int PICTURED[] = {EDIT_FIT,   EDIT_ROUTE, EDIT_CUT,  EDIT_COPY,
                                   EDIT_PASTE, EDIT_ERASE, EDIT_FLIP, EDIT_TURN};
    Rect row = {panel.x + 8, panel.y + 2, panel.width - 16, 24};
    chrome_text(editor->ui, row, 16, draft_is_unsaved(editor->draft) ? UI_ACCENT : UI_DIM,
                ALIGN_CENTRE, editor_caption(editor));
    row.y += row.height + 2;
    for (int i = 0; i < COUNT_OF(NAMED); i++) {
        edit_action_offer(editor, (Rect){row.x, row.y, row.width, BUTTON}, NAMED[i], true);
        row.y += BUTTON + 4;
    }
    float step = (row.width + 4) / 4;
    for (int i = 0; i < COUNT_OF(PICTURED); i++) {
        edit_action_offer(editor, (Rect){row.x + step * (float)(i % 4), row.y, step - 4, BUTTON},
                          PICTURED[i], false);
        row.y += i % 4 == 3 ? BUTTON + 4 : 0;
    }
    return row.y;
}

static void work_drawer(Editor *editor, Rect drawer) {
    const float card = 110; // under the palette, for what is in hand
    Ui *ui = editor->ui;
    flow_open(ui, (Rect){drawer.x, drawer.y + 8, drawer.width - 12, drawer.height - 16}, 0);
    float top = flow_line(ui, drawer, ZOOM * editor->drawer_height).y / ZOOM;
    Rect panel = {drawer.x / ZOOM, top, drawer.width / ZOOM, editor->drawer_height};
    flow_zoom(ui, ZOOM);
    if (editor->drawer == DRAWER_PALETTE) {
        editor->drawer_height = palette_work(editor, panel) + card - top;
    } else if (editor->drawer == DRAWER_MENU) {
        editor->drawer_height = work_menu(editor, panel) - top;
    } else {
        editor->drawer_height = panel.height = 460;
        report_work_unpictured(editor, panel);
    }
    flow_leave(ui);
}

static Rect rail_place(Rect rail, int index) {
    bool is_level = rail.width > rail.height;
    float step = (glm_max(rail.width, rail.height) - 8) / RAIL_BUTTONS;
    float along = 8 + step * (float)index;
    Rect place = is_level ? (Rect){along, rail.y + 8, step - 8, UI_FINGER}
                          : (Rect){8, along, UI_FINGER, step - 8};
    return (Rect){place.x / ZOOM, place.y / ZOOM, place.width / ZOOM, place.height / ZOOM};
}

static void work_rail(Editor *editor, Rect rail) {
    static const int ACTIONS[] = {EDIT_UNDO, EDIT_REDO, EDIT_PLAY};
    Ui *ui = editor->ui;
    bool is_winnable = editor_is_winnable(editor) || !editor->is_checked;
    const Button tabs[] = {
        [DRAWER_PALETTE] = {ICON_BRUSH, .tip.title = ui_word(ui, "editor.group.tools")},
        [DRAWER_REPORT] = {is_winnable ? ICON_GOOD : ICON_ERROR,
                           .tip.title =
                               ui_word(ui, is_winnable ? "editor.winnable" : "editor.unwinnable")},
        [DRAWER_MENU] = {ICON_LIST, .tip.title = ui_word(ui, "touch.menu")}};
    canvas_magnify(ui->canvas, ZOOM);
    for (Drawer drawer = 0; drawer < DRAWER_SHUT; drawer++) {
        Button tab = tabs[drawer];
        tab.lit = editor->drawer == drawer;
        if (chrome_button(&editor->chrome, rail_place(rail, (int)drawer), tab)) {
            editor->drawer = tab.lit ? DRAWER_SHUT : drawer;
            ui->flow.scroll = 0;
        }
    }
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        edit_action_offer(editor, rail_place(rail, DRAWER_SHUT + i), ACTIONS[i], false);
    }
    chrome_draw_tip(&editor->chrome);
    canvas_magnify(ui->canvas, 1);
}

void phone_panels_work(Editor *editor) {
    Ui *ui = editor->ui;
    Rect rail = rail_of(ui);
    Rect drawer = drawer_of(editor);
    canvas_rect(ui->canvas, drawer, CHROME_PANEL);
    canvas_rect(ui->canvas, rail, CHROME_WELL);
    if (editor->drawer != DRAWER_SHUT) {
        work_drawer(editor, drawer);
    }
    work_rail(editor, rail);
}
