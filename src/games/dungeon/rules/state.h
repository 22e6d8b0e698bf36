// Everything that changes while one level is played: one block of plain data, without pointers.
//
// Times are seconds. A new field also goes into its struct's table of fields.
#pragma once

#include "engine/core/random.h"
#include "engine/maze/paths.h"
#include "games/dungeon/rules/boss.h"
#include "games/dungeon/rules/hero.h"
#include "games/dungeon/rules/monster.h"

// Scores and totals stop here.
enum { HIGHEST_COUNT = 999999999 };
enum { MOST_STRAYS = 12 };

typedef enum {
    DUNGEON_READY,
    DUNGEON_PLAYING,
    DUNGEON_WON,
    DUNGEON_LOST,
    DUNGEON_PHASE_COUNT
} DungeonPhase;

// What an endless run brings from one maze into the next, or a Rush from round to round.
typedef struct {
    int score, coins, gems, ticks;
    int health; // 0 for full
} Carry;

typedef struct {
    Setup setup;
    Carry carry;
    Random random;
    int tick;
    int play_ticks; // while the world moves
    DungeonPhase phase;
    float phase_time;
    float freeze_time; // left of the pause after a kill
    bool hunting;
    float hunt_time; // left of the hunt, or of the calm before it
    bool has_key;
    int coins, gems, kills, hurts;
    bool hurt_was_rewound;
    int lassoed; // of those coins
    int streak, gem_kills;
    int score, time_bonus;
    int helping;        // the index of the one that is laid
    float helping_time; // since then
    Vec3 helping_from;  // where a hero stood then
    int stray_count;    // of its last coins, which have left their cells and hop to him
    Vec3 strays[MOST_STRAYS];
    float stray_time; // since they set off
    int chain;        // dozers popped, one soon after another
    float chain_time; // left before it ends
    Boss boss;
    Hero heroes[MAX_PLAYERS]; // as many as the setup has players
    int first_to_think;       // the monster that a busy tick kept waiting for a path
    int monster_count;
    Monster monsters[]; // followed by a bit for each cell whose item is not there
} DungeonState;

// Zeroed, with room for the level's monsters and items.
DungeonState *dungeon_state_new(Arena *arena, const DungeonWorld *world);
size_t dungeon_state_size(const DungeonWorld *world);

// When reading, `state` must come from dungeon_state_new.
void dungeon_state_visit(Serial *serial, DungeonState *state, const DungeonWorld *world);
void dungeon_state_track(Track *track, DungeonState *state, const DungeonWorld *world);
uint64_t dungeon_state_hash(DungeonState *state, const DungeonWorld *world);

// Makes any state that dungeon_state_visit has read safe to step and to draw on this level: brings
// every number into range, and moves whoever is walled in to free ground. A state that was played
// on this level is left exactly as it is. It allocates, so it is not for every tick.
void dungeon_state_settle(DungeonState *state, const DungeonWorld *world);

// What is in a cell now: floor, once its item has been taken, its door opened or its wall sunk.
Piece dungeon_piece(const DungeonState *state, const DungeonWorld *world, Cell cell);
void dungeon_take(DungeonState *state, const DungeonWorld *world, Cell cell);

// Sets out the coins of the state's helping, and every gem.
void dungeon_lay_helping(DungeonState *state, const DungeonWorld *world);
// Of this helping, with any strays.
int dungeon_coins_left(const DungeonState *state, const DungeonWorld *world);

bool dungeon_doors_are_open(const DungeonState *state, const DungeonWorld *world);
// Whether a cell is in a room that is still locked.
bool dungeon_is_locked_away(const DungeonState *state, const DungeonWorld *world, Cell cell);
const Grid *dungeon_grid(const DungeonState *state, const DungeonWorld *world);
const DungeonDifficulty *dungeon_difficulty(const DungeonState *state, const DungeonWorld *world);

// Seconds into the rhythm of the spikes in a cell, `ahead` seconds from now. They rise at 0.
float dungeon_spike_time(const DungeonState *state, const DungeonWorld *world, Cell cell,
                         float ahead);
bool dungeon_spikes_are_up(const DungeonState *state, const DungeonWorld *world, Cell cell,
                           float ahead);

static inline float dungeon_seconds(const DungeonState *state) {
    return (float)state->play_ticks * TICK_SECONDS;
}

static inline int dungeon_total(int carried, int gained) {
    return gained > HIGHEST_COUNT - carried ? HIGHEST_COUNT : carried + gained;
}

// The first hero who is still in the game; or the first, if nobody is.
static inline int dungeon_leader(const DungeonState *state) {
    return state->heroes[0].health == 0 && state->heroes[1].health > 0;
}

// The hearts of the hero who has the most.
int dungeon_best_health(const DungeonState *state);
// Whether gates have cut a hero off from some coin. `paths` is working memory for the whole grid.
bool dungeon_is_stranded(const DungeonState *state, const DungeonWorld *world, PathField *paths,
                         const Hero *hero);

// One for winning, one for beating par, and one for never being hurt, not even before a
// rewind. God mode earns only the first, and a Rush none.
int dungeon_stars(const DungeonState *state, const DungeonWorld *world);
