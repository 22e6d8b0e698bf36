#include "editor/screens/editor.h"

#include "editor/draft_text.h"
#include "shell/games.h"
#include "shell/own_maps.h"
#include "shell/shell.h"

#include <string.h>

enum { CHECKED_CELLS_A_FRAME = 12000 };
static const Cell FIRST_SIZE = {21, 15};

Text editor_caption(const Editor *editor) {
    Arena scratch = {0};
    Text title = ui_copy(editor->ui, draft_title(editor->draft, &scratch));
    arena_release(&scratch);
    if (title.length > 0) {
        return title;
    }
    return editor->home.path.text[0] ? text_of(path_name(editor->home.path.text))
                                     : ui_word(editor->ui, "editor.untitled");
}

void editor_start_afresh(Editor *editor) {
    const Draft *draft = editor->draft;
    Toolbox *toolbox = &editor->toolbox;
    *toolbox = (Toolbox){
        .paint = draft->legend->wall, .clipboard = toolbox->clipboard, .lifted = toolbox->lifted};
    editor->plan.fitted = true;
    editor->pinned = (Cell){draft->size.x / 2, draft->size.y / 2};
    draft_find(draft, draft->legend->start, &editor->pinned);
    editor->cursor = editor->pinned;
    editor->checked_header.size = 0;
    editor->header_problem = (Problem){0};
    live_check_release(&editor->live_check);
    trials_release(&editor->trials);
}

static void close_editor(void *resource) {
    Editor *editor = resource;
    recovery_release(&editor->recovery);
    proving_release(&editor->proof.proving);
    trials_release(&editor->trials);
    live_check_release(&editor->live_check);
    preview_release(&editor->preview);
    toolbox_release(&editor->toolbox);
    plan_release(&editor->plan);
    buffer_release(&editor->request.map);
    buffer_release(&editor->checked_header);
}

void editor_open(Editor *editor, Shell *shell, Arena *arena) {
    editor->ui = editor->chrome.ui = shell->ui;
    editor->stack = shell->stack;
    editor->notice = shell->notice;
    editor->profile = shell->profile;
    editor->data = shell->data;
    editor->error = editor->preview.error = shell->error;
    editor->offscreen = editor->preview.loads_at_once = shell->offscreen;
    editor->shell = shell;
    editor->draft = draft_new(arena);
    editor->plan.artwork = &editor->chrome.artwork;
    editor->recovery.folder = shelf_maps_folder(shell->profile->shelf);
    artwork_load(&editor->chrome.artwork, arena, shell->data, shell->error);
    arena_defer(arena, close_editor, editor);
    draft_clear(editor->draft,
                shell->game && shell->game->legend ? shell->game->legend->kind : MAP_DUNGEON,
                FIRST_SIZE);
    editor_start_afresh(editor);
}

// The game's own reader judges the header, over a grid that has nothing wrong with it.
static void check_header(Editor *editor) {
    static const char *const GRIDS[NOTATION_COUNT] = {"-MTX", "3,1", "%%P.%%"};
    const Draft *draft = editor->draft;
    const Data *data = editor->data;
    Buffer *map = &editor->checked_header;
    Arena scratch = {0};
    Problems *problems = ARENA_NEW(&scratch, Problems, 1);
    map->size = 0;
    buffer_append(map, draft->header.data, draft->header.size);
    buffer_print(map, "%s", GRIDS[draft->notation]);
    Scenario scenario = {games_for_map(draft->legend->kind)->rules, text_in(map), SCENARIO_OWN_MAP};
    scenario.rules->load(&scenario, &scratch, data, "", problems, &(Error){0});
    map->size = draft->header.size;
    editor->header_problem = (Problem){0};
    for (int i = problems->count - 1; i >= 0; i--) {
        if (problems->items[i].severity >= editor->header_problem.severity) {
            editor->header_problem = problems->items[i];
        }
    }
    arena_release(&scratch);
}

void editor_check(Editor *editor) {
    const Buffer *header = &editor->draft->header;
    if (editor->checked_header.size != header->size ||
        (header->size > 0 &&
         memcmp(editor->checked_header.data, header->data, header->size) != 0)) {
        check_header(editor);
    }
    editor->is_checked =
        live_check_advance(&editor->live_check, editor->draft, CHECKED_CELLS_A_FRAME);
}

bool editor_is_winnable(const Editor *editor) {
    return editor->live_check.findings.winnable &&
           editor->header_problem.severity != SEVERITY_ERROR;
}
