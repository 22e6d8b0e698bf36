// The texts that differ in a browser.
#include "shell/page/words.h"

#include "engine/platform/host.h"

#include <string.h>

static const char PREFIX[] = "instead.";

void words_suit_host(Entries *words) {
    const int length = sizeof PREFIX - 1;
    for (int i = 0; i < words->count && host_is_page(); i++) {
        Entry entry = words->items[i];
        if (entry.key.length > length && memcmp(entry.key.start, PREFIX, length) == 0) {
            Path key = path_format("%.*s", entry.key.length - length, entry.key.start + length);
            const Entry *usual = entries_find(words, key.text);
            words->items[usual ? usual - words->items : i].value = entry.value;
        }
    }
}

static const char *after(const char *text, const char *lead) {
    return strncmp(text, lead, strlen(lead)) == 0 ? text + strlen(lead) : text;
}

// The text itself, unless it begins with one of the page's paths.
static const char *own_name_in(const char *text) {
    const char *stored = after(text, "/player/");
    if (stored != text) {
        return after(after(after(after(stored, "/"), "maps/"), "saves/"), "replays/");
    }
    const char *arrived = after(after(text, "/files/"), "/tmp/"); // and then a folder of its own
    return arrived != text && strchr(arrived, '/') ? strchr(arrived, '/') + 1 : text;
}

void words_hide_page_folders(char *message) {
    char *kept = message;
    bool is_word_start = host_is_page();
    for (const char *rest = message; *(rest = is_word_start ? own_name_in(rest) : rest);) {
        is_word_start = host_is_page() && *rest == ' ';
        *kept++ = *rest++;
    }
    *kept = '\0';
}
