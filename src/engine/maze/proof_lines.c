#include "engine/maze/proof_lines.h"

#include "engine/core/base64.h"
#include "engine/core/maths.h"
#include "engine/maze/map_lines.h"

#include <string.h>

enum { LINE_LETTERS = 92 };

static const char LEAD[] = "#proof";

// Empty for any other line, such as the comment `#proof of concept`. A spreadsheet may have put
// quotes and empty cells round it.
static Text letters_of(Text line) {
    line = text_trim(line);
    if (line.length > 0 && line.start[0] == '"') {
        line = (Text){line.start + 1, line.length - 1};
    }
    if (!text_is(text_next_word(&line), LEAD)) {
        return (Text){0};
    }
    line = text_trim(line);
    Text letters = base64_span(line);
    Text rest = {line.start + letters.length, line.length - letters.length};
    return map_line_is_blank(rest) ? letters : (Text){0};
}

Text proof_lines_cut(Text *map) {
    int first = map->length;
    for (int end = map->length; end > 0;) {
        int start = end;
        while (start > 0 && map->start[start - 1] != '\n' && map->start[start - 1] != '\r') {
            start--;
        }
        Text line = {map->start + start, end - start};
        if (letters_of(line).length > 0) {
            first = start;
        } else if (!map_line_is_blank(line)) {
            break;
        }
        end = start - 1;
    }
    Text lines =
        first < map->length ? (Text){map->start + first, map->length - first} : text_of("");
    map->length = first;
    return lines;
}

Text proof_lines_letters(Arena *arena, Text lines) {
    char *all = ARENA_NEW(arena, char, lines.length + 1);
    int count = 0;
    for (Text line; text_next_line(&lines, &line);) {
        Text letters = letters_of(line);
        if (letters.length > 0) {
            memcpy(all + count, letters.start, (size_t)letters.length);
            count += letters.length;
        }
    }
    return (Text){all, count};
}

void proof_lines_write(Buffer *text, Text letters) {
    if (letters.length > 0 && text->size > 0 && text->data[text->size - 1] != '\n') {
        buffer_append(text, "\n", 1);
    }
    for (int i = 0; i < letters.length; i += LINE_LETTERS) {
        buffer_print(text, "%s %.*s\n", LEAD, int_min(letters.length - i, LINE_LETTERS),
                     letters.start + i);
    }
}
