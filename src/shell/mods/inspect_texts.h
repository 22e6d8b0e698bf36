// A mod's files of `key = value` lines. The game's own say which keys there are.
#pragma once

#include "shell/mods/inspection.h"

Inspector inspect_tuning, inspect_words, inspect_credits;

// Reads the file, and the game's that it replaces. False, with a report, if either cannot be read.
bool inspect_read_both(Inspection *inspection, ModFile file, Entries *mod, Entries *own);
// Reports each key that is not one of the game's. Messages call a key `what`.
void inspect_keys(Inspection *inspection, const Entries *mod, const Entries *own, Severity severity,
                  const char *what);
