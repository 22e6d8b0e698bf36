#include "games/tale/bot/senses.h"

#include "games/tale/rules/critter.h"
#include "games/tale/rules/mark.h"

#include <string.h>

static const float AIM_ERROR = 2 * DEGREES;
static const float OVERLOOKED_SHARE = 0.25f;
static const float HALF_PICTURE = 45 * DEGREES;
static const float CRITTER_RANGE = 16;

// Near enough to normal, with a standard deviation of 1.
static float random_error(Random *random) {
    float sum = 0;
    for (int i = 0; i < 3; i++) {
        sum += random_between(random, -1, 1);
    }
    return sum;
}

void senses_begin(Senses *senses, Arena *arena, const TaleWorld *world, const TaleState *state) {
    *senses = (Senses){.random = {~state->setup.seed},
                       .belief = state_new(arena, world),
                       .critter_ticks = ARENA_NEW(arena, uint8_t, state->critter_count + 1),
                       .shots_fired = -1};
}

bool senses_see(const TaleState *state, const TaleWorld *world, Vec3 point, float range) {
    Place place = state_place(state, world);
    Vec3 eye = mark_eye(&state->mark);
    return flat_distance(eye, point) <= range &&
           fabsf(angle_wrap(yaw_to(eye, point) - state->mark.yaw)) <= HALF_PICTURE &&
           place_line_is_clear(&place, eye, point);
}

// Whether it is blind to the latest attack of this kind, which is settled as each one begins.
static bool overlooks(Senses *senses, AttackKind kind, bool under_way) {
    Attack *attack = &senses->attacks[kind];
    if (under_way && !attack->under_way) {
        attack->overlooked = random_chance(&senses->random, OVERLOOKED_SHARE);
    }
    attack->under_way = under_way;
    return attack->overlooked;
}

static Glimpse *glimpse_before(Senses *senses, int ticks) {
    return &senses
                ->glimpses[int_max(senses->ticks_watched - ticks, 0) % COUNT_OF(senses->glimpses)];
}

static Vec3 carried_on(Vec3 earlier, Vec3 later) {
    return vec3_along(later, vec3_sub(later, earlier), REACTION_TICKS);
}

// Everything is where it would be had it kept the course that it had a moment ago.
static void recall_movers(Senses *senses, TaleState *belief, const TaleWorld *world) {
    Glimpse *now = glimpse_before(senses, 0);
    Minotaur *guardian = state_guardian_to_change(belief);
    now->guardian = *guardian;
    now->shockwave = belief->shockwave;
    now->fireball_count = belief->fireball_count;
    memcpy(now->prowlers, belief->prowlers, sizeof now->prowlers);
    memcpy(now->fireballs, belief->fireballs, sizeof now->fireballs);

    const Glimpse *seen = glimpse_before(senses, REACTION_TICKS);
    const Glimpse *earlier = glimpse_before(senses, REACTION_TICKS + 1);
    *guardian = seen->guardian;
    guardian->feet = carried_on(earlier->guardian.feet, seen->guardian.feet);
    belief->shockwave = seen->shockwave;
    belief->shockwave.radius += world->tuning.shockwave.speed * REACTION_TICKS * TICK_SECONDS;
    for (int i = 0; i < belief->prowler_count; i++) {
        belief->prowlers[i] = seen->prowlers[i];
        belief->prowlers[i].feet = carried_on(earlier->prowlers[i].feet, seen->prowlers[i].feet);
    }
    belief->fireball_count = seen->fireball_count;
    for (int i = 0; i < seen->fireball_count; i++) {
        Missile fireball = seen->fireballs[i];
        fireball.position =
            vec3_along(fireball.position, fireball.velocity, REACTION_TICKS * TICK_SECONDS);
        belief->fireballs[i] = fireball;
    }
}

static void overlook_attacks(Senses *senses, TaleState *belief) {
    Minotaur *guardian = state_guardian_to_change(belief);
    if (overlooks(senses, ATTACK_FIREBALL,
                  guardian->mode == MINOTAUR_THROW || guardian->mode == INFERNO_FAN)) {
        belief->fireball_count = 0;
    }
    if (overlooks(senses, ATTACK_SHOCKWAVE, guardian->mode == INFERNO_STOMP)) {
        belief->shockwave.live = false;
    }
    bool charging = guardian->mode == INFERNO_CHARGE;
    if (overlooks(senses, ATTACK_CHARGE, charging) && charging) {
        guardian->mode = MINOTAUR_RECOVER;
    }
    overlooks(senses, ATTACK_LEAP, guardian->gesture == GESTURE_PAW);
    Prowler *attacker = NULL;
    for (int i = 0; i < belief->prowler_count; i++) {
        ProwlerMode mode = belief->prowlers[i].mode;
        attacker = mode == PROWLER_SNARL || mode == PROWLER_LUNGE ? &belief->prowlers[i] : attacker;
    }
    if (overlooks(senses, ATTACK_LUNGE, attacker != NULL) && attacker) {
        attacker->mode = PROWLER_STALK;
    }
}

// A critter that is after him can be heard; one that waits must be in the picture.
static void notice_critters(Senses *senses, TaleState *belief, const TaleWorld *world) {
    Place place = state_place(belief, world);
    Vec3 eye = mark_eye(&belief->mark);
    bool sprayed_at = false;
    for (int i = 0; i < belief->critter_count; i++) {
        Critter *critter = &belief->critters[i];
        if (critter->place != belief->place || !critter_is_about(critter)) {
            continue;
        }
        Vec3 target = critter_eye(critter, world);
        uint8_t *ticks = &senses->critter_ticks[i];
        bool sensed = critter->mode == CRITTER_WAIT && *ticks < REACTION_TICKS
                          ? senses_see(belief, world, target, CRITTER_RANGE)
                          : flat_distance(eye, target) <= CRITTER_RANGE &&
                                place_line_is_clear(&place, eye, target);
        *ticks = (uint8_t)(sensed ? int_min(*ticks + 1, REACTION_TICKS) : 0);
        if (*ticks < REACTION_TICKS) {
            critter->mode = CRITTER_BURIED; // out of mind, but not known to be dead
        }
        sprayed_at |=
            critter->mode == CRITTER_SPRAY && critter->mode_time >= REACTION_TICKS * TICK_SECONDS;
    }
    overlooks(senses, ATTACK_SPRAY, sprayed_at);
}

const TaleState *senses_perceive(Senses *senses, const TaleState *state, const TaleWorld *world) {
    if (state->phase != PHASE_PLAY) {
        senses->ticks_watched = 0;
        return state;
    }
    if (senses->shots_fired != state->shots_fired) {
        senses->shots_fired = state->shots_fired;
        senses->aim_error.x = AIM_ERROR * random_error(&senses->random);
        senses->aim_error.y = AIM_ERROR * random_error(&senses->random);
    }
    TaleState *belief = memcpy(senses->belief, state, state_size(world));
    if (state->place != PLACE_ISLAND) {
        notice_critters(senses, belief, world);
    }
    if (state->place != PLACE_TEMPLE) {
        recall_movers(senses, belief, world);
        overlook_attacks(senses, belief);
        senses->ticks_watched++;
    }
    return belief;
}
