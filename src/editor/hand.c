#include "editor/hand.h"

#include <stdlib.h>

void hand_release_memory(Hand *hand) {
    buffer_release(&hand->clipboard.codes);
    buffer_release(&hand->lifted.codes);
}

void hand_take_tool(Hand *hand, Draft *draft, Tool tool) {
    hand_cancel(hand, draft);
    hand->tool = tool;
    hand->painting_tool = tool < TOOL_SELECT ? tool : hand->painting_tool;
    hand->selection = tool == TOOL_SELECT || tool == TOOL_PAN ? hand->selection : (Area){0};
}

void hand_take_paint(Hand *hand, Draft *draft, uint8_t code) {
    hand_take_tool(hand, draft, hand->painting_tool);
    hand->paint = code;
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
// spare the start and the Balm, and a fill's reach only what is like the cell itself.
static void dab(const Hand *hand, Draft *draft, Cell cell) {
    for (int mirrors = 3; mirrors > 0; mirrors--) {
        bool across = mirrors & 1;
        bool down = mirrors & 2;
        Cell image = {across ? draft->size.x - 1 - cell.x : cell.x,
                      down ? draft->size.y - 1 - cell.y : cell.y};
        bool spared = draft_paint_at(draft, image)->single ||
                      (hand->tool == TOOL_FILL && draft_at(draft, image) != draft_at(draft, cell));
        if ((!across || hand->mirror_across) && (!down || hand->mirror_down) && !spared) {
            uint8_t code = across ? legend_reflected(draft->legend, hand->ink, true) : hand->ink;
            draft_put(draft, image, down ? legend_reflected(draft->legend, code, false) : code);
        }
    }
    draft_put(draft, cell, hand->ink);
}

// It never steps diagonally, so that a passage drawn with it can be walked.
static void draw_line(const Hand *hand, Draft *draft, Cell from, Cell to) {
    Cell span = {abs(to.x - from.x), abs(to.y - from.y)};
    dab(hand, draft, from);
    for (Cell gone = {0, 0}; !cell_equals(gone, span);) {
        if (gone.y == span.y || (2 * gone.x + 1) * span.y < (2 * gone.y + 1) * span.x) {
            from.x += to.x > from.x ? 1 : -1;
            gone.x++;
        } else {
            from.y += to.y > from.y ? 1 : -1;
            gone.y++;
        }
        dab(hand, draft, from);
    }
}

static void draw_rectangle(const Hand *hand, Draft *draft, Area whole, bool solid) {
    Area inside = {cell_add(whole.corner, (Cell){1, 1}), cell_add(whole.size, (Cell){-2, -2})};
    Area area = within_map(draft, whole);
    for (int i = 0; i < area.size.x * area.size.y; i++) {
        if (solid || !area_contains(inside, cell_of(area, i))) {
            dab(hand, draft, cell_of(area, i));
        }
    }
}

// The whole patch is found before any of it is painted, since a reflection may fall within it.
static void fill(const Hand *hand, Draft *draft, Cell from) {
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
        dab(hand, draft, patch[--count]);
    }
    arena_release(&scratch);
}

