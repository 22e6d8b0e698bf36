#include "games/dungeon/bot/hazards.h"

float spikes_wait(const DungeonState *state, const DungeonWorld *world, Cell cell, float ahead) {
    if (dungeon_map_piece(&world->map, cell) != PIECE_SPIKES || state->setup.god) {
        return 0;
    }
    const float crossing = 1.8f * DUNGEON_CELL / world->tuning.hero.collecting_speed;
    float period = world->tuning.spikes.period;
    float falls = world->tuning.spikes.up_share * period;
    float time = dungeon_spike_time(state, world, cell, ahead);
    if (time < falls) {
        return falls - time;
    }
    // Where they are never down for long enough, he goes as soon as they fall.
    return time > glm_max(period - crossing, falls + 0.3f) ? period - time + falls : 0;
}
