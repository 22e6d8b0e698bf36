// What the parts of a mod's inspection share, the games' own parts among them.
#pragma once

#include "engine/core/entries.h"
#include "shell/mods/report.h"
#include "shell/mods/tree.h"

typedef struct {
    ModReport *report;
    const Data *data;
    const char *folder; // the mod's
    Listing own;        // the game's files
    Listing used;       // the paths of the mod's files that the game would read
} Inspection;

// One of the mod's files, which replaces the game's `name`.
typedef struct {
    const char *name, *path;
    const char *own_path;
    Arena *scratch; // lasts while this file is inspected
} ModFile;

typedef void Inspector(Inspection *inspection, ModFile file);

typedef struct {
    const char *pattern; // of names, as in a shell
    Inspector *inspector;
} FileKind;

// A game's part.
typedef struct ModCalls {
    const FileKind *kinds; // of the files that only it can judge, up to one with no pattern
    // Inspects the files that a mod adds, and that replace none. May be NULL.
    void (*find_new_files)(Inspection *inspection);
    // Builds whichever of its worlds the mod changes. It is called only if no file has an error.
    void (*build_worlds)(Inspection *inspection);
} ModCalls;

bool inspection_has_file(const Inspection *inspection, const char *name);
// Has the mod's file of that name, if it has one, count as used and be inspected, once. `inspector`
// may be NULL.
void inspect_file(Inspection *inspection, const char *name, Inspector *inspector);
