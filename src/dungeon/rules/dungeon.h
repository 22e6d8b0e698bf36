// Dungeon Revival's rules: a pure function of round, level and input, sixty times a second.
#pragma once

#include "dungeon/rules/round.h"
#include "game/events.h"
#include "maze/paths.h"

#define READY_SECONDS 2.0f
#define REVIVAL_WARNING_SECONDS 2.0f
#define GEM_WARNING_SECONDS 2.0f
#define MONSTERS_SHOWN_WITHIN 16.0f // metres, on the minimap

typedef enum {
    NEWS_GO,
    NEWS_STEP,
    NEWS_BUMP,
    NEWS_SKID,
    NEWS_COIN, // `amount` is the streak so far
    NEWS_GEM,
    NEWS_GEM_ENDING,
    NEWS_KEY,
    NEWS_HEART,
    NEWS_TELEPORT,
    NEWS_HURT,
    NEWS_KILL, // `amount` is its score; 0 if spikes did it
    NEWS_SPOTTED,
    NEWS_REVIVING,
    NEWS_HUNT,
    NEWS_WON,
    NEWS_LOST,
    NEWS_KIND_COUNT,
} NewsKind;

// `round` comes from round_new.
void dungeon_begin(Round *round, const Level *level, Setup setup, Carry carry);

// `paths` is working memory from path_field_new; what it held before makes no difference. Replaces
// what `news` held.
void dungeon_step(Round *round, const Level *level, PathField *paths, Input input, Events *news);

// What a won round hands on to the next maze of an endless run; or a lost one's totals.
Carry dungeon_carry(const Round *round);
