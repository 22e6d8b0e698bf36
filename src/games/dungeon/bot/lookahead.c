// A beam search. Times are seconds from now, and worth is in coins.
#include "games/dungeon/bot/lookahead.h"

#include <stdlib.h>
#include <string.h>

enum { DEPTH = 20, BEAM = 24, FOES_MAX = 6, CANDIDATES = BEAM * GRID_SIDES };

static const float DISCOUNT = 0.94f; // for each step
static const float HURT_COST = 40;
static const float NEARNESS_COST = 1.2f;
static const float DETOUR_COST = 0.06f; // for each cell from a goal, at each step
static const float RUT_COST = 0.08f;    // for each time that he has been there since his last coin
static const float ABOUT_TURN_COST = 0.5f;
static const float CIRCUIT_WORTH = 1.2f; // of each step round one
static const float REVERSAL_COST = 4;    // of going back on one, which winds the thread in
static const float KILL_WORTH = 4;
static const float HEART_WORTH = 8;
static const float RESOLVE = 0.35f;       // what keeping to the last choice is worth
static const float CAUGHT_WITHIN = 0.45f; // cells
static const float WARY_WITHIN = 2;
// After this many seconds without a coin a hurt begins to cost less, until it costs nothing.
static const float PATIENCE = 20;
static const float GEM_MARGIN = 0.4f;

// A monster on its way from the middle of one cell to the middle of the next.
typedef struct {
    int16_t from, to;
    float arrival;
    bool awake, dead;
} Foe;

// A walk, as it stands after its last step.
typedef struct {
    int16_t node, parent; // the parent is one of the walks of a step less
    int8_t first_side, side;
    int8_t first_run; // the steps before its first turn
    int8_t spin;      // round the circuit
    float time, worth;
    float safe_until, power_until;
    Foe foes[FOES_MAX];
} Walk;

typedef struct Lookahead {
    const Outlook *outlook;
    Walk walks[DEPTH + 1][CANDIDATES];
    int counts[DEPTH + 1];
    int16_t walk_at[DISTRICT_NODES]; // plus one, among those of the step in hand
    uint8_t ruts[DISTRICT_NODES];
    int last_node, last_coins;
    int foe_count;
    int sightings[FOES_MAX];     // which one each foe is
    float chase_step, flee_step; // a monster's time over one cell
    float hurt_cost;
    float weight; // of the step in hand
} Lookahead;

Lookahead *lookahead_new(Arena *arena) {
    return ARENA_NEW(arena, Lookahead, 1);
}

static Vec3 place_of(const Lookahead *lookahead, int node) {
    return dungeon_centre(lookahead->outlook->district->cells[node]);
}

// `sign` is 1 for the neighbour nearest the goal, and -1 for the farthest.
static int16_t best_neighbour(const District *district, const Steps *steps, int16_t node,
                              int sign) {
    int16_t best = node;
    for (int side = 0; side < GRID_SIDES; side++) {
        int16_t next = district->onward[node][side];
        if (next != DISTRICT_OUTSIDE && sign * steps->from[next] < sign * steps->from[best]) {
            best = next;
        }
    }
    return best;
}

static Foe foe_from(const Lookahead *lookahead, int sighting, const Steps *to_hero) {
    const Outlook *outlook = lookahead->outlook;
    Vec3 feet = outlook->threats->places[sighting];
    const Manner *manner = &outlook->threats->manners[sighting];
    int16_t node = (int16_t)district_node(outlook->district, dungeon_cell_at(feet));
    Foe foe = {node, node, manner->pause_time, manner->chasing || outlook->hero->power > 0};
    if (manner->chasing) {
        foe.to = best_neighbour(outlook->district, to_hero, node, 1);
        Vec3 aim = foe.to == node ? outlook->hero->body.feet : place_of(lookahead, foe.to);
        foe.arrival +=
            glm_min(flat_distance(feet, aim) / DUNGEON_CELL, 1.5f) * lookahead->chase_step;
    }
    return foe;
}

