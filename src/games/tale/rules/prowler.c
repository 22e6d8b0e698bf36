#include "games/tale/rules/prowler.h"

#include "games/tale/rules/beacon.h"
#include "games/tale/rules/mark.h"

enum { HAVENS = 3 };
static const float RADIUS = 0.5f;
static const float HEIGHT = 1.1f;
static const float BOUND_HEIGHT = 1.7f; // it clears any rock or log that Mark can climb
static const float CLIMB_SPEED = 9;     // up and down those
static const float CIRCLE_WIDTH = 1.2f; // how far off its circle it may be, and only walk
static const float UNEVEN_ROOM = 70 * DEGREES;
static const float FACING = 25 * DEGREES; // it lunges only at what is before it
static const float LONGEST_RETURN = 30;   // seconds; then it rests where it is

Body prowler_body(const Prowler *prowler) {
    return (Body){prowler->feet, RADIUS, HEIGHT, BOUND_HEIGHT};
}

Vec3 prowler_chest(const Prowler *prowler, const TaleWorld *world) {
    Sphere largest = {0};
    for (int i = 0; i < world->prowler.sphere_count; i++) {
        Sphere sphere = world->prowler.spheres[i].sphere;
        largest = sphere.radius > largest.radius ? sphere : largest;
    }
    return vec3_add(prowler->feet, vec3_turned(largest.centre, prowler->yaw));
}

bool prowler_is_hunting(const Prowler *prowler) {
    return prowler->mode >= PROWLER_STALK && prowler->mode <= PROWLER_FLINCH;
}

static Body haven(const TaleWorld *world, int index) {
    const Body havens[HAVENS] = {{world->island.beach, world->tuning.prowler.beach_radius},
                                 {TERRAIN_TEMPLE, world->tuning.prowler.temple_radius},
                                 {TERRAIN_CAVE, world->tuning.minotaur.approach_radius}};
    return havens[index];
}

bool prowlers_shun(const TaleWorld *world, Vec3 point) {
    for (int i = 0; i < HAVENS; i++) {
        if (flat_distance(haven(world, i).feet, point) < haven(world, i).radius) {
            return true;
        }
    }
    return false;
}

static const Lair *lair_of(const TaleTick *tick, const Prowler *prowler) {
    return &tick->world->island.lairs[prowler - tick->state->prowlers];
}

static void enter(Prowler *prowler, const TaleWorld *world, ProwlerMode mode) {
    static const ProwlerClip CLIPS[PROWLER_MODE_COUNT] = {
        [PROWLER_REST] = PROWLER_CLIP_IDLE,     [PROWLER_STALK] = PROWLER_CLIP_RUN,
        [PROWLER_SNARL] = PROWLER_CLIP_SNARL,   [PROWLER_LUNGE] = PROWLER_CLIP_LUNGE,
        [PROWLER_FLINCH] = PROWLER_CLIP_FLINCH, [PROWLER_RETURN] = PROWLER_CLIP_RUN,
        [PROWLER_DEAD] = PROWLER_CLIP_DEATH};
    ProwlerClip clip = CLIPS[mode];
    prowler->mode = mode;
    prowler->mode_time = 0;
    prowler->has_bitten = false;
    animator_start(&prowler->animator, world->prowler.clips[clip], clip <= PROWLER_CLIP_RUN);
}

void prowler_reset(TaleState *state, const TaleWorld *world, int index) {
    const float out_of_step = 0.7f; // seconds, so that a pack does not breathe as one
    Prowler *prowler = &state->prowlers[index];
    Site lair = world->island.lairs[index].site;
    *prowler =
        (Prowler){.feet = lair.position, .yaw = lair.yaw, .health = world->tuning.prowler.health};
    enter(prowler, world, PROWLER_REST);
    animator_advance(&prowler->animator, 1 + out_of_step * (float)index);
}

void prowlers_reset(TaleState *state, const TaleWorld *world) {
    state->lunge_pause = 0;
    for (int i = 0; i < state->prowler_count; i++) {
        if (state->prowlers[i].mode != PROWLER_DEAD) {
            prowler_reset(state, world, i);
        }
    }
}

void prowlers_join_crowd(const TaleState *state, const Prowler *except, Body mover, Crowd *crowd) {
    for (int i = 0; i < state->prowler_count; i++) {
        const Prowler *prowler = &state->prowlers[i];
        if (prowler != except && prowler->mode != PROWLER_DEAD) {
            crowd_add(crowd, mover, prowler_body(prowler));
        }
    }
}

