// What is wrong with a mod, and where.
#pragma once

#include "engine/core/arena.h"
#include "engine/maze/problems.h"
#include <stdio.h>

typedef struct {
    Severity severity;
    const char *path;
    int line, column; // from 1; 0 where the whole file is meant
    const char *message;
    bool may_be_meant; // so only the check speaks of it
} ModProblem;

typedef struct {
    Arena *arena; // that its texts live in
    ModProblem problems[PROBLEMS_KEPT];
    int count, left_out;
    bool has_error;
    int replaced; // files
} ModReport;

// Once the list is full, the first error still takes the last place in it.
void mod_report_add(ModReport *report, Severity severity, const char *path, int line,
                    const char *format, ...) PRINTF_LIKE(5);
// Says that the latest warning may be meant.
void mod_report_excuse(ModReport *report);
// An error from one of the game's loaders, which begins "PATH[:LINE[:COLUMN]]: ". False, unless
// the error is clear.
bool mod_report_take(ModReport *report, const Error *error);
void mod_report_take_map(ModReport *report, const char *path, const Problems *problems);

// The first error, or failing that the first unexcused warning, in one line. Sets nothing if there
// is neither.
void mod_report_first(const ModReport *report, Error *first);
// One line each, as a compiler would write them.
void mod_report_print(const ModReport *report, FILE *stream);
