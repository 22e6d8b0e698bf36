// The second form's table of states. Each function does one state's work and returns the next.
#include "games/tale/rules/actors/inferno.h"

#include "games/tale/rules/mark.h"
#include "games/tale/rules/missiles.h"

// A fixed round, so that it can be learnt.
static const MinotaurMode ATTACKS[INFERNO_ROUND] = {MINOTAUR_THROW, INFERNO_FAN,    INFERNO_STOMP,
                                                    INFERNO_BRACE,  MINOTAUR_THROW, INFERNO_STOMP,
                                                    INFERNO_FAN,    INFERNO_BRACE};

static const float AIMED = 25 * DEGREES; // he begins an attack only when facing Mark this well
static const float HORN_REACH = 0.3f;    // beyond his body
static const float HOME_REACH = 1.5f;

bool inferno_has_in_arena(const Actor *inferno, const TaleWorld *world, Vec3 point) {
    const float roughness = 1; // of a chamber's wall
    const Spawn *spawn = actor_spawn(inferno, world);
    return flat_distance(point, spawn->home) < spawn->radius + roughness;
}

static float bearing_of_mark(const TaleTick *tick) {
    return yaw_to(tick->actor->feet, tick->mark->feet);
}

static bool mark_is_in_arena(const TaleTick *tick) {
    return inferno_has_in_arena(tick->actor, tick->world, tick->mark->feet);
}

static bool faces_mark(const TaleTick *tick) {
    return fabsf(angle_wrap(bearing_of_mark(tick) - tick->actor->yaw)) < AIMED;
}

// Only fire needs a clear line. A pillar is no shelter from a shockwave, and is bait for a charge.
static bool is_placed_to_attack(const TaleTick *tick) {
    const Actor *inferno = tick->actor;
    MinotaurMode attack = ATTACKS[inferno->guardian.next_attack];
    return flat_distance(inferno->feet, tick->mark->feet) <= tick->tuning->inferno.attack_range &&
           (attack == INFERNO_STOMP || attack == INFERNO_BRACE || guardian_has_clear_throw(tick));
}

static MinotaurMode take_next_attack(Actor *inferno) {
    MinotaurMode attack = ATTACKS[inferno->guardian.next_attack];
    inferno->guardian.next_attack = (inferno->guardian.next_attack + 1) % INFERNO_ROUND;
    return attack;
}

// `goal`, or a point beside the pillar that stands in the way to it.
static Vec3 round_pillars(const TaleTick *tick, Vec3 goal) {
    const Cave *cave = tick->level->cave;
    Body body = actor_body(tick->actor);
    Vec3 way = flat_direction_to(body.feet, goal);
    Vec3 left = vec3_turned(way, PI / 2);
    for (int i = 0; cave && i < cave->pillar_count; i++) {
        Vec3 offset = vec3_sub(cave->pillars[i].base, body.feet);
        float berth = cave->pillars[i].radius + body.radius;
        float ahead = vec3_dot(offset, way);
        float aside = vec3_dot(offset, left);
        if (ahead > 0 && ahead < glm_min(flat_distance(body.feet, goal), 2 * berth) &&
            fabsf(aside) < berth) {
            return vec3_along(cave->pillars[i].base, left, aside > 0 ? -berth - 1 : berth + 1);
        }
    }
    return goal;
}

static MinotaurMode idle(const TaleTick *tick) {
    guardian_stand(tick);
    guardian_face(tick, yaw_to(tick->actor->feet, actor_spawn(tick->actor, tick->world)->watches));
    return mark_is_in_arena(tick) ? MINOTAUR_CHASE : MINOTAUR_IDLE;
}

static MinotaurMode chase(const TaleTick *tick) {
    if (!mark_is_in_arena(tick)) {
        return MINOTAUR_RETURN;
    }
    if (is_placed_to_attack(tick)) {
        return faces_mark(tick) ? take_next_attack(tick->actor) : MINOTAUR_RECOVER;
    }
    guardian_face(tick, guardian_travel_to(tick, round_pillars(tick, tick->mark->feet), true));
    return MINOTAUR_CHASE;
}

