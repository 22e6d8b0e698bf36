#include "games/dungeon/rules/dungeon.h"

#include "games/dungeon/rules/boss_step.h"
#include "games/dungeon/rules/coins.h"
#include "games/dungeon/rules/hero_step.h"
#include "games/dungeon/rules/monster_mind.h"
#include "games/dungeon/rules/rush.h"
#include "games/dungeon/rules/walls.h"

#include <string.h>

void dungeon_begin(DungeonState *state, const DungeonWorld *world, Setup setup, Carry carry) {
    memset(state, 0, dungeon_state_size(world));
    state->setup = setup;
    state->carry = carry;
    state->random = (Random){setup.seed};
    state->score = carry.score;
    state->hunt_time = world->tuning.hunt.calm_time * random_between(&state->random, 0.8f, 1.2f);
    int full = (int)dungeon_difficulty(state, world)->health;
    for (int i = 0; i < setup_players(setup); i++) {
        state->heroes[i] = (Hero){
            .body = {dungeon_centre(world->map.start), dungeon_side_yaw(world->map.facing), false},
            .health = carry.health > 0 ? int_min(carry.health, full) : full,
            .clear_time = 60,
            .coin_time = 60};
        if (setup_players(setup) > 1) { // side by side, the first on the west
            state->heroes[i].body.feet.x += DUNGEON_CELL / 4 * (float)(2 * i - 1);
        }
    }
    dungeon_lay_helping(state, world);
    state->boss = boss_at_home(world);
    state->monster_count = world->map.monster_count;
    for (int i = 0; i < state->monster_count; i++) {
        state->monsters[i] = monster_at_home(world, i);
    }
}

Carry dungeon_carry(const DungeonState *state) {
    const int reward = 1; // hearts, for clearing a maze
    const Carry *carry = &state->carry;
    return (Carry){state->score, dungeon_total(carry->coins, state->coins),
                   dungeon_total(carry->gems, state->gems),
                   dungeon_total(carry->ticks, state->play_ticks),
                   dungeon_best_health(state) + reward};
}

// The first hero who is still in the game, where events for everyone are shown.
static const Hero *leader(const DungeonTick *tick) {
    int index = 0;
    while (index + 1 < MAX_PLAYERS && !tick->standing[index]) {
        index++;
    }
    return &tick->state->heroes[index];
}

static void begin_phase(const DungeonTick *tick, DungeonPhase phase, DungeonEvent event) {
    tick->state->phase = phase;
    tick->state->phase_time = 0;
    tick_emit(tick, event, ACTOR_NONE, leader(tick)->body.feet, 0);
}

// A gem stops the clock, so it never uses up a hunt or a calm.
static void keep_hunt(const DungeonTick *tick) {
    DungeonState *state = tick->state;
    if (leader(tick)->power > 0 || state->monster_count == 0) {
        return;
    }
    count_down(&state->hunt_time);
    if (state->hunt_time > 0) {
        return;
    }
    state->hunting = !state->hunting;
    if (state->hunting) {
        float collected = (float)state->coins / (float)tick->world->map.coin_count;
        state->hunt_time =
            glm_lerp(tick->tuning->hunt.first_time, tick->tuning->hunt.last_time, collected);
        tick_emit(tick, EVENT_HUNT, ACTOR_NONE, leader(tick)->body.feet, 0);
    } else {
        state->hunt_time =
            tick->tuning->hunt.calm_time * random_between(&state->random, 0.8f, 1.2f);
    }
}

static void win(const DungeonTick *tick) {
    DungeonState *state = tick->state;
    float left = floorf(tick->world->map.par - dungeon_seconds(state));
    left = dungeon_is_rush(tick->world) ? 0 : left;
    state->time_bonus = (int)(glm_max(left, 0) * tick->tuning->score.second);
    tick_score(tick, (float)state->time_bonus);
    begin_phase(tick, DUNGEON_WON, EVENT_WON);
}

// The world stands still for a moment after a kill, and while a hero flies.
static bool wait_a_tick(DungeonState *state) {
    bool waits = state->freeze_time > 0;
    count_down(&state->freeze_time);
    for (int i = 0; i < setup_players(state->setup); i++) {
        waits |= state->heroes[i].warp_time > 0;
        count_down(&state->heroes[i].warp_time);
    }
    return waits;
}

static void play(DungeonTick *tick, const Input inputs[MAX_PLAYERS]) {
    DungeonState *state = tick->state;
    if (wait_a_tick(state)) {
        return;
    }
    state->play_ticks++;
    for (int i = 0; i < MAX_PLAYERS; i++) {
        if (tick->standing[i]) {
            hero_step(tick, &state->heroes[i], inputs[i]);
        }
    }
    int helping = state->helping;
    coins_step(tick);
    tick->grid = dungeon_grid(state, tick->world);
    if (state->helping != helping && tick->world->map.layouts) {
        walls_make_way(tick);
    }
    if (dungeon_is_rush(tick->world) ? rush_time_left(state, tick->world) == 0
                                     : state->coins == tick->world->map.coin_count &&
                                           !boss_stands(&state->boss, tick->world)) {
        win(tick);
        return;
    }
    keep_hunt(tick);
    monsters_step(tick);
    boss_step(tick);
    if (dungeon_best_health(state) == 0) {
        begin_phase(tick, DUNGEON_LOST, EVENT_LOST);
    }
}

void dungeon_step(DungeonState *state, const DungeonWorld *world, PathField *paths,
                  const Input inputs[MAX_PLAYERS], Events *events) {
    Workload workload = {0};
    DungeonTick tick = {state, world,  &world->tuning, dungeon_grid(state, world),
                        paths, events, &workload};
    events->count = 0;
    state->tick++;
    state->phase_time += TICK_SECONDS;
    state->hurt_was_rewound |= inputs[0].command == DUNGEON_COMMAND_REWOUND_HURT;
    for (int i = 0; i < setup_players(state->setup); i++) {
        tick.standing[i] = state->heroes[i].health > 0;
        if (tick.standing[i] && state->phase <= DUNGEON_PLAYING) {
            state->heroes[i].body.yaw = input_angle(inputs[i].yaw);
        }
    }
    if (state->phase == DUNGEON_PLAYING) {
        play(&tick, inputs);
    } else if (state->phase == DUNGEON_READY && state->phase_time >= READY_SECONDS) {
        begin_phase(&tick, DUNGEON_PLAYING, EVENT_GO);
    }
}