// The whole pack goes by its first lair, so that it wakes and gives up as one.
static bool mark_is_fair_game(const TaleTick *tick, const Prowler *prowler) {
    const Lair *lair = lair_of(tick, prowler);
    while (lair > tick->world->island.lairs && lair[-1].pack == lair->pack) {
        lair--;
    }
    Vec3 mark = tick->state->mark.feet;
    return flat_distance(mark, lair->site.position) < tick->tuning->prowler.leash &&
           !prowlers_shun(tick->world, mark);
}

static void wake_pack(const TaleTick *tick, const Prowler *waker) {
    TaleState *state = tick->state;
    if (!mark_is_fair_game(tick, waker)) {
        return;
    }
    bool woke = false;
    for (Prowler *prowler = state->prowlers; prowler < state->prowlers + state->prowler_count;
         prowler++) {
        if (lair_of(tick, prowler)->pack == lair_of(tick, waker)->pack &&
            (prowler->mode == PROWLER_REST || prowler->mode == PROWLER_RETURN)) {
            enter(prowler, tick->world, PROWLER_STALK);
            woke = true;
        }
    }
    if (woke) {
        tick_emit(tick, EVENT_PROWLER_ALERTED, prowler_chest(waker, tick->world));
    }
}

static bool sees_mark(const TaleTick *tick, const Prowler *prowler) {
    return mark_is_seen(tick,
                        (Watcher){vec3_raised(prowler->feet, HEIGHT), prowler->yaw,
                                  tick->tuning->prowler.sight, tick->tuning->prowler.sight_angle});
}

static void face(const TaleTick *tick, Prowler *prowler, float yaw) {
    prowler->yaw =
        angle_approach(prowler->yaw, yaw, tick->tuning->prowler.turn_rate * DEGREES * TICK_SECONDS);
}

// It is swept along the ground, and then lifted onto whatever it is crossing.
static void move_ahead(const TaleTick *tick, Prowler *prowler, float speed) {
    const Terrain *terrain = &tick->world->island.terrain;
    Body body = prowler_body(prowler);
    body.feet = terrain_ground(terrain, body.feet);
    Crowd crowd = {.count = 0};
    crowd_add(&crowd, body, mark_body(&tick->state->mark));
    prowlers_join_crowd(tick->state, prowler, body, &crowd);
    for (int i = 0; i < HAVENS; i++) {
        crowd_add(&crowd, body, haven(tick->world, i));
    }
    Vec3 shift = vec3_scale(direction_of(prowler->yaw, 0), speed * TICK_SECONDS);
    body.feet = terrain_ground(terrain, place_sweep(&tick->place, &crowd, body, shift));
    float floor = place_floor(&tick->place, body).height;
    float height =
        glm_max(approach(prowler->feet.y, floor, CLIMB_SPEED * TICK_SECONDS), body.feet.y);
    prowler->feet = v3(body.feet.x, height, body.feet.z);
}

static void travel(const TaleTick *tick, Prowler *prowler, float yaw, bool running) {
    animator_loop(&prowler->animator,
                  tick->world->prowler.clips[running ? PROWLER_CLIP_RUN : PROWLER_CLIP_WALK]);
    face(tick, prowler, yaw);
    move_ahead(tick, prowler,
               running ? tick->tuning->prowler.run_speed : tick->tuning->prowler.walk_speed);
}

// Where Mark will be at the end of a snarl. The pack closes round that, and so heads him off.
static Vec3 quarry(const TaleTick *tick) {
    const Mark *mark = &tick->state->mark;
    return vec3_along(mark->feet, vec3_flat(mark->velocity), tick->tuning->prowler.snarl_time);
}

// How much more room it has before it on the circle than behind, in radians.
static float room_ahead(const TaleTick *tick, const Prowler *prowler) {
    const TaleState *state = tick->state;
    float bearing = yaw_to(state->mark.feet, prowler->feet);
    float ahead = TAU;
    float behind = TAU;
    for (const Prowler *other = state->prowlers; other < state->prowlers + state->prowler_count;
         other++) {
        if (other != prowler && prowler_is_hunting(other)) {
            float lead = angle_wrap(yaw_to(state->mark.feet, other->feet) - bearing - PI) + PI;
            ahead = glm_min(ahead, lead);
            behind = glm_min(behind, TAU - lead);
        }
    }
    return ahead - behind;
}

