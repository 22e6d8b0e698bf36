#include "engine/core/entries.h"

#include <ctype.h>
#include <string.h>

bool entry_parse(Entry *entry, Text line) {
    const char *equals = memchr(line.start, '=', (size_t)line.length);
    if (!equals) {
        return false;
    }
    int before = (int)(equals - line.start);
    entry->key = text_trim((Text){line.start, before});
    entry->value = text_trim((Text){equals + 1, line.length - before - 1});
    for (int i = 0; i < entry->key.length; i++) {
        uint8_t character = (uint8_t)entry->key.start[i];
        if (!isalnum(character) && character != '.' && character != '_') {
            return false;
        }
    }
    return entry->key.length > 0;
}

bool entries_read(Entries *entries, Arena *arena, const char *path, Error *error) {
    *entries = (Entries){.path = text_copy(arena, text_of(path))};
    Bytes file = file_read(arena, path, 1, error);
    if (!file.data) {
        return false;
    }
    Text line;
    int line_count = 0;
    for (Text rest = text_of_file(file); text_next_line(&rest, &line);) {
        line_count++;
    }
    entries->items = ARENA_NEW(arena, Entry, line_count);
    Text rest = text_of_file(file);
    for (int number = 1; text_next_line(&rest, &line); number++) {
        line = text_trim(line);
        if (line.length == 0 || line.start[0] == '#') {
            continue;
        }
        Entry *entry = &entries->items[entries->count++];
        entry->line = number;
        if (!entry_parse(entry, line)) {
            return error_set(error, "%s:%d: cannot read this line; write key = value, in UTF-8",
                             path, number);
        }
    }
    return true;
}

static bool has_section(const Entries *entries, const char *heading, const char *title) {
    for (const Entry *entry = entries->items; entry < entries->items + entries->count; entry++) {
        if (text_is(entry->key, heading) && text_is(entry->value, title)) {
            return true;
        }
    }
    return false;
}

static Entries overlay(Arena *arena, const Entries *under, const Entries *over,
                       const char *heading) {
    Entries both = {over->path, ARENA_NEW(arena, Entry, under->count + over->count), over->count};
    memcpy(both.items, over->items, (size_t)over->count * sizeof(Entry));
    bool kept = false;
    for (const Entry *entry = under->items; entry < under->items + under->count; entry++) {
        if (text_is(entry->key, heading)) {
            kept = !has_section(over, heading, text_copy(arena, entry->value));
        }
        if (kept) {
            both.items[both.count++] = *entry;
        }
    }
    return both;
}

bool entries_read_sections(Entries *entries, Arena *arena, const Data *data, const char *name,
                           const char *heading, Error *error) {
    bool read =
        entries_read(entries, arena, path_format("%s/%s", data->folders[0], name).text, error);
    for (int i = 1; read && i < data->count; i++) {
        Path path = data_path_in_mod(data->folders[i], name);
        Entries mod;
        if (path.text[0] && (read = entries_read(&mod, arena, path.text, error))) {
            *entries = overlay(arena, entries, &mod, heading);
        }
    }
    return read;
}

const Entry *entries_find(const Entries *entries, const char *key) {
    for (int i = 0; i < entries->count; i++) {
        if (text_is(entries->items[i].key, key)) {
            return &entries->items[i];
        }
    }
    return NULL;
}

bool entries_numbers(const Entries *entries, const Entry *entry, Text words, float *numbers,
                     int count, Error *error) {
    bool read = true;
    for (int i = 0; i < count; i++) {
        read = read && text_to_float(text_next_word(&words), &numbers[i]);
    }
    return (read && text_trim(words).length == 0) ||
           error_set(error, "%s:%d: %.*s takes %d numbers, parted by spaces", entries->path,
                     entry->line, TEXT_SHOWN(entry->key), count);
}
