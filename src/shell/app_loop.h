// The app's frames.
#pragma once

#include "shell/app.h"

// False when the program should end, which is when no screen is left.
bool app_frame(App *app, const Frame *frame);
// Until the player quits. Whatever is being played is then saved.
void app_run(App *app);