// It begins no attack from so near that there would be no stepping aside.
static bool could_lunge(const TaleTick *tick, const Prowler *prowler) {
    const Mark *mark = &tick->state->mark;
    return prowler->mode == PROWLER_STALK &&
           prowler->mode_time >= tick->tuning->prowler.stalk_time &&
           flat_distance(prowler->feet, mark->feet) >= tick->tuning->prowler.circle_radius / 2 &&
           flat_distance(prowler->feet, quarry(tick)) <=
               tick->tuning->prowler.circle_radius + CIRCLE_WIDTH &&
           place_line_is_clear(&tick->place, vec3_raised(prowler->feet, HEIGHT), mark_chest(mark));
}

// One attacks at a time, whatever its pack: the one that has waited longest.
static bool has_turn(const TaleTick *tick, const Prowler *prowler) {
    const TaleState *state = tick->state;
    if (state->lunge_pause > 0 || !could_lunge(tick, prowler)) {
        return false;
    }
    for (const Prowler *other = state->prowlers; other < state->prowlers + state->prowler_count;
         other++) {
        if (other->mode == PROWLER_SNARL || other->mode == PROWLER_LUNGE ||
            (other->mode_time > prowler->mode_time && could_lunge(tick, other))) {
            return false;
        }
    }
    return true;
}

static ProwlerMode stalk(const TaleTick *tick, Prowler *prowler) {
    if (!mark_is_fair_game(tick, prowler)) {
        return PROWLER_RETURN;
    }
    if (has_turn(tick, prowler)) {
        tick_emit(tick, EVENT_PROWLER_SNARLED, prowler_chest(prowler, tick->world));
        return PROWLER_SNARL;
    }
    Vec3 mark = quarry(tick);
    float outside = flat_distance(prowler->feet, mark) - tick->tuning->prowler.circle_radius;
    // Nearly straight at him from afar, sideways on the circle, and away from inside it.
    float veer = PI / 2 * (1 - glm_clamp(outside / (2 * CIRCLE_WIDTH), -0.8f, 0.8f));
    bool fans_out = outside > 3 * CIRCLE_WIDTH && (prowler - tick->state->prowlers) % 2 == 1;

    // All circle the same way, and one with room ahead runs, which spreads them out. One that is
    // running needs less cause, or its gait would flicker.
    bool running = prowler->animator.current.clip == tick->world->prowler.clips[PROWLER_CLIP_RUN];
    float cause = glm_max(fabsf(outside) / CIRCLE_WIDTH, room_ahead(tick, prowler) / UNEVEN_ROOM);
    travel(tick, prowler, yaw_to(prowler->feet, mark) + (fans_out ? veer : -veer),
           cause > (running ? 0.5f : 1));
    return PROWLER_STALK;
}

static ProwlerMode snarl(const TaleTick *tick, Prowler *prowler) {
    float bearing = yaw_to(prowler->feet, tick->state->mark.feet);
    face(tick, prowler, bearing);
    if (prowler->mode_time < tick->tuning->prowler.snarl_time) {
        return PROWLER_SNARL;
    }
    if (fabsf(angle_wrap(bearing - prowler->yaw)) > FACING) {
        return PROWLER_STALK;
    }
    tick_emit(tick, EVENT_PROWLER_LUNGED, prowler_chest(prowler, tick->world));
    return PROWLER_LUNGE;
}

static void bite(const TaleTick *tick, Prowler *prowler) {
    const Mark *mark = &tick->state->mark;
    Vec3 jaws =
        vec3_along(prowler_chest(prowler, tick->world), direction_of(prowler->yaw, 0), RADIUS);
    if (mark_distance(mark, jaws) < tick->tuning->bite.reach &&
        place_line_is_clear(&tick->place, jaws, mark_chest(mark))) {
        bool learning =
            (float)tick->state->play_ticks * TICK_SECONDS < tick->tuning->bite.lesson_time;
        float damage = learning ? tick->tuning->bite.lesson_damage : tick->tuning->bite.damage;
        prowler->has_bitten = true;
        mark_hurt(tick, HARM_BITE, damage, flat_direction_to(mark->feet, prowler->feet));
    }
}

