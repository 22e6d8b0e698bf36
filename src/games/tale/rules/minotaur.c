// The Minotaur's body: moving, throwing, leaping and being hurt.
#include "games/tale/rules/mark.h"
#include "games/tale/rules/minotaur_moves.h"
#include "games/tale/rules/missiles.h"

static const float ACCELERATION = 16;
static const float LEAP_HEIGHT = 1.7f;
static const float LEAP_TOP_SPEED = 24;
static const float LEAP_STAND_OFF = 1.9f;
static const float DRIFT_MEMORY = 0.45f; // seconds

static float size_of(const Minotaur *minotaur) {
    return minotaur->form == FORM_INFERNO ? INFERNO_SIZE : 1;
}

const Rig *minotaur_rig(const Minotaur *minotaur, const TaleWorld *world) {
    return minotaur->form == FORM_INFERNO ? &world->inferno : &world->minotaur;
}

static const Rig *rig_of(const TaleTick *tick) {
    return minotaur_rig(tick_guardian(tick), tick->world);
}

static Vec3 ground_at(const TaleTick *tick, Vec3 point) {
    return world_ground(tick->world, tick->state->place, point);
}

Body minotaur_body(const Minotaur *minotaur) {
    return (Body){minotaur->feet, size_of(minotaur), 4 * size_of(minotaur), 1};
}

Vec3 minotaur_eye(const Minotaur *minotaur) {
    return vec3_raised(minotaur->feet, 3.4f * size_of(minotaur));
}

Vec3 minotaur_chest(const Minotaur *minotaur) {
    return vec3_raised(minotaur->feet, 2.65f * size_of(minotaur));
}

Vec3 minotaur_palm(const Minotaur *minotaur, const TaleWorld *world) {
    const Model *model = &minotaur_rig(minotaur, world)->model;
    int bone = minotaur->form == FORM_INFERNO ? world->inferno_palm : world->minotaur_palm;
    Pose pose;
    pose_compute(&pose, model, &minotaur->animator);
    return vec3_add(minotaur->feet,
                    vec3_turned(pose_bone_position(&pose, model, bone), minotaur->yaw));
}

bool minotaur_is_fighting(const Minotaur *minotaur) {
    MinotaurMode mode = minotaur->mode;
    return mode == MINOTAUR_CHASE || mode == MINOTAUR_THROW || mode == MINOTAUR_RECOVER ||
           mode == MINOTAUR_JUMP || mode >= INFERNO_FAN;
}

void minotaur_reset(Minotaur *minotaur, const TaleWorld *world) {
    if (minotaur->mode == MINOTAUR_DEAD) {
        return;
    }
    const Island *island = &world->island;
    Vec3 home = terrain_ground(&island->terrain, island->waynet.markers[WAYNET_HOME].position);
    *minotaur = (Minotaur){
        .feet = home,
        .yaw = yaw_to(home, island->treasure),
        .health = world->tuning.minotaur.health,
        .animator.current = {world->minotaur.clips[MINOTAUR_CLIP_IDLE], 0, true},
        .marker = WAYNET_HOME,
    };
}

static void play_once(const TaleTick *tick, MinotaurClip clip, TaleEvent announcement) {
    Minotaur *minotaur = tick_guardian(tick);
    animator_start(&minotaur->animator, rig_of(tick)->clips[clip], false);
    tick_emit(tick, announcement, minotaur_eye(minotaur));
}

