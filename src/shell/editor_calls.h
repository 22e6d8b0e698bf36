// The map editor, as the shell sees it.
#pragma once

#include "engine/store/shelf.h"
#include "shell/game.h"
#include "shell/maps/artwork.h"
#include "shell/stack.h"
#include "shell/trace.h"

// A whole map, seen from above.
typedef struct Thumbnail Thumbnail;

typedef struct {
    // Before it is started. `trace` may be NULL.
    void (*give)(Stack *stack, Devices devices, Trace *trace);
    // Opens it over the screen that is showing, on a file that need not exist yet; or on a new map,
    // if `path` is NULL.
    void (*start)(Shell *shell, const char *path);
    // The same on a copy of a file.
    void (*start_on_copy)(Shell *shell, const char *path);
    // The game whose map it has; NULL while it is not open.
    const Game *(*game)(const Stack *stack);
    // Stores any unsaved work at once. Does nothing while it is not open.
    void (*keep_work)(Stack *stack);
    // Whether an editor that is gone has left any.
    bool (*has_unsaved_work)(const Shelf *shelf);

    // Lasts until `arena` is released, and borrows `artwork`.
    Thumbnail *(*thumbnail_new)(Arena *arena, const Artwork *artwork);
    // Messages call the map `name`.
    bool (*thumbnail_read)(Thumbnail *thumbnail, Text map, const char *name, Error *error);
    // Gives the map's size, in cells.
    Cell (*thumbnail_draw)(Thumbnail *thumbnail, Canvas *canvas, Rect room);
} EditorCalls;

// Before any app is opened.
void editor_calls_set(const EditorCalls *calls);
const EditorCalls *editor_calls(void);
