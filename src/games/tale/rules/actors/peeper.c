#include "games/tale/rules/actors/peeper.h"

#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/thread.h"

static const float LASH_APPROACH = 2;
static const float LASH_REACH = 2.7f;
static const float OPEN_ANGLE = 105 * DEGREES; // to either side; behind that is husk
static const float SHYNESS = 0.4f;             // seconds for which it stays shut after a look
static const float SULK_SECONDS = 5;
static const float TURN_RATE = 300;
static const float PATTER_SECONDS = 0.4f;

enum { CLIP_IDLE, CLIP_CREEP, CLIP_STARE, CLIP_SHUT, CLIP_LASH, CLIP_FLINCH, CLIP_DEATH, CLIPS };
static const char *const CLIP_NAMES[CLIPS] = {"idle", "creep",  "stare", "shut",
                                              "lash", "flinch", "death"};

static bool is_gazer(const Actor *peeper) {
    return actor_kind(peeper) == &GAZER;
}

Vec3 peeper_eye(const Actor *peeper, const TaleWorld *world) {
    Vec3 centre = actor_rig(peeper, world)->spheres[0].sphere.centre;
    return vec3_along(peeper->feet, vec3_turned(centre, peeper->yaw), actor_kind(peeper)->scale);
}

const Mark *peeper_stares_at(const Actor *actor, const TaleState *state) {
    const Mark *target = &state->marks[actor->target];
    bool stares = (actor_kind(actor) == &PEEPER || is_gazer(actor)) &&
                  (actor->mode == PEEPER_STARE || actor->mode == PEEPER_LASH);
    return stares && mark_is_echo(state, target) && target->health > 0 ? target : NULL;
}

static void cry(const TaleTick *tick, PeeperCry cry) {
    tick_report(tick, (Event){EVENT_PEEPER_CRIED, peeper_eye(tick->actor, tick->world),
                              .amount = (int)cry});
}

static void enter(const TaleTick *tick, int mode) {
    static const struct {
        int clip, cry;
    } MODES[PEEPER_MODE_COUNT] = {
        [MODE_DEAD] = {CLIP_DEATH, PEEPER_CRY_DEATH},
        [PEEPER_WAIT] = {CLIP_IDLE, -1},
        [PEEPER_CREEP] = {CLIP_IDLE, -1},
        [PEEPER_SHUT] = {CLIP_SHUT, PEEPER_CRY_SHUT},
        [PEEPER_STARE] = {CLIP_STARE, PEEPER_CRY_STARE},
        [PEEPER_LASH] = {CLIP_LASH, PEEPER_CRY_RATTLE},
        [PEEPER_FLINCH] = {CLIP_FLINCH, PEEPER_CRY_HURT},
        [PEEPER_SULK] = {CLIP_SHUT, PEEPER_CRY_HURT},
    };
    bool stares_on = mode == PEEPER_STARE &&
                     (tick->actor->mode == PEEPER_LASH || tick->actor->mode == PEEPER_FLINCH);
    actor_enter(tick->actor, tick->world, mode, MODES[mode].clip, MODES[mode].clip <= CLIP_STARE);
    if (MODES[mode].cry >= 0 && !stares_on) {
        cry(tick, (PeeperCry)MODES[mode].cry);
    }
}

static void reset(const TaleTick *tick) {
    enter(tick, PEEPER_WAIT);
    animator_advance(&tick->actor->animator, 1 + 0.7f * (float)(tick->actor->id % 4));
}

static bool sees(const TaleTick *tick, const Mark *body) {
    const Actor *peeper = tick->actor;
    return body->health > 0 &&
           flat_distance(peeper->feet, body->feet) <
               tick->tuning->peeper.sight * actor_kind(peeper)->scale &&
           place_line_is_clear(&tick->place, peeper_eye(peeper, tick->world), mark_eye(body));
}

// A player who is looking at it; NULL for none. One who can aim at it always is.
static const Mark *find_onlooker(const TaleTick *tick) {
    Vec3 eye = peeper_eye(tick->actor, tick->world);
    for (int player = 0; player < state_players(tick->state); player++) {
        const Mark *mark = &tick->state->marks[player];
        float distance = vec3_distance(mark_eye(mark), eye);
        float angle = tick->tuning->peeper.shy_angle * DEGREES + exact_atan2(0.5f, distance);
        if (distance < state_gun(tick->state, tick->world)->range &&
            vec3_dot(direction_to(mark_eye(mark), eye), direction_of(mark->yaw, mark->pitch)) >
                exact_cos(angle) &&
            place_line_is_clear(&tick->place, eye, mark_eye(mark))) {
            return mark;
        }
    }
    return NULL;
}

