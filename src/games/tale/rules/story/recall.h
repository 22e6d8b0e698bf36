// What Mark remembers of Ivy's when a goal holds him up. It follows a game and is no part of its
// state: nothing in the rules depends on it.
#pragma once

#include "games/tale/rules/state.h"

#define RECALL_AFTER_SECONDS 60.0f

typedef struct {
    int level;
    float stuck[LEVEL_MAX_LISTED]; // seconds, by the first goal that has the same words
    bool has_answer[LEVEL_MAX_LISTED];
    int goal;      // the same number for the goal that is open; -1 if it has nothing to recall
    float asking;  // the share of the time for which he must hold the use button
    float showing; // seconds for which the words will still show
} Recall;

// A zeroed Recall is a fresh one.
void recall_advance(Recall *recall, const TaleState *state, const TaleWorld *world, float seconds);
// What he is remembering now; its text is NULL if there is nothing.
Words recall_words(const Recall *recall, const TaleState *state, const TaleWorld *world);
// Whether holding the use button would bring something back.
bool recall_is_offered(const Recall *recall, const TaleState *state, const TaleWorld *world);
