// What the files of Dungeon Revival's screens share.
#pragma once

#include "games/dungeon/game.h"
#include "games/dungeon/view/view.h"
#include "shell/shell.h"

extern const Screen DUNGEON_MENU, DUNGEON_LEVELS, DUNGEON_INSTRUCTIONS, DUNGEON_PLAY,
    DUNGEON_RESULT, DUNGEON_OPTIONS, DUNGEON_HATS;

// From 0, for a level that has not been won, to 3.
int dungeon_best_stars(const Scores *scores, int level);
// Of every level.
int dungeon_all_stars(const Scores *scores);
// How many of the hats those have bought, with the cap.
int dungeon_hats_owned(const Scores *scores);
// The first level that has not been won, or else the last.
int dungeon_next_level(const Scores *scores);

MusicCue dungeon_music(const Run *run, const Tune *playing);
extern const MusicCue DUNGEON_CREDITS_MUSIC;
