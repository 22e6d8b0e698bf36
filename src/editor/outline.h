// A level's text, taken apart: its things, the wires between them, and its relief.
#pragma once

#include "editor/relief.h"

enum { NO_THING = -1 };

// One thing's mention of another.
typedef struct {
    int from; // NO_THING if nothing has that name
    int to;
    const PropertyInfo *property; // of `to`; NULL in its tail, or for a solution's goal
    Text name;                    // in its text
    bool is_negated;
    Text term; // the name with its output, if the setting gives one
} Wire;

static inline bool wire_is_condition(const Wire *wire) {
    return wire->property && wire->property->type == PROPERTY_CONDITION;
}

// A zeroed Outline is empty. Its owner releases `arena`.
typedef struct {
    Arena arena;
    Text whole; // borrowed
    LevelText text;
    Thing *things; // one for each statement
    int count;
    Wire *wires; // in the order of the text. Mark's and `never` are left out
    int wire_count;
    Relief relief;
} Outline;

// In place of what it held.
void outline_read(Outline *outline, Forms forms, Text whole, Cell size);

// Each gives NO_THING if there is none.
int outline_source_named(const Outline *outline, Text name);
int outline_first(const Outline *outline, const char *kind);
// The nearest that is shown within `reach` of a place.
int outline_thing_at(const Outline *outline, Vec2 at, float reach);

// The next after `thing`, round all that are within reach, so that one under another can be had.
int outline_next_at(const Outline *outline, Vec2 at, float reach, int thing);

// Whether any thing, start or goal has it, or it is a word that no name may be.
bool outline_has_name(const Outline *outline, Text name);
