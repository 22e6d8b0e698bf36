// Memory, and anything else that must be given back, grouped by how long it lives.
#pragma once

#include <stddef.h>

// A zeroed Arena is empty and ready for use.
typedef struct {
    struct ArenaEntry *newest;
} Arena;

// Zeroed memory that lasts until arena_release. Ends the program if there is none to be had.
void *arena_alloc(Arena *arena, size_t count, size_t size);
#define ARENA_NEW(arena, Type, count) ((Type *)arena_alloc((arena), (size_t)(count), sizeof(Type)))

// Has arena_release call `release(resource)`. The newest resource goes first.
void arena_defer(Arena *arena, void (*release)(void *resource), void *resource);

// Gives everything back, and leaves the arena empty.
void arena_release(Arena *arena);
