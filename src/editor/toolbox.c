#include "editor/toolbox.h"

#include <stdlib.h>

void toolbox_release(Toolbox *toolbox) {
    clipping_release(&toolbox->clipboard);
    clipping_release(&toolbox->lifted);
    buffer_release(&toolbox->marks);
}

void toolbox_take_tool(Toolbox *toolbox, Draft *draft, Tool tool) {
    toolbox_cancel(toolbox, draft);
    toolbox->tool = tool;
    toolbox->painting_tool = tool < TOOL_SELECT ? tool : toolbox->painting_tool;
    toolbox->selection = tool == TOOL_SELECT || tool == TOOL_PAN ? toolbox->selection : (Area){0};
}

void toolbox_take_paint(Toolbox *toolbox, Draft *draft, uint8_t code) {
    toolbox_take_brush(toolbox, draft, BRUSH_CELL);
    toolbox->paint = code;
}

void toolbox_take_brush(Toolbox *toolbox, Draft *draft, Brush brush) {
    toolbox_take_tool(toolbox, draft, toolbox->painting_tool);
    toolbox->brush = brush;
    toolbox->chosen = 0;
}

void toolbox_pick(Toolbox *toolbox, Draft *draft, Cell cell) {
    const Outline *outline = draft_outline(draft);
    CellRelief relief = relief_at(outline->relief, cell);
    int thing = outline_thing_at(outline, cell_point(cell), 0.5f);
    if (toolbox->brush == BRUSH_LOOK) {
        toolbox->look = relief.look;
        toolbox_take_brush(toolbox, draft, BRUSH_LOOK);
    } else if (toolbox->brush == BRUSH_CEILING) {
        toolbox->metres[BRUSH_CEILING] = relief.heights.ceiling - relief.heights.floor;
        toolbox_take_brush(toolbox, draft, BRUSH_CEILING);
    } else if (toolbox->brush >= BRUSH_FLOOR) {
        toolbox->metres[BRUSH_FLOOR] = relief.heights.floor;
        toolbox_take_brush(toolbox, draft, BRUSH_FLOOR);
    } else if (thing != NO_THING) {
        toolbox->form = outline->things[thing].form;
        toolbox_take_brush(toolbox, draft, BRUSH_THING);
    } else {
        toolbox_take_paint(toolbox, draft, draft_at(draft, cell));
    }
}

const Thing *toolbox_chosen(const Toolbox *toolbox, const Draft *draft) {
    const Outline *outline = draft_outline(draft);
    bool has = toolbox->chosen > 0 && toolbox->chosen < outline->count;
    return has && outline->things[toolbox->chosen].form ? &outline->things[toolbox->chosen] : NULL;
}

static Area within_map(const Draft *draft, Area area) {
    Cell low = {int_max(area.corner.x, 0), int_max(area.corner.y, 0)};
    Cell size = {int_min(area.corner.x + area.size.x, draft->size.x) - low.x,
                 int_min(area.corner.y + area.size.y, draft->size.y) - low.y};
    return size.x > 0 && size.y > 0 ? (Area){low, size} : (Area){0};
}

static Cell reflected(const Draft *draft, Cell cell, int mirrors) {
    return (Cell){mirrors & 1 ? draft->size.x - 1 - cell.x : cell.x,
                  mirrors & 2 ? draft->size.y - 1 - cell.y : cell.y};
}

// `mirrors` has 1 for across and 2 for down.
static bool reflects(const Toolbox *toolbox, int mirrors) {
    return (!(mirrors & 1) || toolbox->mirror_across) && (!(mirrors & 2) || toolbox->mirror_down);
}

static bool sculpts(const Toolbox *toolbox) {
    return toolbox->brush >= BRUSH_FLOOR;
}

static bool are_alike(const Toolbox *toolbox, const Draft *draft, Cell a, Cell b) {
    return sculpts(toolbox) ? sculpting_are_alike(draft, toolbox->brush, a, b)
                            : draft_at(draft, a) == draft_at(draft, b);
}

