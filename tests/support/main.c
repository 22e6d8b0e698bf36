// Runs the tests that TEST has registered, for src/main.c.
// A file with its own main() and no TEST leaves this out.
#include "support/testing.h"
#include "tools/commands/program.h"

#include <stdio.h>
#include <stdlib.h>

enum { MAX_TESTS = 256 };

typedef void TestBody(void);

static TestBody *bodies[MAX_TESTS];
static struct CMUnitTest tests[MAX_TESTS];
static size_t test_count;

static void run_body(void **body) {
    (**(TestBody **)*body)();
}

static int release_arena(void **body) {
    (void)body;
    arena_release(&test_arena);
    return 0;
}

void test_register(const char *name, TestBody *body) {
    if (test_count == MAX_TESTS) {
        fputs("too many tests in one file; split it\n", stderr);
        abort();
    }
    bodies[test_count] = body;
    tests[test_count] =
        (struct CMUnitTest){name, run_body, NULL, release_arena, &bodies[test_count]};
    test_count++;
}

int program_run(int argc, char **argv) {
    if (argc > 1) {
        cmocka_set_test_filter(argv[1]);
    }
    return _cmocka_run_group_tests(argv[0], tests, test_count, NULL, NULL) == 0 ? EXIT_SUCCESS
                                                                                : EXIT_FAILURE;
}
