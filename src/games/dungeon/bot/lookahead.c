// A beam search. Times are seconds from now, and worth is in coins.
#include "games/dungeon/bot/lookahead.h"

#include "games/dungeon/bot/pursuit.h"

#include <stdlib.h>
#include <string.h>

enum { DEPTH = LONGEST_WALK, BEAM = 20, CANDIDATES = BEAM * GRID_SIDES };
enum { LAST_ABOUT_TURN = 6 }; // steps; it does not plan one further ahead

static const float DISCOUNT = 0.94f;    // for each step
static const float DETOUR_COST = 0.06f; // for each cell from a goal, at each step
static const float RUT_COST = 0.08f;    // for each time that he has been there since his last coin
static const float ABOUT_TURN_COST = 1;
static const float CIRCUIT_WORTH = 1.2f; // of each step round one
static const float CLOSING_WORTH = 12;
static const float REVERSAL_COST = 4;     // of going back on one
static const float UNWINDING_COST = 0.6f; // for each step round one whose thread is wound in
static const float LEAST_SHARE = 0.6f;    // of its coins, without which a loop is not the one meant
static const float HEART_WORTH = 8;
static const float RESOLVE = 0.35f; // what keeping to the last choice is worth
// After this many seconds without a coin a hurt begins to cost less, until it costs nothing.
static const float PATIENCE = 20;
static const float GEM_MARGIN = 0.4f, SPRING_MARGIN = 0.3f;

typedef struct Lookahead {
    Pursuit pursuit;
    Walk walks[DEPTH + 1][CANDIDATES];
    int counts[DEPTH + 1];
    int16_t walk_at[DISTRICT_NODES]; // plus one, among those of the step in hand
    uint8_t ruts[DISTRICT_NODES];
    int last_node, last_coins;
    LaidThread thread;
    int circuit_coins;
} Lookahead;

Lookahead *lookahead_new(Arena *arena) {
    return ARENA_NEW(arena, Lookahead, 1);
}