// It cannot turn in the air, which is what lets Mark step aside.
static ProwlerMode lunge(const TaleTick *tick, Prowler *prowler) {
    bool flying = prowler->mode_time <= tick->tuning->prowler.lunge_time;
    if (flying && !prowler->has_bitten) {
        move_ahead(tick, prowler, tick->tuning->prowler.lunge_speed);
        bite(tick, prowler);
    }
    return flying || prowler->mode_time < rig_seconds(&tick->world->prowler, PROWLER_CLIP_LUNGE)
               ? PROWLER_LUNGE
               : PROWLER_STALK;
}

static ProwlerMode go_home(const TaleTick *tick, Prowler *prowler) {
    Vec3 lair = lair_of(tick, prowler)->site.position;
    float distance = flat_distance(prowler->feet, lair);
    if (distance < 2 * RADIUS || prowler->mode_time > LONGEST_RETURN) {
        prowler->health = tick->tuning->prowler.health;
        return PROWLER_REST;
    }
    travel(tick, prowler, yaw_to(prowler->feet, lair),
           distance > tick->tuning->prowler.circle_radius);
    return PROWLER_RETURN;
}

static ProwlerMode think(const TaleTick *tick, Prowler *prowler) {
    switch (prowler->mode) {
    case PROWLER_STALK:
        return stalk(tick, prowler);
    case PROWLER_SNARL:
        return snarl(tick, prowler);
    case PROWLER_LUNGE:
        return lunge(tick, prowler);
    case PROWLER_FLINCH:
        return prowler->mode_time < rig_seconds(&tick->world->prowler, PROWLER_CLIP_FLINCH)
                   ? PROWLER_FLINCH
                   : PROWLER_STALK;
    case PROWLER_RETURN:
        return go_home(tick, prowler);
    default:
        return prowler->mode;
    }
}

void prowlers_step(const TaleTick *tick) {
    TaleState *state = tick->state;
    state->lunge_pause = glm_max(state->lunge_pause - TICK_SECONDS, 0);
    for (Prowler *prowler = state->prowlers; prowler < state->prowlers + state->prowler_count;
         prowler++) {
        prowler->mode_time += TICK_SECONDS;
        animator_advance(&prowler->animator, TICK_SECONDS);
        if ((prowler->mode == PROWLER_REST || prowler->mode == PROWLER_RETURN) &&
            (sees_mark(tick, prowler) ||
             beacon_calls(state, tick->world, lair_of(tick, prowler)->wave))) {
            wake_pack(tick, prowler);
        }
        ProwlerMode next = think(tick, prowler);
        if (next != prowler->mode) {
            enter(prowler, tick->world, next);
        }
        if (next == PROWLER_SNARL || next == PROWLER_LUNGE) {
            state->lunge_pause = tick->tuning->prowler.pause_time;
        }
    }
}

float prowlers_ray(TaleState *state, const TaleWorld *world, Ray ray, float reach,
                   Prowler **struck) {
    float nearest = RAY_MISS;
    for (Prowler *prowler = state->prowlers; prowler < state->prowlers + state->prowler_count;
         prowler++) {
        if (prowler->mode == PROWLER_DEAD ||
            flat_distance(prowler->feet, ray.origin) > reach + world->prowler.bounds.radius) {
            continue;
        }
        float distance =
            rig_ray(&world->prowler, &prowler->animator, prowler->feet, prowler->yaw, ray);
        if (distance < glm_min(nearest, reach)) {
            nearest = distance;
            *struck = prowler;
        }
    }
    return nearest;
}

void prowler_hurt(const TaleTick *tick, Prowler *prowler, float damage) {
    Vec3 chest = prowler_chest(prowler, tick->world);
    wake_pack(tick, prowler);
    prowler->health -= damage;
    if (prowler->health <= 0) {
        tick->state->kills++;
        enter(prowler, tick->world, PROWLER_DEAD);
        tick_emit(tick, EVENT_PROWLER_DIED, chest);
    } else if (prowler->mode != PROWLER_FLINCH) {
        enter(prowler, tick->world, PROWLER_FLINCH);
        tick_emit(tick, EVENT_PROWLER_HURT, chest);
    }
}

void prowlers_hear_shot(const TaleTick *tick) {
    const TaleState *state = tick->state;
    for (const Prowler *prowler = state->prowlers; prowler < state->prowlers + state->prowler_count;
         prowler++) {
        if (prowler->mode != PROWLER_DEAD &&
            flat_distance(prowler->feet, state->mark.feet) <= tick->tuning->prowler.hearing) {
            wake_pack(tick, prowler);
        }
    }
}
