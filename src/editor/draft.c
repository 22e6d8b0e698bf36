#include "editor/draft.h"

#include <stdlib.h>
#include <string.h>

typedef struct OutlineCache {
    Outline outline;
    bool is_current;
} OutlineCache;

Area area_between(Cell a, Cell b) {
    return (Area){{int_min(a.x, b.x), int_min(a.y, b.y)}, {abs(a.x - b.x) + 1, abs(a.y - b.y) + 1}};
}

int side_toward(Cell from, Cell to) {
    if (abs(to.x - from.x) > abs(to.y - from.y)) {
        return to.x > from.x ? 1 : 3;
    }
    return to.y > from.y ? 2 : 0;
}

static void open_step(Draft *draft) {
    draft->open = (Step){.size = draft->size, .is_level = draft->is_level};
}

static void release_step(Step *step) {
    buffer_release(&step->changes);
    buffer_release(&step->header);
}

static int step_count(const Draft *draft) {
    return (int)(draft->steps.size / sizeof(Step));
}

static Step *step_at(Draft *draft, int index) {
    return (Step *)draft->steps.data + index;
}

static void keep_steps(Draft *draft, int count) {
    for (int i = count; i < step_count(draft); i++) {
        release_step(step_at(draft, i));
    }
    draft->steps.size = (size_t)count * sizeof(Step);
}

static void release(void *resource) {
    Draft *draft = resource;
    keep_steps(draft, 0);
    release_step(&draft->open);
    arena_release(&draft->cache->outline.arena);
    buffer_release(&draft->steps);
    buffer_release(&draft->header);
    buffer_release(&draft->proof);
}

Draft *draft_new(Arena *arena) {
    Draft *draft = ARENA_NEW(arena, Draft, 1);
    draft->cache = ARENA_NEW(arena, OutlineCache, 1);
    draft->forms = forms_gather(arena);
    arena_defer(arena, release, draft);
    draft_clear(draft, MAP_DUNGEON, (Cell){DRAFT_MIN_SIDE, DRAFT_MIN_SIDE});
    return draft;
}

void draft_clear(Draft *draft, MapKind kind, Cell size) {
    const Legend *legend = draft->legend = &LEGENDS[kind];
    release(draft);
    draft->notation = kind == MAP_TEMPLE ? NOTATION_TEMPLE : NOTATION_NUMBERS;
    draft->separator = ',';
    draft->padded = true;
    draft->size = size;
    draft->is_level = false;
    draft->cache->is_current = false;
    open_step(draft);
    draft->done = draft->saved_at = 0;
    draft->revision++;
    for (int y = 0; y < size.y; y++) {
        memset(draft->cells[y], y > 0 && y < size.y - 1 ? legend->floor : legend->wall,
               (size_t)size.x);
        draft->cells[y][0] = draft->cells[y][size.x - 1] = legend->wall;
    }
    draft->cells[int_max(size.y - 2, 0)][size.x / 2] = legend->start;
}

int draft_wall_beside(const Draft *draft, Cell cell, int preferred) {
    for (int turns = 0; turns < GRID_SIDES; turns++) {
        int side = (preferred + turns) % GRID_SIDES;
        if (!draft_is_open(draft, cell_add(cell, GRID_STEPS[side]))) {
            return side;
        }
    }
    return -1;
}

const Outline *draft_outline(const Draft *draft) {
    OutlineCache *cache = draft->cache;
    if (!cache->is_current) {
        outline_read(&cache->outline, draft->forms,
                     draft->is_level ? text_in(&draft->header) : text_of(""),
                     draft->is_level ? draft->size : (Cell){1, 1});
        cache->is_current = true;
    }
    return &cache->outline;
}

bool draft_find(const Draft *draft, uint8_t code, Cell *cell) {
    for (int y = 0; y < draft->size.y; y++) {
        const uint8_t *found = memchr(draft->cells[y], code, (size_t)draft->size.x);
        if (found) {
            *cell = (Cell){(int)(found - draft->cells[y]), y};
            return true;
        }
    }
    return false;
}