// Takes the nearest monsters that have a way to him.
static void pick_foes(Lookahead *lookahead, Walk *start) {
    const Outlook *outlook = lookahead->outlook;
    const Steps *to_hero = district_steps_to(outlook->district, start->node);
    int steps[SIGHTINGS_MAX];
    for (int i = 0; i < outlook->threats->count; i++) {
        int node = district_node(outlook->district, dungeon_cell_at(outlook->threats->places[i]));
        steps[i] = node == DISTRICT_OUTSIDE ? DISTRICT_FAR : to_hero->from[node];
    }
    for (lookahead->foe_count = 0; lookahead->foe_count < FOES_MAX; lookahead->foe_count++) {
        int nearest = -1;
        for (int i = 0; i < outlook->threats->count; i++) {
            nearest = steps[i] < (nearest < 0 ? DISTRICT_FAR : steps[nearest]) ? i : nearest;
        }
        if (nearest < 0) {
            return;
        }
        steps[nearest] = DISTRICT_FAR;
        lookahead->sightings[lookahead->foe_count] = nearest;
        start->foes[lookahead->foe_count] = foe_from(lookahead, nearest, to_hero);
    }
}

static void get_hurt(const Lookahead *lookahead, Walk *walk) {
    if (walk->time >= walk->safe_until) {
        walk->worth -= lookahead->hurt_cost * lookahead->weight;
        walk->safe_until = walk->time + lookahead->outlook->world->tuning.hero.safe_time - 0.5f;
    }
}

static const Manner *manner_of(const Lookahead *lookahead, int foe) {
    return &lookahead->outlook->threats->manners[lookahead->sightings[foe]];
}

static bool is_off_limits(const Lookahead *lookahead, int foe, int node) {
    const Manner *manner = manner_of(lookahead, foe);
    return manner->temperament == WARDEN &&
           flat_distance(manner->post, place_of(lookahead, node)) >
               lookahead->outlook->world->tuning.monster.warden_range + 1;
}

// Close by, or straight down a passage.
static bool is_in_view(const Lookahead *lookahead, int from, int node, int steps) {
    Cell a = lookahead->outlook->district->cells[from];
    Cell b = lookahead->outlook->district->cells[node];
    return steps <= 2 || steps == int_max(abs(a.x - b.x), abs(a.y - b.y));
}

// The side of him that lies away from the nearest other chaser; -1 if there is none.
static int far_side(const Lookahead *lookahead, const Walk *walk, int flanker,
                    const Steps *to_hero) {
    int partner = -1;
    for (int i = 0; i < lookahead->foe_count; i++) {
        const Foe *foe = &walk->foes[i];
        if (i != flanker && foe->awake && !foe->dead &&
            (partner < 0 || to_hero->from[foe->to] < to_hero->from[partner])) {
            partner = foe->to;
        }
    }
    return partner < 0 ? -1
                       : dungeon_side_of(vec3_sub(place_of(lookahead, walk->node),
                                                  place_of(lookahead, partner)));
}

static const Steps *steps_to_quarry(const Lookahead *lookahead, const Walk *walk, int index,
                                    const Steps *to_hero) {
    District *district = lookahead->outlook->district;
    Temperament temperament = manner_of(lookahead, index)->temperament;
    int from = walk->foes[index].to;
    if (temperament == HUNTER || temperament == WARDEN ||
        is_in_view(lookahead, from, walk->node, to_hero->from[from])) {
        return to_hero;
    }
    int side = temperament == AMBUSHER ? walk->side : far_side(lookahead, walk, index, to_hero);
    int lead = (int)(lookahead->outlook->world->tuning.monster.lead / DUNGEON_CELL);
    int node = walk->node;
    for (int i = 0; i < lead && side >= 0 && district->onward[node][side] != DISTRICT_OUTSIDE;
         i++) {
        node = district->onward[node][side];
    }
    return district_steps_to(district, node);
}

