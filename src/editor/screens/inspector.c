#include "editor/screens/inspector.h"

#include "editor/placing.h"
#include "editor/plan_level.h"
#include "editor/screens/actions.h"
#include "editor/screens/naming.h"
#include "editor/screens/setting_rows.h"

void inspector_visit(Editor *editor, int thing) {
    toolbox_take_tool(&editor->toolbox, editor->draft, TOOL_ARRANGE);
    editor->toolbox.chosen = thing;
    const Thing *chosen = toolbox_chosen(&editor->toolbox, editor->draft);
    if (chosen && chosen->is_shown && draft_contains(editor->draft, cell_nearest(chosen->at))) {
        editor->pinned = cell_nearest(chosen->at);
        plan_visit(&editor->plan, editor->pinned);
    }
}

// The nearest thing that can be seen, among those that its wires lead to, through any logic.
static int first_moved(const Outline *outline, int from, int depth) {
    for (const Wire *wire = outline->wires; wire < outline->wires + outline->wire_count; wire++) {
        const Thing *to = &outline->things[wire->to];
        if (wire->from == from && wire_is_condition(wire) && thing_is_source(to)) {
            if (!to->is_floating) {
                return wire->to;
            }
            int further = depth > 0 ? first_moved(outline, wire->to, depth - 1) : NO_THING;
            if (further != NO_THING) {
                return further;
            }
        }
    }
    return NO_THING;
}

void inspector_try(Editor *editor) {
    enum { DEEPEST = 2 };
    const Outline *outline = draft_outline(editor->draft);
    int moved = first_moved(outline, editor->toolbox.chosen, DEEPEST);
    preview_try(&editor->preview, outline->things[editor->toolbox.chosen].key);
    if (moved != NO_THING &&
        draft_contains(editor->draft, cell_nearest(outline->things[moved].at))) {
        editor->pinned = cell_nearest(outline->things[moved].at);
    }
}

static void work_title(Editor *editor, const Thing *thing, Rect row) {
    Ui *ui = editor->ui;
    Chrome *chrome = &editor->chrome;
    Rect badge = {row.x, row.y, row.height, row.height};
    Rect close = {row.x + row.width - row.height, row.y, row.height, row.height};
    Rect rest = {row.x + row.height + 8, row.y, row.width - 2 * row.height - 12, row.height};
    badge_draw(&chrome->artwork, ui->canvas, thing->form, rect_middle(badge), row.height / 2, 1);
    chrome_hover(chrome, badge, naming_kind_tip(ui, thing->form));
    if (thing->name.length > 0 && !kind_choices(thing->form, "")) {
        rest.width /= 2;
        if (chrome_key(chrome, (Rect){rest.x + rest.width, row.y, rest.width, row.height},
                       thing->name, (Tip){ui_word(ui, "editor.rename")}, false)) {
            editor->question = (Question){QUESTION_NAME};
        }
    }
    ui_caption(ui, rest, (TextStyle){FONT_TITLE, 19, UI_ACCENT}, naming_kind(ui, thing->form));
    if (chrome_button(chrome, close,
                      (Button){ICON_CLOSE, .tip = {ui_word(ui, "editor.close_settings"),
                                                   ui_key_label(ui, KEY_ESCAPE)}})) {
        editor->toolbox.chosen = 0;
    }
}

// True if it has changed the draft.
static bool work_order(Editor *editor, const Thing *thing, Rect row) {
    Ui *ui = editor->ui;
    Toolbox *toolbox = &editor->toolbox;
    int chosen = NO_THING;
    bool is_goal = thing_is(thing, "goal");
    Button solution = {ICON_BOTS, .tip = naming_kind_tip(
                                      ui, forms_find(editor->draft->forms, text_of("solution")))};
    for (int way = -1; way <= 1; way += 2) {
        Button button = {way < 0 ? ICON_UP : ICON_DOWN,
                         .tip = {ui_word(ui, way < 0 ? "editor.earlier" : "editor.later_on"),
                                 .text = ui_word(ui, "editor.order.about")}};
        if (chrome_button(&editor->chrome, (Rect){row.x, row.y, 34, row.height}, button)) {
            chosen = things_reorder(editor->draft, toolbox->chosen, way);
        }
        row.x += 38;
    }
    if (is_goal && chrome_button(&editor->chrome, (Rect){row.x, row.y, 34, row.height}, solution)) {
        chosen = placing_add_solution(editor->draft, toolbox->chosen);
    }
    toolbox->chosen = chosen == NO_THING ? toolbox->chosen : chosen;
    return chosen != NO_THING;
}

