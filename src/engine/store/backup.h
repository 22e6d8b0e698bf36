// Everything that a player has stored, as one file that can be merged into any player's folder.
// docs/formats.md gives the layout.
#pragma once

#include "engine/core/folder.h"
#include "engine/store/scores.h"
#include "engine/store/settings_file.h"

// A folder that holds more goes into several backups, each of which is whole.
enum { BACKUP_MAX_MEGABYTES = 96, BACKUP_MOST_FILES = 20000 };

// What belongs in a backup, as paths within `folder`. The listing lives in `arena`.
Listing backup_list(Arena *arena, const char *folder);
// Fills an empty buffer with as many as fit, and takes those off the front of `rest`. A file that
// cannot be read is left out, and `error` says so.
void backup_encode(Buffer *backup, const char *folder, Listing *rest, Error *error);

// By its first bytes.
bool backup_is_at(const char *path);

typedef struct {
    int files;    // added
    int numbered; // of those, the ones whose names were taken by something else
    int scores;   // added
} Restored;

// Adds what the folder lacks, and replaces nothing. A backup that is damaged changes nothing at
// all. Messages call it `name`.
Restored backup_restore(Bytes backup, const char *name, const char *folder, SettingsFile *settings,
                        Scores *scores, Error *error);
