#include "app/options.h"

#include <ctype.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

const char USAGE[] =
    "usage: clew                          the title screen\n"
    "       clew play tale                start Tale of Time at once\n"
    "       clew bot tale [--watch]       let a bot play it\n"
    "       clew check MAP                say whether a temple can be won\n"
    "       clew view MODEL               turn a model on a stand and play its clips\n"
    "       clew shot SCENE -o FILE.png   render a moment of the game; --list names them\n"
    "       clew bench [SCENE...]         time stretches of play; --list names them\n"
    "\n"
    "For play and bot:\n"
    "  --map FILE                         play that temple alone\n"
    "  --difficulty easy|normal|hard\n"
    "  --god                              take no damage\n"
    "  --seed N\n"
    "For bot:\n"
    "  --ending leave|reverse\n"
    "  --skill expert\n"
    "  --tactic dodge|stand|snipe|camp|circle|edge\n"
    "Where something is drawn:\n"
    "  --size WxH\n"
    "  --quality low|medium|high\n"
    "  --frames N                         for bench: frames a scene (default 600)\n"
    "  --trace                            in a window: print what is on screen, as JSON lines\n"
    "For bot, check and bench:\n"
    "  --json                             print the result as one JSON value\n"
    "Everywhere: --help, --version\n";

static const char *const ACTION_NAMES[] = {NULL, "play", "bot", "check", "view", "shot", "bench"};

enum { LEAST_SIDE = 64, GREATEST_SIDE = 8192, MOST_FRAMES = 100000 };

// Sets of actions.
enum {
    TITLE = 1 << ACTION_TITLE,
    BOT = 1 << ACTION_BOT,
    SHOT = 1 << ACTION_SHOT,
    BENCH = 1 << ACTION_BENCH,
    GAMES = TITLE | 1 << ACTION_PLAY | BOT,
    DRAWING = GAMES | 1 << ACTION_VIEW | SHOT | BENCH,
    REPORTING = BOT | 1 << ACTION_CHECK | BENCH,
};

// Gives the name's index, or -1.
static int choose(const char *what, const char *value, const char *const *names, int count,
                  Error *error) {
    char choices[128] = "";
    for (int i = 0; i < count; i++) {
        if (names[i] && strcmp(value, names[i]) == 0) {
            return i;
        }
        size_t used = strlen(choices);
        snprintf(choices + used, sizeof choices - used, "%s%s", used ? ", " : "",
                 names[i] ? names[i] : "");
    }
    error_set(error, "there is no %s \"%s\"; choose from: %s", what, value, choices);
    return -1;
}

// Reads digits up to `terminator`, and returns what follows it; or NULL.
static const char *read_whole(const char *text, char terminator, uint64_t least, uint64_t most,
                              uint64_t *value) {
    if (!text || !isdigit((uint8_t)text[0])) {
        return NULL;
    }
    char *end;
    errno = 0;
    *value = strtoull(text, &end, 10);
    bool good =
        errno == 0 && tolower((uint8_t)*end) == terminator && *value >= least && *value <= most;
    return good ? end + 1 : NULL;
}

static void read_size(Options *options, const char *value, Error *error) {
    uint64_t width = 0;
    uint64_t height = 0;
    const char *rest = read_whole(value, 'x', LEAST_SIDE, GREATEST_SIDE, &width);
    if (!read_whole(rest, '\0', LEAST_SIDE, GREATEST_SIDE, &height)) {
        error_set(error, "--size is \"%s\"; write it like 1280x720, each from %d to %d", value,
                  LEAST_SIDE, GREATEST_SIDE);
    }
    options->width = (int)width;
    options->height = (int)height;
}

typedef enum {
    FLAG_MAP,
    FLAG_DIFFICULTY,
    FLAG_SEED,
    FLAG_ENDING,
    FLAG_SKILL,
    FLAG_TACTIC,
    FLAG_SIZE,
    FLAG_QUALITY,
    FLAG_FRAMES,
    FLAG_OUTPUT,
    FLAG_GOD, // this and the rest take no value
    FLAG_WATCH,
    FLAG_JSON,
    FLAG_LIST,
    FLAG_TRACE,
    FLAG_COUNT,
} Flag;

static const struct {
    const char *name;
    int actions;
} FLAGS[FLAG_COUNT] = {
    [FLAG_MAP] = {"--map", GAMES},       [FLAG_DIFFICULTY] = {"--difficulty", GAMES},
    [FLAG_SEED] = {"--seed", GAMES},     [FLAG_ENDING] = {"--ending", BOT},
    [FLAG_SKILL] = {"--skill", BOT},     [FLAG_TACTIC] = {"--tactic", BOT},
    [FLAG_SIZE] = {"--size", DRAWING},   [FLAG_QUALITY] = {"--quality", DRAWING},
    [FLAG_FRAMES] = {"--frames", BENCH}, [FLAG_OUTPUT] = {"-o", SHOT},
    [FLAG_GOD] = {"--god", GAMES},       [FLAG_WATCH] = {"--watch", BOT},
    [FLAG_JSON] = {"--json", REPORTING}, [FLAG_LIST] = {"--list", SHOT | BENCH},
    [FLAG_TRACE] = {"--trace", GAMES},
};

