#include "tools/commands/program.h"

#include "shell/languages.h"
#include "shell/mods/mods.h"
#include "tools/commands/commands.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>

// Those past the game's own can only be a mod's.
static bool level_exists(const Options *options, Error *error) {
    const Game *game = options->game;
    LevelChoice choice = options->choice;
    Arena scratch = {0};
    bool exists = choice.kind != SCENARIO_LEVEL || choice.number <= game->level_count ||
                  game->choose(&(Scenario){0}, &scratch, choice, &(Error){0}).text[0];
    arena_release(&scratch);
    return exists || error_set(error, "no mod has a level %d; the game's own are from 1 to %d",
                               choice.number, game->level_count);
}

static int run(Arena *arena, const Options *options, Error *error) {
    static CommandFunction *const COMMANDS[] = {
        [VERB_TITLE] = command_play,  [VERB_PLAY] = command_play,
        [VERB_BOT] = command_bot,     [VERB_REPLAY] = command_replay,
        [VERB_CHECK] = command_check, [VERB_GENERATE] = command_generate,
        [VERB_VIEW] = command_view,   [VERB_SHOT] = command_shot,
        [VERB_BENCH] = command_bench, [VERB_EDIT] = command_edit};
    if (options->verb == VERB_HELP) {
        print_usage();
        return EXIT_SUCCESS;
    }
    if (options->verb == VERB_VERSION) {
        puts("clew " CLEW_VERSION);
        return EXIT_SUCCESS;
    }
    if (options->verb == VERB_CHECK && options->operand_count == 0) {
        return command_check_mods(arena, options, error);
    }
    if (options->language && !languages_check(options->language, error)) {
        return EXIT_WRONG_CALL;
    }
    if (!mods_open(options, error)) {
        return EXIT_FAILURE;
    }
    return level_exists(options, error) ? COMMANDS[options->verb](arena, options, error)
                                        : EXIT_WRONG_CALL;
}

int program_run(int argc, char **argv) {
    signal(SIGXFSZ, SIG_IGN); // a limit on file sizes is then an error like a full disk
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
