// Plays whole games of Tale of Time for balance.py, and prints one line of JSON for each.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/level/load.h"
#include "games/tale/rules/story/journal.h"
#include "games/tale/rules/tale_rules.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int index_of(const char *word, const char *const *names, int count) {
    for (int i = 0; i < count; i++) {
        if (names[i] && strcmp(word, names[i]) == 0) {
            return i;
        }
    }
    return -1;
}

// What ends a lull: a fight, a find, or something that Mark must do.
static bool is_eventful(const TaleState *state, const Events *events) {
    static const TaleEvent KINDS[] = {EVENT_FIRED,
                                      EVENT_MARK_HURT,
                                      EVENT_CRITTER_ALERTED,
                                      EVENT_PROWLER_ALERTED,
                                      EVENT_MINOTAUR_ROARED,
                                      EVENT_FIREBALL_THROWN,
                                      EVENT_STONE_READ,
                                      EVENT_HERB_TAKEN,
                                      EVENT_HEALING,
                                      EVENT_CHECKPOINT,
                                      EVENT_DOOR_OPENED,
                                      EVENT_JUMPED,
                                      EVENT_FIREBALL_KINDLED,
                                      EVENT_KNOTTED,
                                      EVENT_PULLED,
                                      EVENT_TRADED,
                                      EVENT_SWITCHED};
    bool eventful = state->phase != PHASE_PLAY || state->marks->crouched;
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        eventful |= events_include(events, KINDS[i]);
    }
    return eventful;
}

// Ticks, for each kind of ground.
typedef struct {
    int spent[GROUND_COUNT], longest_lull[GROUND_COUNT];
} Pace;

static Pace play_out(Bot *bot, TaleState *state, const TaleWorld *world) {
    Pace pace = {0};
    Events events;
    for (int lull = 0; bot_verdict(bot, state, world) == OUTCOME_PLAYING;) {
        int played = state->play_ticks;
        tale_step(state, world, (Input[MAX_PLAYERS]){bot_think(bot, state, world)}, &events);
        GroundId ground = state_level(state, world)->ground;
        lull = is_eventful(state, &events) ? 0 : lull + 1;
        pace.spent[ground] += state->play_ticks - played;
        pace.longest_lull[ground] = int_max(pace.longest_lull[ground], lull);
    }
    return pace;
}

static void print_seconds(const char *name, const int ticks[GROUND_COUNT]) {
    printf(", \"%s\": [%d, %d, %d]", name, ticks[GROUND_ISLAND] / TICKS_PER_SECOND,
           ticks[GROUND_TEMPLE] / TICKS_PER_SECOND, ticks[GROUND_CAVE] / TICKS_PER_SECOND);
}

static void play(const TaleWorld *world, Setup setup, BotPlan plan) {
    static const char *const OUTCOMES[] = {
        [OUTCOME_WIN] = "win", [OUTCOME_LOSE] = "lose", [OUTCOME_TIMEOUT] = "timeout"};
    Arena arena = {0};
    TaleState *state = state_new(&arena, world);
    Bot bot;
    tale_begin(state, world, setup);
    bot_begin(&bot, &arena, world, state, plan);
    Pace pace = play_out(&bot, state, world);
    Outcome outcome = bot_verdict(&bot, state, world);
    printf("{\"outcome\": \"%s\", \"ending\": \"%s\", \"seconds\": %d, \"stones\": %d, "
           "\"place\": \"%s\"",
           OUTCOMES[outcome], state->ending ? ENDING_NAMES[state->ending] : "",
           state->play_ticks / TICKS_PER_SECOND, journal_pages_read(state, world),
           TALE_RULES.beat(state, world).name);
    print_seconds("spent", pace.spent);
    print_seconds("lulls", pace.longest_lull);
    puts("}");
    arena_release(&arena);
}

int main(int count, char **words) {
    static const char *const SKILLS[] = {"expert", "casual"};
    int skill = count == 7 ? index_of(words[2], SKILLS, COUNT_OF(SKILLS)) : -1;
    int difficulty = count == 7 ? index_of(words[3], DIFFICULTY_NAMES, DIFFICULTY_COUNT) : -1;
    int ending = count == 7 ? index_of(words[4], ENDING_NAMES, ENDING_COUNT) : -1;
    if (skill < 0 || difficulty < 0 || ending < 0) {
        fputs("usage: tale_balance DATA SKILL DIFFICULTY ENDING FIRST_SEED LAST_SEED\n", stderr);
        return 2;
    }
    Arena arena = {0};
    Error error = {0};
    const TaleWorld *world =
        world_load(&arena, DATA_IN(words[1]), NULL, ARENA_NEW(&arena, Problems, 1), &error);
    uint64_t last = strtoull(words[6], NULL, 10);
    for (uint64_t seed = strtoull(words[5], NULL, 10); world && seed <= last; seed++) {
        play(world, (Setup){seed, difficulty}, (BotPlan){ending, .casual = skill});
    }
    if (!world) {
        fprintf(stderr, "%s\n", error.text);
    }
    arena_release(&arena);
    return error_is_set(&error) ? EXIT_FAILURE : EXIT_SUCCESS;
}
