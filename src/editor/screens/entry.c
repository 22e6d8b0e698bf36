#include "editor/screens/entry.h"

#include "editor/screens/ask_page.h"
#include "editor/screens/campaign_page.h"
#include "editor/screens/commands.h"
#include "editor/screens/new_page.h"
#include "editor/screens/open_page.h"
#include "editor/screens/recover_page.h"
#include "editor/screens/workspace.h"
#include "editor/thumbnail.h"
#include "engine/store/campaign_file.h"
#include "shell/games.h"
#include "shell/own_maps.h"
#include "shell/shell.h"

static void show(Shell *shell, void *own) {
    Editor *editor = own;
    editor->chrome.ignores_pointer = false;
    editor->request.kind = REQUEST_NONE;
    editor->question.kind = QUESTION_NONE;
    shell->ui->pad_role = PAD_AS_POINTER;
    workspace_draw(editor);
    if (shell->ui->frame.dropped.count > 0) {
        open_dropped(editor);
    } else {
        command_do_asked(editor);
    }
}

static void open_editor(Shell *shell, void *own, Arena *arena) {
    editor_open(own, shell, arena);
}

static bool objects_to_closing(Shell *shell, void *own) {
    Editor *editor = own;
    (void)shell;
    if (!draft_is_unsaved(editor->draft)) {
        recovery_discard(&editor->recovery);
        return false;
    }
    ask_before(editor, REQUEST_QUIT);
    return true;
}

const Screen EDITOR_SCREEN = {"editor", sizeof(Editor), show, open_editor, objects_to_closing};

Editor *editor_of(const Stack *stack) {
    return stack_find(stack, &EDITOR_SCREEN);
}

static bool has_unsaved_work(const Shelf *shelf) {
    return recovery_finds_work(shelf_maps_folder(shelf).text);
}

static void start_on(Shell *shell, const char *path, bool is_home) {
    Editor *editor = stack_push(shell->stack, &EDITOR_SCREEN);
    if (path && (file_exists(path) || !is_home)) {
        open_file(editor, path, is_home);
    } else {
        editor->home = home_at(path ? path : "", (Bytes){0});
        new_page_open(editor);
    }
    if (has_unsaved_work(shell->profile->shelf)) {
        recover_page_open(editor);
    }
}

static void start(Shell *shell, const char *path) {
    // A campaign's map has no file of its own to save to.
    start_on(shell, path, !path || !campaign_file_split_path(path, &(Path){0}));
}

static void start_on_copy(Shell *shell, const char *path) {
    start_on(shell, path, false);
}

static const Game *edited_game(const Stack *stack) {
    const Editor *editor = editor_of(stack);
    MapKind kind = campaign_page_kind(stack);
    return editor ? games_for_map(kind < MAP_KIND_COUNT ? kind : editor->draft->legend->kind)
                  : NULL;
}

static void keep_work(Stack *stack) {
    Editor *editor = editor_of(stack);
    if (editor) {
        recovery_keep_now(&editor->recovery, editor->draft, &editor->home);
    }
    campaign_page_keep_work(stack);
}

static void give(Stack *stack, Devices devices, Trace *trace) {
    Editor *editor = stack_given(stack, &EDITOR_SCREEN);
    editor->preview.devices = devices;
    editor->chrome.trace = trace;
}

const EditorCalls EDITOR = {give,          start,          start_on_copy,
                            edited_game,   keep_work,      has_unsaved_work,
                            thumbnail_new, thumbnail_read, thumbnail_draw};
