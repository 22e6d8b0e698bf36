#include "games/tale/rules/actors/gleaner.h"

#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/thread.h"
#include "games/tale/rules/wires.h"

static const float AT_HAND = 1.8f;      // metres from its middle to what it picks up
static const float OTHER_STOREY = 2.5f; // metres up or down, beyond which it notices nothing
static const float ECHO_SCENT = 2;      // times as far as that of a thread still tied
static const float LOWEST_REACH = 1.8f;
static const float SEIZE_MOMENT = 0.16f;
static const float GROPE_SECONDS = 1.2f;
static const float LONGEST_RETURN = 25;
static const float DREAD_RANGE = 11;
static const float TURN_RATE = 260;

enum {
    CLIP_IDLE,
    CLIP_CREEP,
    CLIP_RUSH,
    CLIP_FEED,
    CLIP_STIR,
    CLIP_REAR,
    CLIP_SEIZE,
    CLIP_RISE,
    CLIP_SINK,
    CLIPS
};
static const char *const CLIP_NAMES[CLIPS] = {"idle", "creep", "rush", "feed", "stir",
                                              "rear", "seize", "rise", "sink"};

static const struct {
    int clip, cry; // as the mode begins; -1 for none
} MODES[GLEANER_MODE_COUNT] = {
    [GLEANER_WAIT] = {CLIP_IDLE, -1},
    [GLEANER_STIR] = {CLIP_STIR, GLEANER_CRY_STIR},
    [GLEANER_FOLLOW] = {CLIP_CREEP, -1},
    [GLEANER_FEED] = {CLIP_FEED, GLEANER_CRY_FEED},
    [GLEANER_GROPE] = {CLIP_IDLE, GLEANER_CRY_BREATH},
    [GLEANER_RETURN] = {CLIP_CREEP, GLEANER_CRY_BREATH},
    [GLEANER_REAR] = {CLIP_REAR, GLEANER_CRY_HISS},
    [GLEANER_SEIZE] = {CLIP_SEIZE, GLEANER_CRY_SEIZE},
    [GLEANER_SCREAM] = {CLIP_REAR, GLEANER_CRY_SCREAM},
    [GLEANER_HUNT] = {CLIP_RUSH, -1},
    [GLEANER_SINK] = {CLIP_SINK, GLEANER_CRY_SINK},
    [GLEANER_RISE] = {CLIP_RISE, GLEANER_CRY_RISE},
};

#define OWN(member) offsetof(Actor, gleaner.member)
static const Field OWN_FIELDS[] = {
    {FIELD_INT, OWN(quarry), 0, MAX_BODIES - 1},
    {FIELD_INT, OWN(along), 0, TAKE_MOST_POSES - 1},
    {FIELD_TIMER, OWN(staleness)},
};

static Vec3 head_of(const Actor *gleaner, const TaleWorld *world) {
    (void)world;
    return vec3_along(vec3_raised(gleaner->feet, 1.5f), direction_of(gleaner->yaw, 0), 1);
}

static void cry(const TaleTick *tick, GleanerCry cry) {
    tick_report(
        tick, (Event){EVENT_GLEANER_CRIED, head_of(tick->actor, tick->world), .amount = (int)cry});
}

static bool is_due(float time, float period) {
    return floorf(time / period) > floorf((time - TICK_SECONDS) / period);
}

static void enter(const TaleTick *tick, int mode) {
    actor_enter(tick->actor, tick->world, mode, MODES[mode].clip, MODES[mode].clip <= CLIP_FEED);
    if (MODES[mode].cry >= 0) {
        cry(tick, (GleanerCry)MODES[mode].cry);
    }
}

static bool clip_is_over(const TaleTick *tick) {
    return tick->actor->mode_time >=
           rig_seconds(actor_rig(tick->actor, tick->world), MODES[tick->actor->mode].clip);
}

static void play(const TaleTick *tick, int clip) {
    animator_loop(&tick->actor->animator, actor_rig(tick->actor, tick->world)->clips[clip]);
}

