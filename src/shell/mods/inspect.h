// Reading a mod as the game would, without a window, to find what is wrong with it.
#pragma once

#include "engine/core/entries.h"
#include "shell/mods/report.h"
#include "shell/mods/tree.h"

// Of the last folder of `data`, as it lies over the others. The report lives in `arena`.
ModReport *mod_inspect(Arena *arena, const Data *data);

// The rest is for the parts of the inspection.

typedef struct {
    ModReport *report;
    const Data *data;
    const char *folder; // the mod's
    Listing own;        // the game's files
    Listing used;       // the paths of the mod's files that the game would read
} Inspection;

// One of the mod's files, which stands in for the game's `name`.
typedef struct {
    const char *name, *path;
    const char *own_path;
    Arena *scratch; // lasts while this file is inspected
} StandIn;

typedef void Inspector(Inspection *inspection, StandIn file);
Inspector inspect_model, inspect_picture, inspect_sound, inspect_tuning, inspect_words,
    inspect_story, inspect_credits;

// Has the mod's stand-in for `name`, if it has one, count as used and be inspected, once.
void inspect_stand_in(Inspection *inspection, const char *name, Inspector *inspector);
// Warns of each file that is not used.
void inspect_strays(Inspection *inspection);

// How many letters must be added, dropped or changed to make one the other, whatever their case.
int spelling_distance(Text a, Text b);
