#include "editor/patches.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    Text old;
    size_t start, length; // in `texts`
} Replacement;

void patches_add(Patches *patches, Text old, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    size_t length = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    Replacement patch = {old, patches->texts.size, length};
    buffer_append(&patches->items, &patch, sizeof patch);
    va_start(arguments, format);
    vsnprintf(buffer_extend(&patches->texts, length + 1), length + 1, format, arguments);
    va_end(arguments);
}

// At one place, insertions come first, in the order that they were added.
static int compare(const void *first, const void *second) {
    const Replacement *a = first;
    const Replacement *b = second;
    if (a->old.start != b->old.start) {
        return a->old.start < b->old.start ? -1 : 1;
    }
    int replaces = (a->old.length > 0) - (b->old.length > 0);
    return replaces != 0 ? replaces : (a->start > b->start) - (a->start < b->start);
}

Buffer patches_finish(Patches *patches, Text whole) {
    Replacement *items = (Replacement *)patches->items.data;
    size_t count = patches->items.size / sizeof *items;
    const char *done = whole.start;
    Buffer text = {0};
    if (count > 0) {
        qsort(items, count, sizeof *items, compare);
    }
    for (size_t i = 0; i < count; i++) {
        if (items[i].old.start >= done) {
            buffer_append(&text, done, (size_t)(items[i].old.start - done));
            buffer_append(&text, patches->texts.data + items[i].start, items[i].length);
            done = text_end(items[i].old);
        }
    }
    buffer_append(&text, done, (size_t)(text_end(whole) - done));
    buffer_release(&patches->items);
    buffer_release(&patches->texts);
    return text;
}
