// Taking up the mods afresh in the middle of a game, which goes on from where it is.
#pragma once

#include "app/app.h"

// The app's session and theatre are replaced. A notice says how it went.
void mods_reload(App *app);
// If the app has failed, and mods are in use, tries to go on without the one to blame: a file may
// have been spoilt since it was inspected. Gives whether it tried.
bool mods_recover(App *app);
// A notice, if a mod has been left out.
void mods_show_fault(App *app);
