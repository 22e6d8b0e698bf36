// Archives of plain files, as tar and most languages' libraries read and write them. Nothing here
// unpacks one, or gives a name any meaning.
#pragma once

#include "engine/core/file.h"

enum { TAR_NAME_BYTES = 100 };

typedef struct {
    char name[TAR_NAME_BYTES + 1]; // anything at all, less a leading "./"
    long offset;                   // of its bytes in the archive
    Bytes bytes;                   // `data` is NULL until tar_load
} TarMember;

typedef struct {
    int members; // counting folders, and the notes that some programs add
    int megabytes;
} TarLimits;

// By its first header.
bool tar_is_archive(const char *path);
// Reads only the headers, into room for as many members as the limit. Gives how many files there
// are, or -1. Folders are passed over, and a link or a device is refused.
int tar_list(TarMember *files, const char *path, TarLimits limits, Error *error);
// Into `arena`.
bool tar_load(TarMember *file, Arena *arena, const char *path, Error *error);

// The same files always make the same archive.
void tar_add(Buffer *archive, const char *name, Bytes bytes);
void tar_finish(Buffer *archive);
