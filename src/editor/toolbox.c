#include "editor/toolbox.h"

#include <stdlib.h>

void toolbox_release(Toolbox *toolbox) {
    buffer_release(&toolbox->clipboard.codes);
    buffer_release(&toolbox->lifted.codes);
}

void toolbox_take_tool(Toolbox *toolbox, Draft *draft, Tool tool) {
    toolbox_cancel(toolbox, draft);
    toolbox->tool = tool;
    toolbox->painting_tool = tool < TOOL_SELECT ? tool : toolbox->painting_tool;
    toolbox->selection = tool == TOOL_SELECT || tool == TOOL_PAN ? toolbox->selection : (Area){0};
}

void toolbox_take_paint(Toolbox *toolbox, Draft *draft, uint8_t code) {
    toolbox_take_tool(toolbox, draft, toolbox->painting_tool);
    toolbox->paint = code;
}

static Area area_between(Cell a, Cell b) {
    return (Area){{int_min(a.x, b.x), int_min(a.y, b.y)}, {abs(a.x - b.x) + 1, abs(a.y - b.y) + 1}};
}

static Area within_map(const Draft *draft, Area area) {
    Cell low = {int_max(area.corner.x, 0), int_max(area.corner.y, 0)};
    Cell size = {int_min(area.corner.x + area.size.x, draft->size.x) - low.x,
                 int_min(area.corner.y + area.size.y, draft->size.y) - low.y};
    return size.x > 0 && size.y > 0 ? (Area){low, size} : (Area){0};
}

static Cell cell_of(Area area, int index) {
    return cell_add(area.corner, (Cell){index % area.size.x, index / area.size.x});
}

// The reflections go first, so that on the mirror's own line the ink is as it was chosen. They
// never paint over the start or the Balm. In a fill, they paint only cells that match this one.
static void dab(const Toolbox *toolbox, Draft *draft, Cell cell) {
    for (int mirrors = 3; mirrors > 0; mirrors--) {
        bool across = mirrors & 1;
        bool down = mirrors & 2;
        Cell image = {across ? draft->size.x - 1 - cell.x : cell.x,
                      down ? draft->size.y - 1 - cell.y : cell.y};
        bool spared =
            draft_paint_at(draft, image)->single ||
            (toolbox->tool == TOOL_FILL && draft_at(draft, image) != draft_at(draft, cell));
        if ((!across || toolbox->mirror_across) && (!down || toolbox->mirror_down) && !spared) {
            uint8_t code =
                across ? legend_reflected(draft->legend, toolbox->ink, true) : toolbox->ink;
            draft_put(draft, image, down ? legend_reflected(draft->legend, code, false) : code);
        }
    }
    draft_put(draft, cell, toolbox->ink);
}

// It never steps diagonally, so that a passage drawn with it can be walked.
static void draw_line(const Toolbox *toolbox, Draft *draft, Cell from, Cell to) {
    Cell span = {abs(to.x - from.x), abs(to.y - from.y)};
    dab(toolbox, draft, from);
    for (Cell gone = {0, 0}; !cell_equals(gone, span);) {
        if (gone.y == span.y || (2 * gone.x + 1) * span.y < (2 * gone.y + 1) * span.x) {
            from.x += to.x > from.x ? 1 : -1;
            gone.x++;
        } else {
            from.y += to.y > from.y ? 1 : -1;
            gone.y++;
        }
        dab(toolbox, draft, from);
    }
}

static void draw_rectangle(const Toolbox *toolbox, Draft *draft, Area whole, bool solid) {
    Area inside = {cell_add(whole.corner, (Cell){1, 1}), cell_add(whole.size, (Cell){-2, -2})};
    Area area = within_map(draft, whole);
    for (int i = 0; i < area.size.x * area.size.y; i++) {
        if (solid || !area_contains(inside, cell_of(area, i))) {
            dab(toolbox, draft, cell_of(area, i));
        }
    }
}

