// Folders, and the files in them.
#pragma once

#include "engine/core/file.h"

typedef struct {
    const char **names; // without the folder
    int count;
} Listing;

// The files whose names begin and end so, the most recently changed first. A folder that cannot be
// read has none. The listing lives in `arena`.
Listing folder_list(Arena *arena, const char *folder, const char *prefix, const char *suffix);

// Its files, or else its folders, by name, with "2" before "10". Hidden ones are left out.
Listing folder_list_by_name(Arena *arena, const char *folder, bool folders);

// Differs once one of its own files has been added, written or removed. It looks at each of them.
uint64_t folder_stamp(const char *folder);

// With all that it holds. A symbolic link is removed, and not followed.
bool folder_remove(const char *folder, Error *error);

// Makes it unless it is there. Whatever goes wrong will show when a file is written in it.
void folder_make(const char *folder);

// A new folder, which goes with all that it holds when `arena` is released.
const char *folder_temporary(Arena *arena, Error *error);
