#include "shell/json.h"

#include <stdio.h>

void json_print_text(Text text) {
    putchar('"');
    while (text.length > 0) {
        const char *start = text.start;
        uint32_t character = text_next_character(&text);
        if (character < ' ' || character == '"' || character == '\\' ||
            character == TEXT_BAD_CHARACTER) {
            printf("\\u%04x", character);
        } else {
            fwrite(start, 1, (size_t)(text.start - start), stdout);
        }
    }
    putchar('"');
}

void json_print_string(const char *string) {
    if (string) {
        json_print_text(text_of(string));
    } else {
        fputs("null", stdout);
    }
}
