// The bot in the temple: the shortest way to the Balm and out, shooting whatever it meets.
#include "tale/bot/intent.h"
#include "tale/rules/critter.h"
#include "tale/rules/gun.h"
#include "tale/rules/mark.h"

static const Critter *nearest_in_sight(const State *state, const World *world) {
    Place place = state_place(state, world);
    Vec3 eye = mark_eye(&state->mark);
    const Critter *nearest = NULL;
    float least = glm_min(world->tuning.critter.sight + 2, gun_tuning(state, world)->range - 1);
    for (int i = 0; i < state->critter_count; i++) {
        const Critter *critter = &state->critters[i];
        float distance = flat_distance(critter->feet, eye);
        if (critter->mode != CRITTER_DEAD && distance < least &&
            place_line_is_clear(&place, eye, critter_eye(critter, world))) {
            nearest = critter;
            least = distance;
        }
    }
    return nearest;
}

static Intent advance(Bot *bot, const State *state, const World *world) {
    const TempleMap *map = &world->temple;
    int stone = bot_next_stone(bot, state, world);
    Cell goal = state->has_balm ? map->doorstep : map->balm;
    if (stone >= 0) {
        goal = temple_cell_at(world->stones[stone].position);
    }
    if (!cell_equals(goal, bot->field_goal)) {
        path_field_fill(&bot->field, &map->grid, goal);
        bot->field_goal = goal;
    }
    Cell here = temple_cell_at(state->mark.feet);
    Cell next = path_next(&bot->field, &map->grid, here);
    if (stone >= 0) {
        return cell_equals(here, goal) ? intent_read(state, world, stone)
                                       : intent_run_to(state, world, temple_centre(next));
    }
    if (!state->has_balm && cell_equals(next, goal)) {
        return intent_use(state, world, temple_centre(goal));
    }
    for (int side = 0; side < GRID_SIDES && cell_equals(here, goal); side++) {
        Vec3 door;
        if (temple_door_at(map, here, side, &door)) {
            return intent_use(state, world, door);
        }
    }
    return intent_run_to(state, world, temple_centre(next));
}

Intent bot_in_temple(Bot *bot, const State *state, const World *world) {
    Intent intent = advance(bot, state, world);
    const Critter *critter = nearest_in_sight(state, world);
    if (!critter) {
        return intent_top_up(state, world, intent);
    }
    // It walks on while it shoots, so that a critter glimpsed round a corner comes into full view.
    intent.look_at = critter_eye(critter, world);
    intent.shoot = true;
    intent.buttons = 0;
    if (flat_distance(critter->feet, state->mark.feet) < 4) {
        intent.move = v3(0, 0, 0);
    }
    return intent;
}
