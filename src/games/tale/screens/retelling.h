// After `reverse`, the next game knows: its words are Mark's own, and he walks it as he did before.
#pragma once

#include "games/tale/rules/state.h"
#include "shell/shell.h"

// The last game of the campaign that was finished, if its ending was `reverse` and `run` is
// another; or else NULL.
const Score *retelling_source(const Scores *scores, const Run *run);
// For the rest of this frame, has each text KEY.again take the place of KEY if the game knows.
void retelling_choose_words(Shell *shell);

// The replay of that game, in `arena`. NULL if there is none, or if the levels have changed since.
Run *retelling_open_earlier(Shell *shell, Arena *arena);
// Keeps it a few strides ahead of `now` in the time played, and gives its Mark; or NULL if he is
// not in the same level, or his game is over.
const Mark *retelling_follow(Run *earlier, const TaleState *now);
