#pragma once

#include "engine/core/entries.h"

// In a page, has the text of each key instead.KEY take the place of KEY's.
void words_suit_host(Entries *words);
// Takes out of a message the folders that only a page has, and leaves the files' own names.
void words_hide_page_folders(char *message);
