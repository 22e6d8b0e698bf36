// Saves and replays. Both hold a whole run and the map that it was played on; a save is a run that
// is not over. docs/formats.md gives the layout.
#pragma once

#include "engine/history/run.h"

enum {
    RUN_FILE_VERSION = 2,
    RUN_FILE_MAX_MEGABYTES = 96,
    LABEL_NAME_SIZE = 96, // bytes, with the final zero
    PICTURE_WIDTH = 160,
    PICTURE_HEIGHT = 90,
};

typedef enum { RUN_FILE_SAVE, RUN_FILE_REPLAY, RUN_FILE_KIND_COUNT } RunFileKind;
extern const char *const RUN_FILE_KIND_NAMES[RUN_FILE_KIND_COUNT];

// What a list of files shows of each.
typedef struct {
    RunFileKind kind;
    char name[LABEL_NAME_SIZE], place[LABEL_NAME_SIZE];
    uint64_t date; // seconds since 1970
    int play_ticks;
    bool has_picture;
    uint8_t picture[PICTURE_HEIGHT][PICTURE_WIDTH][3];
} Label;

// A file whose checksum is right, read as far as it can be without its world.
typedef struct {
    const char *path;
    Label label;
    Scenario scenario; // not yet loaded; its map is borrowed from the file's bytes
    Serial rest;       // its version is the file's
} RunFile;

// Appends the whole file to `file`. The run's future, if it has one, is forgotten.
void run_file_encode(Buffer *file, Run *run, Label *label);

// Whether these bytes are a save or a replay, whole, and of a version that can be read.
bool run_file_is_sound(Bytes bytes, const char *path, Error *error);
// Borrows `bytes` and `path`. `games` ends with NULL.
bool run_file_open(RunFile *file, Bytes bytes, const char *path, const Rules *const *games,
                   Error *error);
// The run, at its last tick, in a loaded scenario that has the file's map. It lives in `arena`.
// To play on from there, cut it first.
Run *run_file_read(const RunFile *file, Arena *arena, const Scenario *scenario, Error *error);
