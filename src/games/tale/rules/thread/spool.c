#include "games/tale/rules/thread/spool.h"

#include "games/tale/rules/actors/guardian.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/echo.h"

static const float LONGEST_STRIDE = 3; // metres in a tick; any more, and he was put there

static Spool *spool_of(const TaleTick *tick) {
    return &tick->state->spools[tick_player(tick)];
}

static TakePose pose_of(const Mark *mark) {
    return (TakePose){mark->feet,     mark->yaw,      mark->pitch,
                      mark->grounded, mark->crouched, mark->has_flame};
}

static void enter(Spool *spool, SpoolMode mode) {
    spool->mode = mode;
    spool->time = 0;
    if (mode == SPOOL_WOUND) {
        take_begin(&spool->take, (TakePose){0});
    }
}

float spool_left(const Spool *spool, const TaleWorld *world) {
    return ramp(world->tuning.thread.seconds, 0, (float)spool->take.ticks * TICK_SECONDS);
}

float spool_pull_position(const Spool *spool, const TaleWorld *world, float seconds) {
    float share = ramp(world->tuning.thread.pull_time, 0, seconds);
    return (float)spool->take.active_ticks * share * share * (3 - 2 * share);
}

bool spool_can_tie(const TaleState *state, int player) {
    return state->echoes_allowed > 0 && state->spools[player].mode == SPOOL_WOUND &&
           state->marks[player].grounded && !echoes_are_moving(state);
}

const Mark *spool_partner(const TaleState *state, int player) {
    const Mark *mark = &state->marks[player];
    const Mark *best = NULL;
    float most = -FLT_MAX;
    for (int i = 0; i < MAX_ECHOES && state->can_trade; i++) {
        const Mark *echo = echo_body(state, i);
        float ahead = vec3_dot(direction_to(mark_eye(mark), mark_chest(echo)),
                               direction_of(mark->yaw, mark->pitch));
        if (echo->health > 0 && ahead > most) {
            best = echo;
            most = ahead;
        }
    }
    return best;
}

// There is no escaping a guardian's leap.
static bool is_doomed(const TaleTick *tick) {
    bool doomed = false;
    EACH_ACTOR(const Actor, actor, tick->state, tick->level) {
        doomed |= actor_kind(actor)->role == ROLE_GUARDIAN && actor->mode == MINOTAUR_JUMP &&
                  actor->target == tick_player(tick);
    }
    return doomed;
}

static void refuse(const TaleTick *tick) {
    tick_emit(tick, EVENT_THREAD_REFUSED, tick->mark->feet);
}

static void come_loose(const TaleTick *tick) {
    Spool *spool = spool_of(tick);
    tick_emit(tick, EVENT_CAME_LOOSE, spool->take.poses[0].feet);
    enter(spool, SPOOL_WOUND);
}

// False, leaving him as he was, if he would be inside something.
static bool try_to_stand(const TaleTick *tick, Vec3 feet, bool crouched) {
    Mark there = *tick->mark;
    there.feet = feet;
    there.crouched = crouched;
    if (!mark_has_footing(tick->mark, mark_body(&there), tick->state, tick->world)) {
        return false;
    }
    float above = feet.y - place_floor(&tick->place, mark_body(&there)).height;
    there.grounded = above < mark_body(&there).step / 2;
    there.velocity = v3(0, 0, 0);
    *tick->mark = there;
    return true;
}

// If the knot is now inside something, he stops short, at the first free place where he has been.
static void end_pull(const TaleTick *tick) {
    Spool *spool = spool_of(tick);
    const TakePose *pose = spool->take.poses;
    const TakePose *end = pose + take_pose_count(&spool->take);
    while (pose < end && !try_to_stand(tick, pose->feet, pose->crouched)) {
        pose++;
    }
    if (pose == end) {
        mark_find_footing(tick->mark, tick->state, tick->world);
    }
    echo_begin(tick, &spool->take);
    enter(spool, SPOOL_WOUND);
}

