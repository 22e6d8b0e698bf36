// The bot on the island: out of the cove, round the beacons, to the temple, back to the fight, and
// into the cave.
#include "games/tale/bot/intent.h"
#include "games/tale/rules/beacon.h"
#include "games/tale/rules/minotaur.h"
#include "games/tale/rules/story.h"

static const float NEAR_TEMPLE = 20;
static const float NEAR_THING = 3;
static const float WIDE_BERTH = 4; // outside the Minotaur's leash
static const int PATIENCE = 10 * TICKS_PER_SECOND;

Vec3 bot_way_to(Bot *bot, const TaleState *state, const TaleWorld *world, Vec3 goal) {
    return chart_next(&bot->chart, &world->island, state->features, state->mark.feet, goal);
}

Intent bot_travel(Bot *bot, const TaleState *state, const TaleWorld *world, Vec3 goal) {
    Vec3 point = bot_way_to(bot, state, world, goal);
    Intent intent = intent_run_to(state, world, point);
    if (flat_distance(state->mark.feet, world->island.lintel) < NEAR_THING) {
        intent.buttons |= BUTTON_CROUCH;
    }
    if (minotaur_is_fighting(&state->minotaur) || state->fireball_count > 0) {
        intent.move = bot_dodge(bot, state, world, flat_direction_to(state->mark.feet, point));
    }
    return intent;
}

// `goal`, or a point on the way round the Minotaur's ground if that lies between.
static Vec3 skirt_guardian(const TaleState *state, const TaleWorld *world, Vec3 goal) {
    Vec3 feet = vec3_flat(state->mark.feet);
    Vec3 centre = vec3_flat(world->island.treasure);
    float leash = world->tuning.minotaur.leash_radius;
    if (flat_distance(nearest_on_segment(feet, goal, centre), centre) > leash) {
        return goal;
    }
    float bearing = angle_approach(yaw_to(centre, feet), yaw_to(centre, goal), 20 * DEGREES);
    return vec3_along(centre, direction_of(bearing, 0), leash + WIDE_BERTH);
}

static Intent follow_trails(Bot *bot, const TaleState *state, const TaleWorld *world, Vec3 goal,
                            bool wary) {
    Vec3 point = route_next(&bot->route, world, state->mark.feet, vec3_flat(goal), wary);
    return bot_travel(bot, state, world, wary ? skirt_guardian(state, world, point) : point);
}

// It keeps to the middle of the gully, and jumps and ducks as the logs come.
static Intent leave_cove(const TaleState *state, const TaleWorld *world) {
    const Island *island = &world->island;
    Vec3 feet = state->mark.feet;
    bool lined_up = fabsf(feet.x - island->hurdle.x) < 1.5f || feet.z < island->hurdle.z + 1;
    Vec3 point =
        lined_up ? v3(island->hurdle.x, 0, feet.z - 3) : vec3_add(island->hurdle, v3(0, 0, 4));
    Intent intent = intent_run_to(state, world, point);
    intent.move =
        lined_up && feet.z < island->hurdle.z + 4 ? flat_direction_to(feet, point) : intent.move;
    float to_hurdle = feet.z - island->hurdle.z;
    if (to_hurdle > 0 && to_hurdle < 1.5f && !(state->held_buttons & BUTTON_JUMP)) {
        intent.buttons |= BUTTON_JUMP;
    }
    intent.buttons |= fabsf(feet.z - island->lintel.z) < 1.5f ? BUTTON_CROUCH : 0;
    return intent;
}

bool bot_is_in_cove(const TaleState *state, const TaleWorld *world) {
    const Island *island = &world->island;
    Vec3 feet = state->mark.feet;
    bool in_gully = fabsf(feet.x - island->lintel.x) < 3 && feet.z > island->lintel.z - 1;
    return in_gully || flat_distance(feet, island->beach) < 17;
}

// It stays by the fire, and goes after the pack only if that does not come.
static Intent guard_beacon(Bot *bot, const TaleState *state, const TaleWorld *world, int beacon) {
    Vec3 feet = state->mark.feet;
    Vec3 pack = beacon_goal(state, world, beacon);
    if (state->tick - bot->last_kill_tick > PATIENCE) {
        Intent hunt = bot_travel(bot, state, world, skirt_guardian(state, world, vec3_flat(pack)));
        hunt.move = flat_distance(feet, pack) < NEAR_THING ? intent_sidestep(state, world, pack)
                                                           : hunt.move;
        return hunt;
    }
    Intent intent = {.look_at = vec3_raised(pack, 1)};
    if (flat_distance(feet, world->beacons[beacon]) > 2 * NEAR_THING) {
        intent.move = bot_travel(bot, state, world, world->beacons[beacon]).move;
    }
    return intent;
}

