#include "shell/mods/spelling.h"

#include "engine/core/maths.h"

#include <ctype.h>

enum { LONGEST_SPELLING = 96 };

int spelling_distance(Text a, Text b) {
    int columns = int_min(b.length, LONGEST_SPELLING);
    int row[LONGEST_SPELLING + 1] = {0};
    for (int k = 0; k <= columns; k++) {
        row[k] = k;
    }
    for (int i = 0; i < int_min(a.length, LONGEST_SPELLING); i++) {
        int diagonal = row[0]++;
        for (int k = 0; k < columns; k++) {
            int changed = diagonal + (tolower((uint8_t)a.start[i]) != tolower((uint8_t)b.start[k]));
            diagonal = row[k + 1];
            row[k + 1] = int_min(changed, 1 + int_min(row[k], row[k + 1]));
        }
    }
    return row[columns];
}