void minotaur_enter(const TaleTick *tick, MinotaurMode mode) {
    Minotaur *minotaur = tick_guardian(tick);
    minotaur->mode = mode;
    minotaur->mode_time = 0;
    minotaur->gesture = GESTURE_NONE;
    if (mode == MINOTAUR_THROW) {
        play_once(tick, MINOTAUR_CLIP_THROW, EVENT_FIREBALL_KINDLED);
    } else if (mode == MINOTAUR_JUMP) {
        play_once(tick, MINOTAUR_CLIP_LEAP, EVENT_MINOTAUR_LEAPT);
    } else if (mode == MINOTAUR_DEAD) {
        play_once(tick, MINOTAUR_CLIP_DEATH, EVENT_MINOTAUR_DIED);
    } else if (mode == INFERNO_FAN) {
        play_once(tick, INFERNO_CLIP_FAN, EVENT_FAN_KINDLED);
    } else if (mode == INFERNO_STOMP) {
        play_once(tick, INFERNO_CLIP_STOMP, EVENT_STOMP_RAISED);
    } else if (mode == INFERNO_BRACE) {
        play_once(tick, INFERNO_CLIP_BRACE, EVENT_CHARGE_BRACED);
    } else if (mode == INFERNO_CHARGE) {
        animator_start(&minotaur->animator, rig_of(tick)->clips[INFERNO_CLIP_CHARGE], true);
    } else if (mode == INFERNO_STUN) {
        animator_start(&minotaur->animator, rig_of(tick)->clips[INFERNO_CLIP_STUN], true);
        tick_emit(tick, EVENT_CHARGE_CRASHED, minotaur_eye(minotaur));
    }
}

void minotaur_begin_gesture(const TaleTick *tick, Gesture gesture) {
    static const struct {
        MinotaurClip clip;
        TaleEvent announcement;
    } GESTURES[GESTURE_COUNT] = {
        [GESTURE_ROAR] = {MINOTAUR_CLIP_ROAR, EVENT_MINOTAUR_ROARED},
        [GESTURE_PAW] = {MINOTAUR_CLIP_PAW, EVENT_MINOTAUR_WARNED},
        [GESTURE_FLINCH] = {MINOTAUR_CLIP_FLINCH, EVENT_MINOTAUR_HURT},
    };
    tick_guardian(tick)->gesture = gesture;
    play_once(tick, GESTURES[gesture].clip, GESTURES[gesture].announcement);
}

bool minotaur_clip_is_over(const TaleTick *tick) {
    ClipTime playing = tick_guardian(tick)->animator.current;
    const Model *model = &rig_of(tick)->model;
    return playing.clip < 0 || playing.clip >= model->clip_count ||
           playing.time >= model->clips[playing.clip].seconds;
}

void minotaur_face(const TaleTick *tick, float yaw) {
    Minotaur *minotaur = tick_guardian(tick);
    minotaur->yaw = angle_approach(minotaur->yaw, yaw,
                                   tick->tuning->minotaur.turn_rate * DEGREES * TICK_SECONDS);
}

static void shift_by(const TaleTick *tick, Vec3 shift) {
    Minotaur *minotaur = tick_guardian(tick);
    Body body = minotaur_body(minotaur);
    body.feet = ground_at(tick, body.feet);
    Crowd crowd = {.count = 0};
    if (minotaur->mode != MINOTAUR_DEAD) { // or Mark would shove the body as he walks through it
        crowd_add(&crowd, body, mark_body(&tick->state->mark));
    }
    minotaur->feet = ground_at(tick, place_sweep(&tick->place, &crowd, body, shift));
}

static void accelerate_to(const TaleTick *tick, Vec3 velocity) {
    Minotaur *minotaur = tick_guardian(tick);
    minotaur->velocity = vec3_toward(minotaur->velocity, velocity, ACCELERATION * TICK_SECONDS);
    shift_by(tick, vec3_scale(minotaur->velocity, TICK_SECONDS));
}

void minotaur_halt(const TaleTick *tick) {
    accelerate_to(tick, v3(0, 0, 0));
}

void minotaur_stand(const TaleTick *tick) {
    animator_loop(&tick_guardian(tick)->animator, rig_of(tick)->clips[MINOTAUR_CLIP_IDLE]);
    minotaur_halt(tick);
}

bool minotaur_gesture(const TaleTick *tick, float flinch_damage) {
    Minotaur *minotaur = tick_guardian(tick);
    if (minotaur->gesture != GESTURE_NONE) {
        minotaur_halt(tick);
        minotaur_face(tick, yaw_to(minotaur->feet, tick->state->mark.feet));
        minotaur->gesture = minotaur_clip_is_over(tick) ? GESTURE_NONE : minotaur->gesture;
        return true;
    }
    bool free_to_flinch = minotaur->mode == MINOTAUR_CHASE || minotaur->mode == MINOTAUR_RECOVER;
    if (free_to_flinch && minotaur->pain >= flinch_damage) {
        minotaur->pain = 0;
        minotaur_begin_gesture(tick, GESTURE_FLINCH);
        return true;
    }
    return false;
}

