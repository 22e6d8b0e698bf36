#include "games/tale/rules/gun.h"

#include "games/tale/rules/critter.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/minotaur.h"
#include "games/tale/rules/prowler.h"

static const float RAISE_SECONDS = 0.8f;

const GunTuning *gun_tuning(const TaleState *state, const TaleWorld *world) {
    return state->has_balm ? &world->tuning.supergun : &world->tuning.shotgun;
}

float gun_action_seconds(const TaleState *state, const TaleWorld *world) {
    const GunTuning *tuning = gun_tuning(state, world);
    const float seconds[GUN_ACTION_COUNT] = {[GUN_FIRING] = tuning->shot_time,
                                             [GUN_RELOADING] = tuning->reload_time,
                                             [GUN_RAISING] = RAISE_SECONDS};
    return seconds[state->mark.gun.action];
}

float gun_spread(const TaleState *state, const TaleWorld *world) {
    float steadiness = state->mark.crouched ? world->tuning.mark.crouch_spread : 1;
    return gun_tuning(state, world)->spread * DEGREES * steadiness;
}

void gun_raise(TaleState *state, const TaleWorld *world) {
    state->mark.gun = (Gun){GUN_RAISING, 0, (int)gun_tuning(state, world)->shells};
}

// Returns whether it hit an enemy.
static bool fire_pellet(const TaleTick *tick, Ray ray) {
    TaleState *state = tick->state;
    const GunTuning *tuning = gun_tuning(state, tick->world);
    Hit hit = place_ray(&tick->place, ray, tuning->range);
    float reach = glm_min(hit.distance, tuning->range);
    Critter *critter = NULL;
    Prowler *prowler = NULL;
    float to_enemy = state->place == PLACE_TEMPLE
                         ? RAY_MISS
                         : minotaur_ray(state_guardian(state), tick->world, ray);
    float before_him = glm_min(to_enemy, reach);
    to_enemy = glm_min(to_enemy, state->place == PLACE_ISLAND
                                     ? prowlers_ray(state, tick->world, ray, before_him, &prowler)
                                     : critters_ray(state, tick->world, ray, before_him, &critter));
    bool struck = to_enemy < reach;
    if (struck) {
        float damage = tuning->damage * state_difficulty(state, tick->world)->damage_dealt *
                       tuning_falloff(tick->tuning, to_enemy, tuning->range);
        hit = (Hit){to_enemy, vec3_scale(ray.direction, -1), critter ? SURFACE_EYE : SURFACE_HIDE};
        if (critter) {
            critter_hurt(tick, critter, damage);
        } else if (prowler) {
            prowler_hurt(tick, prowler, damage);
        } else {
            minotaur_hurt(tick, damage, tuning->wound_time);
        }
    }
    if (hit.distance == RAY_MISS) {
        tick_emit(tick, EVENT_PELLET_SPENT, ray_at(ray, reach));
    } else {
        events_add(tick->events,
                   (Event){EVENT_PELLET_HIT, ray_at(ray, hit.distance), hit.normal, hit.surface});
    }
    return struck;
}

static void fire(const TaleTick *tick) {
    TaleState *state = tick->state;
    Mark *mark = &state->mark;
    Ray aim = {mark_eye(mark), direction_of(mark->yaw, mark->pitch)};
    mark->gun = (Gun){GUN_FIRING, 0, mark->gun.shells - 1};
    tick_emit(tick, EVENT_FIRED, aim.origin);

    // The first pellet flies true, so that a shot goes where the crosshair was.
    bool struck = fire_pellet(tick, aim);
    for (int i = 1; i < (int)gun_tuning(state, tick->world)->pellets; i++) {
        Vec3 direction =
            random_in_cone(&state->random, aim.direction, gun_spread(state, tick->world));
        struck |= fire_pellet(tick, (Ray){aim.origin, direction});
    }
    state->shots_fired++;
    state->shots_hit += struck;
    if (state->place != PLACE_ISLAND) {
        critters_hear_shot(tick);
    } else {
        minotaur_hear_shot(tick);
        prowlers_hear_shot(tick);
    }
}

void gun_step(const TaleTick *tick) {
    TaleState *state = tick->state;
    Gun *gun = &state->mark.gun;
    int capacity = (int)gun_tuning(state, tick->world)->shells;
    gun->action_time += TICK_SECONDS;
    if (gun->action != GUN_READY) {
        if (gun->action_time < gun_action_seconds(state, tick->world)) {
            return;
        }
        *gun = (Gun){GUN_READY, 0, gun->action == GUN_RELOADING ? capacity : gun->shells};
    }
    if (gun->shells == 0 || ((tick->input.buttons & BUTTON_RELOAD) && gun->shells < capacity)) {
        *gun = (Gun){GUN_RELOADING, 0, gun->shells};
        tick_emit(tick, EVENT_RELOADING, mark_eye(&state->mark));
    } else if (tick->input.buttons & BUTTON_FIRE) {
        fire(tick);
    }
}
