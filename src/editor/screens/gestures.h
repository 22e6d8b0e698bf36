// Fingers on the plan: one works the tool, and two pan and zoom.
#pragma once

#include "editor/screens/editor.h"

// Before the plan is worked. It leaves the one finger in the frame as the left button.
void gestures_work(Editor *editor);
