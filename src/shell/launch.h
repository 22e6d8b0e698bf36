// From a menu into a game of the one whose screens are showing. Each shows the game, or the viewer;
// or else a notice of what went wrong.
#pragma once

#include "shell/shell.h"

void launch_new(Shell *shell, LevelChoice choice);
// These two take the name of a file on the player's shelf.
void launch_save(Shell *shell, const char *name);
void launch_replay(Shell *shell, const char *name);
// That of the map which is being played. The game waits beneath it.
void launch_proof(Shell *shell);
// A run that has just been begun, after offering an unfinished one of its level or seed.
void launch_begun(Shell *shell);
