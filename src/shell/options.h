// The command line.
#pragma once

#include "engine/core/data.h"
#include "engine/render/renderer.h"
#include "shell/game.h"

enum {
    EXIT_WRONG_CALL = 2,
    MAX_OPERANDS = 64,
    MOST_LEVELS = 99,
    MOST_MODS = DATA_MOST_FOLDERS - 1
};

typedef enum {
    VERB_TITLE,
    VERB_PLAY,
    VERB_BOT,
    VERB_REPLAY,
    VERB_CHECK,
    VERB_GENERATE,
    VERB_VIEW,
    VERB_SHOT,
    VERB_BENCH,
    VERB_EDIT,
    VERB_HELP,
    VERB_VERSION,
} Verb;

typedef struct {
    const char *folders[MOST_MODS]; // a later one takes precedence
    int count;
} ModList;

// Its strings are argv's.
typedef struct {
    Verb verb;
    const char *operands[MAX_OPERANDS]; // the words after the command
    int operand_count;
    const Game *game; // to play; NULL if none is named
    MapKind map_kind; // to generate
    LevelChoice choice;
    Setup setup;
    bool has_seed, has_difficulty;
    BotOrders orders;
    const char *language; // NULL for the setting's
    const char *output, *load, *record, *save, *take_proof;
    ModList mods;
    int stop_at; // a tick; -1 for never
    int width, height;
    Quality quality;
    bool has_quality;
    int frames; // for each scene of a benchmark, or of a film
    bool has_frames;
    bool json, watch, list, trace, verify, prove, touch;
} Options;

Options options_defaults(void);
bool options_parse(Options *options, int argc, char **argv, Error *error);
