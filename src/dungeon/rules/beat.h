// What each part of the rules is handed while one tick is worked out, and what they share.
#pragma once

#include "dungeon/rules/dungeon.h"

// Metres.
#define HERO_RADIUS 0.42f
#define MONSTER_RADIUS 0.5f

// The searching for paths that one tick has done. Past a limit, monsters wait for the next tick.
typedef struct {
    int effort;
    bool kept_waiting;
} Workload;

typedef struct {
    Round *round;
    const Level *level;
    const Balance *balance;
    const Grid *grid;
    PathField *paths;
    Events *news;
    Workload *workload;
} Beat;

static inline void beat_tell(const Beat *beat, NewsKind kind, Vec3 position, int amount) {
    events_add(beat->news, (Event){.kind = (int)kind, .position = position, .amount = amount});
}

static inline void count_down(float *time) {
    *time = glm_max(*time - TICK_SECONDS, 0);
}

static inline void beat_score(const Beat *beat, float points) {
    beat->round->score = int_min(beat->round->score + (int)points, ROUND_HIGHEST_COUNT);
}

// Slides along walls and stops at the wrong side of gates. `shift` is less than `radius`.
void walker_move(Walker *walker, const Grid *grid, float radius, Vec3 shift);
// Sends it through the teleporter that it has just stepped onto, if any.
bool walker_teleport(Walker *walker, const Grid *grid);

void hero_step(const Beat *beat, Input input);
// Does nothing while he is safe, and then gives false.
bool hero_hurt(const Beat *beat, Vec3 source);

// Idle, and at home.
Monster monster_at_home(const Level *level, int index);
void monsters_begin(Round *round, const Level *level);
void monsters_step(const Beat *beat);

// Each moves one monster for one tick.
void monster_chase(const Beat *beat, Monster *monster);
void monster_flee(const Beat *beat, Monster *monster);
typedef enum { HOMING_ON_THE_WAY, HOMING_ARRIVED, HOMING_NO_WAY } Homing;
Homing monster_go_home(const Beat *beat, Monster *monster);

void monsters_keep_apart(const Beat *beat);
