// What any game does while it is being played: rewinding, saving, pausing.
#pragma once

#include "shell/app.h"

// Lets this frame's time pass, or takes it back. False while the place is loading.
bool playing_advance(App *app);
// After the game has been drawn: shows a rewind, and acts on the keys for saving, loading,
// reloading mods and pausing. Escape pauses only if `escape_pauses`. False if the screen has
// changed.
bool playing_finish_frame(App *app, bool escape_pauses);

void playing_quick_save(App *app);
// Acts on the keys for quick saving and loading. True if the screen may have changed.
bool playing_work_quick_keys(App *app);

// For a game-over screen: says that the end can be taken back. True once the player does that.
bool playing_offer_rewind(App *app, Vec2 anchor);
// Time running backward, with a strength from 0 to 1.
void playing_show_time_reversed(App *app, float strength);
