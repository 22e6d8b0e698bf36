#include "shell/mods/report.h"

#include "engine/core/maths.h"

#include "engine/core/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static void keep(ModReport *report, ModProblem problem) {
    bool first_error = problem.severity == SEVERITY_ERROR && !report->has_error;
    bool full = report->count == PROBLEMS_KEPT;
    report->has_error |= first_error;
    report->left_out += full;
    if (!full || first_error) {
        problem.path = text_copy(report->arena, text_of(problem.path));
        problem.message = text_copy(report->arena, text_of(problem.message));
        report->count += !full;
        report->problems[report->count - 1] = problem;
    }
}

void mod_report_add(ModReport *report, Severity severity, const char *path, int line,
                    const char *format, ...) {
    Error message;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(message.text, sizeof message.text, format, arguments);
    va_end(arguments);
    keep(report, (ModProblem){severity, path, line, line > 0, message.text});
}

void mod_report_excuse(ModReport *report) {
    report->problems[report->count - 1].may_be_meant = report->left_out == 0;
}

// Takes ":NUMBER" off its end, or gives 0.
static int take_number(Path *path) {
    char *colon = strrchr(path->text, ':');
    int number = colon ? (int)strtol(colon + 1, NULL, 10) : 0;
    if (number > 0) {
        *colon = '\0';
    }
    return int_max(number, 0);
}

bool mod_report_take(ModReport *report, const Error *error) {
    if (!error_is_set(error)) {
        return true;
    }
    const char *end = strstr(error->text, ": ");
    Path path = path_format("%.*s", end ? (int)(end - error->text) : 0, error->text);
    int last = take_number(&path);
    int first = take_number(&path);
    keep(report, (ModProblem){SEVERITY_ERROR, path.text, first ? first : last,
                              first ? last : last > 0, end ? end + 2 : error->text});
    return false;
}

void mod_report_take_map(ModReport *report, const char *path, const Problems *problems) {
    for (const Problem *it = problems->items; it < problems->items + problems->count; it++) {
        keep(report, (ModProblem){it->severity, path, it->line, it->column, it->message});
    }
}

static Path place_of(const ModProblem *problem) {
    return problem->line > 0
               ? path_format("%s:%d:%d", problem->path, problem->line, problem->column)
               : path_format("%s", problem->path);
}

void mod_report_first(const ModReport *report, Error *first) {
    for (const ModProblem *it = report->problems; it < report->problems + report->count; it++) {
        if (it->severity == SEVERITY_ERROR || (!report->has_error && !it->may_be_meant)) {
            error_set(first, report->count > 1 ? "%s: %s (clew check --mod names more)" : "%s: %s",
                      place_of(it).text, it->message);
        }
    }
}

void mod_report_print(const ModReport *report, FILE *stream) {
    for (const ModProblem *it = report->problems; it < report->problems + report->count; it++) {
        fprintf(stream, "%s: %s: %s\n", place_of(it).text, severity_name(it->severity),
                it->message);
    }
    if (report->left_out > 0) {
        fprintf(stream, "and %d more\n", report->left_out);
    }
}
