#include "core/arena.h"

#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

// Nothing allocates in a steady frame, so each request can afford a block of its own, and
// AddressSanitizer then guards every one of them.
typedef struct ArenaEntry {
    struct ArenaEntry *older;
    void (*release)(void *resource);
    void *resource;
    max_align_t memory[];
} ArenaEntry;

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    ArenaEntry *entry = NULL;
    if (size == 0 || count <= (SIZE_MAX - sizeof *entry) / size) {
        entry = calloc(1, sizeof *entry + count * size);
    }
    if (!entry) {
        fputs("clew: out of memory\n", stderr);
        abort();
    }
    entry->older = arena->newest;
    arena->newest = entry;
    return entry->memory;
}

void arena_defer(Arena *arena, void (*release)(void *resource), void *resource) {
    arena_alloc(arena, 0, 0);
    arena->newest->release = release;
    arena->newest->resource = resource;
}

void arena_release(Arena *arena) {
    while (arena->newest) {
        ArenaEntry *entry = arena->newest;
        arena->newest = entry->older;
        if (entry->release) {
            entry->release(entry->resource);
        }
        free(entry);
    }
}
