#include "games/dungeon/bot/bot.h"

#include "games/dungeon/bot/leaps.h"

#include <stdlib.h>

// A new player, as docs/dungeon-revival.md defines one. Tune the game to these, never the reverse.
static const float CASUAL_AIM_ERROR = 2 * DEGREES;
static const float CASUAL_TURN_RATE = 360 * DEGREES;
static const float CASUAL_BLUNDERS = 0.25f;

static const float EXPERT_TURN_RATE = 540 * DEGREES;
static const float ATTACK_RANGE = 3 * DUNGEON_CELL;
static const float EXPERT_AWARENESS = 28; // metres
static const float SAFELY_TIED = 1.5f;    // seconds; with more to go, a monster is no threat
// It decides on entering a cell, and in between as well: often, if a monster is this near.
static const float PRESSED_RANGE = 4 * DUNGEON_CELL;
enum { TICKS_PER_DECISION = 60, TICKS_PER_PRESSED_DECISION = 10 };

// What it remembers of one monster. An attack is its closing in.
typedef struct Attack {
    bool under_way, overlooked;
    bool seen;
    Vec3 post; // where it was first seen, or last seen at rest
} Attack;

void dungeon_bot_begin(DungeonBot *bot, Arena *arena, const DungeonWorld *world,
                       const DungeonState *state, int hero, Skill skill) {
    *bot = (DungeonBot){.skill = skill,
                        .hero = hero,
                        .first_tick = state->tick,
                        .random = {~state->setup.seed},
                        .router = router_new(arena, world),
                        .attacks = ARENA_NEW(arena, Attack, world->map.monster_count),
                        .decided_in = {-1, -1},
                        .spikes_judged = {-1, -1}};
    if (skill == SKILL_CASUAL) {
        bot->duel = (Duel){CASUAL_DELAY_TICKS * TICK_SECONDS, CASUAL_BLUNDERS};
    }
}

void dungeon_bot_forgo_lasso(DungeonBot *bot) {
    bot->router.plans_loops = false;
    bot->duel.forgoes_laps = true;
}

