#include "games/tale/bot/journey.h"

#include "games/tale/bot/fight.h"
#include "games/tale/bot/skirmish.h"
#include "games/tale/bot/stones.h"
#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/story/goals.h"
#include "games/tale/rules/thread/thread.h"

static const float NEAR_DOOR = 20;
static const float NEAR_THING = 3;
static const float WIDE_BERTH = 4; // outside a guardian's leash
static const float HERB_SIGHT = 18;
static const float HERB_WALK = 30;
static const int PATIENCE = 10 * TICKS_PER_SECOND;

static bool guardian_fights(const Mind *mind) {
    return mind->guardian && actor_is_fighting(mind->guardian);
}

static Intent travel(const Mind *mind, Vec3 goal) {
    const Cove *cove = &mind->level->island->cove;
    Vec3 feet = mind->mark->feet;
    Vec3 point = chart_next(&mind->bot->chart, &mind->place, mind_layout(mind), feet, goal);
    Intent intent = intent_run_to(mind, point);
    if (cove->exists && flat_distance(feet, cove->lintel) < NEAR_THING) {
        intent.buttons |= BUTTON_CROUCH;
    }
    if (guardian_fights(mind) || mind->state->fireball_count > 0) {
        intent.move = fight_dodge(mind, flat_direction_to(feet, point));
    }
    return intent;
}

// The ground of a living guardian; of no size if there is none, or if the goal lies on it.
static Body ground_to_avoid(const Mind *mind, Vec3 goal) {
    if (!mind->guardian || !actor_is_about(mind->guardian)) {
        return (Body){0};
    }
    Body ground = {vec3_flat(actor_spawn(mind->guardian, mind->world)->home),
                   mind->world->tuning.minotaur.leash_radius};
    return flat_distance(goal, ground.feet) < ground.radius ? (Body){0} : ground;
}

// `goal`, or a point on the way round that ground if it lies between.
static Vec3 skirt(const Mind *mind, Body ground, Vec3 goal) {
    Vec3 feet = vec3_flat(mind->mark->feet);
    if (ground.radius == 0 ||
        flat_distance(nearest_on_segment(feet, goal, ground.feet), ground.feet) > ground.radius) {
        return goal;
    }
    float bearing =
        angle_approach(yaw_to(ground.feet, feet), yaw_to(ground.feet, goal), 20 * DEGREES);
    return vec3_along(ground.feet, direction_of(bearing, 0), ground.radius + WIDE_BERTH);
}

static Intent go_warily_to(const Mind *mind, Vec3 goal) {
    return travel(mind, skirt(mind, ground_to_avoid(mind, goal), vec3_flat(goal)));
}

static Intent follow_trails(const Mind *mind, Vec3 goal) {
    Body ground = ground_to_avoid(mind, goal);
    Vec3 point = route_next(&mind->bot->route, &mind->level->island->terrain, mind->mark->feet,
                            vec3_flat(goal), ground);
    return travel(mind, skirt(mind, ground, point));
}

static bool is_in_cove(const Cove *cove, Vec3 point) {
    bool in_gully = fabsf(point.x - cove->lintel.x) < 3 && point.z > cove->lintel.z - 1 &&
                    point.z < cove->beach.z;
    return cove->exists && (in_gully || flat_distance(point, cove->beach) < COVE_RADIUS);
}

// It keeps to the middle of the gully, and jumps and ducks as the logs come.
static Intent leave_cove(const Mind *mind) {
    const Cove *cove = &mind->level->island->cove;
    Vec3 feet = mind->mark->feet;
    bool lined_up = fabsf(feet.x - cove->hurdle.x) < 1.5f || feet.z < cove->hurdle.z + 1;
    Vec3 point = lined_up ? v3(cove->hurdle.x, 0, feet.z - 3) : vec3_add(cove->hurdle, v3(0, 0, 4));
    Intent intent = intent_run_to(mind, point);
    intent.move =
        lined_up && feet.z < cove->hurdle.z + 4 ? flat_direction_to(feet, point) : intent.move;
    float to_hurdle = feet.z - cove->hurdle.z;
    if (to_hurdle > 0 && to_hurdle < 1.5f && !(mind->mark->held_buttons & BUTTON_JUMP)) {
        intent.buttons |= BUTTON_JUMP;
    }
    intent.buttons |= fabsf(feet.z - cove->lintel.z) < 1.5f ? BUTTON_CROUCH : 0;
    return intent;
}

// A creature that turns shot cannot be run down: it has to be let spring.
static bool must_bide(const Mind *mind) {
    bool bides = false;
    EACH_ACTOR(const Actor, actor, mind->state, mind->level) {
        bides |= actor_is_fighting(actor) && actor_kind(actor)->shrugs_off &&
                 flat_distance(actor->feet, mind->mark->feet) < 3 * NEAR_THING;
    }
    return bides;
}

// It stays by the fire, unless an echo does that for it, and goes after the wave only if that does
// not come.
static Intent guard_beacon(const Mind *mind, Vec3 beacon, Vec3 wave) {
    Vec3 feet = mind->mark->feet;
    if (mind->state->tick - mind->bot->last_kill_tick > PATIENCE && !must_bide(mind)) {
        Intent hunt = go_warily_to(mind, wave);
        hunt.move =
            flat_distance(feet, wave) < NEAR_THING ? intent_sidestep(mind, wave) : hunt.move;
        return hunt;
    }
    Intent intent = {.look_at = vec3_raised(wave, 1)};
    if (flat_distance(feet, beacon) > 2 * NEAR_THING && echoes_count(mind->state) == 0) {
        intent.move = travel(mind, beacon).move;
    }
    return intent;
}

