#include "editor/home.h"

#include "engine/core/folder.h"
#include "engine/core/serial.h"

#include <unistd.h>

static uint64_t hash_of(Bytes bytes) {
    Serial sum = {0};
    serial_bytes(&sum, bytes.data, bytes.size);
    return sum.hash | 1;
}

// A draft may be recovered in another working folder, so its path is made whole.
Home home_at(const char *path, Bytes held) {
    Path here;
    bool is_relative = path[0] && path[0] != '/' && getcwd(here.text, sizeof here.text);
    return (Home){is_relative ? path_format("%s/%s", here.text, path) : path_format("%s", path),
                  held.data ? hash_of(held) : 0};
}

static bool holds(const char *path, uint64_t hash) {
    Arena scratch = {0};
    Bytes held = file_read(&scratch, path, HOME_MOST_MEGABYTES, &(Error){0});
    bool is_same = held.data && hash_of(held) == hash;
    arena_release(&scratch);
    return is_same;
}

bool home_has_changed(const Home *home) {
    return file_exists(home->path.text) && !holds(home->path.text, home->seen);
}

static FileOutcome create(const char *path, Bytes map, Error *error) {
    folder_make(path_format("%.*s", (int)(path_name(path) - path), path).text);
    return file_create(path, map.data, map.size, error);
}

HomeOutcome home_save(Home *home, Bytes map, Error *error) {
    const char *path = home->path.text;
    // A symbolic link to nothing has its name taken, though there is no file.
    FileOutcome outcome = file_exists(path) ? FILE_NAME_TAKEN : create(path, map, error);
    if (outcome == FILE_NAME_TAKEN) {
        if (home_has_changed(home) && !holds(path, hash_of(map))) {
            return HOME_HOLDS_OTHER;
        }
        outcome = file_write(path, map.data, map.size, error) ? FILE_DONE : FILE_FAILED;
    }
    home->seen = outcome == FILE_DONE ? hash_of(map) : home->seen;
    return outcome == FILE_DONE ? HOME_SAVED : HOME_FAILED;
}

HomeOutcome home_save_as_new(Home *home, Bytes map, Error *error) {
    for (int number = 1;; number++) {
        Path path = path_numbered(home->path.text, number);
        FileOutcome outcome = create(path.text, map, error);
        if (outcome == FILE_DONE) {
            *home = home_at(path.text, map);
        }
        if (outcome != FILE_NAME_TAKEN) {
            return outcome == FILE_DONE ? HOME_SAVED : HOME_FAILED;
        }
    }
}
