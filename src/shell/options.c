#include "shell/options.h"

#include "engine/maze/generate.h"
#include "shell/games.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>

static const char *const VERB_NAMES[] = {NULL,       "play", "bot",  "replay", "check",
                                         "generate", "view", "shot", "bench",  "edit"};

enum { LEAST_SIDE = 64, GREATEST_SIDE = 8192, MOST_FRAMES = 100000, GENERATED_SIDE = 21 };

// Sets of verbs.
enum {
    BOT = 1 << VERB_BOT,
    REPLAY = 1 << VERB_REPLAY,
    GENERATE = 1 << VERB_GENERATE,
    SHOT = 1 << VERB_SHOT,
    BENCH = 1 << VERB_BENCH,
    PLAYING = 1 << VERB_PLAY | BOT,
    STARTING = 1 << VERB_TITLE | 1 << VERB_EDIT | PLAYING,
    DRAWING = STARTING | REPLAY | 1 << VERB_VIEW | SHOT | BENCH,
    REPORTING = BOT | REPLAY | 1 << VERB_CHECK | BENCH,
};

typedef enum {
    FLAG_MAP,
    FLAG_LEVEL,
    FLAG_DIFFICULTY,
    FLAG_SEED,
    FLAG_PLAYERS,
    FLAG_LOAD,
    FLAG_RECORD,
    FLAG_SAVE,
    FLAG_STOP_AT,
    FLAG_ENDING,
    FLAG_SKILL,
    FLAG_TACTIC,
    FLAG_WITHOUT,
    FLAG_SIZE,
    FLAG_QUALITY,
    FLAG_LANG,
    FLAG_FRAMES,
    FLAG_OUTPUT,
    FLAG_MOD,
    FLAG_TAKE_PROOF,
    FLAG_GOD, // this and the rest take no value
    FLAG_ENDLESS,
    FLAG_RUSH,
    FLAG_WATCH,
    FLAG_VERIFY,
    FLAG_PROVE,
    FLAG_JSON,
    FLAG_LIST,
    FLAG_TOUCH,
    FLAG_TRACE,
    FLAG_COUNT,
} Flag;

static const struct {
    const char *name;
    int verbs;
} FLAGS[FLAG_COUNT] = {
    [FLAG_MAP] = {"--map", PLAYING},
    [FLAG_LEVEL] = {"--level", PLAYING},
    [FLAG_DIFFICULTY] = {"--difficulty", STARTING},
    [FLAG_SEED] = {"--seed", STARTING | GENERATE},
    [FLAG_PLAYERS] = {"--players", PLAYING},
    [FLAG_LOAD] = {"--load", PLAYING | REPLAY},
    [FLAG_RECORD] = {"--record", PLAYING},
    [FLAG_SAVE] = {"--save", BOT},
    [FLAG_STOP_AT] = {"--stop-at", BOT},
    [FLAG_ENDING] = {"--ending", BOT},
    [FLAG_SKILL] = {"--skill", BOT},
    [FLAG_TACTIC] = {"--tactic", BOT},
    [FLAG_WITHOUT] = {"--without", BOT},
    [FLAG_SIZE] = {"--size", DRAWING | GENERATE},
    [FLAG_QUALITY] = {"--quality", DRAWING},
    [FLAG_LANG] = {"--lang", DRAWING},
    [FLAG_FRAMES] = {"--frames", SHOT | BENCH},
    [FLAG_OUTPUT] = {"-o", SHOT | GENERATE},
    [FLAG_MOD] = {"--mod", DRAWING | 1 << VERB_CHECK},
    [FLAG_TAKE_PROOF] = {"--take-proof", 1 << VERB_CHECK},
    [FLAG_GOD] = {"--god", STARTING},
    [FLAG_ENDLESS] = {"--endless", PLAYING},
    [FLAG_RUSH] = {"--rush", PLAYING},
    [FLAG_WATCH] = {"--watch", BOT},
    [FLAG_VERIFY] = {"--verify", REPLAY},
    [FLAG_PROVE] = {"--prove", 1 << VERB_CHECK},
    [FLAG_JSON] = {"--json", REPORTING},
    [FLAG_LIST] = {"--list", SHOT | BENCH},
    [FLAG_TOUCH] = {"--touch", DRAWING},
    [FLAG_TRACE] = {"--trace", STARTING | REPLAY},
};

