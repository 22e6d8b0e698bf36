#include "games/tale/bot/mind.h"

#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/story/goals.h"

// A creature that is slain may still be falling, but there is no more to do about it.
static bool is_worth_doing(const Mind *mind, const Goal *goal) {
    return (mind->bot->is_curious || !goal->is_optional) &&
           (goal->verb != GOAL_SLAY ||
            goal_actor(goal, mind->state, mind->mark->feet)->mode != MODE_DEAD);
}

// Of goals that may be taken in any order, each seed has an order of its own.
static const Goal *choose_among(const Mind *mind, const Goal *first) {
    const Goal *chosen = first;
    float best = -1;
    for (const Goal *goal = first; goal && goal->is_either;
         goal = goal_next(goal, mind->state, mind->world)) {
        Random random = random_at(mind->state->setup.seed, (int)(goal - mind->level->goals), 0);
        float liking = random_between(&random, 0, 1);
        chosen = liking > best ? goal : chosen;
        best = glm_max(best, liking);
    }
    return chosen;
}

Mind mind_begin(Bot *bot, const TaleState *state, const TaleWorld *world) {
    Mind mind = {bot,
                 state,
                 world,
                 state_level(state, world),
                 &state->marks[bot->plan.player],
                 state_place(state, world),
                 goal_now(state, world),
                 actor_guardian(state, world)};
    while (mind.goal && !is_worth_doing(&mind, mind.goal)) {
        mind.goal = goal_next(mind.goal, state, world);
    }
    mind.goal = choose_among(&mind, mind.goal);
    const Actor *target = mind.goal ? goal_actor(mind.goal, state, mind.mark->feet) : NULL;
    if (target && actor_kind(target)->role == ROLE_GUARDIAN && actor_is_about(target)) {
        mind.guardian = target;
    }
    return mind;
}

float mind_health_share(const Mind *mind) {
    return mind->mark->health / state_difficulty(mind->state, mind->world)->health;
}

const Device *mind_thing_to_use(const Mind *mind) {
    return mind->goal && mind->goal->verb == GOAL_USE ? goal_device(mind->goal, mind->world) : NULL;
}

uint32_t mind_layout(const Mind *mind) {
    uint32_t layout = mind->level->key;
    EACH_DEVICE(device, mind->world, mind->level) {
        const DeviceKind *kind = device->kind;
        if (kind == &DOOR || kind == &MOVER || kind == &BARRIER || kind == &VANISHING ||
            kind == &BEACON) {
            layout = 31 * layout + device_state(mind->state, mind->world, device).on;
        }
    }
    return layout;
}

bool mind_notices(const Mind *mind, const Device *device, float height, float range) {
    bool *seen = &mind->bot->has_seen[device_index(mind->world, device)];
    *seen =
        *seen || senses_see(mind->mark, &mind->place, vec3_raised(device->position, height), range);
    return *seen;
}
