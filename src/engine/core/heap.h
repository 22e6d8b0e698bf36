// The one way to the C library's heap, for arenas and buffers. It keeps count.
#pragma once

#include <stddef.h>

// Each ends the program if there is no memory to be had. A new block is zeroed.
void *heap_new(size_t size);
// `block` may be NULL.
void *heap_resize(void *block, size_t size);
void heap_free(void *block);

typedef struct {
    size_t held;     // blocks, now
    size_t requests; // since the program began
} HeapCounts;

HeapCounts heap_counts(void);
