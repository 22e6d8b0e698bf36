#include "tale/rules/critter.h"

#include "maze/paths.h"
#include "tale/rules/mark.h"
#include "tale/rules/missiles.h"

static const float RADIUS = 0.55f;
static const float SPIT_MOMENT = 0.6f; // in the spray clip
static const float NEAREST_APPROACH = 2.2f;
static const float LONGEST_LOOK = 20; // seconds
static const float GAZE_RATE = 18 * DEGREES;

Body critter_body(const Critter *critter) {
    return (Body){critter->feet, RADIUS, 1.6f, 0};
}

Vec3 critter_eye(const Critter *critter, const World *world) {
    return vec3_raised(critter->feet, world->critter.spheres[0].sphere.centre.y);
}

static void enter(Critter *critter, const World *world, CritterMode mode) {
    static const CritterClip CLIPS[CRITTER_MODE_COUNT] = {
        [CRITTER_WAIT] = CRITTER_CLIP_IDLE,     [CRITTER_WALK] = CRITTER_CLIP_WALK,
        [CRITTER_SPRAY] = CRITTER_CLIP_SPRAY,   [CRITTER_LOOK] = CRITTER_CLIP_WALK,
        [CRITTER_FLINCH] = CRITTER_CLIP_FLINCH, [CRITTER_DEAD] = CRITTER_CLIP_DEATH};
    CritterClip clip = CLIPS[mode];
    critter->mode = mode;
    critter->mode_time = 0;
    animator_start(&critter->animator, world->critter.clips[clip], clip <= CRITTER_CLIP_WALK);
}

// A checkpoint may lie on the post of a critter that had wandered off.
static void make_room_for_mark(const State *state, const World *world, Critter *critter) {
    if (state->place == critter->place) {
        Place place = state_place(state, world);
        Crowd crowd = {.count = 0};
        crowd_add(&crowd, critter_body(critter), mark_body(&state->mark));
        Vec3 feet = place_sweep(&place, &crowd, critter_body(critter), v3(0, 0, 0));
        critter->feet = world_ground(world, critter->place, feet);
    }
}

void critters_reset(State *state, const World *world) {
    for (int i = 0; i < state->critter_count; i++) {
        Critter *critter = &state->critters[i];
        if (critter->mode != CRITTER_DEAD) {
            *critter = (Critter){.place = critter_place(world, i),
                                 .feet = critter_post(world, i),
                                 .yaw = random_between(&state->random, -PI, PI),
                                 .health = world->tuning.critter.health};
            make_room_for_mark(state, world, critter);
            enter(critter, world, CRITTER_WAIT);
            animator_advance(&critter->animator, random_between(&state->random, 1, 3));
        }
    }
}

void critters_join_crowd(const State *state, PlaceId place, const Critter *except, Body mover,
                         Crowd *crowd) {
    for (int i = 0; i < state->critter_count; i++) {
        const Critter *critter = &state->critters[i];
        if (critter != except && critter->place == place && critter->mode != CRITTER_DEAD) {
            crowd_add(crowd, mover, critter_body(critter));
        }
    }
}

// Once it has noticed Mark, it cannot be shaken off by stepping behind it or by crouching.
static bool sees_mark(const Tick *tick, const Critter *critter) {
    Watcher watcher = {critter_eye(critter, tick->world), critter->yaw, tick->tuning->critter.sight,
                       tick->tuning->critter.sight_angle};
    if (critter->mode == CRITTER_WAIT || critter->mode == CRITTER_LOOK) {
        return mark_is_seen(tick, watcher);
    }
    const Mark *mark = &tick->state->mark;
    return flat_distance(critter->feet, mark->feet) <= watcher.sight &&
           place_line_is_clear(&tick->place, watcher.eye, mark_eye(mark));
}

static void face(const Tick *tick, Critter *critter, Vec3 point) {
    critter->yaw = angle_approach(critter->yaw, yaw_to(critter->feet, point),
                                  tick->tuning->critter.turn_rate * DEGREES * TICK_SECONDS);
}

static void walk_toward(const Tick *tick, Critter *critter, Vec3 point) {
    Body body = critter_body(critter);
    Crowd crowd = {.count = 0};
    crowd_add(&crowd, body, mark_body(&tick->state->mark));
    const Cave *cave = &tick->world->cave;
    for (int i = 0; i < cave->chasm_count && critter->place == PLACE_CAVE; i++) {
        crowd.solids[crowd.count++] = crossing_solid(&cave->chasms[i], -1); // it stops at the lip
    }
    critters_join_crowd(tick->state, critter->place, critter, body, &crowd);
    Vec3 shift = vec3_scale(flat_direction_to(critter->feet, point),
                            tick->tuning->critter.speed * TICK_SECONDS);
    face(tick, critter, point);
    critter->feet =
        world_ground(tick->world, critter->place, place_sweep(&tick->place, &crowd, body, shift));
}

