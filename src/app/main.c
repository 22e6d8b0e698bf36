#include "app/commands.h"

#include <stdio.h>
#include <stdlib.h>

static int run(Arena *arena, const Options *options, Error *error) {
    switch (options->action) {
    case ACTION_HELP:
        fputs(USAGE, stdout);
        return EXIT_SUCCESS;
    case ACTION_VERSION:
        puts("clew " CLEW_VERSION);
        return EXIT_SUCCESS;
    case ACTION_BOT:
        return command_bot(arena, options, error);
    case ACTION_CHECK:
        return command_check(arena, options, error);
    case ACTION_VIEW:
        return command_view(arena, options, error);
    case ACTION_SHOT:
        return command_shot(arena, options, error);
    case ACTION_BENCH:
        return command_bench(arena, options, error);
    default:
        return command_play(arena, options, error);
    }
}

int main(int argc, char **argv) {
    Options options;
    Error error = {0};
    if (!options_parse(&options, argc, argv, &error)) {
        fprintf(stderr, "clew: %s\nTry clew --help.\n", error.text);
        return EXIT_WRONG_CALL;
    }
    Arena program = {0};
    int status = run(&program, &options, &error);
    arena_release(&program);
    if (error_is_set(&error)) {
        fprintf(stderr, "clew: %s\n", error.text);
    }
    return status;
}