// What was given for each flag: NULL if nothing, and an empty string for one that takes no value.
typedef struct {
    const char *values[FLAG_COUNT];
    Error *error;
    ModList *mods; // the one flag that adds up
} Given;

// The names that can be chosen, with `joint` between them.
static Path list_of(Choices choices, const char *joint) {
    Path list = {0};
    for (int i = 0; i < choices.count; i++) {
        if (choices.names[i]) {
            list = path_format("%s%s%s", list.text, list.text[0] ? joint : "", choices.names[i]);
        }
    }
    return list;
}

// Gives the name's index; or `otherwise`, if there is no value or it is not one of them.
static int choose(const char *what, const char *value, Choices choices, int otherwise,
                  Error *error) {
    for (int i = 0; i < choices.count && value; i++) {
        if (choices.names[i] && strcmp(value, choices.names[i]) == 0) {
            return i;
        }
    }
    if (value) {
        error_set(error, "there is no %s \"%s\"; choose from: %s", what, value,
                  list_of(choices, ", ").text);
    }
    return otherwise;
}

static int chosen(const Given *given, Flag flag, Choices choices, int otherwise) {
    return choose(FLAGS[flag].name + 2, given->values[flag], choices, otherwise, given->error);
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

static uint64_t whole(const Given *given, Flag flag, uint64_t least, uint64_t most,
                      uint64_t otherwise) {
    const char *text = given->values[flag];
    uint64_t value = otherwise;
    if (text && !read_whole(text, '\0', least, most, &value)) {
        error_set(given->error, "%s is \"%s\"; write a whole number from %" PRIu64 " to %" PRIu64,
                  FLAGS[flag].name, text, least, most);
    }
    return value;
}

static void read_size(Options *options, const Given *given) {
    bool cells = options->verb == VERB_GENERATE;
    int least = cells ? GENERATE_MIN_SIDE : LEAST_SIDE;
    int most = cells ? MAP_MAX_SIDE : GREATEST_SIDE;
    uint64_t width = cells ? GENERATED_SIDE : options->width;
    uint64_t height = cells ? GENERATED_SIDE : options->height;
    const char *text = given->values[FLAG_SIZE];
    if (text &&
        !read_whole(read_whole(text, 'x', least, most, &width), '\0', least, most, &height)) {
        error_set(given->error, "--size is \"%s\"; write it like %s, each from %d to %d", text,
                  cells ? "31x21" : "1280x720", least, most);
    }
    options->width = (int)width;
    options->height = (int)height;
}

static void read_values(Options *options, const Given *given) {
    const char *const *values = given->values;
    Setup *setup = &options->setup;
    setup->seed = whole(given, FLAG_SEED, 0, UINT64_MAX, setup->seed);
    setup->difficulty = chosen(given, FLAG_DIFFICULTY,
                               (Choices){DIFFICULTY_NAMES, DIFFICULTY_COUNT}, setup->difficulty);
    setup->god = values[FLAG_GOD];
    setup->players = whole(given, FLAG_PLAYERS, 1, MAX_PLAYERS, 1) > 1 ? MAX_PLAYERS : 0;

    options->quality =
        chosen(given, FLAG_QUALITY, (Choices){QUALITY_NAMES, QUALITY_COUNT}, options->quality);
    options->frames = (int)whole(given, FLAG_FRAMES, 1, MOST_FRAMES, options->frames);
    options->stop_at = values[FLAG_STOP_AT] ? (int)whole(given, FLAG_STOP_AT, 0, INT_MAX, 0) : -1;
    read_size(options, given);
    options->language = values[FLAG_LANG];
    options->output = values[FLAG_OUTPUT];
    options->load = values[FLAG_LOAD];
    options->record = values[FLAG_RECORD];
    options->save = values[FLAG_SAVE];
    options->has_frames = values[FLAG_FRAMES];
    options->has_seed = values[FLAG_SEED];
    options->has_difficulty = values[FLAG_DIFFICULTY];
    options->has_quality = values[FLAG_QUALITY];
    options->watch = values[FLAG_WATCH];
    options->verify = values[FLAG_VERIFY];
    options->take_proof = values[FLAG_TAKE_PROOF];
    options->prove = values[FLAG_PROVE] || options->take_proof;
    options->json = values[FLAG_JSON];
    options->list = values[FLAG_LIST];
    options->trace = values[FLAG_TRACE];
    options->touch = values[FLAG_TOUCH];
}

static void add_mod(const Given *given, const char *folder) {
    ModList *mods = given->mods;
    if (mods->count < MOST_MODS) {
        mods->folders[mods->count++] = folder;
    } else {
        error_set(given->error, "more than %d mods; give fewer", MOST_MODS);
    }
}

// Takes `--name value`, `--name=value` or `--name` from the front of `words`, and returns how many
// words that was.
static int read_flag(Given *given, char **words) {
    size_t length = strcspn(words[0], "=");
    const char *attached = words[0][length] ? words[0] + length + 1 : NULL;
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        if (strlen(FLAGS[flag].name) != length ||
            strncmp(words[0], FLAGS[flag].name, length) != 0) {
            continue;
        }
        const char *value = attached ? attached : words[1];
        if (flag >= FLAG_GOD ? attached != NULL : value == NULL) {
            error_set(given->error, "%s %s", FLAGS[flag].name,
                      attached ? "takes no value" : "needs a value");
        }
        given->values[flag] = flag < FLAG_GOD ? value : "";
        if (flag == FLAG_MOD) {
            add_mod(given, value);
        }
        return flag < FLAG_GOD && !attached ? 2 : 1;
    }
    error_set(given->error, "there is no option %s", words[0]);
    return 1;
}

