// The half of file.h that changes files.
#include "engine/core/file.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

enum { MOST_LINKS = 40, ABANDONED_AFTER_SECONDS = 3600 };

static const FileKeeper *the_keeper;

void file_set_keeper(const FileKeeper *keeper) {
    the_keeper = keeper;
}

static bool refuse(Error *error, const char *path, const char *what) {
    return error_set(error, "%s: %s: %s", path, what, strerror(errno));
}

// Even by a link that leads nowhere.
static bool is_taken(const char *path) {
    struct stat facts;
    return lstat(path, &facts) == 0;
}

static Path follow_links(const char *path) {
    Path target = path_format("%s", path);
    for (int i = 0; i < MOST_LINKS; i++) {
        Path link = {0};
        if (readlink(target.text, link.text, sizeof link.text - 1) <= 0) {
            break;
        }
        target = link.text[0] == '/' ? link : path_beside(target.text, link.text);
    }
    return target;
}

// Copies of the program take turns to look in a folder and then change it. Closing the result ends
// the turn.
static int take_turn(const char *path) {
    int folder = open(path_beside(path, ".").text, O_RDONLY | O_CLOEXEC);
    flock(folder, LOCK_EX);
    return folder;
}

static bool write_and_close(FILE *file, const void *data, size_t size, bool durably) {
    if (!file) {
        return false;
    }
    bool whole = (size == 0 || fwrite(data, 1, size, file) == size) && fflush(file) == 0 &&
                 (!durably || fsync(fileno(file)) == 0);
    int cause = errno;
    bool closed = fclose(file) == 0;
    errno = whole ? errno : cause;
    return whole && closed;
}

// Under a name that no other writer has. One that a killed writer left long ago is used again.
static FILE *open_part(Path *part, const char *path) {
    for (int number = 1;; number++) {
        *part = path_format("%s.%d.part", path, number);
        struct stat facts;
        if (lstat(part->text, &facts) == 0 &&
            time(NULL) - facts.st_mtime > ABANDONED_AFTER_SECONDS) {
            unlink(part->text);
        }
        FILE *file = fopen(part->text, "wbx");
        if (file || errno != EEXIST) {
            return file;
        }
    }
}

static bool write_beside_and_rename(const char *path, const void *data, size_t size) {
    Path part;
    FILE *file = open_part(&part, path);
    if (!file) {
        return false;
    }
    struct stat old;
    if (stat(path, &old) == 0) {
        fchmod(fileno(file), old.st_mode & 0777);
    }
    bool whole = write_and_close(file, data, size, true);
#ifdef __EMSCRIPTEN__
    // Its rename only hides the file that it replaces, which returns when the new one is removed.
    if (whole) {
        unlink(path);
    }
#endif
    if (whole && rename(part.text, path) == 0) {
        return true;
    }
    int cause = errno;
    unlink(part.text);
    errno = cause;
    return false;
}

static bool write_whole(const char *path, const void *data, size_t size, Error *error) {
    struct stat facts;
    bool exists = stat(path, &facts) == 0;
    if (!exists && errno == ELOOP) {
        return refuse(error, path, MESSAGE("cannot be written"));
    }
    bool is_pipe_or_device = exists && !S_ISREG(facts.st_mode);
    bool written = is_pipe_or_device ? write_and_close(fopen(path, "wb"), data, size, false)
                                     : write_beside_and_rename(follow_links(path).text, data, size);
    return written || refuse(error, path, MESSAGE("cannot be written"));
}

bool file_write(const char *path, const void *data, size_t size, Error *error) {
    bool written = write_whole(path, data, size, error);
    if (written && the_keeper) {
        the_keeper->written(path);
    }
    return written;
}

FileOutcome file_create(const char *path, const void *data, size_t size, Error *error) {
    int turn = take_turn(path);
    FileOutcome outcome = is_taken(path)                         ? FILE_NAME_TAKEN
                          : write_whole(path, data, size, error) ? FILE_DONE
                                                                 : FILE_FAILED;
    close(turn);
    if (outcome == FILE_DONE && the_keeper) {
        the_keeper->created(path);
    }
    return outcome;
}

static FileOutcome rename_in_turn(const char *from, const char *to, Error *error) {
    if (is_taken(to)) {
        return FILE_NAME_TAKEN;
    }
    if (rename(from, to) != 0) {
        refuse(error, from, MESSAGE("cannot be renamed"));
        return FILE_FAILED;
    }
    if (the_keeper) {
        the_keeper->renamed(from, to);
    }
    return FILE_DONE;
}

FileOutcome file_rename(const char *from, const char *to, Error *error) {
    int turn = take_turn(to);
    FileOutcome outcome = rename_in_turn(from, to, error);
    close(turn);
    return outcome;
}

static Path set_aside_in_turn(const char *path) {
    Path aside = path_format("%s.damaged", path);
    for (int number = 2; is_taken(aside.text); number++) {
        aside = path_format("%s.damaged%d", path, number);
    }
    return rename_in_turn(path, aside.text, &(Error){0}) == FILE_DONE ? aside : (Path){0};
}

Path file_set_aside(const char *path) {
    int turn = take_turn(path);
    Path aside = set_aside_in_turn(path);
    close(turn);
    return aside;
}

bool file_edit(const char *path, int max_megabytes, FileEdit *edit, void *context, Error *error) {
    Arena scratch = {0};
    Buffer text = {0};
    Error unread = {0};
    int turn = take_turn(path);
    Bytes old = file_read(&scratch, path, max_megabytes, &unread);
    bool is_in_the_way = !old.data && file_exists(path) && !set_aside_in_turn(path).text[0];
    edit(&text, old, context);
    bool written = is_in_the_way ? error_set(error, "%s", unread.text)
                                 : write_whole(path, text.data, text.size, error);
    close(turn);
    if (written && the_keeper) {
        the_keeper->edited(path, old.data, old.size);
    }
    buffer_release(&text);
    arena_release(&scratch);
    return written;
}

bool file_remove(const char *path, Error *error) {
    if (remove(path) != 0) {
        return errno == ENOENT || refuse(error, path, MESSAGE("cannot be removed"));
    }
    if (the_keeper) {
        the_keeper->removed(path);
    }
    return true;
}
