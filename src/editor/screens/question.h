// Something about the chosen thing that takes a page to answer. The inspector asks it, and the page
// opens at the end of the frame.
#pragma once

typedef enum {
    QUESTION_NONE,
    QUESTION_METRES, // of the brush in hand; the palette asks this one
    QUESTION_NAME,
    QUESTION_WORDS,  // that the player will read; `part` says which of two
    QUESTION_VALUE,  // a number, two numbers, or one plain word
    QUESTION_TAIL,   // a cord's path, or a solution's steps
    QUESTION_CHOICE, // among a few words
    QUESTION_THING,  // that a setting names
    QUESTION_TASK,   // a goal's verb
    QUESTION_SOURCE, // to add to a condition
    QUESTION_OUTPUT, // of its clause number `part`
} QuestionKind;

typedef struct {
    QuestionKind kind;
    const char *key; // of the setting; "" for the thing's second word
    int part;
} Question;
