// Maps that are dropped on a screen, and what the player is told of them.
#pragma once

#include "shell/maps/intake.h"
#include "shell/notice.h"
#include "shell/stack.h"

// Adds dropped files to the player's maps. `maps` is the path of their
// folder, and must outlast the result.
Intake drops_take_in(Ui *ui, Listing dropped, const Path *maps);
// Says where they went and what was refused, which may open a screen, and releases `intake`. The
// player is looking at maps of the kind `shown`, or of both if that is MAP_KIND_COUNT.
void drops_report(Stack *stack, Ui *ui, Notice *notice, Intake *intake, MapKind shown);
