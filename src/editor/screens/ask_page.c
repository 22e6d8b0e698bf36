#include "editor/screens/ask_page.h"

#include "editor/screens/page.h"
#include "editor/screens/request.h"
#include "editor/screens/save_page.h"

static void show(Editor *editor, void *own) {
    Page *page = own;
    Ui *ui = editor->ui;
    Rect room = page_begin_flowing(page, v2(620, 240), ui_word(ui, "editor.unsaved"));
    Text caption =
        ui_fit(ui, ui_style(ui, TONE_PLAIN, 21, ALIGN_LEFT), editor_caption(editor), 400);
    page_paragraph(ui, (Rect){room.x, room.y, room.width, 96}, 21, UI_INK,
                   ui_phrase(ui, "editor.ask", caption, (Text){0}));
    bool save = page_button(ui, room, 0, 3, ui_word(ui, "editor.do.save"));
    bool discard = page_button(ui, room, 1, 3, ui_word(ui, "editor.discard"));
    if (page_cancel(ui, room, 3, "editor.cancel")) {
        stack_pop(editor->stack);
    } else if (save) {
        save_or_ask_for_name(editor);
    } else if (discard) {
        request_grant(editor);
    }
}

void ask_before(Editor *editor, RequestKind kind) {
    static const PageKind ASK = {{"editor-ask", sizeof(Page), page_show}, show};
    DoubleClick opening = double_click_begin(editor->ui); // closing a page swallows the click
    editor->request.kind = kind;
    stack_pop_to(editor->stack, editor);
    toolbox_cancel(&editor->toolbox, editor->draft);
    if (draft_is_unsaved(editor->draft)) {
        ((Page *)page_push(editor, &ASK))->opening = opening;
    } else {
        request_grant(editor);
    }
}

void ask_before_loading(Editor *editor, Text map, Home home, const char *name) {
    Request *request = &editor->request;
    request->map.size = 0;
    buffer_append(&request->map, map.start, (size_t)map.length);
    request->home = home;
    request->name = path_format("%s", name);
    ask_before(editor, REQUEST_LOAD);
}