Threat minotaur_weigh_threat(const TaleTick *tick) {
    Minotaur *minotaur = tick_guardian(tick);
    float distance = flat_distance(minotaur->feet, tick->state->mark.feet);
    bool warned = minotaur->warned_time > 0;
    if (distance > tick->tuning->minotaur.warning_range) {
        return THREAT_NONE;
    }
    minotaur->warned_time = tick->tuning->minotaur.warning_memory + TICK_SECONDS;
    if (!warned) {
        return THREAT_WARN;
    }
    bool in_range = distance <= tick->tuning->minotaur.leap_range;
    return in_range && minotaur->gesture != GESTURE_PAW ? THREAT_LEAP : THREAT_NONE;
}

// Two to each loop of the clip.
static void sound_footfalls(const TaleTick *tick, MinotaurClip clip) {
    const Minotaur *minotaur = tick_guardian(tick);
    float footfall = rig_seconds(rig_of(tick), clip) / 2;
    float time = minotaur->animator.current.time;
    if (floorf(time / footfall) < floorf((time + TICK_SECONDS) / footfall)) {
        tick_emit(tick, EVENT_MINOTAUR_STEPPED, minotaur->feet);
    }
}

void minotaur_rush(const TaleTick *tick, Vec3 velocity) {
    sound_footfalls(tick, INFERNO_CLIP_CHARGE);
    accelerate_to(tick, velocity);
}

float minotaur_travel_to(const TaleTick *tick, Vec3 goal, bool running) {
    Minotaur *minotaur = tick_guardian(tick);
    MinotaurClip clip = running ? MINOTAUR_CLIP_RUN : MINOTAUR_CLIP_WALK;
    animator_loop(&minotaur->animator, rig_of(tick)->clips[clip]);
    sound_footfalls(tick, clip);

    // He slows for a turn, so that he never travels backwards.
    float way = yaw_to(minotaur->feet, goal);
    float speed = running ? tick->tuning->minotaur.run_speed : tick->tuning->minotaur.walk_speed;
    speed *= ramp(110 * DEGREES, 45 * DEGREES, fabsf(angle_wrap(way - minotaur->yaw)));
    accelerate_to(tick, vec3_scale(direction_of(way, 0), speed));
    return way;
}

// An average, so that shuffling on the spot does not throw his aim off.
void minotaur_watch_drift(const TaleTick *tick) {
    Minotaur *minotaur = tick_guardian(tick);
    const Mark *mark = &tick->state->mark;
    Vec3 drift = vec3_turned(vec3_flat(mark->velocity), -yaw_to(minotaur->feet, mark->feet));
    minotaur->mark_drift = vec3_lerp(minotaur->mark_drift, drift, TICK_SECONDS / DRIFT_MEMORY);
}

// Where Mark will be if he keeps on circling as he has been. Only a change of course dodges.
static Vec3 predict_mark(const TaleTick *tick, float seconds) {
    const Mark *mark = &tick->state->mark;
    Vec3 centre = tick_guardian(tick)->feet;
    Vec3 outward = flat_direction_to(centre, mark->feet);
    float radius = glm_max(flat_distance(centre, mark->feet), 1);
    Vec3 drift = tick_guardian(tick)->mark_drift;
    float turn = drift.x / radius * seconds;
    radius = glm_max(radius + drift.z * seconds, 1);
    Vec3 spot = vec3_along(centre, vec3_turned(outward, turn), radius);
    spot = place_sweep(&tick->place, NULL, mark_body(mark), vec3_flat(vec3_sub(spot, mark->feet)));
    float above_ground = mark_chest(mark).y - ground_at(tick, mark->feet).y;
    return vec3_raised(ground_at(tick, spot), above_ground);
}

