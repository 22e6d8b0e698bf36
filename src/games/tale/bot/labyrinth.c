// The bot in the temple: the shortest way to the Balm and out, shooting whatever it meets.
#include "games/tale/bot/intent.h"
#include "games/tale/rules/beacon.h"
#include "games/tale/rules/critter.h"
#include "games/tale/rules/gun.h"
#include "games/tale/rules/mark.h"

static const Critter *nearest_in_sight(const TaleState *state, const TaleWorld *world) {
    Place place = state_place(state, world);
    Vec3 eye = mark_eye(&state->mark);
    const Critter *nearest = NULL;
    float least = glm_min(world->tuning.critter.sight + 2, gun_tuning(state, world)->range - 1);
    for (int i = 0; i < state->critter_count; i++) {
        const Critter *critter = &state->critters[i];
        float distance = flat_distance(critter->feet, eye);
        if (critter_is_about(critter) && critter->place == state->place && distance < least &&
            place_line_is_clear(&place, eye, critter_eye(critter, world))) {
            nearest = critter;
            least = distance;
        }
    }
    return nearest;
}

Cell bot_temple_goal(const TaleState *state, const TaleWorld *world) {
    int beacon = beacon_next(state, world);
    if (beacon >= 0) {
        return temple_cell_at(beacon_goal(state, world, beacon));
    }
    return state->has_balm ? world->temple.doorstep : world->temple.balm;
}

Intent bot_walk_temple(const TaleState *state, const TaleWorld *world, int stone, Cell goal,
                       Cell next) {
    const TempleMap *map = &world->temple;
    Cell here = temple_cell_at(state->mark.feet);
    if (stone >= 0 && cell_equals(here, goal)) {
        return intent_read(state, world, stone);
    }
    int beacon = beacon_next(state, world);
    if (beacon >= 0 && !beacon_is_kindled(state, beacon) &&
        cell_equals(next, temple_cell_at(world->beacons[beacon]))) {
        return intent_use(state, world, world->beacons[beacon]);
    }
    if (beacon < 0 && !state->has_balm && cell_equals(next, map->balm)) {
        return intent_use(state, world, temple_centre(map->balm));
    }
    for (int side = 0; side < GRID_SIDES && state->has_balm && cell_equals(here, goal); side++) {
        Vec3 door;
        if (temple_door_at(map, here, side, &door)) {
            return intent_use(state, world, door);
        }
    }
    return intent_run_to(state, world, temple_centre(next));
}

Intent bot_in_temple(Bot *bot, const TaleState *state, const TaleWorld *world) {
    const TempleMap *map = &world->temple;
    int stone = bot_next_stone(bot, state, world);
    Cell goal = bot_temple_goal(state, world);
    if (stone >= 0) {
        goal = temple_cell_at(world->stones[stone].position);
    }
    if (!cell_equals(goal, bot->field_goal)) {
        path_field_fill(&bot->field, &map->grid, goal);
        bot->field_goal = goal;
    }
    Cell next = path_next(&bot->field, &map->grid, temple_cell_at(state->mark.feet));
    return bot_walk_temple(state, world, stone, goal, next);
}

Intent bot_fend_off_critters(const Bot *bot, const TaleState *state, const TaleWorld *world,
                             Intent intent) {
    const Critter *critter = nearest_in_sight(state, world);
    if (!critter) {
        return intent_top_up(state, world, intent);
    }
    // It walks on while it shoots, so that a critter glimpsed round a corner comes into full view.
    intent.look_at = critter_eye(critter, world);
    intent.shoot = critter->mode != CRITTER_RISE || critter->mode_time > CRITTER_RISE_SECONDS / 2;
    intent.buttons = 0;
    Attack spray = bot->casual.senses.attacks[ATTACK_SPRAY];
    bool dodges = bot->plan.casual ? spray.under_way && !spray.overlooked
                                   : critter->mode == CRITTER_SPRAY || state->fireball_count > 0;
    if (dodges) {
        intent.move = intent_sidestep(state, world, critter->feet);
    } else if (flat_distance(critter->feet, state->mark.feet) < 4) {
        intent.move = v3(0, 0, 0);
    }
    return intent;
}