// What a player is paying out, or what an echo was made with; NULL for none.
static const Take *thread_of(const TaleState *state, int body) {
    const Take *take =
        body < MAX_PLAYERS ? &state->spools[body].take : &state->echoes[body - MAX_PLAYERS].take;
    return take->ticks > 0 && state->marks[body].health > 0 ? take : NULL;
}

static float age_of(const TaleState *state, int body) {
    return body < MAX_PLAYERS ? 0 : state->echoes[body - MAX_PLAYERS].age;
}

const Take *gleaner_trail(const Actor *gleaner, const TaleState *state) {
    bool is_on_it = gleaner->mode >= GLEANER_STIR && gleaner->mode <= GLEANER_FEED;
    return is_on_it ? thread_of(state, gleaner->gleaner.quarry) : NULL;
}

bool gleaner_cannot_reach(const Place *place, const Mark *mark) {
    Body body = mark_body(mark);
    return place_ceiling(place, body) - place_floor(place, body).height < LOWEST_REACH;
}

// Bars stop its arms, though not its nose.
static bool can_seize(const TaleTick *tick, const Mark *mark, float reach) {
    Vec3 feet = tick->actor->feet;
    if (mark->health <= 0 || spool_is_pulling(tick->state, mark) ||
        flat_distance(feet, mark->feet) > reach || fabsf(feet.y - mark->feet.y) > OTHER_STOREY ||
        gleaner_cannot_reach(&tick->place, mark) ||
        !place_line_is_clear(&tick->place, vec3_raised(feet, 1.5f), mark_chest(mark))) {
        return false;
    }
    Body arm = {vec3_raised(feet, 1), 0.2f, 0.4f, 0.1f};
    Vec3 end = place_sweep(&tick->place, NULL, arm, vec3_flat(vec3_sub(mark->feet, feet)));
    return flat_distance(end, mark->feet) < 0.4f;
}

static bool feels_a_player(const TaleTick *tick) {
    for (int player = 0; player < state_players(tick->state); player++) {
        if (can_seize(tick, &tick->state->marks[player], tick->tuning->gleaner.reach)) {
            tick->actor->gleaner.quarry = player;
            return true;
        }
    }
    return false;
}

// Takes up the freshest thread that passes near it, where that is nearest. One that is still tied
// must pass closer, or it would set off for the knot before Mark had laid a trail.
static bool smells_thread(const TaleTick *tick) {
    Actor *gleaner = tick->actor;
    Vec3 nose = vec3_raised(gleaner->feet, 1);
    float freshest = FLT_MAX;
    EACH_BODY(body, tick->state) {
        const Take *take = thread_of(tick->state, body);
        float age = age_of(tick->state, body);
        float least = tick->tuning->gleaner.scent * (body < MAX_PLAYERS ? 1 : ECHO_SCENT);
        for (int i = 0; take && age <= freshest && i < take_pose_count(take); i++) {
            Vec3 point = vec3_raised(take->poses[i].feet, 1);
            float distance = flat_distance(nose, point);
            if (distance < least && fabsf(point.y - nose.y) < OTHER_STOREY &&
                place_line_is_clear(&tick->place, nose, point)) {
                gleaner->gleaner = (Gleaner){body, i, age};
                least = distance;
                freshest = age;
            }
        }
    }
    return freshest < FLT_MAX;
}

// A pull hands a player's thread on to the new echo. NULL once it has come loose, or been replaced.
static const Take *keep_to_trail(const TaleTick *tick) {
    const TaleState *state = tick->state;
    Gleaner *own = &tick->actor->gleaner;
    EACH_BODY(body, state) {
        if (own->quarry < MAX_PLAYERS && !thread_of(state, own->quarry) && body >= MAX_PLAYERS &&
            age_of(state, body) < 2 * TICK_SECONDS) {
            own->quarry = body;
        }
    }
    bool is_replaced = age_of(state, own->quarry) < own->staleness;
    own->staleness = age_of(state, own->quarry);
    return is_replaced ? NULL : thread_of(state, own->quarry);
}