static void move_foe(const Lookahead *lookahead, Walk *walk, int index, const Steps *to_hero) {
    Foe *foe = &walk->foes[index];
    bool fleeing = walk->time < walk->power_until;
    while (foe->arrival < walk->time) {
        const Steps *steps = fleeing ? to_hero : steps_to_quarry(lookahead, walk, index, to_hero);
        foe->from = foe->to;
        foe->to = best_neighbour(lookahead->outlook->district, steps, foe->to, fleeing ? -1 : 1);
        foe->arrival += fleeing ? lookahead->flee_step : lookahead->chase_step;
    }
}

// Whether the first step, which starts from where he really is, runs at a monster close by.
static bool runs_into(const Lookahead *lookahead, int foe, Vec3 entered) {
    Vec3 hero = lookahead->outlook->hero->body.feet;
    Vec3 monster = lookahead->outlook->threats->places[lookahead->sightings[foe]];
    return flat_distance(hero, monster) < 1.2f * DUNGEON_CELL &&
           vec3_dot(flat_direction_to(hero, monster), flat_direction_to(hero, entered)) > 0.4f;
}

static void meet_foe(const Lookahead *lookahead, const Walk *before, Walk *walk, int index,
                     bool head_on) {
    const DungeonTuning *tuning = &lookahead->outlook->world->tuning;
    Foe *foe = &walk->foes[index];
    const Steps *to_hero = district_steps_to(lookahead->outlook->district, walk->node);
    int steps = to_hero->from[foe->to];
    bool powered = walk->time < walk->power_until;
    bool stays = !powered && is_off_limits(lookahead, index, walk->node);
    if (!foe->awake && (float)steps * DUNGEON_CELL <= tuning->monster.sight &&
        is_in_view(lookahead, foe->to, walk->node, steps)) {
        foe->awake = true;
        foe->arrival = before->time + tuning->monster.startle_time;
    }
    head_on |= steps == 0 || (foe->from == walk->node && foe->to == before->node);
    if (!head_on && (!foe->awake || stays)) {
        foe->arrival = glm_max(foe->arrival, walk->time);
    } else if (powered) {
        foe->dead = head_on;
        walk->worth += head_on ? KILL_WORTH * lookahead->weight : 0;
        move_foe(lookahead, walk, index, to_hero);
    } else {
        float lead = (float)steps + (foe->arrival - walk->time) / lookahead->chase_step;
        if (head_on || lead < CAUGHT_WITHIN) {
            get_hurt(lookahead, walk);
            *foe = (Foe){before->node, before->node, walk->time + tuning->monster.gloat_time, true};
        } else if (lead < WARY_WITHIN) {
            float wariness = NEARNESS_COST * lookahead->hurt_cost / HURT_COST;
            walk->worth -= wariness * (WARY_WITHIN - lead) * lookahead->weight;
        }
        move_foe(lookahead, walk, index, to_hero);
    }
}

// What he would find in a node, after a walk of `depth` steps that ends in `before`.
static Piece piece_after(const Lookahead *lookahead, const Walk *before, int depth, int node) {
    const Outlook *outlook = lookahead->outlook;
    Piece piece = dungeon_piece(outlook->state, outlook->world, outlook->district->cells[node]);
    for (; piece_is_item(piece) && depth > 0; depth--) {
        if (before->node == node) {
            return PIECE_FLOOR;
        }
        before = &lookahead->walks[depth - 1][before->parent];
    }
    return piece;
}

static void collect(const Lookahead *lookahead, Walk *walk, Piece piece) {
    const DungeonState *state = lookahead->outlook->state;
    const DungeonTuning *tuning = &lookahead->outlook->world->tuning;
    const DungeonDifficulty *difficulty = dungeon_difficulty(state, lookahead->outlook->world);
    if ((piece == PIECE_COIN && !lookahead->outlook->circuit) ||
        (piece == PIECE_KEY && !state->has_key)) {
        walk->worth += lookahead->weight;
    } else if (piece == PIECE_HEART && lookahead->outlook->hero->health < (int)difficulty->health) {
        walk->worth += HEART_WORTH * lookahead->weight;
    } else if (piece == PIECE_GEM) {
        float least = tuning->gem.time * difficulty->gem_time * (1 - tuning->gem.variation);
        walk->power_until = glm_max(walk->power_until, walk->time + least - GEM_MARGIN);
    }
}