// The reflections go first, so that on the mirror's own line the ink is as it was chosen. They
// never paint over the start or the Balm. In a fill, they paint only cells that match this one.
static void dab(Toolbox *toolbox, Draft *draft, Cell cell) {
    for (int mirrors = 3; mirrors >= 0; mirrors--) {
        Cell image = reflected(draft, cell, mirrors);
        if (!reflects(toolbox, mirrors) ||
            (toolbox->tool == TOOL_FILL && !are_alike(toolbox, draft, image, cell))) {
            continue;
        }
        if (sculpts(toolbox)) {
            buffer_append(&toolbox->marks, &image, sizeof image);
        } else if (mirrors == 0 || !draft_paint_at(draft, image)->single) {
            uint8_t code =
                mirrors & 1 ? legend_reflected(draft->legend, toolbox->ink, true) : toolbox->ink;
            draft_put(draft, image,
                      mirrors & 2 ? legend_reflected(draft->legend, code, false) : code);
        }
    }
}

// It never steps diagonally, so that a passage drawn with it can be walked.
static void draw_line(Toolbox *toolbox, Draft *draft, Cell from, Cell to) {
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

static void draw_rectangle(Toolbox *toolbox, Draft *draft, Area whole, bool solid) {
    Area inside = {cell_add(whole.corner, (Cell){1, 1}), cell_add(whole.size, (Cell){-2, -2})};
    Area area = within_map(draft, whole);
    for (int i = 0; i < area.size.x * area.size.y; i++) {
        if (solid || !area_contains(inside, area_cell(area, i))) {
            dab(toolbox, draft, area_cell(area, i));
        }
    }
}

// The whole patch is found before any of it is painted, since a reflection may fall within it.
static void fill(Toolbox *toolbox, Draft *draft, Cell from) {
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
                are_alike(toolbox, draft, next, from)) {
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

static void sculpt(Toolbox *toolbox, Draft *draft, Cell to) {
    Chisel chisel = {toolbox->brush, toolbox->metres[toolbox->brush], toolbox->look,
                     toolbox->erases};
    draft_revert(draft);
    if (!brush_climbs(chisel.brush) || chisel.erases) {
        sculpting_paint(draft, chisel, (const Cell *)toolbox->marks.data,
                        (int)(toolbox->marks.size / sizeof(Cell)));
        return;
    }
    for (int mirrors = 3; mirrors >= 0; mirrors--) {
        if (reflects(toolbox, mirrors) && draft_contains(draft, toolbox->from)) {
            sculpting_climb(draft, chisel, reflected(draft, toolbox->from, mirrors),
                            reflected(draft, to, mirrors));
        }
    }
}

static void paint(Toolbox *toolbox, Draft *draft, Cell to) {
    bool is_single = !sculpts(toolbox) && draft->legend->paints[toolbox->ink].single;
    if (is_single || toolbox->tool != TOOL_BRUSH) {
        draft_revert(draft);
        toolbox->marks.size = 0;
    }
    if (is_single) {
        draft_put(draft, to, toolbox->ink);
    } else if (toolbox->tool == TOOL_BRUSH || toolbox->tool == TOOL_LINE) {
        draw_line(toolbox, draft, toolbox->tool == TOOL_BRUSH ? toolbox->at : toolbox->from, to);
    } else if (toolbox->tool != TOOL_FILL) {
        draw_rectangle(toolbox, draft, area_between(toolbox->from, to), toolbox->tool == TOOL_BOX);
    } else if (draft_contains(draft, to)) {
        fill(toolbox, draft, to);
    }
    if (sculpts(toolbox)) {
        sculpt(toolbox, draft, to);
    }
}

static void carry(Toolbox *toolbox, Draft *draft, Cell to) {
    bool is_pasting = toolbox->gesture == GESTURE_PASTE;
    const Clipping *clipping = is_pasting ? &toolbox->clipboard : &toolbox->lifted;
    Area area = clipping->source;
    area.size = clipping->size;
    area.corner =
        is_pasting ? (Cell){to.x - area.size.x / 2, to.y - area.size.y / 2}
                   : cell_add(area.corner, (Cell){to.x - toolbox->from.x, to.y - toolbox->from.y});
    draft_revert(draft);
    if (is_pasting || !cell_equals(to, toolbox->from)) {
        (toolbox->gesture == GESTURE_MOVE ? clipping_move : clipping_paste)(clipping, draft,
                                                                            area.corner);
    }
    toolbox->selection = within_map(draft, area);
}

static void follow(Toolbox *toolbox, Draft *draft, Cell to) {
    if (toolbox->gesture == GESTURE_PAINT) {
        paint(toolbox, draft, to);
    } else if (toolbox->gesture == GESTURE_SELECT) {
        toolbox_select(toolbox, draft, area_between(toolbox->from, to));
    } else if (toolbox->gesture != GESTURE_IDLE && toolbox->gesture <= GESTURE_PASTE) {
        carry(toolbox, draft, to);
    }
    toolbox->at = to;
}

void toolbox_press(Toolbox *toolbox, Draft *draft, Cell cell, bool other) {
    if (toolbox->gesture != GESTURE_IDLE || toolbox->tool >= TOOL_PAN) {
        return;
    }
    toolbox->chosen = 0;
    toolbox->from = toolbox->at = cell;
    if (toolbox->tool == TOOL_PICK) {
        toolbox_pick(toolbox, draft, cell);
    } else if (toolbox->tool != TOOL_SELECT) {
        toolbox->erases = other;
        toolbox->marks.size = 0;
        toolbox->gesture = GESTURE_PAINT;
        toolbox->ink = other ? draft->legend->floor : toolbox->paint;
    } else if (area_contains(toolbox->selection, cell)) {
        toolbox->gesture = other ? GESTURE_COPY : GESTURE_MOVE;
        clipping_take(&toolbox->lifted, draft, toolbox->selection);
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
    toolbox->chosen = draft_is_midway(draft) ? 0 : toolbox->chosen;
    draft_revert(draft);
    toolbox->selection = toolbox->gesture == GESTURE_IDLE ? toolbox->selection : (Area){0};
    toolbox->gesture = GESTURE_IDLE;
}

void toolbox_select(Toolbox *toolbox, const Draft *draft, Area area) {
    toolbox->selection = within_map(draft, area);
}

void toolbox_copy(Toolbox *toolbox, const Draft *draft) {
    if (toolbox->selection.size.x > 0) {
        clipping_take(&toolbox->clipboard, draft, toolbox->selection);
    } else if (toolbox_chosen(toolbox, draft)) {
        clipping_take_thing(&toolbox->clipboard, draft, toolbox->chosen);
    }
}

void toolbox_erase(Toolbox *toolbox, Draft *draft) {
    if (toolbox->selection.size.x > 0) {
        area_erase(draft, toolbox->selection);
    } else if (toolbox_chosen(toolbox, draft)) {
        things_delete(draft, toolbox->chosen);
    }
    toolbox->chosen = 0;
    draft_commit(draft);
}

static void flip_or_turn(Toolbox *toolbox, Draft *draft, bool turning) {
    if (toolbox->gesture == GESTURE_PASTE) {
        clipping_transform(&toolbox->clipboard, turning);
        carry(toolbox, draft, toolbox->at);
    } else if (toolbox->gesture == GESTURE_IDLE && toolbox->selection.size.x > 0) {
        Area area = toolbox->selection;
        clipping_take(&toolbox->lifted, draft, area);
        clipping_transform(&toolbox->lifted, turning);
        area.size = toolbox->lifted.size;
        area.corner = (Cell){int_max(int_min(area.corner.x, draft->size.x - area.size.x), 0),
                             int_max(int_min(area.corner.y, draft->size.y - area.size.y), 0)};
        clipping_move(&toolbox->lifted, draft, area.corner);
        toolbox_select(toolbox, draft, area);
        draft_commit(draft);
    } else if (toolbox->gesture == GESTURE_IDLE && toolbox_chosen(toolbox, draft)) {
        things_turn(draft, toolbox->chosen, !turning);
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
        toolbox->chosen = 0;
        follow(toolbox, draft, cell);
    }
}
