// cmocka, and what every C test shares.
//
// The build defines DATA_FOLDER, and SANITIZED as 0 or 1: long runs are shortened when it is 1.
#pragma once

#include "engine/core/data.h"
#include "engine/core/maths.h"
#include "engine/core/text.h"

// cmocka.h needs these first.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>

#include <cmocka.h>

// Lasts until the running test ends, whether it passes or not.
extern Arena test_arena;

// `TEST(name) { ... }` defines a test. The support library holds main(), which runs a file's tests
// in the order written, or those that match the pattern given to it.
#define TEST(name)                                                                                 \
    static void name(void);                                                                        \
    __attribute__((constructor)) static void register_##name(void) {                               \
        test_register(#name, name);                                                                \
    }                                                                                              \
    static void name(void)
void test_register(const char *name, void (*body)(void));

#define assert_between(value, low, high)                                                           \
    test_between((double)(value), (double)(low), (double)(high), #value, __FILE__, __LINE__)
#define assert_near(value, expected, tolerance)                                                    \
    assert_between(value, (double)(expected) - (double)(tolerance),                                \
                   (double)(expected) + (double)(tolerance))
#define assert_at(point, expected, tolerance)                                                      \
    assert_between(vec3_distance(point, expected), 0, tolerance)
#define assert_mentions(text, part) test_mentions(text, part, __FILE__, __LINE__)

void test_between(double value, double low, double high, const char *what, const char *file,
                  int line);
void test_mentions(const char *text, const char *part, const char *file, int line);

// Writes a file that is removed when the test ends, and returns its path.
const char *test_file(const void *bytes, size_t size);
const char *test_text_file(const char *text);
// Makes a folder, and files in it, that are removed likewise. `name` may begin with subfolders.
const char *test_folder(void);
void test_put(const char *folder, const char *name, Bytes bytes);
// Fails the test if the file cannot be read.
Bytes test_read(const char *path);

// A path under $CLEW_OUTSIDE_DATA. Skips the test if that is not set.
Path test_outside(const char *name);

// How many seeds a sweep tries: `usual`, a quarter of that when sanitized, or $CLEW_SEEDS.
int test_seeds(int usual);

#define OWN_DATA DATA_IN(DATA_FOLDER)
