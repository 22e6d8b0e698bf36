// Linked into every program of a sanitizer build.

// NOLINTBEGIN(bugprone-reserved-identifier): the sanitizers look for these names.
const char *__asan_default_options(void);
const char *__ubsan_default_options(void);
const char *__lsan_default_suppressions(void);

// A status of its own, so that a finding cannot pass for a program's ordinary failure.
const char *__asan_default_options(void) {
    return "exitcode=99:print_suppressions=0";
}

const char *__ubsan_default_options(void) {
    return "exitcode=99:print_stacktrace=1";
}

// libdbus keeps its connection until the process ends.
const char *__lsan_default_suppressions(void) {
    return "leak:libdbus-1\n";
}
// NOLINTEND(bugprone-reserved-identifier)

// Mesa's modules hold memory in their globals, which would look leaked once they were unloaded.
int dlclose(void *library);
int dlclose(void *library) {
    (void)library;
    return 0;
}
