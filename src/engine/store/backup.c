#include "engine/store/backup.h"

#include "engine/core/serial.h"

#include <stdlib.h>
#include <string.h>

enum {
    VERSION = 1,
    MAGIC_SIZE = 8,
    HEADER_SIZE = 12,
    CHECKSUM_SIZE = 8,
    LONGEST_NAME = 255, // bytes, of one file or folder
    LONGEST_PATH = 600,
    MOST_BYTES = BACKUP_MAX_MEGABYTES * FILE_MEGABYTE,
};

static const char MAGIC[] = "ClewKeep";
static const char SETTINGS[] = "settings.txt";
static const char SCORES[] = "scores.txt";

static bool begins(const char *text, const char *lead) {
    return strncmp(text, lead, strlen(lead)) == 0;
}

static bool ends(const char *text, const char *ending) {
    return strlen(text) >= strlen(ending) && !strcmp(text + strlen(text) - strlen(ending), ending);
}

// No name is empty or begins with a dot, so no such path leads out of the player's folder.
static bool belongs(const char *path) {
    int depth = 0;
    for (const char *name = path;; name += strcspn(name, "/") + 1, depth++) {
        size_t length = strcspn(name, "/");
        if (length == 0 || length > LONGEST_NAME || name[0] == '.') {
            return false;
        }
        if (!name[length]) {
            break;
        }
    }
    if (depth == 0) { // with what has been set aside as damaged
        return begins(path, SETTINGS) || begins(path, SCORES);
    }
    return begins(path, "maps/")
               ? depth <= 2
               : depth == 1 && (begins(path, "saves/") || begins(path, "replays/"));
}

static void list_files(Buffer *paths, Arena *arena, const char *folder, const char *lead) {
    Listing files = folder_list_by_name(arena, path_format("%s/%s", folder, lead).text, false);
    for (int i = 0; i < files.count; i++) {
        const char *path =
            text_copy(arena, text_of(path_format("%s%s", lead, files.names[i]).text));
        buffer_append(paths, &path, belongs(path) && !ends(path, ".part") ? sizeof path : 0);
    }
}