bool minotaur_has_clear_throw(const TaleTick *tick) {
    Minotaur thrower = *tick_guardian(tick);
    Vec3 target = mark_chest(&tick->state->mark);
    thrower.yaw = yaw_to(thrower.feet, target);
    thrower.animator =
        (Animator){.current = {rig_of(tick)->clips[MINOTAUR_CLIP_THROW], MINOTAUR_RELEASE, false}};
    return place_line_is_clear(&tick->place, minotaur_palm(&thrower, tick->world), target);
}

void minotaur_throw(const TaleTick *tick) {
    const Minotaur *minotaur = tick_guardian(tick);
    Vec3 palm = minotaur_palm(minotaur, tick->world);
    float speed = tick->tuning->fireball.speed;
    Vec3 target = mark_chest(&tick->state->mark);
    for (int refinement = 0; refinement < 3; refinement++) {
        target = predict_mark(tick, vec3_distance(palm, target) / speed);
    }
    missiles_throw_fireball(tick->state, palm, vec3_scale(direction_to(palm, target), speed));
    tick_emit(tick, EVENT_FIREBALL_THROWN, palm);
}

// On easy he is committed from the moment that he leaves the ground; otherwise he follows Mark.
void minotaur_leap(const TaleTick *tick) {
    TaleState *state = tick->state;
    Minotaur *minotaur = tick_guardian(tick);
    float time = minotaur->mode_time;
    bool dodgeable = state->setup.difficulty == DIFFICULTY_EASY;
    if (time < MINOTAUR_TAKE_OFF || !dodgeable) {
        minotaur->leap_goal = state->mark.feet;
    }
    minotaur_face(tick, yaw_to(minotaur->feet, minotaur->leap_goal));
    if (just_passed(time, MINOTAUR_LANDING)) {
        tick_emit(tick, EVENT_MINOTAUR_LANDED, minotaur->feet);
        float distance = flat_distance(minotaur->feet, state->mark.feet);
        if (!dodgeable || distance <= tick->tuning->minotaur.leap_reach * size_of(minotaur)) {
            mark_hurt(tick, HARM_LEAP, 0, flat_direction_to(state->mark.feet, minotaur->feet));
        }
    }
    float flight = ramp(MINOTAUR_TAKE_OFF, MINOTAUR_LANDING - TICK_SECONDS / 4, time);
    if (flight == 0 || flight == 1) {
        minotaur_halt(tick);
        return;
    }
    float gap = glm_max(
        flat_distance(minotaur->feet, minotaur->leap_goal) - LEAP_STAND_OFF * size_of(minotaur), 0);
    float speed = glm_min(gap / (MINOTAUR_LANDING - time), LEAP_TOP_SPEED);
    minotaur->velocity = v3(0, 0, 0);
    shift_by(tick, vec3_scale(flat_direction_to(minotaur->feet, minotaur->leap_goal),
                              speed * TICK_SECONDS));
    minotaur->feet.y += 4 * LEAP_HEIGHT * flight * (1 - flight);
}

float minotaur_ray(const Minotaur *minotaur, const TaleWorld *world, Ray ray) {
    if (minotaur->mode == MINOTAUR_DEAD) {
        return RAY_MISS;
    }
    return rig_ray(minotaur_rig(minotaur, world), &minotaur->animator, minotaur->feet,
                   minotaur->yaw, ray);
}

void minotaur_hurt(const TaleTick *tick, float damage, float wound_time) {
    Minotaur *minotaur = tick_guardian(tick);
    damage *= minotaur->mode == INFERNO_STUN ? tick->tuning->charge.stun_damage : 1;
    minotaur->health = glm_max(minotaur->health - damage, 0);
    minotaur->pain += damage;
    minotaur->wound_time = wound_time;
    minotaur->was_hit = true;
    if (minotaur->health == 0) {
        tick->state->kills++;
        minotaur_enter(tick, MINOTAUR_DEAD);
    }
}

void minotaur_hear_shot(const TaleTick *tick) {
    Minotaur *minotaur = tick_guardian(tick);
    Vec3 noise = tick->state->mark.feet;
    if (flat_distance(minotaur->feet, noise) <= tick->tuning->minotaur.hearing) {
        minotaur->last_known = noise;
    }
}
