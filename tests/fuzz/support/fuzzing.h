// What every libFuzzer target shares. The build defines DATA_FOLDER.
#pragma once

#include "engine/core/data.h"
#include "engine/core/file.h"

// Each target defines these two. The first runs once: it loads what the second needs, and offers
// the seed inputs.
void fuzz_prepare(void);
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// Never released, for what fuzz_prepare loads.
extern Arena fuzz_arena;

// Writes a seed input into the folder that $CLEW_FUZZ_CORPUS names, if it is set. Seeds are made
// by the code under test, so they keep up with its formats.
void fuzz_seed(const void *bytes, size_t size);
void fuzz_seed_text(const char *text);

// Ends the run if the file cannot be read. The bytes live in fuzz_arena.
Bytes fuzz_read(const char *path);

// A copy of the input followed by its Serial hash, to get past a format's checksum.
Bytes fuzz_with_checksum(Arena *arena, const uint8_t *data, size_t size);

// Makes a finding of something that is wrong but would not crash.
#define fuzz_require(condition) ((condition) ? (void)0 : fuzz_fail(#condition, __FILE__, __LINE__))
_Noreturn void fuzz_fail(const char *what, const char *file, int line);

#define OWN_DATA DATA_IN(DATA_FOLDER)