static void paint(const Hand *hand, Draft *draft, Cell to) {
    if (draft->legend->paints[hand->ink].single) {
        draft_revert(draft);
        draft_put(draft, to, hand->ink);
    } else if (hand->tool == TOOL_BRUSH) {
        draw_line(hand, draft, hand->at, to);
    } else if (hand->tool == TOOL_FILL) {
        draft_revert(draft);
        if (draft_contains(draft, to)) {
            fill(hand, draft, to);
        }
    } else if (hand->tool == TOOL_LINE) {
        draft_revert(draft);
        draw_line(hand, draft, hand->from, to);
    } else {
        draft_revert(draft);
        draw_rectangle(hand, draft, area_between(hand->from, to), hand->tool == TOOL_BOX);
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
static void stamp(Hand *hand, Draft *draft, const Clipping *clipping, Cell corner) {
    Area area = {corner, clipping->size};
    for (int i = 0; i < area.size.x * area.size.y; i++) {
        uint8_t code = clipping->codes.data[i];
        Cell own;
        bool spare = draft->legend->paints[code].single && draft_find(draft, code, &own) &&
                     !area_contains(area, own);
        draft_put(draft, cell_of(area, i), spare ? draft->legend->floor : code);
    }
    hand->selection = within_map(draft, area);
}

static void carry(Hand *hand, Draft *draft, Cell to) {
    draft_revert(draft);
    if (hand->grip == GRIP_PASTE) {
        Cell size = hand->clipboard.size;
        stamp(hand, draft, &hand->clipboard, (Cell){to.x - size.x / 2, to.y - size.y / 2});
        return;
    }
    Cell shift = {to.x - hand->from.x, to.y - hand->from.y};
    hand->selection = hand->lifted_from;
    if (!cell_equals(to, hand->from)) {
        clear(draft, hand->grip == GRIP_MOVE ? hand->lifted_from : (Area){0});
        stamp(hand, draft, &hand->lifted, cell_add(hand->lifted_from.corner, shift));
    }
}

static void follow(Hand *hand, Draft *draft, Cell to) {
    if (hand->grip == GRIP_PAINT) {
        paint(hand, draft, to);
    } else if (hand->grip == GRIP_SELECT) {
        hand_select(hand, draft, area_between(hand->from, to));
    } else if (hand->grip != GRIP_IDLE) {
        carry(hand, draft, to);
    }
    hand->at = to;
}

void hand_press(Hand *hand, Draft *draft, Cell cell, bool other) {
    if (hand->grip != GRIP_IDLE || hand->tool == TOOL_PAN) {
        return;
    }
    hand->from = hand->at = cell;
    if (hand->tool == TOOL_PICK) {
        hand_take_paint(hand, draft, draft_at(draft, cell));
    } else if (hand->tool != TOOL_SELECT) {
        hand->grip = GRIP_PAINT;
        hand->ink = other ? draft->legend->floor : hand->paint;
    } else if (area_contains(hand->selection, cell)) {
        hand->grip = other ? GRIP_COPY : GRIP_MOVE;
        hand->lifted_from = hand->selection;
        clip(&hand->lifted, draft, hand->selection);
    } else {
        hand->grip = GRIP_SELECT;
    }
    follow(hand, draft, cell);
}

void hand_move(Hand *hand, Draft *draft, Cell cell) {
    if (!cell_equals(cell, hand->at)) {
        follow(hand, draft, cell);
    }
}

void hand_lift(Hand *hand, Draft *draft) {
    draft_commit(draft);
    hand->grip = GRIP_IDLE;
}

void hand_cancel(Hand *hand, Draft *draft) {
    draft_revert(draft);
    hand->selection = hand->grip == GRIP_IDLE ? hand->selection : (Area){0};
    hand->grip = GRIP_IDLE;
}

void hand_select(Hand *hand, const Draft *draft, Area area) {
    hand->selection = within_map(draft, area);
}

void hand_copy(Hand *hand, const Draft *draft) {
    if (hand->selection.size.x > 0) {
        clip(&hand->clipboard, draft, hand->selection);
    }
}

void hand_erase(Hand *hand, Draft *draft) {
    clear(draft, hand->selection);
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

static void flip_or_turn(Hand *hand, Draft *draft, bool turning) {
    if (hand->grip == GRIP_PASTE) {
        transform(&hand->clipboard, turning);
        carry(hand, draft, hand->at);
    } else if (hand->grip == GRIP_IDLE && hand->selection.size.x > 0) {
        Area area = hand->selection;
        clip(&hand->lifted, draft, area);
        transform(&hand->lifted, turning);
        clear(draft, area);
        Cell room = {draft->size.x - hand->lifted.size.x, draft->size.y - hand->lifted.size.y};
        stamp(hand, draft, &hand->lifted,
              (Cell){int_max(int_min(area.corner.x, room.x), 0),
                     int_max(int_min(area.corner.y, room.y), 0)});
        draft_commit(draft);
    }
}

void hand_flip(Hand *hand, Draft *draft) {
    flip_or_turn(hand, draft, false);
}

void hand_turn(Hand *hand, Draft *draft) {
    flip_or_turn(hand, draft, true);
}

bool hand_can_paste(const Hand *hand, const Draft *draft) {
    return hand->clipboard.legend == draft->legend;
}

void hand_begin_paste(Hand *hand, Draft *draft, Cell cell) {
    if (hand_can_paste(hand, draft)) {
        hand_take_tool(hand, draft, TOOL_SELECT);
        hand->grip = GRIP_PASTE;
        follow(hand, draft, cell);
    }
}
