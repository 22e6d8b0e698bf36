// The command line is always English.
#pragma once

// What follows a noun that is counted, as in "%d coin%s".
static inline const char *plural(int count) {
    return count == 1 ? "" : "s";
}
