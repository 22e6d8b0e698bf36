// A copy of unsaved work, kept up to date among the player's maps so that a crash loses next to
// nothing. Its first line is the path that the map is to be saved at, and the rest is the map.
#pragma once

#include "editor/draft.h"
#include "engine/platform/platform.h"

// Its owner gives it a `folder`, and calls rescue_release.
typedef struct {
    Path folder;
    Path path;     // empty while there is no copy
    int revision;  // of the draft in it
    float waiting; // seconds for which it has been out of date
    Job *job;      // while it runs, `path` and what follows are its own
    Buffer file;
    Error fault;
    bool has_complained;
} Rescue;

// Once a frame. Says in `error`, once, that the copy cannot be written.
void rescue_keep(Rescue *rescue, const Draft *draft, const char *home, float seconds, Error *error);
// Removes the copy.
void rescue_discard(Rescue *rescue);
// Leaves it.
void rescue_release(Rescue *rescue);

// The newest copy in a folder; an empty path if there is none.
Path rescue_find(const char *folder);
// Takes a copy apart. The map lives in `arena`.
bool rescue_read(Arena *arena, const char *path, Path *home, Text *map, Error *error);
