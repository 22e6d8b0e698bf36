#include "games/tale/rules/actors/prowler.h"

#include "games/tale/rules/actors/waves.h"
#include "games/tale/rules/mark.h"

static const float CLIMB_SPEED = 9;     // up and down rocks and logs
static const float CIRCLE_WIDTH = 1.2f; // how far off its circle it may be, and only walk
static const float UNEVEN_ROOM = 70 * DEGREES;
static const float FACING = 25 * DEGREES;      // it lunges only at what is before it
static const float LONGEST_RETURN = 30;        // seconds; then it rests where it is
static const float WARY_GUARD = 135 * DEGREES; // to either side of a frostmane's nose
static const float UNWARY_GUARD = 45 * DEGREES;

Vec3 prowler_chest(const Actor *prowler, const TaleWorld *world) {
    const Rig *rig = actor_rig(prowler, world);
    Sphere largest = {0};
    for (int i = 0; i < rig->sphere_count; i++) {
        Sphere sphere = rig->spheres[i].sphere;
        largest = sphere.radius > largest.radius ? sphere : largest;
    }
    return vec3_add(
        prowler->feet,
        vec3_turned(vec3_scale(largest.centre, actor_kind(prowler)->scale), prowler->yaw));
}

static Stance stance(const Actor *prowler) {
    if (prowler->mode == PROWLER_SNARL ||
        (prowler->mode == PROWLER_LUNGE && !prowler->has_struck)) {
        return STANCE_ATTACKING;
    }
    return prowler->mode == PROWLER_REST || prowler->mode == PROWLER_RETURN ? STANCE_CALM
                                                                            : STANCE_HUNTING;
}

static bool is_prowler(const Actor *actor) {
    return actor_kind(actor) == &PROWLER || actor_kind(actor) == &FROSTMANE;
}

bool prowlers_shun(const Level *level, Vec3 point) {
    for (const Body *haven = level->havens; haven < level->havens + level->haven_count; haven++) {
        if (flat_distance(haven->feet, point) < haven->radius) {
            return true;
        }
    }
    return false;
}

static void enter(Actor *prowler, const TaleWorld *world, int mode) {
    static const ProwlerClip CLIPS[PROWLER_MODE_COUNT] = {
        [PROWLER_REST] = PROWLER_CLIP_IDLE,     [PROWLER_STALK] = PROWLER_CLIP_RUN,
        [PROWLER_SNARL] = PROWLER_CLIP_SNARL,   [PROWLER_LUNGE] = PROWLER_CLIP_LUNGE,
        [PROWLER_FLINCH] = PROWLER_CLIP_FLINCH, [PROWLER_RETURN] = PROWLER_CLIP_RUN,
        [MODE_DEAD] = PROWLER_CLIP_DEATH};
    actor_enter(prowler, world, mode, CLIPS[mode], CLIPS[mode] <= PROWLER_CLIP_RUN);
}

static void reset(const TaleTick *tick) {
    const float out_of_step = 0.7f; // seconds, so that a pack does not breathe as one
    Actor *prowler = tick->actor;
    enter(prowler, tick->world, PROWLER_REST);
    animator_advance(&prowler->animator,
                     1 + out_of_step * (float)actor_spawn(prowler, tick->world)->ordinal);
}

// The whole pack goes by its first lair, so that it wakes and gives up as one.
static bool mark_is_fair_game(const TaleTick *tick, const Actor *prowler) {
    Vec3 lair = tick->world->spawns[actor_spawn(prowler, tick->world)->leader].post.feet;
    Vec3 mark = tick->mark->feet;
    return flat_distance(mark, lair) < tick->tuning->prowler.leash &&
           !prowlers_shun(tick->level, mark);
}

static void wake_pack(const TaleTick *tick, const Actor *waker) {
    if (!mark_is_fair_game(tick, waker)) {
        return;
    }
    bool woke = false;
    EACH_ACTOR(Actor, prowler, tick->state, tick->level) {
        if (actor_spawn(prowler, tick->world)->leader == actor_spawn(waker, tick->world)->leader &&
            (prowler->mode == PROWLER_REST || prowler->mode == PROWLER_RETURN)) {
            enter(prowler, tick->world, PROWLER_STALK);
            prowler->target = tick_player(tick);
            woke = true;
        }
    }
    if (woke) {
        tick_emit(tick, EVENT_PROWLER_ALERTED, prowler_chest(waker, tick->world));
    }
}

