// Keeping the app going whatever the mods do, and taking them up afresh in the middle of a game.
#pragma once

#include "shell/app.h"

// Opens the app in a window, with a notice if a mod is left out. Should it fail with the mods, as
// on a shader that only the graphics driver can judge, it opens without them.
App *mods_open_app(Arena *arena, const Options *options, Error *error);
// The session and its world are replaced. A notice says how it went.
void mods_reload(App *app);
// If the app has failed, and mods are in use, tries to go on without the one to blame: a file may
// have been spoilt since it was inspected.
void mods_recover(App *app);
