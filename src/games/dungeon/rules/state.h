// Everything that changes while one level is played: one block of plain data, without pointers.
//
// Times are seconds. Whoever adds a field also adds it to dungeon_state_visit.
#pragma once

#include "engine/core/random.h"
#include "engine/sim/game.h"
#include "games/dungeon/rules/world.h"

// Scores and totals stop here, so that two of them can be added.
enum { HIGHEST_COUNT = 999999999 };

typedef enum {
    DUNGEON_READY,
    DUNGEON_PLAYING,
    DUNGEON_WON,
    DUNGEON_LOST,
    DUNGEON_PHASE_COUNT
} DungeonPhase;

// What the hero and the monsters have in common.
typedef struct {
    Vec3 feet;
    float yaw;
    bool on_pad; // came by the teleporter that it stands on, and has not yet stepped off
} Walker;

typedef struct {
    Walker body;
    Vec3 velocity;
    float stride; // footsteps taken, with the part of the next one
    int health;
    float safe_time;            // left, after being hurt
    float reel_time;            // left, in which a knock or a bump has him out of control
    float clear_time;           // since he last touched a wall
    float coin_time;            // since his last coin
    float power, power_granted; // of the gem: left, and at first
    Vec3 warp_from;
    float warp_time, warp_length; // left of a teleport, and in all
} Hero;

typedef enum { HUNTER, AMBUSHER, FLANKER, WARDEN, TEMPERAMENT_COUNT } Temperament;

typedef enum {
    MONSTER_IDLE,
    MONSTER_CHASE,
    MONSTER_FLEE,
    MONSTER_RETURN,
    MONSTER_DEAD,
    MONSTER_MODE_COUNT,
} MonsterMode;

typedef struct {
    Walker body;
    MonsterMode mode;
    float mode_time;         // since the mode began
    float unseen_time;       // since it last knew where the hero was
    float pause_time;        // left, of standing startled or gloating
    Cell planned_from, next; // the step that it is taking
    float plan_time;         // left before it thinks again, even in the same cell
} Monster;

// What an endless run brings from one maze into the next.
typedef struct {
    int score, coins, gems, ticks;
    int health; // 0 for full
} Carry;

typedef struct {
    uint64_t level_hash;
    Setup setup;
    Carry carry;
    Random random;
    int tick;
    int play_ticks; // while the world moves
    DungeonPhase phase;
    float phase_time;
    float freeze_time; // left of the beat after a kill
    bool hunting;
    float hunt_time; // left of the hunt, or of the calm before it
    bool has_key;
    int coins, gems, kills, hurts;
    int streak, gem_kills;
    int score, time_bonus;
    Hero hero;
    int first_to_think; // the monster that a busy tick kept waiting for a path
    int monster_count;
    Monster monsters[]; // followed by a bit for each cell whose item has been taken
} DungeonState;

// Zeroed, with room for the level's monsters and items.
DungeonState *dungeon_state_new(Arena *arena, const DungeonWorld *level);
size_t dungeon_state_size(const DungeonWorld *level);

// The one description of the fields. When reading, `state` must come from dungeon_state_new.
void dungeon_state_visit(Serial *serial, DungeonState *state, const DungeonWorld *level);
uint64_t dungeon_state_hash(DungeonState *state, const DungeonWorld *level);

// Makes any round that dungeon_state_visit has read safe to step and to draw on this level: brings
// every number into range, and moves whoever is walled in to free ground. A round that was played
// on this level is left exactly as it is. It allocates, so it is not for every tick.
void dungeon_state_settle(DungeonState *state, const DungeonWorld *level);

// What is in a cell now: floor, once its item has been taken or its door opened.
Piece round_piece(const DungeonState *state, const DungeonWorld *level, Cell cell);
void dungeon_take(DungeonState *state, const DungeonWorld *level, Cell cell);
// The bits that dungeon_take sets, row by row from the lowest of the first byte.
uint8_t *dungeon_taken(DungeonState *state, const DungeonWorld *level);

const Grid *dungeon_grid(const DungeonState *state, const DungeonWorld *level);
const DungeonDifficulty *dungeon_difficulty(const DungeonState *state, const DungeonWorld *level);
Temperament level_temperament(const DungeonWorld *level, int monster);

// Seconds into the rhythm of the spikes in a cell, `ahead` seconds from now. They rise at 0.
float dungeon_spike_time(const DungeonState *state, const DungeonWorld *level, Cell cell,
                         float ahead);
bool dungeon_spikes_are_up(const DungeonState *state, const DungeonWorld *level, Cell cell,
                           float ahead);

// Metres a second: less while he is collecting, and more on ice.
float hero_top_speed(const Hero *hero, const DungeonWorld *level);
// Where he is seen: in a teleport, somewhere on the way.
Vec3 hero_shown_at(const Hero *hero);

// One for winning, one for beating par, and one for not being hurt. God mode earns only the first.
int dungeon_stars(const DungeonState *state, const DungeonWorld *level);