static bool sees_mark(const TaleTick *tick, const Actor *prowler) {
    return mark_is_seen(tick,
                        (Watcher){vec3_raised(prowler->feet, PROWLER.body.height), prowler->yaw,
                                  tick->tuning->prowler.sight, tick->tuning->prowler.sight_angle});
}

static void face(const TaleTick *tick, Actor *prowler, float yaw) {
    actor_face(prowler, yaw, tick->tuning->prowler.turn_rate);
}

// It is swept along the ground, and then lifted onto whatever it is crossing.
static void move_ahead(const TaleTick *tick, Actor *prowler, float speed) {
    Body body = actor_body(prowler);
    body.feet = place_ground(&tick->place, body.feet);
    Crowd crowd = marks_crowd(tick->state, NULL, body);
    crowd_add_pits(&crowd, &tick->place, body.feet);
    actors_join_crowd(tick->state, tick->level, prowler, body, &crowd);
    for (int i = 0; i < tick->level->haven_count; i++) {
        crowd_add(&crowd, body, tick->level->havens[i]);
    }
    Vec3 shift = vec3_scale(direction_of(prowler->yaw, 0), speed * TICK_SECONDS);
    body.feet = place_ground(&tick->place, place_sweep(&tick->place, &crowd, body, shift));
    if (!actor_may_go(prowler, tick->world, body.feet)) {
        return;
    }
    float floor = place_floor(&tick->place, body).height;
    float height =
        glm_max(approach(prowler->feet.y, floor, CLIMB_SPEED * TICK_SECONDS), body.feet.y);
    prowler->feet = v3(body.feet.x, height, body.feet.z);
}

static void travel(const TaleTick *tick, Actor *prowler, float yaw, bool running) {
    animator_loop(
        &prowler->animator,
        actor_rig(prowler, tick->world)->clips[running ? PROWLER_CLIP_RUN : PROWLER_CLIP_WALK]);
    face(tick, prowler, yaw);
    move_ahead(tick, prowler,
               running ? tick->tuning->prowler.run_speed : tick->tuning->prowler.walk_speed);
}

// Where Mark will be at the end of a snarl. The pack closes round that, and so heads him off.
static Vec3 quarry(const TaleTick *tick) {
    const Mark *mark = tick->mark;
    return vec3_along(mark->feet, vec3_flat(mark->velocity), tick->tuning->prowler.snarl_time);
}

// How much more room it has before it on the circle than behind, in radians.
static float room_ahead(const TaleTick *tick, const Actor *prowler) {
    const TaleState *state = tick->state;
    float bearing = yaw_to(tick->mark->feet, prowler->feet);
    float ahead = TAU;
    float behind = TAU;
    EACH_ACTOR(const Actor, other, state, tick->level) {
        if (other != prowler && is_prowler(other) && actor_is_fighting(other)) {
            float lead = angle_wrap(yaw_to(tick->mark->feet, other->feet) - bearing - PI) + PI;
            ahead = glm_min(ahead, lead);
            behind = glm_min(behind, TAU - lead);
        }
    }
    return ahead - behind;
}

// It begins no attack from so near that there would be no stepping aside.
static bool could_lunge(const TaleTick *tick, const Actor *prowler) {
    const Mark *mark = tick->mark;
    return prowler->mode == PROWLER_STALK &&
           prowler->mode_time >= tick->tuning->prowler.stalk_time &&
           flat_distance(prowler->feet, mark->feet) >= tick->tuning->prowler.circle_radius / 2 &&
           flat_distance(prowler->feet, quarry(tick)) <=
               tick->tuning->prowler.circle_radius + CIRCLE_WIDTH &&
           place_line_is_clear(&tick->place, vec3_raised(prowler->feet, PROWLER.body.height),
                               mark_chest(mark));
}

