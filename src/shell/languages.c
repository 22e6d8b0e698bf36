#include "shell/languages.h"

#include "engine/platform/host.h"
#include "shell/page/words.h"
#include "shell/scenarios.h"

#include <string.h>

static void release_arena(void *arena) {
    arena_release(arena);
}

// Empty if none of them is offered.
static void store_match(char code[LANGUAGE_CODE_SIZE], const Entries *offered,
                        const char *locales) {
    int index = languages_match(offered, text_of(locales));
    text_store(code, LANGUAGE_CODE_SIZE, index < 0 ? text_of("") : offered->items[index].key);
}

bool languages_check(const char *code, Error *error) {
    Arena scratch = {0};
    Entries offered;
    if (languages_read(&offered, &scratch, game_data(), error) &&
        languages_match(&offered, text_of(code)) < 0) {
        Path codes = {0};
        for (int i = 0; i < offered.count; i++) {
            codes = path_format("%s%s%.*s", codes.text, i > 0 ? ", " : "",
                                TEXT_SHOWN(offered.items[i].key));
        }
        error_set(error, "there is no language \"%s\"; choose from: %s", code, codes.text);
    }
    arena_release(&scratch);
    return !error_is_set(error);
}

static bool load(Languages *languages, Ui *ui, const char *code, Error *error) {
    Arena fresh = {0};
    Language *language = language_load(&fresh, game_data(), code, error);
    if (!language) {
        arena_release(&fresh);
        return false;
    }
    words_suit_host(&language->texts);
    ui->language = language;
    arena_release(&languages->texts);
    languages->texts = fresh;
    return true;
}

static void change_to(Languages *languages, Ui *ui, const char *code, Error *error) {
    if (strcmp(code, ui->language->code) == 0 || strcmp(code, languages->given_up) == 0) {
        return;
    }
    Delivery delivery = host_fetch(path_format("words-%s", code).text);
    if (delivery.has_failed) {
        error_set(error, "that language could not be downloaded; check your connection");
        host_fetch_again();
    } else if (delivery.share == 1) {
        load(languages, ui, code, error);
    }
    if (error_is_set(error)) {
        text_store(languages->given_up, sizeof languages->given_up, text_of(code));
    }
}

bool languages_open(Languages *languages, Arena *arena, Ui *ui, const char *given, bool offscreen,
                    Error *error) {
    arena_defer(arena, release_arena, &languages->texts);
    if (!load(languages, ui, LANGUAGE_ENGLISH, error)) {
        return false;
    }
    const Entries *offered = &ui->language->offered;
    store_match(languages->given, offered, given ? given : "");
    store_match(languages->system, offered,
                path_format("%s " LANGUAGE_ENGLISH, offscreen ? "" : host_locales().text).text);
    return true;
}

void languages_follow(Languages *languages, Ui *ui, const char *setting, Error *error) {
    char chosen[LANGUAGE_CODE_SIZE];
    store_match(chosen, &ui->language->offered, setting);
    if (!languages->has_seen_setting || strcmp(chosen, languages->setting) != 0) {
        if (languages->has_seen_setting) {
            languages->given[0] = languages->given_up[0] = '\0';
        }
        languages->has_seen_setting = true;
        memcpy(languages->setting, chosen, sizeof chosen);
        host_keep_language(chosen);
    }
    const char *wanted = languages->given[0] ? languages->given : chosen;
    Error fault = {0};
    change_to(languages, ui, wanted[0] ? wanted : languages->system, &fault);
    if (error_is_set(&fault)) {
        error_set(error, "%s", fault.text);
    }
}

bool languages_reload(Languages *languages, Ui *ui, Error *error) {
    return load(languages, ui, ui->language->code, error);
}
