// Taking everything that the player has stored out as a file, and in again.
#pragma once

#include "shell/profile.h"
#include "shell/screen.h"

extern const Screen SCREEN_BACKUP;

// As a download; or on a desktop, into backups/ in the player's folder.
void backup_give(Profile *profile, Ui *ui);
// Merges a backup, and says what came of it. False if the file is not one, unless one
// `is_expected`: it is then refused as damaged.
bool backup_take(Profile *profile, Ui *ui, const char *path, bool is_expected);
