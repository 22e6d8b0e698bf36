// One save for each game that takes a single key to make or to load.
#pragma once

#include "shell/shell.h"

void quick_save(Shell *shell);
// Acts on the keys for quick saving and loading. True if the screen may have changed.
bool quick_save_work_keys(Shell *shell);