// False if something stops it. It loses no speed in scraping along a wall.
static bool crawl_toward(const TaleTick *tick, Vec3 point, float speed) {
    Actor *gleaner = tick->actor;
    Body body = actor_body(gleaner);
    Crowd crowd = marks_crowd(tick->state, NULL, body);
    crowd_add_pits(&crowd, &tick->place, body.feet);
    float stride = speed * TICK_SECONDS;
    Vec3 feet = place_sweep(&tick->place, &crowd, body,
                            vec3_scale(flat_direction_to(body.feet, point), stride));
    bool moves = flat_distance(feet, body.feet) > stride / 4;
    if (moves) {
        feet = place_sweep(&tick->place, &crowd, body,
                           vec3_scale(flat_direction_to(body.feet, feet), stride));
        moves = actor_may_go(gleaner, tick->world, feet);
    }
    actor_face(gleaner, yaw_to(body.feet, moves ? feet : point), TURN_RATE * glm_max(speed / 3, 1));
    if (moves) {
        gleaner->feet = place_ground(&tick->place, feet);
    }
    if (moves && is_due(gleaner->mode_time, glm_min(0.5f, 1.4f / speed))) {
        cry(tick, GLEANER_CRY_STEP);
    }
    return moves;
}

// By the ground's paths where it has them.
static bool find_way_to(const TaleTick *tick, Vec3 goal, float speed) {
    const Place *place = &tick->place;
    Vec3 feet = tick->actor->feet;
    Vec3 step = goal;
    bool has_step = place->kind->find_step &&
                    !place_line_is_clear(place, vec3_raised(feet, 1), vec3_raised(goal, 1)) &&
                    place->kind->find_step(place->shape, feet, goal, &step);
    return crawl_toward(tick, has_step ? step : goal, speed);
}

// Where it cannot get at the thread, it keeps abreast of it.
static int follow(const TaleTick *tick, const Take *trail) {
    Actor *gleaner = tick->actor;
    Gleaner *own = &gleaner->gleaner;
    int last = take_pose_count(trail) - 1;
    own->along = int_min(own->along, last);
    while (own->along < last &&
           flat_distance(gleaner->feet, trail->poses[own->along].feet) < AT_HAND) {
        own->along++;
    }
    Vec3 point = trail->poses[own->along].feet;
    bool moves = flat_distance(gleaner->feet, point) >= AT_HAND &&
                 crawl_toward(tick, point, tick->tuning->gleaner.speed);
    if (moves) {
        play(tick, CLIP_CREEP);
    }
    if (moves || own->along < last) {
        own->along += !moves;
        return GLEANER_FOLLOW;
    }
    play(tick, CLIP_FEED);
    bool has_echo = own->quarry >= MAX_PLAYERS &&
                    !echo_is_moving(&tick->state->echoes[own->quarry - MAX_PLAYERS]);
    return has_echo ? GLEANER_FEED : GLEANER_FOLLOW;
}

static int feed(const TaleTick *tick) {
    Actor *gleaner = tick->actor;
    TaleTick echo = tick_for_mark(tick, int_max(gleaner->gleaner.quarry, MAX_PLAYERS));
    actor_face(gleaner, yaw_to(gleaner->feet, echo.mark->feet), TURN_RATE);
    if (gleaner->mode_time >= tick->tuning->gleaner.feed_time) {
        echo_unravel(&echo);
        return GLEANER_RETURN;
    }
    if (is_due(gleaner->mode_time, 1.2f)) {
        cry(tick, GLEANER_CRY_FEED);
    }
    return GLEANER_FEED;
}

static int go_home(const TaleTick *tick) {
    Actor *gleaner = tick->actor;
    Vec3 post = actor_spawn(gleaner, tick->world)->post.feet;
    if (flat_distance(gleaner->feet, post) < 0.2f) {
        return GLEANER_WAIT;
    }
    bool moves = find_way_to(tick, post, tick->tuning->gleaner.speed);
    return moves && gleaner->mode_time < LONGEST_RETURN ? GLEANER_RETURN : GLEANER_SINK;
}

