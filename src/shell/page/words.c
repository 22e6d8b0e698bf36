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