static void read_word(Options *options, const char *word, Error *error) {
    if (options->verb == VERB_TITLE) {
        options->verb =
            choose("command", word, (Choices){VERB_NAMES, COUNT_OF(VERB_NAMES)}, 0, error);
    } else if (options->operand_count < MAX_OPERANDS) {
        options->operands[options->operand_count++] = word;
    } else {
        error_set(error, "more than %d names; give fewer", MAX_OPERANDS);
    }
}

static void check_operands(Options *options, Error *error) {
    static const char *const NEEDS[] = {NULL,
                                        "a game: ",
                                        "a game: ",
                                        "one replay",
                                        "one map, or --mod DIR",
                                        "a kind of map: ",
                                        "one model",
                                        "one scene, and -o FILE.png",
                                        NULL,
                                        "one map at most"};
    const char *games[GAMES_MOST] = {0};
    const char *kinds[MAP_KIND_COUNT] = {0};
    for (int i = 0; i < games_count(); i++) {
        games[i] = games_at(i)->rules->name;
    }
    for (MapKind kind = 0; kind < MAP_KIND_COUNT; kind++) {
        kinds[kind] = LEGENDS[kind].name;
    }
    Verb verb = options->verb;
    Choices choices = 1 << verb & PLAYING
                          ? (Choices){games, games_count()}
                          : (Choices){kinds, verb == VERB_GENERATE ? MAP_KIND_COUNT : 0};
    const char *operand = options->operands[0];
    if (options->list && options->operand_count > 0) {
        error_set(error, "--list takes no scene");
    } else if (verb == VERB_TITLE || verb == VERB_BENCH || options->list ||
               (verb == VERB_EDIT && !operand) ||
               (verb == VERB_CHECK && !operand && options->mods.count > 0 && !options->prove)) {
        return;
    } else if (options->operand_count != 1 || (verb == VERB_SHOT && !options->output)) {
        error_set(error, "%s needs %s%s", VERB_NAMES[verb], NEEDS[verb],
                  list_of(choices, " or ").text);
    } else if (1 << verb & PLAYING) {
        options->game = games_at(choose("game", operand, choices, 0, error));
    } else if (verb == VERB_GENERATE) {
        options->map_kind = choose("kind", operand, choices, 0, error);
    }
}