static int by_bytes(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

Listing backup_list(Arena *arena, const char *folder) {
    static const char *const LEADS[] = {"", "saves/", "replays/", "maps/"};
    Buffer paths = {0};
    for (int i = 0; i < COUNT_OF(LEADS); i++) {
        list_files(&paths, arena, folder, LEADS[i]);
    }
    Listing packs = folder_list_by_name(arena, path_format("%s/maps", folder).text, true);
    for (int i = 0; i < packs.count; i++) {
        list_files(&paths, arena, folder, path_format("maps/%s/", packs.names[i]).text);
    }
    Listing all = {arena_alloc(arena, paths.size, 1), (int)(paths.size / sizeof(char *))};
    if (all.count > 0) {
        memcpy(all.names, paths.data, paths.size);
        qsort(all.names, (size_t)all.count, sizeof(char *), by_bytes);
    }
    buffer_release(&paths);
    return all;
}

static Serial writing_on(Buffer *backup, size_t size) {
    return (Serial){.mode = SERIAL_WRITE, .bytes = buffer_extend(backup, size), .size = size};
}

static void write_bytes(Buffer *backup, const void *bytes, size_t size) {
    Serial length = writing_on(backup, sizeof(uint32_t));
    serial_u32(&length, &(uint32_t){(uint32_t)size});
    buffer_append(backup, bytes, size);
}

static uint64_t checksum_of(const uint8_t *bytes, size_t size) {
    Serial sum = {0};
    serial_bytes(&sum, (uint8_t *)bytes, size);
    return sum.hash;
}

// False if it must wait for the next backup.
static bool write_file(Buffer *backup, const char *folder, const char *path, Error *error) {
    Arena scratch = {0};
    Bytes file = file_read(&scratch, path_format("%s/%s", folder, path).text,
                           BACKUP_MAX_MEGABYTES - 1, error);
    bool fits = backup->size + 2 * sizeof(uint32_t) + strlen(path) + file.size + CHECKSUM_SIZE <=
                MOST_BYTES;
    if (file.data && fits) {
        write_bytes(backup, path, strlen(path));
        write_bytes(backup, file.data, file.size);
    }
    arena_release(&scratch);
    return fits;
}

void backup_encode(Buffer *backup, const char *folder, Listing *rest, Error *error) {
    Serial header = writing_on(backup, HEADER_SIZE);
    serial_bytes(&header, (char *)MAGIC, MAGIC_SIZE);
    serial_u32(&header, &(uint32_t){VERSION});
    for (int count = 0; count < BACKUP_MOST_FILES && rest->count > 0 &&
                        write_file(backup, folder, rest->names[0], error);
         count++) {
        rest->names++;
        rest->count--;
    }
    uint64_t checksum = checksum_of(backup->data, backup->size);
    Serial end = writing_on(backup, CHECKSUM_SIZE);
    serial_u64(&end, &checksum);
}

bool backup_is_at(const char *path) {
    char magic[MAGIC_SIZE] = {0};
    file_peek(path, 0, magic, sizeof magic);
    return memcmp(magic, MAGIC, MAGIC_SIZE) == 0;
}

typedef struct {
    char path[LONGEST_PATH + 1];
    Bytes bytes; // borrowed from the backup, and with no final zero
} Item;

static Bytes read_bytes(Serial *serial, int most) {
    int size = 0;
    serial_int(serial, &size, 0, most);
    serial->failed |= (size_t)size > serial->size - serial->offset;
    Bytes bytes = {serial->bytes + serial->offset, serial->failed ? 0 : (size_t)size};
    serial->offset += bytes.size;
    return bytes;
}

// `item` holds the one before. Paths are in order, so that none comes twice.
static bool read_item(Serial *serial, Item *item) {
    Item next = {.path = ""};
    Bytes path = read_bytes(serial, LONGEST_PATH);
    memcpy(next.path, path.data, path.size);
    next.bytes = read_bytes(serial, MOST_BYTES);
    serial->failed |=
        strlen(next.path) != path.size || !belongs(next.path) || strcmp(next.path, item->path) <= 0;
    *item = next;
    return !serial->failed;
}

static Serial reading(Bytes backup, size_t from, size_t to) {
    return (Serial){.mode = SERIAL_READ, .bytes = backup.data, .size = to, .offset = from};
}

static bool is_sound(Bytes backup, const char *name, Error *error) {
    if (backup.size < HEADER_SIZE + CHECKSUM_SIZE || memcmp(backup.data, MAGIC, MAGIC_SIZE) != 0) {
        return error_set(error, "%s: is not a whole Clew backup; use another copy of it", name);
    }
    size_t end = backup.size - CHECKSUM_SIZE;
    Serial serial = reading(backup, MAGIC_SIZE, end);
    Serial tail = reading(backup, end, backup.size);
    uint32_t version = 0;
    uint64_t checksum = 0;
    serial_u32(&serial, &version);
    serial_u64(&tail, &checksum);
    if (version > VERSION) {
        return error_set(
            error, "%s: was made by a newer version of Clew; update the game to open it", name);
    }
    if (checksum != checksum_of(backup.data, end)) {
        return error_set(error,
                         "%s: is damaged: it has been cut short or altered; use another copy of it",
                         name);
    }
    Item item = {.path = ""};
    for (int count = 1; serial.offset < end; count++) {
        if (count > BACKUP_MOST_FILES) {
            return error_set(error, "%s: holds more than the limit of %d files", name,
                             BACKUP_MOST_FILES);
        }
        if (!read_item(&serial, &item)) {
            return error_set(error,
                             "%s: is damaged: its file number %d is not one that Clew keeps; "
                             "nothing was taken from it",
                             name, count);
        }
    }
    return true;
}

static bool file_holds(const char *path, Bytes bytes) {
    Arena scratch = {0};
    Bytes file = file_read(&scratch, path, BACKUP_MAX_MEGABYTES, &(Error){0});
    bool same = file.data && file.size == bytes.size && !memcmp(file.data, bytes.data, bytes.size);
    arena_release(&scratch);
    return same;
}

// A draft's first line says where to save it, which is no place in this folder, so that is emptied.
static Bytes as_restored(const Item *item) {
    uint8_t *newline = memchr(item->bytes.data, '\n', item->bytes.size);
    size_t cut = newline ? (size_t)(newline - item->bytes.data) : item->bytes.size;
    return ends(item->path, ".draft") ? (Bytes){item->bytes.data + cut, item->bytes.size - cut}
                                      : item->bytes;
}

static void restore_file(Restored *restored, const char *folder, const Item *item, Error *error) {
    Path path = path_format("%s/%s", folder, item->path);
    for (const char *slash = item->path; (slash = strchr(slash, '/')); slash++) {
        folder_make(path_format("%s/%.*s", folder, (int)(slash - item->path), item->path).text);
    }
    Bytes bytes = as_restored(item);
    bool is_settled = bytes.size != item->bytes.size && file_holds(path.text, item->bytes);
    for (int number = 1; !is_settled; number++) {
        Path numbered = path_numbered(path.text, number);
        FileOutcome outcome = file_create(numbered.text, bytes.data, bytes.size, error);
        restored->files += outcome == FILE_DONE;
        restored->numbered += outcome == FILE_DONE && number > 1;
        is_settled = outcome != FILE_NAME_TAKEN || file_holds(numbered.text, bytes);
    }
}

Restored backup_restore(Bytes backup, const char *name, const char *folder, SettingsFile *settings,
                        Scores *scores, Error *error) {
    Restored restored = {0};
    if (!is_sound(backup, name, error)) {
        return restored;
    }
    Serial serial = reading(backup, HEADER_SIZE, backup.size - CHECKSUM_SIZE);
    for (Item item = {.path = ""}; serial.offset < serial.size && read_item(&serial, &item);) {
        if (strcmp(item.path, SETTINGS) == 0) {
            settings_merge(settings, text_of_file(item.bytes), error);
        } else if (strcmp(item.path, SCORES) == 0) {
            restored.scores = int_max(scores_merge(scores, text_of_file(item.bytes), error), 0);
        } else {
            restore_file(&restored, folder, &item, error);
        }
    }
    return restored;
}
