// The Minotaur's table of states. Each function does one state's work and returns the next state.
#include "games/tale/rules/mark.h"
#include "games/tale/rules/minotaur_moves.h"

static const float MARKER_REACH = 1;
static const float RUN_OFF_MARGIN = 2;        // metres past his range, so that he does not dither
static const float LOOK_ASIDE = 40 * DEGREES; // from his way, while he runs
static const float RETURN_RESOLVE = 3;        // seconds of healing that only a trespass cuts short

// What he makes of Mark in this tick.
typedef struct {
    float distance, bearing;
    bool seen, hit;
    bool on_ground, beyond_leash;
} Senses;

static Senses sense(const TaleTick *tick) {
    Minotaur *minotaur = &tick->state->minotaur;
    Vec3 mark = tick->state->mark.feet;
    float from_treasure = flat_distance(mark, tick->world->island.treasure);
    Watcher watcher = {minotaur_eye(minotaur), minotaur->yaw, tick->tuning->minotaur.sight,
                       tick->tuning->minotaur.sight_angle};
    Senses senses = {.distance = flat_distance(minotaur->feet, mark),
                     .bearing = yaw_to(minotaur->feet, mark),
                     .seen = mark_is_seen(tick, watcher),
                     .hit = minotaur->was_hit,
                     .on_ground = from_treasure <= tick->tuning->minotaur.ground_radius,
                     .beyond_leash = from_treasure > tick->tuning->minotaur.leash_radius};
    minotaur_watch_drift(tick);
    minotaur->was_hit = false;
    minotaur->unseen_time += TICK_SECONDS;
    if (senses.seen || senses.hit) {
        minotaur->last_known = mark;
        minotaur->unseen_time = 0;
    }
    return senses;
}

static bool is_provoked(Senses senses) {
    return senses.hit || (senses.seen && !senses.beyond_leash);
}

static bool can_throw(const TaleTick *tick, Senses senses, float margin) {
    return senses.seen && senses.distance <= tick->tuning->minotaur.throw_range + margin &&
           minotaur_has_clear_throw(tick);
}

static Vec3 marker_of(const TaleTick *tick) {
    return tick->world->island.waynet.markers[tick->state->minotaur.marker].position;
}

// Mark may be standing on the waymarker, and then beside him is near enough.
static bool is_at_marker(const TaleTick *tick) {
    bool taken = flat_distance(tick->state->mark.feet, marker_of(tick)) < 1.5f;
    return flat_distance(tick->state->minotaur.feet, marker_of(tick)) <
           MARKER_REACH * (taken ? 3 : 1);
}

// Returns the yaw of his way.
static float travel(const TaleTick *tick, bool running) {
    return minotaur_travel_to(tick, marker_of(tick), running);
}

// Picks a waymarker next to his own, within `radius` of the treasure; or heads home.
static int neighbour_within(const TaleTick *tick, float radius) {
    const Island *island = &tick->world->island;
    int own = tick->state->minotaur.marker;
    const Waymarker *marker = &island->waynet.markers[own];
    int first = random_below(&tick->state->random, WAYNET_LINKS);
    for (int i = 0; i < marker->link_count; i++) {
        int link = marker->links[(first + i) % marker->link_count];
        if (flat_distance(island->waynet.markers[link].position, island->treasure) <= radius) {
            return link;
        }
    }
    return island->waynet.next[own][WAYNET_HOME];
}

// At each waymarker he takes the next one toward `goal`. True once he is there.
static bool route_to(const TaleTick *tick, int goal) {
    Minotaur *minotaur = &tick->state->minotaur;
    if (!is_at_marker(tick)) {
        return false;
    }
    int own = minotaur->marker;
    minotaur->marker = tick->world->island.waynet.next[own][goal];
    return minotaur->marker == own;
}

static int marker_nearest(const TaleTick *tick, Vec3 point) {
    return waynet_nearest(&tick->world->island.waynet, point);
}

static MinotaurMode idle(const TaleTick *tick, Senses senses) {
    const Minotaur *minotaur = &tick->state->minotaur;
    minotaur_stand(tick);
    minotaur_face(tick, yaw_to(minotaur->feet, tick->world->island.treasure));
    if (is_provoked(senses)) {
        return MINOTAUR_CHASE;
    }
    return minotaur->mode_time > tick->tuning->minotaur.idle_time ? MINOTAUR_PATROL : MINOTAUR_IDLE;
}

