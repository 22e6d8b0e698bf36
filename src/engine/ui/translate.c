#include "engine/ui/translate.h"

#include "engine/ui/language.h"
#include "engine/ui/words.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { DEEPEST_MESSAGE = 4, KEY_WORDS = 4 };

static Text after(Text text, int length) {
    return (Text){text.start + length, text.length - length};
}

static bool is_in_group(const Entry *entry, const char *group) {
    int length = (int)strlen(group);
    return entry->key.length > length && entry->key.start[length] == '.' &&
           memcmp(entry->key.start, group, (size_t)length) == 0;
}

// The length of the "FILE:LINE" before a message; the text's own if it has none.
static int place_length(Text text) {
    for (int i = 0; i + 1 < text.length; i++) {
        if (text.start[i] == ':' && text.start[i + 1] == ' ') {
            return i;
        }
    }
    return text.length;
}

// Whether `text` is `pattern` with something for each {N}, which `values` then holds.
static bool fits(Text pattern, Text text, Text values[UI_MOST_VALUES]) {
    while (pattern.length > 0 && pattern.start[0] != '{') {
        if (text.length == 0 || text.start[0] != pattern.start[0]) {
            return false;
        }
        pattern = after(pattern, 1);
        text = after(text, 1);
    }
    if (pattern.length < 3) {
        return text.length == 0;
    }
    for (int length = 0; length <= text.length; length++) {
        if (fits(after(pattern, 3), after(text, length), values)) {
            values[int_clamp(pattern.start[1] - '1', 0, UI_MOST_VALUES - 1)] =
                (Text){text.start, length};
            return true;
        }
    }
    return false;
}

// The longest pattern says the most. One that begins with a value must leave a place alone.
static const Entry *find_message(const Language *language, Text text, Text values[UI_MOST_VALUES]) {
    const Entry *best = NULL;
    for (int i = 0; i < language->english.count; i++) {
        const Entry *entry = &language->english.items[i];
        Text found[UI_MOST_VALUES] = {0};
        if (is_in_group(entry, "message") && (!best || entry->value.length > best->value.length) &&
            fits(entry->value, text, found) &&
            (found[0].start != text.start || place_length(found[0]) == found[0].length)) {
            best = entry;
            memcpy(values, found, sizeof found);
        }
    }
    return best;
}

static Text text_for(const Ui *ui, const Entry *english) {
    return language_find(ui->language, path_format("%.*s", TEXT_SHOWN(english->key)).text)->value;
}

// A value may be a message itself, unless it is in quotes, as a maker's own words are.
static Text translate_line(Ui *ui, Text text, int depth) {
    Text values[UI_MOST_VALUES] = {0};
    const Entry *message = depth < DEEPEST_MESSAGE && text.length > 0
                               ? find_message(ui->language, text, values)
                               : NULL;
    if (message) {
        for (Text *value = values; value < values + UI_MOST_VALUES; value++) {
            if (value->start && (value->start == text.start || value->start[-1] != '"')) {
                *value = translate_line(ui, *value, depth + 1);
            }
        }
        return ui_fill_in(ui, text_for(ui, message), values, UI_MOST_VALUES);
    }
    int place = place_length(text);
    if (place == text.length || depth >= DEEPEST_MESSAGE) {
        return text;
    }
    values[0] = translate_line(ui, (Text){text.start, place}, depth + 1);
    values[1] = translate_line(ui, after(text, place + 2), depth + 1);
    return ui_fill_in(ui, text_of("{1}: {2}"), values, 2);
}

Text ui_message(Ui *ui, Text english) {
    Buffer lines = {0};
    for (Text line; text_next_line(&english, &line);) {
        int used = ui->phrase_bytes;
        line = translate_line(ui, line, 0);
        buffer_print(&lines, "%.*s%s", line.length, line.start, english.length > 0 ? "\n" : "");
        ui->phrase_bytes = used;
    }
    Text message = ui_copy(ui, (Text){(const char *)lines.data, (int)lines.size});
    buffer_release(&lines);
    return message;
}

// Its first words and its hash, as `key_for` in scripts/texts.py makes it.
Text ui_prose(Ui *ui, Text english) {
    char key[96] = "prose.";
    size_t used = strlen(key);
    uint32_t hash = 2166136261u;
    int words = 0;
    for (int i = 0; i < english.length; i++) {
        uint8_t letter = (uint8_t)english.start[i];
        hash = (hash ^ letter) * 16777619u;
        if (isalnum(letter) && words < KEY_WORDS && used < sizeof key - 8) {
            key[used++] = (char)letter;
            if (i + 1 == english.length || !isalnum((uint8_t)english.start[i + 1])) {
                key[used++] = '_';
                words++;
            }
        }
    }
    snprintf(key + used, sizeof key - used, "%04x", hash >> 16);
    const Entry *entry = language_find(ui->language, key);
    return entry ? entry->value : english;
}

Text ui_english(Ui *ui, const char *key) {
    const Entry *entry = entries_find(&ui->language->english, key);
    return ui_copy(ui, entry ? entry->value : text_of(""));
}

Text ui_stored_name(Ui *ui, const char *group, Text name) {
    const Entries *english = &ui->language->english;
    for (const Entry *entry = english->items; entry < english->items + english->count; entry++) {
        if (is_in_group(entry, group) && entry->value.length == name.length &&
            memcmp(entry->value.start, name.start, (size_t)name.length) == 0) {
            return text_for(ui, entry);
        }
    }
    return name;
}