static void check_combinations(const Options *options, const Given *given) {
    // A save says all of these itself, and the first four each name a world.
    static const Flag STARTS[] = {FLAG_MAP,        FLAG_LEVEL, FLAG_ENDLESS, FLAG_RUSH,
                                  FLAG_DIFFICULTY, FLAG_SEED,  FLAG_GOD,     FLAG_PLAYERS};

    const char *const *values = given->values;
    Flag first = FLAG_LOAD;
    for (int i = 0; i < COUNT_OF(STARTS); i++) {
        if (values[STARTS[i]] && values[first] && (first == FLAG_LOAD || i < 4)) {
            error_set(given->error, "%s and %s cannot go together; leave one out",
                      FLAGS[first].name, FLAGS[STARTS[i]].name);
        }
        first = values[first] ? first : STARTS[i];
    }

    if (options->verb == VERB_REPLAY && !options->verify && (options->load || options->json)) {
        error_set(given->error, "--load and --json go with --verify");
    }
}

static void refuse_unless(bool applies, const Given *given, Flag flag) {
    if (given->values[flag] && !applies) {
        error_set(given->error, "%s does not apply to this game", FLAGS[flag].name);
    }
}

// The flags whose meaning depends on the game.
static void read_for_game(Options *options, const Given *given) {
    static const char *const SKILLS[] = {"casual", "expert"};
    static const char *const POWERS[] = {NULL, "thread"};
    const Game *game = options->game;
    refuse_unless(game->level_count > 0, given, FLAG_LEVEL);
    refuse_unless(game->has_endless, given, FLAG_ENDLESS);
    refuse_unless(game->has_endless, given, FLAG_RUSH);
    refuse_unless(game->takes_two_players, given, FLAG_PLAYERS);
    refuse_unless(game->bot.endings.count > 0, given, FLAG_ENDING);
    refuse_unless(game->bot.tactics.count > 0, given, FLAG_TACTIC);
    if (given->values[FLAG_MAP]) {
        options->choice = (LevelChoice){SCENARIO_OWN_MAP, .map = given->values[FLAG_MAP]};
    } else if (given->values[FLAG_ENDLESS]) {
        options->choice = (LevelChoice){SCENARIO_ENDLESS, 1, options->setup.seed};
    } else if (given->values[FLAG_RUSH]) {
        options->choice = (LevelChoice){SCENARIO_RUSH, .seed = options->setup.seed};
    } else if (game->level_count > 0) {
        bool may_have_mods =
            options->mods.count > 0 || options->verb == VERB_PLAY || options->watch;
        int last = may_have_mods ? MOST_LEVELS : game->level_count;
        options->choice = (LevelChoice){SCENARIO_LEVEL, (int)whole(given, FLAG_LEVEL, 1, last, 1)};
    }
    options->orders =
        (BotOrders){chosen(given, FLAG_SKILL, (Choices){SKILLS, COUNT_OF(SKILLS)}, 1) == 0,
                    chosen(given, FLAG_ENDING, game->bot.endings, 0),
                    chosen(given, FLAG_TACTIC, game->bot.tactics, 0),
                    chosen(given, FLAG_WITHOUT, (Choices){POWERS, COUNT_OF(POWERS)}, 0) > 0};
}

Options options_defaults(void) {
    return (Options){.setup = {.seed = 1, .difficulty = DIFFICULTY_NORMAL},
                     .stop_at = -1,
                     .width = 1280,
                     .height = 720,
                     .quality = QUALITY_MEDIUM,
                     .frames = 600};
}

bool options_parse(Options *options, int argc, char **argv, Error *error) {
    *options = options_defaults();
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0 || strcmp(argv[i], "--version") == 0) {
            options->verb = argv[i][2] == 'h' ? VERB_HELP : VERB_VERSION;
            return true;
        }
    }
    Given given = {.error = error, .mods = &options->mods};
    for (int i = 1; i < argc && !error_is_set(error);) {
        if (argv[i][0] == '-') {
            i += read_flag(&given, &argv[i]);
        } else {
            read_word(options, argv[i++], error);
        }
    }
    for (Flag flag = 0; flag < FLAG_COUNT; flag++) {
        if (given.values[flag] && !(FLAGS[flag].verbs & 1 << options->verb)) {
            error_set(error, "%s does not apply to this command", FLAGS[flag].name);
        }
    }
    read_values(options, &given);
    check_operands(options, error);
    check_combinations(options, &given);
    if (options->game) {
        read_for_game(options, &given);
    }
    return !error_is_set(error);
}