// The whole patch is found before any of it is painted, since a reflection may fall within it.
static void fill(const Toolbox *toolbox, Draft *draft, Cell from) {
    Arena scratch = {0};
    Cell *patch = ARENA_NEW(&scratch, Cell, draft->size.x * draft->size.y);
    bool *seen = ARENA_NEW(&scratch, bool, draft->size.x * draft->size.y);
    int count = 1;
    patch[0] = from;
    seen[from.y * draft->size.x + from.x] = true;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < GRID_SIDES; side++) {
            Cell next = cell_add(patch[i], GRID_STEPS[side]);
            if (draft_contains(draft, next) && !seen[next.y * draft->size.x + next.x] &&
                draft_at(draft, next) == draft_at(draft, from)) {
                seen[next.y * draft->size.x + next.x] = true;
                patch[count++] = next;
            }
        }
    }
    while (count > 0) {
        dab(toolbox, draft, patch[--count]);
    }
    arena_release(&scratch);
}

static void paint(const Toolbox *toolbox, Draft *draft, Cell to) {
    if (draft->legend->paints[toolbox->ink].single) {
        draft_revert(draft);
        draft_put(draft, to, toolbox->ink);
    } else if (toolbox->tool == TOOL_BRUSH) {
        draw_line(toolbox, draft, toolbox->at, to);
    } else if (toolbox->tool == TOOL_FILL) {
        draft_revert(draft);
        if (draft_contains(draft, to)) {
            fill(toolbox, draft, to);
        }
    } else if (toolbox->tool == TOOL_LINE) {
        draft_revert(draft);
        draw_line(toolbox, draft, toolbox->from, to);
    } else {
        draft_revert(draft);
        draw_rectangle(toolbox, draft, area_between(toolbox->from, to), toolbox->tool == TOOL_BOX);
    }
}

static void clip(Clipping *clipping, const Draft *draft, Area area) {
    *clipping =
        (Clipping){draft->legend, area.size, {clipping->codes.data, 0, clipping->codes.room}};
    uint8_t *codes = buffer_extend(&clipping->codes, (size_t)area.size.x * (size_t)area.size.y);
    for (int i = 0; i < area.size.x * area.size.y; i++) {
        codes[i] = draft_at(draft, cell_of(area, i));
    }
}

static void clear(Draft *draft, Area area) {
    for (int i = 0; i < area.size.x * area.size.y; i++) {
        draft_put(draft, cell_of(area, i), draft->legend->floor);
    }
}

// A copy of the start or the Balm is floor, if the map still has its own.
static void stamp(Toolbox *toolbox, Draft *draft, const Clipping *clipping, Cell corner) {
    Area area = {corner, clipping->size};
    for (int i = 0; i < area.size.x * area.size.y; i++) {
        uint8_t code = clipping->codes.data[i];
        Cell own;
        bool spare = draft->legend->paints[code].single && draft_find(draft, code, &own) &&
                     !area_contains(area, own);
        draft_put(draft, cell_of(area, i), spare ? draft->legend->floor : code);
    }
    toolbox->selection = within_map(draft, area);
}

static void carry(Toolbox *toolbox, Draft *draft, Cell to) {
    draft_revert(draft);
    if (toolbox->gesture == GESTURE_PASTE) {
        Cell size = toolbox->clipboard.size;
        stamp(toolbox, draft, &toolbox->clipboard, (Cell){to.x - size.x / 2, to.y - size.y / 2});
        return;
    }
    Cell shift = {to.x - toolbox->from.x, to.y - toolbox->from.y};
    toolbox->selection = toolbox->lifted_from;
    if (!cell_equals(to, toolbox->from)) {
        clear(draft, toolbox->gesture == GESTURE_MOVE ? toolbox->lifted_from : (Area){0});
        stamp(toolbox, draft, &toolbox->lifted, cell_add(toolbox->lifted_from.corner, shift));
    }
}

static void follow(Toolbox *toolbox, Draft *draft, Cell to) {
    if (toolbox->gesture == GESTURE_PAINT) {
        paint(toolbox, draft, to);
    } else if (toolbox->gesture == GESTURE_SELECT) {
        toolbox_select(toolbox, draft, area_between(toolbox->from, to));
    } else if (toolbox->gesture != GESTURE_IDLE) {
        carry(toolbox, draft, to);
    }
    toolbox->at = to;
}

