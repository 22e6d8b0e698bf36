// What the device asks of the effects. Nothing outside the folder includes this.
#pragma once

#include "engine/audio/mixer.h"

// To a device that has just been opened: every sound that is loaded is read again for it.
void effects_connect(Audio *audio);
// Before the device is closed. Whatever was playing is dropped.
void effects_disconnect(Audio *audio);
void effects_end_frame(Audio *audio, float seconds);
