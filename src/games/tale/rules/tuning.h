// Every number that a designer would tune. data/tale/tuning.txt gives the values and says what
// each one means; a map's header may change any of them.
#pragma once

#include "engine/sim/tuning_table.h"

// X(field, least, most)
#define TUNING_DIFFICULTY(X, level)                                                                \
    X(level.health, 1, 10000)                                                                      \
    X(level.damage_dealt, 0.01f, 100)                                                              \
    X(level.damage_taken, 0, 100)

#define TUNING_GUN(X, gun)                                                                         \
    X(gun.pellets, 1, 32)                                                                          \
    X(gun.damage, 0, 1000)                                                                         \
    X(gun.spread, 0, 45)                                                                           \
    X(gun.range, 1, 100)                                                                           \
    X(gun.shells, 1, 12)                                                                           \
    X(gun.shot_time, 0.1f, 10)                                                                     \
    X(gun.reload_time, 0.1f, 10)                                                                   \
    X(gun.wound_time, 0, 60)

#define TUNING_NUMBERS(X)                                                                          \
    TUNING_DIFFICULTY(X, easy)                                                                     \
    TUNING_DIFFICULTY(X, normal)                                                                   \
    TUNING_DIFFICULTY(X, hard)                                                                     \
    TUNING_GUN(X, shotgun)                                                                         \
    TUNING_GUN(X, supergun)                                                                        \
    X(far_damage, 0, 1)                                                                            \
    X(fall_damage, 0, 10000)                                                                       \
    X(moss_healing, 0, 1000)                                                                       \
    X(thread.seconds, 1, 15)                                                                       \
    X(thread.pull_time, 0.05f, 2)                                                                  \
    X(thread.hold_time, 0.2f, 1)                                                                   \
    X(echo.burning, 0, 100)                                                                        \
    X(echo.health, 1, 10000)                                                                       \
    X(echo.cone, 0, 180)                                                                           \
    X(echo.loudness, 0.01f, 1)                                                                     \
    X(mark.walk_speed, 1, 20)                                                                      \
    X(mark.sprint_speed, 1, 20)                                                                    \
    X(mark.crouch_speed, 0.5f, 20)                                                                 \
    X(mark.acceleration, 5, 500)                                                                   \
    X(mark.air_acceleration, 0, 500)                                                               \
    X(mark.jump_height, 0, 3)                                                                      \
    X(mark.gravity, 1, 100)                                                                        \
    X(mark.reach, 2, 6)                                                                            \
    X(mark.crouch_spread, 0, 1)                                                                    \
    X(mark.crouch_visibility, 0, 1)                                                                \
    X(critter.health, 1, 10000)                                                                    \
    X(critter.speed, 0, 20)                                                                        \
    X(critter.turn_rate, 10, 3600)                                                                 \
    X(critter.sight, 0, 100)                                                                       \
    X(critter.sight_angle, 0, 180)                                                                 \
    X(critter.hearing, 0, 24)                                                                      \
    X(critter.walk_time, 0, 60)                                                                    \
    X(critter.ambush_range, 0, 100)                                                                \
    X(hatchling.health, 1, 10000)                                                                  \
    X(hatchling.speed, 0, 20)                                                                      \
    X(hatchling.damage, 0, 10000)                                                                  \
    X(hatchling.approach, 1, 10)                                                                   \
    X(hatchling.reach, 1, 10)                                                                      \
    X(ember.health, 1, 10000)                                                                      \
    X(ember.speed, 0, 20)                                                                          \
    X(ember.damage, 0, 10000)                                                                      \
    X(peeper.health, 1, 10000)                                                                     \
    X(peeper.speed, 0, 20)                                                                         \
    X(peeper.lured_speed, 0, 20)                                                                   \
    X(peeper.sight, 0, 100)                                                                        \
    X(peeper.shy_angle, 0, 90)                                                                     \
    X(peeper.damage, 0, 10000)                                                                     \
    X(gleaner.speed, 0.5f, 20)                                                                     \
    X(gleaner.rush_speed, 0.5f, 20)                                                                \
    X(gleaner.scent, 0, 40)                                                                        \
    X(gleaner.hearing, 0, 100)                                                                     \
    X(gleaner.reach, 2, 6)                                                                         \
    X(gleaner.feed_time, 0, 60)                                                                    \
    X(gleaner.hunt_time, 0, 60)                                                                    \
    X(gleaner.damage, 0, 10000)                                                                    \
    X(burst.damage, 0, 10000)                                                                      \
    X(burst.radius, 0, 20)                                                                         \
    X(temple.lamps, 0, 4)                                                                          \
    X(spray.droplets, 0, 100)                                                                      \
    X(spray.damage, 0, 1000)                                                                       \
    X(spray.spread, 0, 45)                                                                         \
    X(spray.speed, 1, 60)                                                                          \
    X(spray.range, 1, 100)                                                                         \
    X(herb.healing, 0, 10000)                                                                      \
    X(herb.reach, 0.5f, 6)                                                                         \
    X(map.sight, 6, 200)                                                                           \
    X(map.ridge_sight, 6, 200)                                                                     \
    X(prowler.health, 1, 10000)                                                                    \
    X(prowler.walk_speed, 0.5f, 20)                                                                \
    X(prowler.run_speed, 0.5f, 20)                                                                 \
    X(prowler.turn_rate, 10, 3600)                                                                 \
    X(prowler.sight, 0, 100)                                                                       \
    X(prowler.sight_angle, 0, 180)                                                                 \
    X(prowler.hearing, 0, 100)                                                                     \
    X(prowler.leash, 0, 400)                                                                       \
    X(prowler.beach_radius, 5, 100)                                                                \
    X(prowler.temple_radius, 5, 100)                                                               \
    X(prowler.circle_radius, 2, 20)                                                                \
    X(prowler.stalk_time, 0, 60)                                                                   \
    X(prowler.snarl_time, 0.1f, 10)                                                                \
    X(prowler.lunge_time, 0.1f, 2)                                                                 \
    X(prowler.lunge_speed, 1, 20)                                                                  \
    X(prowler.pause_time, 0, 60)                                                                   \
    X(frostmane.health, 1, 10000)                                                                  \
    X(frostmane.damage, 0, 10000)                                                                  \
    X(bite.damage, 0, 10000)                                                                       \
    X(bite.reach, 0.1f, 3)                                                                         \
    X(bite.lesson_time, 0, 3600)                                                                   \
    X(bite.lesson_damage, 0, 10000)                                                                \
    X(minotaur.health, 1, 100000)                                                                  \
    X(minotaur.regeneration, 0, 100000)                                                            \
    X(minotaur.return_healing, 0, 100000)                                                          \
    X(minotaur.flinch_damage, 1, 100000)                                                           \
    X(minotaur.walk_speed, 0.5f, 20)                                                               \
    X(minotaur.run_speed, 0.5f, 20)                                                                \
    X(minotaur.turn_rate, 10, 3600)                                                                \
    X(minotaur.sight, 0, 100)                                                                      \
    X(minotaur.sight_angle, 0, 180)                                                                \
    X(minotaur.hearing, 0, 100)                                                                    \
    X(minotaur.patrol_radius, 10, 100)                                                             \
    X(minotaur.ground_radius, 10, 100)                                                             \
    X(minotaur.leash_radius, 10, 100)                                                              \
    X(minotaur.approach_radius, 10, 100)                                                           \
    X(minotaur.throw_range, 1, 100)                                                                \
    X(minotaur.warning_range, 0, 100)                                                              \
    X(minotaur.leap_range, 0, 20)                                                                  \
    X(minotaur.leap_reach, 1.5f, 20)                                                               \
    X(minotaur.warning_memory, 0, 60)                                                              \
    X(minotaur.idle_time, 0, 600)                                                                  \
    X(minotaur.patrol_time, 0, 600)                                                                \
    X(minotaur.recover_time, 0, 60)                                                                \
    X(minotaur.angry_recover_time, 0, 60)                                                          \
    X(minotaur.lose_time, 0, 60)                                                                   \
    X(minotaur.search_time, 0, 600)                                                                \
    X(fireball.damage, 0, 10000)                                                                   \
    X(fireball.speed, 1, 60)                                                                       \
    X(fireball.range, 1, 100)                                                                      \
    X(fireball.blast_radius, 0.1f, 20)                                                             \
    X(inferno.health, 1, 100000)                                                                   \
    X(inferno.flinch_damage, 1, 100000)                                                            \
    X(inferno.attack_range, 1, 100)                                                                \
    X(inferno.recover_time, 0, 60)                                                                 \
    X(inferno.molten_time, 1, 100)                                                                 \
    X(inferno.knot_share, 0, 1)                                                                    \
    X(inferno.echo_delay, 0, 10)                                                                   \
    X(fan.fireballs, 1, 7)                                                                         \
    X(fan.gap, 0, 45)                                                                              \
    X(fan.speed, 1, 60)                                                                            \
    X(shockwave.damage, 0, 10000)                                                                  \
    X(shockwave.speed, 1, 20)                                                                      \
    X(shockwave.range, 1, 100)                                                                     \
    X(shockwave.height, 0, 3)                                                                      \
    X(charge.damage, 0, 10000)                                                                     \
    X(charge.speed, 1, 20)                                                                         \
    X(charge.time, 0, 10)                                                                          \
    X(charge.stun_time, 0, 60)                                                                     \
    X(charge.stun_damage, 0, 100)