// The number of the newest echo that it can stare at, or else of the nearest player in sight, or
// -1.
static int find_sight(const TaleTick *tick, const Mark *onlooker) {
    const TaleState *state = tick->state;
    int found = -1;
    float least = FLT_MAX;
    EACH_BODY(body, state) {
        const Mark *mark = &state->marks[body];
        bool is_echo = mark_is_echo(state, mark);
        float rank = is_echo ? -1 / (1 + state->echoes[body - MAX_PLAYERS].age)
                             : flat_distance(tick->actor->feet, mark->feet);
        bool has_company = is_echo && onlooker && !is_gazer(tick->actor) &&
                           vec3_distance(mark->feet, onlooker->feet) < PEEPER_COMPANY;
        if (rank < least && !has_company && sees(tick, mark)) {
            found = body;
            least = rank;
        }
    }
    return found;
}

static bool is_within(const Actor *peeper, const Mark *body, float metres) {
    return !is_gazer(peeper) && flat_distance(peeper->feet, body->feet) < metres &&
           fabsf(peeper->feet.y - body->feet.y) < 1.2f;
}

// Whether it moved. It never steps off a ledge.
static bool walk_toward(const TaleTick *tick, Vec3 point, float speed) {
    Actor *peeper = tick->actor;
    Body body = actor_body(peeper);
    Crowd crowd = marks_crowd(tick->state, NULL, body);
    crowd_add_pits(&crowd, &tick->place, body.feet);
    actors_join_crowd(tick->state, tick->level, peeper, body, &crowd);
    Vec3 way = flat_direction_to(peeper->feet, point);
    Vec3 feet = place_ground(&tick->place, place_sweep(&tick->place, &crowd, body,
                                                       vec3_scale(way, speed * TICK_SECONDS)));
    float ahead = place_ground(&tick->place, vec3_along(feet, way, body.radius)).y;
    if (!actor_may_go(peeper, tick->world, feet) ||
        glm_min(ahead, feet.y) < body.feet.y - body.step) {
        return false;
    }
    peeper->feet = feet;
    return flat_distance(feet, body.feet) > 0.3f * speed * TICK_SECONDS;
}

static void follow_target(const TaleTick *tick) {
    Actor *peeper = tick->actor;
    const Mark *target = &tick->state->marks[peeper->target];
    bool stares = peeper->mode == PEEPER_STARE;
    actor_face(peeper, yaw_to(peeper->feet, target->feet), TURN_RATE);
    bool walks = !is_gazer(peeper) && walk_toward(tick, target->feet,
                                                  stares ? tick->tuning->peeper.lured_speed
                                                         : tick->tuning->peeper.speed);
    int clip = stares ? CLIP_STARE : CLIP_IDLE;
    animator_loop(&peeper->animator,
                  actor_rig(peeper, tick->world)->clips[walks ? CLIP_CREEP : clip]);
    if (walks && !stares &&
        floorf(peeper->mode_time / PATTER_SECONDS) >
            floorf((peeper->mode_time - TICK_SECONDS) / PATTER_SECONDS)) {
        cry(tick, PEEPER_CRY_CREEP);
    }
}

// A look makes it think better of lashing a player, up to the last moment.
static int lash(const TaleTick *tick, const Mark *onlooker) {
    Actor *peeper = tick->actor;
    Vec3 feet = tick->mark->feet;
    if (onlooker && !mark_is_echo(tick->state, tick->mark)) {
        return PEEPER_SHUT;
    }
    actor_face(peeper, yaw_to(peeper->feet, feet), TURN_RATE);
    if (just_passed(peeper->mode_time, PEEPER_LASH_MOMENT)) {
        cry(tick, PEEPER_CRY_LASH);
        if (is_within(peeper, tick->mark, LASH_REACH) && sees(tick, tick->mark)) {
            mark_hurt(tick, HARM_LASH, tick->tuning->peeper.damage,
                      flat_direction_to(feet, peeper->feet));
        }
    }
    if (peeper->mode_time < rig_seconds(actor_rig(peeper, tick->world), CLIP_LASH)) {
        return PEEPER_LASH;
    }
    return mark_is_echo(tick->state, tick->mark) ? PEEPER_STARE : PEEPER_CREEP;
}

