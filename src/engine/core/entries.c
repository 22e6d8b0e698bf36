#include "engine/core/entries.h"

#include <string.h>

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
        if (entry_line_is_blank(line)) {
            continue;
        }
        Entry entry = {.line = number};
        bool is_entry = entry_read(&entry, arena, line);
        if (!text_is_utf8(is_entry ? entry_text(&entry) : line)) {
            return error_set(error, "%s:%d: " TEXT_NOT_UTF8, path, number);
        }
        if (!is_entry) {
            return error_set(error, "%s:%d: cannot read this line; write key = value", path,
                             number);
        }
        entries->items[entries->count++] = entry;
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
    for (int i = 0; i < entries->count; i++) {
        entries->items[i].value = entries->items[i].written;
    }
    return read;
}

const Entry *entries_find(const Entries *entries, const char *key) {
    Text wanted = text_of(key);
    for (int i = 0; i < entries->count; i++) {
        if (entry_has_key(&entries->items[i], wanted)) {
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
