#include "games/dungeon/bot/pursuit.h"

static const float NEARNESS_COST = 2;
static const float KILL_WORTH = 4;
static const float CAUGHT_WITHIN = 1.1f; // metres
static const float WARY_WITHIN = 3;
static const float DOZERS_HASTE = 1.15f; // as they close up

static Vec3 place_of(const Pursuit *pursuit, int node) {
    return dungeon_centre(pursuit->outlook->district->cells[node]);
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

static Foe foe_from(const Pursuit *pursuit, int sighting) {
    const Outlook *outlook = pursuit->outlook;
    Vec3 feet = outlook->threats->places[sighting];
    const Manner *manner = &outlook->threats->manners[sighting];
    return (Foe){feet, manner->pause_time,
                 (int16_t)district_node(outlook->district, dungeon_cell_at(feet)),
                 manner->chasing || outlook->hero->power > 0};
}

void pursuit_begin(Pursuit *pursuit, Walk *start) {
    const Outlook *outlook = pursuit->outlook;
    const Steps *to_hero = district_steps_to(outlook->district, start->node);
    int steps[SIGHTINGS_MAX];
    int dozers = 0;
    int most_dozers = outlook->hero->power > 0 ? FOES_MAX - 1 : 2; // the rest follow behind these
    for (int i = 0; i < outlook->threats->count; i++) {
        int node = district_node(outlook->district, dungeon_cell_at(outlook->threats->places[i]));
        steps[i] = node == DISTRICT_OUTSIDE ? DISTRICT_FAR : to_hero->from[node];
    }
    for (pursuit->foe_count = 0; pursuit->foe_count < FOES_MAX; pursuit->foe_count++) {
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
        pursuit->sightings[pursuit->foe_count] = nearest;
        start->foes[pursuit->foe_count] = foe_from(pursuit, nearest);
    }
}

static void get_hurt(const Pursuit *pursuit, Walk *walk) {
    if (walk->time >= walk->safe_until) {
        walk->worth -= pursuit->hurt_cost * pursuit->weight;
        walk->safe_until = walk->time + pursuit->outlook->world->tuning.hero.safe_time - 0.5f;
    }
}

static const Manner *manner_of(const Pursuit *pursuit, int foe) {
    return &pursuit->outlook->threats->manners[pursuit->sightings[foe]];
}

static bool is_off_limits(const Pursuit *pursuit, int foe, int node) {
    const Manner *manner = manner_of(pursuit, foe);
    return manner->temperament == WARDEN &&
           flat_distance(manner->post, place_of(pursuit, node)) >
               pursuit->outlook->world->tuning.monster.warden_range + 1;
}

// The side of him that lies away from the nearest other chaser; -1 if there is none.
static int far_side(const Pursuit *pursuit, const Walk *walk, int flanker, const Steps *to_hero) {
    int partner = -1;
    for (int i = 0; i < pursuit->foe_count; i++) {
        const Foe *foe = &walk->foes[i];
        if (i != flanker && foe->awake && !foe->dead &&
            (partner < 0 || to_hero->from[foe->node] < to_hero->from[partner])) {
            partner = foe->node;
        }
    }
    return partner < 0 ? -1
                       : dungeon_side_of(
                             vec3_sub(place_of(pursuit, walk->node), place_of(pursuit, partner)));
}

static const Steps *steps_to_quarry(const Pursuit *pursuit, const Walk *walk, int index,
                                    const Steps *to_hero) {
    District *district = pursuit->outlook->district;
    Temperament temperament = manner_of(pursuit, index)->temperament;
    if (temperament != AMBUSHER && temperament != FLANKER) {
        return to_hero;
    }
    int side = temperament == AMBUSHER ? walk->side : far_side(pursuit, walk, index, to_hero);
    int lead = (int)(pursuit->outlook->world->tuning.monster.lead / DUNGEON_CELL);
    int node = walk->node;
    for (int i = 0; i < lead && side >= 0 && district->onward[node][side] != DISTRICT_OUTSIDE;
         i++) {
        node = district->onward[node][side];
    }
    return district_steps_to(district, node);
}

static float speed_of(const Pursuit *pursuit, const Foe *foe, int index, bool flees) {
    const DungeonWorld *world = pursuit->outlook->world;
    const DungeonTuning *tuning = &world->tuning;
    float speed = flees ? tuning->monster.flee_speed : tuning->monster.speed;
    if (manner_of(pursuit, index)->temperament == DOZER) {
        speed = flees ? 0 : DOZERS_HASTE * tuning->dozer.speed_share * pursuit->speed;
    }
    return speed * dungeon_difficulty(pursuit->outlook->state, world)->monster_speed *
           dungeon_going(world, foe->feet);
}

// For the time of one step: straight at him if nothing is in the way, or else from cell to cell.
static void move_foe(const Pursuit *pursuit, const Walk *before, Walk *walk, int index, bool sees) {
    District *district = pursuit->outlook->district;
    Foe *foe = &walk->foes[index];
    bool flees = walk->time < walk->power_until;
    float seconds = walk->time - glm_max(before->time, foe->still_until);
    if (seconds <= 0) {
        return;
    }
    Vec3 goal = vec3_lerp(before->feet, walk->feet, 0.7f);
    if (flees || !sees) {
        const Steps *steps = district_steps_to(district, walk->node);
        steps = flees ? steps : steps_to_quarry(pursuit, walk, index, steps);
        goal = place_of(pursuit, best_neighbour(district, steps, foe->node, flees ? -1 : 1));
        foe->feet =
            flat_distance(foe->feet, goal) > 2 * DUNGEON_CELL ? goal : foe->feet; // a teleporter
    }
    foe->feet = vec3_toward(foe->feet, goal, seconds * speed_of(pursuit, foe, index, flees));
    int node = district_node(district, dungeon_cell_at(foe->feet));
    foe->node = (int16_t)(node == DISTRICT_OUTSIDE ? foe->node : node);
}

// The least length of a vector that changes evenly from one to the other.
static float least_gap(Vec3 from, Vec3 to) {
    Vec3 change = vec3_sub(to, from);
    float share = -vec3_dot(from, change) / glm_max(vec3_dot(change, change), 1e-6f);
    return vec3_norm(vec3_along(from, change, glm_clamp(share, 0.3f, 1)));
}

static void meet_foe(const Pursuit *pursuit, const Walk *before, Walk *walk, int index) {
    const DungeonTuning *tuning = &pursuit->outlook->world->tuning;
    Foe *foe = &walk->foes[index];
    Vec3 apart = vec3_sub(foe->feet, before->feet);
    if (!foe->awake && vec3_dot(apart, apart) > glm_pow2(tuning->monster.sight + WARY_WITHIN)) {
        return;
    }
    bool powered = walk->time < walk->power_until;
    bool sees = district_is_clear(pursuit->outlook->district, foe->node, before->node);
    if (!foe->awake && sees && vec3_norm(apart) <= tuning->monster.sight) {
        foe->awake = true;
        foe->still_until = before->time + tuning->monster.startle_time;
    }
    bool moves = foe->awake && (powered || !is_off_limits(pursuit, index, walk->node));
    if (moves) {
        move_foe(pursuit, before, walk, index, sees);
    }
    Vec3 ends_apart = vec3_sub(foe->feet, walk->feet);
    bool has_flown = flat_distance(before->feet, walk->feet) > 2 * DUNGEON_CELL;
    float gap = least_gap(has_flown ? ends_apart : apart, ends_apart);
    if (powered) {
        foe->dead = gap < CAUGHT_WITHIN;
        // A lap is not worth breaking off for it.
        bool is_lapping = pursuit->outlook->circuit && walk->laid > 0 && !walk->has_closed;
        walk->worth += foe->dead ? (is_lapping ? 1 : KILL_WORTH) * pursuit->weight : 0;
    } else if (gap < CAUGHT_WITHIN) {
        get_hurt(pursuit, walk);
        foe->still_until = walk->time + tuning->monster.gloat_time;
    } else if (moves && gap < WARY_WITHIN) {
        float wariness = NEARNESS_COST * pursuit->hurt_cost / HURT_COST;
        walk->worth -= wariness * glm_pow2(ramp(WARY_WITHIN, CAUGHT_WITHIN, gap)) * pursuit->weight;
    }
}

void pursuit_step(const Pursuit *pursuit, const Walk *before, Walk *walk) {
    for (int i = 0; i < pursuit->foe_count; i++) {
        if (!walk->foes[i].dead) {
            meet_foe(pursuit, before, walk, i);
        }
    }
}
