#include "games/tale/rules/actors/critter.h"

#include "games/tale/rules/actors/waves.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/missiles.h"

static const float NEAREST_APPROACH = 2.2f;
static const float LONGEST_LOOK = 20; // seconds
static const float GAZE_RATE = 18 * DEGREES;

Breed critter_breed(const Actor *critter) {
    if (actor_kind(critter) == &WATCHER) {
        return BREED_WATCHER;
    }
    return actor_kind(critter) == &HATCHLING ? BREED_HATCHLING : BREED_EMBER;
}

static float speed_of(const Actor *critter, const TaleTuning *tuning) {
    const float speeds[BREED_COUNT] = {tuning->critter.speed, tuning->hatchling.speed,
                                       tuning->ember.speed};
    return speeds[critter_breed(critter)];
}

Vec3 critter_eye(const Actor *critter, const TaleWorld *world) {
    return vec3_raised(critter->feet, actor_rig(critter, world)->spheres[0].sphere.centre.y *
                                          actor_kind(critter)->scale);
}

static void enter(Actor *critter, const TaleWorld *world, int mode) {
    static const CritterClip CLIPS[CRITTER_MODE_COUNT] = {
        [CRITTER_WAIT] = CRITTER_CLIP_IDLE,     [CRITTER_WALK] = CRITTER_CLIP_WALK,
        [CRITTER_SPRAY] = CRITTER_CLIP_SPRAY,   [CRITTER_LOOK] = CRITTER_CLIP_WALK,
        [CRITTER_FLINCH] = CRITTER_CLIP_FLINCH, [CRITTER_RISE] = CRITTER_CLIP_WALK,
        [MODE_DEAD] = CRITTER_CLIP_DEATH};
    actor_enter(critter, world, mode, CLIPS[mode], CLIPS[mode] <= CRITTER_CLIP_WALK);
}

static Crowd crowd_around(const TaleTick *tick, bool with_creatures) {
    Body body = actor_body(tick->actor);
    Crowd crowd = marks_crowd(tick->state, NULL, body);
    crowd_add_pits(&crowd, &tick->place, body.feet);
    if (with_creatures) {
        actors_join_crowd(tick->state, tick->level, tick->actor, body, &crowd);
    }
    return crowd;
}

// Mark may be on its post, and so may another critter.
static void make_room(const TaleTick *tick, bool among_others) {
    Crowd crowd = crowd_around(tick, among_others);
    Vec3 feet = place_sweep(&tick->place, &crowd, actor_body(tick->actor), v3(0, 0, 0));
    tick->actor->feet = place_ground(&tick->place, feet);
}

static void reset(const TaleTick *tick) {
    Actor *critter = tick->actor;
    const Spawn *spawn = actor_spawn(critter, tick->world);
    critter->yaw = random_between(&tick->state->random, -PI, PI);
    enter(critter, tick->world, CRITTER_WAIT);
    animator_advance(&critter->animator, random_between(&tick->state->random, 1, 3));
    if (spawn->level == tick->state->level && !spawn->starts_hidden) {
        make_room(tick, false);
    }
}

// Once it has noticed Mark, it cannot be shaken off by stepping behind it or by crouching.
static bool sees_mark(const TaleTick *tick, const Actor *critter) {
    Watcher watcher = {critter_eye(critter, tick->world), critter->yaw, tick->tuning->critter.sight,
                       tick->tuning->critter.sight_angle};
    if (critter->mode == CRITTER_WAIT || critter->mode == CRITTER_LOOK) {
        return mark_is_seen(tick, watcher);
    }
    const Mark *mark = tick->mark;
    return flat_distance(critter->feet, mark->feet) <= watcher.sight &&
           place_line_is_clear(&tick->place, watcher.eye, mark_eye(mark));
}

static void face(const TaleTick *tick, Actor *critter, Vec3 point) {
    actor_face(critter, yaw_to(critter->feet, point), tick->tuning->critter.turn_rate);
}

static void walk_toward(const TaleTick *tick, Actor *critter, Vec3 point) {
    Crowd crowd = crowd_around(tick, true);
    Vec3 shift = vec3_scale(flat_direction_to(critter->feet, point),
                            speed_of(critter, tick->tuning) * TICK_SECONDS);
    face(tick, critter, point);
    Vec3 feet = place_sweep(&tick->place, &crowd, actor_body(critter), shift);
    if (actor_may_go(critter, tick->world, feet)) {
        critter->feet = place_ground(&tick->place, feet);
    }
}

static void announce(const TaleTick *tick, const Actor *critter, TaleEvent kind, Vec3 position) {
    tick_report(tick, (Event){kind, position, .amount = (int)critter_breed(critter)});
}

static void nip(const TaleTick *tick, const Actor *critter) {
    Vec3 mark = tick->mark->feet;
    if (flat_distance(critter->feet, mark) < tick->tuning->hatchling.reach) {
        mark_hurt(tick, HARM_NIP, tick->tuning->hatchling.damage,
                  flat_direction_to(mark, critter->feet));
    }
    announce(tick, critter, EVENT_CRITTER_SPRAYED, critter_eye(critter, tick->world));
}

