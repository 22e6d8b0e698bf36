// What is wrong with a map, and where.
#pragma once

#include "engine/core/error.h"

#include <stdio.h>

enum { PROBLEMS_KEPT = 100 };

typedef enum { SEVERITY_WARNING, SEVERITY_ERROR } Severity;

typedef struct {
    Severity severity;
    int line, column; // from 1; a column counts characters
    char message[240];
} Problem;

typedef struct {
    Problem items[PROBLEMS_KEPT];
    int count;
    int left_out;
    bool has_error;
} Problems;

// Once the list is full, the first error still takes the last place in it.
void problems_add(Problems *problems, Severity severity, int line, int column, const char *format,
                  ...) PRINTF_LIKE(5);

const char *severity_name(Severity severity);

// One line each, as a compiler would write them.
void problems_print(const Problems *problems, const char *path, FILE *stream);
