// The tools, and what each does to a draft between a press and a release. A gesture is in the
// draft's open step while it lasts, so the plan, the check and the preview all show it.
#pragma once

#include "editor/draft.h"

typedef enum {
    TOOL_BRUSH,
    TOOL_LINE,
    TOOL_FRAME,
    TOOL_BOX,
    TOOL_FILL,
    TOOL_SELECT,
    TOOL_PICK,
    TOOL_PAN,
    TOOL_COUNT,
} Tool;

typedef enum {
    GESTURE_IDLE,
    GESTURE_PAINT,
    GESTURE_SELECT,
    GESTURE_MOVE,
    GESTURE_COPY,
    GESTURE_PASTE, // follows the pointer with no button held, until the next release
} ToolGesture;

// A rectangle of cells, off the map.
typedef struct {
    const Legend *legend;
    Cell size;
    Buffer codes;
} Clipping;

// A zeroed Toolbox holds the brush. Its owner calls toolbox_release.
typedef struct {
    Tool tool;
    Tool painting_tool; // the last that was not for picking, selecting or panning
    uint8_t paint;
    bool mirror_across, mirror_down;
    Area selection;
    Clipping clipboard;

    ToolGesture gesture;
    uint8_t ink; // of this gesture
    Cell from, at;
    Area lifted_from;
    Clipping lifted;
} Toolbox;

void toolbox_release(Toolbox *toolbox);
void toolbox_take_tool(Toolbox *toolbox, Draft *draft, Tool tool);
// Goes back to painting, if the tool was not for that.
void toolbox_take_paint(Toolbox *toolbox, Draft *draft, uint8_t code);

// `other` erases where a tool would paint, and copies where it would move.
void toolbox_press(Toolbox *toolbox, Draft *draft, Cell cell, bool other);
void toolbox_move(Toolbox *toolbox, Draft *draft, Cell cell);
void toolbox_let_go(Toolbox *toolbox, Draft *draft);
void toolbox_cancel(Toolbox *toolbox, Draft *draft);

// These work on the selection.
void toolbox_select(Toolbox *toolbox, const Draft *draft, Area area);
void toolbox_copy(Toolbox *toolbox, const Draft *draft);
void toolbox_erase(Toolbox *toolbox, Draft *draft);
// Left to right; and a quarter turn clockwise. While pasting, they work on what is pasted.
void toolbox_flip(Toolbox *toolbox, Draft *draft);
void toolbox_turn(Toolbox *toolbox, Draft *draft);

bool toolbox_can_paste(const Toolbox *toolbox, const Draft *draft);
void toolbox_begin_paste(Toolbox *toolbox, Draft *draft, Cell cell);
