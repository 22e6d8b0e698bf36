// Changes to pieces of one text, which are gathered and then made together.
#pragma once

#include "engine/core/buffer.h"
#include "engine/core/text.h"

static inline Text text_in(const Buffer *buffer) {
    return (Text){buffer->data ? (const char *)buffer->data : "", (int)buffer->size};
}

static inline Text text_between(const char *start, const char *end) {
    return (Text){start, (int)(end - start)};
}

static inline const char *text_end(Text text) {
    return text.start + text.length;
}

// A zeroed Patches has none. Its owner calls patches_finish.
typedef struct {
    Buffer items, texts;
} Patches;

// `old` is a piece of that text; an empty one is a place to insert at.
void patches_add(Patches *patches, Text old, const char *format, ...) PRINTF_LIKE(3);
// Gives `whole` with them made, and leaves none. Of two that overlap, only the first is made.
Buffer patches_finish(Patches *patches, Text whole);
