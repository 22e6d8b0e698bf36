#include "engine/core/folder.h"

#include "engine/core/buffer.h"
#include "engine/core/text.h"

#include <ctype.h>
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

// A page's files have only whole seconds. By name, an autosave then comes before the quick save.
static int newest_first(const void *left, const void *right) {
    struct timespec a = ((const Found *)left)->changed;
    struct timespec b = ((const Found *)right)->changed;
    if (a.tv_sec != b.tv_sec) {
        return a.tv_sec < b.tv_sec ? 1 : -1;
    }
    if (a.tv_nsec != b.tv_nsec) {
        return a.tv_nsec < b.tv_nsec ? 1 : -1;
    }
    return strcmp(((const Found *)left)->name, ((const Found *)right)->name);
}

static int by_name(const void *left, const void *right) {
    const char *a = ((const Found *)left)->name;
    const char *b = ((const Found *)right)->name;
    while (*a || *b) {
        int order = tolower((uint8_t)*a) - tolower((uint8_t)*b);
        if (isdigit((uint8_t)*a) && isdigit((uint8_t)*b)) {
            unsigned long long first = strtoull(a, (char **)&a, 10);
            unsigned long long second = strtoull(b, (char **)&b, 10);
            order = (first > second) - (first < second);
        } else {
            a++, b++;
        }
        if (order != 0) {
            return order;
        }
    }
    return strcmp(((const Found *)left)->name, ((const Found *)right)->name);
}

static bool matches(const char *name, const char *prefix, const char *suffix) {
    size_t length = strlen(name);
    return name[0] != '.' && length >= strlen(suffix) &&
           strncmp(name, prefix, strlen(prefix)) == 0 &&
           strcmp(name + length - strlen(suffix), suffix) == 0;
}

static Listing list(Arena *arena, const char *folder, const char *prefix, const char *suffix,
                    bool folders, int (*order)(const void *, const void *)) {
    DIR *directory = opendir(folder);
    if (!directory) {
        return (Listing){0};
    }
    Buffer all = {0};
    for (const struct dirent *entry; (entry = readdir(directory));) {
        struct stat facts;
        if (matches(entry->d_name, prefix, suffix) &&
            stat(path_format("%s/%s", folder, entry->d_name).text, &facts) == 0 &&
            (folders ? S_ISDIR(facts.st_mode) : S_ISREG(facts.st_mode))) {
            Found found = {text_copy(arena, text_of(entry->d_name)), facts.st_mtim};
            buffer_append(&all, &found, sizeof found);
        }
    }
    closedir(directory);
    size_t count = all.size / sizeof(Found);
    Listing listing = {ARENA_NEW(arena, const char *, count), (int)count};
    if (count > 0) {
        qsort(all.data, count, sizeof(Found), order);
    }
    for (size_t i = 0; i < count; i++) {
        listing.names[i] = ((const Found *)all.data)[i].name;
    }
    buffer_release(&all);
    return listing;
}

Listing folder_list(Arena *arena, const char *folder, const char *prefix, const char *suffix) {
    return list(arena, folder, prefix, suffix, false, newest_first);
}

Listing folder_list_by_name(Arena *arena, const char *folder, bool folders) {
    return list(arena, folder, "", "", folders, by_name);
}

uint64_t folder_stamp(const char *folder) {
    Arena scratch = {0};
    Listing files = folder_list_by_name(&scratch, folder, false);
    uint64_t stamp = file_stamp(folder);
    for (int i = 0; i < files.count; i++) {
        stamp += file_stamp(path_format("%s/%s", folder, files.names[i]).text);
    }
    arena_release(&scratch);
    return stamp;
}

void folder_make(const char *folder) {
    mkdir(folder, 0777);
}

static int remove_one(const char *path, const struct stat *facts, int kind, struct FTW *place) {
    (void)facts, (void)kind, (void)place;
    return file_remove(path, &(Error){0}) ? 0 : errno;
}

bool folder_remove(const char *folder, Error *error) {
    int outcome = nftw(folder, remove_one, 4, FTW_DEPTH | FTW_PHYS);
    int cause = outcome < 0 ? errno : outcome;
    return cause == 0 || cause == ENOENT ||
           error_set(error, "%s: cannot be removed: %s", folder, strerror(cause));
}

static void remove_all(void *folder) {
    folder_remove(folder, &(Error){0});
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
