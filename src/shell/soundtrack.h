// Which music goes with what is on the screen. It follows from the state, and never from events, so
// a rewind, a load or a seek cannot leave the wrong tune playing.
#pragma once

#include "shell/app.h"

// Asks for the tune that suits the app as it is now, applies the player's volumes, and feeds the
// device.
void soundtrack_end_frame(App *app, float seconds);
