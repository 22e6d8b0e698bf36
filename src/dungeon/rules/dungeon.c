#include "dungeon/rules/beat.h"

#include <string.h>

void dungeon_begin(Round *round, const Level *level, Setup setup, Carry carry) {
    memset(round, 0, round_size(level));
    round->level_hash = level->hash;
    round->setup = setup;
    round->carry = carry;
    round->random = (Random){setup.seed};
    round->score = carry.score;
    round->hunt_time = level->balance.hunt.calm_time * random_between(&round->random, 0.8f, 1.2f);
    int full = (int)round_difficulty(round, level)->health;
    round->hero =
        (Hero){.body = {level_centre(level->map.start), level_side_yaw(level->map.facing), false},
               .health = carry.health > 0 ? int_min(carry.health, full) : full,
               .clear_time = 60,
               .coin_time = 60};
    monsters_begin(round, level);
}

static int total(int carried, int gained) {
    return int_min(carried + gained, ROUND_HIGHEST_COUNT);
}

Carry dungeon_carry(const Round *round) {
    const int reward = 1; // hearts, for clearing a maze
    const Carry *carry = &round->carry;
    return (Carry){round->score, total(carry->coins, round->coins), total(carry->gems, round->gems),
                   total(carry->ticks, round->play_ticks), round->hero.health + reward};
}

static void begin_phase(const Beat *beat, RoundPhase phase, NewsKind news) {
    beat->round->phase = phase;
    beat->round->phase_time = 0;
    beat_tell(beat, news, beat->round->hero.body.feet, 0);
}

// A gem stops the clock, so it never uses up a hunt or a calm.
static void keep_hunt(const Beat *beat) {
    Round *round = beat->round;
    if (round->hero.power > 0 || round->monster_count == 0) {
        return;
    }
    count_down(&round->hunt_time);
    if (round->hunt_time > 0) {
        return;
    }
    round->hunting = !round->hunting;
    if (round->hunting) {
        float collected = (float)round->coins / (float)beat->level->map.coin_count;
        round->hunt_time =
            glm_lerp(beat->balance->hunt.first_time, beat->balance->hunt.last_time, collected);
        beat_tell(beat, NEWS_HUNT, round->hero.body.feet, 0);
    } else {
        round->hunt_time =
            beat->balance->hunt.calm_time * random_between(&round->random, 0.8f, 1.2f);
    }
}

static void win(const Beat *beat) {
    Round *round = beat->round;
    float left = floorf(beat->level->map.par - (float)round->play_ticks * TICK_SECONDS);
    round->time_bonus = (int)(glm_max(left, 0) * beat->balance->score.second);
    beat_score(beat, (float)round->time_bonus);
    begin_phase(beat, ROUND_WON, NEWS_WON);
}

static void play(Beat *beat, Input input) {
    Round *round = beat->round;
    if (round->freeze_time > 0 || round->hero.warp_time > 0) {
        count_down(&round->freeze_time);
        count_down(&round->hero.warp_time);
        return;
    }
    round->play_ticks++;
    hero_step(beat, input);
    if (round->coins == beat->level->map.coin_count) {
        win(beat);
        return;
    }
    beat->grid = round_grid(round, beat->level);
    keep_hunt(beat);
    monsters_step(beat);
    if (round->hero.health <= 0) {
        begin_phase(beat, ROUND_LOST, NEWS_LOST);
    }
}

void dungeon_step(Round *round, const Level *level, PathField *paths, Input input, Events *news) {
    Workload workload = {0};
    Beat beat = {round, level, &level->balance, round_grid(round, level), paths, news, &workload};
    news->count = 0;
    round->tick++;
    round->phase_time += TICK_SECONDS;
    if (round->phase <= ROUND_PLAYING) {
        round->hero.body.yaw = input_angle(input.yaw);
    }
    if (round->phase == ROUND_PLAYING) {
        play(&beat, input);
    } else if (round->phase == ROUND_READY && round->phase_time >= READY_SECONDS) {
        begin_phase(&beat, ROUND_PLAYING, NEWS_GO);
    }
}
