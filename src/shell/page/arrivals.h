// Links, saves and replays that come from outside. Each opens a screen over its game's menu, and
// so waits for that game's data. Both functions go between frames, and may change the screen.
#pragma once

#include "shell/shell.h"

// Invites the player to the maze of a link that has been opened in a browser.
void arrivals_take_link(Shell *shell);
// Merges the backups among dropped files, shelves the saves and replays, and opens the last. Gives
// the rest, which are left to the screen, in the same array.
// Maps that come with those join the player's own.
Listing arrivals_take_files(Shell *shell, Listing dropped);