static void spit(const Tick *tick, const Critter *critter) {
    State *state = tick->state;
    Vec3 eye = critter_eye(critter, tick->world);
    Vec3 aim = direction_of(critter->yaw, pitch_to(eye, mark_chest(&state->mark)));
    Vec3 mouth = vec3_along(eye, aim, 0.3f);
    for (int i = 0; i < (int)tick->tuning->spray.droplets; i++) {
        Vec3 direction = random_in_cone(&state->random, aim, tick->tuning->spray.spread * DEGREES);
        float speed = tick->tuning->spray.speed * random_between(&state->random, 0.8f, 1.2f);
        missiles_spit_droplet(state, mouth, vec3_scale(direction, speed));
    }
    tick_emit(tick, EVENT_CRITTER_SPRAYED, mouth);
}

static CritterMode wait(Critter *critter) {
    critter->yaw = angle_wrap(critter->yaw + GAZE_RATE * TICK_SECONDS);
    return CRITTER_WAIT;
}

// In the cave it makes straight for the noise, and slides along the rock.
static CritterMode look_for_noise(const Tick *tick, Critter *critter) {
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

static CritterMode close_in(const Tick *tick, Critter *critter) {
    Vec3 mark = tick->state->mark.feet;
    bool near = flat_distance(critter->feet, mark) < NEAREST_APPROACH;
    animator_loop(&critter->animator,
                  tick->world->critter.clips[near ? CRITTER_CLIP_IDLE : CRITTER_CLIP_WALK]);
    if (near) {
        face(tick, critter, mark);
    } else {
        walk_toward(tick, critter, mark);
    }
    return critter->mode_time < tick->tuning->critter.walk_time ? CRITTER_WALK : CRITTER_SPRAY;
}

static CritterMode spray(const Tick *tick, Critter *critter, bool sees) {
    if (sees) {
        face(tick, critter, tick->state->mark.feet);
    }
    if (just_passed(critter->mode_time, SPIT_MOMENT)) {
        spit(tick, critter);
    }
    if (critter->mode_time < rig_seconds(&tick->world->critter, CRITTER_CLIP_SPRAY)) {
        return CRITTER_SPRAY;
    }
    return sees ? CRITTER_WALK : CRITTER_WAIT;
}

static CritterMode think(const Tick *tick, Critter *critter) {
    bool sees = sees_mark(tick, critter);
    switch (critter->mode) {
    case CRITTER_WALK:
        return sees ? close_in(tick, critter) : CRITTER_WAIT;
    case CRITTER_SPRAY:
        return spray(tick, critter, sees);
    case CRITTER_FLINCH:
        if (critter->mode_time < rig_seconds(&tick->world->critter, CRITTER_CLIP_FLINCH)) {
            return CRITTER_FLINCH;
        }
        return sees ? CRITTER_SPRAY : CRITTER_LOOK;
    default:
        if (sees) {
            tick_emit(tick, EVENT_CRITTER_ALERTED, critter_eye(critter, tick->world));
            return CRITTER_SPRAY;
        }
        return critter->mode == CRITTER_LOOK ? look_for_noise(tick, critter) : wait(critter);
    }
}

void critters_step(const Tick *tick) {
    for (int i = 0; i < tick->state->critter_count; i++) {
        Critter *critter = &tick->state->critters[i];
        if (critter->place != tick->state->place) {
            continue;
        }
        critter->mode_time += TICK_SECONDS;
        animator_advance(&critter->animator, TICK_SECONDS);
        CritterMode next = critter->mode == CRITTER_DEAD ? CRITTER_DEAD : think(tick, critter);
        if (next != critter->mode) {
            enter(critter, tick->world, next);
        }
    }
}

float critters_ray(State *state, const World *world, Ray ray, float reach, Critter **struck) {
    float nearest = RAY_MISS;
    for (int i = 0; i < state->critter_count; i++) {
        Critter *critter = &state->critters[i];
        if (critter->mode == CRITTER_DEAD || critter->place != state->place ||
            flat_distance(critter->feet, ray.origin) > reach + world->critter.bounds.radius) {
            continue;
        }
        float distance =
            rig_ray(&world->critter, &critter->animator, critter->feet, critter->yaw, ray);
        if (distance < glm_min(nearest, reach)) {
            nearest = distance;
            *struck = critter;
        }
    }
    return nearest;
}

void critter_hurt(const Tick *tick, Critter *critter, float damage) {
    Vec3 eye = critter_eye(critter, tick->world);
    critter->health -= damage;
    critter->noise = tick->state->mark.feet;
    if (critter->health <= 0) {
        tick->state->kills++;
        enter(critter, tick->world, CRITTER_DEAD);
        tick_emit(tick, EVENT_CRITTER_DIED, eye);
    } else if (critter->mode != CRITTER_FLINCH) {
        enter(critter, tick->world, CRITTER_FLINCH);
        tick_emit(tick, EVENT_CRITTER_HURT, eye);
    }
}

void critters_hear_shot(const Tick *tick) {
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
