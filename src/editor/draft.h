// A map that is being edited: its cells, its header, and every step that has led to them.
#pragma once

#include "editor/outline.h"
#include "shell/maps/legend.h"

enum { DRAFT_MIN_SIDE = 3 };

typedef struct {
    Cell corner, size; // a size of 0 is no area
} Area;

static inline bool area_contains(Area area, Cell cell) {
    return cell.x >= area.corner.x && cell.x < area.corner.x + area.size.x &&
           cell.y >= area.corner.y && cell.y < area.corner.y + area.size.y;
}

// Row by row.
static inline Cell area_cell(Area area, int index) {
    return cell_add(area.corner, (Cell){index % area.size.x, index / area.size.x});
}

Area area_between(Cell a, Cell b);
// The index into GRID_STEPS that leads most nearly there; north if the two are one.
int side_toward(Cell from, Cell to);

// To a Thing's units, and back.
static inline Vec2 cell_point(Cell cell) {
    return v2((float)cell.x, (float)cell.y);
}

static inline Cell cell_nearest(Vec2 point) {
    return cell_containing(glms_vec2_adds(point, 0.5f));
}

// Holds whichever values the draft does not have now, so that undoing and redoing are one swap.
typedef struct {
    Buffer changes; // a uint32_t each: the cell's index, and its code in the low byte
    Cell size;
    bool is_level;
    bool has_header;
    Buffer header;
} Step;

typedef struct {
    const Legend *legend;
    Notation notation; // that it was read in
    char separator;    // of its numbers
    bool padded;       // so that they stand in columns
    Buffer proof;  // its lines, which no step changes: once stale, an undo may make it good again
    bool is_level; // a temple of statements, and not a plain map
    // As it was written: every line above the grid; or all of a level, where `cells` take the place
    // of its rows.
    Buffer header;
    Forms forms;
    const struct Language *language; // of a new goal's first words; borrowed, and may be NULL
    struct OutlineCache *cache;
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

static inline bool draft_is_open(const Draft *draft, Cell cell) {
    Role role = draft_paint_at(draft, cell)->role;
    return role != ROLE_WALL && role != ROLE_EXIT;
}

// A side of the cell that has a wall, `preferred` if that does; -1 if none has.
int draft_wall_beside(const Draft *draft, Cell cell, int preferred);
// A plain map's is empty. It lasts until the header or the size changes.
const Outline *draft_outline(const Draft *draft);

// The first cell with this code. False if there is none.
bool draft_find(const Draft *draft, uint8_t code, Cell *cell);

// These join the open step. What a map has only one of is moved, and not added.
void draft_put(Draft *draft, Cell cell, uint8_t code);
// The old cells move by `shift`, and the new ones are wall.
void draft_resize(Draft *draft, Cell size, Cell shift);
// Takes over `header`.
void draft_put_header(Draft *draft, Buffer header);
// Makes and finishes patches to the header, which may change nothing.
void draft_patch(Draft *draft, Patches *patches);

// Whether the open step has changed anything.
bool draft_is_midway(const Draft *draft);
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
