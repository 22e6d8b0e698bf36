#include "games/dungeon/bot/runner.h"

const char *const SKILL_NAMES[SKILL_COUNT] = {"casual", "expert"};

// A new player, as docs/dungeon-revival.md defines one. Tune the game to these, never the reverse.
static const float CASUAL_AIM_ERROR = 2 * DEGREES;
static const float CASUAL_TURN_RATE = 360 * DEGREES;
static const float CASUAL_BLUNDERS = 0.25f;

static const float EXPERT_TURN_RATE = 540 * DEGREES;
static const float ATTACK_RANGE = 3 * DUNGEON_CELL;
static const float EXPERT_AWARENESS = 28; // metres
// It decides on entering a cell, and in between as well: often, if a monster is this near.
static const float PRESSED_RANGE = 4 * DUNGEON_CELL;
enum { TICKS_PER_DECISION = 60, TICKS_PER_PRESSED_DECISION = 10 };

// What it remembers of one monster. An attack is its closing in.
typedef struct Attack {
    bool under_way, overlooked;
    bool seen;
    Vec3 post; // where it was first seen, or last seen at rest
} Attack;

void runner_begin(Runner *runner, Arena *arena, const DungeonWorld *level,
                  const DungeonState *state, Skill skill) {
    *runner = (Runner){.skill = skill,
                       .first_tick = state->tick,
                       .random = {~state->setup.seed},
                       .router = router_new(arena, level),
                       .attacks = ARENA_NEW(arena, Attack, level->map.monster_count),
                       .decided_in = {-1, -1},
                       .spikes_judged = {-1, -1}};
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

// In a crowd, the farthest are left out.
static void note(Sightings *seen, Vec3 hero, Vec3 place, Manner manner) {
    int slot = seen->count;
    if (seen->count < SIGHTINGS_MAX) {
        seen->count++;
    } else {
        float farthest = flat_distance(hero, place);
        for (int i = 0; i < SIGHTINGS_MAX; i++) {
            if (flat_distance(hero, seen->places[i]) > farthest) {
                farthest = flat_distance(hero, seen->places[i]);
                slot = i;
            }
        }
    }
    if (slot < SIGHTINGS_MAX) {
        seen->places[slot] = place;
        seen->manners[slot] = manner;
    }
}

// The casual bot knows of the monsters that the minimap shows, and of no others.
static void look(Runner *runner, const DungeonState *state, const DungeonWorld *level,
                 Sightings *seen) {
    Vec3 hero = state->hero.body.feet;
    float range = runner->skill == SKILL_CASUAL ? MONSTERS_SHOWN_WITHIN : EXPERT_AWARENESS;
    seen->count = 0;
    for (int i = 0; i < state->monster_count && !state->setup.god; i++) {
        const Monster *monster = &state->monsters[i];
        Attack *attack = &runner->attacks[i];
        float distance = flat_distance(monster->body.feet, hero);
        if (overlooks(runner, monster, i, distance) || distance >= range ||
            monster->mode == MONSTER_DEAD) {
            continue;
        }
        if (!attack->seen || monster->mode == MONSTER_IDLE) {
            attack->seen = true;
            attack->post = monster->body.feet;
        }
        note(seen, hero, monster->body.feet,
             (Manner){monster->mode == MONSTER_CHASE, monster->pause_time,
                      level_temperament(level, i), attack->post});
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

static bool is_pressed(const Sightings *seen, Vec3 hero) {
    bool pressed = false;
    for (int i = 0; i < seen->count; i++) {
        pressed |= flat_distance(seen->places[i], hero) < PRESSED_RANGE;
    }
    return pressed;
}

static void decide(Runner *runner, const DungeonState *state, const DungeonWorld *level) {
    int ring = COUNT_OF(runner->seen);
    int delay = runner->skill == SKILL_CASUAL ? CASUAL_DELAY_TICKS : 0;
    Cell here = dungeon_cell_at(state->hero.body.feet);
    look(runner, state, level, &runner->seen[state->tick % ring]);
    const Sightings *seen = &runner->seen[(state->tick + ring - delay) % ring];
    int interval =
        is_pressed(seen, state->hero.body.feet) ? TICKS_PER_PRESSED_DECISION : TICKS_PER_DECISION;
    if (!state->hero.body.on_pad && !cell_equals(grid_landing(&level->map.locked, here), here)) {
        runner->next = here; // on to the pad
    } else if (!cell_equals(here, runner->decided_in) || state->tick % interval == 0) {
        runner->next = router_choose(&runner->router, state, level, seen);
    }
    if (!cell_equals(here, runner->decided_in) && runner->skill == SKILL_CASUAL) {
        runner->aim_error = CASUAL_AIM_ERROR * bell_curve(&runner->random);
    }
    runner->decided_in = here;
    bool spiked = dungeon_map_piece(&level->map, runner->next) == PIECE_SPIKES;
    if (spiked && !cell_equals(runner->next, runner->spikes_judged)) {
        runner->spikes_judged = runner->next;
        runner->overlooks_spikes =
            runner->skill == SKILL_CASUAL && random_chance(&runner->random, CASUAL_BLUNDERS);
    }
}

// The least grip between here and his next turn.
static float grip_ahead(const Runner *runner, const DungeonWorld *level) {
    Cell cell = runner->decided_in;
    Cell step = {runner->next.x - cell.x, runner->next.y - cell.y};
    float grip = level->tuning.hero.grip;
    for (int i = 0; i <= runner->router.heading.steps; i++, cell = cell_add(cell, step)) {
        if (dungeon_map_piece(&level->map, cell) == PIECE_ICE) {
            grip = glm_min(grip, level->tuning.hero.ice_grip);
        }
    }
    return grip;
}

// Where he would skid, he brakes in time for his next turn and leans against his drift.
static Vec3 allow_for_skid(const Runner *runner, const DungeonState *state,
                           const DungeonWorld *level, Vec3 move, float to_next) {
    const float harmless_skid = 0.4f; // metres
    float top_speed = hero_top_speed(&state->hero, level);
    float grip = grip_ahead(runner, level);
    if (top_speed * top_speed < 2 * grip * harmless_skid) {
        return move;
    }
    float room = to_next + (float)(runner->router.heading.steps - 1) * DUNGEON_CELL;
    float speed = sqrtf(2 * grip * glm_max(room - harmless_skid, harmless_skid));
    move = vec3_scale(move, glm_min(speed / top_speed, 1));
    Vec3 excess = vec3_sub(vec3_scale(state->hero.velocity, 1 / top_speed), move);
    return vec3_toward(v3(0, 0, 0), vec3_along(move, excess, -2), 1);
}

static Vec3 wish_for(const Runner *runner, const DungeonState *state, const DungeonWorld *level) {
    const Hero *hero = &state->hero;
    Piece underfoot = dungeon_map_piece(&level->map, runner->decided_in);
    bool waits = router_spike_wait(state, level, runner->next, 0) > 0 &&
                 !runner->overlooks_spikes && underfoot != PIECE_SPIKES;
    Vec3 offset =
        vec3_sub(dungeon_centre(waits ? runner->decided_in : runner->next), hero->body.feet);
    Vec3 move = vec3_toward(v3(0, 0, 0), vec3_scale(offset, 2), 1);
    return allow_for_skid(runner, state, level, move, vec3_norm(offset));
}

static int8_t as_key(int8_t axis) {
    const int threshold = 48;
    return (int8_t)(127 * ((axis > threshold) - (axis < -threshold)));
}

Input runner_think(Runner *runner, const DungeonState *state, const DungeonWorld *level) {
    float yaw = state->hero.body.yaw;
    if (state->phase != DUNGEON_PLAYING) {
        return input_moving(v3(0, 0, 0), yaw);
    }
    decide(runner, state, level);
    Vec3 move = wish_for(runner, state, level);
    bool casual = runner->skill == SKILL_CASUAL;
    if (vec3_norm(move) > 0.5f) {
        float goal = yaw_to(v3(0, 0, 0), move) + runner->aim_error;
        float step = (casual ? CASUAL_TURN_RATE : EXPERT_TURN_RATE) * TICK_SECONDS;
        yaw = angle_approach(yaw, goal, glm_min(step, fabsf(angle_wrap(goal - yaw)) / 6));
    }
    Input input = input_moving(move, yaw);
    if (casual) {
        input.forward = as_key(input.forward);
        input.right = as_key(input.right);
    }
    return input;
}

Outcome runner_verdict(const Runner *runner, const DungeonState *state, const DungeonWorld *level) {
    if (state->phase > DUNGEON_PLAYING) {
        return state->phase == DUNGEON_WON ? OUTCOME_WIN : OUTCOME_LOSE;
    }
    int seconds = 600 + 4 * level->map.locked.width * level->map.locked.height;
    bool late = (state->tick - runner->first_tick) / TICKS_PER_SECOND >= seconds;
    return late ? OUTCOME_TIMEOUT : OUTCOME_PLAYING;
}

Outcome runner_play(Runner *runner, DungeonState *state, const DungeonWorld *level,
                    PathField *paths) {
    Events events;
    while (runner_verdict(runner, state, level) == OUTCOME_PLAYING) {
        dungeon_step(state, level, paths, runner_think(runner, state, level), &events);
    }
    return runner_verdict(runner, state, level);
}
