#include "games/tale/rules/story/recall.h"

#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/story/goals.h"

#include <string.h>

static const float SHOWN_SECONDS = 11;
static const float PAR_PATIENCE = 3;      // times as long, in a level that is meant to hold him up
static const float ASKING_SECONDS = 0.7f; // so that no stray press gives an answer away

// A puzzle may be cut into goals that he goes to and fro between, which is no progress.
static int first_alike(const Goal *goal, const Level *level) {
    if (!goal || !goal->recalled[0].text) {
        return -1;
    }
    const Goal *first = level->goals;
    while (!first->recalled[0].text ||
           strcmp(first->recalled[0].text, goal->recalled[0].text) != 0) {
        first++;
    }
    return (int)(first - level->goals);
}

// In a fight he has no time to be stuck, unless the fight is the puzzle.
static bool is_distracted(const Goal *goal, const TaleState *state, const TaleWorld *world) {
    bool is_fighting = false;
    EACH_ACTOR(const Actor, actor, state, state_level(state, world)) {
        is_fighting |= actor_kind(actor)->role == ROLE_PACK && actor_is_fighting(actor);
    }
    return speech_now(state, world) || (is_fighting && goal->verb != GOAL_GUARD);
}

bool recall_is_offered(const Recall *recall, const TaleState *state, const TaleWorld *world) {
    return recall->goal >= 0 && recall->stuck[recall->goal] >= RECALL_AFTER_SECONDS &&
           !(recall->has_answer[recall->goal] && recall->showing > 0) &&
           !device_to_use(state->marks, state, world);
}

void recall_advance(Recall *recall, const TaleState *state, const TaleWorld *world, float seconds) {
    if (recall->level != state->level) {
        *recall = (Recall){state->level};
    }
    const Goal *goal = goal_now(state, world);
    int index = first_alike(goal, state_level(state, world));
    recall->showing = index == recall->goal ? approach(recall->showing, 0, seconds) : 0;
    recall->goal = index;
    if (index < 0 || state->phase != PHASE_PLAY) {
        return;
    }
    if (recall->stuck[index] < RECALL_AFTER_SECONDS && !is_distracted(goal, state, world)) {
        recall->stuck[index] += seconds / (state_level(state, world)->par > 0 ? PAR_PATIENCE : 1);
        recall->showing = recall->stuck[index] >= RECALL_AFTER_SECONDS ? SHOWN_SECONDS : 0;
    }
    bool asks =
        (state->marks->held_buttons & BUTTON_USE) && recall_is_offered(recall, state, world);
    recall->asking = asks ? recall->asking + seconds / ASKING_SECONDS : 0;
    if (recall->asking >= 1) {
        recall->has_answer[index] = true;
        recall->showing = SHOWN_SECONDS;
    }
}

Words recall_words(const Recall *recall, const TaleState *state, const TaleWorld *world) {
    const Goal *goal = goal_now(state, world);
    bool shows =
        recall->showing > 0 && first_alike(goal, state_level(state, world)) == recall->goal;
    return shows && goal ? goal->recalled[recall->has_answer[recall->goal]] : (Words){NULL};
}
