#include "games/tale/rules/gun.h"

#include "games/tale/rules/actors/actors.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/thread.h"

static const float RAISE_SECONDS = 0.8f;

float gun_action_seconds(const Mark *mark, const TaleState *state, const TaleWorld *world) {
    const GunTuning *tuning = state_gun(state, world);
    const float seconds[GUN_ACTION_COUNT] = {[GUN_FIRING] = tuning->shot_time,
                                             [GUN_RELOADING] = tuning->reload_time,
                                             [GUN_RAISING] = RAISE_SECONDS};
    return seconds[mark->gun.action];
}

float gun_spread(const Mark *mark, const TaleState *state, const TaleWorld *world) {
    float steadiness = mark->crouched ? world->tuning.mark.crouch_spread : 1;
    return state_gun(state, world)->spread * DEGREES * steadiness;
}

void gun_raise(Mark *mark, const TaleState *state, const TaleWorld *world) {
    mark->gun = (Gun){GUN_RAISING, 0, (int)state_gun(state, world)->shells};
}

// Gives the enemy that it hit, or NULL.
static const Actor *fire_pellet(const TaleTick *tick, Ray ray) {
    TaleState *state = tick->state;
    const GunTuning *tuning = state_gun(state, tick->world);
    Hit hit = place_ray(&tick->place, ray, tuning->range);
    float reach = glm_min(hit.distance, tuning->range);
    Actor *enemy = NULL;
    float to_enemy = actors_ray(tick, ray, reach, &enemy);
    if (enemy && actor_shrugs_off(enemy, state, tick->mark)) {
        hit = (Hit){to_enemy, vec3_scale(ray.direction, -1), actor_kind(enemy)->armour};
        enemy = NULL;
    } else if (enemy) {
        float damage = tuning->damage * state_difficulty(state, tick->world)->damage_dealt *
                       tuning_falloff(tick->tuning, to_enemy, tuning->range);
        hit = (Hit){to_enemy, vec3_scale(ray.direction, -1), actor_kind(enemy)->surface};
        actor_hurt(tick, enemy, damage);
    } else if (hit.distance != RAY_MISS) {
        devices_take_pellet(tick, ray_at(ray, hit.distance));
    }
    if (hit.distance == RAY_MISS) {
        tick_emit(tick, EVENT_PELLET_SPENT, ray_at(ray, reach));
    } else {
        tick_report(tick,
                    (Event){EVENT_PELLET_HIT, ray_at(ray, hit.distance), hit.normal, hit.surface});
    }
    return enemy;
}

const Actor *gun_discharge(const TaleTick *tick, Vec3 direction) {
    TaleState *state = tick->state;
    Vec3 eye = mark_eye(tick->mark);
    float spread = gun_spread(tick->mark, state, tick->world);

    // The first pellet flies true, so that a shot goes where the crosshair was.
    const Actor *struck = fire_pellet(tick, (Ray){eye, direction});
    for (int i = 1; i < (int)state_gun(state, tick->world)->pellets; i++) {
        const Actor *enemy =
            fire_pellet(tick, (Ray){eye, random_in_cone(&state->random, direction, spread)});
        struck = struck ? struck : enemy;
    }
    actors_hear_shot(tick);
    return struck;
}

static void fire(const TaleTick *tick) {
    Mark *mark = tick->mark;
    Vec3 aim = direction_of(mark->yaw, mark->pitch);
    mark->gun = (Gun){GUN_FIRING, 0, mark->gun.shells - 1};
    tick_emit(tick, EVENT_FIRED, mark_eye(mark));
    const Actor *struck = gun_discharge(tick, aim);
    tick->state->shots_fired++;
    tick->state->shots_hit += struck != NULL;
    spool_note(tick, (TakeAct){.kind = ACT_SHOOT, aim, struck ? struck->id : NO_VICTIM});
}

void gun_step(const TaleTick *tick) {
    TaleState *state = tick->state;
    Gun *gun = &tick->mark->gun;
    int capacity = (int)state_gun(state, tick->world)->shells;
    gun->action_time += TICK_SECONDS;
    if (gun->action != GUN_READY) {
        if (gun->action_time < gun_action_seconds(tick->mark, state, tick->world)) {
            return;
        }
        *gun = (Gun){GUN_READY, 0, gun->action == GUN_RELOADING ? capacity : gun->shells};
    }
    if (gun->shells == 0 || ((tick->input.buttons & BUTTON_RELOAD) && gun->shells < capacity)) {
        *gun = (Gun){GUN_RELOADING, 0, gun->shells};
        tick_emit(tick, EVENT_RELOADING, mark_eye(tick->mark));
    } else if ((tick->input.buttons & BUTTON_FIRE) && !spool_is_pulling(state, tick->mark)) {
        fire(tick);
    }
}