static void change(Draft *draft, Cell cell, uint8_t code) {
    uint8_t *held = &draft->cells[cell.y][cell.x];
    if (*held != code) {
        uint32_t note = (uint32_t)(cell.y * MAP_MAX_SIDE + cell.x) << 8 | *held;
        buffer_append(&draft->open.changes, &note, sizeof note);
        *held = code;
        draft->revision++;
    }
}

void draft_put(Draft *draft, Cell cell, uint8_t code) {
    if (!draft_contains(draft, cell) || draft_at(draft, cell) == code) {
        return;
    }
    for (Cell old; draft->legend->paints[code].single && draft_find(draft, code, &old);) {
        change(draft, old, draft->legend->floor);
    }
    change(draft, cell, code);
}

void draft_resize(Draft *draft, Cell size, Cell shift) {
    Arena scratch = {0};
    uint8_t *codes = ARENA_NEW(&scratch, uint8_t, size.x * size.y);
    for (int i = 0; i < size.x * size.y; i++) {
        codes[i] = draft_at(draft, (Cell){i % size.x - shift.x, i / size.x - shift.y});
    }
    for (int i = 0; i < size.x * size.y; i++) {
        change(draft, (Cell){i % size.x, i / size.x}, codes[i]);
    }
    draft->size = size;
    draft->cache->is_current = false;
    draft->revision++;
    arena_release(&scratch);
}

void draft_put_header(Draft *draft, Buffer header) {
    if (draft->open.has_header) {
        buffer_release(&draft->header);
    } else {
        draft->open.header = draft->header;
        draft->open.has_header = true;
    }
    draft->header = header;
    draft->cache->is_current = false;
    draft->revision++;
}

void draft_patch(Draft *draft, Patches *patches) {
    Text old = text_in(&draft->header);
    Buffer header = patches_finish(patches, old);
    if (header.size == draft->header.size &&
        !memcmp(text_in(&header).start, old.start, header.size)) {
        buffer_release(&header);
    } else {
        draft_put_header(draft, header);
    }
}

static void swap(Draft *draft, Step *step, bool backward) {
    uint32_t *notes = (uint32_t *)step->changes.data;
    size_t count = step->changes.size / sizeof *notes;
    for (size_t i = 0; i < count; i++) {
        uint32_t *note = &notes[backward ? count - 1 - i : i];
        uint32_t index = *note >> 8;
        uint8_t *held = &draft->cells[index / MAP_MAX_SIDE][index % MAP_MAX_SIDE];
        uint8_t code = (uint8_t)*note;
        *note = index << 8 | *held;
        *held = code;
    }
    Step other = *step;
    step->size = draft->size;
    draft->size = draft->open.size = other.size;
    step->is_level = draft->is_level;
    draft->is_level = draft->open.is_level = other.is_level;
    draft->cache->is_current = false;
    if (step->has_header) {
        step->header = draft->header;
        draft->header = other.header;
    }
    draft->revision++;
}

bool draft_is_midway(const Draft *draft) {
    return draft->open.changes.size > 0 || draft->open.has_header ||
           !cell_equals(draft->open.size, draft->size);
}

void draft_commit(Draft *draft) {
    if (draft_is_midway(draft)) {
        draft->saved_at = draft->saved_at > draft->done ? -1 : draft->saved_at;
        keep_steps(draft, draft->done++);
        buffer_append(&draft->steps, &draft->open, sizeof(Step));
        open_step(draft);
    }
}

void draft_revert(Draft *draft) {
    if (draft_is_midway(draft)) {
        swap(draft, &draft->open, true);
        release_step(&draft->open);
        open_step(draft);
    }
}

bool draft_can_undo(const Draft *draft) {
    return draft->done > 0;
}

bool draft_can_redo(const Draft *draft) {
    return draft->done < step_count(draft);
}

void draft_undo(Draft *draft) {
    draft_revert(draft);
    if (draft_can_undo(draft)) {
        swap(draft, step_at(draft, --draft->done), true);
    }
}

void draft_redo(Draft *draft) {
    draft_revert(draft);
    if (draft_can_redo(draft)) {
        swap(draft, step_at(draft, draft->done++), false);
    }
}