// The time that a step takes, which for the first depends on where he is and how he is moving.
static float step_time(const Lookahead *lookahead, const Walk *before, int side, Piece piece) {
    const Outlook *outlook = lookahead->outlook;
    const Hero *hero = outlook->hero;
    const DungeonTuning *tuning = &outlook->world->tuning;
    Cell from = outlook->district->cells[before->node];
    float speed = piece == PIECE_COIN ? tuning->hero.collecting_speed : tuning->hero.speed;
    bool on_ice = dungeon_map_piece(&outlook->world->map, from) == PIECE_ICE;
    float turn_time = speed / (on_ice ? tuning->hero.ice_grip : tuning->hero.grip);
    if (before->side >= 0) {
        int turn = abs(side - before->side);
        return DUNGEON_CELL / speed + (turn == 2 ? 2 : (float)(on_ice && turn)) * turn_time;
    }
    Vec3 offset = vec3_sub(dungeon_centre(cell_add(from, GRID_STEPS[side])), hero->body.feet);
    float shortfall = glm_max(1 - vec3_dot(hero->velocity, vec3_normalize(offset)) / speed, 0);
    return vec3_norm(offset) / speed + turn_time * shortfall * shortfall / 2;
}

static void go_round(const Lookahead *lookahead, Walk *walk, Cell from) {
    Spin spin = circuit_spin_of(lookahead->outlook->circuit, from, walk->side);
    if (spin != SPIN_NONE) {
        walk->worth += (spin == -walk->spin ? -REVERSAL_COST : CIRCUIT_WORTH) * lookahead->weight;
        walk->spin = (int8_t)spin;
    }
}

static Walk extend(const Lookahead *lookahead, int depth, int parent, int side) {
    const Outlook *outlook = lookahead->outlook;
    const Walk *before = &lookahead->walks[depth][parent];
    Cell entered = cell_add(outlook->district->cells[before->node], GRID_STEPS[side]);
    Walk walk = *before;
    walk.node = outlook->district->onward[before->node][side];
    walk.parent = (int16_t)parent;
    walk.side = (int8_t)side;
    if (depth == 0) {
        walk.first_side = (int8_t)side;
        walk.worth += cell_equals(entered, outlook->last_choice) ? RESOLVE : 0;
    }
    walk.first_run =
        (int8_t)(walk.first_run + (walk.first_run == depth && side == walk.first_side));
    Piece piece = piece_after(lookahead, before, depth, walk.node);
    float wait = spikes_wait(outlook->state, outlook->world, entered, before->time);
    walk.time += wait + step_time(lookahead, before, side, piece);
    walk.worth -=
        (wait + DETOUR_COST * (float)outlook->to_goals->from[walk.node]) * lookahead->weight;
    walk.worth -= RUT_COST * (float)lookahead->ruts[walk.node] * lookahead->weight;
    walk.worth -=
        depth > 0 && abs(side - before->side) == 2 ? ABOUT_TURN_COST * lookahead->weight : 0;
    collect(lookahead, &walk, piece);
    if (outlook->circuit) {
        go_round(lookahead, &walk, outlook->district->cells[before->node]);
    }
    for (int i = 0; i < lookahead->foe_count; i++) {
        if (!walk.foes[i].dead) {
            meet_foe(lookahead, before, &walk, i,
                     depth == 0 && runs_into(lookahead, i, dungeon_centre(entered)));
        }
    }
    return walk;
}

// Of the walks that end in one node, only the best goes on.
static void offer(Lookahead *lookahead, int depth, const Walk *walk) {
    int16_t *rival = &lookahead->walk_at[walk->node];
    if (*rival == 0) {
        *rival = (int16_t)++lookahead->counts[depth];
    } else if (lookahead->walks[depth][*rival - 1].worth >= walk->worth) {
        return;
    }
    lookahead->walks[depth][*rival - 1] = *walk;
}

