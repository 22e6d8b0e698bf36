// The attacks that the second form shares with his echo. Each gives the mode that comes next.
#include "games/tale/rules/actors/inferno.h"
#include "games/tale/rules/actors/wits.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/missiles.h"

static const float HORN_REACH = 0.3f; // beyond his body
static const float SKID = 3;          // metres in which he can pull up

bool inferno_has_in_arena(const Actor *inferno, const TaleWorld *world, Vec3 point) {
    const float roughness = 1; // of a chamber's wall
    const Spawn *spawn = actor_spawn(inferno, world);
    return flat_distance(point, spawn->home) < spawn->radius + roughness;
}

float inferno_bearing_of_mark(const TaleTick *tick) {
    return yaw_to(tick->actor->feet, tick->mark->feet);
}

bool inferno_faces_mark(const TaleTick *tick) {
    return fabsf(angle_wrap(inferno_bearing_of_mark(tick) - tick->actor->yaw)) < 25 * DEGREES;
}

// He stands and follows Mark through the clip, and `strike`s at that moment of it.
static MinotaurMode wind_up(const TaleTick *tick, float moment, void (*strike)(const TaleTick *)) {
    const Actor *inferno = tick->actor;
    guardian_halt(tick);
    guardian_face(tick, inferno_bearing_of_mark(tick));
    if (just_passed(inferno->mode_time, moment)) {
        strike(tick);
    }
    return guardian_clip_is_over(tick) ? MINOTAUR_RECOVER : (MinotaurMode)inferno->mode;
}

// The middle one flies at where Mark is, so that a short step puts him in a gap.
static void loose_fan(const TaleTick *tick) {
    Vec3 palm = guardian_palm(tick->actor, tick->world);
    Vec3 aim = vec3_scale(direction_to(palm, mark_chest(tick->mark)), tick->tuning->fan.speed);
    int count = (int)tick->tuning->fan.fireballs;
    for (int i = 0; i < count; i++) {
        int notch = i - count / 2;
        float turn = (float)notch * tick->tuning->fan.gap * DEGREES;
        missiles_throw_fireball(tick->state, palm, vec3_turned(aim, turn));
    }
    tick_emit(tick, EVENT_FIREBALL_THROWN, palm);
}

static void strike_floor(const TaleTick *tick) {
    Vec3 feet = tick->actor->feet;
    tick->actor->guardian.shockwave = (Shockwave){.live = true, .centre = feet};
    tick_emit(tick, EVENT_STOMPED, feet);
}

static MinotaurMode brace(const TaleTick *tick) {
    guardian_halt(tick);
    guardian_face(tick, inferno_bearing_of_mark(tick));
    return guardian_clip_is_over(tick) ? INFERNO_CHARGE : INFERNO_BRACE;
}

// Whether his horns touch something of that radius which lies ahead of him.
static bool runs_into(const Actor *inferno, Vec3 centre, float radius) {
    const float head_on = 0.3f; // the cosine beyond which a touch is no graze
    return flat_distance(inferno->feet, centre) <
               actor_body(inferno).radius + HORN_REACH + radius &&
           vec3_dot(flat_direction_to(inferno->feet, centre), direction_of(inferno->yaw, 0)) >
               head_on;
}

static bool runs_into_pillar(const TaleTick *tick, float ahead) {
    const Cave *cave = tick->level->cave;
    Actor there = *tick->actor;
    there.feet = vec3_along(there.feet, direction_of(there.yaw, 0), ahead);
    bool runs = false;
    for (int i = 0; cave && i < cave->pillar_count; i++) {
        runs |= runs_into(&there, cave->pillars[i].base, cave->pillars[i].radius);
    }
    return runs;
}

static bool runs_into_barrier(const TaleTick *tick) {
    bool runs = false;
    for (const SolidLink *link = solids_near(tick->place.solids, tick->actor->feet); link;
         link = link->next) {
        const Solid *solid = link->solid;
        runs |=
            solid->surface == SURFACE_BARRIER && runs_into(tick->actor, solid->base, solid->radius);
    }
    return runs;
}

