// What any game does while it is being played: rewinding, saving, pausing.
#pragma once

#include "shell/shell.h"

// In place of a game that needs its width, asks for an upright phone to be turned, and gives true.
// The game then stands still until the player moves.
bool playing_ask_to_turn(Shell *shell);
// Lets this frame's time pass, or takes it back. False while the place is loading.
bool playing_advance(Shell *shell);
// After the game has been drawn: shows a rewind, and acts on the keys for saving, loading,
// reloading mods and pausing. Escape pauses only if `escape_pauses`. False if the screen has
// changed, or is about to.
bool playing_finish_frame(Shell *shell, bool escape_pauses);

// For a game-over screen: says that the end can be taken back. True once the player does that.
bool playing_offer_rewind(Shell *shell, Vec2 anchor);
// Time running backward, with a strength from 0 to 1.
void playing_show_time_reversed(Shell *shell, float strength);
// Shows that the player is rewinding, if so, and gives whether. playing_finish_frame does it too.
bool playing_draw_rewind(Shell *shell);