// One attacks at a time, whatever its pack: the one that has waited longest.
static bool has_turn(const TaleTick *tick, const Actor *prowler) {
    const TaleState *state = tick->state;
    if (state->attack_pause > 0 || !could_lunge(tick, prowler)) {
        return false;
    }
    EACH_ACTOR(const Actor, other, state, tick->level) {
        if (is_prowler(other) && (other->mode == PROWLER_SNARL || other->mode == PROWLER_LUNGE ||
                                  (other->mode_time > prowler->mode_time &&
                                   other->target == prowler->target && could_lunge(tick, other)))) {
            return false;
        }
    }
    return true;
}

// A frostmane hunts among standing stones. One that has gone long without a turn has run square
// into one, and casts to either side.
static float casting(const Actor *prowler) {
    const float patience = 12; // seconds
    static const float TURNS[] = {75 * DEGREES, 0, -75 * DEGREES, 0};
    return actor_kind(prowler) == &FROSTMANE && prowler->mode_time > patience
               ? TURNS[(int)prowler->mode_time % COUNT_OF(TURNS)]
               : 0;
}

static ProwlerMode stalk(const TaleTick *tick, Actor *prowler) {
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
    bool fans_out =
        outside > 3 * CIRCLE_WIDTH && actor_spawn(prowler, tick->world)->ordinal % 2 == 1;

    // All circle the same way, and one with room ahead runs, which spreads them out. One that is
    // running needs less cause, or its gait would flicker.
    bool running =
        prowler->animator.current.clip == actor_rig(prowler, tick->world)->clips[PROWLER_CLIP_RUN];
    float cause = glm_max(fabsf(outside) / CIRCLE_WIDTH, room_ahead(tick, prowler) / UNEVEN_ROOM);
    travel(tick, prowler,
           yaw_to(prowler->feet, mark) + (fans_out ? veer : -veer) + casting(prowler),
           cause > (running ? 0.5f : 1));
    return PROWLER_STALK;
}

