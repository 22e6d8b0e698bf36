// The texts of one language, gathered from the game's data and its mods.
//
// English is in data/words, and each translation in data/words/CODE. docs/languages.md has the
// format.
#pragma once

#include "engine/core/entries.h"

enum { LANGUAGE_CODE_SIZE = 8 };
#define LANGUAGE_ENGLISH "en"

// Which form of a word goes with a number. The text `language.plural` names one.
typedef enum {
    PLURAL_ONE,      // 1; the rest
    PLURAL_ZERO_ONE, // 0 and 1; the rest
    PLURAL_SLAVIC,   // 1, 21 and so on; 2 to 4, 22 to 24 and so on; the rest
    PLURAL_NONE,     // one form for all
    PLURAL_COUNT,
} PluralRule;

typedef struct Language {
    char code[LANGUAGE_CODE_SIZE];
    Entries texts;   // one for each key: a mod's, or else the translation's, or else the English
    Entries english; // as the game has them, whatever the mods say
    Entries offered; // every language's code, and its name in itself
    PluralRule plural;
    int *slots; // a hash table of 1 + an index in `texts`
    int slot_count;
} Language;

// Lives in `arena`. A mod need give only the texts that it changes.
Language *language_load(Arena *arena, const Data *data, const char *code, Error *error);
// NULL if there is no such text.
const Entry *language_find(const Language *language, const char *key);

// Reads what `offered` holds, and nothing else.
bool languages_read(Entries *offered, Arena *arena, const Data *data, Error *error);
// The place among them of the first that suits a list of locales like "nl_BE de-AT"; or -1.
int languages_match(const Entries *offered, Text locales);

// Which of a text's `count` forms goes with `number`. A text that has not as many as the language
// needs, as a mod's may not, is taken for English.
int language_plural_form(const Language *language, int number, int count);
