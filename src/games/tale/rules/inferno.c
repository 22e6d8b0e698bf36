// The second form's table of states. Each function does one state's work and returns the next.
#include "games/tale/rules/inferno.h"

#include "games/tale/rules/mark.h"
#include "games/tale/rules/minotaur_moves.h"
#include "games/tale/rules/missiles.h"

// A fixed round, so that it can be learnt.
static const MinotaurMode ATTACKS[INFERNO_ROUND] = {MINOTAUR_THROW, INFERNO_FAN,    INFERNO_STOMP,
                                                    INFERNO_BRACE,  MINOTAUR_THROW, INFERNO_STOMP,
                                                    INFERNO_FAN,    INFERNO_BRACE};

static const float AIMED = 25 * DEGREES; // he begins an attack only when facing Mark this well
static const float HORN_REACH = 0.3f;    // beyond his body
static const float HOME_REACH = 1.5f;

void inferno_reset(TaleState *state, const TaleWorld *world) {
    state->shockwave = (Shockwave){0};
    if (state->inferno.mode != INFERNO_DEAD) {
        state->inferno = (Minotaur){
            .form = FORM_INFERNO,
            .feet = world->cave.lair,
            .yaw = yaw_to(world->cave.lair, world->cave.threshold),
            .health = world->tuning.inferno.health,
            .animator.current = {world->inferno.clips[MINOTAUR_CLIP_IDLE], 0, true},
        };
    }
}

static float bearing_of_mark(const TaleTick *tick) {
    return yaw_to(tick->state->inferno.feet, tick->state->mark.feet);
}

static bool mark_is_in_chamber(const TaleTick *tick) {
    return cave_in_chamber(&tick->world->cave, tick->state->mark.feet);
}

static bool faces_mark(const TaleTick *tick) {
    return fabsf(angle_wrap(bearing_of_mark(tick) - tick->state->inferno.yaw)) < AIMED;
}

// Only fire needs a clear line. A pillar is no shelter from a shockwave, and is bait for a charge.
static bool is_placed_to_attack(const TaleTick *tick) {
    const Minotaur *inferno = &tick->state->inferno;
    MinotaurMode attack = ATTACKS[inferno->next_attack];
    return flat_distance(inferno->feet, tick->state->mark.feet) <=
               tick->tuning->inferno.attack_range &&
           (attack == INFERNO_STOMP || attack == INFERNO_BRACE || minotaur_has_clear_throw(tick));
}

static MinotaurMode take_next_attack(Minotaur *inferno) {
    MinotaurMode attack = ATTACKS[inferno->next_attack];
    inferno->next_attack = (inferno->next_attack + 1) % INFERNO_ROUND;
    return attack;
}

