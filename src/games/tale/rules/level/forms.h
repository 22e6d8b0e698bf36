// What each kind of statement in a temple takes. The kinds' own readers are asked, so the editor
// knows of a new kind or property as soon as a level may have it.
#pragma once

#include "engine/level/properties.h"

typedef enum { FORM_PLAIN, FORM_SHAPING, FORM_CREATURE, FORM_DEVICE, FORM_SIGNAL } FormClass;

typedef struct {
    const char *kind;
    FormClass class;
    bool is_named;              // by its second word
    const char *const *outputs; // up to a NULL; NULL for none
    bool can_be_used;           // by a goal
    const PropertyInfo *properties;
    int count;
} Form;

typedef struct {
    const Form *items;
    int count;
} Forms;

// They live in `arena`.
Forms forms_gather(Arena *arena);
// NULL if a temple has no such statement.
const Form *forms_find(Forms forms, Text kind);
const PropertyInfo *form_property(const Form *form, Text key);
