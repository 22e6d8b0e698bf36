// The Minotaur's table of states. Each function does one state's work and returns the next state.
#include "games/tale/rules/actors/minotaur.h"

#include "games/tale/rules/actors/flight.h"
#include "games/tale/rules/actors/wits.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/thread.h"

static const float MARKER_REACH = 1;
static const float RUN_OFF_MARGIN = 2;        // metres past his range, so that he does not dither
static const float LOOK_ASIDE = 40 * DEGREES; // from his way, while he runs
static const float RETURN_RESOLVE = 3;        // seconds of healing that only a trespass cuts short

static const Waynet *waynet_of(const TaleTick *tick) {
    return actor_spawn(tick->actor, tick->world)->waynet;
}

// What he guards.
static Vec3 treasure_of(const TaleTick *tick) {
    return actor_spawn(tick->actor, tick->world)->home;
}

// What he makes of Mark in this tick.
typedef struct {
    float distance, bearing;
    bool seen, hit;
    bool on_ground, beyond_leash;
} Senses;

// At the first meeting a pull does not end his chase, even from beyond the leash, until the echo
// has done its walk: Mark is to see him fall for it.
static bool is_baited(const TaleTick *tick) {
    const float patience = 3; // seconds after that
    const TaleState *state = tick->state;
    const Echo *echo = state->echoes;
    bool is_fresh = echo_body(state, 0)->health > 0 &&
                    echo->age < (float)echo->take.ticks * TICK_SECONDS + patience;
    return !state->has_balm && minotaur_is_roused(tick->actor) &&
           (is_fresh || spool_is_pulling(state, tick->mark));
}

static Senses sense(const TaleTick *tick) {
    Actor *minotaur = tick->actor;
    Vec3 mark = tick->mark->feet;
    float from_treasure = flat_distance(mark, treasure_of(tick));
    if (wits_are_lured(minotaur)) { // an echo cannot keep him fighting once Mark has gone
        Vec3 player = wits_nearest_player(tick->state, treasure_of(tick))->feet;
        from_treasure = glm_max(from_treasure, flat_distance(player, treasure_of(tick)));
    }
    Watcher watcher = {guardian_eye(minotaur), minotaur->yaw, tick->tuning->minotaur.sight,
                       tick->tuning->minotaur.sight_angle};
    Senses senses = {.distance = flat_distance(minotaur->feet, mark),
                     .bearing = yaw_to(minotaur->feet, mark),
                     .seen = mark_is_seen(tick, watcher),
                     .hit = minotaur->guardian.was_hit,
                     .on_ground = from_treasure <= tick->tuning->minotaur.ground_radius,
                     .beyond_leash =
                         from_treasure > tick->tuning->minotaur.leash_radius && !is_baited(tick)};
    guardian_watch_drift(tick);
    minotaur->guardian.was_hit = false;
    minotaur->guardian.unseen_time += TICK_SECONDS;
    if (senses.seen || senses.hit) {
        minotaur->last_known = mark;
        minotaur->guardian.unseen_time = 0;
    }
    return senses;
}

static bool is_provoked(Senses senses) {
    return senses.hit || (senses.seen && !senses.beyond_leash);
}

// Fire has failed him once, so he tries the next echo with his hands, if he can get at it.
static bool means_to_pounce(const TaleTick *tick) {
    const float patience = 5; // seconds
    const Actor *minotaur = tick->actor;
    return wits_are_lured(minotaur) && minotaur->guardian.belief == BELIEF_FOOLED_ONCE &&
           !echo_is_moving(&tick->state->echoes[minotaur->target - MAX_PLAYERS]) &&
           minotaur->mode_time < patience;
}

static bool can_throw(const TaleTick *tick, Senses senses, float margin) {
    return senses.seen && !means_to_pounce(tick) &&
           senses.distance <= tick->tuning->minotaur.throw_range + margin &&
           guardian_has_clear_throw(tick);
}

static Vec3 marker_of(const TaleTick *tick) {
    return waynet_of(tick)->markers[tick->actor->guardian.marker].position;
}

// Mark may be standing on the waymarker, and then beside him is near enough.
static bool is_at_marker(const TaleTick *tick) {
    bool taken = flat_distance(tick->mark->feet, marker_of(tick)) < 1.5f;
    return flat_distance(tick->actor->feet, marker_of(tick)) < MARKER_REACH * (taken ? 3 : 1);
}

