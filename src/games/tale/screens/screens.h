// What the files of Tale of Time's screens share.
#pragma once

#include "games/tale/view/view.h"
#include "tools/scenes/scenes.h"

extern const Screen TALE_MENU, TALE_PLAY, TALE_GAME_OVER, TALE_JOURNEY, TALE_END, TALE_NOTEBOOK,
    TALE_CHOOSE_AGAIN;
extern const Scene TALE_SCENES[];

Moment moment_of(const Instant *instant);
// The save that is made as the last choice is put.
Path tale_last_choice_name(void);
// For Game.find_quarry.
Vec3 tale_find_quarry(const Run *run, Vec3 ahead);
