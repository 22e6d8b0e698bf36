#include "editor/screens/rescue.h"

#include "editor/draft_text.h"
#include "engine/core/folder.h"

#include <string.h>
#include <time.h>

static const float DELAY = 0.5f; // seconds
static const char PREFIX[] = "unsaved-";
static const char SUFFIX[] = ".draft";

static void write_copy(void *context) {
    Rescue *rescue = context;
    folder_make(rescue->folder.text);
    file_write(rescue->path.text, rescue->file.data, rescue->file.size, &rescue->fault);
}

static void finish(Rescue *rescue) {
    if (rescue->job) {
        platform_end_job(rescue->job);
        rescue->job = NULL;
    }
}

static void begin_copy(Rescue *rescue, const Draft *draft, const char *home) {
    // A name of its own, so that it replaces neither another editor's copy nor an earlier crash's.
    for (long long number = time(NULL); !rescue->path.text[0]; number++) {
        Path path = path_format("%s/%s%lld%s", rescue->folder.text, PREFIX, number, SUFFIX);
        rescue->path = file_exists(path.text) ? (Path){0} : path;
    }
    Buffer map = {0};
    draft_write(draft, &map);
    rescue->file.size = 0;
    buffer_print(&rescue->file, "%s\n", strpbrk(home, "\r\n") ? "" : home);
    buffer_append(&rescue->file, map.data, map.size);
    buffer_release(&map);
    rescue->revision = draft->revision;
    rescue->waiting = 0;
    rescue->job = platform_start_job(write_copy, rescue);
}

void rescue_keep(Rescue *rescue, const Draft *draft, const char *home, float seconds,
                 Error *error) {
    if (rescue->job && !platform_job_is_done(rescue->job)) {
        return;
    }
    finish(rescue);
    if (error_is_set(&rescue->fault) && !rescue->has_complained) {
        rescue->has_complained = true;
        *error = rescue->fault;
    }
    if (!draft_is_unsaved(draft)) {
        rescue_discard(rescue);
    } else if (rescue->revision != draft->revision) {
        rescue->waiting += seconds;
        if (rescue->waiting >= DELAY && draft->open.changes.size == 0) {
            begin_copy(rescue, draft, home);
        }
    }
}

void rescue_discard(Rescue *rescue) {
    finish(rescue);
    if (rescue->path.text[0]) {
        remove(rescue->path.text);
        rescue->path.text[0] = '\0';
    }
    rescue->revision = 0;
}

void rescue_release(Rescue *rescue) {
    finish(rescue);
    buffer_release(&rescue->file);
}

Path rescue_find(const char *folder) {
    Arena scratch = {0};
    Listing copies = folder_list(&scratch, folder, PREFIX, SUFFIX);
    Path newest = copies.count > 0 ? path_format("%s/%s", folder, copies.names[0]) : (Path){0};
    arena_release(&scratch);
    return newest;
}

bool rescue_read(Arena *arena, const char *path, Path *home, Text *map, Error *error) {
    Bytes file = file_read(arena, path, MAP_MAX_MEGABYTES + 1, error);
    Text first = text_of("");
    *map = file.data ? text_of_file(file) : first;
    text_next_line(map, &first);
    *home = path_format("%.*s", first.length, first.start);
    return file.data && draft_can_read(*map, path, error);
}
