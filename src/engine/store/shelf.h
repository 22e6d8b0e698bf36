// The player's saves and replays. They are written on another thread, so that a slow disk never
// holds up a frame.
#pragma once

#include "engine/core/folder.h"
#include "engine/history/run_file.h"

typedef struct Shelf Shelf;

// Keeps them under `folder`. Releasing `arena` waits for the last one to be written.
Shelf *shelf_new(Arena *arena, const char *folder);

// A file's name is "GAME-SLOT.save" or "GAME-SLOT.replay".
Path shelf_name(RunFileKind kind, const char *game, const char *slot);
Path shelf_path(const Shelf *shelf, RunFileKind kind, const char *name);
// Where the player's own maps are, beside the saves and replays.
Path shelf_maps_folder(const Shelf *shelf);
// Those whose names begin so, the newest first by the date inside them.
Listing shelf_list(Shelf *shelf, Arena *arena, RunFileKind kind, const char *prefix);

typedef struct {
    uint64_t stamp;
    double due; // seconds
} ShelfWatch;   // zeroed at first

// Whether any copy of the game has changed what is there. It may be asked in every frame, and
// looks twice a second.
bool shelf_has_changed(const Shelf *shelf, RunFileKind kind, ShelfWatch *watch);

// Begins to write the run as it is now. A damaged file of that name is moved aside, and kept.
void shelf_put(Shelf *shelf, const char *name, Run *run, Label *label);
// The same, but it replaces nothing: a name that is taken gets a number.
void shelf_add(Shelf *shelf, const char *name, Run *run, Label *label);
void shelf_remove(Shelf *shelf, RunFileKind kind, const char *name);
// Gives a save another name, with a number if that is taken.
bool shelf_rename(Shelf *shelf, const char *name, const char *new_name, Error *error);

// A save that one run in progress writes again and again. The run replaces or removes it only while
// it holds what that run loaded or wrote, and so never what another run or copy has put there.
// Zeroed, it has no file yet.
typedef struct {
    char name[256];
    uint64_t checksums[2]; // before the last writing, which may have failed, and after it
} Slot;

Slot slot_loaded_from(const RunFile *file);
bool shelf_holds(Shelf *shelf, const Slot *slot);
// If the slot has no file, or has lost it, it takes `usual_name`, with a number if that is taken.
void shelf_put_in_slot(Shelf *shelf, Slot *slot, const char *usual_name, Run *run, Label *label);
void shelf_empty_slot(Shelf *shelf, Slot *slot);

// Waits for what is being written.
void shelf_finish(Shelf *shelf);

typedef struct {
    bool saved;  // a save has been written, whole
    bool failed; // a file could not be
    Error error; // why; or a warning
} ShelfResult;

// What has happened since the last call.
ShelfResult shelf_take_result(Shelf *shelf);
