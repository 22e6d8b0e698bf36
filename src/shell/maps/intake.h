// Adding maps from outside to the player's own. Nothing is replaced, and no two packs are merged.
#pragma once

#include "engine/core/folder.h"
#include "shell/maps/legend.h"

// A zeroed Intake with a `folder` is ready for use. Its owner releases `refusals`.
typedef struct {
    const char *folder;        // of the player's maps
    Path last;                 // the map or the pack that was added last; empty for none
    bool is_pack;              // that one
    int added[MAP_KIND_COUNT]; // maps, counting those that were there already
    Buffer refusals;           // a line for each file that was left out, with the cause
} Intake;

// Whether these would make a pack: they are several, or a folder.
bool intake_is_pack(Listing paths);
// One map, in a file called `name` or a numbered one.
void intake_add_map(Intake *intake, const char *name, Bytes map);
// One file stays on its own, and each folder becomes a pack. Several files become one, named
// `pack_word` and a number.
void intake_add_files(Intake *intake, Listing paths, const char *pack_word);
