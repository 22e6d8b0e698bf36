#include "engine/level/wiring.h"

#include <ctype.h>
#include <stdio.h>
#include <string.h>

enum { DEEPEST_SIGNAL = 32 };

uint32_t name_key(Text name) {
    uint32_t key = 0x811C9DC5u; // FNV-1a
    for (int i = 0; i < name.length; i++) {
        char letter = name.start[i];
        key ^= (uint8_t)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
        key *= 0x01000193u;
    }
    return key;
}

Wiring wiring_new(Arena *arena, int room) {
    return (Wiring){ARENA_NEW(arena, Source, room + 1), 0, room};
}

static Source *source_named(const Wiring *wiring, Text name) {
    uint32_t key = name_key(name);
    for (Source *source = wiring->sources; source < wiring->sources + wiring->count; source++) {
        if (source->key == key) {
            return source;
        }
    }
    return NULL;
}

static bool is_name(Word word) {
    bool plain = word.text.length > 0 && word.text.length <= WIRING_MAX_NAME && !word.quoted &&
                 isalpha((uint8_t)word.text.start[0]);
    for (int i = 0; i < word.text.length; i++) {
        plain &= isalnum((uint8_t)word.text.start[i]) || word.text.start[i] == '_';
    }
    return plain && !word_is(word, "and") && !word_is(word, "or") && !word_is(word, "not");
}

Source *wiring_declare(Wiring *wiring, Word name, const char *const *outputs, Problems *problems) {
    const Source *other = source_named(wiring, name.text);
    if (!is_name(name)) {
        word_error(problems, name,
                   "\"%.*s\" cannot be a name; use a letter and then letters, digits or _, %d at "
                   "most",
                   TEXT_SHOWN(name.text), WIRING_MAX_NAME);
    } else if (other) {
        word_error(problems, name, "the name \"%.*s\" is taken, on line %d; choose another",
                   TEXT_SHOWN(name.text), other->name.line);
    } else if (wiring->count == wiring->room) {
        word_error(problems, name, "a level may have %d named things; remove some",
                   WIRING_MAX_SOURCES);
    } else {
        wiring->sources[wiring->count] = (Source){name, name_key(name.text), outputs};
        return &wiring->sources[wiring->count++];
    }
    return NULL;
}

Source *wiring_find(const Wiring *wiring, Word name, Problems *problems) {
    Source *source = source_named(wiring, name.text);
    if (!source) {
        word_error(problems, name, "nothing in this level is called \"%.*s\"; check the spelling",
                   TEXT_SHOWN(name.text));
    }
    return source;
}

static bool find_output(Term *term, Word word, Text output, Problems *problems) {
    char known[160] = "";
    const char *const *outputs = term->source->outputs;
    for (int i = 0; outputs && outputs[i]; i++) {
        if (text_is(output, outputs[i])) {
            term->output = i;
            return true;
        }
        size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, ", .%s", outputs[i]);
    }
    return word_error(problems, word, "\"%.*s\" has no .%.*s; use its name alone%s",
                      TEXT_SHOWN(term->source->name.text), TEXT_SHOWN(output), known);
}

static bool read_term(const Wiring *wiring, Term *term, Word word, Problems *problems) {
    const char *dot = memchr(word.text.start, '.', (size_t)word.text.length);
    Word name = word;
    name.text.length = dot ? (int)(dot - word.text.start) : word.text.length;
    term->source = wiring_find(wiring, name, problems);
    return term->source &&
           (!dot ||
            find_output(term, word, (Text){dot + 1, word.text.length - name.text.length - 1},
                        problems));
}

static bool take_keyword(Statement *words, const char *keyword, Word *taken) {
    if (words->count == 0 || !word_is(words->words[0], keyword)) {
        return false;
    }
    *taken = *words->words++;
    words->count--;
    return true;
}

bool wiring_read_condition(const Wiring *wiring, Condition *condition, Arena *arena, Word before,
                           Statement *words, Problems *problems) {
    Term *terms = ARENA_NEW(arena, Term, words->count / 2 + 1);
    *condition = (Condition){terms, 0};
    for (bool begins_group = true;;) {
        Term term = {.negated = take_keyword(words, "not", &before), .begins_group = begins_group};
        if (words->count == 0) {
            return word_error(problems, before, "\"%.*s\" needs the name of a thing after it",
                              TEXT_SHOWN(before.text));
        }
        if (condition->count == WIRING_MAX_WEIGHT) {
            return word_error(problems, before, "a condition may name %d things; shorten it",
                              WIRING_MAX_WEIGHT);
        }
        words->count--;
        if (!read_term(wiring, &term, *words->words++, problems)) {
            return false;
        }
        terms[condition->count++] = term;
        begins_group = take_keyword(words, "or", &before);
        if (!begins_group && !take_keyword(words, "and", &before)) {
            return true;
        }
    }
}

// Above the limit for one that goes too deep, as any circle of signals does.
static int weigh(Wiring *wiring, Source *source, int depth) {
    if (source->weight > 0) {
        return source->weight;
    }
    int weight = depth > DEEPEST_SIGNAL ? WIRING_MAX_WEIGHT + 1 : 1;
    for (int i = 0; i < source->signal.count && weight <= WIRING_MAX_WEIGHT; i++) {
        Source *named = &wiring->sources[source->signal.terms[i].source - wiring->sources];
        weight += weigh(wiring, named, depth + 1);
    }
    return source->weight = weight;
}

bool wiring_check(Wiring *wiring, Problems *problems) {
    for (Source *source = wiring->sources; source < wiring->sources + wiring->count; source++) {
        if (weigh(wiring, source, 0) > WIRING_MAX_WEIGHT) {
            return word_error(problems, source->name,
                              "the signal \"%.*s\" depends on itself, or on more than %d things; "
                              "put a flag between them",
                              TEXT_SHOWN(source->name.text), WIRING_MAX_WEIGHT);
        }
    }
    return true;
}

bool condition_holds(Condition condition, WireTest *test, const void *context) {
    bool holds = false;
    for (int i = 0; i < condition.count; i++) {
        const Term *term = &condition.terms[i];
        if (term->begins_group && holds) {
            return true;
        }
        if (term->begins_group || holds) {
            const Source *source = term->source;
            bool is_on = source->outputs ? test(context, source, term->output)
                                         : condition_holds(source->signal, test, context);
            holds = is_on != term->negated;
        }
    }
    return holds;
}
