#include "engine/maze/problems.h"

#include <stdarg.h>
#include <stdio.h>

void problems_add(Problems *problems, Severity severity, int line, int column, const char *format,
                  ...) {
    bool first_error = severity == SEVERITY_ERROR && !problems->has_error;
    problems->has_error |= first_error;
    if (problems->count < PROBLEMS_KEPT) {
        problems->count++;
    } else {
        problems->left_out++;
        if (!first_error) {
            return;
        }
    }
    Problem *problem = &problems->items[problems->count - 1];
    *problem = (Problem){.severity = severity, .line = line, .column = column};
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(problem->message, sizeof problem->message, format, arguments);
    va_end(arguments);
}

const char *severity_name(Severity severity) {
    return severity == SEVERITY_ERROR ? "error" : "warning";
}

void problems_print(const Problems *problems, const char *path, FILE *stream) {
    for (int i = 0; i < problems->count; i++) {
        const Problem *problem = &problems->items[i];
        fprintf(stream, "%s:%d:%d: %s: %s\n", path, problem->line, problem->column,
                severity_name(problem->severity), problem->message);
    }
    if (problems->left_out > 0) {
        fprintf(stream, "%s: and %d more\n", path, problems->left_out);
    }
}
