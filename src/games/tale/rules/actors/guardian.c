#include "games/tale/rules/actors/guardian.h"

#include "games/tale/rules/mark.h"
#include "games/tale/rules/missiles.h"
#include "games/tale/rules/thread/thread.h"

static const float ACCELERATION = 16;
static const float LEAP_HEIGHT = 1.7f;
static const float LEAP_TOP_SPEED = 24;
static const float LEAP_STAND_OFF = 1.9f;
static const float DRIFT_MEMORY = 0.45f; // seconds

// A mod's model may lack those that have another after a bar.
#define SHARED_CLIPS                                                                               \
    "idle", "walk", "run", "roar", "throw", "paw", "leap", "flinch", "death", "sniff|roar",        \
        "tangled|paw"
const char *const MINOTAUR_CLIPS[GUARDIAN_CLIP_COUNT] = {
    SHARED_CLIPS, "kneel|flinch", "seize|throw", "flee|run", "pant|idle", "smash|throw"};
const char *const INFERNO_CLIPS[GUARDIAN_CLIP_COUNT] = {
    SHARED_CLIPS, [INFERNO_CLIP_FAN] = "fan", "stomp", "brace", "charge", "stun", "rise|roar",
    "knot|roar"};

static const struct {
    MinotaurClip clip;
    TaleEvent announcement;
    float seconds; // 0 for as long as its clip
} GESTURES[GESTURE_COUNT] = {
    [GESTURE_ROAR] = {MINOTAUR_CLIP_ROAR, EVENT_MINOTAUR_ROARED},
    [GESTURE_PAW] = {MINOTAUR_CLIP_PAW, EVENT_MINOTAUR_WARNED},
    [GESTURE_FLINCH] = {MINOTAUR_CLIP_FLINCH, EVENT_MINOTAUR_HURT},
    [GESTURE_SNIFF] = {MINOTAUR_CLIP_SNIFF, EVENT_MINOTAUR_SNIFFED},
    [GESTURE_TANGLED] = {MINOTAUR_CLIP_TANGLED, EVENT_MINOTAUR_TANGLED, 3.6f},
    [GESTURE_RISE] = {INFERNO_CLIP_RISE, EVENT_INFERNO_ROSE, INFERNO_RISE_SECONDS},
    [GESTURE_KNOT] = {INFERNO_CLIP_KNOT, EVENT_INFERNO_KNOTTED, 2.4f},
};

#define OWN(field) offsetof(Actor, guardian.field)
const Field GUARDIAN_FIELDS[] = {
    {FIELD_VECTOR, OWN(velocity), .most = FASTEST_BODY},
    {FIELD_INT, OWN(gesture), 0, GESTURE_COUNT - 1, .seen = 1},
    {FIELD_INT, OWN(marker), 0, WAYNET_MAX - 1},
    {FIELD_TIMER, OWN(unseen_time)},
    {FIELD_VECTOR, OWN(mark_drift), .most = 2 * FASTEST_BODY},
    {FIELD_VECTOR, OWN(leap_goal), .most = FARTHEST},
    {FIELD_FLOAT, OWN(warned_time), 0, 61},
    {FIELD_FLOAT, OWN(wound_time), 0, 60},
    {FIELD_BOOL, OWN(was_hit)},
    {FIELD_INT, OWN(next_attack), 0, INFERNO_ROUND - 1},
    {FIELD_INT, OWN(belief), 0, BELIEF_KNOWS, .seen = 1},
    {FIELD_BOOL, OWN(has_lure)},
    {FIELD_YAW, OWN(ward_yaw), .seen = 1},
    {FIELD_FLOAT, OWN(molten_time), 0, 200},
    {FIELD_BOOL, OWN(is_crusted), .seen = 1},
    {FIELD_BOOL, OWN(has_knot), .seen = 1},
    {FIELD_INT, OWN(owed_attack), 0, MINOTAUR_MODE_COUNT - 1},
    {FIELD_INT, OWN(flight), 0, FLIGHT_COUNT - 1, .seen = 1},
    {FIELD_BOOL, OWN(has_ward), .seen = 1},
    {FIELD_FLOAT, OWN(pursuit), 0, FIELD_MOST_COUNT},
    {FIELD_BOOL, OWN(shockwave.live), .seen = 1},
    {FIELD_VECTOR, OWN(shockwave.centre), .most = FARTHEST, .seen = 1},
    {FIELD_FLOAT, OWN(shockwave.radius), 0, FARTHEST, .seen = 1.0f / 16},
    {FIELD_INT, OWN(shockwave.struck), 0, (1 << MAX_BODIES) - 1},
};

