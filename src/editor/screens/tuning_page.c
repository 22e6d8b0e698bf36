#include "editor/screens/tuning_page.h"

#include "editor/draft_text.h"
#include "editor/screens/list_page.h"
#include "editor/screens/prompt_page.h"
#include "engine/ui/translate.h"
#include "shell/games.h"
#include "shell/own_maps.h"

// The game's own file, since a mod's need not list every number.
static Text read_tuning(const Editor *editor, Arena *arena) {
    const char *game = games_for_map(editor->draft->legend->kind)->rules->name;
    return own_map_text(arena,
                        data_path(DATA_IN(editor->data->folders[0]), "%s/tuning.txt", game).text);
}

static void fill(Editor *editor, ListPage *list) {
    Arena scratch = {0};
    // The map's own come first.
    for (int pass = 0; pass < 2; pass++) {
        Text rest = read_tuning(editor, &scratch);
        for (Text line; text_next_line(&rest, &line);) {
            Entry entry;
            if (entry_line_is_blank(line) || !entry_read(&entry, &scratch, line)) {
                continue;
            }
            Text own = draft_value(editor->draft, text_copy(&scratch, entry.key));
            if ((own.length > 0) == (pass == 0)) {
                list_page_add(list, (ListItem){entry.key, own.length > 0 ? own : entry.value,
                                               entry.value, .is_lit = own.length > 0});
            }
        }
    }
    arena_release(&scratch);
}

// The comments that the file has over the paragraph of that number.
static void explain(Buffer *note, Text rest, Text key) {
    bool is_over = true;
    for (Text line; text_next_line(&rest, &line);) {
        Entry entry;
        bool is_comment = line.length > 0 && line.start[0] == '#';
        if (line.length == 0 || (is_comment && is_over)) {
            note->size = 0;
        }
        is_over = !is_comment;
        if (is_comment) {
            buffer_append(note, line.start + 1, (size_t)line.length - 1);
        } else if (line.length > 0 && entry_read(&entry, NULL, line) &&
                   entry_has_key(&entry, key)) {
            return;
        }
    }
}

// Whether it is in range is for the game's own reader to say.
static const char *take_number(Editor *editor, const char *key, Text text) {
    float number = 0;
    if (text.length > 0 && !entry_number(&(Entry){.value = text}, FLT_MAX, &number)) {
        return "editor.bad_value";
    }
    draft_set_value(editor->draft, key,
                    text_of(text.length > 0 ? path_format("%g", (double)number).text : ""));
    return NULL;
}

static void ask(Editor *editor, ListItem item) {
    Ui *ui = editor->ui;
    Arena scratch = {0};
    Buffer note = {0};
    Text own = draft_value(editor->draft, item.label.start);
    explain(&note, read_tuning(editor, &scratch), item.label);
    prompt_page_open(editor,
                     (Prompt){item.label,
                              ui_phrase(ui, "editor.tuning.usual", item.value,
                                        ui_prose(ui, text_trim(text_in(&note)))),
                              own.length > 0 ? own : item.value, item.label.start, take_number});
    buffer_release(&note);
    arena_release(&scratch);
}

void tuning_page_open(Editor *editor) {
    static const ListKind TUNING = {fill, ask, true};
    list_page_open(editor, &TUNING, ui_word(editor->ui, "editor.do.tuning"));
}
