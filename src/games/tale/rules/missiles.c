#include "games/tale/rules/missiles.h"

#include "games/tale/rules/mark.h"

void missiles_throw_fireball(TaleState *state, Vec3 position, Vec3 velocity) {
    if (state->fireball_count < MAX_FIREBALLS) {
        state->fireballs[state->fireball_count++] = (Missile){position, velocity, 0};
    }
}

void missiles_spit_fireball(TaleState *state, Vec3 position, Vec3 velocity) {
    if (state->fireball_count < MAX_FIREBALLS) {
        state->fireballs[state->fireball_count++] = (Missile){position, velocity, 0, true};
    }
}

void missiles_spit_droplet(TaleState *state, Vec3 position, Vec3 velocity) {
    if (state->droplet_count < MAX_DROPLETS) {
        state->droplets[state->droplet_count++] = (Missile){position, velocity, 0};
    }
}

typedef enum { FLYING, STRUCK_MARK, STRUCK_PLACE, SPENT } Passage;

// On STRUCK_MARK, `victim` is in that body's turn.
static Passage fly(const TaleTick *tick, Missile *missile, float radius, float range, Hit *hit,
                   TaleTick *victim) {
    const float stand_off = 0.02f; // keeps a burst on the near side of what it struck
    Ray ray = {missile->position, vec3_normalize(missile->velocity)};
    float stride = vec3_norm(missile->velocity) * TICK_SECONDS;
    *hit = place_ray(&tick->place, ray, stride);
    stride = glm_min(stride, hit->distance - stand_off);
    missile->position = ray_at(ray, stride);
    missile->flown += stride;

    EACH_BODY(body, tick->state) {
        const Mark *mark = &tick->state->marks[body];
        Vec3 closest = nearest_on_segment(ray.origin, missile->position, mark_chest(mark));
        bool passes = missile->from_ember && mark_is_echo(tick->state, mark); // it is only thread
        if (!passes && mark_distance(mark, closest) < radius &&
            place_line_is_clear(&tick->place, closest, mark_chest(mark))) {
            *victim = tick_for_mark(tick, body);
            return STRUCK_MARK;
        }
    }
    if (hit->distance != RAY_MISS) {
        return STRUCK_PLACE;
    }
    return missile->flown < range ? FLYING : SPENT;
}

static Vec3 way_back(const Missile *missile) {
    return vec3_scale(vec3_normalize(missile->velocity), -1);
}

// The blast of a near miss does up to half the damage of a hit.
static void burn(const TaleTick *tick, const Missile *fireball, bool is_struck) {
    float share = 1;
    if (!is_struck) {
        bool exposed =
            place_line_is_clear(&tick->place, fireball->position, mark_chest(tick->mark));
        float distance = mark_distance(tick->mark, fireball->position);
        share = exposed ? ramp(tick->tuning->fireball.blast_radius, 0, distance) / 2 : 0;
    }
    if (share > 0) {
        float damage =
            fireball->from_ember ? tick->tuning->ember.damage : tick->tuning->fireball.damage;
        damage *= tuning_falloff(tick->tuning, fireball->flown, tick->tuning->fireball.range);
        mark_hurt(tick, fireball->from_ember ? HARM_EMBER : HARM_FIREBALL, share * damage,
                  way_back(fireball));
    }
}

static bool step_fireball(const TaleTick *tick, Missile *fireball) {
    Hit hit;
    TaleTick victim = {0};
    if (fly(tick, fireball, FIREBALL_RADIUS, tick->tuning->fireball.range, &hit, &victim) ==
        FLYING) {
        return true;
    }
    EACH_BODY(body, tick->state) {
        TaleTick turn = tick_for_mark(tick, body);
        burn(&turn, fireball, turn.mark == victim.mark);
    }
    events_add(tick->events, (Event){EVENT_FIREBALL_BURST, fireball->position, hit.normal,
                                     hit.surface, .actor = ACTOR_NONE});
    return false;
}

static bool step_droplet(const TaleTick *tick, Missile *droplet) {
    float range = tick->tuning->spray.range;
    Hit hit;
    TaleTick victim;
    Passage flight = fly(tick, droplet, 0, range, &hit, &victim);
    if (flight == STRUCK_MARK) {
        float damage =
            tick->tuning->spray.damage * tuning_falloff(tick->tuning, droplet->flown, range);
        mark_hurt(&victim, HARM_SPRAY, damage, way_back(droplet));
    } else if (flight == STRUCK_PLACE) {
        events_add(tick->events, (Event){EVENT_DROPLET_LANDED, droplet->position, hit.normal,
                                         hit.surface, .actor = ACTOR_NONE});
    }
    return flight == FLYING;
}

static void step_all(const TaleTick *tick, Missile *missiles, int *count,
                     bool (*step)(const TaleTick *, Missile *)) {
    int kept = 0;
    for (int i = 0; i < *count; i++) {
        if (step(tick, &missiles[i])) {
            missiles[kept++] = missiles[i];
        }
    }
    *count = kept;
}

void missiles_step(const TaleTick *tick) {
    TaleState *state = tick->state;
    step_all(tick, state->fireballs, &state->fireball_count, step_fireball);
    step_all(tick, state->droplets, &state->droplet_count, step_droplet);
}
