// The hero and the monsters. No hit depends on a pose, so the view chooses their clips itself.
#pragma once

#include "games/dungeon/view/acts.h"
#include "games/dungeon/view/toys.h"

// An instant between the last two ticks.
typedef struct {
    const DungeonState *before, *state;
    float share;                              // of the way from `before` to `state`
    float yaw;                                // the hero's, which the mouse turns in every frame
    const DungeonState *ghost_before, *ghost; // of another run on this level; NULL for none
    const Viewpoint *camera;                  // NULL for the game's own
} Glimpse;

typedef struct {
    const Shape *shape;
    Animator animator;
    Act act;
    float rate;             // of its clip
    Mime mime_before, mime; // at the last two ticks
    Vec3 last_seen;
    float safe_time; // the hero's, when last seen
    float twist;     // radians from the way that it faces
} Puppet;

typedef struct {
    Puppet hero;
    Puppet *monsters;
    float gloating; // seconds since he was caught
} Cast;

// Its memory lives in `arena`.
Cast cast_new(Arena *arena, const DungeonWorld *level, const Toys *toys);
void cast_reset(Cast *cast, const DungeonState *state);
// One tick, which may be backward. After the end the hero turns to `audience_yaw`.
void cast_step(Cast *cast, const DungeonState *state, bool backward, float audience_yaw);

Vec3 glimpse_hero(const Glimpse *glimpse);
Vec3 glimpse_monster(const Glimpse *glimpse, int monster);

// After the walls, which they then show through.
void cast_draw(const Cast *cast, const Easel *easel, const Glimpse *glimpse);
// After everything solid: the dead, the reviving and the ghost.
void cast_draw_faint(const Cast *cast, const Easel *easel, const Glimpse *glimpse);
// One of them by itself, looping a clip.
void cast_draw_alone(const Easel *easel, Toy toy, const char *clip, Vec3 feet, float yaw);
