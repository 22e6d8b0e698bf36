// The files below a folder.
#pragma once

#include "engine/core/folder.h"

enum { TREE_MOST_NAMES = 4096 };

// Paths from `folder`, by name, without hidden ones, and TREE_MOST_NAMES at most. Folders are
// entered to `depth` levels, and listed themselves below that. The listing lives in `arena`.
Listing tree_list(Arena *arena, const char *folder, int depth);
bool tree_is_folder(const char *path);
