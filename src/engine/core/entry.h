// One line of `key = value`, in any of the ways that people and spreadsheets write it:
//
//     hero.speed = 7.5        Hero Speed: 7,5  # faster        "hero.speed";"7,5"
//
// Settings, tuning, words and map headers are all read here.
#pragma once

#include "engine/core/buffer.h"
#include "engine/core/text.h"

typedef struct {
    Text key;
    Text value;   // without its quotes and its comment
    int line;     // from 1
    Text comment; // whatever follows the value
    Text written; // the value and the comment, as the line has them
} Entry;

// Whether the line is empty, a `#` comment, or a spreadsheet's empty row.
bool entry_line_is_blank(Text line);

// False if the line is no entry. The entry borrows the line, and `arena` holds a value that had
// doubled quotes; with no arena they stay doubled. Leaves `line` of the entry alone.
bool entry_read(Entry *entry, Arena *arena, Text line);
// Only `key = value`, for lines that the game itself wrote. The key is letters, digits, dots and
// underscores, and the value is all the rest.
bool entry_parse(Entry *entry, Text line);

// Case makes no difference, and nor does what parts the words: a dot, an underscore, a hyphen or
// spaces.
bool entry_has_key(const Entry *entry, Text key);

// The value as something to show. What only looked like a comment or like quotes belongs to it:
// `Room #3`, `Room # 3`, `"Run," he said`.
Text entry_text(const Entry *entry);
// One number, with a point or a comma for decimals. False for one like 1,200 that would be no more
// than `most` if the comma marked thousands.
bool entry_number(const Entry *entry, float most, float *number);

// What is inside the quotes, if all of the text is in one pair; `arena` is as for entry_read.
Text entry_unquoted(Arena *arena, Text text);
// Writes a value in quotes, which keep it as it is.
void entry_write_quoted(Buffer *file, Text value);
// The same, but without quotes where entry_text needs none.
void entry_write_text(Buffer *file, Text value);
