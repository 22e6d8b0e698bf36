#include "engine/core/heap.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>

static atomic_size_t held, requests;

static void *granted(void *block) {
    if (!block) {
        fputs("clew: out of memory\n", stderr);
        abort();
    }
    requests++;
    return block;
}

void *heap_new(size_t size) {
    held++;
    return granted(calloc(1, size));
}

void *heap_resize(void *block, size_t size) {
    held += block == NULL;
    return granted(realloc(block, size));
}

void heap_free(void *block) {
    held -= block != NULL;
    free(block);
}

HeapCounts heap_counts(void) {
    return (HeapCounts){held, requests};
}
