// Wires between a level's things, by name. A game declares what each name stands for and which
// outputs it has; a condition such as `gate_plate and not wave.fighting` then asks the game about
// them. Wires keep no state, so a game's saves need nothing for them.
#pragma once

#include "engine/level/level_text.h"

enum {
    WIRING_MAX_SOURCES = 16384,
    WIRING_MAX_NAME = 40,
    WIRING_MAX_WEIGHT = 1024, // terms in a condition, with those of the signals that it names
};

typedef struct Term Term;

// Terms joined by `and`, and such groups joined by `or`. A zeroed one was not given.
typedef struct {
    const Term *terms;
    int count;
} Condition;

// Something that a condition can name.
typedef struct {
    Word name;
    uint32_t key;               // a hash of the name, whatever its case
    const char *const *outputs; // up to a NULL; the name alone stands for the first
    int kind, index, count;     // for the game, to find the thing or things by
    Condition signal;           // of a source without outputs, which only names a condition
    int weight;
} Source;

struct Term {
    const Source *source;
    int output;
    bool negated;
    bool begins_group;
};

typedef struct {
    Source *sources;
    int count, room;
} Wiring;

// It lives in `arena`. `room` is at most WIRING_MAX_SOURCES.
Wiring wiring_new(Arena *arena, int room);
// NULL, with an error, if the name is taken or is no name. NULL `outputs` declare a signal.
Source *wiring_declare(Wiring *wiring, Word name, const char *const *outputs, Problems *problems);
// NULL, with an error, if there is none.
Source *wiring_find(const Wiring *wiring, Word name, Problems *problems);
// Reads a condition off the front of `words`, into `arena`. `before` is the word that calls for it.
bool wiring_read_condition(const Wiring *wiring, Condition *condition, Arena *arena, Word before,
                           Statement *words, Problems *problems);
// Once every signal has its condition: none may depend on itself, or be too heavy to test.
bool wiring_check(Wiring *wiring, Problems *problems);

// Whether that output of the source is on.
typedef bool WireTest(const void *context, const Source *source, int output);

// False for one that was not given.
bool condition_holds(Condition condition, WireTest *test, const void *context);

// The same for any text, and the same on every machine.
uint32_t name_key(Text name);
