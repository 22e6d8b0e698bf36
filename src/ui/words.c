#include "ui/words.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

bool ui_load_words(Ui *ui, Arena *arena, const Data *data, Error *error) {
    static const char *const FILES[] = {"menus", "tale",     "dungeon",  "editor",
                                        "mods",  "captions", "settings", "browser"};
    Entries files[DATA_MOST_FOLDERS * COUNT_OF(FILES)];
    int file_count = 0;
    int total = 0;
    for (int folder = data->count - 1; folder >= 0; folder--) {
        for (int i = 0; i < COUNT_OF(FILES); i++) {
            Path path = path_format("%s/words/%s.txt", data->folders[folder], FILES[i]);
            if (folder == 0 || file_exists(path.text)) {
                entries_read(&files[file_count], arena, path.text, error);
                total += files[file_count++].count;
            }
        }
    }
    ui->words = (Entries){"data/words", ARENA_NEW(arena, Entry, total)};
    for (const Entries *file = files; file < files + file_count; file++) {
        for (int i = 0; i < file->count; i++) {
            ui->words.items[ui->words.count++] = file->items[i];
        }
    }
    return !error_is_set(error);
}

static void add(Ui *ui, Text text) {
    int length = int_min(text.length, UI_PHRASE_BYTES - 1 - ui->phrase_bytes);
    if (length > 0) {
        memcpy(ui->phrases + ui->phrase_bytes, text.start, (size_t)length);
        ui->phrase_bytes += length;
    }
}

static Text finish(Ui *ui, int start) {
    Text phrase = {ui->phrases + start, ui->phrase_bytes - start};
    ui->phrases[ui->phrase_bytes] = '\0';
    ui->phrase_bytes = int_min(ui->phrase_bytes + 1, UI_PHRASE_BYTES - 1);
    return phrase;
}

static Text value_of(const Ui *ui, Text name, Text first, Text second) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (text_is(name, ACTION_NAMES[action])) {
            return text_of(platform_key_label(ui->bindings->keys[action]));
        }
    }
    return text_is(name, "1") ? first : second;
}

Text ui_fill_in(Ui *ui, Text pattern, Text first, Text second) {
    int start = ui->phrase_bytes;
    const char *end = pattern.start + pattern.length;
    for (const char *at = pattern.start; at < end; at++) {
        const char *close = *at == '{' ? memchr(at, '}', (size_t)(end - at)) : NULL;
        if (close) {
            add(ui, value_of(ui, (Text){at + 1, (int)(close - at) - 1}, first, second));
            at = close;
        } else {
            add(ui, (Text){at, 1});
        }
    }
    return finish(ui, start);
}

Text ui_phrase(Ui *ui, const char *key, Text first, Text second) {
    const Entry *entry = entries_find(&ui->words, key);
    if (!entry) {
        fprintf(stderr, "clew: %s: has no text for %s\n", ui->words.path, key);
    }
    return ui_fill_in(ui, entry ? entry->value : text_of("?"), first, second);
}

Text ui_word(Ui *ui, const char *key) {
    return ui_phrase(ui, key, (Text){0}, (Text){0});
}

Text ui_word_in(Ui *ui, const char *group, const char *name) {
    return ui_word(ui, ui_print(ui, "%s.%s", group, name).start);
}

Text ui_print(Ui *ui, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    int start = ui->phrase_bytes;
    add(ui, text_of(text));
    return finish(ui, start);
}

Text ui_number(Ui *ui, int number) {
    return ui_print(ui, "%d", number);
}

Text ui_clock(Ui *ui, int seconds) {
    return seconds < 3600
               ? ui_print(ui, "%d:%02d", seconds / 60, seconds % 60)
               : ui_print(ui, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

Text ui_date(Ui *ui, uint64_t date) {
    char text[32] = "";
    struct tm local;
    if (localtime_r(&(time_t){(time_t)date}, &local)) {
        strftime(text, sizeof text, "%Y-%m-%d  %H:%M", &local);
    }
    return ui_print(ui, "%s", text);
}
