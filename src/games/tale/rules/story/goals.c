#include "games/tale/rules/story/goals.h"

#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/actors/waves.h"
#include "games/tale/rules/devices/figure.h"
#include "games/tale/rules/wires.h"

static const float COMPASS_LEAD = 12;  // metres along a cave's way
static const float MEETING_RANGE = 50; // within which the compass leads to a guardian himself
static const float SAFE_MARGIN = 6;    // metres beyond where a creature gives up

const Device *goal_device(const Goal *goal, const TaleWorld *world) {
    return goal->target->kind == SOURCE_DEVICE ? &world->devices[goal->target->index] : NULL;
}

static const Actor *nearest_of(const Source *group, const TaleState *state, Vec3 from) {
    const Actor *nearest = &state->actors[group->index];
    for (const Actor *actor = nearest; actor < state->actors + group->index + group->count;
         actor++) {
        if (actor->mode != MODE_DEAD &&
            (nearest->mode == MODE_DEAD ||
             flat_distance(actor->feet, from) < flat_distance(nearest->feet, from))) {
            nearest = actor;
        }
    }
    return nearest;
}

const Actor *goal_actor(const Goal *goal, const TaleState *state, Vec3 from) {
    return goal->target->kind == SOURCE_ACTORS ? nearest_of(goal->target, state, from) : NULL;
}

// An exit may be used again, and a zone is reached once it has been visited.
static bool is_achieved(const Goal *goal, const TaleState *state, const TaleWorld *world) {
    const Device *device = goal_device(goal, world);
    if (goal->verb == GOAL_GUARD) {
        return !device_state(state, world, device).busy;
    }
    if (device && (device->kind == &EXIT || device->scene == SCENE_ENDING)) {
        return false;
    }
    return device && device->kind == &ZONE ? device_state(state, world, device).busy
                                           : source_is_on(goal->target, state, world);
}

// A goal to light a beacon gives way to a later one to guard it.
static bool is_being_guarded(const Goal *goal, const TaleState *state, const TaleWorld *world) {
    const Level *level = state_level(state, world);
    bool is_guarded = false;
    for (const Goal *later = goal + 1; later < level->goals + level->goal_count; later++) {
        is_guarded |= later->verb == GOAL_GUARD && later->target == goal->target &&
                      !is_achieved(later, state, world);
    }
    return goal->verb == GOAL_USE && is_guarded;
}

const Goal *goal_next(const Goal *after, const TaleState *state, const TaleWorld *world) {
    const Level *level = state_level(state, world);
    for (const Goal *goal = after ? after + 1 : level->goals;
         goal < level->goals + level->goal_count; goal++) {
        bool is_over = goal->until.count > 0 ? wire_is_on(goal->until, state, world)
                                             : is_achieved(goal, state, world) ||
                                                   is_being_guarded(goal, state, world);
        if (!is_over && wire_allows(goal->during, state, world)) {
            return goal;
        }
    }
    return NULL;
}

// A guardian is looked for at what he guards.
static Vec3 position_of(const Source *thing, const TaleState *state, const TaleWorld *world,
                        Vec3 from) {
    if (thing->kind == SOURCE_DEVICE) {
        const Device *device = &world->devices[thing->index];
        return device->kind == &FIGURE ? figure_acting(device, state, world).feet
                                       : device->position;
    }
    const Actor *actor = nearest_of(thing, state, from);
    return actor_kind(actor)->role == ROLE_GUARDIAN ? actor_spawn(actor, world)->home : actor->feet;
}

Vec3 goal_destination(const Goal *goal, const TaleState *state, const TaleWorld *world, Vec3 from) {
    Vec3 point = goal->point ? *goal->point : position_of(goal->target, state, world, from);
    if (goal->verb == GOAL_GUARD) {
        return wave_muster(state, world, goal_device(goal, world), from).nearest;
    }
    if (goal->verb == GOAL_FLEE) {
        return vec3_along(point, flat_direction_to(point, from),
                          world->tuning.minotaur.leash_radius + SAFE_MARGIN);
    }
    return point;
}

static Vec3 compass_point(const Goal *goal, const TaleState *state, const TaleWorld *world,
                          Vec3 from) {
    return goal->compass ? position_of(goal->compass, state, world, from)
                         : goal_destination(goal, state, world, from);
}

bool goal_compass(const Goal *goal, const TaleState *state, const TaleWorld *world, Vec3 from,
                  Vec3 *point) {
    if (!goal || goal->is_unmarked) {
        return false;
    }
    const Cave *cave = state_level(state, world)->cave;
    *point = compass_point(goal, state, world, from);
    const Actor *host = goal->verb == GOAL_MEET ? goal_actor(goal, state, from) : NULL;
    if (host && !goal->compass && flat_distance(from, host->feet) < MEETING_RANGE) {
        *point = host->feet;
    }
    for (const Goal *other = goal; other && other->is_either;
         other = goal_next(other, state, world)) {
        Vec3 there = compass_point(other, state, world, from);
        *point = flat_distance(there, from) < flat_distance(*point, from) ? there : *point;
    }
    const Actor *foe = goal->verb == GOAL_SLAY ? goal_actor(goal, state, from) : NULL;
    if (foe && actor_is_fighting(foe) && actor_spawn(foe, world)->is_cunning) {
        *point = foe->feet; // Mark must often look away from him, to place an echo
    }
    if (cave && goal->verb == GOAL_REACH && flat_distance(from, *point) > COMPASS_LEAD) {
        *point = cave_way_ahead(cave, from, COMPASS_LEAD);
    }
    return true;
}

const Hint *hint_now(const TaleState *state, const TaleWorld *world) {
    const Level *level = state_level(state, world);
    for (const Hint *hint = level->hints; hint < level->hints + level->hint_count; hint++) {
        if (wire_is_on(hint->during, state, world)) {
            return hint;
        }
    }
    return NULL;
}