static MinotaurMode patrol(const TaleTick *tick, Senses senses) {
    Minotaur *minotaur = &tick->state->minotaur;
    if (is_provoked(senses)) {
        return MINOTAUR_CHASE;
    }
    if (is_at_marker(tick)) {
        if (minotaur->mode_time > tick->tuning->minotaur.patrol_time) {
            return MINOTAUR_IDLE;
        }
        minotaur->marker = neighbour_within(tick, tick->tuning->minotaur.patrol_radius);
    }
    minotaur_face(tick, travel(tick, false));
    return MINOTAUR_PATROL;
}

static MinotaurMode chase(const TaleTick *tick, Senses senses) {
    Minotaur *minotaur = &tick->state->minotaur;
    if (can_throw(tick, senses, 0)) {
        return MINOTAUR_THROW;
    }
    if (minotaur->unseen_time > tick->tuning->minotaur.lose_time) {
        return MINOTAUR_SEARCH;
    }
    if (route_to(tick, marker_nearest(tick, tick->state->mark.feet))) {
        // This is as near as the net goes, and something is still in the way: try another angle.
        minotaur->marker = neighbour_within(tick, FLT_MAX);
    }
    float way = travel(tick, true);
    minotaur_face(tick, way + glm_clamp(angle_wrap(senses.bearing - way), -LOOK_ASIDE, LOOK_ASIDE));
    return MINOTAUR_CHASE;
}

static MinotaurMode throw_fireball(const TaleTick *tick, Senses senses) {
    minotaur_halt(tick);
    minotaur_face(tick, senses.bearing);
    if (just_passed(tick->state->minotaur.mode_time, MINOTAUR_RELEASE)) {
        minotaur_throw(tick);
    }
    return minotaur_clip_is_over(tick) ? MINOTAUR_RECOVER : MINOTAUR_THROW;
}

static MinotaurMode recover(const TaleTick *tick, Senses senses) {
    const float glimpse = 0.3f; // a trunk that Mark runs past does not hide him
    const Minotaur *minotaur = &tick->state->minotaur;
    minotaur_stand(tick);
    minotaur_face(tick, senses.bearing);
    bool rested = minotaur->mode_time > tick->tuning->minotaur.recover_time;
    bool facing = fabsf(angle_wrap(senses.bearing - minotaur->yaw)) < LOOK_ASIDE;
    if (senses.distance > tick->tuning->minotaur.throw_range + RUN_OFF_MARGIN ||
        (facing && minotaur->unseen_time > glimpse)) {
        return MINOTAUR_CHASE;
    }
    if (!rested || !facing) {
        return MINOTAUR_RECOVER;
    }
    return can_throw(tick, senses, RUN_OFF_MARGIN) ? MINOTAUR_THROW : MINOTAUR_CHASE;
}

static MinotaurMode search(const TaleTick *tick, Senses senses) {
    const Minotaur *minotaur = &tick->state->minotaur;
    if (senses.seen || senses.hit) {
        return MINOTAUR_CHASE;
    }
    if (route_to(tick, marker_nearest(tick, minotaur->last_known))) {
        minotaur_stand(tick);
        minotaur_face(tick, minotaur->yaw + 50 * DEGREES * TICK_SECONDS);
    } else {
        minotaur_face(tick, travel(tick, false));
    }
    return minotaur->mode_time > tick->tuning->minotaur.search_time ? MINOTAUR_RETURN
                                                                    : MINOTAUR_SEARCH;
}

static MinotaurMode go_home(const TaleTick *tick, Senses senses) {
    // If a shot from the fringe turned him at once, stepping in and out would cancel every throw.
    bool healed = tick->state->minotaur.mode_time > RETURN_RESOLVE;
    if (((senses.seen || senses.hit) && senses.on_ground) ||
        (senses.hit && healed && !senses.beyond_leash)) {
        return MINOTAUR_CHASE;
    }
    if (route_to(tick, WAYNET_HOME)) {
        return MINOTAUR_IDLE;
    }
    minotaur_face(tick, travel(tick, false));
    return MINOTAUR_RETURN;
}

