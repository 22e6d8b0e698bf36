#include "editor/screens/prompt_page.h"

#include "editor/screens/page.h"

#include <string.h>

enum { MOST_BYTES = 4000, IN_FIELD = 120 };

// A field holds only the end of a long text.
typedef struct {
    Page page;
    Prompt prompt;
    char text[MOST_BYTES + sizeof(TextField)];
    size_t before_field; // bytes
    TextField field;
    const char *refusal;
} PromptPage;

static void fill_field(PromptPage *form) {
    size_t length = strlen(form->text);
    size_t start = length > IN_FIELD ? length - IN_FIELD : 0;
    start = start < MOST_BYTES ? start : MOST_BYTES;
    while (start > 0 && ((uint8_t)form->text[start] & 0xC0) == 0x80) {
        start--;
    }
    form->before_field = start;
    text_store(form->field.text, sizeof form->field.text, text_of(form->text + start));
}

static void show(Editor *editor, void *own) {
    PromptPage *form = own;
    Ui *ui = editor->ui;
    Rect room = page_begin_flowing(&form->page, v2(760, 400), form->prompt.title);
    bool was_offered = form->field.offered;
    bool apply = ui_field(ui, flow_cell(ui, (Rect){room.x, room.y, room.width, 44}, FLOW_WHOLE),
                          text_of(""), &form->field);
    if (was_offered && !form->field.offered &&
        strcmp(form->field.text, form->text + form->before_field) != 0) {
        form->before_field = 0;
    }
    memcpy(form->text + form->before_field, form->field.text, strlen(form->field.text) + 1);
    fill_field(form);
    Rect note = {room.x + 20, room.y + 56, room.width - 40, 80};
    note.y = 12 + page_paragraph(ui, note, 17, form->refusal ? COLOUR_WARNING : UI_DIM,
                                 form->refusal ? ui_word(ui, form->refusal) : form->prompt.note);
    Text whole = text_of(form->text);
    if (chrome_text_width(ui, 24, whole) > room.width - 80) {
        while (chrome_paragraph(ui, note, 17, UI_CLEAR, whole) > room.y + room.height - 44) {
            text_next_word(&whole);
        }
        page_paragraph(ui, note, 17, UI_INK, whole);
    }
    apply |= page_button(ui, room, 0, 2, ui_word(ui, "editor.apply"));
    bool cancel = page_cancel(ui, room, 2, "editor.cancel");
    if (apply && !cancel) {
        form->refusal = form->prompt.take(editor, form->prompt.key, text_trim(text_of(form->text)));
        draft_commit(editor->draft);
    }
    if (cancel || (apply && !form->refusal)) {
        stack_pop(editor->stack);
    }
}

void prompt_page_open(Editor *editor, Prompt prompt) {
    static const PageKind PROMPT = {{"editor-prompt", sizeof(PromptPage), page_show}, show};
    PromptPage *form = page_push(editor, &PROMPT);
    Arena *arena = form->page.arena;
    form->prompt =
        (Prompt){text_of(text_copy(arena, prompt.title)), text_of(text_copy(arena, prompt.note)),
                 .key = text_copy(arena, text_of(prompt.key)), prompt.take};
    text_store(form->text, MOST_BYTES, prompt.text);
    form->field = field_offering("", sizeof form->field.text - 1);
    fill_field(form);
}
