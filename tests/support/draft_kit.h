// The editor's draft and its tools, without a screen. All live in test_arena.
#pragma once

#include "editor/draft_text.h"
#include "editor/toolbox.h"
#include "support/testing.h"

// Fails the test if the map cannot be read.
Draft *draft_of(const char *map);
// The text that saving would write.
const char *written(const Draft *draft);
Toolbox *toolbox_new(void);
