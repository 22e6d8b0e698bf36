// Plays whole games of Tale of Time for balance.py, and prints one line of JSON for each.
#include "tale/bot/bot.h"
#include "tale/rules/story.h"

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

static const char *whereabouts(const State *state, const World *world) {
    static const char *const LANDMARKS[LANDMARK_COUNT] = {"beach", "standing stones", "lake",
                                                          "ridge"};
    const float near = 30;
    Vec3 feet = state->mark.feet;
    if (state->place == PLACE_TEMPLE) {
        return "labyrinth";
    }
    if (state->place == PLACE_CAVE) {
        return feet.z > world->cave.threshold.z ? "second form" : "cave";
    }
    if (flat_distance(feet, world->island.treasure) < world->tuning.minotaur.approach_radius) {
        return state->has_balm ? "first form" : "first meeting";
    }
    for (Landmark landmark = 0; landmark < LANDMARK_COUNT; landmark++) {
        if (flat_distance(feet, world->island.landmarks[landmark]) < near) {
            return LANDMARKS[landmark];
        }
    }
    return "trail";
}

static void play(const World *world, Setup setup, BotPlan plan) {
    static const char *const OUTCOMES[] = {
        [OUTCOME_WIN] = "win", [OUTCOME_LOSE] = "lose", [OUTCOME_TIMEOUT] = "timeout"};
    static const char *const HARMS[HARM_COUNT] = {"none", "spray", "fireball",  "leap",
                                                  "bite", "fall",  "shockwave", "charge"};
    Arena arena = {0};
    State *state = state_new(&arena, world);
    Bot bot;
    tale_begin(state, world, setup);
    bot_begin(&bot, &arena, world, state, plan);
    Outcome outcome = bot_play(&bot, state, world);
    printf("{\"outcome\": \"%s\", \"ending\": \"%s\", \"seconds\": %d, \"stones\": %d, "
           "\"place\": \"%s\", \"harm\": \"%s\"}\n",
           OUTCOMES[outcome], state->ending ? ENDING_NAMES[state->ending] : "",
           state->play_ticks / TICKS_PER_SECOND, story_stones_found(state),
           whereabouts(state, world), HARMS[state->mark.last_harm]);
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
    const World *world =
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
