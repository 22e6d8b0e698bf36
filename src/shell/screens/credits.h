// The credits of all the games, from data/credits.txt. They roll in time with the music: each line
// reaches the middle on a beat and lights up, and they come round again at the start of a bar.
#pragma once

#include "shell/game.h"
#include "shell/stack.h"

// Before SCREEN_CREDITS is pushed.
void credits_give(Stack *stack, Music *music);
// What they roll to among the menus of `game`, which is NULL at the title.
MusicCue credits_music(const Game *game, const Tune *playing);
// Pushes them, to leave by themselves after the last line, as at the end of a story.
void credits_roll_once(Stack *stack);