static bool work_buttons(Editor *editor, const Thing *thing, Rect row) {
    static const int ACTIONS[] = {EDIT_ERASE, EDIT_COPY, EDIT_TURN};
    for (int i = 0; i < COUNT_OF(ACTIONS); i++) {
        edit_action_offer(editor, (Rect){row.x + row.width - 34, row.y, 34, row.height}, ACTIONS[i],
                          false);
        row.width -= 38;
    }
    if (thing_is(thing, "goal") || thing_is(thing, "hint")) {
        return work_order(editor, thing, row);
    }
    if (thing_is_source(thing) && thing->form->outputs) {
        edit_action_offer(editor, row, EDIT_TRY, true);
    }
    return false;
}

// Its first, which is the gravest. Gives where that ends.
static float draw_note(Editor *editor, Rect room) {
    const LevelCheck *check = &editor->level_check;
    Ui *ui = editor->ui;
    for (int i = 0; i < check->count && check->revision == editor->draft->revision; i++) {
        if (check->notes[i].thing == editor->toolbox.chosen) {
            bool is_error = check->notes[i].problem.severity == SEVERITY_ERROR;
            return 4 + chrome_paragraph(ui, (Rect){room.x, room.y, room.width, 60}, 16,
                                        is_error ? COLOUR_ERROR : COLOUR_WARNING,
                                        naming_note(ui, editor->draft, &check->notes[i]));
        }
    }
    return room.y;
}

static void work_scrolling(Editor *editor, const SettingRows *rows, Rect foot) {
    Ui *ui = editor->ui;
    int most = int_max(rows->count - rows->room, 0);
    int step = chrome_is_under_pointer(&editor->chrome, rows->area) ? -ui->frame.wheel : 0;
    for (int way = -1; way <= 1 && most > 0; way += 2) {
        Rect half = {foot.x + (way > 0 ? foot.width / 2 + 2 : 0), foot.y, foot.width / 2 - 2,
                     foot.height};
        Button button = {way < 0 ? ICON_UP : ICON_DOWN,
                         .tip.title = ui_word(ui, way < 0 ? "editor.previous" : "editor.more"),
                         .disabled = rows->first == (way < 0 ? 0 : most)};
        step += chrome_button(&editor->chrome, half, button) ? way * (rows->room - 1) : 0;
    }
    editor->first_setting = int_clamp(rows->first + step, 0, most);
}

void inspector_work(Editor *editor, Rect room) {
    const float foot = chrome_target(editor->ui, 24);
    const float line = chrome_target(editor->ui, 32);
    const Thing *thing = toolbox_chosen(&editor->toolbox, editor->draft);
    int index = editor->toolbox.chosen;
    editor->first_setting = editor->inspected == index ? editor->first_setting : 0;
    editor->inspected = index;
    work_title(editor, thing, (Rect){room.x, room.y, room.width, line});
    if (editor->toolbox.chosen != index ||
        work_buttons(editor, thing, (Rect){room.x, room.y + 38, room.width, line})) {
        draft_commit(editor->draft);
        return;
    }
    float top = draw_note(editor, (Rect){room.x, room.y + 76, room.width});
    float bottom = room.y + room.height - foot;
    SettingRows rows = {
        editor, thing, {room.x, top, room.width, bottom - top}, editor->first_setting};
    setting_rows_work(&rows);
    work_scrolling(editor, &rows, (Rect){room.x, bottom + 2, room.width, foot});
}
