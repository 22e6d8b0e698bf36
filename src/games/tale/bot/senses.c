#include "games/tale/bot/senses.h"

#include "games/tale/rules/actors/guardian.h"
#include "games/tale/rules/mark.h"

#include <string.h>

static const float AIM_ERROR = 2 * DEGREES;
static const float OVERLOOKED_SHARE = 0.25f;
static const float HALF_PICTURE = 45 * DEGREES;
static const float SENTRY_RANGE = 16;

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
                       .sentry_ticks = ARENA_NEW(arena, uint8_t, state->actor_count + 1),
                       .shots_fired = -1};
    for (int i = 0; i < COUNT_OF(senses->glimpses); i++) {
        senses->glimpses[i].actors = ARENA_NEW(arena, Actor, state->actor_count + 1);
    }
}

bool senses_see(const Mark *mark, const Place *place, Vec3 point, float range) {
    Vec3 eye = mark_eye(mark);
    return flat_distance(eye, point) <= range &&
           fabsf(angle_wrap(yaw_to(eye, point) - mark->yaw)) <= HALF_PICTURE &&
           place_line_is_clear(place, eye, point);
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

// Everything is where it would be had it kept the course that it had a moment ago. False if the
// level has no pack and no guardian.
static bool recall_movers(Senses *senses, TaleState *belief, const TaleWorld *world) {
    Glimpse *now = glimpse_before(senses, 0);
    const Glimpse *seen = glimpse_before(senses, REACTION_TICKS);
    const Glimpse *earlier = glimpse_before(senses, REACTION_TICKS + 1);
    bool has_movers = false;
    EACH_ACTOR(Actor, actor, belief, state_level(belief, world)) {
        if (actor_kind(actor)->role == ROLE_SENTRY) {
            continue;
        }
        has_movers = true;
        now->actors[actor->id] = *actor;
        *actor = seen->actors[actor->id];
        actor->feet = carried_on(earlier->actors[actor->id].feet, actor->feet);
        if (actor_kind(actor)->role == ROLE_GUARDIAN) {
            actor->guardian.shockwave.radius +=
                world->tuning.shockwave.speed * REACTION_TICKS * TICK_SECONDS;
        }
    }
    if (!has_movers) {
        return false;
    }
    now->fireball_count = belief->fireball_count;
    memcpy(now->fireballs, belief->fireballs, sizeof now->fireballs);
    belief->fireball_count = seen->fireball_count;
    for (int i = 0; i < seen->fireball_count; i++) {
        Missile fireball = seen->fireballs[i];
        fireball.position =
            vec3_along(fireball.position, fireball.velocity, REACTION_TICKS * TICK_SECONDS);
        belief->fireballs[i] = fireball;
    }
    return true;
}

// A guardian and his echo take turns, and it attends to whichever has the turn.
static void overlook_guardian(Senses *senses, TaleState *belief, Actor *guardian) {
    Actor *echo = guardian->guardian.has_knot ? guardian + 1 : guardian;
    bool paws = guardian->guardian.gesture == GESTURE_PAW && guardian->target < MAX_PLAYERS;
    Shockwave *waves[] = {&guardian->guardian.shockwave, &echo->guardian.shockwave};
    guardian = actor_is_about(echo) && echo->mode != MINOTAUR_RECOVER ? echo : guardian;
    if (overlooks(senses, ATTACK_FIREBALL,
                  guardian->mode == MINOTAUR_THROW || guardian->mode == INFERNO_FAN)) {
        belief->fireball_count = 0;
    }
    if (overlooks(senses, ATTACK_SHOCKWAVE, guardian->mode == INFERNO_STOMP)) {
        waves[0]->live = waves[1]->live = false;
    }
    bool charging = guardian->mode == INFERNO_CHARGE;
    if (overlooks(senses, ATTACK_CHARGE, charging) && charging) {
        guardian->mode = MINOTAUR_RECOVER;
    }
    overlooks(senses, ATTACK_LEAP, paws);
}

// A pack's mode after its calm one is to hunt.
static void overlook_pack(Senses *senses, TaleState *belief, const TaleWorld *world) {
    Actor *attacker = NULL;
    EACH_ACTOR(Actor, actor, belief, state_level(belief, world)) {
        attacker = actor_kind(actor)->role == ROLE_PACK && actor_stance(actor) == STANCE_ATTACKING
                       ? actor
                       : attacker;
    }
    if (overlooks(senses, ATTACK_LUNGE, attacker != NULL) && attacker) {
        attacker->mode = MODE_CALM + 1;
    }
}

// One that is after him can be heard; one that waits must be in the picture.
static void notice_sentries(Senses *senses, const Mark *mark, TaleState *belief,
                            const TaleWorld *world) {
    Place place = state_place(belief, world);
    Vec3 eye = mark_eye(mark);
    bool sprayed_at = false;
    EACH_ACTOR(Actor, sentry, belief, state_level(belief, world)) {
        if (!actor_is_about(sentry) || actor_kind(sentry)->role != ROLE_SENTRY) {
            continue;
        }
        Vec3 target = actor_aim_point(sentry, world);
        uint8_t *ticks = &senses->sentry_ticks[sentry->id];
        bool sensed = actor_stance(sentry) == STANCE_CALM && *ticks < REACTION_TICKS
                          ? senses_see(mark, &place, target, SENTRY_RANGE)
                          : flat_distance(eye, target) <= SENTRY_RANGE &&
                                place_line_is_clear(&place, eye, target);
        *ticks = (uint8_t)(sensed ? int_min(*ticks + 1, REACTION_TICKS) : 0);
        if (*ticks < REACTION_TICKS) {
            sentry->mode = MODE_HIDDEN; // out of mind, but not known to be dead
        }
        sprayed_at |= actor_stance(sentry) == STANCE_ATTACKING &&
                      sentry->mode_time >= REACTION_TICKS * TICK_SECONDS;
    }
    overlooks(senses, ATTACK_SPRAY, sprayed_at);
}

const TaleState *senses_perceive(Senses *senses, int player, const TaleState *state,
                                 const TaleWorld *world) {
    if (state->phase != PHASE_PLAY || state->level != senses->level) {
        senses->ticks_watched = 0;
        senses->level = state->level;
    }
    if (state->phase != PHASE_PLAY) {
        return state;
    }
    if (senses->shots_fired != state->shots_fired) {
        senses->shots_fired = state->shots_fired;
        senses->aim_error.x = AIM_ERROR * random_error(&senses->random);
        senses->aim_error.y = AIM_ERROR * random_error(&senses->random);
    }
    TaleState *belief = memcpy(senses->belief, state, state_size(world));
    notice_sentries(senses, &belief->marks[player], belief, world);
    if (recall_movers(senses, belief, world)) {
        const Actor *guardian = actor_guardian(belief, world);
        if (guardian) {
            overlook_guardian(senses, belief, &belief->actors[guardian->id]);
        }
        overlook_pack(senses, belief, world);
        senses->ticks_watched++;
    }
    return belief;
}
