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
// The game's last, or the last of those that mods add after it. Theirs are always open.
int dungeon_last_level(const Data *data);
static inline bool dungeon_level_is_boss(int level) {
    return level > LEVEL_COUNT && level <= LAST_LEVEL;
}
// They are played with each boss after his world. Places in that order are from 0.
int dungeon_level_at(int place);
// Of any but the last.
int dungeon_level_after(int level);
// The level whose win opens it. That is never a boss, so no boss bars the way to a maze.
int dungeon_level_opener(int level);
bool dungeon_level_is_open(const Scores *scores, int level);
// The first level that has not been won, or else the last. A boss that was passed by is left out.
int dungeon_next_level(const Scores *scores);

MusicCue dungeon_music(const Run *run, const Tune *playing);
extern const MusicCue DUNGEON_CREDITS_MUSIC;
// Draws the title and the panel of a screen whose models stand in a row, and gives the panel.
Rect dungeon_parade_panel(Ui *ui, Text title, Rect usual);
