#include "editor/draft.h"

#include <string.h>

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
    buffer_release(&draft->steps);
    buffer_release(&draft->header);
    buffer_release(&draft->proof);
}

Draft *draft_new(Arena *arena) {
    Draft *draft = ARENA_NEW(arena, Draft, 1);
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
    draft->open = (Step){.size = size};
    draft->done = draft->saved_at = 0;
    draft->revision++;
    for (int y = 0; y < size.y; y++) {
        memset(draft->cells[y], y > 0 && y < size.y - 1 ? legend->floor : legend->wall,
               (size_t)size.x);
        draft->cells[y][0] = draft->cells[y][size.x - 1] = legend->wall;
    }
    draft->cells[int_max(size.y - 2, 0)][size.x / 2] = legend->start;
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
    draft->revision++;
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
    if (step->has_header) {
        step->header = draft->header;
        draft->header = other.header;
    }
    draft->revision++;
}

static bool has_open_step(const Draft *draft) {
    return draft->open.changes.size > 0 || draft->open.has_header ||
           !cell_equals(draft->open.size, draft->size);
}

void draft_commit(Draft *draft) {
    if (has_open_step(draft)) {
        draft->saved_at = draft->saved_at > draft->done ? -1 : draft->saved_at;
        keep_steps(draft, draft->done++);
        buffer_append(&draft->steps, &draft->open, sizeof(Step));
        draft->open = (Step){.size = draft->size};
    }
}

void draft_revert(Draft *draft) {
    if (has_open_step(draft)) {
        swap(draft, &draft->open, true);
        release_step(&draft->open);
        draft->open = (Step){.size = draft->size};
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