// It walks up and fires, as anyone would who had not been told better.
static Intent call_on_guardian(const Mind *mind) {
    const float range = 24;
    const Actor *guardian = mind->guardian;
    const Spawn *spawn = actor_spawn(guardian, mind->world);
    if (flat_distance(mind->mark->feet, guardian->feet) < range || actor_is_fighting(guardian)) {
        return fight(mind);
    }
    if (flat_distance(mind->mark->feet, spawn->home) < range) {
        return travel(mind, spawn->waynet
                                ? spawn->waynet->markers[guardian->guardian.marker].position
                                : guardian->feet);
    }
    return follow_trails(mind, spawn->post.feet);
}

static Intent slay_guardian(const Mind *mind) {
    mind->bot->has_closed_in |= fight_is_on(mind);
    return mind->bot->has_closed_in
               ? fight(mind)
               : follow_trails(mind, actor_spawn(mind->guardian, mind->world)->post.feet);
}

// Steps can be climbed only from the front, so it lines up with a door that has them.
static Intent climb_to_door(const Mind *mind, const Device *door) {
    Vec3 offset = vec3_turned(vec3_sub(mind->mark->feet, door->position), -door->yaw);
    if (flat_distance(mind->mark->feet, door->position) >= NEAR_DOOR) {
        return follow_trails(mind, door->exit.front);
    }
    if (offset.z > 0 && offset.z < 12 && fabsf(offset.x) < 1.2f &&
        mind->state->fireball_count == 0) {
        return intent_use(mind, door);
    }
    return travel(mind, vec3_along(door->position, direction_of(door->yaw, 0), 5));
}

// Something may stand between its front and the exit itself, to be steered round.
static Intent take_exit(const Mind *mind, const Device *exit) {
    const float step = 0.5f;
    if (exit->position.y > place_ground(&mind->place, exit->position).y + step) {
        return climb_to_door(mind, exit);
    }
    Vec3 offset = vec3_turned(vec3_sub(mind->mark->feet, exit->position), -exit->yaw);
    if (offset.z < -1 || offset.z > flat_distance(exit->exit.front, exit->position) + 2.6f ||
        fabsf(offset.x) > 3) {
        return travel(mind, exit->exit.front);
    }
    Intent intent = intent_use(mind, exit);
    intent.move = intent_steer(mind, intent.move);
    return intent;
}

static Intent pursue_goal(const Mind *mind) {
    Bot *bot = mind->bot;
    const Goal *goal = mind->goal;
    Vec3 feet = mind->mark->feet;
    Vec3 destination = goal_destination(goal, mind->state, mind->world, feet);
    const Device *device = goal_device(goal, mind->world);
    const Actor *actor = goal_actor(goal, mind->state, feet);
    if (goal->verb == GOAL_FLEE) {
        bot->route.is_planned = false;
        return travel(mind, destination);
    }
    if (goal->verb == GOAL_GUARD) {
        return guard_beacon(mind, device->position, destination);
    }
    if (actor && actor == mind->guardian && goal->verb != GOAL_REACH) {
        return goal->verb == GOAL_MEET ? call_on_guardian(mind) : slay_guardian(mind);
    }
    if (device && device->kind == &EXIT) {
        return take_exit(mind, device);
    }
    bot->last_kill_tick = mind->state->tick;
    if (flat_distance(feet, destination) < NEAR_THING) {
        return intent_finish(mind, destination);
    }
    return actor ? go_warily_to(mind, destination) : follow_trails(mind, destination);
}

static Intent fetch_stone(const Mind *mind, const Device *stone) {
    mind->bot->route.is_planned = false; // it must find the trail again afterwards
    return flat_distance(mind->mark->feet, stone->position) < NEAR_THING
               ? intent_use(mind, stone)
               : go_warily_to(mind, stone->position);
}

static Intent go_on(const Mind *mind) {
    const Cove *cove = &mind->level->island->cove;
    const Device *stone = mind->bot->plan.casual ? NULL : stones_wanted(mind);
    if (!stone && !mind->goal) {
        return intent_wait(mind);
    }
    Vec3 destination =
        stone ? stone->position
              : goal_destination(mind->goal, mind->state, mind->world, mind->mark->feet);
    if (is_in_cove(cove, mind->mark->feet) && !is_in_cove(cove, destination)) {
        return leave_cove(mind);
    }
    return stone ? fetch_stone(mind, stone) : pursue_goal(mind);
}

static const Device *herb_to_take(const Mind *mind) {
    const Device *nearest = NULL;
    float least = mind_health_share(mind) < BOT_HURT_SHARE ? HERB_WALK : 0;
    EACH_DEVICE(herb, mind->world, mind->level) {
        float distance = flat_distance(mind->mark->feet, herb->position);
        if (herb->kind == &HERB && mind_notices(mind, herb, 0.5f, HERB_SIGHT) &&
            !device_state(mind->state, mind->world, herb).on &&
            device_exists(herb, mind->state, mind->world) && distance < least) {
            nearest = herb;
            least = distance;
        }
    }
    return nearest;
}

static Intent wander(const Mind *mind) {
    const Device *stone = stones_seen(mind);
    const Device *herb = herb_to_take(mind);
    if (guardian_fights(mind)) {
        return go_on(mind);
    }
    if (herb && !is_in_cove(&mind->level->island->cove, mind->mark->feet)) {
        mind->bot->route.is_planned = false;
        return travel(mind, herb->position);
    }
    return stone ? fetch_stone(mind, stone) : go_on(mind);
}

Intent journey_think(const Mind *mind) {
    Intent intent = mind->bot->plan.casual ? wander(mind) : go_on(mind);
    return skirmish(mind, guardian_fights(mind) ? fight_heed_warnings(mind, intent) : intent);
}
