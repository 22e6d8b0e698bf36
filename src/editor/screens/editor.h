// What the files of the editor's screens share.
#pragma once

#include "editor/draft_text.h"
#include "editor/plan.h"
#include "editor/screens/chrome.h"
#include "editor/screens/preview.h"
#include "editor/screens/rescue.h"
#include "editor/screens/screens.h"
#include "editor/screens/trials.h"
#include "shell/own_maps.h"

// Something that would lose unsaved work, and waits while the player is asked about that.
typedef struct {
    enum { REQUEST_NONE, REQUEST_LOAD, REQUEST_LEAVE, REQUEST_QUIT } kind;
    Buffer map;
    Path home, name;
} Request;

typedef struct {
    App *app;
    Draft *draft;
    Path home; // the file that it is saved in; empty for none yet
    Path name; // to suggest for one
    Request request;
    Rescue rescue;

    Chrome chrome;
    Plan plan;
    Hand hand;
    Cell pinned;   // that was last clicked
    Cell cursor;   // under the pointer while that is on the plan; else `pinned`
    bool pointing; // at the plan
    bool panning;
    Vec2 last_pointer;
    bool hides_route;
    int action; // that was clicked in this frame, or EDIT_NONE
    Preview preview;

    Survey survey;
    bool is_surveyed; // as it is now
    Buffer checked_header;
    Problem header_problem; // without a message if there is none
    Trials trials;
    int tried_revision;
} Editor;

extern const Screen EDITOR_SCREEN, EDITOR_NEW, EDITOR_OPEN, EDITOR_SAVE_AS, EDITOR_DETAILS,
    EDITOR_RESIZE, EDITOR_HELP, EDITOR_ASK, EDITOR_RECOVER;

// editor.c

// The one that is on the stack.
Editor *editor_of(App *app);
// Draws it all, and acts on the pointer unless the chrome is deaf.
void editor_draw(Editor *editor);
// Closes whatever covers it.
void editor_uncover(Editor *editor);
// After the draft has been replaced.
void editor_start_afresh(Editor *editor);
// Its title, or else the name of its file.
Text editor_caption(const Editor *editor);

// panels.c and report.c

#define PALETTE_STEP 40.0f // from one of its squares to the next

typedef struct {
    Rect bar, palette, strip, plan, status, side;
} Layout;

void panels_work(Editor *editor, const Layout *layout);
void report_work(Editor *editor, Rect side);
// Checks for one more frame.
void report_check(Editor *editor);
bool report_is_winnable(const Editor *editor);

// actions.c: everything that has a button or a key. The tools come first, in their order.

typedef enum {
    EDIT_MIRROR_ACROSS = TOOL_COUNT,
    EDIT_MIRROR_DOWN,
    EDIT_PREVIOUS_PAINT,
    EDIT_NEXT_PAINT,
    EDIT_UNDO,
    EDIT_REDO,
    EDIT_SELECT_ALL,
    EDIT_CUT,
    EDIT_COPY,
    EDIT_PASTE,
    EDIT_ERASE,
    EDIT_FLIP,
    EDIT_TURN,
    EDIT_ROUTE,
    EDIT_ZOOM_OUT,
    EDIT_FIT,
    EDIT_ZOOM_IN,
    EDIT_LOOK,
    EDIT_NEW,
    EDIT_OPEN,
    EDIT_SAVE,
    EDIT_SAVE_AS,
    EDIT_DETAILS,
    EDIT_RESIZE,
    EDIT_PLAY,
    EDIT_PLAY_HERE,
    EDIT_BOTS,
    EDIT_HELP,
    EDIT_LEAVE,
    EDIT_COUNT,
    EDIT_NONE = EDIT_COUNT,
} EditAction;

Button edit_action_button(const Editor *editor, int action, bool labelled);
// Draws its button, and does it at the end of the frame if that is clicked.
void edit_action_offer(Editor *editor, Rect rect, int action, bool labelled);
// Does what was clicked or typed in this frame.
void edit_action_finish_frame(Editor *editor);

// storage.c

// Each asks first if there is unsaved work.
void storage_request(Editor *editor, int kind);
// `home` may be NULL, for a map that is to be saved under a new name, such as `name`.
void storage_request_map(Editor *editor, Text map, const char *home, const char *name);
void storage_request_file(Editor *editor, const char *path, bool is_home);
void storage_do_request(Editor *editor);
// To its home, or else by way of asking for one. Grants any request once it is saved.
void storage_save(Editor *editor);
bool storage_save_at(Editor *editor, const char *path);

// playtest.c

void playtest_begin(Editor *editor, bool from_cursor);

// pages.c

// Draws the editor behind a page of this size, and gives the room below its title.
Rect page_begin(App *app, Vec2 size, const char *title_key);
// Before a widget that Enter would change: takes an Enter that is meant for the whole page. Space
// and the pad still work the widget.
bool page_take_enter(Ui *ui);
// One of `count` along the foot of that room.
bool page_button(Ui *ui, Rect room, int index, int count, Text label);
// The last of them, which Escape presses too. It also moves the focus, so it comes last.
bool page_cancel(Ui *ui, Rect room, int count, const char *key);
