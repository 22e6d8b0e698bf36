#include "games/tale/rules/critter.h"

#include "engine/maze/paths.h"
#include "games/tale/rules/beacon.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/missiles.h"

static const float RADIUS = 0.55f;
static const float NEAREST_APPROACH = 2.2f;
static const float NIP_APPROACH = 1.3f;
static const float NIP_REACH = 2.1f;
static const float LONGEST_LOOK = 20; // seconds
static const float GAZE_RATE = 18 * DEGREES;

float critter_size(const Critter *critter) {
    static const float SIZES[BREED_COUNT] = {1, 0.62f, 1.4f};
    return SIZES[critter->breed];
}

float critter_full_health(const Critter *critter, const TaleWorld *world) {
    const TaleTuning *tuning = &world->tuning;
    const float healths[BREED_COUNT] = {tuning->critter.health, tuning->hatchling.health,
                                        tuning->ember.health};
    return healths[critter->breed];
}

static float speed_of(const Critter *critter, const TaleTuning *tuning) {
    const float speeds[BREED_COUNT] = {tuning->critter.speed, tuning->hatchling.speed,
                                       tuning->ember.speed};
    return speeds[critter->breed];
}

Body critter_body(const Critter *critter) {
    return (Body){critter->feet, RADIUS * critter_size(critter), 1.6f, 0};
}

Vec3 critter_eye(const Critter *critter, const TaleWorld *world) {
    return vec3_raised(critter->feet,
                       world->critter.spheres[0].sphere.centre.y * critter_size(critter));
}

static void enter(Critter *critter, const TaleWorld *world, CritterMode mode) {
    static const CritterClip CLIPS[CRITTER_MODE_COUNT] = {
        [CRITTER_WAIT] = CRITTER_CLIP_IDLE,     [CRITTER_WALK] = CRITTER_CLIP_WALK,
        [CRITTER_SPRAY] = CRITTER_CLIP_SPRAY,   [CRITTER_LOOK] = CRITTER_CLIP_WALK,
        [CRITTER_FLINCH] = CRITTER_CLIP_FLINCH, [CRITTER_RISE] = CRITTER_CLIP_WALK,
        [CRITTER_DEAD] = CRITTER_CLIP_DEATH,    [CRITTER_BURIED] = CRITTER_CLIP_IDLE};
    CritterClip clip = CLIPS[mode];
    critter->mode = mode;
    critter->mode_time = 0;
    animator_start(&critter->animator, world->critter.clips[clip], clip <= CRITTER_CLIP_WALK);
}

// Mark may be on its post, and so may another critter. False if there is no room beside them.
static bool make_room(const TaleState *state, const TaleWorld *world, Critter *critter,
                      bool among_others) {
    Place place = state_place(state, world);
    Crowd crowd = {.count = 0};
    crowd_add(&crowd, critter_body(critter), mark_body(&state->mark));
    if (among_others) {
        critters_join_crowd(state, critter->place, critter, critter_body(critter), &crowd);
    }
    Vec3 feet = place_sweep(&place, &crowd, critter_body(critter), v3(0, 0, 0));
    critter->feet = world_ground(world, critter->place, feet);
    crowd.count = 0;
    crowd_add(&crowd, critter_body(critter), mark_body(&state->mark));
    critters_join_crowd(state, critter->place, critter, critter_body(critter), &crowd);
    return place_overlap(&place, &crowd, critter_body(critter)) < 0.003f;
}

void critters_reset(TaleState *state, const TaleWorld *world) {
    for (int i = 0; i < state->critter_count; i++) {
        Critter *critter = &state->critters[i];
        const Post *post = &world->posts[i];
        if (critter->mode == CRITTER_DEAD) {
            continue;
        }
        *critter = (Critter){.place = critter_place(world, i),
                             .breed = post->breed,
                             .feet = post->feet,
                             .yaw = random_between(&state->random, -PI, PI)};
        critter->health = critter_full_health(critter, world);
        enter(critter, world, post->cue == CUE_NONE ? CRITTER_WAIT : CRITTER_BURIED);
        animator_advance(&critter->animator, random_between(&state->random, 1, 3));
        if (critter->place == state->place && post->cue == CUE_NONE) {
            make_room(state, world, critter, false);
        }
    }
}

void critters_join_crowd(const TaleState *state, PlaceId place, const Critter *except, Body mover,
                         Crowd *crowd) {
    for (int i = 0; i < state->critter_count; i++) {
        const Critter *critter = &state->critters[i];
        if (critter != except && critter->place == place && critter_is_about(critter)) {
            crowd_add(crowd, mover, critter_body(critter));
        }
    }
}

