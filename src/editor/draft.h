// A map that is being edited: its cells, its header, and every step that has led to them.
#pragma once

#include "engine/core/buffer.h"
#include "shell/maps/legend.h"

enum { DRAFT_MIN_SIDE = 3 };

typedef struct {
    Cell corner, size; // a size of 0 is no area
} Area;

static inline bool area_contains(Area area, Cell cell) {
    return cell.x >= area.corner.x && cell.x < area.corner.x + area.size.x &&
           cell.y >= area.corner.y && cell.y < area.corner.y + area.size.y;
}

// Holds whichever values the draft does not have now, so that undoing and redoing are one swap.
typedef struct {
    Buffer changes; // a uint32_t each: the cell's index, and its code in the low byte
    Cell size;
    bool has_header;
    Buffer header;
} Step;

typedef struct {
    const Legend *legend;
    Notation notation; // that it was read in
    char separator;    // of its numbers
    bool padded;       // so that they stand in columns
    Buffer header;     // every line above the grid, as it was written
    Buffer proof; // its lines, which no step changes: once stale, an undo may make it good again
    Cell size;
    uint8_t cells[MAP_MAX_SIDE][MAP_MAX_SIDE];

    int revision; // goes up at every change
    Step open;    // what has changed since the last commit
    Buffer steps;
    int done;     // of those steps
    int saved_at; // what `done` was then; -1 if no undo or redo leads there
} Draft;

// Lasts until `arena` is released.
Draft *draft_new(Arena *arena);
// Makes it an empty room with a start, and clears its undo history.
void draft_clear(Draft *draft, MapKind kind, Cell size);

static inline bool draft_contains(const Draft *draft, Cell cell) {
    return area_contains((Area){{0, 0}, draft->size}, cell);
}

// Beyond the edge all is wall.
static inline uint8_t draft_at(const Draft *draft, Cell cell) {
    return draft_contains(draft, cell) ? draft->cells[cell.y][cell.x] : draft->legend->wall;
}

static inline const Paint *draft_paint_at(const Draft *draft, Cell cell) {
    return &draft->legend->paints[draft_at(draft, cell)];
}

// The first cell with this code. False if there is none.
bool draft_find(const Draft *draft, uint8_t code, Cell *cell);

// These join the open step. What a map has only one of is moved, and not added.
void draft_put(Draft *draft, Cell cell, uint8_t code);
// The old cells move by `shift`, and the new ones are wall.
void draft_resize(Draft *draft, Cell size, Cell shift);
// Takes over `header`.
void draft_put_header(Draft *draft, Buffer header);

// Each ends the open step: by keeping it, if it changed anything, or by taking it back.
void draft_commit(Draft *draft);
void draft_revert(Draft *draft);

bool draft_can_undo(const Draft *draft);
bool draft_can_redo(const Draft *draft);
void draft_undo(Draft *draft);
void draft_redo(Draft *draft);

static inline bool draft_is_unsaved(const Draft *draft) {
    return draft->done != draft->saved_at;
}
