// Every number that a designer would tune. data/dungeon/tuning.txt gives the values and says what
// each one means; a map's header may change any of them.
#pragma once

#include "engine/sim/tuning_table.h"

// X(field, least, most)
#define DUNGEON_TUNING_DIFFICULTY(X, level)                                                        \
    X(level.health, 1, 12)                                                                         \
    X(level.monster_speed, 0.1f, 2)                                                                \
    X(level.gem_time, 0.1f, 10)

#define DUNGEON_TUNING_NUMBERS(X)                                                                  \
    DUNGEON_TUNING_DIFFICULTY(X, easy)                                                             \
    DUNGEON_TUNING_DIFFICULTY(X, normal)                                                           \
    DUNGEON_TUNING_DIFFICULTY(X, hard)                                                             \
    X(hero.speed, 1, 15)                                                                           \
    X(hero.collecting_speed, 1, 15)                                                                \
    X(hero.ice_speed, 1, 15)                                                                       \
    X(hero.grip, 10, 500)                                                                          \
    X(hero.ice_grip, 2, 500)                                                                       \
    X(hero.bounce, 0, 10)                                                                          \
    X(hero.knockback, 0, 15)                                                                       \
    X(hero.safe_time, 0.5f, 30)                                                                    \
    X(pace.coins, 1, 1000)                                                                         \
    X(pace.fade_time, 0.1f, 600)                                                                   \
    X(hop.time, 0.1f, 2)                                                                           \
    X(hop.wading_share, 0.2f, 1)                                                                   \
    X(hop.spring_time, 0.1f, 2)                                                                    \
    X(lasso.length, 1, 48)                                                                         \
    X(lasso.tied_time, 0, 60)                                                                      \
    X(monster.speed, 0, 10)                                                                        \
    X(monster.flee_speed, 0, 10)                                                                   \
    X(monster.return_speed, 0.5f, 10)                                                              \
    X(monster.sight, 0, 60)                                                                        \
    X(monster.startle_time, 0, 5)                                                                  \
    X(monster.gloat_time, 0, 10)                                                                   \
    X(monster.lose_time, 0, 60)                                                                    \
    X(monster.revive_time, 3, 3600)                                                                \
    X(monster.lead, 0, 30)                                                                         \
    X(monster.warden_range, 2, 100)                                                                \
    X(dozer.speed_share, 0, 2)                                                                     \
    X(dozer.brush, 0, 10)                                                                          \
    X(strays.share, 0, 0.5f)                                                                       \
    X(rush.time, 0, 3600)                                                                          \
    X(rush.haste, 0, 1)                                                                            \
    X(mill.period, 4, 600)                                                                         \
    X(hunt.calm_time, 1, 100000)                                                                   \
    X(hunt.first_time, 0, 600)                                                                     \
    X(hunt.last_time, 0, 600)                                                                      \
    X(hunt.range, 0, 64)                                                                           \
    X(gem.time, 0.5f, 600)                                                                         \
    X(gem.variation, 0, 0.9f)                                                                      \
    X(spikes.period, 1.5f, 60)                                                                     \
    X(spikes.up_share, 0.05f, 0.6f)                                                                \
    X(score.coin, 0, 100)                                                                          \
    X(score.streak, 0, 10)                                                                         \
    X(score.longest_streak, 0, 50)                                                                 \
    X(score.streak_time, 0, 10)                                                                    \
    X(score.gem, 0, 1000)                                                                          \
    X(score.kill, 0, 1000)                                                                         \
    X(score.dozer, 0, 1000)                                                                        \
    X(score.second, 0, 100)

typedef struct {
    float health, monster_speed, gem_time;
} DungeonDifficulty;

// Metres, seconds, hearts and points.
typedef struct {
    DungeonDifficulty easy, normal, hard;
    struct {
        float speed, collecting_speed, ice_speed, grip, ice_grip, bounce, knockback, safe_time;
    } hero;
    struct {
        float coins, fade_time;
    } pace;
    struct {
        float time, wading_share, spring_time;
    } hop;
    struct {
        float length, tied_time; // the first in cells
    } lasso;
    struct {
        float speed, flee_speed, return_speed, sight;
        float startle_time, gloat_time, lose_time, revive_time, lead, warden_range;
    } monster;
    struct {
        float speed_share, brush;
    } dozer;
    struct {
        float share;
    } strays;
    struct {
        float time, haste;
    } rush;
    struct {
        float period;
    } mill;
    struct {
        float calm_time, first_time, last_time, range;
    } hunt;
    struct {
        float time, variation;
    } gem;
    struct {
        float period, up_share;
    } spikes;
    struct {
        float coin, streak, longest_streak, streak_time, gem, kill, dozer, second;
    } score;
} DungeonTuning;
