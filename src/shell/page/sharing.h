// Files and links that go out from a page in a browser.
#pragma once

#include "shell/own_maps.h"
#include "shell/shell.h"

void sharing_give_file(Notice *notice, const char *path);
// These ask first if a map cannot be won. This one hands over a download called `name`, or a link
// if that is NULL.
void sharing_give_map(Shell *shell, Text map, const char *name);
void sharing_give_map_file(Shell *shell, const char *path, bool as_link);
// A download for each of the maps that follow it in its list.
void sharing_give_pack(Shell *shell, const OwnMap *pack);
// A button in the top right corner, `row` places down, with the text of `key`.
bool sharing_corner_button(Ui *ui, int row, const char *key);
// The buttons that a page adds to the corner of the pause screen, and of the end of a Rush.
void sharing_work_corner(Shell *shell);