static ProwlerMode snarl(const TaleTick *tick, Actor *prowler) {
    float bearing = yaw_to(prowler->feet, tick->mark->feet);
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

static void bite(const TaleTick *tick, Actor *prowler) {
    const Mark *mark = tick->mark;
    Vec3 jaws = vec3_along(prowler_chest(prowler, tick->world), direction_of(prowler->yaw, 0),
                           PROWLER.body.radius);
    if (mark_distance(mark, jaws) < tick->tuning->bite.reach &&
        place_line_is_clear(&tick->place, jaws, mark_chest(mark))) {
        bool learning =
            (float)tick->state->play_ticks * TICK_SECONDS < tick->tuning->bite.lesson_time;
        float damage = learning ? tick->tuning->bite.lesson_damage : tick->tuning->bite.damage;
        damage = actor_kind(prowler) == &FROSTMANE ? tick->tuning->frostmane.damage : damage;
        prowler->has_struck = true;
        mark_hurt(tick, HARM_BITE, damage, flat_direction_to(mark->feet, prowler->feet));
    }
}

// It cannot turn in the air, which is what lets Mark step aside.
static ProwlerMode lunge(const TaleTick *tick, Actor *prowler) {
    bool flying = prowler->mode_time <= tick->tuning->prowler.lunge_time;
    if (flying && !prowler->has_struck) {
        move_ahead(tick, prowler, tick->tuning->prowler.lunge_speed);
        bite(tick, prowler);
    }
    return flying || prowler->mode_time <
                         rig_seconds(actor_rig(prowler, tick->world), PROWLER_CLIP_LUNGE)
               ? PROWLER_LUNGE
               : PROWLER_STALK;
}

static ProwlerMode go_home(const TaleTick *tick, Actor *prowler) {
    Vec3 lair = actor_spawn(prowler, tick->world)->post.feet;
    float distance = flat_distance(prowler->feet, lair);
    if (distance < 2 * PROWLER.body.radius || prowler->mode_time > LONGEST_RETURN) {
        prowler->health = actor_full_health(prowler, tick->world);
        return PROWLER_REST;
    }
    travel(tick, prowler, yaw_to(prowler->feet, lair),
           distance > tick->tuning->prowler.circle_radius);
    return PROWLER_RETURN;
}

static int think(const TaleTick *tick, Actor *prowler) {
    switch (prowler->mode) {
    case PROWLER_STALK:
        return stalk(tick, prowler);
    case PROWLER_SNARL:
        return snarl(tick, prowler);
    case PROWLER_LUNGE:
        return lunge(tick, prowler);
    case PROWLER_FLINCH:
        return prowler->mode_time <
                       rig_seconds(actor_rig(prowler, tick->world), PROWLER_CLIP_FLINCH)
                   ? PROWLER_FLINCH
                   : PROWLER_STALK;
    case PROWLER_RETURN:
        return go_home(tick, prowler);
    default:
        return prowler->mode;
    }
}

static void step(const TaleTick *tick) {
    Actor *prowler = tick->actor;
    prowler->mode_time += TICK_SECONDS;
    animator_advance(&prowler->animator, TICK_SECONDS);
    if ((prowler->mode == PROWLER_REST || prowler->mode == PROWLER_RETURN) &&
        (sees_mark(tick, prowler) ||
         wave_is_called(tick->state, tick->world, actor_spawn(prowler, tick->world)))) {
        wake_pack(tick, prowler);
    }
    int next = think(tick, prowler);
    if (next != prowler->mode) {
        enter(prowler, tick->world, next);
    }
    if (next == PROWLER_SNARL || next == PROWLER_LUNGE) {
        tick->state->attack_pause = tick->tuning->prowler.pause_time;
    }
}

static void hurt(const TaleTick *tick, float damage) {
    Actor *prowler = tick->actor;
    Vec3 chest = prowler_chest(prowler, tick->world);
    wake_pack(tick, prowler);
    prowler->health -= damage;
    if (prowler->health <= 0) {
        enter(prowler, tick->world, MODE_DEAD);
        tick_report(tick,
                    (Event){EVENT_PROWLER_DIED, chest, .surface = actor_kind(prowler)->armour});
    } else if (prowler->mode != PROWLER_FLINCH) {
        enter(prowler, tick->world, PROWLER_FLINCH);
        tick_emit(tick, EVENT_PROWLER_HURT, chest);
    }
}

static void hear_shot(const TaleTick *tick) {
    if (flat_distance(tick->actor->feet, tick->mark->feet) <= tick->tuning->prowler.hearing) {
        wake_pack(tick, tick->actor);
    }
}

// Only its haunches are bare to one whom it has in mind, but all except its face is to anyone else.
static bool mane_turns_shot(const Actor *beast, const TaleState *state, const Mark *shooter) {
    bool is_wary = &state->marks[beast->target] == shooter && beast->mode != PROWLER_FLINCH;
    return fabsf(angle_wrap(yaw_to(beast->feet, shooter->feet) - beast->yaw)) <
           (is_wary ? WARY_GUARD : UNWARY_GUARD);
}

static const char *const CLIP_NAMES[PROWLER_CLIP_COUNT] = {"idle",  "walk",   "run",  "snarl",
                                                           "lunge", "flinch", "death"};

// Its step clears any rock or log that Mark can climb.
#define PROWLER_KIND(breed, size, tuned_health, mane, guard)                                       \
    {                                                                                              \
        .name = (breed), .model = "prowler", .clips = CLIP_NAMES,                                  \
        .clip_count = PROWLER_CLIP_COUNT, .death_clip = PROWLER_CLIP_DEATH,                        \
        .mode_count = PROWLER_MODE_COUNT, .role = ROLE_PACK, .surface = SURFACE_HIDE,              \
        .armour = (mane), .scale = (size), .body = {.radius = 0.5f, 1.1f, 1.7f},                   \
        .health = offsetof(TaleTuning, tuned_health), .reset = reset, .step = step, .hurt = hurt,  \
        .stance = stance, .aim_point = prowler_chest, .hear_shot = hear_shot,                      \
        .shrugs_off = (guard)                                                                      \
    }

const ActorKind PROWLER = PROWLER_KIND("prowler", 1, prowler.health, SURFACE_HIDE, NULL);
const ActorKind FROSTMANE =
    PROWLER_KIND("frostmane", 1.3f, frostmane.health, SURFACE_ICE, mane_turns_shot);
