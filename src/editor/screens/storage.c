// Saving the draft, and putting another in its place.
#include "editor/screens/editor.h"

void storage_do_request(Editor *editor) {
    App *app = editor->app;
    Request *request = &editor->request;
    rescue_discard(&editor->rescue);
    editor_uncover(editor);
    if (request->kind == REQUEST_QUIT) {
        app_quit(app);
    } else if (request->kind == REQUEST_LEAVE) {
        app_pop(app);
    } else if (request->kind == REQUEST_LOAD &&
               draft_read(editor->draft, text_in(&request->map), request->name.text, &(Error){0})) {
        editor->home = request->home;
        editor->name = request->name;
        editor_start_afresh(editor);
    }
    request->kind = REQUEST_NONE;
}

void storage_request(Editor *editor, int kind) {
    editor->request.kind = kind;
    editor_uncover(editor);
    hand_cancel(&editor->hand, editor->draft);
    if (draft_is_unsaved(editor->draft)) {
        app_push(editor->app, &EDITOR_ASK);
    } else {
        storage_do_request(editor);
    }
}

void storage_request_map(Editor *editor, Text map, const char *home, const char *name) {
    Request *request = &editor->request;
    request->map.size = 0;
    buffer_append(&request->map, map.start, (size_t)map.length);
    request->home = path_format("%s", home ? home : "");
    request->name = path_format("%s", name);
    storage_request(editor, REQUEST_LOAD);
}

void storage_request_file(Editor *editor, const char *path, bool is_home) {
    Arena scratch = {0};
    Error error = {0};
    Bytes file = file_read(&scratch, path, MAP_MAX_MEGABYTES, &error);
    if (file.data && draft_can_read(text_of_file(file), path, &error)) {
        storage_request_map(editor, text_of_file(file), is_home ? path : NULL,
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
        storage_do_request(editor);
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
