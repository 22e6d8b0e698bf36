#include "fuzz/support/fuzzing.h"

#include "engine/core/serial.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

Arena fuzz_arena;

void fuzz_fail(const char *what, const char *file, int line) {
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, what);
    abort();
}

void fuzz_seed(const void *bytes, size_t size) {
    static int count;
    const char *folder = getenv("CLEW_FUZZ_CORPUS");
    Error error = {0};
    if (folder &&
        !file_write(path_format("%s/seed-%d", folder, count++).text, bytes, size, &error)) {
        fuzz_fail(error.text, __FILE__, __LINE__);
    }
}

void fuzz_seed_text(const char *text) {
    fuzz_seed(text, strlen(text));
}

Bytes fuzz_read(const char *path) {
    Error error = {0};
    Bytes bytes = file_read(&fuzz_arena, path, 64, &error);
    if (!bytes.data) {
        fuzz_fail(error.text, __FILE__, __LINE__);
    }
    return bytes;
}

Bytes fuzz_with_checksum(Arena *arena, const uint8_t *data, size_t size) {
    Bytes sealed = {.size = size + sizeof(uint64_t)};
    sealed.data = arena_alloc(arena, sealed.size + 1, 1);
    Serial serial = {.mode = SERIAL_WRITE, .bytes = sealed.data, .size = sealed.size};
    serial_bytes(&serial, (uint8_t *)data, size);
    uint64_t checksum = serial.hash;
    serial_u64(&serial, &checksum);
    return sealed;
}

// libFuzzer calls this before it reads the corpus.
int LLVMFuzzerInitialize(const int *argc, char ***argv);
int LLVMFuzzerInitialize(const int *argc, char ***argv) {
    (void)argc;
    (void)argv;
    fuzz_prepare();
    return 0;
}
