// The heroes and the monsters. No hit depends on a pose, so the view chooses their clips itself.
#pragma once

#include "games/dungeon/view/acts.h"
#include "games/dungeon/view/assets.h"

#define CHARACTER_SCALE 1.15f // of their models

// An instant between the last two ticks.
typedef struct {
    const DungeonState *before, *state;
    float share; // of the way from `before` to `state`
    float yaw;   // the first hero's, which the mouse turns in every frame
    const DungeonState *ghost_before, *ghost; // of another run on this level; NULL for none
    const Viewpoint *camera;                  // NULL for the game's own
} DungeonMoment;

typedef struct {
    const Shape *shape;
    Animator animator;
    Act act;
    float rate;             // of its clip
    Mime mime_before, mime; // at the last two ticks
    Vec3 last_seen;
    float safe_time;  // the hero's, when last seen
    MonsterMode mode; // a monster's, when last seen
    float growth;     // from 0, for a dozer that has just come back, to 1
    float down_time;  // a hero's seconds with no heart
    float twist;      // radians from the way that it faces
} Character;

typedef struct {
    const DungeonWorld *world;
    Character heroes[MAX_PLAYERS];
    Character *monsters;
    float gloating; // seconds since he was caught
} Characters;

// Its memory lives in `arena`.
Characters characters_new(Arena *arena, const DungeonWorld *world, const DungeonAssets *assets);
void characters_reset(Characters *characters, const DungeonState *state);
// One tick, which may be backward. After the end the hero turns to `audience_yaw`.
void characters_step(Characters *characters, const DungeonState *state, bool backward,
                     float audience_yaw);

Vec3 moment_hero(const DungeonMoment *moment, int hero);
float moment_yaw(const DungeonMoment *moment, int hero);
// Metres to the nearest of them.
float moment_distance_to_heroes(const DungeonMoment *moment, Vec3 point);
// Metres that a hop has him off the ground.
float moment_hop_height(const DungeonMoment *moment, const DungeonWorld *world, int hero);
Vec3 moment_monster(const DungeonMoment *moment, int monster);

// Where a hero who faces `yaw` can topple over clear of the walls.
Vec3 hero_resting_place(const Grid *grid, Vec3 feet, float yaw);

// After the walls, which they then show through.
void characters_draw(const Characters *characters, const DungeonDrawing *drawing,
                     const DungeonMoment *moment);
// After everything solid: the dead, the reviving, the bonds of the tied, and the ghost.
void characters_draw_faint(const Characters *characters, const DungeonDrawing *drawing,
                           const DungeonMoment *moment);
// A hero who shows off a hat; or, in the shade, one that cannot be had yet.
void characters_draw_hatted(const DungeonDrawing *drawing, int hero, int hat, Vec3 feet, Act act,
                            bool is_shaded);
// One of them by itself, looping a clip.
void characters_draw_alone(const DungeonDrawing *drawing, DungeonModel model, const char *clip,
                           Vec3 feet, float yaw);
