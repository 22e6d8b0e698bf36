#include "editor/screens/resize_page.h"

#include "editor/screens/page.h"

typedef struct {
    Page page;
    TextField width, height;
    Cell anchor; // 0, 1 or 2 each way
} ResizePage;

// True when Enter is pressed on a place, which also chooses it.
static bool work_anchor(Ui *ui, ResizePage *form, Vec2 corner) {
    bool entered = false;
    float side = ui->is_phone ? UI_FINGER : 34;
    float step = side + 4;
    Rect grid = flow_line(ui, (Rect){corner.x, corner.y, 3 * step}, 3 * step);
    grid.x = rect_middle(grid).x - 1.5f * step;
    for (int i = 0; i < 9; i++) {
        Cell place = {i % 3, i / 3};
        Rect rect = {grid.x + step * (float)place.x, grid.y + step * (float)place.y, side, side};
        entered |= page_take_enter(ui);
        Touch touch = ui_widget(ui, rect);
        form->anchor = touch.chosen || (touch.focused && entered) ? place : form->anchor;
        chrome_plate(ui, rect_grown(rect, 1), touch.focused ? UI_ACCENT : CHROME_RULE);
        chrome_plate(ui, rect, CHROME_RAISED);
        if (cell_equals(place, form->anchor)) {
            chrome_plate(ui, rect_grown(rect, -7), UI_ACCENT);
        }
    }
    return entered;
}

static void show(Editor *editor, void *own) {
    ResizePage *form = own;
    Ui *ui = editor->ui;
    Draft *draft = editor->draft;
    Rect room = page_begin_flowing(&form->page, v2(540, 390), ui_word(ui, "editor.do.resize"));
    Menu menu = {v2(room.x, room.y), ALIGN_LEFT, room.width, PAGE_ROW};
    bool apply =
        page_number(&form->page, &menu, "editor.width", &form->width, DRAFT_MIN_SIDE, MAP_MAX_SIDE);
    apply |= page_number(&form->page, &menu, "editor.height", &form->height, DRAFT_MIN_SIDE,
                         MAP_MAX_SIDE);
    apply |= work_anchor(ui, form, v2(room.x + 20, menu.anchor.y + 14));
    page_paragraph(ui, (Rect){room.x + 156, menu.anchor.y + 20, room.width - 160, 130}, 18, UI_DIM,
                   ui_word(ui, "editor.anchor"));
    apply |= page_button(ui, room, 0, 2, ui_word(ui, "editor.apply"));
    if (page_cancel(ui, room, 2, "editor.cancel")) {
        stack_pop(editor->stack);
    } else if (apply) {
        Cell size = {page_number_in(&form->width, DRAFT_MIN_SIDE, MAP_MAX_SIDE),
                     page_number_in(&form->height, DRAFT_MIN_SIDE, MAP_MAX_SIDE)};
        things_resize(draft, size,
                      (Cell){(size.x - draft->size.x) * form->anchor.x / 2,
                             (size.y - draft->size.y) * form->anchor.y / 2});
        draft_commit(draft);
        editor->toolbox.selection = (Area){0};
        editor->toolbox.chosen = 0;
        editor->plan.fitted = true;
        trials_release(&editor->trials);
        stack_pop(editor->stack);
    }
}

void resize_page_open(Editor *editor) {
    static const PageKind RESIZE = {{"editor-resize", sizeof(ResizePage), page_show}, show};
    ResizePage *form = page_push(editor, &RESIZE);
    form->width = page_number_field(editor->ui, editor->draft->size.x);
    form->height = page_number_field(editor->ui, editor->draft->size.y);
}