// Once it has noticed Mark, it cannot be shaken off by stepping behind it or by crouching.
static bool sees_mark(const TaleTick *tick, const Critter *critter) {
    Watcher watcher = {critter_eye(critter, tick->world), critter->yaw, tick->tuning->critter.sight,
                       tick->tuning->critter.sight_angle};
    if (critter->mode == CRITTER_WAIT || critter->mode == CRITTER_LOOK) {
        return mark_is_seen(tick, watcher);
    }
    const Mark *mark = &tick->state->mark;
    return flat_distance(critter->feet, mark->feet) <= watcher.sight &&
           place_line_is_clear(&tick->place, watcher.eye, mark_eye(mark));
}

bool critter_may_go(const TaleWorld *world, int index, Vec3 point) {
    const float leash = CAVERN_RADIUS + 4;
    Wave wave = world->posts[index].wave;
    if (wave.number == 0) {
        return true;
    }
    if (critter_place(world, index) == PLACE_TEMPLE) {
        return temple_map_can_reach(&world->temple, temple_cell_at(point));
    }
    const Cavern *cavern = &world->cave.caverns[wave.beacon - FIRST_CAVE_BEACON];
    return flat_distance(point, world->cave.bends[cavern->bend]) < leash;
}

static void face(const TaleTick *tick, Critter *critter, Vec3 point) {
    critter->yaw = angle_approach(critter->yaw, yaw_to(critter->feet, point),
                                  tick->tuning->critter.turn_rate * DEGREES * TICK_SECONDS);
}

static void walk_toward(const TaleTick *tick, Critter *critter, Vec3 point) {
    Body body = critter_body(critter);
    Crowd crowd = {.count = 0};
    crowd_add(&crowd, body, mark_body(&tick->state->mark));
    const Cave *cave = &tick->world->cave;
    for (int i = 0; i < cave->chasm_count && critter->place == PLACE_CAVE; i++) {
        if (flat_distance(cave->chasms[i].middle, critter->feet) < 8) { // it stops at the lip
            crowd.solids[crowd.count++] = crossing_solid(&cave->chasms[i], -1);
        }
    }
    critters_join_crowd(tick->state, critter->place, critter, body, &crowd);
    Vec3 shift = vec3_scale(flat_direction_to(critter->feet, point),
                            speed_of(critter, tick->tuning) * TICK_SECONDS);
    face(tick, critter, point);
    Vec3 feet = place_sweep(&tick->place, &crowd, body, shift);
    if (critter_may_go(tick->world, (int)(critter - tick->state->critters), feet)) {
        critter->feet = world_ground(tick->world, critter->place, feet);
    }
}

static void announce(const TaleTick *tick, const Critter *critter, TaleEvent kind, Vec3 position) {
    events_add(tick->events, (Event){kind, position, .amount = (int)critter->breed});
}

static void nip(const TaleTick *tick, const Critter *critter) {
    Vec3 mark = tick->state->mark.feet;
    if (flat_distance(critter->feet, mark) < NIP_REACH) {
        mark_hurt(tick, HARM_NIP, tick->tuning->hatchling.damage,
                  flat_direction_to(mark, critter->feet));
    }
    announce(tick, critter, EVENT_CRITTER_SPRAYED, critter_eye(critter, tick->world));
}

