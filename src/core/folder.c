#include "core/folder.h"

#include "core/buffer.h"
#include "core/text.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

typedef struct {
    const char *name;
    struct timespec changed;
} Found;

static int newest_first(const void *left, const void *right) {
    struct timespec a = ((const Found *)left)->changed;
    struct timespec b = ((const Found *)right)->changed;
    if (a.tv_sec != b.tv_sec) {
        return a.tv_sec < b.tv_sec ? 1 : -1;
    }
    return (a.tv_nsec < b.tv_nsec) - (a.tv_nsec > b.tv_nsec);
}

static bool matches(const char *name, const char *prefix, const char *suffix) {
    size_t length = strlen(name);
    return length >= strlen(suffix) && strncmp(name, prefix, strlen(prefix)) == 0 &&
           strcmp(name + length - strlen(suffix), suffix) == 0;
}

Listing folder_list(Arena *arena, const char *folder, const char *prefix, const char *suffix) {
    DIR *directory = opendir(folder);
    if (!directory) {
        return (Listing){0};
    }
    Buffer all = {0};
    for (const struct dirent *entry; (entry = readdir(directory));) {
        struct stat facts;
        if (matches(entry->d_name, prefix, suffix) &&
            stat(path_format("%s/%s", folder, entry->d_name).text, &facts) == 0 &&
            S_ISREG(facts.st_mode)) {
            Found found = {text_copy(arena, text_of(entry->d_name)), facts.st_mtim};
            buffer_append(&all, &found, sizeof found);
        }
    }
    closedir(directory);
    size_t count = all.size / sizeof(Found);
    Listing listing = {ARENA_NEW(arena, const char *, count), (int)count};
    if (count > 0) {
        qsort(all.data, count, sizeof(Found), newest_first);
    }
    for (size_t i = 0; i < count; i++) {
        listing.names[i] = ((const Found *)all.data)[i].name;
    }
    buffer_release(&all);
    return listing;
}

void folder_make(const char *folder) {
    mkdir(folder, 0777);
}

static int remove_one(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts, (void)kind, (void)place;
    return remove(path);
}

static void remove_all(void *folder) {
    nftw(folder, remove_one, 4, FTW_DEPTH | FTW_PHYS);
}

const char *folder_temporary(Arena *arena, Error *error) {
    const char *parent = getenv("TMPDIR");
    Path pattern = path_format("%s/clew-XXXXXX", parent ? parent : "/tmp");
    char *folder = text_copy(arena, text_of(pattern.text));
    if (!mkdtemp(folder)) {
        error_set(error, "%s: cannot be made: %s", pattern.text, strerror(errno));
        return NULL;
    }
    arena_defer(arena, remove_all, folder);
    return folder;
}
