#include "editor/screens/panels.h"

#include "editor/plan_level.h"
#include "editor/screens/actions.h"
#include "editor/screens/naming.h"

enum { GAP = -1 };

static bool has_label(int action) {
    return action >= EDIT_NEW && action != EDIT_LEAVE;
}

static float button_width(Editor *editor, int action, bool labelled) {
    return labelled ? chrome_button_width(&editor->chrome,
                                          edit_action_button(editor, action, true).label)
                    : 34;
}

static float row_width(Editor *editor, const int *actions, int count) {
    float width = 0;
    for (int i = 0; i < count; i++) {
        width +=
            4 + (actions[i] == GAP ? 6 : button_width(editor, actions[i], has_label(actions[i])));
    }
    return width;
}

// Gives where the row ends.
static float offer_row(Editor *editor, Vec2 at, const int *actions, int count, bool with_labels) {
    for (int i = 0; i < count; i++) {
        bool labelled = with_labels && has_label(actions[i]);
        float width = actions[i] == GAP ? 6 : button_width(editor, actions[i], labelled);
        if (actions[i] != GAP) {
            edit_action_offer(editor, (Rect){at.x, at.y, width, 34}, actions[i], labelled);
        }
        at.x += width + 4;
    }
    return at.x;
}

static void work_bar(Editor *editor, Rect bar) {
    static const int EDIT_ACTIONS[] = {
        EDIT_LEAVE, GAP,       EDIT_NEW, EDIT_OPEN,    EDIT_SAVE,   EDIT_SAVE_AS, GAP,
        EDIT_UNDO,  EDIT_REDO, GAP,      EDIT_DETAILS, EDIT_RESIZE, EDIT_CAMPAIGN};
    Ui *ui = editor->ui;
    canvas_rect(ui->canvas, (Rect){0, bar.height - 1, bar.width, 1}, CHROME_RULE);
    float top = (bar.height - 34) / 2;
    float help = bar.width - 12 - button_width(editor, EDIT_HELP, true);
    bool has_room =
        help - row_width(editor, EDIT_ACTIONS, COUNT_OF(EDIT_ACTIONS)) > 140; // for the title too
    float start =
        offer_row(editor, v2(12, top), EDIT_ACTIONS, COUNT_OF(EDIT_ACTIONS), has_room) + 8;
    offer_row(editor, v2(help, top), (int[]){EDIT_HELP}, 1, true);
    Rect room = {start, 3, help - 16 - start, 0.56f * bar.height};
    bool unsaved = draft_is_unsaved(editor->draft);
    const char *state = editor->home.path.text[0] ? "editor.saved_in" : "editor.no_file";
    ui_caption(ui, room, (TextStyle){FONT_TITLE, 21, UI_INK, ALIGN_RIGHT, 0.3f},
               editor_caption(editor));
    Text name = text_of(path_name(editor->home.path.text));
    Text note = ui_phrase(ui, unsaved ? "editor.unsaved" : state, name, (Text){0});
    bool is_cramped = !unsaved && name.length > 0 && chrome_text_width(ui, 14, note) > room.width;
    chrome_text(ui, (Rect){room.x, 0.58f * bar.height, room.width, 0.32f * bar.height}, 14,
                unsaved ? UI_ACCENT : UI_DIM, ALIGN_RIGHT, is_cramped ? name : note);
}

static void work_strip(Editor *editor, Rect strip) {
    static const int CLIPPING[] = {EDIT_CUT,   EDIT_COPY, EDIT_PASTE,
                                   EDIT_ERASE, EDIT_FLIP, EDIT_TURN};
    static const int VIEWING[] = {EDIT_ROUTE, GAP, EDIT_ZOOM_OUT, EDIT_FIT, EDIT_ZOOM_IN};
    offer_row(editor, v2(strip.x + 8, strip.y + 5), CLIPPING, COUNT_OF(CLIPPING), false);
    offer_row(editor, v2(strip.x + strip.width - 166, strip.y + 5), VIEWING, COUNT_OF(VIEWING),
              false);
}

// The thing under the pointer; or the cell's paint, with any heights.
static Text contents_at_cursor(const Editor *editor) {
    Ui *ui = editor->ui;
    const Draft *draft = editor->draft;
    const Outline *outline = draft_outline(draft);
    CellHeights heights = relief_at(outline->relief, editor->cursor).heights;
    int thing = outline_thing_at(
        outline, editor->pointing ? editor->toolbox.pointer : cell_point(editor->cursor),
        plan_reach(&editor->plan));
    if (thing != NO_THING) {
        return naming_thing(ui, &outline->things[thing]);
    }
    if (draft->is_level && draft_is_open(draft, editor->cursor)) {
        return ui_phrase(ui, "editor.heights",
                         ui_decimal(ui, roundf(100 * heights.floor) / 100, -1),
                         ui_decimal(ui, roundf(100 * (heights.ceiling - heights.floor)) / 100, -1));
    }
    return ui_word_in(ui, "editor.paint", draft_paint_at(draft, editor->cursor)->name);
}

static void draw_status(Editor *editor, Rect status) {
    Ui *ui = editor->ui;
    const Draft *draft = editor->draft;
    const Toolbox *toolbox = &editor->toolbox;
    Cell cursor = editor->cursor;
    Cell size = draft->size;
    const char *key = "editor.size";
    if (toolbox->gesture == GESTURE_PAINT && toolbox->tool >= TOOL_LINE &&
        toolbox->tool <= TOOL_BOX) {
        size =
            (Cell){int_max(toolbox->at.x - toolbox->from.x, toolbox->from.x - toolbox->at.x) + 1,
                   int_max(toolbox->at.y - toolbox->from.y, toolbox->from.y - toolbox->at.y) + 1};
        key = "editor.drawing";
    } else if (toolbox->selection.size.x > 0) {
        size = toolbox->selection.size;
        key = "editor.selected";
    }
    Rect line = rect_grown(status, -8);
    Text place =
        ui_phrase(ui, "editor.cell", ui_number(ui, cursor.x + 1), ui_number(ui, cursor.y + 1));
    Text measure = ui_phrase(ui, key, ui_number(ui, size.x), ui_number(ui, size.y));
    chrome_text(ui, line, 16, UI_DIM, ALIGN_RIGHT, measure);
    line.width -= chrome_text_width(ui, 16, measure) + 12;
    chrome_text(ui, line, 16, UI_DIM, ALIGN_LEFT,
                ui_phrase(ui, "editor.cell_holds", place, contents_at_cursor(editor)));
}

void panels_work(Editor *editor, const Layout *layout) {
    const Rect grounds[] = {layout->bar, layout->palette, layout->strip, layout->status,
                            layout->side};
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        canvas_rect(editor->ui->canvas, grounds[i], CHROME_PANEL);
    }
    work_bar(editor, layout->bar);
    palette_work(editor, layout->palette);
    work_strip(editor, layout->strip);
    draw_status(editor, layout->status);
}
