// Everything that has a button or a key.
#pragma once

#include "editor/screens/editor.h"

// The tools come first, in their order.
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
    EDIT_TRY,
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
    EDIT_TUNING,
    EDIT_LIST,
    EDIT_CAMPAIGN,
    EDIT_PLAY,
    EDIT_PLAY_HERE,
    EDIT_BOTS,
    EDIT_HELP,
    EDIT_LEAVE,
    EDIT_COUNT,
    EDIT_NONE = EDIT_COUNT,
} EditAction;

Button edit_action_button(const Editor *editor, int action, bool labelled);
// Draws its button. A click on that is what edit_action_asked gives at the end of the frame.
void edit_action_offer(Editor *editor, Rect rect, int action, bool labelled);
// The one whose shortcut was typed in this frame, whether or not it can be done; or EDIT_NONE.
int edit_action_typed(const Frame *frame);
// What was clicked or typed in this frame, and can be done; or EDIT_NONE.
int edit_action_asked(const Editor *editor);