typedef struct {
    float health, damage_dealt, damage_taken;
} TaleDifficulty;

typedef struct {
    float pellets, damage, spread, range, shells, shot_time, reload_time, wound_time;
} GunTuning;

// Metres, seconds, degrees and points of health.
typedef struct {
    TaleDifficulty easy, normal, hard;
    GunTuning shotgun, supergun;
    float far_damage, fall_damage, moss_healing;
    struct {
        float walk_speed, sprint_speed, crouch_speed, acceleration, air_acceleration;
        float jump_height, gravity, reach, crouch_spread, crouch_visibility;
    } mark;
    struct {
        float seconds, pull_time, hold_time;
    } thread;
    struct {
        float health, burning, cone, loudness;
    } echo;
    struct {
        float health, speed, turn_rate, sight, sight_angle, hearing, walk_time, ambush_range;
    } critter;
    struct {
        float health, speed, damage, approach, reach;
    } hatchling;
    struct {
        float health, speed, damage;
    } ember;
    struct {
        float health, speed, lured_speed, sight, shy_angle, damage;
    } peeper;
    struct {
        float speed, rush_speed, scent, hearing, reach, feed_time, hunt_time, damage;
    } gleaner;
    struct {
        float damage, radius;
    } burst;
    struct {
        float lamps;
    } temple;
    struct {
        float droplets, damage, spread, speed, range;
    } spray;
    struct {
        float healing, reach;
    } herb;
    struct {
        float sight, ridge_sight;
    } map;
    struct {
        float health, walk_speed, run_speed, turn_rate, sight, sight_angle, hearing;
        float leash, beach_radius, temple_radius;
        float circle_radius, stalk_time, snarl_time, lunge_time, lunge_speed, pause_time;
    } prowler;
    struct {
        float health, damage;
    } frostmane;
    struct {
        float damage, reach, lesson_time, lesson_damage;
    } bite;
    struct {
        float health, regeneration, return_healing, flinch_damage;
        float walk_speed, run_speed, turn_rate, sight, sight_angle, hearing;
        float patrol_radius, ground_radius, leash_radius, approach_radius;
        float throw_range, warning_range, leap_range, leap_reach, warning_memory;
        float idle_time, patrol_time, recover_time, angry_recover_time, lose_time, search_time;
    } minotaur;
    struct {
        float damage, speed, range, blast_radius;
    } fireball;
    struct {
        float health, flinch_damage, attack_range, recover_time;
        float molten_time, knot_share, echo_delay;
    } inferno;
    struct {
        float fireballs, gap, speed;
    } fan;
    struct {
        float damage, speed, range, height;
    } shockwave;
    struct {
        float damage, speed, time, stun_time, stun_damage;
    } charge;
} TaleTuning;

extern const TuningTable TALE_TUNING;

// The share of a weapon's damage that is left at `distance`, for every weapon in the game.
float tuning_falloff(const TaleTuning *tuning, float distance, float range);
