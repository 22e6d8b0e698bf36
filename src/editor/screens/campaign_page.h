// The page on which a campaign is put together.
#pragma once

#include "editor/screens/editor.h"

void campaign_page_open(Editor *editor);
// On a campaign's file. If that cannot be read, it only says why.
void campaign_page_open_file(Editor *editor, const char *path);
// On a campaign that was left unsaved, whose copy it takes over.
void campaign_page_recover(Editor *editor, LeftWork *work);
// Brings its copy of unsaved work up to date at once, if it is open.
void campaign_page_keep_work(const Stack *stack);
// Of the maps on it; MAP_KIND_COUNT if it is not open, or has none.
MapKind campaign_page_kind(const Stack *stack);