static void spit(const TaleTick *tick, const Critter *critter) {
    TaleState *state = tick->state;
    Vec3 eye = critter_eye(critter, tick->world);
    Vec3 aim = direction_of(critter->yaw, pitch_to(eye, mark_chest(&state->mark)));
    Vec3 mouth = vec3_along(eye, aim, 0.3f);
    if (critter->breed == BREED_EMBER) {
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

static const Post *post_of(const TaleTick *tick, const Critter *critter) {
    return &tick->world->posts[critter - tick->state->critters];
}

// One that a beacon has drawn goes on looking for Mark while he is anywhere near.
static CritterMode wait(const TaleTick *tick, Critter *critter) {
    const float within = 24;
    Wave wave = post_of(tick, critter)->wave;
    if (wave.number > 0 && beacon_is_kindled(tick->state, wave.beacon) &&
        critter->mode_time > 0.5f &&
        flat_distance(critter->feet, tick->state->mark.feet) < within) {
        critter->noise = tick->state->mark.feet;
        return CRITTER_LOOK;
    }
    critter->yaw = angle_wrap(critter->yaw + GAZE_RATE * TICK_SECONDS);
    return CRITTER_WAIT;
}

// In the cave it makes straight for the noise, and slides along the rock.
static CritterMode look_for_noise(const TaleTick *tick, Critter *critter) {
    Vec3 goal = critter->noise;
    bool arrived = flat_distance(critter->feet, goal) < NEAREST_APPROACH;
    if (critter->place == PLACE_TEMPLE) {
        Cell here = temple_cell_at(critter->feet);
        Cell next = path_next_nearby(&tick->world->temple.grid, here, temple_cell_at(goal));
        goal = temple_centre(next);
        arrived = cell_equals(next, here);
    }
    if (arrived || critter->mode_time > LONGEST_LOOK) {
        return CRITTER_WAIT;
    }
    walk_toward(tick, critter, goal);
    return CRITTER_LOOK;
}

static CritterMode close_in(const TaleTick *tick, Critter *critter) {
    Vec3 mark = tick->state->mark.feet;
    bool nips = critter->breed == BREED_HATCHLING;
    bool near = flat_distance(critter->feet, mark) < (nips ? NIP_APPROACH : NEAREST_APPROACH);
    animator_loop(&critter->animator,
                  tick->world->critter.clips[near ? CRITTER_CLIP_IDLE : CRITTER_CLIP_WALK]);
    if (near) {
        face(tick, critter, mark);
    } else {
        walk_toward(tick, critter, mark);
    }
    bool attacks = nips ? near : critter->mode_time >= tick->tuning->critter.walk_time;
    return attacks ? CRITTER_SPRAY : CRITTER_WALK;
}

static CritterMode spray(const TaleTick *tick, Critter *critter, bool sees) {
    if (sees) {
        face(tick, critter, tick->state->mark.feet);
    }
    if (just_passed(critter->mode_time, CRITTER_SPIT_MOMENT)) {
        (critter->breed == BREED_HATCHLING ? nip : spit)(tick, critter);
    }
    if (critter->mode_time < rig_seconds(&tick->world->critter, CRITTER_CLIP_SPRAY)) {
        return CRITTER_SPRAY;
    }
    return sees ? CRITTER_WALK : CRITTER_WAIT;
}

static bool has_cue(const TaleTick *tick, const Critter *critter) {
    const TaleState *state = tick->state;
    const Post *post = post_of(tick, critter);
    if (post->cue == CUE_BEACON) {
        return beacon_calls(state, tick->world, post->wave);
    }
    float range = tick->tuning->critter.ambush_range * (post->cue == CUE_BALM ? 1.5f : 1);
    return (post->cue != CUE_BALM || state->has_balm) &&
           flat_distance(critter->feet, state->mark.feet) < range &&
           place_line_is_clear(&tick->place, critter_eye(critter, tick->world),
                               mark_eye(&state->mark));
}

static void lie_buried(const TaleTick *tick, Critter *critter) {
    if (has_cue(tick, critter) && make_room(tick->state, tick->world, critter, true)) {
        critter->yaw = yaw_to(critter->feet, tick->state->mark.feet);
        critter->noise = tick->state->mark.feet;
        enter(critter, tick->world, CRITTER_RISE);
        announce(tick, critter, EVENT_CRITTER_ROSE, vec3_raised(critter->feet, 0.3f));
        announce(tick, critter, EVENT_CRITTER_ALERTED, critter_eye(critter, tick->world));
    }
}

// One burst may set off the next.
static void burst(const TaleTick *tick, const Critter *critter) {
    TaleState *state = tick->state;
    Vec3 eye = critter_eye(critter, tick->world);
    events_add(tick->events, (Event){EVENT_FIREBALL_BURST, eye, v3(0, 0.5f, 0), SURFACE_EYE});
    for (Critter *other = state->critters; other < state->critters + state->critter_count;
         other++) {
        if (critter_is_about(other) && other->place == critter->place &&
            flat_distance(other->feet, eye) < tick->tuning->burst.radius &&
            place_line_is_clear(&tick->place, eye, critter_eye(other, tick->world))) {
            critter_hurt(tick, other, tick->tuning->burst.damage);
        }
    }
}

static CritterMode think(const TaleTick *tick, Critter *critter) {
    bool sees = sees_mark(tick, critter);
    CritterMode attack = critter->breed == BREED_HATCHLING ? CRITTER_WALK : CRITTER_SPRAY;
    CritterMode roused = sees ? attack : CRITTER_LOOK;
    switch (critter->mode) {
    case CRITTER_RISE:
        return critter->mode_time < CRITTER_RISE_SECONDS ? CRITTER_RISE : roused;
    case CRITTER_WALK:
        return sees ? close_in(tick, critter) : CRITTER_WAIT;
    case CRITTER_SPRAY:
        return spray(tick, critter, sees);
    case CRITTER_FLINCH:
        if (critter->mode_time < rig_seconds(&tick->world->critter, CRITTER_CLIP_FLINCH)) {
            return CRITTER_FLINCH;
        }
        return roused;
    default:
        if (sees) {
            announce(tick, critter, EVENT_CRITTER_ALERTED, critter_eye(critter, tick->world));
            return attack;
        }
        return critter->mode == CRITTER_LOOK ? look_for_noise(tick, critter) : wait(tick, critter);
    }
}

void critters_step(const TaleTick *tick) {
    for (int i = 0; i < tick->state->critter_count; i++) {
        Critter *critter = &tick->state->critters[i];
        bool is_gone = critter->mode == CRITTER_DEAD && critter->mode_time > CRITTER_GONE_SECONDS;
        if (critter->place != tick->state->place || is_gone) {
            continue;
        }
        if (critter->mode == CRITTER_BURIED) {
            lie_buried(tick, critter);
            continue;
        }
        critter->mode_time += TICK_SECONDS;
        animator_advance(&critter->animator, TICK_SECONDS);
        if (critter->mode == CRITTER_DEAD && tick->state->has_balm &&
            just_passed(critter->mode_time, CRITTER_BURST_MOMENT)) {
            burst(tick, critter);
        }
        CritterMode next = critter->mode == CRITTER_DEAD ? CRITTER_DEAD : think(tick, critter);
        if (next != critter->mode) {
            enter(critter, tick->world, next);
            if (next == CRITTER_SPRAY) {
                announce(tick, critter, EVENT_CRITTER_WOUND_UP, critter_eye(critter, tick->world));
            }
        }
    }
}

Vec3 critter_origin(const Critter *critter) {
    const float depth = 1.7f;
    float sunk = critter->mode == CRITTER_RISE
                     ? glm_pow2(ramp(CRITTER_RISE_SECONDS, 0, critter->mode_time))
                     : 0;
    if (critter->mode == CRITTER_DEAD) {
        sunk = ramp(CRITTER_GONE_SECONDS / 2, CRITTER_GONE_SECONDS, critter->mode_time);
    }
    return vec3_raised(critter->feet, -depth * sunk * critter_size(critter));
}

float critters_ray(TaleState *state, const TaleWorld *world, Ray ray, float reach,
                   Critter **struck) {
    float nearest = RAY_MISS;
    for (int i = 0; i < state->critter_count; i++) {
        Critter *critter = &state->critters[i];
        if (!critter_is_about(critter) || critter->place != state->place ||
            flat_distance(critter->feet, ray.origin) > reach + world->critter.bounds.radius) {
            continue;
        }
        float size = critter_size(critter);
        Vec3 origin = critter_origin(critter);
        Ray scaled = {vec3_along(origin, vec3_sub(ray.origin, origin), 1 / size), ray.direction};
        float distance = rig_ray(&world->critter, &critter->animator, origin, critter->yaw, scaled);
        distance = distance == RAY_MISS ? RAY_MISS : distance * size;
        if (distance < glm_min(nearest, reach)) {
            nearest = distance;
            *struck = critter;
        }
    }
    return nearest;
}

void critter_hurt(const TaleTick *tick, Critter *critter, float damage) {
    Vec3 eye = critter_eye(critter, tick->world);
    critter->health -= damage;
    critter->noise = tick->state->mark.feet;
    if (critter->health <= 0) {
        tick->state->kills++;
        enter(critter, tick->world, CRITTER_DEAD);
        announce(tick, critter, EVENT_CRITTER_DIED, eye);
    } else if (critter->mode != CRITTER_FLINCH) {
        enter(critter, tick->world, CRITTER_FLINCH);
        announce(tick, critter, EVENT_CRITTER_HURT, eye);
    }
}

void critters_hear_shot(const TaleTick *tick) {
    Vec3 noise = tick->state->mark.feet;
    for (int i = 0; i < tick->state->critter_count; i++) {
        Critter *critter = &tick->state->critters[i];
        if ((critter->mode == CRITTER_WAIT || critter->mode == CRITTER_LOOK) &&
            critter->place == tick->state->place &&
            flat_distance(critter->feet, noise) <= tick->tuning->critter.hearing) {
            critter->noise = noise;
            enter(critter, tick->world, CRITTER_LOOK);
        }
    }
}
