// The bot on the island: along the trails to the temple, back to the fight, and into the cave.
#include "tale/bot/intent.h"
#include "tale/rules/minotaur.h"
#include "tale/rules/story.h"

// A stretch of a trail, walked from one of its points to another.
typedef struct {
    TrailId trail;
    int first, last;
} Leg;

enum { LEG_BEACH, LEG_VISIT, LEG_RETREAT, LEG_TEMPLE, LEG_DOOR, LEG_BACK, LEG_FIGHT };

static const Leg LEGS[] = {
    [LEG_BEACH] = {TRAIL_FROM_BEACH, 1, 6}, [LEG_VISIT] = {TRAIL_TO_CAVE, 1, 2},
    [LEG_RETREAT] = {TRAIL_TO_CAVE, 1, 0},  [LEG_TEMPLE] = {TRAIL_TO_TEMPLE, 1, 6},
    [LEG_BACK] = {TRAIL_BACK, 0, 2},
};

static const float NEAR_TEMPLE = 20;
static const float NEAR_STONE = 3;
static const float WIDE_BERTH = 4; // outside the Minotaur's leash

static void begin_leg(Bot *bot, int leg) {
    bot->leg = leg;
    bot->waypoint = leg < COUNT_OF(LEGS) ? LEGS[leg].first : 0;
}

void bot_find_leg(Bot *bot, const State *state, const World *world) {
    static const int OUTWARD[] = {LEG_BEACH, LEG_TEMPLE};
    Vec3 feet = state->mark.feet;
    bool near_temple = state->place == PLACE_TEMPLE ||
                       flat_distance(feet, world->island.temple_door) < NEAR_TEMPLE;
    if (state->has_balm || near_temple) {
        begin_leg(bot, !near_temple ? LEG_FIGHT : state->has_balm ? LEG_BACK : LEG_DOOR);
        return;
    }
    float least = FLT_MAX;
    for (int i = 0; i < COUNT_OF(OUTWARD); i++) {
        Leg leg = LEGS[OUTWARD[i]];
        for (int point = leg.first; point <= leg.last; point++) {
            float distance = flat_distance(feet, trail_point(&TRAILS[leg.trail], point));
            if (distance < least) {
                least = distance;
                bot->leg = OUTWARD[i];
                bot->waypoint = point;
            }
        }
    }
    // A new player goes where the compass points, and knows nothing of the temple yet.
    if (bot->plan.casual && story_objective(state) == OBJECTIVE_FIND_TREASURE &&
        bot->leg == LEG_TEMPLE) {
        bot->leg = LEG_BEACH;
        bot->waypoint = LEGS[LEG_BEACH].last;
    }
}

Vec3 bot_way_to(Bot *bot, const State *state, const World *world, Vec3 goal) {
    return chart_next(&bot->chart, &world->island, state->features, state->mark.feet, goal);
}

Intent bot_travel(Bot *bot, const State *state, const World *world, Vec3 goal) {
    Vec3 point = bot_way_to(bot, state, world, goal);
    Intent intent = intent_run_to(state, world, point);
    if (minotaur_is_fighting(&state->minotaur) || state->fireball_count > 0) {
        intent.move = bot_dodge(bot, state, world, flat_direction_to(state->mark.feet, point));
    }
    return intent;
}

// `goal`, or a point on the way round the Minotaur's ground if that lies between.
static Vec3 skirt_guardian(const State *state, const World *world, Vec3 goal) {
    Vec3 feet = vec3_flat(state->mark.feet);
    Vec3 centre = vec3_flat(world->island.treasure);
    float leash = world->tuning.minotaur.leash_radius;
    if (flat_distance(nearest_on_segment(feet, goal, centre), centre) > leash) {
        return goal;
    }
    float bearing = angle_approach(yaw_to(centre, feet), yaw_to(centre, goal), 20 * DEGREES);
    return vec3_along(centre, direction_of(bearing, 0), leash + WIDE_BERTH);
}

static bool calls_on_guardian(const Bot *bot, const State *state) {
    return bot->plan.casual ? story_objective(state) == OBJECTIVE_FIND_TREASURE
                            : bot->meets_guardian_first;
}

static Intent follow_trail(Bot *bot, const State *state, const World *world) {
    Leg leg = LEGS[bot->leg];
    Vec3 point = trail_point(&TRAILS[leg.trail], bot->waypoint);
    bool keeps_away = bot->leg == LEG_BEACH || bot->leg == LEG_TEMPLE;
    if (flat_distance(state->mark.feet, point) < 1.2f) {
        if (bot->waypoint != leg.last) {
            bot->waypoint += leg.last > leg.first ? 1 : -1;
        } else if (bot->leg == LEG_BEACH && !calls_on_guardian(bot, state)) {
            begin_leg(bot, LEG_TEMPLE);
        } else {
            begin_leg(bot, bot->leg + 1);
        }
    }
    return bot_travel(bot, state, world, keeps_away ? skirt_guardian(state, world, point) : point);
}

// Makes for the ground before a thing that faces `yaw`, and uses it from there.
static Intent fetch(Bot *bot, const State *state, const World *world, Vec3 thing, float yaw) {
    Vec3 offset = vec3_turned(vec3_sub(state->mark.feet, thing), -yaw);
    if (offset.z > 0 && offset.z < 12 && fabsf(offset.x) < 1.2f && state->fireball_count == 0) {
        return intent_use(state, world, thing);
    }
    return bot_travel(bot, state, world, vec3_along(thing, direction_of(yaw, 0), 5));
}

// The empty plinth stands in the middle of the way in, and must be steered round.
static Intent enter_cave(Bot *bot, const State *state, const World *world) {
    const Island *island = &world->island;
    Vec3 offset = vec3_sub(state->mark.feet, island->cave_mouth);
    if (offset.z < -1 || offset.z > 12 || fabsf(offset.x) > 3) {
        return bot_travel(bot, state, world, vec3_add(island->treasure, v3(0, 0, 5)));
    }
    Intent intent = intent_use(state, world, island->cave_mouth);
    intent.move = intent_steer(state, world, intent.move);
    return intent;
}

Intent bot_seek_stone(Bot *bot, const State *state, const World *world, int stone) {
    Vec3 foot = vec3_flat(world->stones[stone].position);
    bot->is_lost = true; // it must find the trail again afterwards
    if (flat_distance(state->mark.feet, foot) < NEAR_STONE) {
        return intent_read(state, world, stone);
    }
    bool guarded = state->minotaur.mode != MINOTAUR_DEAD;
    return bot_travel(bot, state, world, guarded ? skirt_guardian(state, world, foot) : foot);
}

Intent bot_on_island(Bot *bot, const State *state, const World *world) {
    const Island *island = &world->island;
    int stone = bot->plan.casual ? -1 : bot_next_stone(bot, state, world);
    if (stone >= 0) {
        return bot_seek_stone(bot, state, world, stone);
    }
    if (state->minotaur.mode == MINOTAUR_DEAD) {
        return enter_cave(bot, state, world);
    }
    if (state->has_balm && bot->leg < LEG_BACK) {
        begin_leg(bot, LEG_BACK);
    }
    bool at_his_ground =
        flat_distance(state->mark.feet, island->treasure) < world->tuning.minotaur.leash_radius;
    if (bot->leg == LEG_BACK && at_his_ground) {
        begin_leg(bot, LEG_FIGHT);
    }
    if (bot->leg == LEG_FIGHT) {
        return bot_in_fight(bot, state, world);
    }
    return bot->leg == LEG_DOOR ? fetch(bot, state, world, island->temple_door, island->temple_yaw)
                                : follow_trail(bot, state, world);
}