static const Rig *rig_of(const TaleTick *tick) {
    return actor_rig(tick->actor, tick->world);
}

static Vec3 ground_at(const TaleTick *tick, Vec3 point) {
    return place_ground(&tick->place, point);
}

Vec3 guardian_eye(const Actor *actor) {
    return vec3_raised(actor->feet, 3.4f * guardian_size(actor));
}

Vec3 guardian_chest(const Actor *actor, const TaleWorld *world) {
    (void)world;
    return vec3_raised(actor->feet, 2.65f * guardian_size(actor));
}

Vec3 guardian_palm(const Actor *actor, const TaleWorld *world) {
    const Rig *rig = actor_rig(actor, world);
    Pose pose;
    pose_compute(&pose, &rig->model, &actor->animator);
    return vec3_add(actor->feet,
                    vec3_turned(pose_bone_position(&pose, &rig->model, rig->hand), actor->yaw));
}

// Only the leap counts as an attack: no other is worth running from, or is meant for one player.
Stance guardian_stance(const Actor *actor) {
    int mode = actor->mode;
    if (mode == MINOTAUR_IDLE || mode == MINOTAUR_PATROL || mode == MINOTAUR_SEARCH ||
        mode == MINOTAUR_RETURN) {
        return STANCE_CALM;
    }
    return mode == MINOTAUR_JUMP || actor->guardian.warned_time > 0 ? STANCE_ATTACKING
                                                                    : STANCE_HUNTING;
}

void guardian_reset(const TaleTick *tick) {
    Actor *actor = tick->actor;
    actor->yaw = yaw_to(actor->feet, actor_spawn(actor, tick->world)->watches);
    actor->animator.current = (ClipTime){rig_of(tick)->clips[MINOTAUR_CLIP_IDLE], 0, true};
}

static void play_once(const TaleTick *tick, MinotaurClip clip, TaleEvent announcement) {
    Actor *actor = tick->actor;
    animator_start(&actor->animator, rig_of(tick)->clips[clip], false);
    tick_report(tick,
                (Event){announcement, guardian_eye(actor), .amount = guardian_size(actor) > 1});
}

void guardian_enter(const TaleTick *tick, int mode) {
    Actor *actor = tick->actor;
    actor->mode = mode;
    actor->mode_time = 0;
    actor->guardian.gesture = GESTURE_NONE;
    if (mode == MINOTAUR_THROW) {
        play_once(tick, MINOTAUR_CLIP_THROW, EVENT_FIREBALL_KINDLED);
    } else if (mode == MINOTAUR_JUMP) {
        play_once(tick, MINOTAUR_CLIP_LEAP, EVENT_MINOTAUR_LEAPT);
    } else if (mode == MODE_DEAD) {
        play_once(tick, MINOTAUR_CLIP_DEATH, EVENT_MINOTAUR_DIED);
    } else if (mode == INFERNO_FAN) {
        play_once(tick, INFERNO_CLIP_FAN, EVENT_FAN_KINDLED);
    } else if (mode == INFERNO_STOMP) {
        play_once(tick, INFERNO_CLIP_STOMP, EVENT_STOMP_RAISED);
    } else if (mode == INFERNO_BRACE) {
        play_once(tick, INFERNO_CLIP_BRACE, EVENT_CHARGE_BRACED);
    } else if (mode == INFERNO_CHARGE) {
        animator_start(&actor->animator, rig_of(tick)->clips[INFERNO_CLIP_CHARGE], true);
    } else if (mode == INFERNO_STUN) {
        animator_start(&actor->animator, rig_of(tick)->clips[INFERNO_CLIP_STUN], true);
        tick_emit(tick, EVENT_CHARGE_CRASHED, guardian_eye(actor));
    }
}

void guardian_begin_gesture(const TaleTick *tick, Gesture gesture) {
    tick->actor->guardian.gesture = gesture;
    play_once(tick, GESTURES[gesture].clip, GESTURES[gesture].announcement);
    tick->actor->animator.current.loops = gesture == GESTURE_TANGLED;
}

bool guardian_clip_is_over(const TaleTick *tick) {
    ClipTime playing = tick->actor->animator.current;
    const Model *model = &rig_of(tick)->model;
    return playing.clip < 0 || playing.clip >= model->clip_count ||
           playing.time >= model->clips[playing.clip].seconds;
}

void guardian_face(const TaleTick *tick, float yaw) {
    actor_face(tick->actor, yaw, tick->tuning->minotaur.turn_rate);
}