static void read_value(Options *options, Flag flag, const char *value, Error *error) {
    uint64_t frames = 0;
    switch (flag) {
    case FLAG_MAP:
        options->map = value;
        break;
    case FLAG_OUTPUT:
        options->output = value;
        break;
    case FLAG_DIFFICULTY:
        options->setup.difficulty =
            choose("difficulty", value, DIFFICULTY_NAMES, DIFFICULTY_COUNT, error);
        break;
    case FLAG_ENDING:
        options->plan.ending = choose("ending", value, ENDING_NAMES, ENDING_COUNT, error);
        break;
    case FLAG_SKILL:
        choose("skill", value, (const char *[]){"expert"}, 1, error);
        break;
    case FLAG_TACTIC:
        options->plan.tactic = choose("tactic", value, TACTIC_NAMES, TACTIC_COUNT, error);
        break;
    case FLAG_QUALITY:
        options->quality = choose("quality", value, QUALITY_NAMES, QUALITY_COUNT, error);
        options->has_quality = true;
        break;
    case FLAG_SEED:
        options->has_seed =
            read_whole(value, '\0', 0, UINT64_MAX, &options->setup.seed) ||
            error_set(error, "--seed is \"%s\"; write a whole number, 0 or more", value);
        break;
    case FLAG_FRAMES:
        if (!read_whole(value, '\0', 1, MOST_FRAMES, &frames)) {
            error_set(error, "--frames is \"%s\"; write a number from 1 to %d", value, MOST_FRAMES);
        }
        options->frames = (int)frames;
        break;
    default:
        read_size(options, value, error);
        break;
    }
}

// Takes `--name value`, `--name=value` or `--name` from the front of `words`, and returns how many
// words that was.
static int read_flag(Options *options, char **words, int *given, Error *error) {
    size_t length = strcspn(words[0], "=");
    const char *attached = words[0][length] ? words[0] + length + 1 : NULL;
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        if (strlen(FLAGS[flag].name) != length ||
            strncmp(words[0], FLAGS[flag].name, length) != 0) {
            continue;
        }
        *given |= 1 << flag;
        const char *value = attached ? attached : words[1];
        if (flag >= FLAG_GOD ? attached != NULL : value == NULL) {
            error_set(error, "%s %s", FLAGS[flag].name,
                      attached ? "takes no value" : "needs a value");
        } else if (flag < FLAG_GOD) {
            read_value(options, flag, value, error);
        }
        return flag < FLAG_GOD && !attached ? 2 : 1;
    }
    error_set(error, "there is no option %s", words[0]);
    return 1;
}

static void check_operands(const Options *options, Error *error) {
    static const char *const NEEDS[] = {NULL,      "a game: tale", "a game: tale",
                                        "one map", "one model",    "one scene, and -o FILE.png"};
    Action action = options->action;
    if (options->list && options->operand_count > 0) {
        error_set(error, "--list takes no scene");
    } else if (action == ACTION_TITLE || action == ACTION_BENCH || options->list) {
        return;
    } else if (options->operand_count != 1 || (action == ACTION_SHOT && !options->output)) {
        error_set(error, "%s needs %s", ACTION_NAMES[action], NEEDS[action]);
    } else if (action == ACTION_PLAY || action == ACTION_BOT) {
        choose("game", options->operands[0], (const char *[]){"tale"}, 1, error);
    }
}

static void read_word(Options *options, const char *word, Error *error) {
    if (options->action == ACTION_TITLE) {
        options->action =
            int_max(choose("command", word, ACTION_NAMES, COUNT_OF(ACTION_NAMES), error), 0);
    } else if (options->operand_count < MAX_OPERANDS) {
        options->operands[options->operand_count++] = word;
    } else {
        error_set(error, "more than %d names; give fewer", MAX_OPERANDS);
    }
}

bool options_parse(Options *options, int argc, char **argv, Error *error) {
    *options = (Options){.setup = {.seed = 1, .difficulty = DIFFICULTY_NORMAL},
                         .plan.ending = ENDING_LEAVE,
                         .width = 1280,
                         .height = 720,
                         .quality = QUALITY_MEDIUM,
                         .frames = 600};
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "--version") == 0) {
            options->action = argv[i][2] == 'h' ? ACTION_HELP : ACTION_VERSION;
            return true;
        }
    }
    int given = 0;
    for (int i = 1; i < argc && !error_is_set(error);) {
        if (argv[i][0] == '-') {
            i += read_flag(options, &argv[i], &given, error);
        } else {
            read_word(options, argv[i++], error);
        }
    }
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        if ((given & 1 << flag) && !(FLAGS[flag].actions & 1 << options->action)) {
            error_set(error, "%s does not apply to this command", FLAGS[flag].name);
        }
    }
    options->setup.god = given & 1 << FLAG_GOD;
    options->watch = given & 1 << FLAG_WATCH;
    options->json = given & 1 << FLAG_JSON;
    options->list = given & 1 << FLAG_LIST;
    options->trace = given & 1 << FLAG_TRACE;
    check_operands(options, error);
    return !error_is_set(error);
}
