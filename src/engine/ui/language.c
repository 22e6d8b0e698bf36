#include "engine/ui/language.h"

#include "engine/core/folder.h"
#include "engine/core/maths.h"

#include <ctype.h>
#include <string.h>

static const struct {
    const char *name;
    int forms;
} PLURALS[PLURAL_COUNT] = {{"one", 2}, {"zero_one", 2}, {"slavic", 3}, {"none", 1}};

// Blind to all that entry_has_key is.
static uint32_t hash_of(Text key) {
    uint32_t hash = 0;
    for (int i = 0; i < key.length; i++) {
        uint8_t letter = (uint8_t)key.start[i];
        hash = isalnum(letter) ? (hash ^ (letter | 0x20u)) * 16777619u : hash;
    }
    return hash;
}

// The key's own, or the empty one that it would take.
static int *slot_of(const Language *language, Text key) {
    int *slots = language->slots;
    int at = (int)(hash_of(key) % (uint32_t)language->slot_count);
    while (slots[at] > 0 && !entry_has_key(&language->texts.items[slots[at] - 1], key)) {
        at = (at + 1) % language->slot_count;
    }
    return &slots[at];
}

const Entry *language_find(const Language *language, const char *key) {
    int slot = *slot_of(language, text_of(key));
    return slot > 0 ? &language->texts.items[slot - 1] : NULL;
}

// Between braces, a # is a plural's number and begins no comment.
static Text text_in(const Entry *entry) {
    Text text = entry_text(entry);
    int open = 0;
    for (int i = 0; i < text.length; i++) {
        open += (text.start[i] == '{') - (text.start[i] == '}');
    }
    return open > 0 ? entry->written : text;
}

// Every file that the game has in `folder`, from its own data or a mod's `root`.
static void read_folder(Buffer *texts, Arena *arena, const Data *data, const char *root,
                        const char *folder, Error *error) {
    Listing names =
        folder_list_by_name(arena, path_format("%s/%s", data->folders[0], folder).text, false);
    for (int i = 0; i < names.count; i++) {
        Path path = path_format("%s/%s/%s", root, folder, names.names[i]);
        const char *dot = strrchr(names.names[i], '.');
        Entries file = {0};
        if (dot && strcmp(dot, ".txt") == 0 && file_exists(path.text)) {
            entries_read(&file, arena, path.text, error);
        }
        for (int k = 0; k < file.count; k++) {
            file.items[k].value = text_in(&file.items[k]);
            buffer_append(texts, &file.items[k], sizeof(Entry));
        }
    }
}

// Of two texts with one key, the first counts.
static void index_texts(Language *language, Arena *arena, const Entry *texts, int count) {
    language->texts = (Entries){"data/words", ARENA_NEW(arena, Entry, count)};
    language->slot_count = 2 * count + 1;
    language->slots = ARENA_NEW(arena, int, language->slot_count);
    for (int i = 0; i < count; i++) {
        int *slot = slot_of(language, texts[i].key);
        if (*slot == 0) {
            language->texts.items[language->texts.count++] = texts[i];
            *slot = language->texts.count;
        }
    }
}

Language *language_load(Arena *arena, const Data *data, const char *code, Error *error) {
    Language *language = ARENA_NEW(arena, Language, 1);
    text_store(language->code, sizeof language->code, text_of(code));
    Buffer read = {0};
    int before_english = 0;
    for (int i = data->count - 1; i >= 0; i--) {
        read_folder(&read, arena, data, data->folders[i], path_format("words/%s", code).text,
                    error);
        before_english = (int)(read.size / sizeof(Entry));
        read_folder(&read, arena, data, data->folders[i], "words", error);
    }
    int count = (int)(read.size / sizeof(Entry));
    if (count > before_english) {
        Entry *texts = memcpy(ARENA_NEW(arena, Entry, count), read.data, read.size);
        language->english = (Entries){"data/words", texts + before_english, count - before_english};
        index_texts(language, arena, texts, count);
    } else {
        error_set(error, "%s: no texts are there", path_format("%s/words", data->folders[0]).text);
    }
    buffer_release(&read);
    if (error_is_set(error) || !languages_read(&language->offered, arena, data, error)) {
        return NULL;
    }
    const Entry *plural = language_find(language, "language.plural");
    for (PluralRule rule = 0; plural && rule < PLURAL_COUNT; rule++) {
        language->plural = text_is(plural->value, PLURALS[rule].name) ? rule : language->plural;
    }
    return language;
}

bool languages_read(Entries *offered, Arena *arena, const Data *data, Error *error) {
    return entries_read(offered, arena, path_format("%s/languages.txt", data->folders[0]).text,
                        error);
}

int languages_match(const Entries *offered, Text locales) {
    for (Text locale; (locale = text_next_word(&locales)).length > 0;) {
        Text code = {locale.start, 0};
        while (code.length < locale.length && isalpha((uint8_t)code.start[code.length])) {
            code.length++;
        }
        for (int i = 0; i < offered->count; i++) {
            if (entry_has_key(&offered->items[i], code)) {
                return i;
            }
        }
    }
    return -1;
}

int language_plural_form(const Language *language, int number, int count) {
    int last = number % 10;
    bool is_teen = number % 100 / 10 == 1;
    switch (PLURALS[language->plural].forms == count ? language->plural : PLURAL_ONE) {
    case PLURAL_ZERO_ONE:
        return number > 1;
    case PLURAL_SLAVIC:
        return is_teen || last <= 0 || last > 4 ? 2 : last > 1;
    default:
        return int_min(number != 1, count - 1);
    }
}