// Returns the yaw of his way.
static float travel(const TaleTick *tick, bool running) {
    return guardian_travel_to(tick, marker_of(tick), running);
}

// Picks a waymarker next to his own, within `radius` of the treasure; or heads home.
static int neighbour_within(const TaleTick *tick, float radius) {

    int own = tick->actor->guardian.marker;
    const Waymarker *marker = &waynet_of(tick)->markers[own];
    int first = random_below(&tick->state->random, WAYNET_LINKS);
    for (int i = 0; i < marker->link_count; i++) {
        int link = marker->links[(first + i) % marker->link_count];
        if (flat_distance(waynet_of(tick)->markers[link].position, treasure_of(tick)) <= radius) {
            return link;
        }
    }
    return waynet_of(tick)->next[own][WAYNET_HOME];
}

// At each waymarker he takes the next one toward `goal`. True once he is there.
static bool route_to(const TaleTick *tick, int goal) {
    Actor *minotaur = tick->actor;
    if (!is_at_marker(tick)) {
        return false;
    }
    int own = minotaur->guardian.marker;
    minotaur->guardian.marker = waynet_of(tick)->next[own][goal];
    return minotaur->guardian.marker == own;
}

static int marker_nearest(const TaleTick *tick, Vec3 point) {
    return waynet_nearest(waynet_of(tick), point);
}

static MinotaurMode idle(const TaleTick *tick, Senses senses) {
    const Actor *minotaur = tick->actor;
    guardian_stand(tick);
    guardian_face(tick, yaw_to(minotaur->feet, treasure_of(tick)));
    if (is_provoked(senses)) {
        return MINOTAUR_CHASE;
    }
    return minotaur->mode_time > tick->tuning->minotaur.idle_time ? MINOTAUR_PATROL : MINOTAUR_IDLE;
}

static MinotaurMode patrol(const TaleTick *tick, Senses senses) {
    Actor *minotaur = tick->actor;
    if (is_provoked(senses)) {
        return MINOTAUR_CHASE;
    }
    if (is_at_marker(tick)) {
        if (minotaur->mode_time > tick->tuning->minotaur.patrol_time) {
            return MINOTAUR_IDLE;
        }
        minotaur->guardian.marker = neighbour_within(tick, tick->tuning->minotaur.patrol_radius);
    }
    guardian_face(tick, travel(tick, false));
    return MINOTAUR_PATROL;
}

static MinotaurMode chase(const TaleTick *tick, Senses senses) {
    Actor *minotaur = tick->actor;
    if (can_throw(tick, senses, 0)) {
        return MINOTAUR_THROW;
    }
    if (minotaur->guardian.unseen_time > tick->tuning->minotaur.lose_time) {
        return MINOTAUR_SEARCH;
    }
    if (means_to_pounce(tick) && senses.seen) {
        minotaur->guardian.marker = marker_nearest(tick, minotaur->feet);
        guardian_face(tick, guardian_travel_to(tick, tick->mark->feet, true));
        return MINOTAUR_CHASE;
    }
    if (route_to(tick, marker_nearest(tick, tick->mark->feet))) {
        // This is as near as the net goes, and something is still in the way: try another angle.
        minotaur->guardian.marker = neighbour_within(tick, FLT_MAX);
    }
    float way = travel(tick, true);
    guardian_face(tick, way + glm_clamp(angle_wrap(senses.bearing - way), -LOOK_ASIDE, LOOK_ASIDE));
    return MINOTAUR_CHASE;
}

static MinotaurMode throw_fireball(const TaleTick *tick, Senses senses) {
    guardian_halt(tick);
    guardian_face(tick, senses.bearing);
    if (just_passed(tick->actor->mode_time, MINOTAUR_RELEASE)) {
        guardian_throw(tick);
    }
    return guardian_clip_is_over(tick) ? MINOTAUR_RECOVER : MINOTAUR_THROW;
}

