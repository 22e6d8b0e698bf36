// A game's table of tuning numbers: a struct of floats, with a name and a range for each.
#pragma once

#include "engine/core/entries.h"
#include "engine/core/serial.h"
#include "engine/maze/problems.h"

typedef struct {
    const char *name;
    size_t offset;
    float least, most;
} TuningNumber;

typedef struct {
    const TuningNumber *numbers;
    int count;
} TuningTable;

// Sets the numbers that `entries` name. An unknown name is a warning, and a bad value an error.
void tuning_apply(TuningTable table, void *tuning, const Entries *entries, Problems *problems);
// The game's own file must give every number, and a mod's only those that it changes.
bool tuning_load(TuningTable table, void *tuning, const Data *data, const char *name, Error *error);
void tuning_visit(TuningTable table, void *tuning, Serial *serial);