static int keep_post(const TaleTick *tick) {
    Actor *gleaner = tick->actor;
    actor_face(gleaner, actor_spawn(gleaner, tick->world)->post.yaw, TURN_RATE / 2);
    if (is_due(gleaner->mode_time, 3.2f)) {
        cry(tick, GLEANER_CRY_BREATH);
    }
    return GLEANER_WAIT;
}

// All that it does while nobody is in its reach and nobody has fired.
static int glean(const TaleTick *tick) {
    Actor *gleaner = tick->actor;
    if (gleaner->mode < GLEANER_STIR || gleaner->mode > GLEANER_FEED) {
        if (smells_thread(tick)) {
            return gleaner->mode == GLEANER_GROPE ? GLEANER_FOLLOW : GLEANER_STIR;
        }
        if (gleaner->mode == GLEANER_GROPE) {
            return gleaner->mode_time < GROPE_SECONDS ? GLEANER_GROPE : GLEANER_RETURN;
        }
        return gleaner->mode == GLEANER_RETURN ? go_home(tick) : keep_post(tick);
    }
    const Take *trail = keep_to_trail(tick);
    if (!trail) {
        return GLEANER_GROPE;
    }
    if (gleaner->mode == GLEANER_STIR) {
        return clip_is_over(tick) ? GLEANER_FOLLOW : GLEANER_STIR;
    }
    return gleaner->mode == GLEANER_FEED ? feed(tick) : follow(tick, trail);
}

static int seize(const TaleTick *tick, const TaleTick *victim) {
    Actor *gleaner = tick->actor;
    Vec3 feet = victim->mark->feet;
    if (gleaner->mode_time < SEIZE_MOMENT && flat_distance(gleaner->feet, feet) > 2.6f) {
        crawl_toward(tick, feet, tick->tuning->gleaner.rush_speed);
    }
    if (just_passed(gleaner->mode_time, SEIZE_MOMENT) &&
        can_seize(tick, victim->mark, tick->tuning->gleaner.reach)) {
        mark_hurt(victim, HARM_GLEANER, tick->tuning->gleaner.damage,
                  flat_direction_to(feet, gleaner->feet));
    }
    if (!clip_is_over(tick)) {
        return GLEANER_SEIZE;
    }
    // One who outlives its grip, as in god mode, must not be penned in a dead end for ever.
    bool is_astray = flat_distance(gleaner->feet, actor_spawn(gleaner, tick->world)->post.feet) > 3;
    return is_astray && can_seize(tick, victim->mark, tick->tuning->gleaner.reach) ? GLEANER_SINK
                                                                                   : GLEANER_GROPE;
}

// After a hunt it goes home through the floor, so a shot draws it off for no time at all.
static int attack(const TaleTick *tick) {
    Actor *gleaner = tick->actor;
    TaleTick victim = tick_for_mark(tick, gleaner->gleaner.quarry);
    bool is_in_reach = can_seize(tick, victim.mark, tick->tuning->gleaner.reach);
    if (gleaner->mode == GLEANER_HUNT && !is_in_reach) {
        bool moves = find_way_to(tick, victim.mark->feet, tick->tuning->gleaner.rush_speed);
        play(tick, moves ? CLIP_RUSH : CLIP_FEED);
        return gleaner->mode_time < tick->tuning->gleaner.hunt_time ? GLEANER_HUNT : GLEANER_SINK;
    }
    actor_face(gleaner, yaw_to(gleaner->feet, victim.mark->feet), 2 * TURN_RATE);
    if (gleaner->mode == GLEANER_SEIZE) {
        return seize(tick, &victim);
    }
    if (gleaner->mode != GLEANER_HUNT && !clip_is_over(tick)) {
        return gleaner->mode;
    }
    if (is_in_reach) {
        return GLEANER_SEIZE;
    }
    return gleaner->mode == GLEANER_SCREAM ? GLEANER_HUNT : GLEANER_GROPE;
}

