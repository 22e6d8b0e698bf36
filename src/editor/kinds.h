// How the editor offers each kind of statement that forms.h finds: its place in the palette, its
// glyph, and what a new one begins with.
#pragma once

#include "editor/thing.h"

typedef enum {
    FAMILY_CREATURES,
    FAMILY_BOSSES,
    FAMILY_COLLAPSES,
    FAMILY_PEOPLE,
    FAMILY_SWITCHES,
    FAMILY_WAYS,
    FAMILY_MACHINES,
    FAMILY_WATER,
    FAMILY_STONEWORK,
    FAMILY_FINDS,
    FAMILY_LOGIC,
    FAMILY_WORDS,
    FAMILY_STORY,
    FAMILY_COUNT,
} Family;

// What a drag means while one is placed. A way has only its two ends, and is found between them.
typedef enum { SPREAD_NONE, SPREAD_AREA, SPREAD_PATH, SPREAD_WAY } Spread;

typedef struct {
    const char *name;
    Family family;
    // Its first settings. In them `@KIND` is the nearest thing of that kind, `&KIND` a new one in
    // the same cell, `$KEY` the words editor.first.KEY, `^N` so many metres over the floor, and
    // `*` a place beside it.
    const char *seed;
    Spread spread;
} Kind;

// In the order of their glyphs in art/textures/editor_things.py.
extern const Kind KINDS[];
extern const int KIND_COUNT;

// The glyphs that come before the kinds'.
typedef enum {
    GLYPH_UNKNOWN,
    GLYPH_FLOOR,
    GLYPH_PIT,
    GLYPH_CEILING,
    GLYPH_STAIRS,
    GLYPH_RAMP,
    GLYPH_LOOK,
    GLYPH_TOAD,
    GLYPH_PENGUIN,
    GLYPH_SPHINX,
    GLYPH_FIRST_KIND,
} EditorGlyph;

// One that is not listed is a machine with no seed.
Kind kind_of(const Form *form);
int kind_glyph(const Form *form);

typedef struct {
    const Form **forms;
    int count;
} Offer;

// Those that the palette has, in its order, with any that KINDS lacks last. It lives in `arena`.
Offer kinds_offered(Arena *arena, Forms forms);

// The words that a setting may be, up to a NULL; NULL if it may be any. "" asks for the thing's
// second word.
const char *const *kind_choices(const Form *form, const char *key);
// Whether a setting is something that the player reads.
bool kind_takes_words(const Form *form, const char *key);
// Whether `other` is the right kind of thing for a setting that names one.
bool kind_may_refer(const Form *form, const char *key, const Thing *other);