static MinotaurMode recover(const TaleTick *tick, Senses senses) {
    const float glimpse = 0.3f; // a trunk that Mark runs past does not hide him
    const Actor *minotaur = tick->actor;
    guardian_stand(tick);
    guardian_face(tick, senses.bearing);
    bool rested = minotaur->mode_time > (wits_know_echoes(minotaur)
                                             ? tick->tuning->minotaur.angry_recover_time
                                             : tick->tuning->minotaur.recover_time);
    bool facing = fabsf(angle_wrap(senses.bearing - minotaur->yaw)) < LOOK_ASIDE;
    if (senses.distance > tick->tuning->minotaur.throw_range + RUN_OFF_MARGIN ||
        (facing && minotaur->guardian.unseen_time > glimpse)) {
        return MINOTAUR_CHASE;
    }
    if (!rested || !facing) {
        return MINOTAUR_RECOVER;
    }
    return can_throw(tick, senses, RUN_OFF_MARGIN) ? MINOTAUR_THROW : MINOTAUR_CHASE;
}

static MinotaurMode search(const TaleTick *tick, Senses senses) {
    const Actor *minotaur = tick->actor;
    if (senses.seen || senses.hit) {
        return MINOTAUR_CHASE;
    }
    if (route_to(tick, marker_nearest(tick, minotaur->last_known))) {
        guardian_stand(tick);
        guardian_face(tick, minotaur->yaw + 50 * DEGREES * TICK_SECONDS);
    } else {
        guardian_face(tick, travel(tick, false));
    }
    return minotaur->mode_time > tick->tuning->minotaur.search_time ? MINOTAUR_RETURN
                                                                    : MINOTAUR_SEARCH;
}

static MinotaurMode go_home(const TaleTick *tick, Senses senses) {
    // If a shot from the fringe turned him at once, stepping in and out would cancel every throw.
    bool healed = tick->actor->mode_time > RETURN_RESOLVE;
    if (((senses.seen || senses.hit) && senses.on_ground) ||
        (senses.hit && healed && !senses.beyond_leash)) {
        return MINOTAUR_CHASE;
    }
    if (route_to(tick, WAYNET_HOME)) {
        return MINOTAUR_IDLE;
    }
    guardian_face(tick, travel(tick, false));
    return MINOTAUR_RETURN;
}

static void change_mode(const TaleTick *tick, int mode) {
    Actor *minotaur = tick->actor;
    bool fight_begins = mode == MINOTAUR_CHASE && !minotaur_is_roused(minotaur);
    if (minotaur->mode == MINOTAUR_JUMP) {
        minotaur->guardian.marker = marker_nearest(tick, minotaur->feet);
        minotaur->guardian.warned_time = 0;
    }
    if (mode == MINOTAUR_IDLE) { // by the time that he is home, he has forgotten
        minotaur->guardian.belief = BELIEF_WHOLE;
    }
    guardian_enter(tick, mode);
    if (fight_begins) {
        guardian_begin_gesture(tick, GESTURE_ROAR);
    }
}

static MinotaurMode jump(const TaleTick *tick, Senses senses) {
    (void)senses;
    if (guardian_leap(tick)) {
        change_mode(tick, MINOTAUR_RECOVER);
        guardian_begin_gesture(tick, GESTURE_TANGLED);
        return MINOTAUR_RECOVER;
    }
    return guardian_clip_is_over(tick) ? MINOTAUR_RECOVER : MINOTAUR_JUMP;
}

static bool threaten(const TaleTick *tick, Senses senses) {
    const Actor *minotaur = tick->actor;
    // A Mark who has yet to learn what he is may have walked right up to him, so he roars first.
    if (guardian_is_cunning(minotaur, tick->world) && !tick->state->has_balm &&
        (minotaur->mode <= MINOTAUR_PATROL || minotaur->guardian.gesture == GESTURE_ROAR)) {
        return false;
    }
    bool noticed = senses.seen || senses.hit || actor_is_fighting(minotaur);
    Threat threat = noticed ? guardian_weigh_threat(tick) : THREAT_NONE;
    if (threat == THREAT_WARN) {
        change_mode(tick, minotaur->mode == MINOTAUR_THROW ? MINOTAUR_RECOVER : MINOTAUR_CHASE);
        guardian_begin_gesture(tick, GESTURE_PAW);
    } else if (threat == THREAT_LEAP) {
        change_mode(tick, MINOTAUR_JUMP);
    }
    return threat != THREAT_NONE;
}