// What he would find in a node, after a walk of `depth` steps that ends in `before`.
static Piece piece_after(const Lookahead *lookahead, const Walk *before, int depth, int node) {
    const Outlook *outlook = lookahead->pursuit.outlook;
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
    const DungeonState *state = lookahead->pursuit.outlook->state;
    const DungeonTuning *tuning = &lookahead->pursuit.outlook->world->tuning;
    const DungeonDifficulty *difficulty =
        dungeon_difficulty(state, lookahead->pursuit.outlook->world);
    if ((piece == PIECE_COIN && !lookahead->pursuit.outlook->circuit) ||
        (piece == PIECE_KEY && !state->has_key)) {
        walk->worth += lookahead->pursuit.weight;
    } else if (piece == PIECE_HEART &&
               lookahead->pursuit.outlook->hero->health < (int)difficulty->health) {
        walk->worth += HEART_WORTH * lookahead->pursuit.weight;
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
    const DungeonWorld *world = lookahead->pursuit.outlook->world;
    bool on_ice =
        dungeon_map_is_icy(&world->map, lookahead->pursuit.outlook->district->cells[before->node]);
    float grip = on_ice ? world->tuning.hero.ice_grip : world->tuning.hero.grip;
    Vec3 entry = entry_point(before->feet, entered, walk->side);
    walk->velocity = vec3_scale(flat_direction_to(before->feet, entry), lookahead->pursuit.speed);
    Vec3 change = vec3_sub(walk->velocity, before->velocity);
    float lost = vec3_norm(change) / grip * vec3_dot(change, walk->velocity) /
                 (2 * glm_pow2(lookahead->pursuit.speed));
    Cell end = lookahead->pursuit.outlook->district->cells[walk->node];
    bool teleports = !cell_equals(grid_landing(&world->map.locked, entered), entered);
    entry =
        teleports ? entry : entry_point(before->feet, end, walk->side); // past the slide of a leap
    walk->feet = teleports ? dungeon_centre(end) : entry;
    return flat_distance(before->feet, entry) / lookahead->pursuit.speed + glm_max(lost, 0);
}

static int coins_inside(const Outlook *outlook, const Loop *loop) {
    int coins = 0;
    for (int y = 1; y + 1 < loop->size.y; y++) {
        for (int x = 1; x + 1 < loop->size.x; x++) {
            Cell cell = cell_add(loop->corner, (Cell){x, y});
            coins += loop->inside[y] >> x & 1 &&
                     dungeon_piece(outlook->state, outlook->world, cell) == PIECE_COIN &&
                     !dungeon_is_locked_away(outlook->state, outlook->world, cell);
        }
    }
    return coins;
}

// The foes in it are tied up for about as long as it looks ahead. He may cut a corner, so one that
// is only just in it does not count.
static void close_loop(const Lookahead *lookahead, Walk *walk, const Loop *loop) {
    const Outlook *outlook = lookahead->pursuit.outlook;
    for (Foe *foe = walk->foes; foe < walk->foes + lookahead->pursuit.foe_count; foe++) {
        bool is_caught = true;
        for (int i = 0; i < GRID_SIDES; i++) {
            Vec3 way = v3((float)GRID_STEPS[i].x, 0, (float)GRID_STEPS[i].y);
            is_caught &= loop_catches(loop, dungeon_cell_at(vec3_along(foe->feet, way, 0.6f)));
        }
        foe->dead |= is_caught;
    }
    if (walk->has_closed) {
        return;
    }
    float coins = (float)coins_inside(outlook, loop);
    float share = outlook->circuit ? coins / (float)int_max(lookahead->circuit_coins, 1) : 1;
    if (coins > 0 && share > LEAST_SHARE) {
        walk->has_closed = true;
        walk->worth += (outlook->circuit ? CLOSING_WORTH * ramp(LEAST_SHARE, 1, share) : coins) *
                       lookahead->pursuit.weight;
    }
}

static void trail_thread(const Lookahead *lookahead, Walk *walk) {
    Loop loop;
    ThreadStep step = planned_thread_step(&walk->thread, &lookahead->thread, walk->node, &loop);
    if (step.closes) {
        close_loop(lookahead, walk, &loop);
    }
    int lost = walk->has_closed ? 0 : int_min(step.wound_in, walk->laid);
    walk->laid = (int8_t)(walk->laid - lost);
    walk->worth -= UNWINDING_COST * (float)lost * lookahead->pursuit.weight;
}

// A swerve outward still takes him round. One inward leaves coins out.
static void go_round(const Lookahead *lookahead, Walk *walk, Cell from, Cell to) {
    const Circuit *circuit = lookahead->pursuit.outlook->circuit;
    int progress = circuit_progress(circuit, from, to);
    if (walk->has_closed) {
        walk->worth += CIRCUIT_WORTH * lookahead->pursuit.weight;
    } else if (progress != 0 && progress == -walk->spin) {
        walk->worth -= REVERSAL_COST * lookahead->pursuit.weight;
        walk->spin = (int8_t)(circuit->only ? circuit->only : progress);
        walk->laid = 0;
    } else if (progress != 0) {
        float share = circuit_gap(circuit, to) < 0 ? 0.3f : 1;
        walk->worth += share * CIRCUIT_WORTH * lookahead->pursuit.weight;
        walk->spin = (int8_t)progress;
        walk->laid++;
    }
}

static Walk extend(const Lookahead *lookahead, int depth, int parent, int side) {
    const Outlook *outlook = lookahead->pursuit.outlook;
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
    walk.worth -= (wait + DETOUR_COST * (float)outlook->to_goals->from[walk.node]) *
                  lookahead->pursuit.weight;
    walk.worth -= RUT_COST * (float)lookahead->ruts[walk.node] * lookahead->pursuit.weight;
    bool turns_about =
        vec3_dot(walk.velocity, before->velocity) < -0.3f * glm_pow2(lookahead->pursuit.speed);
    walk.worth -= turns_about ? ABOUT_TURN_COST * lookahead->pursuit.weight : 0;
    collect(lookahead, &walk, piece);
    if (outlook->circuit) {
        go_round(lookahead, &walk, outlook->district->cells[before->node], entered);
    }
    if (piece == PIECE_SPRING) { // it throws him over any monster
        walk.safe_until = glm_max(
            walk.safe_until, walk.time + outlook->world->tuning.hop.spring_time - SPRING_MARGIN);
    }
    pursuit_step(&lookahead->pursuit, before, &walk);
    if (!cell_equals(entered, outlook->district->cells[walk.node])) {
        walk.thread = (PlannedThread){0};
    } else if (outlook->plans_loops) {
        trail_thread(lookahead, &walk);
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
    const Outlook *outlook = lookahead->pursuit.outlook;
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
    if (lookahead->last_coins != lookahead->pursuit.outlook->state->coins) {
        lookahead->last_coins = lookahead->pursuit.outlook->state->coins;
        memset(lookahead->ruts, 0, sizeof lookahead->ruts);
    }
    if (node != lookahead->last_node && lookahead->ruts[node] < UINT8_MAX) {
        lookahead->ruts[node]++;
    }
    lookahead->last_node = node;
}

// Those that his thread has taken since he last went the other way.
static int steps_round(const Circuit *circuit, const Lasso *lasso, int spin) {
    int steps = 0;
    for (int i = 1; i < lasso->count; i++) {
        int progress = circuit_progress(circuit, stitch_cell(lasso_stitch(lasso, i - 1)),
                                        stitch_cell(lasso_stitch(lasso, i)));
        steps = progress * spin < 0 ? 0 : steps + progress * spin;
    }
    return steps;
}

Heading lookahead_choose(Lookahead *lookahead, const Outlook *outlook) {
    const Hero *hero = outlook->hero;
    const DungeonTuning *tuning = &outlook->world->tuning;
    Cell here = dungeon_cell_at(hero->body.feet);
    lookahead->pursuit.outlook = outlook;
    lookahead->pursuit.speed = hero_running_speed(hero, outlook->world);
    float waited = glm_min(hero->coin_time, dungeon_seconds(outlook->state));
    lookahead->pursuit.hurt_cost = HURT_COST * ramp(3 * PATIENCE, PATIENCE, waited);
    lookahead->pursuit.weight = 1;
    lookahead->counts[0] = 1;
    lookahead->walks[0][0] = (Walk){.node = (int16_t)district_node(outlook->district, here),
                                    .side = -1,
                                    .feet = hero->body.feet,
                                    .velocity = hero->velocity,
                                    .safe_until = hero->safe_time,
                                    .power_until = hero->power - GEM_MARGIN};
    lookahead->walks[0][0].thread = planned_thread_begin(&lookahead->thread, outlook->district,
                                                         &hero->lasso, (int)tuning->lasso.length);
    if (outlook->circuit) {
        lookahead->circuit_coins = circuit_coins(outlook->circuit, outlook->state, outlook->world);
        lookahead->walks[0][0].spin = (int8_t)circuit_spin_begun(outlook->circuit, hero);
        lookahead->walks[0][0].laid =
            (int8_t)steps_round(outlook->circuit, &hero->lasso, lookahead->walks[0][0].spin);
    }
    wear_rut(lookahead, lookahead->walks[0][0].node);
    pursuit_begin(&lookahead->pursuit, &lookahead->walks[0][0]);
    Heading choice = {here, 1};
    for (int depth = 0; depth < DEPTH; depth++) {
        take_a_step(lookahead, depth);
        lookahead->pursuit.weight *= DISCOUNT;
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
