#include "games/dungeon/bot/hazards.h"

#include "games/dungeon/rules/mills.h"

float spikes_wait(const DungeonState *state, const DungeonWorld *world, Cell cell, float ahead) {
    if (dungeon_map_piece(&world->map, cell) != PIECE_SPIKES || state->setup.god) {
        return 0;
    }
    const float crossing = 2.1f * DUNGEON_CELL /
                           glm_min(world->tuning.hero.speed, world->tuning.hero.collecting_speed);
    float period = world->tuning.spikes.period;
    float falls = world->tuning.spikes.up_share * period;
    float time = dungeon_spike_time(state, world, cell, ahead);
    if (time < falls) {
        return falls - time;
    }
    // Where they are never down for long enough, he goes as soon as they fall.
    return time > glm_max(period - crossing, falls + 0.3f) ? period - time + falls : 0;
}

bool sail_is_near(const DungeonState *state, const DungeonWorld *world, const Hero *hero) {
    bool is_near = false;
    for (int ticks = 2; ticks <= 6; ticks += 2) {
        float ahead = (float)ticks * TICK_SECONDS;
        is_near |= mill_strikes(world, vec3_along(hero->body.feet, hero->velocity, ahead),
                                dungeon_seconds(state) + ahead, &(Vec3){0});
    }
    return is_near;
}
