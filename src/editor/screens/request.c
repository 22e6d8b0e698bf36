#include "editor/screens/request.h"

#include "editor/draft_text.h"

void request_grant(Editor *editor) {
    Request *request = &editor->request;
    recovery_discard(&editor->recovery);
    stack_pop_to(editor->stack, editor);
    if (request->kind == REQUEST_QUIT) {
        stack_clear(editor->stack);
    } else if (request->kind == REQUEST_LEAVE) {
        stack_pop(editor->stack);
    } else if (request->kind == REQUEST_LOAD &&
               draft_read(editor->draft, text_in(&request->map), request->name.text, &(Error){0})) {
        editor->home = request->home;
        editor->name = request->name;
        editor_start_afresh(editor);
    }
    request->kind = REQUEST_NONE;
}

HomeOutcome request_save(Editor *editor, Home home, HomeOutcome (*save)(Home *, Bytes, Error *)) {
    Error error = {0};
    Buffer map = {0};
    draft_write(editor->draft, &map);
    folder_make(shelf_maps_folder(editor->profile->shelf).text); // a new pack's folder goes in it
    HomeOutcome outcome = save(&home, (Bytes){map.data, map.size}, &error);
    buffer_release(&map);
    notice_report(editor->notice, &error);
    if (outcome == HOME_SAVED) {
        editor->draft->saved_at = editor->draft->done;
        editor->home = home;
        profile_announce_save(editor->profile);
        request_grant(editor);
    }
    return outcome;
}
