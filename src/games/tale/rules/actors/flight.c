#include "games/tale/rules/actors/flight.h"

#include "games/tale/rules/actors/wits.h"
#include "games/tale/rules/mark.h"

static const float KNEEL_SECONDS = 3.2f;
static const float LONGEST_RUN = 10; // seconds, after which nothing holds him up
static const float AUDIENCE = 22;    // metres
static const float ACCELERATION = 22;
static const float TURN_RATE = 300;
static const float CLIP_SPEED = 7; // that his run is made for

void flight_enter(const TaleTick *tick, Flight flight) {
    static const struct {
        MinotaurClip clip;
        bool loops;
    } STEPS[FLIGHT_COUNT] = {
        [FLIGHT_KNEEL] = {MINOTAUR_CLIP_KNEEL},     [FLIGHT_RUN] = {MINOTAUR_CLIP_RUN, true},
        [FLIGHT_REACH] = {MINOTAUR_CLIP_SEIZE},     [FLIGHT_PANT] = {MINOTAUR_CLIP_PANT, true},
        [FLIGHT_FLEE] = {MINOTAUR_CLIP_FLEE, true}, [FLIGHT_SMASH] = {MINOTAUR_CLIP_SMASH},
        [FLIGHT_BAR] = {MINOTAUR_CLIP_PANT, true},  [FLIGHT_BRING] = {MINOTAUR_CLIP_FLEE, true},
        [FLIGHT_LOWER] = {MINOTAUR_CLIP_SEIZE},     [FLIGHT_LIMP] = {MINOTAUR_CLIP_WALK, true}};
    Actor *actor = tick->actor;
    if (actor->guardian.flight == flight) {
        return;
    }
    actor->guardian.flight = flight;
    if (flight != FLIGHT_LIFT && flight != FLIGHT_LET_GO && flight != FLIGHT_GONE) {
        actor->mode_time = 0;
        animator_start(&actor->animator, actor_rig(actor, tick->world)->clips[STEPS[flight].clip],
                       STEPS[flight].loops);
    }
}

static void glide(Actor *actor, Vec3 velocity) {
    actor->guardian.velocity =
        vec3_toward(actor->guardian.velocity, velocity, ACCELERATION * TICK_SECONDS);
    actor->feet = vec3_along(actor->feet, actor->guardian.velocity, TICK_SECONDS);
}

void flight_hasten(const TaleTick *tick, Vec3 goal, float speed) {
    Actor *actor = tick->actor;
    float way = yaw_to(actor->feet, goal);
    actor_face(actor, way, TURN_RATE);
    float sure = ramp(140 * DEGREES, 50 * DEGREES, fabsf(angle_wrap(way - actor->yaw)));
    glide(actor, vec3_scale(direction_of(way, 0), speed * sure));
    if (actor->guardian.flight != FLIGHT_LIMP) {
        float pace = glm_max(speed / CLIP_SPEED, 0.7f);
        actor->animator.current.time += (pace - 1) * TICK_SECONDS;
    }
    const float stride = 0.4f; // seconds
    if (floorf(actor->mode_time / stride) < floorf((actor->mode_time + TICK_SECONDS) / stride)) {
        tick_emit(tick, EVENT_MINOTAUR_STEPPED, actor->feet);
    }
}

void flight_pause(const TaleTick *tick, Vec3 facing) {
    glide(tick->actor, v3(0, 0, 0));
    actor_face(tick->actor, yaw_to(tick->actor->feet, facing), TURN_RATE);
}

// By the waymarkers, until only open ground is left.
static void run_to_treasure(const TaleTick *tick) {
    Actor *minotaur = tick->actor;
    const Spawn *spawn = actor_spawn(minotaur, tick->world);
    const Waynet *net = spawn->waynet;
    int *marker = &minotaur->guardian.marker;
    const float braking = 1.1f; // metres
    if (flat_distance(minotaur->feet, net->markers[*marker].position) < 2) {
        *marker = net->next[*marker][WAYNET_HOME];
    }
    bool is_clear = *marker == WAYNET_HOME && flat_distance(minotaur->feet, spawn->post.feet) < 4;
    is_clear |=
        flat_distance(minotaur->feet, spawn->home) < flat_distance(spawn->post.feet, spawn->home);
    if (is_clear || minotaur->mode_time > LONGEST_RUN) {
        flight_hasten(tick, spawn->home, tick->tuning->minotaur.run_speed);
    } else {
        actor_face(minotaur, guardian_travel_to(tick, net->markers[*marker].position, true),
                   TURN_RATE);
    }
    if (flat_distance(minotaur->feet, spawn->home) < FLIGHT_ARMS_LENGTH + braking) {
        flight_enter(tick, FLIGHT_REACH);
    }
}

// He cannot leave without looking back, so nobody misses his going.
static void look_back(const TaleTick *tick) {
    Actor *minotaur = tick->actor;
    const Mark *mark = wits_nearest_player(tick->state, minotaur->feet);
    const float least = 1.6f; // seconds
    flight_pause(tick, mark->feet);
    if (minotaur->mode_time > least && flat_distance(minotaur->feet, mark->feet) < AUDIENCE) {
        flight_enter(tick, FLIGHT_FLEE);
    }
}

// Round the plinth, and into the dark.
static void leave(const TaleTick *tick) {
    Actor *minotaur = tick->actor;
    const Spawn *spawn = actor_spawn(minotaur, tick->world);
    const float berth = 1.4f;
    Vec3 way = flat_direction_to(spawn->home, spawn->refuge);
    bool is_past = vec3_dot(vec3_sub(minotaur->feet, spawn->home), way) > -0.3f;
    Vec3 beside = vec3_along(vec3_along(spawn->home, vec3_turned(way, PI / 2), berth), way, 0.5f);
    flight_hasten(tick, is_past ? spawn->refuge : beside, 4.5f);
    if (flat_distance(minotaur->feet, spawn->refuge) < 0.6f) {
        flight_enter(tick, FLIGHT_GONE);
    }
}

void flight_step(const TaleTick *tick) {
    Actor *minotaur = tick->actor;
    Vec3 treasure = actor_spawn(minotaur, tick->world)->home;
    switch (minotaur->guardian.flight) {
    case FLIGHT_KNEEL:
        guardian_halt(tick);
        guardian_face(
            tick, yaw_to(minotaur->feet, wits_nearest_player(tick->state, minotaur->feet)->feet));
        if (minotaur->mode_time > KNEEL_SECONDS) {
            const Waynet *net = actor_spawn(minotaur, tick->world)->waynet;
            minotaur->guardian.marker = net->next[waynet_nearest(net, minotaur->feet)][WAYNET_HOME];
            flight_enter(tick, FLIGHT_RUN);
        }
        break;
    case FLIGHT_RUN:
        run_to_treasure(tick);
        break;
    case FLIGHT_REACH:
        flight_pause(tick, treasure);
        if (minotaur->mode_time > FLIGHT_GRASP) {
            flight_enter(tick, FLIGHT_LIFT);
            tick_emit(tick, EVENT_TREASURE_SEIZED, vec3_raised(treasure, 1));
        }
        break;
    case FLIGHT_LIFT:
        if (minotaur->mode_time > FLIGHT_SEIZE_SECONDS) {
            flight_enter(tick, FLIGHT_PANT);
        }
        break;
    case FLIGHT_PANT:
        look_back(tick);
        break;
    case FLIGHT_FLEE:
        leave(tick);
        break;
    case FLIGHT_GONE:
        return;
    default:
        flight_enter(tick, FLIGHT_KNEEL);
        break;
    }
    minotaur->feet = place_ground(&tick->place, minotaur->feet);
}
