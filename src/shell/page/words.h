#pragma once

#include "engine/core/entries.h"

// In a page, has the text of each key instead.KEY take the place of KEY's.
void words_suit_host(Entries *words);
