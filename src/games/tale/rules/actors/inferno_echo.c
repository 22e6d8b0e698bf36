// The second form's own echo. It stands at his knot, and makes each of his attacks after him, with
// the same warning. It never leaps, nothing hurts it, and it ends with him.
#include "games/tale/rules/actors/inferno.h"
#include "games/tale/rules/actors/wits.h"
#include "games/tale/rules/mark.h"

// Metres, within which nothing could be dodged, so it lets a turn pass.
static const float POINT_BLANK = 5;

static const Actor *maker_of(const TaleTick *tick) {
    return tick->actor - 1;
}

bool inferno_echo_is_busy(const Actor *echo) {
    return actor_is_about(echo) &&
           (echo->guardian.owed_attack != 0 || echo->mode != MINOTAUR_RECOVER);
}

// It steps out once he has run from the knot, or has tried to for long enough.
static void appear(const TaleTick *tick) {
    const float patience = 7; // seconds from the tying
    Actor *echo = tick->actor;
    const Actor *maker = maker_of(tick);
    if (!actor_is_about(maker) || !maker->guardian.has_knot) {
        return;
    }
    echo->mode_time += TICK_SECONDS;
    if (flat_distance(maker->feet, echo->feet) > INFERNO_ECHO_GAP || echo->mode_time > patience) {
        echo->yaw = yaw_to(echo->feet, tick->mark->feet);
        guardian_enter(tick, MINOTAUR_RECOVER);
        tick_emit(tick, EVENT_INFERNO_ECHOED, guardian_eye(echo));
    }
}

static MinotaurMode wait_for_turn(const TaleTick *tick) {
    Actor *echo = tick->actor;
    MinotaurMode owed = (MinotaurMode)echo->guardian.owed_attack;
    guardian_stand(tick);
    guardian_face(tick, inferno_bearing_of_mark(tick));
    if (owed == 0) {
        echo->mode_time = 0;
    }
    if (echo->mode_time < tick->tuning->inferno.echo_delay || !inferno_faces_mark(tick) ||
        owed == 0) {
        return MINOTAUR_RECOVER;
    }
    echo->guardian.owed_attack = 0;
    if (flat_distance(echo->feet, tick->mark->feet) < POINT_BLANK) {
        return MINOTAUR_RECOVER;
    }
    tick_emit(tick, EVENT_INFERNO_ECHOED, guardian_eye(echo));
    return owed > MINOTAUR_JUMP ? owed : MINOTAUR_THROW;
}

static void step(const TaleTick *tick) {
    Actor *echo = tick->actor;
    if (!actor_is_about(maker_of(tick)) || echo->mode == MODE_DEAD) {
        echo->mode = MODE_HIDDEN;
        echo->guardian.shockwave.live = false;
        tick_emit(tick, EVENT_INFERNO_UNRAVELLED, echo->feet);
        return;
    }
    if (echo->guardian.shockwave.live) {
        inferno_spread_shockwave(tick);
    }
    animator_advance(&echo->animator, TICK_SECONDS);
    guardian_watch_drift(tick);
    echo->mode_time += TICK_SECONDS;
    int next = (int)(echo->mode == MINOTAUR_RECOVER ? wait_for_turn(tick) : inferno_attack(tick));
    if (next != echo->mode) {
        guardian_enter(tick, next);
    }
}

static void hurt(const TaleTick *tick, float damage) {
    (void)tick;
    (void)damage;
}

static bool shrugs_off(const Actor *echo, const TaleState *state, const Mark *shooter) {
    (void)echo;
    (void)state;
    (void)shooter;
    return true;
}

const ActorKind INFERNO_ECHO = {
    .name = "inferno_echo",
    INFERNO_BODY,
    .surface = SURFACE_BARRIER,
    .armour = SURFACE_BARRIER,
    .step = step,
    .hurt = hurt,
    .choose_target = wits_choose_player,
    .shrugs_off = shrugs_off,
    .appear = appear,
};
