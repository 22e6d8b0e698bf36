#include "dungeon/bot/runner.h"

const char *const SKILL_NAMES[SKILL_COUNT] = {"casual", "expert"};

// A new player, as docs/dungeon-revival.md defines one. Tune the game to these, never the reverse.
static const float CASUAL_AIM_ERROR = 2 * DEGREES;
static const float CASUAL_TURN_RATE = 360 * DEGREES;
static const float CASUAL_BLUNDERS = 0.25f;

static const float EXPERT_TURN_RATE = 540 * DEGREES;
static const float ATTACK_RANGE = 3 * LEVEL_CELL;
static const float SLEEPER_RANGE =
    2.3f * LEVEL_CELL; // one that is not chasing matters only this near
enum { TICKS_PER_DECISION = 5 };

// A monster's closing in, which the casual bot may fail to dodge.
typedef struct Attack {
    bool under_way, overlooked;
} Attack;

void runner_begin(Runner *runner, Arena *arena, const Level *level, const Round *round,
                  Skill skill) {
    *runner = (Runner){.skill = skill,
                       .random = {~round->setup.seed},
                       .router = router_new(arena, level),
                       .attacks = ARENA_NEW(arena, Attack, level->map.monster_count),
                       .decided_in = {-1, -1}};
}

static bool overlooks(Runner *runner, const Monster *monster, int index, float distance) {
    Attack *attack = &runner->attacks[index];
    float range = ATTACK_RANGE * (attack->under_way ? 1.5f : 1);
    bool attacking = monster->mode == MONSTER_CHASE && monster->pause_time == 0 && distance < range;
    if (attacking && !attack->under_way && runner->skill == SKILL_CASUAL) {
        attack->overlooked = random_chance(&runner->random, CASUAL_BLUNDERS);
    }
    attack->under_way = attacking;
    return attacking && attack->overlooked;
}

// Like the minimap, it shows only the monsters that are near.
static void look(Runner *runner, const Round *round, Sightings *seen) {
    const Hero *hero = &round->hero;
    bool harmless = round->setup.god || hero->power > 1.2f || hero->safe_time > 1;
    seen->count = 0;
    for (int i = 0; i < round->monster_count; i++) {
        const Monster *monster = &round->monsters[i];
        float distance = flat_distance(monster->body.feet, hero->body.feet);
        bool minded =
            distance < (monster->mode == MONSTER_CHASE ? MONSTERS_SHOWN_WITHIN : SLEEPER_RANGE);
        if (!overlooks(runner, monster, i, distance) && minded && !harmless &&
            monster->mode != MONSTER_DEAD && seen->count < SIGHTINGS_MAX) {
            seen->places[seen->count++] = monster->body.feet;
        }
    }
}

// Close to a normal distribution, with a standard deviation of 1.
static float bell_curve(Random *random) {
    float sum = 0;
    for (int i = 0; i < 3; i++) {
        sum += random_between(random, -1, 1);
    }
    return sum;
}

static void decide(Runner *runner, const Round *round, const Level *level) {
    int ring = COUNT_OF(runner->seen);
    int delay = runner->skill == SKILL_CASUAL ? CASUAL_DELAY_TICKS : 0;
    Cell here = level_cell_at(round->hero.body.feet);
    look(runner, round, &runner->seen[round->tick % ring]);
    if (!round->hero.body.on_pad && !cell_equals(grid_landing(&level->map.locked, here), here)) {
        runner->next = here; // on to the pad
    } else if (!cell_equals(here, runner->decided_in) || round->tick % TICKS_PER_DECISION == 0) {
        runner->next = router_choose(&runner->router, round, level,
                                     &runner->seen[(round->tick + ring - delay) % ring]);
    }
    if (!cell_equals(here, runner->decided_in) && runner->skill == SKILL_CASUAL) {
        runner->aim_error = CASUAL_AIM_ERROR * bell_curve(&runner->random);
    }
    runner->decided_in = here;
}

static bool would_meet_spikes(const Round *round, const Level *level, Cell cell) {
    bool up = false;
    for (int i = 0; i < 8 && !round->setup.god; i++) {
        up |= round_spikes_are_up(round, level, cell, 0.1f * (float)i);
    }
    return up;
}

// On ice it steers against its own drift.
static Vec3 wish_for(const Runner *runner, const Round *round, const Level *level) {
    const Hero *hero = &round->hero;
    Cell here = runner->decided_in;
    bool waits = would_meet_spikes(round, level, runner->next) &&
                 dungeon_map_piece(&level->map, here) != PIECE_SPIKES;
    Vec3 offset = vec3_sub(level_centre(waits ? here : runner->next), hero->body.feet);
    Vec3 wish = vec3_toward(v3(0, 0, 0), vec3_scale(offset, 2), 1);
    if (dungeon_map_piece(&level->map, here) == PIECE_ICE) {
        Vec3 drift = vec3_along(hero->velocity, wish, -glm_max(vec3_dot(hero->velocity, wish), 0));
        wish = vec3_toward(v3(0, 0, 0), vec3_along(wish, drift, -0.5f), 1);
    }
    return wish;
}

static int8_t as_key(int8_t axis) {
    const int threshold = 48;
    return (int8_t)(127 * ((axis > threshold) - (axis < -threshold)));
}

Input runner_think(Runner *runner, const Round *round, const Level *level) {
    float yaw = round->hero.body.yaw;
    if (round->phase != ROUND_PLAYING) {
        return input_moving(v3(0, 0, 0), yaw);
    }
    decide(runner, round, level);
    Vec3 wish = wish_for(runner, round, level);
    bool casual = runner->skill == SKILL_CASUAL;
    if (vec3_norm(wish) > 0.5f) {
        float goal = yaw_to(v3(0, 0, 0), wish) + runner->aim_error;
        float step = (casual ? CASUAL_TURN_RATE : EXPERT_TURN_RATE) * TICK_SECONDS;
        yaw = angle_approach(yaw, goal, glm_min(step, fabsf(angle_wrap(goal - yaw)) / 6));
    }
    Input input = input_moving(wish, yaw);
    if (casual) {
        input.forward = as_key(input.forward);
        input.right = as_key(input.right);
    }
    return input;
}

Outcome runner_outcome(const Round *round, const Level *level) {
    if (round->phase > ROUND_PLAYING) {
        return round->phase == ROUND_WON ? OUTCOME_WIN : OUTCOME_LOSE;
    }
    int seconds = 600 + 4 * level->map.locked.width * level->map.locked.height;
    return round->tick / TICKS_PER_SECOND >= seconds ? OUTCOME_TIMEOUT : OUTCOME_PLAYING;
}

Outcome runner_play(Runner *runner, Round *round, const Level *level, PathField *paths) {
    News news;
    while (runner_outcome(round, level) == OUTCOME_PLAYING) {
        dungeon_step(round, level, paths, runner_think(runner, round, level), &news);
    }
    return runner_outcome(round, level);
}
