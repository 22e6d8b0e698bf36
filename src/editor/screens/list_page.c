#include "editor/screens/list_page.h"

#include "editor/plan_level.h"
#include "editor/screens/page.h"

enum { ROWS = 11, MOST_SOUGHT = 30, MOST_SHOWN = 200 };
static const float ROW_HEIGHT = 38;

struct ListPage {
    Page page;
    const ListKind *kind;
    Text title;
    Arena texts;
    Buffer items;
    int revision;
    TextField sought;
    int first; // of those that match
};

static Text kept(Arena *arena, Text text) {
    char stored[MOST_SHOWN];
    text_store(stored, sizeof stored, text);
    return text_of(text_copy(arena, text_of(stored)));
}

void list_page_add(ListPage *list, ListItem item) {
    item.label = kept(&list->texts, item.label);
    item.note = kept(&list->texts, item.note);
    item.value = text_of(item.value.start ? text_copy(&list->texts, item.value) : "");
    buffer_append(&list->items, &item, sizeof item);
}

static void release(void *resource) {
    ListPage *list = resource;
    arena_release(&list->texts);
    buffer_release(&list->items);
}

static bool contains(Text text, const char *sought) {
    int length = text_of(sought).length;
    bool found = false;
    for (int i = 0; i + length <= text.length && !found; i++) {
        found = text_is((Text){text.start + i, length}, sought);
    }
    return found;
}

static bool work_item(Editor *editor, Rect row, const ListItem *item) {
    Ui *ui = editor->ui;
    Touch touch = ui_widget(ui, row);
    bool is_warm = touch.focused || chrome_is_under_pointer(&editor->chrome, row);
    float indent = item->form ? 44 : 12;
    chrome_plate(ui, rect_grown(row, 1), touch.focused ? UI_ACCENT : CHROME_PANEL);
    chrome_plate(ui, row, is_warm ? CHROME_RULE : CHROME_RAISED);
    if (item->form) {
        badge_draw(&editor->chrome.artwork, ui->canvas, item->form,
                   v2(row.x + 22, rect_middle(row).y), 14, 1);
    }
    Rect line = {row.x + indent, row.y, row.width - indent - 12, row.height};
    chrome_text(ui, line, 16, item->is_lit ? UI_ACCENT : UI_DIM, ALIGN_RIGHT, item->note);
    line.width -= chrome_text_width(ui, 16, item->note) + 12;
    chrome_text(ui, line, 18, item->is_lit ? UI_ACCENT : UI_INK, ALIGN_LEFT, item->label);
    return touch.chosen;
}

static void work_paging(ListPage *list, Rect room, int matches) {
    Ui *ui = list->page.editor->ui;
    int step = -3 * ui->frame.wheel;
    if (matches > ROWS) {
        step -= page_button(ui, room, 0, 3, ui_word(ui, "editor.previous")) ? ROWS : 0;
        step += page_button(ui, room, 1, 3, ui_word(ui, "editor.more")) ? ROWS : 0;
        float share = ROWS * ROW_HEIGHT / (float)matches;
        if (!ui->is_phone) {
            chrome_plate(ui,
                         (Rect){room.x + room.width + 8, room.y + 54 + share * (float)list->first,
                                5, glm_max(share * ROWS, 12)},
                         UI_DIM);
        }
    }
    list->first = int_clamp(list->first + step, 0, int_max(matches - ROWS, 0));
}

static void take(Editor *editor, const ListKind *kind, ListItem item) {
    Arena scratch = {0};
    item.value = text_of(text_copy(&scratch, item.value));
    item.label = text_of(text_copy(&scratch, item.label));
    item.note = (Text){0};
    if (!kind->stays_open) {
        stack_pop(editor->stack);
    }
    kind->take(editor, item);
    draft_commit(editor->draft);
    arena_release(&scratch);
}

static void show(Editor *editor, void *own) {
    ListPage *list = own;
    Ui *ui = editor->ui;
    Rect room = page_begin_flowing(&list->page, v2(640, 204 + ROWS * ROW_HEIGHT), list->title);
    if (list->revision != editor->draft->revision) {
        release(list);
        list->revision = editor->draft->revision;
        list->kind->fill(editor, list);
    }
    bool entered = ui_field(ui, flow_cell(ui, (Rect){room.x, room.y, room.width, 44}, FLOW_WHOLE),
                            ui_word(ui, "editor.find"), &list->sought);
    const ListItem *items = (const ListItem *)list->items.data;
    const ListItem *taken = NULL;
    int matches = 0;
    for (size_t i = 0; i < list->items.size / sizeof *items; i++) {
        if (!contains(items[i].label, list->sought.text) &&
            !contains(items[i].note, list->sought.text)) {
            continue;
        }
        int place = matches++ - list->first;
        Rect row = {room.x, room.y + 54 + ROW_HEIGHT * (float)place, room.width, ROW_HEIGHT - 4};
        if (place >= 0 && place < ROWS &&
            (work_item(editor, flow_cell(ui, row, ui->flow.column), &items[i]) ||
             (entered && place == 0))) {
            taken = &items[i];
        }
    }
    if (matches == 0) {
        chrome_text(ui, flow_line(ui, (Rect){room.x, room.y + 60, room.width, 40}, 40), 18, UI_DIM,
                    ALIGN_CENTRE, ui_word(ui, "editor.nothing_suits"));
    }
    work_paging(list, room, matches);
    if (page_cancel(ui, room, 3, list->kind->stays_open ? "menu.back" : "editor.cancel")) {
        stack_pop(editor->stack);
    } else if (taken) {
        take(editor, list->kind, *taken);
    }
}

void list_page_open(Editor *editor, const ListKind *kind, Text title) {
    static const PageKind LIST = {{"editor-list", sizeof(ListPage), page_show}, show};
    ListPage *list = page_push(editor, &LIST);
    list->kind = kind;
    list->title = kept(list->page.arena, title);
    list->sought = field_offering("", MOST_SOUGHT);
    arena_defer(list->page.arena, release, list);
}
