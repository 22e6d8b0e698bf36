// The command line.
#pragma once

#include "render/renderer.h"
#include "tale/bot/bot.h"

enum { EXIT_WRONG_CALL = 2, MAX_OPERANDS = 64 };

typedef enum {
    ACTION_TITLE,
    ACTION_PLAY,
    ACTION_BOT,
    ACTION_CHECK,
    ACTION_VIEW,
    ACTION_SHOT,
    ACTION_BENCH,
    ACTION_HELP,
    ACTION_VERSION,
} Action;

// Its strings are argv's.
typedef struct {
    Action action;
    const char *operands[MAX_OPERANDS]; // the words after the command
    int operand_count;
    const char *map, *output;
    Setup setup;
    bool has_seed;
    BotPlan plan;
    int width, height;
    Quality quality;
    bool has_quality;
    int frames; // for each scene of a benchmark
    bool json, watch, list, trace;
} Options;

extern const char USAGE[];

bool options_parse(Options *options, int argc, char **argv, Error *error);