void spool_pull(const TaleTick *tick) {
    Spool *spool = spool_of(tick);
    spool->time += TICK_SECONDS;
    float position = spool_pull_position(spool, tick->world, spool->time);
    tick->mark->feet = take_pose_at(&spool->take, position).feet;
    if (spool->time >= tick->tuning->thread.pull_time) {
        end_pull(tick);
    }
}

static void begin_pull(const TaleTick *tick) {
    Mark *mark = tick->mark;
    Spool *spool = spool_of(tick);
    enter(spool, SPOOL_PULLING);
    mark->grounded = false;
    mark->velocity = v3(0, 0, 0);
    mark->skills |= 1 << KNOWS_PULL;
    tick_report(tick, (Event){EVENT_PULLED, mark->feet,
                              flat_direction_to(mark->feet, spool->take.poses[0].feet)});
}

// The second press draws it taut. Letting go then pulls, and holding on undoes the knot.
static void pay_out(const TaleTick *tick) {
    Spool *spool = spool_of(tick);
    Take *take = &spool->take;
    if (vec3_distance(take->poses[take_pose_count(take) - 1].feet, tick->mark->feet) >
        LONGEST_STRIDE) {
        come_loose(tick);
        return;
    }
    take_add_pose(take, pose_of(tick->mark));
    if (spool->mode == SPOOL_RUNNING && (tick->pressed & BUTTON_THREAD)) {
        enter(spool, SPOOL_TAUT);
    } else if (spool->mode == SPOOL_RUNNING ? spool_left(spool, tick->world) == 0
                                            : spool->time >= tick->tuning->thread.hold_time) {
        come_loose(tick);
    } else if (spool->mode == SPOOL_TAUT && !(tick->input.buttons & BUTTON_THREAD)) {
        if (is_doomed(tick)) {
            refuse(tick);
            enter(spool, SPOOL_RUNNING);
        } else {
            begin_pull(tick);
        }
    }
}

static void tie(const TaleTick *tick) {
    Spool *spool = spool_of(tick);
    if (!spool_can_tie(tick->state, tick_player(tick))) {
        refuse(tick);
        return;
    }
    enter(spool, SPOOL_RUNNING);
    take_begin(&spool->take, pose_of(tick->mark));
    tick->mark->skills |= 1 << KNOWS_TIE;
    tick_emit(tick, EVENT_KNOTTED, tick->mark->feet);
}

// Whoever was after one of them goes on to the same place, and so is after the other.
static void trade(const TaleTick *tick) {
    TaleState *state = tick->state;
    int player = tick_player(tick);
    const Mark *partner = spool_partner(state, player);
    TakePose was = pose_of(tick->mark);
    if (!partner || is_doomed(tick) || !try_to_stand(tick, partner->feet, partner->crouched)) {
        refuse(tick);
        return;
    }
    if (spool_is_tied(spool_of(tick))) {
        come_loose(tick);
    }
    int body = (int)(partner - state->marks);
    EACH_ACTOR(Actor, actor, state, tick->level) {
        actor->target = actor->target == player ? body
                        : actor->target == body ? player
                                                : actor->target;
    }
    EACH_ACTOR(Actor, actor, state, tick->level) {
        if (actor_is_about(actor) && actor_kind(actor)->see_trade) {
            TaleTick turn = tick_for_mark(tick, body);
            turn.actor = actor;
            actor_kind(actor)->see_trade(&turn);
        }
    }
    was.has_flame = partner->has_flame;
    echo_stop_at(state, body - MAX_PLAYERS, was);
    state->trades++;
    tick->mark->skills |= 1 << KNOWS_TRADE;
    tick_report(tick, (Event){EVENT_TRADED, tick->mark->feet,
                              flat_direction_to(tick->mark->feet, was.feet),
                              .amount = body - MAX_PLAYERS});
}

void spool_step(const TaleTick *tick) {
    Spool *spool = spool_of(tick);
    spool->time += TICK_SECONDS;
    if (spool_is_tied(spool)) {
        pay_out(tick);
    } else if ((tick->pressed & BUTTON_THREAD) && tick->state->echoes_allowed > 0) {
        tie(tick);
    }
    if ((tick->pressed & BUTTON_TRADE) && tick->state->can_trade && spool->mode != SPOOL_PULLING) {
        trade(tick);
    }
}
