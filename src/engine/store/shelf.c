#include "engine/store/shelf.h"

#include "engine/platform/platform.h"

#include <stdio.h>
#include <string.h>

struct Shelf {
    const char *folder;
    ShelfNews news;
    Job *job; // while it runs, what follows is its own
    RunFileKind kind;
    Path path;
    Buffer file;
    Error outcome;
    bool written;
};

static void close_shelf(void *shelf) {
    shelf_finish(shelf);
    buffer_release(&((Shelf *)shelf)->file);
}

Shelf *shelf_new(Arena *arena, const char *folder) {
    Shelf *shelf = ARENA_NEW(arena, Shelf, 1);
    shelf->folder = text_copy(arena, text_of(folder));
    arena_defer(arena, close_shelf, shelf);
    return shelf;
}

Path shelf_name(RunFileKind kind, const char *game, const char *slot) {
    return path_format("%s-%s.%s", game, slot, RUN_FILE_KIND_NAMES[kind]);
}

Path shelf_path(const Shelf *shelf, RunFileKind kind, const char *name) {
    return path_format("%s/%ss/%s", shelf->folder, RUN_FILE_KIND_NAMES[kind], name);
}

Path shelf_maps_folder(const Shelf *shelf) {
    bool has_slash = shelf->folder[strlen(shelf->folder) - 1] == '/';
    return path_format("%s%smaps", shelf->folder, has_slash ? "" : "/");
}

Listing shelf_list(Shelf *shelf, Arena *arena, RunFileKind kind, const char *game) {
    shelf_finish(shelf);
    return folder_list(arena, shelf_path(shelf, kind, "").text, game,
                       path_format(".%s", RUN_FILE_KIND_NAMES[kind]).text);
}

// False if it is damaged and cannot be moved.
static bool keep_if_damaged(const char *path, Error *error) {
    Arena scratch = {0};
    Error damage = {0};
    Bytes old =
        file_exists(path) ? file_read(&scratch, path, RUN_FILE_MAX_MEGABYTES, &damage) : (Bytes){0};
    if (old.data) {
        run_file_is_sound(old, path, &damage);
    }
    arena_release(&scratch);
    if (!error_is_set(&damage)) {
        return true;
    }
    Path aside = file_set_aside(path);
    if (!aside.text[0]) {
        return error_set(error, "%s", damage.text);
    }
    error_set(error, "%s: could not be read, and has been kept as %s", path, aside.text);
    return true;
}

static void write_file(void *context) {
    Shelf *shelf = context;
    Error warning = {0};
    shelf->outcome = (Error){0};
    folder_make(shelf_path(shelf, shelf->kind, "").text);
    shelf->written =
        keep_if_damaged(shelf->path.text, &warning) &&
        file_write(shelf->path.text, shelf->file.data, shelf->file.size, &shelf->outcome);
    error_set(&shelf->outcome, "%s", warning.text);
}

void shelf_finish(Shelf *shelf) {
    if (shelf->job) {
        platform_end_job(shelf->job);
        shelf->job = NULL;
        shelf->news.saved |= shelf->written && shelf->kind == RUN_FILE_SAVE;
        error_set(&shelf->news.error, "%s", shelf->outcome.text);
    }
}

void shelf_put(Shelf *shelf, const char *name, Run *run, Label *label) {
    shelf_finish(shelf);
    shelf->kind = label->kind;
    shelf->path = shelf_path(shelf, label->kind, name);
    shelf->file.size = 0;
    run_file_encode(&shelf->file, run, label);
    shelf->job = platform_start_job(write_file, shelf);
}

void shelf_remove(Shelf *shelf, RunFileKind kind, const char *name) {
    shelf_finish(shelf);
    file_remove(shelf_path(shelf, kind, name).text, &shelf->news.error);
}

ShelfNews shelf_take_news(Shelf *shelf) {
    if (shelf->job && platform_job_is_done(shelf->job)) {
        shelf_finish(shelf);
    }
    ShelfNews news = shelf->news;
    shelf->news = (ShelfNews){0};
    return news;
}
