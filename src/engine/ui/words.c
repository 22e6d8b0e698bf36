#include "engine/ui/words.h"

#include "engine/ui/language.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <time.h>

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
    const Entry *entry = language_find(ui->language, name);
    return entry ? entry->value : text_of(printed);
}

// A key's label may come as the small letter that it types, but a keyboard shows capitals.
static void add_label(Ui *ui, Key key) {
    Text label = label_of(ui, key);
    const Entry *keypad = language_find(ui->language, "key.keypad");
    const int lead = sizeof "Keypad" - 1;
    if (keypad && label.length > lead && text_is((Text){label.start, lead}, "Keypad")) {
        add(ui, keypad->value);
        label = (Text){label.start + lead, label.length - lead};
    }
    Text rest = label;
    uint32_t letter = label.length == 2 ? text_next_character(&rest) : 0;
    bool is_small = (letter >= 0xE0 && letter <= 0xFE && letter != 0xF7) ||    // with an accent
                    (letter >= 0x3B1 && letter <= 0x3C9 && letter != 0x3C2) || // Greek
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

// `forms` is like "|A coin|# coins".
static void add_plural(Ui *ui, Text forms, Text value) {
    int count = 0;
    for (int i = 0; i < forms.length; i++) {
        count += forms.start[i] == '|';
    }
    float number = 0;
    text_to_float(value, &number);
    int wanted = language_plural_form(ui->language, (int)glm_clamp(number, 0, 1e9f), count);
    for (int i = 0, form = -1; i < forms.length; i++) {
        if (forms.start[i] == '|') {
            form++;
        } else if (form == wanted) {
            add(ui, forms.start[i] == '#' ? value : (Text){forms.start + i, 1});
        }
    }
}

// False unless the name is that of an action with a button on the screen.
static bool add_button(Ui *ui, Text name) {
    const Entry *label =
        language_find(ui->language, path_format("touch.%.*s", name.length, name.start).text);
    for (Action action = 0; action < ACTION_COUNT && label; action++) {
        if (text_is(name, ACTION_NAMES[action])) {
            ui->thumbs.named |= action_bit(action);
            add(ui, label->value);
            return true;
        }
    }
    return false;
}

static void add_value(Ui *ui, Text name, const Text *values, int count) {
    int index = name.start[0] - '1';
    if (index < 0 || index >= count || (name.length > 1 && name.start[1] != '|')) {
        if (!ui->by_touch || !add_button(ui, name)) {
            add_label(ui, key_meant(ui, name));
        }
    } else if (name.length > 1) {
        add_plural(ui, (Text){name.start + 1, name.length - 1}, values[index]);
    } else {
        add(ui, values[index]);
    }
}

Text ui_fill_in(Ui *ui, Text pattern, const Text *values, int count) {
    int start = ui->phrase_bytes;
    const char *end = pattern.start + pattern.length;
    for (const char *at = pattern.start; at < end; at++) {
        const char *close = *at == '{' ? memchr(at, '}', (size_t)(end - at)) : NULL;
        if (close) {
            add_value(ui, (Text){at + 1, (int)(close - at) - 1}, values, count);
            at = close;
        } else {
            add(ui, (Text){at, 1});
        }
    }
    return finish(ui, start);
}

bool ui_has_word(const Ui *ui, const char *key) {
    return language_find(ui->language, key) != NULL;
}

Text ui_phrase(Ui *ui, const char *key, Text first, Text second) {
    const Entry *entry = NULL;
    if (ui->pad != PAD_NONE || ui->by_touch) {
        char for_device[96];
        snprintf(for_device, sizeof for_device, "%s.%s", key, ui->by_touch ? "touch" : "pad");
        entry = language_find(ui->language, for_device);
    }
    if (ui->wording && !entry) {
        entry = language_find(ui->language, path_format("%s.%s", key, ui->wording).text);
    }
    entry = entry ? entry : language_find(ui->language, key);
    if (!entry) {
        fprintf(stderr, "clew: data/words: has no text for %s\n", key);
    }
    return ui_fill_in(ui, entry ? entry->value : text_of("?"), (Text[]){first, second}, 2);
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

Text ui_decimal(Ui *ui, float number, int places) {
    Text whole = places < 0 ? ui_print(ui, "%g", (double)number)
                            : ui_print(ui, "%.*f", places, (double)number);
    const char *point = strchr(whole.start, '.');
    return point ? ui_phrase(ui, "language.decimal",
                             (Text){whole.start, (int)(point - whole.start)}, text_of(point + 1))
                 : whole;
}

Text ui_clock(Ui *ui, int seconds) {
    return seconds < 3600
               ? ui_print(ui, "%d:%02d", seconds / 60, seconds % 60)
               : ui_print(ui, "%d:%02d:%02d", seconds / 3600, seconds / 60 % 60, seconds % 60);
}

Text ui_date(Ui *ui, uint64_t date) {
    const Entry *pattern = language_find(ui->language, "language.date");
    struct tm local;
    if (!pattern || !localtime_r(&(time_t){(time_t)date}, &local)) {
        return text_of("");
    }
    const Text values[] = {ui_print(ui, "%lld", local.tm_year + 1900LL),
                           ui_print(ui, "%02d", local.tm_mon + 1),
                           ui_print(ui, "%02d", local.tm_mday),
                           ui_print(ui, "%02d:%02d", local.tm_hour, local.tm_min)};
    return ui_fill_in(ui, pattern->value, values, COUNT_OF(values));
}
