// A beam search. Times are seconds from now, and worth is in coins.
#include "games/dungeon/bot/lookahead.h"

#include <stdlib.h>
#include <string.h>

enum { DEPTH = 14, BEAM = 20, FOES_MAX = 6, CANDIDATES = BEAM * GRID_SIDES };
enum { LAST_ABOUT_TURN = 6 }; // steps; it does not plan one further ahead

static const float DISCOUNT = 0.94f; // for each step
static const float HURT_COST = 40;
static const float NEARNESS_COST = 2;
static const float DETOUR_COST = 0.06f; // for each cell from a goal, at each step
static const float RUT_COST = 0.08f;    // for each time that he has been there since his last coin
static const float ABOUT_TURN_COST = 1;
static const float CIRCUIT_WORTH = 1.2f; // of each step round one
static const float CLOSING_WORTH = 12;
static const float REVERSAL_COST = 4; // of going back on one, which winds the thread in
static const float KILL_WORTH = 4;
static const float HEART_WORTH = 8;
static const float RESOLVE = 0.35f;      // what keeping to the last choice is worth
static const float CAUGHT_WITHIN = 1.1f; // metres
static const float WARY_WITHIN = 3;
// After this many seconds without a coin a hurt begins to cost less, until it costs nothing.
static const float PATIENCE = 20;
static const float DOZERS_HASTE = 1.15f; // as they close up
static const float GEM_MARGIN = 0.4f;

typedef struct {
    Vec3 feet;
    float still_until;
    int16_t node;
    bool awake, dead;
} Foe;