// The rules that hold in any state. True if one of them took this tick.
static bool interrupt(const TaleTick *tick, Senses senses) {
    Actor *minotaur = tick->actor;
    minotaur->guardian.warned_time = glm_max(minotaur->guardian.warned_time - TICK_SECONDS, 0);
    if (guardian_is_absorbed(minotaur)) {
        return guardian_gesture(tick, 0);
    }
    // A warning is never cut short, or the leap that it allows could come unannounced.
    if (senses.beyond_leash && minotaur->guardian.gesture != GESTURE_PAW) {
        if (minotaur_is_roused(minotaur)) {
            change_mode(tick, MINOTAUR_RETURN);
            return true;
        }
    } else if (threaten(tick, senses) || wits_catch_on(tick)) {
        return true;
    }
    return guardian_gesture(tick, tick->tuning->minotaur.flinch_damage);
}

static void step(const TaleTick *tick) {
    static MinotaurMode (*const STATES[INFERNO_FAN])(const TaleTick *, Senses) = {
        [MINOTAUR_IDLE] = idle,       [MINOTAUR_PATROL] = patrol,
        [MINOTAUR_CHASE] = chase,     [MINOTAUR_THROW] = throw_fireball,
        [MINOTAUR_RECOVER] = recover, [MINOTAUR_SEARCH] = search,
        [MINOTAUR_RETURN] = go_home,  [MINOTAUR_JUMP] = jump};
    Actor *minotaur = tick->actor;
    animator_advance(&minotaur->animator, TICK_SECONDS);
    if (minotaur->mode == MODE_DEAD) {
        minotaur->mode_time += TICK_SECONDS;
        (actor_spawn(minotaur, tick->world)->flees ? flight_step : guardian_halt)(tick);
        return;
    }
    minotaur_heal(tick);
    Senses senses = sense(tick);
    if (minotaur->mode == MINOTAUR_JUMP || !interrupt(tick, senses)) {
        minotaur->mode_time += TICK_SECONDS;
        int next = STATES[minotaur->mode](tick, senses);
        if (next != minotaur->mode) {
            change_mode(tick, next);
        }
    }
    minotaur_turn_ward(tick);
}

static void hurt(const TaleTick *tick, float damage) {
    Actor *minotaur = tick->actor;
    guardian_hurt(tick, damage);
    if (minotaur->health == 0 && minotaur->mode != MODE_DEAD) {
        minotaur->mode = MODE_DEAD;
        minotaur->guardian.gesture = GESTURE_NONE;
        minotaur->guardian.has_ward = false;
        flight_enter(tick, FLIGHT_KNEEL);
        tick_emit(tick, EVENT_MINOTAUR_KNELT, guardian_eye(minotaur));
    }
}

static void choose_target(const TaleTick *tick) {
    wits_choose_target(tick, tick->tuning->minotaur.leash_radius);
}

static void hear_shot(const TaleTick *tick) {
    if (flat_distance(tick->actor->feet, tick->mark->feet) <= tick->tuning->minotaur.hearing) {
        tick->actor->last_known = tick->mark->feet;
    }
}

static void settle(Actor *minotaur, const TaleWorld *world) {
    const Spawn *spawn = actor_spawn(minotaur, world);
    const Waynet *waynet = spawn->waynet;
    if (actor_is_in_flight(minotaur, world) &&
        flat_distance(minotaur->feet, spawn->home) > 2 * world->tuning.minotaur.leash_radius) {
        minotaur->feet = spawn->post.feet;
    }
    if (minotaur->guardian.marker >= waynet->count) {
        minotaur->guardian.marker = waynet_nearest(waynet, minotaur->feet);
    }
}

const ActorKind MINOTAUR = {
    .name = "minotaur",
    MINOTAUR_BODY,
    .mode_count = INFERNO_FAN,
    .walks_waynet = true,
    .reset = guardian_reset,
    .step = step,
    .hurt = hurt,
    .stance = guardian_stance,
    .choose_target = choose_target,
    .see_trade = wits_see_trade,
    .shrugs_off = minotaur_shrugs_off,
    .hear_shot = hear_shot,
    .settle = settle,
};
