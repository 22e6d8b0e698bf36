#include "games/tale/rules/actors/actors.h"

#include "games/tale/rules/actors/prowler.h"
#include "games/tale/rules/actors/waves.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/wires.h"

static const float MUCH_NEARER = 0.7f; // so that two bodies abreast do not make it dither
static const float IN_EARSHOT = 60;    // metres
static const float UNSEEN = 3;         // times as far

void actor_reset(TaleState *state, const TaleWorld *world, Actor *actor) {
    const Spawn *spawn = actor_spawn(actor, world);
    *actor = (Actor){actor->id, actor->kind, spawn->post.feet, spawn->post.yaw, .mode = MODE_CALM};
    actor->health = actor_full_health(actor, world);
    TaleTick tick = tick_begin(state, world, NULL);
    tick.level = &world->levels[spawn->level];
    tick.place = level_place(tick.level, state_devices(state));
    tick.actor = actor;
    actor_kind(actor)->reset(&tick);
    actor->mode = spawn->starts_hidden ? MODE_HIDDEN : actor->mode;
}

void actors_reset(TaleState *state, const TaleWorld *world) {
    state->attack_pause = 0;
    for (Actor *actor = state->actors; actor < state->actors + state->actor_count; actor++) {
        if (actor->mode != MODE_DEAD) {
            actor_reset(state, world, actor);
        }
    }
}

// A frostmane circles wide, so it would be for ever leaving an echo that did not seem nearer. It
// gives up on one that it cannot get at.
static bool is_drawn_to_echoes(const Actor *actor) {
    const float patience = 7; // seconds
    return actor_kind(actor) == &FROSTMANE && actor->mode_time < patience;
}

// How far away a body seems: nearer while its shot rings out, and farther if it is out of sight.
static float seeming_distance(const TaleTick *tick, const Actor *actor, const Mark *body) {
    float distance = flat_distance(actor->feet, body->feet);
    if (body->health <= 0 || distance > IN_EARSHOT) {
        return body->health <= 0 ? FLT_MAX : UNSEEN * distance;
    }
    distance *= body->gun.action == GUN_FIRING ? tick->tuning->echo.loudness : 1;
    distance *= mark_is_echo(tick->state, body) && is_drawn_to_echoes(actor) ? 0.5f : 1;
    Vec3 head = vec3_raised(actor->feet, actor_body(actor).height);
    return place_line_is_clear(&tick->place, head, mark_eye(body)) ? distance : UNSEEN * distance;
}

static bool seems_much_nearer(const TaleTick *tick, const Actor *actor, const Mark *body) {
    const Mark *target = &tick->state->marks[actor->target];
    float seeming = seeming_distance(tick, actor, body);
    // Looking is slow, and most bodies lose even to a target that is out of sight.
    float farthest =
        UNSEEN * flat_distance(actor->feet, target->feet) * glm_max(tick->tuning->echo.loudness, 1);
    return (target->health <= 0 || seeming < MUCH_NEARER * farthest) &&
           seeming < MUCH_NEARER * seeming_distance(tick, actor, target);
}

// It cannot tell an echo from a player. An attack that has been announced is never turned on
// another.
static void choose_target(const TaleTick *tick, Actor *actor) {
    const Mark *marks = tick->state->marks;
    if (actor->mode == MODE_DEAD || actor_stance(actor) == STANCE_ATTACKING) {
        return;
    }
    EACH_BODY(body, tick->state) {
        if (body != actor->target && seems_much_nearer(tick, actor, &marks[body])) {
            actor->target = body;
        }
    }
}

static bool has_cue(const TaleTick *tick) {
    const Actor *actor = tick->actor;
    const Spawn *spawn = actor_spawn(actor, tick->world);
    if ((spawn->wave > 0 && !wave_is_called(tick->state, tick->world, spawn)) ||
        !wire_allows(spawn->appears, tick->state, tick->world)) {
        return false;
    }
    float range = tick->tuning->critter.ambush_range * spawn->ambush;
    return spawn->ambush == 0 ||
           (flat_distance(actor->feet, tick->mark->feet) < range &&
            place_line_is_clear(&tick->place, actor_aim_point(actor, tick->world),
                                mark_eye(tick->mark)));
}

static void appear(const TaleTick *tick) {
    Actor *actor = tick->actor;
    if (actor_kind(actor)->appear) {
        actor_kind(actor)->appear(tick);
        return;
    }
    Crowd crowd = marks_crowd(tick->state, NULL, actor_body(actor));
    if (place_overlap(&tick->place, &crowd, actor_body(actor)) <=
        place_overlap(&tick->place, NULL, actor_body(actor))) { // and not inside a player
        actor->mode = MODE_CALM;
    }
}

void actors_step(const TaleTick *tick) {
    TaleState *state = tick->state;
    state->attack_pause = glm_max(state->attack_pause - TICK_SECONDS, 0);
    EACH_ACTOR(Actor, actor, state, tick->level) {
        TaleTick choice = tick_for_actor(tick, actor);
        if (actor_kind(actor)->choose_target) {
            actor_kind(actor)->choose_target(&choice);
        } else {
            choose_target(tick, actor);
        }
        TaleTick turn = tick_for_actor(tick, actor);
        if (actor->mode != MODE_HIDDEN) {
            actor_kind(actor)->step(&turn);
        } else if (has_cue(&turn)) {
            appear(&turn);
        }
    }
}

float actors_ray(const TaleTick *tick, Ray ray, float reach, Actor **struck) {
    float nearest = RAY_MISS;
    EACH_ACTOR(Actor, actor, tick->state, tick->level) {
        const Rig *rig = actor_rig(actor, tick->world);
        float scale = actor_kind(actor)->scale;
        if (!actor_is_about(actor) ||
            flat_distance(actor->feet, ray.origin) > reach + 2 * scale * rig->bounds.radius) {
            continue;
        }
        Vec3 origin = actor_origin(actor);
        Ray scaled = {vec3_scale(vec3_sub(ray.origin, origin), 1 / scale), ray.direction};
        float distance = rig_ray(rig, &actor->animator, actor->yaw, scaled);
        if (distance != RAY_MISS && distance * scale < glm_min(nearest, reach)) {
            nearest = distance * scale;
            *struck = actor;
        }
    }
    return nearest;
}

void actors_hear_shot(const TaleTick *tick) {
    EACH_ACTOR(Actor, actor, tick->state, tick->level) {
        TaleTick turn = *tick; // whose `mark` is the noise, whoever the actor is after
        turn.actor = actor;
        if (actor_is_about(actor) && actor_kind(actor)->hear_shot) {
            actor_kind(actor)->hear_shot(&turn);
        }
    }
}