static MinotaurMode jump(const TaleTick *tick, Senses senses) {
    (void)senses;
    minotaur_leap(tick);
    return minotaur_clip_is_over(tick) ? MINOTAUR_RECOVER : MINOTAUR_JUMP;
}

static void change_mode(const TaleTick *tick, MinotaurMode mode) {
    Minotaur *minotaur = &tick->state->minotaur;
    bool fight_begins = mode == MINOTAUR_CHASE && !minotaur_is_fighting(minotaur) &&
                        minotaur->mode != MINOTAUR_SEARCH;
    if (minotaur->mode == MINOTAUR_JUMP) {
        minotaur->marker = marker_nearest(tick, minotaur->feet);
        minotaur->warned_time = 0;
    }
    minotaur_enter(tick, mode);
    if (fight_begins) {
        minotaur_begin_gesture(tick, GESTURE_ROAR);
    }
}

static bool threaten(const TaleTick *tick, Senses senses) {
    const Minotaur *minotaur = &tick->state->minotaur;
    bool noticed = senses.seen || senses.hit || minotaur_is_fighting(minotaur);
    Threat threat = noticed ? minotaur_weigh_threat(tick) : THREAT_NONE;
    if (threat == THREAT_WARN) {
        change_mode(tick, minotaur->mode == MINOTAUR_THROW ? MINOTAUR_RECOVER : MINOTAUR_CHASE);
        minotaur_begin_gesture(tick, GESTURE_PAW);
    } else if (threat == THREAT_LEAP) {
        change_mode(tick, MINOTAUR_JUMP);
    }
    return threat != THREAT_NONE;
}

// The rules that hold in any state. True if one of them took this tick.
static bool interrupt(const TaleTick *tick, Senses senses) {
    Minotaur *minotaur = &tick->state->minotaur;
    minotaur->warned_time = glm_max(minotaur->warned_time - TICK_SECONDS, 0);
    // A warning is never cut short, or the leap that it allows could come unannounced.
    if (senses.beyond_leash && minotaur->gesture != GESTURE_PAW) {
        if (minotaur_is_fighting(minotaur) || minotaur->mode == MINOTAUR_SEARCH) {
            change_mode(tick, MINOTAUR_RETURN);
            return true;
        }
    } else if (threaten(tick, senses)) {
        return true;
    }
    return minotaur_gesture(tick, tick->tuning->minotaur.flinch_damage);
}

static void heal(const TaleTick *tick) {
    Minotaur *minotaur = &tick->state->minotaur;
    minotaur->wound_time = glm_max(minotaur->wound_time - TICK_SECONDS, 0);
    float rate = minotaur->wound_time > 0 ? 0 : tick->tuning->minotaur.regeneration;
    if (minotaur->mode == MINOTAUR_RETURN) {
        rate = tick->tuning->minotaur.return_healing;
    }
    minotaur->health =
        approach(minotaur->health, tick->tuning->minotaur.health, rate * TICK_SECONDS);
}

void minotaur_step(const TaleTick *tick) {
    static MinotaurMode (*const STATES[MINOTAUR_DEAD])(const TaleTick *, Senses) = {
        [MINOTAUR_IDLE] = idle,       [MINOTAUR_PATROL] = patrol,
        [MINOTAUR_CHASE] = chase,     [MINOTAUR_THROW] = throw_fireball,
        [MINOTAUR_RECOVER] = recover, [MINOTAUR_SEARCH] = search,
        [MINOTAUR_RETURN] = go_home,  [MINOTAUR_JUMP] = jump};
    Minotaur *minotaur = &tick->state->minotaur;
    animator_advance(&minotaur->animator, TICK_SECONDS);
    if (minotaur->mode == MINOTAUR_DEAD) {
        minotaur->mode_time += TICK_SECONDS;
        minotaur_halt(tick);
        return;
    }
    heal(tick);
    Senses senses = sense(tick);
    if (minotaur->mode != MINOTAUR_JUMP && interrupt(tick, senses)) {
        return;
    }
    minotaur->mode_time += TICK_SECONDS;
    MinotaurMode next = STATES[minotaur->mode](tick, senses);
    if (next != minotaur->mode) {
        change_mode(tick, next);
    }
}
