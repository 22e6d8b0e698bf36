// What each part of the rules is handed while one tick is worked out, and what they share.
#pragma once

#include "games/dungeon/rules/dungeon.h"

// Metres.
#define HERO_RADIUS 0.42f
#define MONSTER_RADIUS 0.5f

// The searching for paths that one tick has done. Past a limit, monsters wait for the next tick.
typedef struct {
    int effort;
    bool kept_waiting;
} Workload;

typedef struct {
    DungeonState *state;
    const DungeonWorld *level;
    const DungeonTuning *tuning;
    const Grid *grid;
    PathField *paths;
    Events *events;
    Workload *workload;
} DungeonTick;

static inline void tick_emit(const DungeonTick *tick, DungeonEvent kind, Vec3 position,
                             int amount) {
    events_add(tick->events, (Event){.kind = (int)kind, .position = position, .amount = amount});
}

static inline void count_down(float *time) {
    *time = glm_max(*time - TICK_SECONDS, 0);
}

static inline void tick_score(const DungeonTick *tick, float points) {
    tick->state->score = int_min(tick->state->score + (int)points, HIGHEST_COUNT);
}

// Slides along walls and stops at the wrong side of gates. `shift` is less than `radius`.
void walker_move(Walker *walker, const Grid *grid, float radius, Vec3 shift);
// Sends it through the teleporter that it has just stepped onto, if any.
bool walker_teleport(Walker *walker, const Grid *grid);

void hero_step(const DungeonTick *tick, Input input);
// Does nothing while he is safe, and then gives false.
bool hero_hurt(const DungeonTick *tick, Vec3 source);

// Idle, and at home.
Monster monster_at_home(const DungeonWorld *level, int index);
void monsters_begin(DungeonState *state, const DungeonWorld *level);
void monsters_step(const DungeonTick *tick);

// Each moves one monster for one tick.
void monster_chase(const DungeonTick *tick, Monster *monster);
void monster_flee(const DungeonTick *tick, Monster *monster);
typedef enum { HOMING_ON_THE_WAY, HOMING_ARRIVED, HOMING_NO_WAY } Homing;
Homing monster_go_home(const DungeonTick *tick, Monster *monster);

void monsters_keep_apart(const DungeonTick *tick);