static void shift_by(const TaleTick *tick, Vec3 shift) {
    Actor *actor = tick->actor;
    Body body = actor_body(actor);
    body.feet = ground_at(tick, body.feet);
    // Dead, he gives way to nobody, or Mark would shove the body as he walks through it.
    Crowd crowd =
        actor->mode == MODE_DEAD ? (Crowd){.count = 0} : marks_crowd(tick->state, NULL, body);
    crowd_add_pits(&crowd, &tick->place, body.feet);
    actor->feet = ground_at(tick, place_sweep(&tick->place, &crowd, body, shift));
}

static void accelerate_to(const TaleTick *tick, Vec3 velocity) {
    Actor *actor = tick->actor;
    actor->guardian.velocity =
        vec3_toward(actor->guardian.velocity, velocity, ACCELERATION * TICK_SECONDS);
    shift_by(tick, vec3_scale(actor->guardian.velocity, TICK_SECONDS));
}

void guardian_halt(const TaleTick *tick) {
    accelerate_to(tick, v3(0, 0, 0));
}

void guardian_stand(const TaleTick *tick) {
    animator_loop(&tick->actor->animator, rig_of(tick)->clips[MINOTAUR_CLIP_IDLE]);
    guardian_halt(tick);
}

bool guardian_gesture(const TaleTick *tick, float flinch_damage) {
    Actor *actor = tick->actor;
    Gesture gesture = actor->guardian.gesture;
    if (gesture != GESTURE_NONE) {
        float seconds = GESTURES[gesture].seconds;
        guardian_halt(tick);
        if (gesture != GESTURE_TANGLED && gesture != GESTURE_RISE) {
            guardian_face(tick, yaw_to(actor->feet, tick->mark->feet));
        }
        if (seconds > 0 ? actor->animator.current.time >= seconds : guardian_clip_is_over(tick)) {
            actor->guardian.gesture = GESTURE_NONE;
        }
        return true;
    }
    bool free_to_flinch = actor->mode == MINOTAUR_CHASE || actor->mode == MINOTAUR_RECOVER;
    if (free_to_flinch && actor->pain >= flinch_damage) {
        actor->pain = 0;
        guardian_begin_gesture(tick, GESTURE_FLINCH);
        return true;
    }
    return false;
}

Threat guardian_weigh_threat(const TaleTick *tick) {
    Actor *actor = tick->actor;
    float distance = flat_distance(actor->feet, tick->mark->feet);
    bool warned = actor->guardian.warned_time > 0;
    if (distance > tick->tuning->minotaur.warning_range ||
        spool_is_pulling(tick->state, tick->mark)) { // the thread may lead right past him
        return THREAT_NONE;
    }
    actor->guardian.warned_time = tick->tuning->minotaur.warning_memory + TICK_SECONDS;
    if (!warned) {
        return THREAT_WARN;
    }
    bool in_range = distance <= tick->tuning->minotaur.leap_range;
    return in_range && actor->guardian.gesture != GESTURE_PAW ? THREAT_LEAP : THREAT_NONE;
}

// Two to each loop of the clip.
static void sound_footfalls(const TaleTick *tick, MinotaurClip clip) {
    const Actor *actor = tick->actor;
    float footfall = rig_seconds(rig_of(tick), clip) / 2;
    float time = actor->animator.current.time;
    if (floorf(time / footfall) < floorf((time + TICK_SECONDS) / footfall)) {
        tick_emit(tick, EVENT_MINOTAUR_STEPPED, actor->feet);
    }
}

void guardian_rush(const TaleTick *tick, Vec3 velocity) {
    sound_footfalls(tick, INFERNO_CLIP_CHARGE);
    accelerate_to(tick, velocity);
}

float guardian_travel_to(const TaleTick *tick, Vec3 goal, bool running) {
    Actor *actor = tick->actor;
    MinotaurClip clip = running ? MINOTAUR_CLIP_RUN : MINOTAUR_CLIP_WALK;
    animator_loop(&actor->animator, rig_of(tick)->clips[clip]);
    sound_footfalls(tick, clip);

    // He slows for a turn, so that he never travels backwards.
    float way = yaw_to(actor->feet, goal);
    float speed = running ? tick->tuning->minotaur.run_speed : tick->tuning->minotaur.walk_speed;
    speed *= ramp(110 * DEGREES, 45 * DEGREES, fabsf(angle_wrap(way - actor->yaw)));
    accelerate_to(tick, vec3_scale(direction_of(way, 0), speed));
    return way;
}

// An average, so that shuffling on the spot does not throw his aim off.
void guardian_watch_drift(const TaleTick *tick) {
    Actor *actor = tick->actor;
    const Mark *mark = tick->mark;
    Vec3 drift = vec3_turned(vec3_flat(mark->velocity), -yaw_to(actor->feet, mark->feet));
    actor->guardian.mark_drift =
        vec3_lerp(actor->guardian.mark_drift, drift, TICK_SECONDS / DRIFT_MEMORY);
}

