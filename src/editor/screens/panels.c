#include "editor/screens/panels.h"

#include "editor/screens/actions.h"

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
    static const int EDIT_ACTIONS[] = {EDIT_LEAVE, GAP,          EDIT_NEW,     EDIT_OPEN,
                                       EDIT_SAVE,  EDIT_SAVE_AS, GAP,          EDIT_UNDO,
                                       EDIT_REDO,  GAP,          EDIT_DETAILS, EDIT_RESIZE};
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

static int squares_across(Rect heading) {
    return (int)roundf(heading.width / PALETTE_STEP);
}

static Rect square_under(Rect heading, int index) {
    int across = squares_across(heading);
    int row = index / across;
    return (Rect){heading.x + PALETTE_STEP * (float)(index % across),
                  heading.y + 28 + PALETTE_STEP * (float)row, PALETTE_STEP - 4, PALETTE_STEP - 4};
}

// Where the next goes, after this many squares.
static Rect heading_after(Rect heading, int count) {
    Rect last = square_under(heading, count - 1);
    heading.y = last.y + PALETTE_STEP + 2;
    return heading;
}

static Tip tip_of(Ui *ui, const Draft *draft, int code) {
    const char *name = draft->legend->paints[code].name;
    bool is_temple = draft->legend->kind == MAP_TEMPLE;
    bool is_gate = !is_temple && piece_is_gate((Piece)code);
    const char *about = is_gate ? "gate" : name;
    about = !is_temple && piece_is_wall((Piece)code) ? "any_wall" : about;
    return (Tip){ui_word_in(ui, "editor.paint", name),
                 is_temple ? ui_print(ui, "%c", MAP_TEMPLE_SYMBOLS[code]) : ui_number(ui, code),
                 ui_word_in(ui, "editor.about", about)};
}

static void work_swatch(Editor *editor, Rect rect, int code) {
    Ui *ui = editor->ui;
    Chrome *chrome = &editor->chrome;
    Tip tip = tip_of(ui, editor->draft, code);
    if (chrome_touch(chrome, rect, tip)) {
        toolbox_take_paint(&editor->toolbox, editor->draft, (uint8_t)code);
    }
    bool chosen = code == editor->toolbox.paint;
    canvas_rect(ui->canvas, rect_grown(rect, 1), colour_faded(UI_DIM, 0.6f));
    if (chosen || chrome_is_under_pointer(chrome, rect)) {
        chrome_plate(ui, rect_grown(rect, chosen ? 3 : 2), chosen ? UI_ACCENT : UI_DIM);
        canvas_rect(ui->canvas, rect, CHROME_WELL);
    }
    artwork_draw_tile(&chrome->artwork, ui->canvas, editor->draft->legend->kind, code,
                      rect_grown(rect, chosen ? -2 : 0), 1);
    chrome_mark(chrome, tip.title, rect_middle(rect));
}

static void describe_paint(Editor *editor, Rect card) {
    Ui *ui = editor->ui;
    Tip tip = tip_of(ui, editor->draft, editor->toolbox.paint);
    chrome_plate(ui, card, CHROME_WELL);
    artwork_draw_tile(&editor->chrome.artwork, ui->canvas, editor->draft->legend->kind,
                      editor->toolbox.paint, (Rect){card.x + 10, card.y + 10, 40, 40}, 1);
    ui_caption(ui, (Rect){card.x + 60, card.y + 10, card.width - 64, 40},
               (TextStyle){FONT_TITLE, 19, UI_ACCENT}, tip.title);
    // Where there is no room for it, the swatch's tip has it too.
    Rect room = {card.x + 10, card.y + 56, card.width - 20, card.height - 58};
    if (chrome_paragraph(ui, room, 16, UI_CLEAR, tip.text) <= card.y + card.height + 8) {
        chrome_paragraph(ui, room, 16, UI_DIM, tip.text);
    }
}

static void work_palette(Editor *editor, Rect panel) {
    static const char *const GROUPS[GROUP_COUNT] = {"basics", "walls", "monsters", "extras"};
    Ui *ui = editor->ui;
    const Legend *legend = editor->draft->legend;
    Rect heading = {panel.x + 13, panel.y + 6, panel.width - 26, 26};
    canvas_rect(ui->canvas, (Rect){panel.width - 1, panel.y, 1, panel.height}, CHROME_RULE);
    chrome_heading(ui, heading, ui_word(ui, "editor.group.tools"));
    for (int action = 0; action <= EDIT_MIRROR_DOWN; action++) {
        edit_action_offer(editor, square_under(heading, action), action, false);
    }
    heading = heading_after(heading, EDIT_MIRROR_DOWN + 1);
    for (Group group = 0; group < GROUP_COUNT; group++) {
        int count = 0;
        chrome_heading(ui, heading, ui_word_in(ui, "editor.group", GROUPS[group]));
        for (int code = 0; code < legend->count; code++) {
            if (legend->paints[code].name && legend->paints[code].group == group) {
                work_swatch(editor, square_under(heading, count++), code);
            }
        }
        heading = heading_after(heading, count);
    }
    float bottom = panel.y + panel.height - 12;
    float height = glm_min(166 * ui->growth, bottom - heading.y);
    describe_paint(editor, (Rect){heading.x, bottom - height, heading.width, height});
}

static void work_strip(Editor *editor, Rect strip) {
    static const int CLIPPING[] = {EDIT_CUT,   EDIT_COPY, EDIT_PASTE,
                                   EDIT_ERASE, EDIT_FLIP, EDIT_TURN};
    static const int VIEWING[] = {EDIT_ROUTE, GAP, EDIT_ZOOM_OUT, EDIT_FIT, EDIT_ZOOM_IN};
    offer_row(editor, v2(strip.x + 8, strip.y + 5), CLIPPING, COUNT_OF(CLIPPING), false);
    offer_row(editor, v2(strip.x + strip.width - 166, strip.y + 5), VIEWING, COUNT_OF(VIEWING),
              false);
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
                ui_phrase(ui, "editor.cell_holds", place,
                          ui_word_in(ui, "editor.paint", draft_paint_at(draft, cursor)->name)));
}

void panels_work(Editor *editor, const Layout *layout) {
    const Rect grounds[] = {layout->bar, layout->palette, layout->strip, layout->status,
                            layout->side};
    for (int i = 0; i < COUNT_OF(grounds); i++) {
        canvas_rect(editor->ui->canvas, grounds[i], CHROME_PANEL);
    }
    work_bar(editor, layout->bar);
    work_palette(editor, layout->palette);
    work_strip(editor, layout->strip);
    draw_status(editor, layout->status);
}
