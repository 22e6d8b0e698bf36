// How two players share the keyboard and the pads. Nobody has to join: the first has the keys that
// are bound, and the second the arrows. One pad is the second's; of two, each has one.
#pragma once

#include "engine/ui/ui.h"

// The frame as that player's controls should read it: as if he were alone, with the bound keys.
Frame seat_frame(const Frame *frame, const Bindings *bindings, int player);
// What that player runs and hops with, in one line.
Text seat_describe(Ui *ui, int player);
