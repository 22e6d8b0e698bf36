// Saving the draft, and putting another in its place.
#include "app/editor/editor.h"

void storage_grant_wish(Editor *editor) {
    App *app = editor->app;
    Wish *wish = &editor->wish;
    rescue_discard(&editor->rescue);
    editor_uncover(editor);
    if (wish->kind == WISH_QUIT) {
        app_quit(app);
    } else if (wish->kind == WISH_LEAVE) {
        app_pop(app);
    } else if (wish->kind == WISH_LOAD &&
               draft_read(editor->draft, text_in(&wish->map), wish->name.text, &(Error){0})) {
        editor->home = wish->home;
        editor->name = wish->name;
        editor_start_afresh(editor);
    }
    wish->kind = WISH_NONE;
}

void storage_wish(Editor *editor, int kind) {
    editor->wish.kind = kind;
    editor_uncover(editor);
    hand_cancel(&editor->hand, editor->draft);
    if (draft_is_unsaved(editor->draft)) {
        app_push(editor->app, &EDITOR_ASK);
    } else {
        storage_grant_wish(editor);
    }
}

void storage_wish_for_map(Editor *editor, Text map, const char *home, const char *name) {
    Wish *wish = &editor->wish;
    wish->map.size = 0;
    buffer_append(&wish->map, map.start, (size_t)map.length);
    wish->home = path_format("%s", home ? home : "");
    wish->name = path_format("%s", name);
    storage_wish(editor, WISH_LOAD);
}

void storage_wish_for_file(Editor *editor, const char *path, bool is_home) {
    Arena scratch = {0};
    Error error = {0};
    Bytes file = file_read(&scratch, path, MAP_MAX_MEGABYTES, &error);
    if (file.data && draft_can_read(text_of_file(file), path, &error)) {
        storage_wish_for_map(editor, text_of_file(file), is_home ? path : NULL,
                             own_map_name_in(path));
    }
    app_report(editor->app, &error);
    arena_release(&scratch);
}

bool storage_save_at(Editor *editor, const char *path) {
    App *app = editor->app;
    Error error = {0};
    Buffer map = {0};
    draft_write(editor->draft, &map);
    if (file_write(path, map.data, map.size, &error)) {
        editor->draft->saved_at = editor->draft->done;
        editor->home = path_format("%s", path);
        app_notify(app, ui_word(app->ui, "notice.saved"));
        storage_grant_wish(editor);
    }
    buffer_release(&map);
    return app_report(app, &error);
}

void storage_save(Editor *editor) {
    if (editor->home.text[0]) {
        storage_save_at(editor, editor->home.text);
    } else {
        app_push(editor->app, &EDITOR_SAVE_AS);
    }
}
