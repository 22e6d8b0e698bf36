// A campaign's own words, before each of its maps and after the last.
#pragma once

#include "shell/shell.h"

// Over a run that has just been begun on this map. It does nothing unless the map is a campaign's
// first, or has words before it.
void interlude_introduce(Shell *shell, const char *map_path);
// Whether the map is a campaign's last.
bool interlude_has_ending(const char *map_path);
// After that one has been won. It leads to the game's menu.
void interlude_end(Shell *shell, const char *map_path);
