#include "editor/vacancy.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

Cell vacant_cell(const Draft *draft, Cell near, Area avoided) {
    Cell found = near;
    int nearest = INT_MAX;
    for (int i = 0; i < draft->size.x * draft->size.y; i++) {
        Cell cell = {i % draft->size.x, i / draft->size.x};
        int distance = abs(cell.x - near.x) + abs(cell.y - near.y);
        if (distance < nearest && draft_is_open(draft, cell) && !area_contains(avoided, cell)) {
            nearest = distance;
            found = cell;
        }
    }
    return found;
}

Path vacant_name_among(const Outline *outline, const Buffer *taken, Text stem) {
    while (stem.length > 1 && strchr("0123456789_", text_end(stem)[-1])) {
        stem.length--;
    }
    for (int number = 1;; number++) {
        Path name =
            path_format("%.*s_%d", int_min(stem.length, WIRING_MAX_NAME - 7), stem.start, number);
        bool is_taken = outline_has_name(outline, text_of(name.text));
        for (size_t i = 0; taken && i < taken->size / sizeof(uint32_t); i++) {
            is_taken |= ((const uint32_t *)taken->data)[i] == name_key(text_of(name.text));
        }
        if (!is_taken) {
            return name;
        }
    }
}

Path vacant_name(const Draft *draft, const char *stem) {
    return vacant_name_among(draft_outline(draft), NULL, text_of(stem));
}