static void spit(const TaleTick *tick, const Actor *critter) {
    TaleState *state = tick->state;
    Vec3 eye = critter_eye(critter, tick->world);
    Vec3 aim = direction_of(critter->yaw, pitch_to(eye, mark_chest(tick->mark)));
    Vec3 mouth = vec3_along(eye, aim, 0.3f);
    if (critter_breed(critter) == BREED_EMBER) {
        missiles_spit_fireball(state, mouth, vec3_scale(aim, tick->tuning->fireball.speed));
        announce(tick, critter, EVENT_FIREBALL_THROWN, mouth);
        return;
    }
    for (int i = 0; i < (int)tick->tuning->spray.droplets; i++) {
        Vec3 direction = random_in_cone(&state->random, aim, tick->tuning->spray.spread * DEGREES);
        float speed = tick->tuning->spray.speed * random_between(&state->random, 0.8f, 1.2f);
        missiles_spit_droplet(state, mouth, vec3_scale(direction, speed));
    }
    announce(tick, critter, EVENT_CRITTER_SPRAYED, mouth);
}

// One that a beacon has drawn goes on looking for Mark while he is anywhere near.
static CritterMode keep_watch(const TaleTick *tick, Actor *critter) {
    const float within = 24;
    if (wave_is_due(tick->state, actor_spawn(critter, tick->world)) && critter->mode_time > 0.5f &&
        flat_distance(critter->feet, tick->mark->feet) < within) {
        critter->last_known = tick->mark->feet;
        return CRITTER_LOOK;
    }
    critter->yaw = angle_wrap(critter->yaw + GAZE_RATE * TICK_SECONDS);
    return CRITTER_WAIT;
}

// On ground without paths it makes straight for the noise, and slides along what it meets.
static CritterMode look_for_noise(const TaleTick *tick, Actor *critter) {
    Vec3 goal = critter->last_known;
    bool arrived = flat_distance(critter->feet, goal) < NEAREST_APPROACH;
    if (tick->place.kind->find_step) {
        arrived = !tick->place.kind->find_step(tick->place.shape, critter->feet, goal, &goal);
    }
    if (arrived || critter->mode_time > LONGEST_LOOK) {
        return CRITTER_WAIT;
    }
    walk_toward(tick, critter, goal);
    return CRITTER_LOOK;
}

static CritterMode close_in(const TaleTick *tick, Actor *critter) {
    Vec3 mark = tick->mark->feet;
    bool nips = critter_breed(critter) == BREED_HATCHLING;
    bool near = flat_distance(critter->feet, mark) <
                (nips ? tick->tuning->hatchling.approach : NEAREST_APPROACH);
    animator_loop(
        &critter->animator,
        actor_rig(critter, tick->world)->clips[near ? CRITTER_CLIP_IDLE : CRITTER_CLIP_WALK]);
    if (near) {
        face(tick, critter, mark);
    } else {
        walk_toward(tick, critter, mark);
    }
    bool attacks = nips ? near : critter->mode_time >= tick->tuning->critter.walk_time;
    return attacks ? CRITTER_SPRAY : CRITTER_WALK;
}

static CritterMode spray(const TaleTick *tick, Actor *critter, bool sees) {
    if (sees) {
        face(tick, critter, tick->mark->feet);
    }
    if (just_passed(critter->mode_time, CRITTER_SPIT_MOMENT)) {
        (critter_breed(critter) == BREED_HATCHLING ? nip : spit)(tick, critter);
    }
    if (critter->mode_time < rig_seconds(actor_rig(critter, tick->world), CRITTER_CLIP_SPRAY)) {
        return CRITTER_SPRAY;
    }
    return sees ? CRITTER_WALK : CRITTER_WAIT;
}

static void rise(const TaleTick *tick) {
    const float graze = 0.003f;
    Actor *critter = tick->actor;
    make_room(tick, true);
    Crowd crowd = crowd_around(tick, true);
    if (place_overlap(&tick->place, &crowd, actor_body(critter)) < graze) {
        critter->yaw = yaw_to(critter->feet, tick->mark->feet);
        critter->last_known = tick->mark->feet;
        enter(critter, tick->world, CRITTER_RISE);
        announce(tick, critter, EVENT_CRITTER_ROSE, vec3_raised(critter->feet, 0.3f));
        announce(tick, critter, EVENT_CRITTER_ALERTED, critter_eye(critter, tick->world));
    }
}

// One burst may set off the next.
static void burst(const TaleTick *tick, const Actor *critter) {
    Vec3 eye = critter_eye(critter, tick->world);
    tick_report(tick, (Event){EVENT_FIREBALL_BURST, eye, v3(0, 0.5f, 0), SURFACE_EYE});
    EACH_ACTOR(Actor, other, tick->state, tick->level) {
        if (actor_is_about(other) && flat_distance(other->feet, eye) < tick->tuning->burst.radius &&
            place_line_is_clear(&tick->place, eye, actor_aim_point(other, tick->world))) {
            actor_hurt(tick, other, tick->tuning->burst.damage);
        }
    }
}

