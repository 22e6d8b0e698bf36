// The scoreboards.
#pragma once

#include "shell/game.h"
#include "shell/stack.h"

// Opens the one of a player's own map.
void scores_show_own_board(Stack *stack, Board board);
