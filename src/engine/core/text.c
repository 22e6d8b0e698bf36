#include "engine/core/text.h"

#include <ctype.h>
#include <math.h>
#include <stdlib.h>
#include <string.h>

Text text_of(const char *string) {
    return (Text){string, (int)strlen(string)};
}

static Text take(Text *rest, int length) {
    Text front = {rest->start, length};
    *rest = (Text){rest->start + length, rest->length - length};
    return front;
}

Text text_of_file(Bytes file) {
    Text text = {(const char *)file.data, (int)file.size};
    if (text.length >= 3 && memcmp(text.start, "\xEF\xBB\xBF", 3) == 0) {
        take(&text, 3);
    }
    return text;
}

static bool is_space(char character) {
    return character == ' ' || character == '\t';
}

Text text_trim(Text text) {
    while (text.length > 0 && is_space(text.start[0])) {
        take(&text, 1);
    }
    while (text.length > 0 && is_space(text.start[text.length - 1])) {
        text.length--;
    }
    return text;
}

Text text_trim_typed(Text text) {
    for (text = text_trim(text); text.length >= 2; text = text_trim(text)) {
        if (memcmp(text.start, TEXT_NO_BREAK_SPACE, 2) == 0) {
            take(&text, 2);
        } else if (memcmp(text.start + text.length - 2, TEXT_NO_BREAK_SPACE, 2) == 0) {
            text.length -= 2;
        } else {
            break;
        }
    }
    return text;
}

bool text_is(Text text, const char *string) {
    for (int i = 0; i < text.length; i++) {
        if (!string[i] || tolower((uint8_t)text.start[i]) != tolower((uint8_t)string[i])) {
            return false;
        }
    }
    return string[text.length] == '\0';
}

char *text_copy(Arena *arena, Text text) {
    char *copy = ARENA_NEW(arena, char, text.length + 1);
    return text.length > 0 ? memcpy(copy, text.start, (size_t)text.length) : copy;
}

static void skip(Text *rest, char character) {
    if (rest->length > 0 && rest->start[0] == character) {
        take(rest, 1);
    }
}

bool text_next_line(Text *rest, Text *line) {
    if (rest->length == 0) {
        return false;
    }
    int length = 0;
    while (length < rest->length && rest->start[length] != '\n' && rest->start[length] != '\r') {
        length++;
    }
    *line = take(rest, length);
    skip(rest, '\r');
    skip(rest, '\n');
    return true;
}

Text text_next_word(Text *rest) {
    *rest = text_trim(*rest);
    int length = 0;
    while (length < rest->length && !is_space(rest->start[length])) {
        length++;
    }
    return take(rest, length);
}

uint32_t text_next_character(Text *rest) {
    uint32_t character = (uint8_t)take(rest, 1).start[0];
    if (character < 0x80) {
        return character;
    }
    int following = (character >= 0xC2) + (character >= 0xE0) + (character >= 0xF0);
    if (following == 0 || character > 0xF4 || following > rest->length) {
        return TEXT_BAD_CHARACTER;
    }
    character &= 0x3Fu >> following;
    for (int i = 0; i < following; i++) {
        if (((uint8_t)rest->start[i] & 0xC0) != 0x80) {
            return TEXT_BAD_CHARACTER;
        }
        character = character << 6 | ((uint8_t)rest->start[i] & 0x3Fu);
    }
    static const uint32_t LEAST[] = {0, 0x80, 0x800, 0x10000};
    bool surrogate = character >= 0xD800 && character <= 0xDFFF;
    if (character < LEAST[following] || surrogate || character > 0x10FFFF) {
        return TEXT_BAD_CHARACTER;
    }
    take(rest, following);
    return character;
}

bool text_is_utf8(Text text) {
    while (text.length > 0) {
        const char *start = text.start;
        uint32_t character = text_next_character(&text);
        if (character == 0 || (character == TEXT_BAD_CHARACTER && text.start == start + 1)) {
            return false;
        }
    }
    return true;
}

void text_store(char *into, size_t size, Text text) {
    size_t used = 0;
    while (text.length > 0) {
        const char *start = text.start;
        uint32_t letter = text_next_character(&text);
        size_t length =
            letter < ' ' || letter == TEXT_BAD_CHARACTER ? 0 : (size_t)(text.start - start);
        if (used + length >= size) {
            break;
        }
        memmove(into + used, start, length);
        used += length;
    }
    into[used] = '\0';
}

// The program never sets a locale, so strtof always expects a point.
bool text_to_float(Text text, float *value) {
    char digits[48] = {0};
    if (text.length == 0 || text.length >= (int)sizeof digits) {
        return false;
    }
    memcpy(digits, text.start, (size_t)text.length);
    char *end;
    *value = strtof(digits, &end);
    return end == digits + text.length && isfinite(*value);
}