// `goal`, or a point beside the pillar that stands in the way to it.
static Vec3 round_pillars(const TaleTick *tick, Vec3 goal) {
    const Cave *cave = &tick->world->cave;
    Body body = minotaur_body(&tick->state->inferno);
    Vec3 way = flat_direction_to(body.feet, goal);
    Vec3 left = vec3_turned(way, PI / 2);
    for (int i = 0; i < cave->pillar_count; i++) {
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
    minotaur_stand(tick);
    minotaur_face(tick, yaw_to(tick->state->inferno.feet, tick->world->cave.threshold));
    return mark_is_in_chamber(tick) ? MINOTAUR_CHASE : MINOTAUR_IDLE;
}

static MinotaurMode chase(const TaleTick *tick) {
    if (!mark_is_in_chamber(tick)) {
        return MINOTAUR_RETURN;
    }
    if (is_placed_to_attack(tick)) {
        return faces_mark(tick) ? take_next_attack(&tick->state->inferno) : MINOTAUR_RECOVER;
    }
    minotaur_face(tick,
                  minotaur_travel_to(tick, round_pillars(tick, tick->state->mark.feet), true));
    return MINOTAUR_CHASE;
}

static MinotaurMode recover(const TaleTick *tick) {
    minotaur_stand(tick);
    minotaur_face(tick, bearing_of_mark(tick));
    bool rested = tick->state->inferno.mode_time > tick->tuning->inferno.recover_time;
    return rested && faces_mark(tick) ? MINOTAUR_CHASE : MINOTAUR_RECOVER;
}

static MinotaurMode go_home(const TaleTick *tick) {
    Vec3 lair = tick->world->cave.lair;
    if (mark_is_in_chamber(tick)) {
        return MINOTAUR_CHASE;
    }
    minotaur_face(tick, minotaur_travel_to(tick, round_pillars(tick, lair), false));
    return flat_distance(tick->state->inferno.feet, lair) < HOME_REACH ? MINOTAUR_IDLE
                                                                       : MINOTAUR_RETURN;
}

// He stands and follows Mark through the clip, and `strike`s at that moment of it.
static MinotaurMode wind_up(const TaleTick *tick, float moment, void (*strike)(const TaleTick *)) {
    const Minotaur *inferno = &tick->state->inferno;
    minotaur_halt(tick);
    minotaur_face(tick, bearing_of_mark(tick));
    if (just_passed(inferno->mode_time, moment)) {
        strike(tick);
    }
    return minotaur_clip_is_over(tick) ? MINOTAUR_RECOVER : inferno->mode;
}

// The middle one flies at where Mark is, so that a short step puts him in a gap.
static void loose_fan(const TaleTick *tick) {
    Vec3 palm = minotaur_palm(&tick->state->inferno, tick->world);
    Vec3 aim =
        vec3_scale(direction_to(palm, mark_chest(&tick->state->mark)), tick->tuning->fan.speed);
    int count = (int)tick->tuning->fan.fireballs;
    for (int i = 0; i < count; i++) {
        int notch = i - count / 2;
        float turn = (float)notch * tick->tuning->fan.gap * DEGREES;
        missiles_throw_fireball(tick->state, palm, vec3_turned(aim, turn));
    }
    tick_emit(tick, EVENT_FIREBALL_THROWN, palm);
}

static void strike_floor(const TaleTick *tick) {
    Vec3 feet = tick->state->inferno.feet;
    tick->state->shockwave = (Shockwave){.live = true, .centre = feet};
    tick_emit(tick, EVENT_STOMPED, feet);
}

static MinotaurMode throw_fireball(const TaleTick *tick) {
    return wind_up(tick, MINOTAUR_RELEASE, minotaur_throw);
}

static MinotaurMode throw_fan(const TaleTick *tick) {
    return wind_up(tick, INFERNO_FAN_RELEASE, loose_fan);
}

static MinotaurMode stomp(const TaleTick *tick) {
    return wind_up(tick, INFERNO_STOMP_STRIKE, strike_floor);
}

static MinotaurMode brace(const TaleTick *tick) {
    minotaur_halt(tick);
    minotaur_face(tick, bearing_of_mark(tick));
    return minotaur_clip_is_over(tick) ? INFERNO_CHARGE : INFERNO_BRACE;
}

// Whether his horns touch something of that radius which lies ahead of him.
static bool runs_into(const Minotaur *inferno, Vec3 centre, float radius) {
    const float head_on = 0.3f; // the cosine beyond which a touch is no graze
    return flat_distance(inferno->feet, centre) <
               minotaur_body(inferno).radius + HORN_REACH + radius &&
           vec3_dot(flat_direction_to(inferno->feet, centre), direction_of(inferno->yaw, 0)) >
               head_on;
}

// He cannot turn once he has set off.
static MinotaurMode charge(const TaleTick *tick) {
    Minotaur *inferno = &tick->state->inferno;
    const Mark *mark = &tick->state->mark;
    const Cave *cave = &tick->world->cave;
    Vec3 way = direction_of(inferno->yaw, 0);
    minotaur_rush(tick, vec3_scale(way, tick->tuning->charge.speed));
    for (const Pillar *pillar = cave->pillars; pillar < cave->pillars + cave->pillar_count;
         pillar++) {
        if (runs_into(inferno, pillar->base, pillar->radius)) {
            inferno->velocity = v3(0, 0, 0);
            return INFERNO_STUN;
        }
    }
    if (runs_into(inferno, mark->feet, mark_body(mark).radius)) {
        mark_hurt(tick, HARM_CHARGE, tick->tuning->charge.damage, vec3_scale(way, -1));
        inferno->velocity = v3(0, 0, 0);
        return MINOTAUR_RECOVER;
    }
    bool at_wall = !cave_in_chamber(cave, vec3_along(inferno->feet, way, 6));
    bool spent = inferno->mode_time > tick->tuning->charge.time;
    return at_wall || spent || runs_into(inferno, cave->altar, ISLAND_BARRIER_RADIUS)
               ? MINOTAUR_RECOVER
               : INFERNO_CHARGE;
}

static MinotaurMode reel(const TaleTick *tick) {
    minotaur_halt(tick);
    return tick->state->inferno.mode_time > tick->tuning->charge.stun_time ? MINOTAUR_RECOVER
                                                                           : INFERNO_STUN;
}

static MinotaurMode jump(const TaleTick *tick) {
    minotaur_leap(tick);
    return minotaur_clip_is_over(tick) ? MINOTAUR_RECOVER : MINOTAUR_JUMP;
}

static void change_mode(const TaleTick *tick, MinotaurMode mode) {
    Minotaur *inferno = &tick->state->inferno;
    bool wakes = inferno->mode == MINOTAUR_IDLE;
    // It was he who closed the gap, so Mark is owed a fresh warning.
    if (inferno->mode == MINOTAUR_JUMP || inferno->mode == INFERNO_CHARGE) {
        inferno->warned_time = 0;
    }
    minotaur_enter(tick, mode);
    if (wakes) {
        minotaur_begin_gesture(tick, GESTURE_ROAR);
    }
}

// An attack that he has announced is never swapped for another. True if this took the tick.
static bool interrupt(const TaleTick *tick) {
    Minotaur *inferno = &tick->state->inferno;
    inferno->warned_time = glm_max(inferno->warned_time - TICK_SECONDS, 0);
    if (inferno->mode != MINOTAUR_CHASE && inferno->mode != MINOTAUR_RECOVER) {
        return false;
    }
    Threat threat = mark_is_in_chamber(tick) ? minotaur_weigh_threat(tick) : THREAT_NONE;
    if (threat == THREAT_WARN) {
        change_mode(tick, MINOTAUR_CHASE);
        minotaur_begin_gesture(tick, GESTURE_PAW);
    } else if (threat == THREAT_LEAP) {
        change_mode(tick, MINOTAUR_JUMP);
    }
    return threat != THREAT_NONE || minotaur_gesture(tick, tick->tuning->inferno.flinch_damage);
}

static void spread_shockwave(const TaleTick *tick) {
    Shockwave *wave = &tick->state->shockwave;
    const Mark *mark = &tick->state->mark;
    const Cave *cave = &tick->world->cave;
    wave->radius += tick->tuning->shockwave.speed * TICK_SECONDS;
    wave->live = wave->radius < tick->tuning->shockwave.range;
    bool reached =
        fabsf(flat_distance(mark->feet, wave->centre) - wave->radius) < SHOCKWAVE_HALF_WIDTH;
    bool cleared = mark->feet.y - cave_floor(cave, mark->feet) > tick->tuning->shockwave.height;
    if (reached && !cleared && !wave->has_struck && mark_is_in_chamber(tick)) {
        wave->has_struck = true;
        float share = tuning_falloff(tick->tuning, wave->radius, tick->tuning->shockwave.range);
        mark_hurt(tick, HARM_SHOCKWAVE, share * tick->tuning->shockwave.damage,
                  flat_direction_to(mark->feet, wave->centre));
    }
}

void inferno_step(const TaleTick *tick) {
    // He neither patrols nor searches; a state from a file may still say so.
    static MinotaurMode (*const STATES[MINOTAUR_MODE_COUNT])(const TaleTick *) = {
        [MINOTAUR_IDLE] = idle,       [MINOTAUR_PATROL] = go_home,
        [MINOTAUR_CHASE] = chase,     [MINOTAUR_THROW] = throw_fireball,
        [MINOTAUR_RECOVER] = recover, [MINOTAUR_SEARCH] = go_home,
        [MINOTAUR_RETURN] = go_home,  [MINOTAUR_JUMP] = jump,
        [INFERNO_FAN] = throw_fan,    [INFERNO_STOMP] = stomp,
        [INFERNO_BRACE] = brace,      [INFERNO_CHARGE] = charge,
        [INFERNO_STUN] = reel};
    Minotaur *inferno = &tick->state->inferno;
    if (tick->state->shockwave.live) {
        spread_shockwave(tick);
    }
    animator_advance(&inferno->animator, TICK_SECONDS);
    if (inferno->mode == INFERNO_DEAD) {
        inferno->mode_time += TICK_SECONDS;
        minotaur_halt(tick);
        return;
    }
    if (!mark_is_in_chamber(tick)) {
        inferno->health = approach(inferno->health, tick->tuning->inferno.health,
                                   tick->tuning->minotaur.return_healing * TICK_SECONDS);
    }
    minotaur_watch_drift(tick);
    if (interrupt(tick)) {
        return;
    }
    inferno->mode_time += TICK_SECONDS;
    MinotaurMode next = STATES[inferno->mode](tick);
    if (next != inferno->mode) {
        change_mode(tick, next);
    }
}
