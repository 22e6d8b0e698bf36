#include "engine/ui/words.h"

#include "engine/core/folder.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

static bool is_text_file(const char *name) {
    const char *dot = strrchr(name, '.');
    return dot && strcmp(dot, ".txt") == 0;
}

bool ui_load_words(Ui *ui, Arena *arena, const Data *data, Error *error) {
    Path shipped = path_format("%s/words", data->folders[0]);
    Listing names = folder_list_by_name(arena, shipped.text, false);
    if (names.count == 0) {
        return error_set(error, "%s: no texts are there", shipped.text);
    }
    Entries *files = ARENA_NEW(arena, Entries, data->count * names.count);
    int file_count = 0;
    int total = 0;
    for (int folder = data->count - 1; folder >= 0; folder--) {
        for (int i = 0; i < names.count; i++) {
            Path path = path_format("%s/words/%s", data->folders[folder], names.names[i]);
            if (is_text_file(names.names[i]) && file_exists(path.text)) {
                entries_read(&files[file_count], arena, path.text, error);
                total += files[file_count++].count;
            }
        }
    }
    ui->words = (Entries){"data/words", ARENA_NEW(arena, Entry, total)};
    for (const Entries *file = files; file < files + file_count; file++) {
        for (int i = 0; i < file->count; i++) {
            Entry word = file->items[i];
            word.value = entry_text(&word);
            ui->words.items[ui->words.count++] = word;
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

// The words may give it a name of their own: key.left_click, or key.xbox.pad_south.
static Text label_of(const Ui *ui, Key key) {
    static const char *const MAKERS[PAD_KIND_COUNT] = {"xbox.", "xbox.", "playstation.",
                                                       "nintendo."};
    const char *printed = platform_key_label(key);
    char name[64];
    snprintf(name, sizeof name, "key.%s%s", key_is_pads(key) ? MAKERS[ui->pad] : "", printed);
    for (char *letter = name; *letter; letter++) {
        *letter = (char)(*letter == ' ' ? '_' : tolower((uint8_t)*letter));
    }
    const Entry *entry = entries_find(&ui->words, name);
    return entry ? entry->value : text_of(printed);
}

// A key's label may come as the small letter that it types, but a keyboard shows capitals.
static void add_label(Ui *ui, Key key) {
    Text label = label_of(ui, key);
    Text rest = label;
    uint32_t letter = label.length == 2 ? text_next_character(&rest) : 0;
    bool is_small = (letter >= 0x3B1 && letter <= 0x3C9 && letter != 0x3C2) || // Greek
                    (letter >= 0x430 && letter <= 0x44F);                      // Cyrillic
    letter -= 0x20;
    char capital[] = {(char)(0xC0 | letter >> 6), (char)(0x80 | (letter & 0x3F))};
    add(ui, is_small ? (Text){capital, 2} : label);
}

Text ui_key_label(Ui *ui, Key key) {
    int start = ui->phrase_bytes;
    add_label(ui, key);
    return finish(ui, start);
}

// KEY_NONE if the name is neither an action's nor a key's.
static Key key_meant(const Ui *ui, Text name) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        if (text_is(name, ACTION_NAMES[action])) {
            Key button = ui->bindings->buttons[action];
            button = button == KEY_NONE && action == ACTION_PAUSE ? KEY_PAD_START : button;
            return ui->pad != PAD_NONE && button != KEY_NONE ? button : ui->bindings->keys[action];
        }
    }
    char word[32];
    text_store(word, sizeof word, name);
    return platform_key_named(word);
}

static void add_value(Ui *ui, Text name, Text first, Text second) {
    if (text_is(name, "1") || text_is(name, "2")) {
        add(ui, text_is(name, "1") ? first : second);
    } else {
        add_label(ui, key_meant(ui, name));
    }
}

Text ui_fill_in(Ui *ui, Text pattern, Text first, Text second) {
    int start = ui->phrase_bytes;
    const char *end = pattern.start + pattern.length;
    for (const char *at = pattern.start; at < end; at++) {
        const char *close = *at == '{' ? memchr(at, '}', (size_t)(end - at)) : NULL;
        if (close) {
            add_value(ui, (Text){at + 1, (int)(close - at) - 1}, first, second);
            at = close;
        } else {
            add(ui, (Text){at, 1});
        }
    }
    return finish(ui, start);
}

Text ui_phrase(Ui *ui, const char *key, Text first, Text second) {
    const Entry *entry = NULL;
    if (ui->pad != PAD_NONE) {
        char for_pad[96];
        snprintf(for_pad, sizeof for_pad, "%s.pad", key);
        entry = entries_find(&ui->words, for_pad);
    }
    if (ui->wording && !entry) {
        entry = entries_find(&ui->words, path_format("%s.%s", key, ui->wording).text);
    }
    entry = entry ? entry : entries_find(&ui->words, key);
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

Text ui_copy(Ui *ui, Text text) {
    int start = ui->phrase_bytes;
    add(ui, text);
    return finish(ui, start);
}

Text ui_print(Ui *ui, const char *format, ...) {
    char text[256];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    return ui_copy(ui, text_of(text));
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
