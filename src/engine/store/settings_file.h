// The file of settings, which several copies of the game may share. Each writes only what its own
// player has changed, and takes in what the others have.
#pragma once

#include "engine/store/settings.h"

typedef struct {
    Path path;
    uint64_t stamp;  // of the file, when it was read
    Settings stored; // what it held then
    Settings agreed; // this copy's, less its player's unsaved changes; its owner may alter these
} SettingsFile;

// False if a line or the file could not be read; a file that is not there is no fault.
bool settings_load(Settings *settings, const char *path, Error *error);
// The same, into `file->agreed`.
bool settings_open(SettingsFile *file, const char *path, Error *error);
// Writes where `settings` differ from those agreed.
bool settings_save(SettingsFile *file, const Settings *settings, Error *error);
// Brings into `settings` what has changed in the file, except full screen, which is each window's.
void settings_follow(SettingsFile *file, Settings *settings);
// Stores another file's value for each setting that is at its default here.
bool settings_merge(SettingsFile *file, Text other, Error *error);