static void keep_the_best(Lookahead *lookahead, int depth) {
    Walk *walks = lookahead->walks[depth];
    for (int i = 0; i < lookahead->counts[depth]; i++) {
        lookahead->walk_at[walks[i].node] = 0;
    }
    while (lookahead->counts[depth] > BEAM) {
        int worst = 0;
        for (int i = 1; i < lookahead->counts[depth]; i++) {
            worst = walks[i].worth < walks[worst].worth ? i : worst;
        }
        walks[worst] = walks[--lookahead->counts[depth]];
    }
}

static void take_a_step(Lookahead *lookahead, int depth) {
    const Outlook *outlook = lookahead->outlook;
    lookahead->counts[depth + 1] = 0;
    for (int i = 0; i < lookahead->counts[depth]; i++) {
        for (int side = 0; side < GRID_SIDES; side++) {
            int next = outlook->district->onward[lookahead->walks[depth][i].node][side];
            if (next != DISTRICT_OUTSIDE && outlook->to_goals->from[next] != DISTRICT_FAR) {
                Walk walk = extend(lookahead, depth, i, side);
                offer(lookahead, depth + 1, &walk);
            }
        }
    }
    keep_the_best(lookahead, depth + 1);
}

// A cell costs more each time he enters it, which ends dithering and endless laps.
static void wear_rut(Lookahead *lookahead, int node) {
    if (lookahead->last_coins != lookahead->outlook->state->coins) {
        lookahead->last_coins = lookahead->outlook->state->coins;
        memset(lookahead->ruts, 0, sizeof lookahead->ruts);
    }
    if (node != lookahead->last_node && lookahead->ruts[node] < UINT8_MAX) {
        lookahead->ruts[node]++;
    }
    lookahead->last_node = node;
}

Heading lookahead_choose(Lookahead *lookahead, const Outlook *outlook) {
    const Hero *hero = outlook->hero;
    const DungeonTuning *tuning = &outlook->world->tuning;
    float pace = dungeon_difficulty(outlook->state, outlook->world)->monster_speed / DUNGEON_CELL;
    Cell here = dungeon_cell_at(hero->body.feet);
    lookahead->outlook = outlook;
    lookahead->chase_step = 1 / glm_max(tuning->monster.speed * pace, 0.01f);
    lookahead->flee_step = 1 / glm_max(tuning->monster.flee_speed * pace, 0.01f);
    float waited = glm_min(hero->coin_time, (float)outlook->state->play_ticks * TICK_SECONDS);
    lookahead->hurt_cost = HURT_COST * ramp(3 * PATIENCE, PATIENCE, waited);
    lookahead->weight = 1;
    lookahead->counts[0] = 1;
    lookahead->walks[0][0] = (Walk){.node = (int16_t)district_node(outlook->district, here),
                                    .side = -1,
                                    .safe_until = hero->safe_time,
                                    .power_until = hero->power - GEM_MARGIN};
    if (outlook->circuit) {
        lookahead->walks[0][0].spin = (int8_t)circuit_spin_begun(outlook->circuit, hero);
    }
    wear_rut(lookahead, lookahead->walks[0][0].node);
    pick_foes(lookahead, &lookahead->walks[0][0]);
    Heading choice = {here, 1};
    for (int depth = 0; depth < DEPTH; depth++) {
        take_a_step(lookahead, depth);
        lookahead->weight *= DISCOUNT;
        float best = -FLT_MAX;
        for (int i = 0; i < lookahead->counts[depth + 1]; i++) {
            const Walk *walk = &lookahead->walks[depth + 1][i];
            if (walk->worth > best) {
                best = walk->worth;
                choice = (Heading){cell_add(here, GRID_STEPS[walk->first_side]), walk->first_run};
            }
        }
    }
    return choice;
}
