// The shell's own sounds: those of the menus, which a game may replace, and that of rewinding.
#pragma once

#include "shell/game.h"

typedef struct Cues Cues;

// With those of every game. Lasts until `arena` is released. NULL on failure.
Cues *cues_load(Arena *arena, Audio *audio, const Data *data, Error *error);
// For whatever the widgets have done in this frame. `game` is NULL at the title.
void cues_follow_ui(Cues *cues, const Ui *ui, const Game *game);
void cues_refuse(Cues *cues);
// In every frame for which it is to sound.
void cues_keep_rewinding(Cues *cues);
