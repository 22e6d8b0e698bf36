// The bot on the ground of a temple.
#pragma once

#include "games/tale/bot/intent.h"

Intent labyrinth_think(const Mind *mind);
// Its arrays live in `arena`.
Maze labyrinth_new_maze(Arena *arena, const Level *level, bool is_casual);
