#include "editor/screens/commands.h"

#include "editor/draft_text.h"
#include "editor/screens/answers.h"
#include "editor/screens/ask_page.h"
#include "editor/screens/campaign_page.h"
#include "editor/screens/details_page.h"
#include "editor/screens/help_page.h"
#include "editor/screens/inspector.h"
#include "editor/screens/new_page.h"
#include "editor/screens/open_page.h"
#include "editor/screens/palette.h"
#include "editor/screens/playtest.h"
#include "editor/screens/resize_page.h"
#include "editor/screens/save_page.h"
#include "editor/screens/tuning_page.h"
#include "shell/games.h"
#include "shell/own_maps.h"

// The chosen thing stays so, if it is still where it was in the text.
static void undo_or_redo(Editor *editor, bool undoes) {
    Toolbox *toolbox = &editor->toolbox;
    const Thing *chosen = toolbox_chosen(toolbox, editor->draft);
    const Form *form = chosen ? chosen->form : NULL;
    int count = draft_outline(editor->draft)->count;
    (undoes ? draft_undo : draft_redo)(editor->draft);
    chosen = toolbox_chosen(toolbox, editor->draft);
    if (!chosen || chosen->form != form || draft_outline(editor->draft)->count != count) {
        toolbox->chosen = 0;
    }
    toolbox->selection = (Area){0};
}

static void start_or_stop_bots(Editor *editor) {
    if (editor->trials.running) {
        trials_stop(&editor->trials);
    } else if (editor->is_checked && !editor_is_winnable(editor)) {
        notice_show(editor->notice, ui_word(editor->ui, "editor.mend_first"));
    } else {
        Error error = {0};
        Buffer map = {0};
        draft_write(editor->draft, &map);
        trials_begin(&editor->trials, games_for_map(editor->draft->legend->kind), text_in(&map),
                     ui_word(editor->ui, "editor.this_map").start,
                     editor->profile->settings.difficulty, &error);
        editor->tried_revision = editor->draft->revision;
        buffer_release(&map);
        notice_report(editor->notice, &error);
    }
}

// These leave a stroke or a paste going. False for any other.
static bool do_without_ending_gesture(Editor *editor, int action) {
    const float closer = 1.5f;
    Plan *plan = &editor->plan;
    if (action == EDIT_FLIP || action == EDIT_TURN) {
        (action == EDIT_FLIP ? toolbox_flip : toolbox_turn)(&editor->toolbox, editor->draft);
    } else if (action == EDIT_ZOOM_IN || action == EDIT_ZOOM_OUT) {
        plan_zoom(plan, editor->draft, action == EDIT_ZOOM_IN ? closer : 1 / closer,
                  rect_middle(plan->room));
    } else if (action == EDIT_TRY) {
        inspector_try(editor);
    } else if (action == EDIT_FIT) {
        plan->fitted = true;
    }
    editor->hides_route ^= action == EDIT_ROUTE;
    editor->preview.turns += action == EDIT_LOOK;
    return action >= EDIT_FLIP && action <= EDIT_LOOK;
}

static void edit(Editor *editor, int action) {
    Toolbox *toolbox = &editor->toolbox;
    Draft *draft = editor->draft;
    toolbox->mirror_across ^= action == EDIT_MIRROR_ACROSS;
    toolbox->mirror_down ^= action == EDIT_MIRROR_DOWN;
    if (action == EDIT_CUT || action == EDIT_COPY) {
        toolbox_copy(toolbox, draft);
    }
    if (action < TOOL_COUNT) {
        toolbox_take_tool(toolbox, draft, (Tool)action);
    } else if (action == EDIT_PREVIOUS_PAINT || action == EDIT_NEXT_PAINT) {
        palette_step(editor, action == EDIT_NEXT_PAINT ? 1 : -1);
    } else if (action == EDIT_UNDO || action == EDIT_REDO) {
        undo_or_redo(editor, action == EDIT_UNDO);
    } else if (action == EDIT_SELECT_ALL) {
        toolbox_take_tool(toolbox, draft, TOOL_SELECT);
        toolbox->chosen = 0;
        toolbox_select(toolbox, draft, (Area){{0, 0}, draft->size});
    } else if (action == EDIT_CUT || action == EDIT_ERASE) {
        toolbox_erase(toolbox, draft);
    } else if (action == EDIT_PASTE) {
        toolbox_begin_paste(toolbox, draft, editor->cursor);
    }
}

void command_do(Editor *editor, int action) {
    static void (*const STEPS[EDIT_COUNT])(Editor * editor) = {
        [EDIT_NEW] = new_page_open,          [EDIT_OPEN] = open_page_open,
        [EDIT_SAVE] = save_or_ask_for_name,  [EDIT_SAVE_AS] = save_page_open,
        [EDIT_DETAILS] = details_page_open,  [EDIT_RESIZE] = resize_page_open,
        [EDIT_TUNING] = tuning_page_open,    [EDIT_LIST] = answers_open_list,
        [EDIT_BOTS] = start_or_stop_bots,    [EDIT_HELP] = help_page_open,
        [EDIT_CAMPAIGN] = campaign_page_open};
    if (do_without_ending_gesture(editor, action)) {
        return;
    }
    bool was_midway = editor->toolbox.gesture != GESTURE_IDLE;
    toolbox_cancel(&editor->toolbox, editor->draft);
    if (STEPS[action]) {
        STEPS[action](editor);
    } else if (action == EDIT_PLAY || action == EDIT_PLAY_HERE) {
        playtest_begin(editor, action == EDIT_PLAY_HERE);
    } else if (action == EDIT_LEAVE) {
        ask_before(editor, REQUEST_LEAVE);
    } else if (action != EDIT_UNDO || !was_midway) {
        edit(editor, action);
    }
}

void command_do_asked(Editor *editor) {
    int action = edit_action_asked(editor);
    if (editor->ui->frame.pressed[KEY_ESCAPE]) {
        toolbox_cancel(&editor->toolbox, editor->draft);
        editor->toolbox.selection = (Area){0};
        editor->toolbox.chosen = 0;
    } else if (editor->question.kind != QUESTION_NONE) {
        answers_open(editor);
    } else if (action != EDIT_NONE) {
        command_do(editor, action);
    }
}
