#include "games/dungeon/rules/rush.h"

float rush_time_left(const DungeonState *state, const DungeonWorld *world) {
    int ticks = (int)(world->tuning.rush.time * TICKS_PER_SECOND);
    return (float)int_max(ticks - state->play_ticks, 0) / TICKS_PER_SECOND;
}

float rush_haste(const DungeonState *state, const DungeonWorld *world) {
    if (!dungeon_is_rush(world)) {
        return 0;
    }
    return world->tuning.rush.haste * ramp(0, world->tuning.rush.time, dungeon_seconds(state));
}

// Not to the first, which is laid without its dozers and its flourish.
void rush_come_round(DungeonState *state, const DungeonWorld *world) {
    state->helping = int_min(1, world->map.helping_count - 1);
    int kept = world->map.helpings[state->helping].coins_before;
    state->carry.coins = dungeon_total(state->carry.coins, state->coins - kept);
    state->carry.gems = dungeon_total(state->carry.gems, state->gems);
    state->coins = kept;
    state->gems = 0;
}

int rush_helping_before(const DungeonState *state, const DungeonWorld *world) {
    bool has_come_round = dungeon_is_rush(world) && state->helping == 1 && state->carry.coins > 0;
    return has_come_round ? world->map.helping_count - 1 : int_max(state->helping - 1, 0);
}
