// Whole files, in and out.
#pragma once

#include "engine/core/arena.h"
#include "engine/core/buffer.h"
#include "engine/core/error.h"

#include <stdint.h>

enum { FILE_MAX_PATH = 4096, FILE_MEGABYTE = 1 << 20 };

typedef struct {
    uint8_t *data; // followed by a zero byte that `size` does not count
    size_t size;
} Bytes;

typedef struct {
    char text[FILE_MAX_PATH];
} Path;

Path path_format(const char *format, ...) PRINTF_LIKE(1);
// What follows the last slash.
const char *path_name(const char *path);
// Another name in the same folder.
Path path_beside(const char *path, const char *name);
// "maze.txt" for 1, "maze 2.txt" for 2, and so on.
Path path_numbered(const char *path, int number);

// Refuses a file of more than `max_megabytes`. On failure `data` is NULL.
Bytes file_read(Arena *arena, const char *path, int max_megabytes, Error *error);

// Up to `size` bytes from `offset`, which counts from the end if it is negative. Gives how many.
size_t file_peek(const char *path, long offset, void *bytes, size_t size);

bool file_exists(const char *path);
// Differs once the file has been written again, by anyone. 0 if there is none.
uint64_t file_stamp(const char *path);

// Everything that is stored or removed goes through what follows, so that a page can keep it.

// Leaves either the old file or the new one, whole. A symbolic link stays one, and the permissions
// stay.
bool file_write(const char *path, const void *data, size_t size, Error *error);

typedef enum { FILE_DONE, FILE_NAME_TAKEN, FILE_FAILED } FileOutcome; // only the last sets `error`

// These two replace nothing, whatever another copy of the program does meanwhile. Should two tabs
// take one name in the same instant, the later one's file moves to a numbered name.
FileOutcome file_create(const char *path, const void *data, size_t size, Error *error);
// A file, or a folder with all that it holds.
FileOutcome file_rename(const char *from, const char *to, Error *error);

// Changes some lines of a text file, and loses none that another copy changes meanwhile. `edit`
// writes the whole new text, given the old one, which is empty if there is no file. A file that
// cannot be read is set aside.
typedef void FileEdit(Buffer *text, Bytes old, void *context);
bool file_edit(const char *path, int max_megabytes, FileEdit *edit, void *context, Error *error);

// A file, or an empty folder. One that is not there is no fault.
bool file_remove(const char *path, Error *error);
// Moves a damaged file out of the way, and gives its new path; an empty one if that failed.
Path file_set_aside(const char *path);

// Where files live only in memory, whoever keeps them for good is told of each change once it is
// made.
typedef struct {
    void (*written)(const char *path);
    void (*created)(const char *path);
    void (*edited)(const char *path, const uint8_t *old, size_t size);
    void (*renamed)(const char *from, const char *to);
    void (*removed)(const char *path);
} FileKeeper;

void file_set_keeper(const FileKeeper *keeper);
