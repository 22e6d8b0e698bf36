// A function that can fail returns false or NULL, and says why in the caller's Error.
#pragma once

#include <stdbool.h>

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, format_index + 1)))

// Marks English that becomes part of a message without being given straight to error_set or its
// like, so that scripts/texts.py finds it.
#define MESSAGE(english) english

typedef struct {
    char text[1024]; // empty while nothing has failed
} Error;

// Keeps the first message only, which names the cause. Returns false, for `return error_set(...)`.
bool error_set(Error *error, const char *format, ...) PRINTF_LIKE(2);

static inline bool error_is_set(const Error *error) {
    return error->text[0] != '\0';
}
