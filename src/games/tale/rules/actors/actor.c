#include "games/tale/rules/actors/actor.h"

#include <limits.h>

// The animator has a description of its own. A track keeps only what a guardian's bar needs of
// `health` and `mode_time`, and `yaw` only while someone could see it.
static const Field ACTOR[] = {
    {FIELD_VECTOR, offsetof(Actor, feet), .most = FARTHEST, .seen = 1},
    {FIELD_YAW, offsetof(Actor, yaw)},
    {FIELD_FLOAT, offsetof(Actor, health), -FIELD_MOST_COUNT, FIELD_MOST_COUNT},
    {FIELD_INT, offsetof(Actor, mode), MODE_DEAD, FIELD_ANY, .seen = 1},
    {FIELD_TIMER, offsetof(Actor, mode_time)},
    {FIELD_INT, offsetof(Actor, target), 0, MAX_BODIES - 1},
    {FIELD_VECTOR, offsetof(Actor, last_known), .most = FARTHEST},
    {FIELD_FLOAT, offsetof(Actor, pain), 0, FIELD_MOST_COUNT},
    {FIELD_BOOL, offsetof(Actor, has_struck)},
};
const Fields ACTOR_FIELDS = FIELDS(ACTOR);

float actor_full_health(const Actor *actor, const TaleWorld *world) {
    return *(const float *)((const char *)&world->tuning + actor_kind(actor)->health);
}

Vec3 actor_origin(const Actor *actor) {
    const ActorKind *kind = actor_kind(actor);
    return kind->sunk ? vec3_raised(actor->feet, -kind->sunk(actor)) : actor->feet;
}

bool actor_has_fallen(const Actor *actor, const TaleWorld *world) {
    if (actor_is_in_flight(actor, world) && actor_kind(actor)->walks_waynet) {
        return actor->guardian.flight == FLIGHT_GONE;
    }
    return actor->mode == MODE_DEAD &&
           actor->mode_time > rig_seconds(actor_rig(actor, world), actor_kind(actor)->death_clip);
}

bool actor_may_go(const Actor *actor, const TaleWorld *world, Vec3 point) {
    const Spawn *spawn = actor_spawn(actor, world);
    return spawn->radius == 0 || flat_distance(point, spawn->home) < spawn->radius;
}

const Actor *actor_guardian(const TaleState *state, const TaleWorld *world) {
    const Actor *dead = NULL;
    EACH_ACTOR(const Actor, actor, state, state_level(state, world)) {
        if (actor_kind(actor)->role == ROLE_GUARDIAN && actor_is_about(actor)) {
            return actor;
        }
        if (actor_kind(actor)->role == ROLE_GUARDIAN && actor->mode == MODE_DEAD && !dead) {
            dead = actor;
        }
    }
    return dead;
}

void actor_enter(Actor *actor, const TaleWorld *world, int mode, int clip, bool loops) {
    actor->mode = mode;
    actor->mode_time = 0;
    actor->has_struck = false;
    animator_start(&actor->animator, actor_rig(actor, world)->clips[clip], loops);
}

void actor_face(Actor *actor, float yaw, float rate) {
    actor->yaw = angle_approach(actor->yaw, yaw, rate * DEGREES * TICK_SECONDS);
}

void actor_hurt(const TaleTick *tick, Actor *actor, float damage) {
    bool concerns_echo = tick_player(tick) >= MAX_PLAYERS || actor->target >= MAX_PLAYERS;
    if (actor_stance(actor) != STANCE_ATTACKING &&
        !(concerns_echo && actor_kind(actor)->choose_target)) {
        actor->target = tick_player(tick);
    }
    TaleTick turn = tick_for_actor(tick, actor);
    actor_kind(actor)->hurt(&turn, damage);
    tick->state->kills += actor->mode == MODE_DEAD;
}

void actors_join_crowd(const TaleState *state, const Level *level, const Actor *except, Body mover,
                       Crowd *crowd) {
    EACH_ACTOR(const Actor, actor, state, level) {
        if (actor != except && actor_is_about(actor)) {
            crowd_add(crowd, mover, actor_body(actor));
        }
    }
}
