#include "engine/core/arena.h"

#include "engine/core/heap.h"

#include <stdbool.h>
#include <stdint.h>

// Nothing allocates in a steady frame, so each request can afford a block of its own, and
// AddressSanitizer then guards every one of them.
typedef struct ArenaEntry {
    struct ArenaEntry *older;
    void (*release)(void *resource);
    void *resource;
    max_align_t memory[];
} ArenaEntry;

void *arena_alloc(Arena *arena, size_t count, size_t size) {
    const size_t most = PTRDIFF_MAX - sizeof(ArenaEntry);
    bool fits = size == 0 || count <= most / size;
    ArenaEntry *entry = heap_new(sizeof *entry + (fits ? count * size : most));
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
        heap_free(entry);
    }
}