static int think(const TaleTick *tick) {
    Actor *peeper = tick->actor;
    const Mark *onlooker = find_onlooker(tick);
    if (peeper->mode == PEEPER_LASH) {
        return lash(tick, onlooker);
    }
    if ((peeper->mode == PEEPER_SULK && peeper->mode_time < SULK_SECONDS) ||
        (peeper->mode == PEEPER_FLINCH &&
         peeper->mode_time < rig_seconds(actor_rig(peeper, tick->world), CLIP_FLINCH))) {
        return peeper->mode;
    }
    int sight = find_sight(tick, onlooker);
    if (sight < MAX_PLAYERS && onlooker) {
        peeper->mode_time = 0;
        return PEEPER_SHUT;
    }
    if (sight < MAX_PLAYERS && peeper->mode == PEEPER_SHUT && peeper->mode_time < SHYNESS) {
        return PEEPER_SHUT;
    }
    if (sight < 0) {
        return PEEPER_WAIT;
    }
    peeper->target = sight;
    int mode = sight < MAX_PLAYERS ? PEEPER_CREEP : PEEPER_STARE;
    if (mode != peeper->mode) {
        return mode;
    }
    if (is_within(peeper, &tick->state->marks[sight], LASH_APPROACH)) {
        return PEEPER_LASH;
    }
    follow_target(tick);
    return mode;
}

static void step(const TaleTick *tick) {
    Actor *peeper = tick->actor;
    if (peeper->mode == MODE_DEAD && peeper->mode_time > PEEPER_GONE_SECONDS) {
        return;
    }
    peeper->mode_time += TICK_SECONDS;
    animator_advance(&peeper->animator, TICK_SECONDS);
    int next = peeper->mode == MODE_DEAD ? MODE_DEAD : think(tick);
    if (next != peeper->mode) {
        enter(tick, next);
    }
}

static bool shrugs_off(const Actor *peeper, const TaleState *state, const Mark *shooter) {
    bool is_open = peeper->mode == PEEPER_STARE || peeper->mode == PEEPER_FLINCH ||
                   peeper_stares_at(peeper, state);
    return !is_open ||
           fabsf(angle_wrap(yaw_to(peeper->feet, shooter->feet) - peeper->yaw)) > OPEN_ANGLE;
}

static void hurt(const TaleTick *tick, float damage) {
    Actor *peeper = tick->actor;
    if (is_gazer(peeper)) {
        enter(tick, PEEPER_SULK);
        return;
    }
    peeper->health -= damage;
    if (peeper->health <= 0 || peeper->mode != PEEPER_FLINCH) {
        enter(tick, peeper->health <= 0 ? MODE_DEAD : PEEPER_FLINCH);
    }
}

static Stance stance(const Actor *peeper) {
    if (peeper->mode == PEEPER_WAIT || is_gazer(peeper)) {
        return STANCE_CALM;
    }
    return peeper->mode == PEEPER_LASH ? STANCE_ATTACKING : STANCE_HUNTING;
}

static float sunk(const Actor *peeper) {
    return peeper->mode == MODE_DEAD ? 1.2f * ramp(2, PEEPER_GONE_SECONDS, peeper->mode_time) : 0;
}

#define BUD(kind, its_role, size)                                                                  \
    {                                                                                              \
        .name = (kind), .model = "peeper", .clips = CLIP_NAMES, .clip_count = CLIPS,               \
        .death_clip = CLIP_DEATH, .mode_count = PEEPER_MODE_COUNT, .role = (its_role),             \
        .surface = SURFACE_EYE, .armour = SURFACE_WOOD, .scale = (size),                           \
        .body = {.radius = 0.55f * (size), 1.7f * (size), 0.45f},                                  \
        .health = offsetof(TaleTuning, peeper.health), .hides_for_wave = true, .reset = reset,     \
        .step = step, .hurt = hurt, .stance = stance, .aim_point = peeper_eye,                     \
        .shrugs_off = shrugs_off, .sunk = sunk                                                     \
    }

const ActorKind PEEPER = BUD("peeper", ROLE_SENTRY, 1);
const ActorKind GAZER = BUD("gazer", ROLE_LURKER, 2.4f);
