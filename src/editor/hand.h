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
    GRIP_IDLE,
    GRIP_PAINT,
    GRIP_SELECT,
    GRIP_MOVE,
    GRIP_COPY,
    GRIP_PASTE, // follows the pointer with no button held, until the next release
} Grip;

// A rectangle of cells, off the map.
typedef struct {
    const Legend *legend;
    Cell size;
    Buffer codes;
} Clipping;

// A zeroed Hand holds the brush. Its owner calls hand_release_memory.
typedef struct {
    Tool tool;
    Tool painting_tool; // the last that was not for picking, selecting or panning
    uint8_t paint;
    bool mirror_across, mirror_down;
    Area selection;
    Clipping clipboard;

    Grip grip;
    uint8_t ink; // of this gesture
    Cell from, at;
    Area lifted_from;
    Clipping lifted;
} Hand;

void hand_release_memory(Hand *hand);
void hand_take_tool(Hand *hand, Draft *draft, Tool tool);
// Goes back to painting, if the tool was not for that.
void hand_take_paint(Hand *hand, Draft *draft, uint8_t code);

// `other` erases where a tool would paint, and copies where it would move.
void hand_press(Hand *hand, Draft *draft, Cell cell, bool other);
void hand_move(Hand *hand, Draft *draft, Cell cell);
void hand_lift(Hand *hand, Draft *draft);
void hand_cancel(Hand *hand, Draft *draft);

// These work on the selection.
void hand_select(Hand *hand, const Draft *draft, Area area);
void hand_copy(Hand *hand, const Draft *draft);
void hand_erase(Hand *hand, Draft *draft);
// Left to right; and a quarter turn clockwise. While pasting, they work on what is pasted.
void hand_flip(Hand *hand, Draft *draft);
void hand_turn(Hand *hand, Draft *draft);

bool hand_can_paste(const Hand *hand, const Draft *draft);
void hand_begin_paste(Hand *hand, Draft *draft, Cell cell);
