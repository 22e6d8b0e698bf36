// Taking everything that the player has stored out as a file, and in again.
#pragma once

#include "shell/app.h"

extern const Screen SCREEN_BACKUP;

// As a download; or on a desktop, into backups/ in the player's folder.
void backup_give(App *app);
// Merges a backup, and says what came of it. False if the file is not one.
bool backup_take(App *app, const char *path);