// He cannot turn once he has set off. If he is cunning he keeps an eye on the pillars, except when
// an echo has enraged him; then he heeds neither the wall nor the altar.
static MinotaurMode charge(const TaleTick *tick) {
    Actor *inferno = tick->actor;
    Vec3 way = direction_of(inferno->yaw, 0);
    bool is_wary = guardian_is_cunning(inferno, tick->world) && !wits_are_lured(inferno);
    guardian_rush(tick, vec3_scale(way, tick->tuning->charge.speed));
    if ((!is_wary && runs_into_pillar(tick, 0)) ||
        (wits_are_lured(inferno) && runs_into_barrier(tick))) {
        inferno->guardian.velocity = v3(0, 0, 0);
        if (wits_are_lured(inferno)) { // the falling rock is the end of it
            mark_hurt(tick, HARM_CHARGE, tick->mark->health, way);
        }
        return INFERNO_STUN;
    }
    EACH_BODY(body, tick->state) {
        TaleTick victim = tick_for_mark(tick, body);
        if (!runs_into(inferno, victim.mark->feet, mark_body(victim.mark).radius)) {
            continue;
        }
        if (mark_is_echo(tick->state, victim.mark)) {
            mark_hurt(&victim, HARM_CHARGE, victim.mark->health, way);
        } else {
            mark_hurt(&victim, HARM_CHARGE, tick->tuning->charge.damage, vec3_scale(way, -1));
            inferno->guardian.velocity = v3(0, 0, 0);
            return MINOTAUR_RECOVER;
        }
    }
    if (is_wary && (runs_into_pillar(tick, 0) || runs_into_pillar(tick, SKID))) {
        return MINOTAUR_RECOVER;
    }
    bool is_set_on_echo = wits_are_lured(inferno) && tick->mark->health > 0;
    bool at_wall = !is_set_on_echo &&
                   !inferno_has_in_arena(inferno, tick->world, vec3_along(inferno->feet, way, 6));
    bool spent = inferno->mode_time > tick->tuning->charge.time;
    return at_wall || spent || runs_into_barrier(tick) ? MINOTAUR_RECOVER : INFERNO_CHARGE;
}

MinotaurMode inferno_attack(const TaleTick *tick) {
    switch (tick->actor->mode) {
    case MINOTAUR_THROW:
        return wind_up(tick, MINOTAUR_RELEASE, guardian_throw);
    case INFERNO_FAN:
        return wind_up(tick, INFERNO_FAN_RELEASE, loose_fan);
    case INFERNO_STOMP:
        return wind_up(tick, INFERNO_STOMP_STRIKE, strike_floor);
    case INFERNO_BRACE:
        return brace(tick);
    case INFERNO_CHARGE:
        return charge(tick);
    default:
        return MINOTAUR_RECOVER;
    }
}

void inferno_spread_shockwave(const TaleTick *tick) {
    Shockwave *wave = &tick->actor->guardian.shockwave;
    wave->radius += tick->tuning->shockwave.speed * TICK_SECONDS;
    wave->live = wave->radius < tick->tuning->shockwave.range;
    EACH_BODY(player, tick->state) {
        TaleTick victim = tick_for_mark(tick, player);
        Vec3 feet = victim.mark->feet;
        bool reached =
            fabsf(flat_distance(feet, wave->centre) - wave->radius) < SHOCKWAVE_HALF_WIDTH;
        bool cleared = feet.y - place_ground(&tick->place, feet).y > tick->tuning->shockwave.height;
        if (reached && !cleared && !(wave->struck & 1 << player) &&
            inferno_has_in_arena(tick->actor, tick->world, feet)) {
            wave->struck |= 1 << player;
            float share = tuning_falloff(tick->tuning, wave->radius, tick->tuning->shockwave.range);
            mark_hurt(&victim, HARM_SHOCKWAVE, share * tick->tuning->shockwave.damage,
                      flat_direction_to(feet, wave->centre));
        }
    }
}
