#include "games/tale/bot/luring.h"

#include "games/tale/rules/actors/gleaner.h"
#include "games/tale/rules/actors/peeper.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/spool.h"

static const float PEEPER_RANGE = 11;
static const float PATIENCE =
    5; // seconds for getting round to the eye, before it sends another echo
static const float WIDE_BERTH = 1.2f; // metres beyond a gleaner's reach

static const Actor *nearest_in_sight(const Mind *mind, const ActorKind *kind, float within) {
    const Actor *nearest = NULL;
    EACH_ACTOR(const Actor, actor, mind->state, mind->level) {
        float distance = flat_distance(actor->feet, mind->mark->feet);
        if (actor_kind(actor) == kind && actor_is_about(actor) && distance < within &&
            place_line_is_clear(&mind->place, mark_eye(mind->mark),
                                actor_aim_point(actor, mind->world))) {
            nearest = actor;
            within = distance;
        }
    }
    return nearest;
}

bool luring_would_shut(const Mind *mind, const Actor *actor) {
    const Mark *echo = peeper_stares_at(actor, mind->state);
    return echo && vec3_distance(echo->feet, mind->mark->feet) < PEEPER_COMPANY;
}

bool luring_open_peeper(const Mind *mind, Intent *intent) {
    const Actor *peeper = nearest_in_sight(mind, &PEEPER, PEEPER_RANGE);
    if (!peeper || mind->bot->solver.solution || mind->bot->plan.without_thread ||
        mind->state->echoes_allowed == 0) {
        return false;
    }
    const Spool *spool = &mind->state->spools[mind->bot->plan.player];
    const Mark *echo = peeper_stares_at(peeper, mind->state);
    Vec3 feet = mind->mark->feet;
    Vec3 toward = flat_direction_to(feet, peeper->feet);
    int press = mind->mark->held_buttons & BUTTON_THREAD ? 0 : BUTTON_THREAD;
    *intent = (Intent){.look_at = actor_aim_point(peeper, mind->world)};
    if (spool->mode == SPOOL_RUNNING) {
        bool is_far_enough = flat_distance(feet, spool->take.poses[0].feet) > 1.4f * PEEPER_COMPANY;
        // Each try is to a new side, in case the last was blocked.
        float aside = 50 * DEGREES * (float)(mind->state->echoes_made % 3 - 1);
        intent->move = intent_steer(mind, vec3_turned(toward, aside));
        intent->buttons = is_far_enough || spool->time > 2 ? press : 0;
    } else if (echo && !luring_would_shut(mind, peeper) &&
               mind->state->echoes[peeper->target - MAX_PLAYERS].age < PATIENCE) {
        Vec3 front = vec3_along(peeper->feet, direction_of(peeper->yaw + PI / 3, 0), 4);
        intent->move = intent_steer(mind, flat_direction_to(feet, front));
    } else if (flat_distance(feet, peeper->feet) < 2 * PEEPER_COMPANY &&
               mind->state->tick % (2 * TICKS_PER_SECOND) > 10) {
        intent->move = intent_steer(mind, vec3_scale(toward, -1)); // to have room for an echo
    } else if (spool_can_tie(mind->state, mind->bot->plan.player)) {
        intent->buttons = press;
    }
    return true;
}

bool luring_shun_gleaner(const Mind *mind, Intent *intent) {
    const Actor *gleaner =
        nearest_in_sight(mind, &GLEANER, mind->world->tuning.gleaner.reach + WIDE_BERTH);
    if (!gleaner || !actor_is_fighting(gleaner) || gleaner_cannot_reach(&mind->place, mind->mark)) {
        return false;
    }
    Vec3 away = flat_direction_to(gleaner->feet, mind->mark->feet);
    if (actor_stance(gleaner) == STANCE_ATTACKING) {
        intent->move = intent_steer(mind, away);
        intent->buttons = BUTTON_SPRINT;
    } else if (vec3_dot(intent->move, away) < 0) {
        intent->move = v3(0, 0, 0); // or it would never get home for rearing
    }
    return true;
}
