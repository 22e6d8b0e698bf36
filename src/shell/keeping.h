// What becomes of the player's files from frame to frame: whether this copy's were stored, and what
// other copies and tabs have changed.
#pragma once

#include <stdbool.h>

typedef struct App App;

typedef struct {
    bool forgets;    // there is nowhere to keep files past the end of the program
    bool is_storing; // the browser has yet to say whether it took them
    bool owes_saved; // the notice, once it has
    bool has_failed; // since a file was last saved
    int failures;    // of writing, so far
} Keeping;

// Says "Saved" or why not. A failure pauses a game in play.
void keeping_follow(App *app);
// Takes in the scores and settings that others have stored.
void keeping_follow_others(App *app);