static Intent tend_beacon(Bot *bot, const TaleState *state, const TaleWorld *world, int beacon) {
    if (beacon_is_kindled(state, beacon)) {
        return guard_beacon(bot, state, world, beacon);
    }
    bot->last_kill_tick = state->tick;
    return flat_distance(state->mark.feet, world->beacons[beacon]) < NEAR_THING
               ? intent_use(state, world, world->beacons[beacon])
               : follow_trails(bot, state, world, world->beacons[beacon], true);
}

static Vec3 guardians_post(const TaleWorld *world) {
    return world->island.waynet.markers[WAYNET_HOME].position;
}

// It walks up and fires, as anyone would who had not been told better.
static Intent call_on_guardian(Bot *bot, const TaleState *state, const TaleWorld *world) {
    const float range = 24;
    const Minotaur *minotaur = &state->minotaur;
    if (flat_distance(state->mark.feet, minotaur->feet) < range || minotaur_is_fighting(minotaur)) {
        return bot_in_fight(bot, state, world);
    }
    if (flat_distance(state->mark.feet, world->island.treasure) < range) {
        return bot_travel(bot, state, world,
                          world->island.waynet.markers[minotaur->marker].position);
    }
    return follow_trails(bot, state, world, guardians_post(world), false);
}

// Makes for the ground before a thing that faces `yaw`, and uses it from there.
static Intent fetch(Bot *bot, const TaleState *state, const TaleWorld *world, Vec3 thing,
                    float yaw) {
    Vec3 offset = vec3_turned(vec3_sub(state->mark.feet, thing), -yaw);
    if (offset.z > 0 && offset.z < 12 && fabsf(offset.x) < 1.2f && state->fireball_count == 0) {
        return intent_use(state, world, thing);
    }
    return bot_travel(bot, state, world, vec3_along(thing, direction_of(yaw, 0), 5));
}

// The empty plinth stands in the middle of the way in, and must be steered round.
static Intent enter_cave(Bot *bot, const TaleState *state, const TaleWorld *world) {
    const Island *island = &world->island;
    Vec3 offset = vec3_sub(state->mark.feet, island->cave_mouth);
    if (offset.z < -1 || offset.z > 12 || fabsf(offset.x) > 3) {
        return bot_travel(bot, state, world, vec3_add(island->treasure, v3(0, 0, 5)));
    }
    Intent intent = intent_use(state, world, island->cave_mouth);
    intent.move = intent_steer(state, world, intent.move);
    return intent;
}

Intent bot_seek_stone(Bot *bot, const TaleState *state, const TaleWorld *world, int stone) {
    Vec3 foot = vec3_flat(world->stones[stone].position);
    bot->route.is_planned = false; // it must find the trail again afterwards
    if (flat_distance(state->mark.feet, foot) < NEAR_THING) {
        return intent_read(state, world, stone);
    }
    bool guarded = state->minotaur.mode != MINOTAUR_DEAD;
    return bot_travel(bot, state, world, guarded ? skirt_guardian(state, world, foot) : foot);
}

static Intent seek_temple(Bot *bot, const TaleState *state, const TaleWorld *world) {
    const Island *island = &world->island;
    Objective objective = story_objective(state, world);
    int beacon = beacon_next(state, world);
    Vec3 way_out;
    if (objective == OBJECTIVE_FLEE && story_destination(state, world, &way_out)) {
        bot->route.is_planned = false;
        return bot_travel(bot, state, world, way_out);
    }
    bool is_curious = bot->plan.casual || bot->meets_guardian_first;
    if (is_curious &&
        (objective == OBJECTIVE_FIND_TREASURE || objective == OBJECTIVE_FACE_GUARDIAN)) {
        return call_on_guardian(bot, state, world);
    }
    if (beacon >= 0) {
        return tend_beacon(bot, state, world, beacon);
    }
    return flat_distance(state->mark.feet, island->temple_door) < NEAR_TEMPLE
               ? fetch(bot, state, world, island->temple_door, island->temple_yaw)
               : follow_trails(bot, state, world, island->temple_front, true);
}

Intent bot_on_island(Bot *bot, const TaleState *state, const TaleWorld *world) {
    const Island *island = &world->island;
    int stone = bot->plan.casual ? -1 : bot_next_stone(bot, state, world);
    if (bot_is_in_cove(state, world) && stone != 0) {
        return leave_cove(state, world);
    }
    if (stone >= 0) {
        return bot_seek_stone(bot, state, world, stone);
    }
    if (state->minotaur.mode == MINOTAUR_DEAD) {
        return enter_cave(bot, state, world);
    }
    if (!state->has_balm) {
        return seek_temple(bot, state, world);
    }
    bot->has_closed_in |=
        flat_distance(state->mark.feet, island->treasure) < world->tuning.minotaur.leash_radius;
    return bot->has_closed_in ? bot_in_fight(bot, state, world)
                              : follow_trails(bot, state, world, guardians_post(world), false);
}
