// Renaming and deleting the player's packs and maps. Each opens a dialog that asks first.
#pragma once

#include "shell/own_maps.h"
#include "shell/shell.h"

// An item of a list, and so of a pack only those maps that are in the list.
void packs_ask_to_delete(Shell *shell, const OwnMap *item);
// The pack's new path goes to `renamed`, which must outlast the dialog.
void packs_ask_to_rename(Shell *shell, const OwnMap *pack, Path *renamed);
