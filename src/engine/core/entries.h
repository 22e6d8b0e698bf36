// Files of `key = value` lines: tuning, words, story text, hit spheres and solids.
#pragma once

#include "engine/core/data.h"
#include "engine/core/entry.h"

typedef struct {
    const char *path;
    Entry *items; // in the file's order; a key may repeat
    int count;
} Entries;

// Skips blank lines and `#` comments. Everything that `entries` points to lives in `arena`.
bool entries_read(Entries *entries, Arena *arena, const char *path, Error *error);

// Reads a file of `data` in which each entry with the key `heading` begins a section, named by its
// value. A mod's sections take the place of those with the same names, and the rest stay.
// Such a file is prose, so its values keep their quotes and their `#`.
bool entries_read_sections(Entries *entries, Arena *arena, const Data *data, const char *name,
                           const char *heading, Error *error);

// The first entry with this key, or NULL.
const Entry *entries_find(const Entries *entries, const char *key);

// Reads exactly `count` numbers from `words`, which is all or the end of the entry's value.
bool entries_numbers(const Entries *entries, const Entry *entry, Text words, float *numbers,
                     int count, Error *error);
