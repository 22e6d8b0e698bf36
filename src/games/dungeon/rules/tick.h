// What each part of the rules is handed while one tick is worked out, and what they share.
#pragma once

#include "games/dungeon/rules/events.h"
#include "games/dungeon/rules/state.h"

// The searching for paths that one tick has done. Past a limit, monsters wait for the next tick.
typedef struct {
    int effort;
    bool kept_waiting;
} Workload;

typedef struct {
    DungeonState *state;
    const DungeonWorld *world;
    const DungeonTuning *tuning;
    const Grid *grid;
    PathField *paths;
    Events *events;
    Workload *workload;
    bool standing[MAX_PLAYERS]; // which heroes had a heart left as the tick began
} DungeonTick;

static inline void tick_emit(const DungeonTick *tick, DungeonEvent kind, int actor, Vec3 position,
                             int amount) {
    events_add(tick->events,
               (Event){.kind = (int)kind, .position = position, .amount = amount, .actor = actor});
}

static inline void count_down(float *time) {
    *time = glm_max(*time - TICK_SECONDS, 0);
}

static inline void tick_score(const DungeonTick *tick, float points) {
    tick->state->score = int_min(tick->state->score + (int)points, HIGHEST_COUNT);
}

static inline int tick_hero_index(const DungeonTick *tick, const Hero *hero) {
    return (int)(hero - tick->state->heroes);
}

static inline int tick_monster_index(const DungeonTick *tick, const Monster *monster) {
    return (int)(monster - tick->state->monsters);
}

static inline const Hero *tick_target(const DungeonTick *tick, const Monster *monster) {
    return &tick->state->heroes[monster->target];
}
