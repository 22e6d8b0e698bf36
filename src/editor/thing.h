// One statement of a level as the editor sees it: where each of its settings is in the text. It is
// read leniently, since mistakes are the check's to report.
#pragma once

#include "editor/patches.h"
#include "games/tale/rules/level/forms.h"

// Places here are in cells, with 0 0 at the middle of the first.
typedef struct {
    Statement statement;
    const Form *form; // NULL for a kind that the editor leaves alone
    Text name;        // empty unless others can know it by one
    uint32_t key;     // of that name
    Text lines;       // all of its own, with their comments and the last newline
    bool is_shown;    // on the plan
    bool
        is_floating; // it has no place in the game, and is shown where its comment or its wires say
    Vec2 at;
    Vec2 low, high; // the corners of what it covers; both `at` for most
} Thing;

// The words that give a setting.
typedef struct {
    const PropertyInfo *property; // NULL if it is not given
    const Word *values;           // its key is the word before
    int count;
} ThingSetting;

// Two numbers that stand for a place.
typedef struct {
    const char *key; // "" in a tail or a comment
    Text x, y;
    bool in_metres;
    Vec2 at;
} Anchor;

enum { THING_MOST_ANCHORS = 96 };

// One name in a condition.
typedef struct {
    bool is_or; // and not joined to the one before by `and`
    bool is_negated;
    Text name, output;
} Clause;

typedef struct {
    Clause *items; // with room for one more
    int count;
} Clauses;

static inline Vec2 point_between(Vec2 a, Vec2 b) {
    return glms_vec2_lerp(a, b, 0.5f);
}

// `whole` is the text that the statement is in.
Thing thing_read(Forms forms, Statement statement, Text whole);

static inline bool thing_is(const Thing *thing, const char *kind) {
    return word_is(thing->statement.words[0], kind);
}

// Whether a wire can begin at it.
static inline bool thing_is_source(const Thing *thing) {
    return thing->form && thing->form->class >= FORM_CREATURE && thing->name.length > 0;
}

// With its quotes.
Text word_span(Word word);
Text words_span(const Word *words, int count);

// Steps through those that are given, from a zeroed ThingSetting.
bool thing_next_setting(const Thing *thing, ThingSetting *setting);
ThingSetting thing_setting(const Thing *thing, const char *key);
// Its first word; empty if it is not given.
Text thing_word(const Thing *thing, const char *key);
float thing_number(const Thing *thing, const char *key, float otherwise);
// An index into GRID_STEPS, or -1 if it is not given.
int thing_side(const Thing *thing, const char *key);
// From south toward east.
float way_degrees(Word word);
// A point of the compass, or else a number.
Path way_text(float degrees);

// What follows its settings: a cord's path, or a solution's steps. It may have no words.
Statement thing_tail(const Thing *thing);
// Its own place comes first, if it has one. Gives how many.
int thing_anchors(const Thing *thing, Anchor anchors[THING_MOST_ANCHORS]);
// Whether that setting names another thing.
bool thing_refers_by(const Thing *thing, const PropertyInfo *property);

// Of a wire's `NAME` or `NAME.OUTPUT`.
Text term_name(Word term);
// They live in `arena`. A condition of `never` alone has none.
Clauses clauses_read(Arena *arena, ThingSetting setting);
void clauses_remove(Clauses *clauses, int index);

// Whether it is dragged by itself, and not only with the whole thing.
static inline bool thing_has_handle(const Thing *thing, const Anchor *anchor) {
    return !thing->is_shown || glms_vec2_distance(anchor->at, thing->at) > 0.4f;
}

// `value` is empty for a switch, and NULL takes the setting away.
void thing_patch(Patches *patches, const Thing *thing, const char *key, const char *value);
// With no clauses, a wire that the thing must have becomes `never`.
void thing_patch_clauses(Patches *patches, const Thing *thing, const char *key, Clauses clauses);
void thing_patch_anchor(Patches *patches, Anchor anchor, Vec2 at);
// To two decimals, without needless ones.
Path number_text(float number);
// A text in quotes, in `arena`. Quotes within it become apostrophes.
const char *quoted_text(Arena *arena, Text text);
