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
// The newest first.
Listing shelf_list(Shelf *shelf, Arena *arena, RunFileKind kind, const char *game);

// Begins to write the run as it is now. A damaged file of that name is moved aside, and kept.
void shelf_put(Shelf *shelf, const char *name, Run *run, Label *label);
void shelf_remove(Shelf *shelf, RunFileKind kind, const char *name);
// Waits for what is being written.
void shelf_finish(Shelf *shelf);

typedef struct {
    bool saved;  // a save has been written, whole
    Error error; // or something went wrong
} ShelfNews;

// What has happened since the last call.
ShelfNews shelf_take_news(Shelf *shelf);