void toolbox_press(Toolbox *toolbox, Draft *draft, Cell cell, bool other) {
    if (toolbox->gesture != GESTURE_IDLE || toolbox->tool == TOOL_PAN) {
        return;
    }
    toolbox->from = toolbox->at = cell;
    if (toolbox->tool == TOOL_PICK) {
        toolbox_take_paint(toolbox, draft, draft_at(draft, cell));
    } else if (toolbox->tool != TOOL_SELECT) {
        toolbox->gesture = GESTURE_PAINT;
        toolbox->ink = other ? draft->legend->floor : toolbox->paint;
    } else if (area_contains(toolbox->selection, cell)) {
        toolbox->gesture = other ? GESTURE_COPY : GESTURE_MOVE;
        toolbox->lifted_from = toolbox->selection;
        clip(&toolbox->lifted, draft, toolbox->selection);
    } else {
        toolbox->gesture = GESTURE_SELECT;
    }
    follow(toolbox, draft, cell);
}

void toolbox_move(Toolbox *toolbox, Draft *draft, Cell cell) {
    if (!cell_equals(cell, toolbox->at)) {
        follow(toolbox, draft, cell);
    }
}

void toolbox_let_go(Toolbox *toolbox, Draft *draft) {
    draft_commit(draft);
    toolbox->gesture = GESTURE_IDLE;
}

void toolbox_cancel(Toolbox *toolbox, Draft *draft) {
    draft_revert(draft);
    toolbox->selection = toolbox->gesture == GESTURE_IDLE ? toolbox->selection : (Area){0};
    toolbox->gesture = GESTURE_IDLE;
}

void toolbox_select(Toolbox *toolbox, const Draft *draft, Area area) {
    toolbox->selection = within_map(draft, area);
}

void toolbox_copy(Toolbox *toolbox, const Draft *draft) {
    if (toolbox->selection.size.x > 0) {
        clip(&toolbox->clipboard, draft, toolbox->selection);
    }
}

void toolbox_erase(Toolbox *toolbox, Draft *draft) {
    clear(draft, toolbox->selection);
    draft_commit(draft);
}

static void transform(Clipping *clipping, bool turning) {
    Cell old = clipping->size;
    Cell size = turning ? (Cell){old.y, old.x} : old;
    Buffer codes = {0};
    buffer_extend(&codes, clipping->codes.size);
    for (int i = 0; i < size.x * size.y; i++) {
        int back = size.x - 1 - i % size.x;
        int row = i / size.x;
        uint8_t code = clipping->codes.data[turning ? back * old.x + row : row * old.x + back];
        codes.data[i] = turning ? legend_turned(clipping->legend, code)
                                : legend_reflected(clipping->legend, code, true);
    }
    buffer_release(&clipping->codes);
    *clipping = (Clipping){clipping->legend, size, codes};
}

static void flip_or_turn(Toolbox *toolbox, Draft *draft, bool turning) {
    if (toolbox->gesture == GESTURE_PASTE) {
        transform(&toolbox->clipboard, turning);
        carry(toolbox, draft, toolbox->at);
    } else if (toolbox->gesture == GESTURE_IDLE && toolbox->selection.size.x > 0) {
        Area area = toolbox->selection;
        clip(&toolbox->lifted, draft, area);
        transform(&toolbox->lifted, turning);
        clear(draft, area);
        Cell room = {draft->size.x - toolbox->lifted.size.x,
                     draft->size.y - toolbox->lifted.size.y};
        stamp(toolbox, draft, &toolbox->lifted,
              (Cell){int_max(int_min(area.corner.x, room.x), 0),
                     int_max(int_min(area.corner.y, room.y), 0)});
        draft_commit(draft);
    }
}

void toolbox_flip(Toolbox *toolbox, Draft *draft) {
    flip_or_turn(toolbox, draft, false);
}

void toolbox_turn(Toolbox *toolbox, Draft *draft) {
    flip_or_turn(toolbox, draft, true);
}

bool toolbox_can_paste(const Toolbox *toolbox, const Draft *draft) {
    return toolbox->clipboard.legend == draft->legend;
}

void toolbox_begin_paste(Toolbox *toolbox, Draft *draft, Cell cell) {
    if (toolbox_can_paste(toolbox, draft)) {
        toolbox_take_tool(toolbox, draft, TOOL_SELECT);
        toolbox->gesture = GESTURE_PASTE;
        follow(toolbox, draft, cell);
    }
}