// At its post, unless someone is standing there.
static void rise(const TaleTick *tick) {
    Actor *gleaner = tick->actor;
    Spot post = actor_spawn(gleaner, tick->world)->post;
    for (int player = 0; player < state_players(tick->state); player++) {
        Body body = mark_body(&tick->state->marks[player]);
        if (flat_distance(body.feet, post.feet) < body.radius + GLEANER.body.radius) {
            return;
        }
    }
    gleaner->feet = post.feet;
    gleaner->yaw = post.yaw;
    enter(tick, GLEANER_RISE);
    gleaner->animator.fade = 0;
}

static void sink(const TaleTick *tick, bool is_wanted) {
    if (clip_is_over(tick) && is_wanted) {
        rise(tick);
    } else if (clip_is_over(tick)) {
        tick->actor->mode = MODE_HIDDEN;
    }
}

static void quicken_heart(const TaleTick *tick) {
    const Mark *mark = tick->state->marks;
    float distance = vec3_distance(mark->feet, tick->actor->feet);
    int period = distance < DREAD_RANGE / 2 ? 28 : 50; // ticks
    if (distance < DREAD_RANGE && tick->state->tick % period == 0) {
        tick_report(
            tick, (Event){EVENT_GLEANER_CRIED, mark_chest(mark), .amount = GLEANER_CRY_HEARTBEAT});
    }
}

static void step(const TaleTick *tick) {
    Actor *gleaner = tick->actor;
    if (gleaner->mode == MODE_DEAD) {
        return;
    }
    bool is_wanted =
        wire_allows(actor_spawn(gleaner, tick->world)->appears, tick->state, tick->world);
    gleaner->mode_time += TICK_SECONDS;
    animator_advance(&gleaner->animator, TICK_SECONDS);
    quicken_heart(tick);
    if (gleaner->mode == GLEANER_SINK) {
        sink(tick, is_wanted);
        return;
    }
    int next = GLEANER_SINK;
    if (gleaner->mode == GLEANER_RISE) {
        next = clip_is_over(tick) ? GLEANER_WAIT : GLEANER_RISE;
    } else if (is_wanted && gleaner->mode >= GLEANER_REAR) {
        next = attack(tick);
    } else if (is_wanted) {
        next = feels_a_player(tick) ? GLEANER_REAR : glean(tick);
    }
    if (next != gleaner->mode) {
        enter(tick, next);
    }
}

static void hear_shot(const TaleTick *tick) {
    Actor *gleaner = tick->actor;
    if (gleaner->mode <= GLEANER_REAR &&
        vec3_distance(gleaner->feet, tick->mark->feet) < tick->tuning->gleaner.hearing) {
        gleaner->gleaner.quarry = tick_player(tick);
        enter(tick, GLEANER_SCREAM);
    }
}

static void reset(const TaleTick *tick) {
    enter(tick, GLEANER_WAIT);
}

static bool shrugs_off(const Actor *gleaner, const TaleState *state, const Mark *shooter) {
    (void)gleaner, (void)state, (void)shooter;
    return true;
}

static void hurt(const TaleTick *tick, float damage) {
    (void)tick, (void)damage;
}

static Stance stance(const Actor *gleaner) {
    if (gleaner->mode >= GLEANER_REAR && gleaner->mode <= GLEANER_HUNT) {
        return STANCE_ATTACKING;
    }
    return gleaner->mode == GLEANER_WAIT ? STANCE_CALM : STANCE_HUNTING;
}

// It is wide enough to stop a passage, and never loses the health that it is given.
const ActorKind GLEANER = {
    .name = "gleaner",
    .model = "gleaner",
    .clips = CLIP_NAMES,
    .clip_count = CLIPS,
    .death_clip = CLIP_SINK,
    .mode_count = GLEANER_MODE_COUNT,
    .role = ROLE_LURKER,
    .armour = SURFACE_STONE,
    .scale = 1,
    .body = {.radius = 1.2f, 2.4f, 0.45f},
    .health = offsetof(TaleTuning, critter.health),
    .fields = FIELDS(OWN_FIELDS),
    .hides_for_wave = true,
    .reset = reset,
    .step = step,
    .hurt = hurt,
    .stance = stance,
    .aim_point = head_of,
    .hear_shot = hear_shot,
    .shrugs_off = shrugs_off,
    .appear = rise,
};
