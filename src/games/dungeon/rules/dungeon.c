#include "games/dungeon/rules/tick.h"

#include <string.h>

void dungeon_begin(DungeonState *state, const DungeonWorld *level, Setup setup, Carry carry) {
    memset(state, 0, dungeon_state_size(level));
    state->level_hash = level->hash;
    state->setup = setup;
    state->carry = carry;
    state->random = (Random){setup.seed};
    state->score = carry.score;
    state->hunt_time = level->tuning.hunt.calm_time * random_between(&state->random, 0.8f, 1.2f);
    int full = (int)dungeon_difficulty(state, level)->health;
    state->hero = (Hero){
        .body = {dungeon_centre(level->map.start), dungeon_side_yaw(level->map.facing), false},
        .health = carry.health > 0 ? int_min(carry.health, full) : full,
        .clear_time = 60,
        .coin_time = 60};
    monsters_begin(state, level);
}

static int total(int carried, int gained) {
    return int_min(carried + gained, HIGHEST_COUNT);
}

Carry dungeon_carry(const DungeonState *state) {
    const int reward = 1; // hearts, for clearing a maze
    const Carry *carry = &state->carry;
    return (Carry){state->score, total(carry->coins, state->coins), total(carry->gems, state->gems),
                   total(carry->ticks, state->play_ticks), state->hero.health + reward};
}

static void begin_phase(const DungeonTick *tick, DungeonPhase phase, DungeonEvent events) {
    tick->state->phase = phase;
    tick->state->phase_time = 0;
    tick_emit(tick, events, tick->state->hero.body.feet, 0);
}

// A gem stops the clock, so it never uses up a hunt or a calm.
static void keep_hunt(const DungeonTick *tick) {
    DungeonState *state = tick->state;
    if (state->hero.power > 0 || state->monster_count == 0) {
        return;
    }
    count_down(&state->hunt_time);
    if (state->hunt_time > 0) {
        return;
    }
    state->hunting = !state->hunting;
    if (state->hunting) {
        float collected = (float)state->coins / (float)tick->level->map.coin_count;
        state->hunt_time =
            glm_lerp(tick->tuning->hunt.first_time, tick->tuning->hunt.last_time, collected);
        tick_emit(tick, EVENT_HUNT, state->hero.body.feet, 0);
    } else {
        state->hunt_time =
            tick->tuning->hunt.calm_time * random_between(&state->random, 0.8f, 1.2f);
    }
}

static void win(const DungeonTick *tick) {
    DungeonState *state = tick->state;
    float left = floorf(tick->level->map.par - (float)state->play_ticks * TICK_SECONDS);
    state->time_bonus = (int)(glm_max(left, 0) * tick->tuning->score.second);
    tick_score(tick, (float)state->time_bonus);
    begin_phase(tick, DUNGEON_WON, EVENT_WON);
}

static void play(DungeonTick *tick, Input input) {
    DungeonState *state = tick->state;
    if (state->freeze_time > 0 || state->hero.warp_time > 0) {
        count_down(&state->freeze_time);
        count_down(&state->hero.warp_time);
        return;
    }
    state->play_ticks++;
    hero_step(tick, input);
    if (state->coins == tick->level->map.coin_count) {
        win(tick);
        return;
    }
    tick->grid = dungeon_grid(state, tick->level);
    keep_hunt(tick);
    monsters_step(tick);
    if (state->hero.health <= 0) {
        begin_phase(tick, DUNGEON_LOST, EVENT_LOST);
    }
}

void dungeon_step(DungeonState *state, const DungeonWorld *level, PathField *paths, Input input,
                  Events *events) {
    Workload workload = {0};
    DungeonTick tick = {state, level,  &level->tuning, dungeon_grid(state, level),
                        paths, events, &workload};
    events->count = 0;
    state->tick++;
    state->phase_time += TICK_SECONDS;
    if (state->phase <= DUNGEON_PLAYING) {
        state->hero.body.yaw = input_angle(input.yaw);
    }
    if (state->phase == DUNGEON_PLAYING) {
        play(&tick, input);
    } else if (state->phase == DUNGEON_READY && state->phase_time >= READY_SECONDS) {
        begin_phase(&tick, DUNGEON_PLAYING, EVENT_GO);
    }
}
