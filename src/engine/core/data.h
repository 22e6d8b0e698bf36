// Where the game's data is found: in a mod if one has the file, and otherwise in its own folder.
#pragma once

#include "engine/core/file.h"

enum { DATA_MOST_FOLDERS = 16 };

// The first folder is the game's own, and each later one takes precedence. They are borrowed.
typedef struct {
    const char *folders[DATA_MOST_FOLDERS];
    int count;
    // Sends for a file that comes by itself, and gives whether it is here. NULL if all are.
    bool (*fetch)(const char *path);
} Data;

// The game's own data, without mods.
#define DATA_IN(folder) (&(const Data){{(folder)}, 1})

// Of the file with this name. If no folder has it, the path is in the game's own.
Path data_path(const Data *data, const char *format, ...) PRINTF_LIKE(2);
// Of one mod's stand-in for that file; empty if it has none. A picture may be a PNG, a JPEG or a
// TGA, whichever the name says.
Path data_path_in_mod(const char *folder, const char *name);
