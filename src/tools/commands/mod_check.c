// `clew check --mod`.
#include "shell/json.h"
#include "shell/mods/inspect.h"
#include "shell/mods/mods.h"
#include "tools/commands/commands.h"
#include "tools/plural.h"

#include <stdio.h>
#include <stdlib.h>

void print_mod_problems(const ModReport *const *reports, int count) {
    const char *comma = "";
    for (int i = 0; i < count; i++) {
        for (int k = 0; k < reports[i]->count; k++, comma = ", ") {
            const ModProblem *problem = &reports[i]->problems[k];
            printf("%s{\"severity\": \"%s\", \"file\": ", comma, severity_name(problem->severity));
            json_print_string(problem->path);
            printf(", \"line\": %d, \"column\": %d, \"message\": ", problem->line, problem->column);
            json_print_string(problem->message);
            putchar('}');
        }
    }
}

static void print_json(const ModReport *const *reports, int count, bool usable) {
    int replaced = 0;
    for (int i = 0; i < count; i++) {
        replaced += reports[i]->replaced;
    }
    printf("{\"kind\": \"mod\", \"usable\": %s, \"replaced\": %d, \"problems\": [",
           usable ? "true" : "false", replaced);
    print_mod_problems(reports, count);
    puts("]}");
}

static void print_verdict(const ModReport *report, const char *folder) {
    mod_report_print(report, stderr);
    if (!report->has_error) {
        printf("%s can be used; it replaces %d file%s.\n", folder, report->replaced,
               plural(report->replaced));
    }
}

int command_check_mods(Arena *arena, const Options *options, Error *error) {
    const ModReport *reports[MOST_MODS];
    Data data = *game_data();
    for (int i = 0; i < options->mods.count; i++) {
        const char *folder = options->mods.folders[i];
        data.folders[data.count++] = folder;
        ModReport *report = mod_inspect(arena, &data);
        if (report->replaced == 0 && !report->has_error) {
            mod_report_add(
                report, SEVERITY_ERROR, folder, 0,
                "changes nothing; lay it out like the game's data, as in models/hero.clm");
        }
        if (report->has_error) { // the next is judged without it, as in the game
            error_set(error, "%s: cannot be used as it is", folder);
            data.count--;
        }
        if (!options->json) {
            print_verdict(report, folder);
        }
        reports[i] = report;
    }
    if (options->json) {
        print_json(reports, options->mods.count, !error_is_set(error));
    }
    return error_is_set(error) ? EXIT_FAILURE : EXIT_SUCCESS;
}