// Where Mark will be if he keeps on circling as he has been. Only a change of course dodges.
static Vec3 predict_mark(const TaleTick *tick, float seconds) {
    const Mark *mark = tick->mark;
    Vec3 centre = tick->actor->feet;
    Vec3 outward = flat_direction_to(centre, mark->feet);
    float radius = glm_max(flat_distance(centre, mark->feet), 1);
    Vec3 drift = tick->actor->guardian.mark_drift;
    float turn = drift.x / radius * seconds;
    radius = glm_max(radius + drift.z * seconds, 1);
    Vec3 spot = vec3_along(centre, vec3_turned(outward, turn), radius);
    spot = place_sweep(&tick->place, NULL, mark_body(mark), vec3_flat(vec3_sub(spot, mark->feet)));
    float above_ground = mark_chest(mark).y - ground_at(tick, mark->feet).y;
    return vec3_raised(ground_at(tick, spot), above_ground);
}

bool guardian_has_clear_throw(const TaleTick *tick) {
    Actor thrower = *tick->actor;
    Vec3 target = mark_chest(tick->mark);
    thrower.yaw = yaw_to(thrower.feet, target);
    thrower.animator =
        (Animator){.current = {rig_of(tick)->clips[MINOTAUR_CLIP_THROW], MINOTAUR_RELEASE, false}};
    return place_line_is_clear(&tick->place, guardian_palm(&thrower, tick->world), target);
}

void guardian_throw(const TaleTick *tick) {
    const Actor *actor = tick->actor;
    Vec3 palm = guardian_palm(actor, tick->world);
    float speed = tick->tuning->fireball.speed;
    Vec3 target = mark_chest(tick->mark);
    for (int refinement = 0; refinement < 3; refinement++) {
        target = predict_mark(tick, vec3_distance(palm, target) / speed);
    }
    missiles_throw_fireball(tick->state, palm, vec3_scale(direction_to(palm, target), speed));
    tick_emit(tick, EVENT_FIREBALL_THROWN, palm);
}

// On easy he is committed from the moment that he leaves the ground; otherwise he follows Mark.
bool guardian_leap(const TaleTick *tick) {
    TaleState *state = tick->state;
    Actor *actor = tick->actor;
    float time = actor->mode_time;
    bool dodgeable = state->setup.difficulty == DIFFICULTY_EASY;
    if (time < MINOTAUR_TAKE_OFF || !dodgeable) {
        actor->guardian.leap_goal = tick->mark->feet;
    }
    guardian_face(tick, yaw_to(actor->feet, actor->guardian.leap_goal));
    bool is_caught = false;
    if (just_passed(time, MINOTAUR_LANDING)) {
        tick_emit(tick, EVENT_MINOTAUR_LANDED, actor->feet);
        float distance = flat_distance(actor->feet, tick->mark->feet);
        if (!dodgeable || distance <= tick->tuning->minotaur.leap_reach * guardian_size(actor)) {
            is_caught = mark_is_echo(state, tick->mark) && tick->mark->health > 0;
            mark_hurt(tick, HARM_LEAP, 0, flat_direction_to(tick->mark->feet, actor->feet));
        }
    }
    float flight = ramp(MINOTAUR_TAKE_OFF, MINOTAUR_LANDING - TICK_SECONDS / 4, time);
    if (flight == 0 || flight == 1) {
        guardian_halt(tick);
        return is_caught;
    }
    float gap = glm_max(flat_distance(actor->feet, actor->guardian.leap_goal) -
                            LEAP_STAND_OFF * guardian_size(actor),
                        0);
    float speed = glm_min(gap / (MINOTAUR_LANDING - time), LEAP_TOP_SPEED);
    actor->guardian.velocity = v3(0, 0, 0);
    shift_by(tick, vec3_scale(flat_direction_to(actor->feet, actor->guardian.leap_goal),
                              speed * TICK_SECONDS));
    actor->feet.y += 4 * LEAP_HEIGHT * flight * (1 - flight);
    return false;
}

void guardian_hurt(const TaleTick *tick, float damage) {
    Actor *actor = tick->actor;
    damage *= actor->mode == INFERNO_STUN ? tick->tuning->charge.stun_damage : 1;
    actor->health = glm_max(actor->health - damage, 0);
    actor->pain += damage;
    actor->guardian.wound_time = state_gun(tick->state, tick->world)->wound_time;
    actor->guardian.was_hit = true;
    if (actor->health == 0 && !actor_spawn(actor, tick->world)->flees) {
        guardian_enter(tick, MODE_DEAD);
    }
}