static MinotaurMode recover(const TaleTick *tick) {
    guardian_stand(tick);
    guardian_face(tick, bearing_of_mark(tick));
    bool rested = tick->actor->mode_time > tick->tuning->inferno.recover_time;
    return rested && faces_mark(tick) ? MINOTAUR_CHASE : MINOTAUR_RECOVER;
}

static MinotaurMode go_home(const TaleTick *tick) {
    Vec3 lair = actor_spawn(tick->actor, tick->world)->post.feet;
    if (mark_is_in_arena(tick)) {
        return MINOTAUR_CHASE;
    }
    guardian_face(tick, guardian_travel_to(tick, round_pillars(tick, lair), false));
    return flat_distance(tick->actor->feet, lair) < HOME_REACH ? MINOTAUR_IDLE : MINOTAUR_RETURN;
}

// He stands and follows Mark through the clip, and `strike`s at that moment of it.
static MinotaurMode wind_up(const TaleTick *tick, float moment, void (*strike)(const TaleTick *)) {
    const Actor *inferno = tick->actor;
    guardian_halt(tick);
    guardian_face(tick, bearing_of_mark(tick));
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

static MinotaurMode throw_fireball(const TaleTick *tick) {
    return wind_up(tick, MINOTAUR_RELEASE, guardian_throw);
}

static MinotaurMode throw_fan(const TaleTick *tick) {
    return wind_up(tick, INFERNO_FAN_RELEASE, loose_fan);
}

static MinotaurMode stomp(const TaleTick *tick) {
    return wind_up(tick, INFERNO_STOMP_STRIKE, strike_floor);
}

static MinotaurMode brace(const TaleTick *tick) {
    guardian_halt(tick);
    guardian_face(tick, bearing_of_mark(tick));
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

static bool runs_into_pillar(const TaleTick *tick) {
    const Cave *cave = tick->level->cave;
    bool runs = false;
    for (int i = 0; cave && i < cave->pillar_count; i++) {
        runs |= runs_into(tick->actor, cave->pillars[i].base, cave->pillars[i].radius);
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

// He cannot turn once he has set off.
static MinotaurMode charge(const TaleTick *tick) {
    Actor *inferno = tick->actor;
    Vec3 way = direction_of(inferno->yaw, 0);
    guardian_rush(tick, vec3_scale(way, tick->tuning->charge.speed));
    if (runs_into_pillar(tick)) {
        inferno->guardian.velocity = v3(0, 0, 0);
        return INFERNO_STUN;
    }
    EACH_BODY(player, tick->state) {
        TaleTick victim = tick_for_mark(tick, player);
        if (runs_into(inferno, victim.mark->feet, mark_body(victim.mark).radius)) {
            mark_hurt(&victim, HARM_CHARGE, tick->tuning->charge.damage, vec3_scale(way, -1));
            inferno->guardian.velocity = v3(0, 0, 0);
            return MINOTAUR_RECOVER;
        }
    }
    bool at_wall = !inferno_has_in_arena(inferno, tick->world, vec3_along(inferno->feet, way, 6));
    bool spent = inferno->mode_time > tick->tuning->charge.time;
    return at_wall || spent || runs_into_barrier(tick) ? MINOTAUR_RECOVER : INFERNO_CHARGE;
}

static MinotaurMode reel(const TaleTick *tick) {
    guardian_halt(tick);
    return tick->actor->mode_time > tick->tuning->charge.stun_time ? MINOTAUR_RECOVER
                                                                   : INFERNO_STUN;
}

static MinotaurMode jump(const TaleTick *tick) {
    guardian_leap(tick);
    return guardian_clip_is_over(tick) ? MINOTAUR_RECOVER : MINOTAUR_JUMP;
}

static void change_mode(const TaleTick *tick, int mode) {
    Actor *inferno = tick->actor;
    bool wakes = inferno->mode == MINOTAUR_IDLE;
    // It was he who closed the gap, so Mark is owed a fresh warning.
    if (inferno->mode == MINOTAUR_JUMP || inferno->mode == INFERNO_CHARGE) {
        inferno->guardian.warned_time = 0;
    }
    guardian_enter(tick, mode);
    if (wakes) {
        guardian_begin_gesture(tick, GESTURE_ROAR);
    }
}

// An attack that he has announced is never swapped for another. True if this took the tick.
static bool interrupt(const TaleTick *tick) {
    Actor *inferno = tick->actor;
    inferno->guardian.warned_time = glm_max(inferno->guardian.warned_time - TICK_SECONDS, 0);
    if (inferno->mode != MINOTAUR_CHASE && inferno->mode != MINOTAUR_RECOVER) {
        return false;
    }
    Threat threat = mark_is_in_arena(tick) ? guardian_weigh_threat(tick) : THREAT_NONE;
    if (threat == THREAT_WARN) {
        change_mode(tick, MINOTAUR_CHASE);
        guardian_begin_gesture(tick, GESTURE_PAW);
    } else if (threat == THREAT_LEAP) {
        change_mode(tick, MINOTAUR_JUMP);
    }
    return threat != THREAT_NONE || guardian_gesture(tick, tick->tuning->inferno.flinch_damage);
}

static void spread_shockwave(const TaleTick *tick) {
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

static void step(const TaleTick *tick) {
    // He neither patrols nor searches; a state from a file may still say so.
    static MinotaurMode (*const STATES[MINOTAUR_MODE_COUNT])(const TaleTick *) = {
        [MINOTAUR_IDLE] = idle,       [MINOTAUR_PATROL] = go_home,
        [MINOTAUR_CHASE] = chase,     [MINOTAUR_THROW] = throw_fireball,
        [MINOTAUR_RECOVER] = recover, [MINOTAUR_SEARCH] = go_home,
        [MINOTAUR_RETURN] = go_home,  [MINOTAUR_JUMP] = jump,
        [INFERNO_FAN] = throw_fan,    [INFERNO_STOMP] = stomp,
        [INFERNO_BRACE] = brace,      [INFERNO_CHARGE] = charge,
        [INFERNO_STUN] = reel};
    Actor *inferno = tick->actor;
    if (tick->actor->guardian.shockwave.live) {
        spread_shockwave(tick);
    }
    animator_advance(&inferno->animator, TICK_SECONDS);
    if (inferno->mode == MODE_DEAD) {
        inferno->mode_time += TICK_SECONDS;
        guardian_halt(tick);
        return;
    }
    if (!mark_is_in_arena(tick)) {
        inferno->health = approach(inferno->health, tick->tuning->inferno.health,
                                   tick->tuning->minotaur.return_healing * TICK_SECONDS);
    }
    guardian_watch_drift(tick);
    if (interrupt(tick)) {
        return;
    }
    inferno->mode_time += TICK_SECONDS;
    int next = STATES[inferno->mode](tick);
    if (next != inferno->mode) {
        change_mode(tick, next);
    }
}

const ActorKind INFERNO = {
    .name = "inferno",
    .model = "inferno",
    .clips = GUARDIAN_CLIPS,
    .clip_count = INFERNO_CLIP_COUNT,
    .death_clip = MINOTAUR_CLIP_DEATH,
    .hand = "palm.R",
    .mode_count = MINOTAUR_MODE_COUNT,
    .role = ROLE_GUARDIAN,
    .surface = SURFACE_HIDE,
    .scale = 1,
    .body = {.radius = 1.35f, 4 * 1.35f, 1},
    .health = offsetof(TaleTuning, inferno.health),
    .fields = FIELDS(GUARDIAN_FIELDS),
    .reset = guardian_reset,
    .step = step,
    .hurt = guardian_hurt,
    .stance = guardian_stance,
    .aim_point = guardian_chest,
};