static CritterMode think(const TaleTick *tick, Actor *critter) {
    bool sees = sees_mark(tick, critter);
    CritterMode attack = critter_breed(critter) == BREED_HATCHLING ? CRITTER_WALK : CRITTER_SPRAY;
    CritterMode roused = sees ? attack : CRITTER_LOOK;
    switch (critter->mode) {
    case CRITTER_RISE:
        return critter->mode_time < CRITTER_RISE_SECONDS ? CRITTER_RISE : roused;
    case CRITTER_WALK:
        return sees ? close_in(tick, critter) : CRITTER_WAIT;
    case CRITTER_SPRAY:
        return spray(tick, critter, sees);
    case CRITTER_FLINCH:
        if (critter->mode_time <
            rig_seconds(actor_rig(critter, tick->world), CRITTER_CLIP_FLINCH)) {
            return CRITTER_FLINCH;
        }
        return roused;
    default:
        if (sees) {
            announce(tick, critter, EVENT_CRITTER_ALERTED, critter_eye(critter, tick->world));
            return attack;
        }
        return critter->mode == CRITTER_LOOK ? look_for_noise(tick, critter)
                                             : keep_watch(tick, critter);
    }
}

static void step(const TaleTick *tick) {
    Actor *critter = tick->actor;
    bool is_dead = critter->mode == MODE_DEAD;
    if (is_dead && critter->mode_time > CRITTER_GONE_SECONDS) {
        return;
    }
    critter->mode_time += TICK_SECONDS;
    animator_advance(&critter->animator, TICK_SECONDS);
    if (is_dead) {
        if (tick->state->has_balm && just_passed(critter->mode_time, CRITTER_BURST_MOMENT)) {
            burst(tick, critter);
        }
        return;
    }
    int next = think(tick, critter);
    if (next != critter->mode) {
        enter(critter, tick->world, next);
        if (next == CRITTER_SPRAY) {
            announce(tick, critter, EVENT_CRITTER_WOUND_UP, critter_eye(critter, tick->world));
        }
    }
}

static float sunk(const Actor *critter) {
    const float depth = 1.7f;
    float share = critter->mode == CRITTER_RISE
                      ? glm_pow2(ramp(CRITTER_RISE_SECONDS, 0, critter->mode_time))
                      : 0;
    if (critter->mode == MODE_DEAD) {
        share = ramp(CRITTER_GONE_SECONDS / 2, CRITTER_GONE_SECONDS, critter->mode_time);
    }
    return depth * share * actor_kind(critter)->scale;
}

static Stance stance(const Actor *critter) {
    switch (critter->mode) {
    case CRITTER_WAIT:
        return STANCE_CALM;
    case CRITTER_SPRAY:
        return STANCE_ATTACKING;
    case CRITTER_RISE:
        return critter->mode_time > CRITTER_RISE_SECONDS / 2 ? STANCE_HUNTING : STANCE_RISING;
    default:
        return STANCE_HUNTING;
    }
}

static void hurt(const TaleTick *tick, float damage) {
    Actor *critter = tick->actor;
    Vec3 eye = critter_eye(critter, tick->world);
    critter->health -= damage;
    critter->last_known = tick->mark->feet;
    if (critter->health <= 0) {
        enter(critter, tick->world, MODE_DEAD);
        announce(tick, critter, EVENT_CRITTER_DIED, eye);
    } else if (critter->mode != CRITTER_FLINCH) {
        enter(critter, tick->world, CRITTER_FLINCH);
        announce(tick, critter, EVENT_CRITTER_HURT, eye);
    }
}

static void hear_shot(const TaleTick *tick) {
    Actor *critter = tick->actor;
    if ((critter->mode == CRITTER_WAIT || critter->mode == CRITTER_LOOK) &&
        flat_distance(critter->feet, tick->mark->feet) <= tick->tuning->critter.hearing) {
        critter->last_known = tick->mark->feet;
        enter(critter, tick->world, CRITTER_LOOK);
    }
}

static const char *const CLIP_NAMES[CRITTER_CLIP_COUNT] = {"idle", "walk", "spray", "flinch",
                                                           "death"};

#define CRITTER(breed, size, tuned_health)                                                         \
    {                                                                                              \
        .name = (breed), .model = "critter", .clips = CLIP_NAMES,                                  \
        .clip_count = CRITTER_CLIP_COUNT, .death_clip = CRITTER_CLIP_DEATH,                        \
        .mode_count = CRITTER_MODE_COUNT, .role = ROLE_SENTRY, .surface = SURFACE_EYE,             \
        .scale = (size), .body = {.radius = 0.55f * (size), 1.6f, 0.45f},                          \
        .health = offsetof(TaleTuning, tuned_health), .hides_for_wave = true, .reset = reset,      \
        .step = step, .hurt = hurt, .stance = stance, .aim_point = critter_eye,                    \
        .hear_shot = hear_shot, .appear = rise, .sunk = sunk                                       \
    }

const ActorKind WATCHER = CRITTER("watcher", 1, critter.health);
const ActorKind HATCHLING = CRITTER("hatchling", 0.62f, hatchling.health);
const ActorKind EMBER = CRITTER("ember", 1.4f, ember.health);
