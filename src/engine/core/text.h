// Slices of UTF-8 text. A Text borrows its bytes, and need not end in a zero.
#pragma once

#include "engine/core/file.h"

typedef struct {
    const char *start;
    int length; // bytes
} Text;

// For "%.*s", cut to a length that suits a message.
#define TEXT_SHOWN(text) ((text).length < 60 ? (text).length : 60), (text).start

#define TEXT_NO_BREAK_SPACE "\xC2\xA0"

enum { TEXT_BAD_CHARACTER = 0xFFFD };

#define TEXT_NOT_UTF8                                                                              \
    MESSAGE("this is not UTF-8 text; save the file again, and choose UTF-8 as its encoding")

Text text_of(const char *string);
// Without the byte-order mark, if there is one.
Text text_of_file(Bytes file);
Text text_trim(Text text);
// Also takes off no-break spaces, which come with text that is copied from a page.
Text text_trim_typed(Text text);
// Ignores the case of ASCII letters.
bool text_is(Text text, const char *string);
// False for UTF-16 too, whose zero bytes no text has.
bool text_is_utf8(Text text);
char *text_copy(Arena *arena, Text text);

// Fills `size` bytes with as many whole letters as fit before a final zero. Control characters and
// bytes that are not UTF-8 are left out.
void text_store(char *into, size_t size, Text text);

// Each takes its result off the front of `rest`.
bool text_next_line(Text *rest, Text *line);
Text text_next_word(Text *rest);
// `rest` must not be empty. A byte that is not UTF-8 gives TEXT_BAD_CHARACTER.
uint32_t text_next_character(Text *rest);

// The whole text must be one finite number, written with a decimal point.
bool text_to_float(Text text, float *value);
