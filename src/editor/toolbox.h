// The tools, and what each does to a draft between a press and a release. A gesture is in the
// draft's open step while it lasts, so the plan, the check and the preview all show it.
#pragma once

#include "editor/clipping.h"
#include "editor/sculpting.h"

typedef enum {
    TOOL_BRUSH,
    TOOL_LINE,
    TOOL_FRAME,
    TOOL_BOX,
    TOOL_FILL,
    TOOL_SELECT,
    TOOL_PICK,
    TOOL_PAN,
    TOOL_ARRANGE, // these two are for a temple's things
    TOOL_WIRE,
    TOOL_COUNT,
} Tool;

typedef enum {
    GESTURE_IDLE,
    GESTURE_PAINT,
    GESTURE_SELECT,
    GESTURE_MOVE,
    GESTURE_COPY,
    GESTURE_PASTE, // follows the pointer with no button held, until the next release
    GESTURE_PLACE, // this and what follows are arranging.c's
    GESTURE_DRAG,
    GESTURE_DRAG_COPY,
    GESTURE_BEND, // a new point in a cord, after `gripped_anchor`
    GESTURE_WIRE,
} ToolGesture;

// A zeroed Toolbox holds the brush. Its owner calls toolbox_release.
typedef struct {
    Tool tool;
    Tool painting_tool; // the last that was not for picking, selecting or panning
    Brush brush;        // what the painting tools lay down: one of the four that follow
    uint8_t paint;
    const Form *form;
    float metres[BRUSH_COUNT]; // as a Chisel's
    LookId look;
    bool mirror_across, mirror_down;
    Area selection;
    int chosen; // a thing; 0, which is the `level` statement, for none
    Clipping clipboard;

    ToolGesture gesture;
    uint8_t ink; // of this gesture
    Cell from, at;
    Clipping lifted;
    bool erases;
    Buffer marks; // the Cells that it sculpts

    Vec2 pointer; // in a Thing's units
    Vec2 gripped_at, followed, dragged_by;
    int gripped, gripped_anchor; // the second is -1 for the whole thing
    bool was_chosen;             // before it was gripped
} Toolbox;

void toolbox_release(Toolbox *toolbox);
void toolbox_take_tool(Toolbox *toolbox, Draft *draft, Tool tool);
// Goes back to painting, if the tool was not for that.
void toolbox_take_paint(Toolbox *toolbox, Draft *draft, uint8_t code);
void toolbox_take_brush(Toolbox *toolbox, Draft *draft, Brush brush);
// With what is in a cell.
void toolbox_pick(Toolbox *toolbox, Draft *draft, Cell cell);
// NULL for none.
const Thing *toolbox_chosen(const Toolbox *toolbox, const Draft *draft);

// `other` erases where a tool would paint, and copies where it would move.
void toolbox_press(Toolbox *toolbox, Draft *draft, Cell cell, bool other);
void toolbox_move(Toolbox *toolbox, Draft *draft, Cell cell);
void toolbox_let_go(Toolbox *toolbox, Draft *draft);
void toolbox_cancel(Toolbox *toolbox, Draft *draft);

// These work on the selection, or else on the chosen thing.
void toolbox_select(Toolbox *toolbox, const Draft *draft, Area area);
void toolbox_copy(Toolbox *toolbox, const Draft *draft);
void toolbox_erase(Toolbox *toolbox, Draft *draft);
// Left to right; and a quarter turn clockwise. While pasting, they work on what is pasted.
void toolbox_flip(Toolbox *toolbox, Draft *draft);
void toolbox_turn(Toolbox *toolbox, Draft *draft);

bool toolbox_can_paste(const Toolbox *toolbox, const Draft *draft);
void toolbox_begin_paste(Toolbox *toolbox, Draft *draft, Cell cell);
