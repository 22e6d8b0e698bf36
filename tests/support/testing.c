// For mkstemp.
#define _POSIX_C_SOURCE 200809L // NOLINT(bugprone-reserved-identifier)

#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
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

const char *test_file(const void *bytes, size_t size) {
    const char *folder = getenv("TMPDIR");
    Path pattern = path_format("%s/clew-test-XXXXXX", folder ? folder : "/tmp");
    char *path = text_copy(&test_arena, text_of(pattern.text));
    int file = mkstemp(path);
    assert_true(file >= 0);
    arena_defer(&test_arena, remove_file, path);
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
