// Which mods are in use. Each is inspected before the game may read from it, and one that has an
// error is left out whole, so that nothing loaded later can fail.
#pragma once

#include "shell/options.h"

// The game's data, with whatever mods are in use.
const Data *game_data(void);

// Takes up the mods that the options name and, for a command that opens a window, those in the
// player's folder. False if a named one is broken, unless the title screen is to open anyway.
bool mods_open(const Options *options, Error *error);
// Looks for the same again, and inspects them afresh.
void mods_rescan(void);
// Has one more, which its caller has inspected, come before all others until `arena` is released.
// There must be room for it, and no other such. It borrows `folder`.
void mods_lay_on_top(Arena *arena, const char *folder);
// Goes on with none.
void mods_give_up(const Error *fault);

// From the latest of those three. Each text is empty if there is nothing to say.
typedef struct {
    Error fault;   // why a mod is left out
    Error warning; // about one that is in use
} ModStatus;

const ModStatus *mods_status(void);
// Where the player's mods go. Empty if there is nowhere.
Path mods_folder(void);
