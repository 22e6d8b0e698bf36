#include "editor/screens/replace_page.h"

#include "editor/screens/page.h"
#include "editor/screens/request.h"

typedef struct {
    Page page;
    Home home; // as it is now, and as the thumbnail shows it
    bool is_editors_home;
    Thumbnail *thumbnail; // NULL if the file is no map
} ReplacePage;

static void look_at_file(ReplacePage *form, const char *path) {
    Arena scratch = {0};
    Bytes held = file_read(&scratch, path, MAP_MAX_MEGABYTES, &(Error){0});
    Thumbnail *thumbnail = thumbnail_new(form->page.arena, &form->page.editor->chrome.artwork);
    bool is_map = held.data && thumbnail_read(thumbnail, text_of_file(held), "", &(Error){0});
    form->thumbnail = is_map ? thumbnail : NULL;
    form->home = home_at(path, held);
    arena_release(&scratch);
}

static void show(Editor *editor, void *own) {
    ReplacePage *form = own;
    Ui *ui = editor->ui;
    Rect room = page_begin(&form->page, v2(700, 460),
                           form->is_editors_home ? "editor.changed_title" : "editor.exists_title");
    Rect picture = {room.x, room.y, 320, 300};
    if (form->thumbnail) {
        page_thumbnail(ui, form->thumbnail, picture);
    } else {
        chrome_plate(ui, picture, CHROME_WELL);
        chrome_text(ui, picture, 18, UI_DIM, ALIGN_CENTRE, ui_word(ui, "editor.not_a_map"));
    }
    Rect words = {room.x + 344, room.y, room.width - 344, 34};
    chrome_text(ui, words, 24, UI_ACCENT, ALIGN_LEFT, text_of(path_name(form->home.path.text)));
    words.y += 44;
    words.height = 256;
    chrome_paragraph(
        ui, words, 19, UI_INK,
        ui_word(ui, form->is_editors_home ? "editor.changed_text" : "editor.exists_text"));
    // A file that cannot be read cannot be seen, and so is never replaced.
    bool replace =
        form->home.seen != 0 && page_button(ui, room, 0, 3, ui_word(ui, "editor.replace"));
    bool keep = page_button(ui, room, 1, 3, ui_word(ui, "editor.keep_both"));
    if (page_cancel(ui, room, 3, "editor.cancel")) {
        stack_pop(editor->stack);
    } else if (keep) {
        request_save(editor, form->home, home_save_as_new);
    } else if (replace && request_save(editor, form->home, home_save) == HOME_HOLDS_OTHER) {
        look_at_file(form, form->home.path.text); // it has changed once more
    }
}

void save_or_ask_to_replace(Editor *editor, const Home *home) {
    static const PageKind REPLACE = {{"editor-replace", sizeof(ReplacePage), page_show}, show};
    if (request_save(editor, *home, home_save) == HOME_HOLDS_OTHER) {
        ReplacePage *form = page_push(editor, &REPLACE);
        form->is_editors_home = home == &editor->home;
        look_at_file(form, home->path.text);
        editor->ui->focus = form->home.seen != 0; // on keeping both
    }
}
