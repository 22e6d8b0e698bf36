// What the player has stored: settings, scores, saves, replays and maps. Other copies of the
// program, and other tabs, may share it.
#pragma once

#include "engine/store/scores.h"
#include "engine/store/settings_file.h"
#include "engine/store/shelf.h"
#include "shell/notice.h"

typedef struct {
    const char *folder;
    SettingsFile settings_file;
    Settings settings;
    Scores scores;
    Shelf *shelf;
    Notice *notice; // where the player is told how reading and writing went

    bool is_temporary; // there is nowhere to keep files past the end of the program
    bool is_storing;   // the browser has yet to say whether it took them
    bool owes_saved;   // the notice, once it has
    bool has_failed;   // since a file was last saved
    int failures;      // of writing, so far
} Profile;

// Lasts until `arena` is released, and borrows `folder` and `notice`.
Profile *profile_open(Arena *arena, const char *folder, Notice *notice);
void profile_save_settings(Profile *profile);
// Has the next call say "Saved" for a file that the caller has written itself.
void profile_announce_save(Profile *profile);
// Says "Saved" once what has been written is safe, or else why it is not. False if a write has
// failed since the last call.
bool profile_follow_writes(Profile *profile, Ui *ui);
// Takes in the scores and settings that others have stored.
void profile_follow_others(Profile *profile);
