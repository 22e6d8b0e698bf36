// A game's table of tuning numbers: a struct of floats, with a name and a range for each.
#pragma once

#include "engine/core/entries.h"
#include "engine/core/serial.h"
#include "engine/maze/problems.h"

typedef struct {
    const char *name;
    size_t offset;
    float least, most;
} Knob;

typedef struct {
    const Knob *knobs;
    int count;
} Knobs;

// Sets the numbers that `entries` name. An unknown name is a warning, and a bad value an error.
void knobs_apply(Knobs table, void *numbers, const Entries *entries, Problems *problems);
// The game's own file must give every number, and a mod's only those that it changes.
bool knobs_load(Knobs table, void *numbers, const Data *data, const char *name, Error *error);
void knobs_visit(Knobs table, void *numbers, Serial *serial);
