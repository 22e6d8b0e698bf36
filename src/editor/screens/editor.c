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
    *toolbox = (Toolbox){.paint = draft->legend->wall,
                         .metres = {[BRUSH_FLOOR] = 2,
                                    [BRUSH_PIT] = 3,
                                    [BRUSH_CEILING] = 7,
                                    [BRUSH_STAIRS] = 2,
                                    [BRUSH_RAMP] = 1},
                         .clipboard = toolbox->clipboard,
                         .lifted = toolbox->lifted,
                         .marks = toolbox->marks};
    editor->palette_page = 0;
    editor->preview.tried_count = 0;
    editor->preview.state = draft->legend->kind == MAP_TEMPLE ? NULL : editor->preview.state;
    editor->plan.fitted = true;
    editor->pinned = (Cell){draft->size.x / 2, draft->size.y / 2};
    draft_find(draft, draft->legend->start, &editor->pinned);
    int start = outline_first(draft_outline(draft), "start");
    if (start != NO_THING && draft_contains(draft, cell_nearest(draft_thing(draft, start)->at))) {
        editor->pinned = cell_nearest(draft_thing(draft, start)->at);
    }
    toolbox->tool = draft->is_level ? TOOL_ARRANGE : TOOL_BRUSH;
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
    arena_release(&editor->level_check.arena);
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
    editor->draft->language = editor->ui->language;
    editor->offer = kinds_offered(arena, editor->draft->forms);
    editor->plan.artwork = &editor->chrome.artwork;
    editor->recovery.folder = shelf_maps_folder(shell->profile->shelf);
    artwork_load(&editor->chrome.artwork, arena, shell->data, shell->error);
    arena_defer(arena, close_editor, editor);
    draft_clear(editor->draft,
                shell->game && shell->game->legend ? shell->game->legend->kind : MAP_DUNGEON,
                FIRST_SIZE);
    editor_start_afresh(editor);
}

// The live check knows nothing of a boss's court, and takes moving walls to be sunk.
static bool must_be_read_whole(const Draft *draft) {
    bool must = draft_value(draft, "boss").length > 0;
    for (int i = 0; i < draft->size.x * draft->size.y && !must; i++) {
        must = draft->cells[i / draft->size.x][i % draft->size.x] > CODE_MOVING_WALLS;
    }
    return must;
}

// The game's own reader judges the header, over a grid that has nothing wrong with it; or the
// whole map.
static void check_header(Editor *editor, bool is_whole) {
    static const char *const GRIDS[NOTATION_COUNT] = {"-MTX", "3,1", "%%P.%%"};
    const Draft *draft = editor->draft;
    const Data *data = editor->data;
    Buffer *map = &editor->checked_header;
    Arena scratch = {0};
    Problems *problems = ARENA_NEW(&scratch, Problems, 1);
    map->size = 0;
    buffer_append(map, draft->header.data, draft->header.size);
    buffer_print(map, "%s", GRIDS[draft->notation]);
    Buffer whole = {0};
    if (is_whole) {
        draft_write(draft, &whole);
    }
    Scenario scenario = {games_for_map(draft->legend->kind)->rules,
                         text_in(is_whole ? &whole : map), SCENARIO_OWN_MAP};
    scenario.rules->load(&scenario, &scratch, data, "", problems, &(Error){0});
    map->size = draft->header.size;
    editor->header_problem = (Problem){0};
    buffer_release(&whole);
    int header_lines = 0;
    for (Text rest = text_in(&draft->header); text_next_line(&rest, &(Text){0});) {
        header_lines++;
    }
    for (int i = problems->count - 1; i >= 0; i--) {
        const Problem *problem = &problems->items[i];
        bool counts =
            problem->line <= header_lines || (is_whole && problem->severity == SEVERITY_ERROR);
        if (counts && problem->severity >= editor->header_problem.severity) {
            editor->header_problem = problems->items[i];
        }
    }
    arena_release(&scratch);
}

static void check_level(Editor *editor) {
    LevelCheck *check = &editor->level_check;
    editor->header_problem = (Problem){0};
    editor->checked_header.size = 0;
    if (check->revision != editor->draft->revision && !draft_is_midway(editor->draft)) {
        level_check_run(check, editor->draft, editor->data);
    }
    editor->is_checked &= check->revision == editor->draft->revision;
}

static void check_map(Editor *editor) {
    const Draft *draft = editor->draft;
    const Buffer *header = &draft->header;
    if (editor->checked_header.size != header->size ||
        (header->size > 0 &&
         memcmp(editor->checked_header.data, header->data, header->size) != 0)) {
        check_header(editor, false);
    }
    if (editor->is_checked && editor->checked_revision != draft->revision &&
        !draft_is_midway(draft) && draft->legend->kind == MAP_DUNGEON) {
        bool is_whole = editor->live_check.findings.winnable && must_be_read_whole(draft);
        editor->checked_revision = draft->revision;
        if (is_whole || editor->header_problem.message[0]) {
            check_header(editor, is_whole);
        }
    }
}

void editor_check(Editor *editor) {
    editor->is_checked =
        live_check_advance(&editor->live_check, editor->draft, CHECKED_CELLS_A_FRAME);
    (editor->draft->is_level ? check_level : check_map)(editor);
}

bool editor_is_winnable(const Editor *editor) {
    return editor->live_check.findings.winnable &&
           editor->header_problem.severity != SEVERITY_ERROR &&
           !(editor->draft->is_level && editor->level_check.has_error);
}