static bool overlooks(DungeonBot *bot, const Monster *monster, int index, float distance) {
    Attack *attack = &bot->attacks[index];
    float range = ATTACK_RANGE * (attack->under_way ? 1.5f : 1);
    bool attacking = monster->mode == MONSTER_CHASE && monster->pause_time == 0 && distance < range;
    if (attacking && !attack->under_way && bot->skill == SKILL_CASUAL) {
        attack->overlooked = random_chance(&bot->random, CASUAL_BLUNDERS);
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

// With a gem, it is prey like any other.
static bool is_harmless_dozer(const DungeonState *state, const DungeonWorld *world, int index,
                              int hero) {
    return dungeon_temperament(world, index) == DOZER &&
           state->monsters[index].mode != MONSTER_CHASE && state->heroes[hero].power == 0;
}

// The casual bot knows of the monsters that the minimap shows, and of no others.
static void look(DungeonBot *bot, const DungeonState *state, const DungeonWorld *world,
                 Sightings *seen) {
    Vec3 hero = state->heroes[bot->hero].body.feet;
    float range = bot->skill == SKILL_CASUAL ? MONSTERS_SHOWN_WITHIN : EXPERT_AWARENESS;
    seen->count = 0;
    for (int i = 0; i < state->monster_count && !state->setup.god; i++) {
        const Monster *monster = &state->monsters[i];
        Attack *attack = &bot->attacks[i];
        float distance = flat_distance(monster->body.feet, hero);
        bool tied = monster->mode == MONSTER_TIED;
        float tied_for = tied ? world->tuning.lasso.tied_time - monster->mode_time : 0;
        if (overlooks(bot, monster, i, distance) || distance >= range ||
            monster->mode == MONSTER_DEAD || is_harmless_dozer(state, world, i, bot->hero) ||
            (tied_for > SAFELY_TIED && state->heroes[bot->hero].power == 0)) {
            continue;
        }
        if (!attack->seen || monster->mode == MONSTER_IDLE) {
            attack->seen = true;
            attack->post = monster->body.feet;
        }
        note(seen, hero, monster->body.feet,
             (Manner){monster->mode == MONSTER_CHASE || tied, monster->pause_time + tied_for,
                      dungeon_temperament(world, i), attack->post});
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

// Those that it has had time to react to.
static const Sightings *sightings_of(const DungeonBot *bot, const DungeonState *state) {
    int ring = COUNT_OF(bot->seen);
    int delay = bot->skill == SKILL_CASUAL ? CASUAL_DELAY_TICKS : 0;
    return &bot->seen[(state->tick + ring - delay) % ring];
}

// True if he is halfway up a slide that he could not climb on foot; then he keeps on to its top.
static bool keep_leaping(DungeonBot *bot, const DungeonState *state, const DungeonWorld *world) {
    const Hero *hero = &state->heroes[bot->hero];
    Cell here = dungeon_cell_at(hero->body.feet);
    for (int side = 0; side < GRID_SIDES && hero->is_sprung; side++) {
        if (cell_equals(cell_add(bot->decided_in, GRID_STEPS[side]), here) &&
            can_leap(world, dungeon_grid(state, world), bot->decided_in, side)) {
            bot->next = cell_add(here, GRID_STEPS[side]);
            return true;
        }
    }
    return false;
}

static void decide(DungeonBot *bot, const DungeonState *state, const DungeonWorld *world) {
    Cell here = dungeon_cell_at(state->heroes[bot->hero].body.feet);
    look(bot, state, world, &bot->seen[state->tick % COUNT_OF(bot->seen)]);
    const Sightings *seen = sightings_of(bot, state);
    int interval = is_pressed(seen, state->heroes[bot->hero].body.feet) ? TICKS_PER_PRESSED_DECISION
                                                                        : TICKS_PER_DECISION;
    if (!state->heroes[bot->hero].body.on_pad &&
        !cell_equals(grid_landing(&world->map.locked, here), here)) {
        bot->next = here; // on to the pad
    } else if (keep_leaping(bot, state, world)) {
        return;
    } else if (!cell_equals(here, bot->decided_in) || state->tick % interval == 0) {
        bot->next = router_choose(&bot->router, state, world, &state->heroes[bot->hero], seen);
    }
    if (!cell_equals(here, bot->decided_in) && bot->skill == SKILL_CASUAL) {
        bot->aim_error = CASUAL_AIM_ERROR * bell_curve(&bot->random);
    }
    bot->decided_in = here;
    bool spiked = dungeon_map_piece(&world->map, bot->next) == PIECE_SPIKES;
    if (spiked && !cell_equals(bot->next, bot->spikes_judged)) {
        bot->spikes_judged = bot->next;
        bot->overlooks_spikes =
            bot->skill == SKILL_CASUAL && random_chance(&bot->random, CASUAL_BLUNDERS);
    }
}

// The least grip between here and his next turn.
static float grip_ahead(const DungeonBot *bot, const DungeonWorld *world) {
    Cell cell = bot->decided_in;
    Cell step = {bot->next.x - cell.x, bot->next.y - cell.y};
    float grip = world->tuning.hero.grip;
    for (int i = 0; i <= bot->router.heading.steps; i++, cell = cell_add(cell, step)) {
        if (dungeon_map_is_icy(&world->map, cell)) {
            grip = glm_min(grip, world->tuning.hero.ice_grip);
        }
    }
    return grip;
}

// Where he would skid, he brakes in time for his next turn and leans against his drift.
static Vec3 allow_for_skid(const DungeonBot *bot, const DungeonState *state,
                           const DungeonWorld *world, Vec3 move, float to_next) {
    const float harmless_skid = 0.4f; // metres
    float top_speed = hero_top_speed(&state->heroes[bot->hero], world);
    float grip = grip_ahead(bot, world);
    if (top_speed * top_speed < 2 * grip * harmless_skid) {
        return move;
    }
    float room = to_next + (float)(bot->router.heading.steps - 1) * DUNGEON_CELL;
    float speed = sqrtf(2 * grip * glm_max(room - harmless_skid, harmless_skid));
    move = vec3_scale(move, glm_min(speed / top_speed, 1));
    Vec3 excess = vec3_sub(vec3_scale(state->heroes[bot->hero].velocity, 1 / top_speed), move);
    return vec3_toward(v3(0, 0, 0), vec3_along(move, excess, -2), 1);
}

// A single plate, with a straight run at it and beyond it.
static bool can_hop_spikes(const DungeonBot *bot, const DungeonWorld *world, const Hero *hero) {
    Cell step = {bot->next.x - bot->decided_in.x, bot->next.y - bot->decided_in.y};
    float speed = hero->velocity.x * (float)step.x + hero->velocity.z * (float)step.y;
    return dungeon_map_piece(&world->map, bot->next) == PIECE_SPIKES &&
           bot->router.heading.steps >= 2 && (hero->hop_wait == 0 || hero->hop_time > 0.4f) &&
           speed * world->tuning.hop.time > 1.45f * DUNGEON_CELL &&
           dungeon_map_piece(&world->map, cell_add(bot->next, step)) != PIECE_SPIKES;
}

static bool is_dozer_in_the_way(const DungeonBot *bot, const DungeonState *state, Vec3 ahead) {
    const Sightings *seen = sightings_of(bot, state);
    bool is_there = false;
    for (int i = 0; i < seen->count && state->heroes[bot->hero].power == 0; i++) {
        is_there |=
            seen->manners[i].temperament == DOZER && flat_distance(seen->places[i], ahead) < 1;
    }
    return is_there;
}

// The casual bot fluffs one hop in four.
static bool hops(DungeonBot *bot, const DungeonState *state, const DungeonWorld *world) {
    const Hero *hero = &state->heroes[bot->hero];
    Vec3 way = vec3_normalize(hero->velocity);
    Piece ahead =
        dungeon_map_piece(&world->map, dungeon_cell_at(vec3_along(hero->body.feet, way, 0.4f)));
    bool means_to = piece_is_low(ahead) || sail_is_near(state, world, hero) ||
                    is_dozer_in_the_way(bot, state, vec3_along(hero->body.feet, way, 1.3f));
    if (means_to && !bot->meant_to_hop && bot->skill == SKILL_CASUAL) {
        bot->fluffs_hop = random_chance(&bot->random, CASUAL_BLUNDERS);
    }
    bot->meant_to_hop = means_to;
    return (means_to && !bot->fluffs_hop) ||
           (ahead == PIECE_SPIKES && !bot->overlooks_spikes && can_hop_spikes(bot, world, hero));
}

static Vec3 choose_move(const DungeonBot *bot, const DungeonState *state,
                        const DungeonWorld *world) {
    const Hero *hero = &state->heroes[bot->hero];
    Piece underfoot = dungeon_map_piece(&world->map, bot->decided_in);
    bool waits = spikes_wait(state, world, bot->next, 0) > 0 && !bot->overlooks_spikes &&
                 underfoot != PIECE_SPIKES && !can_hop_spikes(bot, world, hero);
    Vec3 offset = vec3_sub(dungeon_centre(waits ? bot->decided_in : bot->next), hero->body.feet);
    Vec3 move = vec3_toward(v3(0, 0, 0), vec3_scale(offset, 2), 1);
    return allow_for_skid(bot, state, world, move, vec3_norm(offset));
}

static Footwork go_collecting(DungeonBot *bot, const DungeonState *state,
                              const DungeonWorld *world) {
    decide(bot, state, world);
    Vec3 move = choose_move(bot, state, world);
    return (Footwork){move, hops(bot, state, world)};
}

static int8_t as_key(int8_t axis) {
    const int threshold = 48;
    if (abs(axis) <= threshold) {
        return 0;
    }
    return axis > 0 ? 127 : -127;
}

Input dungeon_bot_think(DungeonBot *bot, const DungeonState *state, const DungeonWorld *world) {
    float yaw = state->heroes[bot->hero].body.yaw;
    if (state->phase != DUNGEON_PLAYING) {
        return input_moving(v3(0, 0, 0), yaw);
    }
    bool duels = boss_stands(&state->boss, world);
    Footwork footwork = duels ? duel_think(&bot->duel, &bot->random, state, world, bot->hero)
                              : go_collecting(bot, state, world);
    Vec3 move = footwork.move;
    bool casual = bot->skill == SKILL_CASUAL;
    if (vec3_norm(move) > 0.5f) {
        float goal = yaw_to(v3(0, 0, 0), move) + bot->aim_error;
        float step = (casual ? CASUAL_TURN_RATE : EXPERT_TURN_RATE) * TICK_SECONDS;
        yaw = angle_approach(yaw, goal, glm_min(step, fabsf(angle_wrap(goal - yaw)) / 6));
    }
    Input input = input_moving(move, yaw);
    input.buttons = footwork.hops ? BUTTON_JUMP : 0;
    input.command = !duels && bot->router.way_length == 0 ? DUNGEON_COMMAND_RETURN : 0;
    if (casual) {
        input.forward = as_key(input.forward);
        input.right = as_key(input.right);
    }
    return input;
}

Outcome dungeon_bot_verdict(const DungeonBot *bot, const DungeonState *state,
                            const DungeonWorld *world) {
    if (state->phase > DUNGEON_PLAYING) {
        return state->phase == DUNGEON_WON ? OUTCOME_WIN : OUTCOME_LOSE;
    }
    int seconds = 600 + 4 * world->map.locked.width * world->map.locked.height;
    bool late = (state->tick - bot->first_tick) / TICKS_PER_SECOND >= seconds;
    return late ? OUTCOME_TIMEOUT : OUTCOME_PLAYING;
}

Outcome dungeon_bot_play(DungeonBot *bot, DungeonState *state, const DungeonWorld *world,
                         PathField *paths) {
    Events events;
    while (dungeon_bot_verdict(bot, state, world) == OUTCOME_PLAYING) {
        Input inputs[MAX_PLAYERS] = {0};
        inputs[bot->hero] = dungeon_bot_think(bot, state, world);
        dungeon_step(state, world, paths, inputs, &events);
    }
    return dungeon_bot_verdict(bot, state, world);
}