// A walk, as it stands after its last step.
typedef struct {
    int16_t node, parent; // the parent is one of the walks of a step less
    int8_t first_side, side;
    int8_t first_run;    // the steps before its first turn
    int8_t spin;         // round the circuit
    int8_t laid;         // cells of its rim
    bool has_closed;     // it
    Vec3 feet, velocity; // as he came into its cell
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
    int sightings[FOES_MAX]; // which one each foe is
    Knot knot;
    float speed; // the hero's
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

static Foe foe_from(const Lookahead *lookahead, int sighting) {
    const Outlook *outlook = lookahead->outlook;
    Vec3 feet = outlook->threats->places[sighting];
    const Manner *manner = &outlook->threats->manners[sighting];
    return (Foe){feet, manner->pause_time,
                 (int16_t)district_node(outlook->district, dungeon_cell_at(feet)),
                 manner->chasing || outlook->hero->power > 0};
}

// Takes the nearest monsters that have a way to him.
static void pick_foes(Lookahead *lookahead, Walk *start) {
    const Outlook *outlook = lookahead->outlook;
    const Steps *to_hero = district_steps_to(outlook->district, start->node);
    int steps[SIGHTINGS_MAX];
    int dozers = 0;
    int most_dozers = outlook->hero->power > 0 ? FOES_MAX - 1 : 2; // the rest follow behind these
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
        dozers += outlook->threats->manners[nearest].temperament == DOZER;
        for (int i = 0; i < outlook->threats->count && dozers == most_dozers; i++) {
            steps[i] = outlook->threats->manners[i].temperament == DOZER ? DISTRICT_FAR : steps[i];
        }
        lookahead->sightings[lookahead->foe_count] = nearest;
        start->foes[lookahead->foe_count] = foe_from(lookahead, nearest);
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

// The side of him that lies away from the nearest other chaser; -1 if there is none.
static int far_side(const Lookahead *lookahead, const Walk *walk, int flanker,
                    const Steps *to_hero) {
    int partner = -1;
    for (int i = 0; i < lookahead->foe_count; i++) {
        const Foe *foe = &walk->foes[i];
        if (i != flanker && foe->awake && !foe->dead &&
            (partner < 0 || to_hero->from[foe->node] < to_hero->from[partner])) {
            partner = foe->node;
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
    if (temperament != AMBUSHER && temperament != FLANKER) {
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

static float speed_of(const Lookahead *lookahead, const Foe *foe, int index, bool flees) {
    const DungeonWorld *world = lookahead->outlook->world;
    const DungeonTuning *tuning = &world->tuning;
    float speed = flees ? tuning->monster.flee_speed : tuning->monster.speed;
    if (manner_of(lookahead, index)->temperament == DOZER) {
        speed = flees ? 0 : DOZERS_HASTE * tuning->dozer.speed_share * lookahead->speed;
    }
    return speed * dungeon_difficulty(lookahead->outlook->state, world)->monster_speed *
           dungeon_going(world, foe->feet);
}

// For the time of one step: straight at him if nothing is in the way, or else from cell to cell.
static void move_foe(const Lookahead *lookahead, const Walk *before, Walk *walk, int index,
                     bool sees) {
    District *district = lookahead->outlook->district;
    Foe *foe = &walk->foes[index];
    bool flees = walk->time < walk->power_until;
    float seconds = walk->time - glm_max(before->time, foe->still_until);
    if (seconds <= 0) {
        return;
    }
    Vec3 goal = vec3_lerp(before->feet, walk->feet, 0.7f);
    if (flees || !sees) {
        const Steps *steps = district_steps_to(district, walk->node);
        steps = flees ? steps : steps_to_quarry(lookahead, walk, index, steps);
        goal = place_of(lookahead, best_neighbour(district, steps, foe->node, flees ? -1 : 1));
        foe->feet =
            flat_distance(foe->feet, goal) > 2 * DUNGEON_CELL ? goal : foe->feet; // a teleporter
    }
    foe->feet = vec3_toward(foe->feet, goal, seconds * speed_of(lookahead, foe, index, flees));
    int node = district_node(district, dungeon_cell_at(foe->feet));
    foe->node = (int16_t)(node == DISTRICT_OUTSIDE ? foe->node : node);
}

// The least length of a vector that changes evenly from one to the other.
static float least_gap(Vec3 from, Vec3 to) {
    Vec3 change = vec3_sub(to, from);
    float share = -vec3_dot(from, change) / glm_max(vec3_dot(change, change), 1e-6f);
    return vec3_norm(vec3_along(from, change, glm_clamp(share, 0.3f, 1)));
}

static void meet_foe(const Lookahead *lookahead, const Walk *before, Walk *walk, int index) {
    const DungeonTuning *tuning = &lookahead->outlook->world->tuning;
    Foe *foe = &walk->foes[index];
    Vec3 apart = vec3_sub(foe->feet, before->feet);
    if (!foe->awake && vec3_dot(apart, apart) > glm_pow2(tuning->monster.sight + WARY_WITHIN)) {
        return;
    }
    bool powered = walk->time < walk->power_until;
    bool sees = district_is_clear(lookahead->outlook->district, foe->node, before->node);
    if (!foe->awake && sees && vec3_norm(apart) <= tuning->monster.sight) {
        foe->awake = true;
        foe->still_until = before->time + tuning->monster.startle_time;
    }
    bool moves = foe->awake && (powered || !is_off_limits(lookahead, index, walk->node));
    if (moves) {
        move_foe(lookahead, before, walk, index, sees);
    }
    Vec3 ends_apart = vec3_sub(foe->feet, walk->feet);
    bool has_flown = flat_distance(before->feet, walk->feet) > 2 * DUNGEON_CELL;
    float gap = least_gap(has_flown ? ends_apart : apart, ends_apart);
    if (powered) {
        foe->dead = gap < CAUGHT_WITHIN;
        walk->worth += foe->dead ? KILL_WORTH * lookahead->weight : 0;
    } else if (gap < CAUGHT_WITHIN) {
        get_hurt(lookahead, walk);
        foe->still_until = walk->time + tuning->monster.gloat_time;
    } else if (moves && gap < WARY_WITHIN) {
        float wariness = NEARNESS_COST * lookahead->hurt_cost / HURT_COST;
        walk->worth -=
            wariness * glm_pow2(ramp(WARY_WITHIN, CAUGHT_WITHIN, gap)) * lookahead->weight;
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

// He heads for the middle of the next cell, and turns again as soon as he is in it.
static Vec3 entry_point(Vec3 from, Cell entered, int side) {
    Vec3 centre = dungeon_centre(entered);
    int axis = GRID_STEPS[side].x != 0 ? 0 : 2;
    float away = glm_max(fabsf(centre.raw[axis] - from.raw[axis]), DUNGEON_CELL / 2);
    return vec3_lerp(centre, from, 0.8f * (DUNGEON_CELL / 2) / away);
}

// Moves him, and gives the time that it takes, with what he loses by turning.
static float run_on(const Lookahead *lookahead, const Walk *before, Walk *walk, Cell entered) {
    const DungeonWorld *world = lookahead->outlook->world;
    bool on_ice =
        dungeon_map_is_icy(&world->map, lookahead->outlook->district->cells[before->node]);
    float grip = on_ice ? world->tuning.hero.ice_grip : world->tuning.hero.grip;
    Vec3 entry = entry_point(before->feet, entered, walk->side);
    walk->velocity = vec3_scale(flat_direction_to(before->feet, entry), lookahead->speed);
    Vec3 change = vec3_sub(walk->velocity, before->velocity);
    float lost = vec3_norm(change) / grip * vec3_dot(change, walk->velocity) /
                 (2 * glm_pow2(lookahead->speed));
    bool teleports = !cell_equals(entered, lookahead->outlook->district->cells[walk->node]);
    walk->feet = teleports ? place_of(lookahead, walk->node) : entry;
    return flat_distance(before->feet, entry) / lookahead->speed + glm_max(lost, 0);
}

// The foes in it are tied up for about as long as it looks ahead.
static void close_circuit(const Lookahead *lookahead, Walk *walk) {
    const Outlook *outlook = lookahead->outlook;
    walk->has_closed = true;
    walk->worth += CLOSING_WORTH * lookahead->weight;
    for (Foe *foe = walk->foes; foe < walk->foes + lookahead->foe_count; foe++) {
        foe->dead |= circuit_covers(outlook->circuit, outlook->district->cells[foe->node]);
    }
}

static void go_round(const Lookahead *lookahead, Walk *walk, Cell from, int depth) {
    const Circuit *circuit = lookahead->outlook->circuit;
    Spin spin = circuit_spin_of(circuit, from, walk->side);
    if (walk->has_closed) {
        walk->worth += CIRCUIT_WORTH * lookahead->weight;
        return;
    }
    if (spin != SPIN_NONE) {
        bool goes_back = spin == -walk->spin;
        walk->worth += (goes_back ? -REVERSAL_COST : CIRCUIT_WORTH) * lookahead->weight;
        walk->laid = (int8_t)(goes_back ? 0 : walk->laid + 1);
        walk->spin = (int8_t)spin;
    }
    const Knot *knot = &lookahead->knot;
    if (knot->laid > 0 && depth < knot->slack && 3 * walk->laid >= 2 * circuit_length(circuit) &&
        cell_equals(cell_add(from, GRID_STEPS[walk->side]), knot->cell)) {
        close_circuit(lookahead, walk);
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
    walk.time += wait + run_on(lookahead, before, &walk, entered);
    walk.worth -=
        (wait + DETOUR_COST * (float)outlook->to_goals->from[walk.node]) * lookahead->weight;
    walk.worth -= RUT_COST * (float)lookahead->ruts[walk.node] * lookahead->weight;
    bool turns_about =
        vec3_dot(walk.velocity, before->velocity) < -0.3f * glm_pow2(lookahead->speed);
    walk.worth -= turns_about ? ABOUT_TURN_COST * lookahead->weight : 0;
    collect(lookahead, &walk, piece);
    if (outlook->circuit) {
        go_round(lookahead, &walk, outlook->district->cells[before->node], depth);
    }
    for (int i = 0; i < lookahead->foe_count; i++) {
        if (!walk.foes[i].dead) {
            meet_foe(lookahead, before, &walk, i);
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
            bool turns_late =
                depth > LAST_ABOUT_TURN && abs(side - lookahead->walks[depth][i].side) == 2;
            if (next != DISTRICT_OUTSIDE && outlook->to_goals->from[next] != DISTRICT_FAR &&
                !turns_late) {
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
    Cell here = dungeon_cell_at(hero->body.feet);
    lookahead->outlook = outlook;
    lookahead->speed = hero_running_speed(hero, outlook->world);
    float waited = glm_min(hero->coin_time, dungeon_seconds(outlook->state));
    lookahead->hurt_cost = HURT_COST * ramp(3 * PATIENCE, PATIENCE, waited);
    lookahead->weight = 1;
    lookahead->counts[0] = 1;
    lookahead->walks[0][0] = (Walk){.node = (int16_t)district_node(outlook->district, here),
                                    .side = -1,
                                    .feet = hero->body.feet,
                                    .velocity = hero->velocity,
                                    .safe_until = hero->safe_time,
                                    .power_until = hero->power - GEM_MARGIN};
    if (outlook->circuit) {
        lookahead->knot = circuit_knot(outlook->circuit, &hero->lasso, (int)tuning->lasso.length);
        lookahead->walks[0][0].laid = (int8_t)lookahead->knot.laid;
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
