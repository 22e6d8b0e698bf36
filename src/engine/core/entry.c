#include "engine/core/entry.h"

#include <ctype.h>
#include <string.h>

// Between the words of a key.
static const char GAPS[] = "._- " TEXT_NO_BREAK_SPACE;

static bool is_one_of(char character, const char *set) {
    return character != '\0' && strchr(set, character);
}

static Text after(Text text, int count) {
    return (Text){text.start + count, text.length - count};
}

static bool begins_with(Text text, const char *set) {
    return text.length > 0 && is_one_of(text.start[0], set);
}

static Text skip(Text text, const char *set) {
    while (begins_with(text, set)) {
        text = after(text, 1);
    }
    return text;
}

bool entry_line_is_blank(Text line) {
    line = skip(text_trim_typed(line), " \t,;\"");
    return line.length == 0 || line.start[0] == '#';
}

// How many bytes at the front are letters, digits, or among `others`.
static int key_length(Text text, const char *others) {
    int length = 0;
    while (length < text.length &&
           (isalnum((uint8_t)text.start[length]) || is_one_of(text.start[length], others))) {
        length++;
    }
    return length;
}

bool entry_parse(Entry *entry, Text line) {
    line = text_trim(line);
    Text key = {line.start, key_length(line, "._")};
    Text rest = text_trim(after(line, key.length));
    if (key.length == 0 || !begins_with(rest, "=")) {
        return false;
    }
    Text value = text_trim(after(rest, 1));
    *entry = (Entry){.key = key, .value = value, .line = entry->line, .written = value};
    return true;
}

// The place of the quote that closes the one which `text` begins with; 0 if there is none.
static int closing_quote(Text text) {
    for (int i = 1; i < text.length && text.start[0] == '"'; i++) {
        if (text.start[i] == '"' && begins_with(after(text, i + 1), "\"")) {
            i++;
        } else if (text.start[i] == '"') {
            return i;
        }
    }
    return 0;
}

static Text with_single_quotes(Arena *arena, Text doubled) {
    if (!arena || !memchr(doubled.start, '"', (size_t)doubled.length)) {
        return doubled;
    }
    char *single = ARENA_NEW(arena, char, doubled.length + 1);
    int length = 0;
    for (int i = 0; i < doubled.length; i += doubled.start[i] == '"' ? 2 : 1) {
        single[length++] = doubled.start[i];
    }
    return (Text){single, length};
}

Text entry_unquoted(Arena *arena, Text text) {
    int closing = closing_quote(text);
    bool is_quoted = closing > 0 && closing == text.length - 1;
    return is_quoted ? with_single_quotes(arena, (Text){text.start + 1, closing - 1}) : text;
}

// The place of the first `#` from `from` on that follows a space, or else the text's length.
static int next_hash(Text text, int from) {
    int at = from;
    while (at < text.length && !(text.start[at] == '#' && is_one_of(text.start[at - 1], " \t"))) {
        at++;
    }
    return at < text.length ? at : text.length;
}

static void read_value(Entry *entry, Arena *arena) {
    Text written = entry->written;
    int closing = closing_quote(written);
    if (closing > 0) {
        entry->value = with_single_quotes(arena, (Text){written.start + 1, closing - 1});
        entry->comment = text_trim_typed(after(written, closing + 1));
    } else {
        int hash = next_hash(written, 1);
        entry->value = text_trim_typed((Text){written.start, hash});
        entry->comment = after(written, hash);
    }
}

bool entry_read(Entry *entry, Arena *arena, Text line) {
    Text rest = skip(text_trim_typed(line), "\"");
    Text key = {rest.start, key_length(rest, GAPS)};
    rest = skip(after(rest, key.length), "\" ");
    if (begins_with(text_trim_typed(rest), "=:")) {
        rest = text_trim_typed(rest);
    }
    if (key.length == 0 || !isalnum((uint8_t)key.start[0]) || !begins_with(rest, "=:,;\t")) {
        return false;
    }
    *entry = (Entry){.key = text_trim_typed(key),
                     .line = entry->line,
                     .written = text_trim_typed(after(rest, 1))};
    read_value(entry, arena);
    return true;
}

bool entry_has_key(const Entry *entry, Text key) {
    Text own = entry->key;
    while (own.length > 0 && key.length > 0) {
        if (tolower((uint8_t)own.start[0]) == tolower((uint8_t)key.start[0]) &&
            own.start[0] != ' ') {
            own = after(own, 1);
            key = after(key, 1);
        } else if (begins_with(own, GAPS) && begins_with(key, GAPS)) {
            own = skip(own, GAPS);
            key = skip(key, GAPS);
        } else {
            return false;
        }
    }
    return own.length == 0 && key.length == 0;
}

// A number sign stands right before a word, or before a number.
static bool is_comment(Text from_hash) {
    Text rest = after(from_hash, 1);
    return begins_with(rest, " \t") && !begins_with(text_trim_typed(rest), "0123456789{");
}

Text entry_text(const Entry *entry) {
    Text written = entry->written;
    if (closing_quote(written) > 0 &&
        (entry->comment.length == 0 || entry->comment.start[0] == '#')) {
        return entry->value;
    }
    int hash = next_hash(written, 1);
    while (hash < written.length && !is_comment(after(written, hash))) {
        hash = next_hash(written, hash + 1);
    }
    return text_trim_typed((Text){written.start, hash});
}

bool entry_number(const Entry *entry, float most, float *number) {
    char digits[48];
    if (entry->value.length == 0 || entry->value.length >= (int)sizeof digits) {
        return false;
    }
    Text text = {memcpy(digits, entry->value.start, (size_t)entry->value.length),
                 entry->value.length};
    char *comma = memchr(digits, ',', (size_t)text.length);
    if (comma) {
        *comma = '.';
    }
    if (!text_to_float(text_trim_typed(text), number)) {
        return false;
    }
    bool might_mark_thousands = comma && digits + text.length - comma == 4 && *number >= 1;
    return !might_mark_thousands || *number * 1000 > most;
}

void entry_write_quoted(Buffer *file, Text value) {
    buffer_print(file, "\"");
    for (int i = 0; i < value.length; i++) {
        buffer_print(file, value.start[i] == '"' ? "\"%c" : "%c", value.start[i]);
    }
    buffer_print(file, "\"");
}

void entry_write_text(Buffer *file, Text value) {
    // A map's header loses a spreadsheet's separators at the end of a line.
    bool is_plain =
        value.length == 0 || (!begins_with(value, " \t\"") && next_hash(value, 1) == value.length &&
                              !is_one_of(value.start[value.length - 1], " \t,;"));
    if (is_plain) {
        buffer_append(file, value.start, (size_t)value.length);
    } else {
        entry_write_quoted(file, value);
    }
}
