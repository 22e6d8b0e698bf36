#include "engine/store/shelf.h"

#include "engine/platform/platform.h"

#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>

struct Shelf {
    const char *folder;
    ShelfResult result;
    Job *job; // while it runs, what follows is its own
    RunFileKind kind;
    Path path;
    bool replaces;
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

typedef struct {
    const char *name;
    uint64_t date;
    int place; // by the file's time, which parts those of one second
} Dated;

static int newest_first(const void *left, const void *right) {
    const Dated *a = left;
    const Dated *b = right;
    return a->date == b->date ? a->place - b->place : a->date < b->date ? 1 : -1;
}

// The date follows the header and the label's two texts. A file without one goes by its own time.
static uint64_t date_of(const char *path) {
    enum { HEADER_SIZE = 12 };
    uint8_t head[HEADER_SIZE + 2 * (sizeof(int) + LABEL_NAME_SIZE) + sizeof(uint64_t)];
    Serial serial = {
        .mode = SERIAL_READ, .bytes = head, .size = file_peek(path, 0, head, sizeof head)};
    char passed[LABEL_NAME_SIZE];
    serial_bytes(&serial, passed, HEADER_SIZE);
    for (int texts = 0, length = 0; texts < 2; texts++) {
        serial_int(&serial, &length, 0, LABEL_NAME_SIZE);
        serial_bytes(&serial, passed, (size_t)length);
    }
    uint64_t date = 0;
    serial_u64(&serial, &date);
    struct stat facts;
    return serial.failed && stat(path, &facts) == 0 ? (uint64_t)facts.st_mtime : date;
}

Listing shelf_list(Shelf *shelf, Arena *arena, RunFileKind kind, const char *prefix) {
    shelf_finish(shelf);
    Listing files = folder_list(arena, shelf_path(shelf, kind, "").text, prefix,
                                path_format(".%s", RUN_FILE_KIND_NAMES[kind]).text);
    Dated *dated = ARENA_NEW(arena, Dated, files.count);
    for (int i = 0; i < files.count; i++) {
        dated[i] =
            (Dated){files.names[i], date_of(shelf_path(shelf, kind, files.names[i]).text), i};
    }
    qsort(dated, (size_t)files.count, sizeof *dated, newest_first);
    for (int i = 0; i < files.count; i++) {
        files.names[i] = dated[i].name;
    }
    return files;
}

bool shelf_has_changed(const Shelf *shelf, RunFileKind kind, ShelfWatch *watch) {
    const double period = 0.5;
    uint64_t before = watch->stamp;
    if (platform_seconds() >= watch->due) {
        watch->stamp = folder_stamp(shelf_path(shelf, kind, "").text);
        watch->due = platform_seconds() + period;
    }
    return watch->stamp != before;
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

static bool create_file(Shelf *shelf) {
    FileOutcome outcome = FILE_NAME_TAKEN;
    for (int number = 1; outcome == FILE_NAME_TAKEN; number++) {
        outcome = file_create(path_numbered(shelf->path.text, number).text, shelf->file.data,
                              shelf->file.size, &shelf->outcome);
    }
    return outcome == FILE_DONE;
}

static bool replace_file(Shelf *shelf) {
    Error warning = {0};
    bool written =
        keep_if_damaged(shelf->path.text, &warning) &&
        file_write(shelf->path.text, shelf->file.data, shelf->file.size, &shelf->outcome);
    error_set(&shelf->outcome, "%s", warning.text);
    return written;
}

static void write_file(void *context) {
    Shelf *shelf = context;
    shelf->outcome = (Error){0};
    folder_make(shelf_path(shelf, shelf->kind, "").text);
    shelf->written = shelf->replaces ? replace_file(shelf) : create_file(shelf);
}

void shelf_finish(Shelf *shelf) {
    if (shelf->job) {
        platform_end_job(shelf->job);
        shelf->job = NULL;
        shelf->result.saved |= shelf->written && shelf->kind == RUN_FILE_SAVE;
        shelf->result.failed |= !shelf->written;
        error_set(&shelf->result.error, "%s", shelf->outcome.text);
    }
}

static void begin_writing(Shelf *shelf, const char *name, bool replaces, Run *run, Label *label) {
    shelf_finish(shelf);
    shelf->replaces = replaces;
    shelf->kind = label->kind;
    shelf->path = shelf_path(shelf, label->kind, name);
    shelf->file.size = 0;
    run_file_encode(&shelf->file, run, label);
    shelf->job = platform_start_job(write_file, shelf);
}

void shelf_put(Shelf *shelf, const char *name, Run *run, Label *label) {
    begin_writing(shelf, name, true, run, label);
}

void shelf_add(Shelf *shelf, const char *name, Run *run, Label *label) {
    begin_writing(shelf, name, false, run, label);
}

void shelf_remove(Shelf *shelf, RunFileKind kind, const char *name) {
    shelf_finish(shelf);
    file_remove(shelf_path(shelf, kind, name).text, &shelf->result.error);
}

bool shelf_rename(Shelf *shelf, const char *name, const char *new_name, Error *error) {
    shelf_finish(shelf);
    Path from = shelf_path(shelf, RUN_FILE_SAVE, name);
    Path to = shelf_path(shelf, RUN_FILE_SAVE, new_name);
    FileOutcome outcome = FILE_NAME_TAKEN;
    for (int number = 1; outcome == FILE_NAME_TAKEN; number++) {
        outcome = file_rename(from.text, path_numbered(to.text, number).text, error);
    }
    return outcome == FILE_DONE;
}

// A file ends in its checksum.
static uint64_t checksum_in(const Shelf *shelf, const Slot *slot) {
    uint64_t checksum = 0;
    file_peek(shelf_path(shelf, RUN_FILE_SAVE, slot->name).text, -(long)sizeof checksum, &checksum,
              sizeof checksum);
    return checksum;
}

Slot slot_loaded_from(const RunFile *file) {
    Slot slot = {0};
    text_store(slot.name, sizeof slot.name, text_of(path_name(file->path)));
    memcpy(&slot.checksums[1], file->rest.bytes + file->rest.size, sizeof(uint64_t));
    return slot;
}

bool shelf_holds(Shelf *shelf, const Slot *slot) {
    shelf_finish(shelf);
    uint64_t found = slot->name[0] ? checksum_in(shelf, slot) : 0;
    return found != 0 && (found == slot->checksums[0] || found == slot->checksums[1]);
}

void shelf_put_in_slot(Shelf *shelf, Slot *slot, const char *usual_name, Run *run, Label *label) {
    bool is_held = shelf_holds(shelf, slot);
    if (!is_held) {
        int number = 1;
        do {
            text_store(slot->name, sizeof slot->name,
                       text_of(path_numbered(usual_name, number++).text));
        } while (file_exists(shelf_path(shelf, RUN_FILE_SAVE, slot->name).text));
    }
    slot->checksums[0] = is_held ? checksum_in(shelf, slot) : 0;
    begin_writing(shelf, slot->name, is_held, run, label);
    memcpy(&slot->checksums[1], shelf->file.data + shelf->file.size - sizeof(uint64_t),
           sizeof(uint64_t));
}

void shelf_empty_slot(Shelf *shelf, Slot *slot) {
    if (shelf_holds(shelf, slot)) {
        shelf_remove(shelf, RUN_FILE_SAVE, slot->name);
    }
    *slot = (Slot){0};
}

ShelfResult shelf_take_result(Shelf *shelf) {
    if (shelf->job && platform_job_is_done(shelf->job)) {
        shelf_finish(shelf);
    }
    ShelfResult result = shelf->result;
    shelf->result = (ShelfResult){0};
    return result;
}
