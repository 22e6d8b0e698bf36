// For mkstemp and mkdtemp.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)

#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

Arena test_arena;

void test_between(double value, double low, double high, const char *what, const char *file,
                  int line) {
    if (!(value >= low && value <= high)) {
        print_error("%s is %.9g, outside %.9g to %.9g\n", what, value, low, high);
        _fail(file, line);
    }
}

void test_mentions(const char *text, const char *part, const char *file, int line) {
    if (!strstr(text, part)) {
        print_error("\"%s\" does not mention \"%s\"\n", text, part);
        _fail(file, line);
    }
}

static void remove_file(void *path) {
    remove(path);
}

static char *removed_later(const char *path) {
    char *copy = text_copy(&test_arena, text_of(path));
    arena_defer(&test_arena, remove_file, copy);
    return copy;
}

static char *temporary_pattern(void) {
    const char *folder = getenv("TMPDIR");
    return removed_later(path_format("%s/clew-test-XXXXXX", folder ? folder : "/tmp").text);
}

const char *test_folder(void) {
    char *path = temporary_pattern();
    assert_non_null(mkdtemp(path));
    return path;
}

void test_put(const char *folder, const char *name, Bytes bytes) {
    for (const char *slash = strchr(name, '/'); slash; slash = strchr(slash + 1, '/')) {
        mkdir(removed_later(path_format("%s/%.*s", folder, (int)(slash - name), name).text), 0700);
    }
    Error error = {0};
    file_write(removed_later(path_format("%s/%s", folder, name).text), bytes.data, bytes.size,
               &error);
    assert_string_equal(error.text, "");
}

const char *test_file(const void *bytes, size_t size) {
    char *path = temporary_pattern();
    int file = mkstemp(path);
    assert_true(file >= 0);
    assert_int_equal(write(file, bytes, size), size);
    close(file);
    return path;
}

const char *test_text_file(const char *text) {
    return test_file(text, strlen(text));
}

Bytes test_read(const char *path) {
    Error error = {0};
    Bytes bytes = file_read(&test_arena, path, 64, &error);
    assert_string_equal(error.text, "");
    return bytes;
}

Path test_outside(const char *name) {
    const char *folder = getenv("CLEW_OUTSIDE_DATA");
    if (!folder || !folder[0]) {
        skip();
    }
    return path_format("%s/%s", folder ? folder : "", name);
}

int test_seeds(int usual) {
    const char *asked = getenv("CLEW_SEEDS");
    return int_max(asked ? (int)strtol(asked, NULL, 10) : usual / (SANITIZED ? 4 : 1), 1);
}
