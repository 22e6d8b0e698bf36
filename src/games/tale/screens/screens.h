// What the files of Tale of Time's screens share.
#pragma once

#include "games/tale/game.h"
#include "games/tale/view/view.h"
#include "shell/shell.h"

extern const Screen TALE_MENU, TALE_PLAY, TALE_GAME_OVER, TALE_JOURNEY, TALE_END, TALE_NOTEBOOK,
    TALE_CHOOSE_AGAIN, TALE_TRIALS;

Moment moment_of(const Instant *instant);
// The save that is made as the last choice is put.
Path tale_last_choice_name(void);
bool tale_is_trial(const Data *data, Text map);
// For Game.offer_buttons.
void tale_offer_buttons(const Run *run, Thumbs *thumbs);
// For Game.find_aim_target.
Vec3 tale_find_aim_target(const Run *run, Vec3 ahead);
MusicCue tale_music(const Run *run, const Tune *playing);
