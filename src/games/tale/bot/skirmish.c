#include "games/tale/bot/skirmish.h"

#include "games/tale/bot/luring.h"
#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/story/goals.h"

static const float PACK_RANGE = 14;

static bool is_in_sight(const Mind *mind, const Actor *actor) {
    return place_line_is_clear(&mind->place, mark_eye(mind->mark),
                               actor_aim_point(actor, mind->world));
}

static const Actor *nearest_sentry(const Mind *mind) {
    const Actor *nearest = NULL;
    float least = glm_min(mind->world->tuning.critter.sight + 2,
                          state_gun(mind->state, mind->world)->range - 1);
    EACH_ACTOR(const Actor, actor, mind->state, mind->level) {
        float distance = flat_distance(actor->feet, mind->mark->feet);
        if (distance < least && actor_is_about(actor) && actor_kind(actor)->role == ROLE_SENTRY &&
            !actor_shrugs_off(actor, mind->state, mind->mark) && !luring_would_shut(mind, actor) &&
            is_in_sight(mind, actor)) {
            nearest = actor;
            least = distance;
        }
    }
    return nearest;
}

static const Actor *quarry_of(const Mind *mind) {
    return mind->goal && mind->goal->verb == GOAL_SLAY
               ? goal_actor(mind->goal, mind->state, mind->mark->feet)
               : NULL;
}

static bool is_after_mark(const Mind *mind, const Actor *actor) {
    return actor->target == mind->bot->plan.player;
}

// The one whose turn it is, or else the nearest in sight that hunts, or that is to be slain. One
// that cannot be hurt matters only as it attacks him.
static const Actor *worst_of_pack(const Mind *mind) {
    const Actor *quarry = quarry_of(mind);
    const Actor *worst = NULL;
    float least = PACK_RANGE;
    EACH_ACTOR(const Actor, actor, mind->state, mind->level) {
        if (actor_kind(actor)->role != ROLE_PACK ||
            !(actor_is_fighting(actor) || (actor == quarry && actor_is_about(actor)))) {
            continue;
        }
        float distance = actor_stance(actor) == STANCE_ATTACKING
                             ? 0
                             : flat_distance(actor->feet, mind->mark->feet);
        if (actor_shrugs_off(actor, mind->state, mind->mark) &&
            !(distance == 0 && is_after_mark(mind, actor))) {
            continue;
        }
        if (distance < least && is_in_sight(mind, actor)) {
            worst = actor;
            least = distance;
        }
    }
    return worst;
}

// It walks on while it shoots, so that one glimpsed round a corner comes into full view.
static Intent fight_sentry(const Mind *mind, const Actor *sentry, Intent intent) {
    intent.look_at = actor_aim_point(sentry, mind->world);
    intent.shoot = actor_stance(sentry) != STANCE_RISING;
    intent.buttons &= BUTTON_CROUCH;
    Attack spray = mind->bot->senses.attacks[ATTACK_SPRAY];
    bool dodges = mind->bot->plan.casual
                      ? spray.under_way && !spray.overlooked
                      : actor_stance(sentry) == STANCE_ATTACKING || mind->state->fireball_count > 0;
    if (dodges) {
        intent.move = intent_sidestep(mind, sentry->feet);
    } else if (flat_distance(sentry->feet, mind->mark->feet) < 4) {
        intent.move = v3(0, 0, 0);
    }
    return intent;
}

// Whether its goal is a device to be shot, which it has a clear line to.
static bool has_target(const Mind *mind, Vec3 *point) {
    const float range = 14;
    const Device *thing = mind_thing_to_use(mind);
    if (!thing || !thing->kind->take_pellet) {
        return false;
    }
    Vec3 eye = mark_eye(mind->mark);
    *point = vec3_raised(thing->position, thing->kind == &URN ? 0.7f : 1.4f);
    return vec3_distance(eye, *point) < range &&
           place_line_is_clear(&mind->place, eye, vec3_toward(*point, eye, 0.6f));
}

Intent skirmish(const Mind *mind, Intent intent) {
    if (luring_shun_gleaner(mind, &intent)) {
        return intent;
    }
    const Actor *hunter = worst_of_pack(mind);
    if (hunter) {
        bool attacks = actor_stance(hunter) == STANCE_ATTACKING && is_after_mark(mind, hunter);
        if (hunter == quarry_of(mind) && actor_is_fighting(hunter)) { // it is coming anyway
            intent.move = v3(0, 0, 0);
        }
        return (Intent){.move = attacks ? intent_sidestep(mind, hunter->feet) : intent.move,
                        .look_at = actor_aim_point(hunter, mind->world),
                        .buttons = attacks ? BUTTON_SPRINT : 0,
                        .shoot = !actor_shrugs_off(hunter, mind->state, mind->mark)};
    }
    const Actor *sentry = nearest_sentry(mind);
    if (sentry) {
        return fight_sentry(mind, sentry, intent);
    }
    if (luring_open_peeper(mind, &intent)) {
        return intent;
    }
    Vec3 target;
    if (has_target(mind, &target)) {
        return (Intent){.look_at = target, .shoot = true};
    }
    return intent.shoot ? intent : intent_top_up(mind, intent);
}
