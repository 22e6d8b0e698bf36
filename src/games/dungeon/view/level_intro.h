// What is said of a level as it begins, in the language of the moment.
#pragma once

#include "engine/history/run.h"
#include "engine/ui/ui.h"

// The texts last until the frame ends, and may be empty.
typedef struct {
    Text caption, title, tip;
    bool teaches; // the controls and the lasso, until the player has shown that he knows them
} LevelIntro;

LevelIntro level_intro(Ui *ui, const Scenario *scenario);
