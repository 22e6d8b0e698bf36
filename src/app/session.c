#include "app/session.h"

#include <string.h>

static void release_bot(void *session) {
    arena_release(&((Session *)session)->bot_arena);
}

Session *session_new(Arena *arena, const World *world, View *view) {
    Session *session = ARENA_NEW(arena, Session, 1);
    *session = (Session){.world = world,
                         .view = view,
                         .before = state_new(arena, world),
                         .state = state_new(arena, world)};
    arena_defer(arena, release_bot, session);
    return session;
}

static void keep_state_as_before(Session *session) {
    memcpy(session->before, session->state, state_size(session->world));
}

void session_begin(Session *session, Setup setup, const BotPlan *plan) {
    tale_begin(session->state, session->world, setup);
    keep_state_as_before(session);
    controls_reset(&session->controls, session->state->mark.yaw, 0);
    session->command = (Input){0};
    session->unspent = 0;
    session->bot_plays = plan != NULL;
    release_bot(session);
    if (plan) {
        bot_begin(&session->bot, &session->bot_arena, session->world, session->state, *plan);
    }
    view_reset(session->view);
}

static Input next_input(Session *session) {
    Input command = session->command;
    session->command = (Input){0};
    if (session->bot_plays) {
        return bot_think(&session->bot, session->state, session->world);
    }
    return session->state->phase == PHASE_PLAY ? controls_take(&session->controls) : command;
}

static void tick(Session *session) {
    State *state = session->state;
    Events events;
    keep_state_as_before(session);
    tale_step(state, session->world, next_input(session), &events);
    view_take_events(session->view, state, &events);
    if (state->phase != session->before->phase || state->place != session->before->place) {
        // Mark may have been put somewhere else: nothing is to be drawn in between.
        keep_state_as_before(session);
        controls_reset(&session->controls, state->mark.yaw, state->mark.pitch);
    }
}

void session_advance(Session *session, const Frame *frame) {
    if (session->state->phase == PHASE_PLAY) {
        controls_read(&session->controls, frame);
    }
    // Effects age first, so that those of this frame's ticks are drawn at full strength.
    Moment moment = session_moment(session);
    view_advance(session->view, &moment, frame->seconds);
    for (session->unspent += frame->seconds; session->unspent >= TICK_SECONDS;) {
        session->unspent -= TICK_SECONDS;
        if (session->bot_plays && bot_outcome(session->state, session->world) != OUTCOME_PLAYING) {
            break;
        }
        tick(session);
    }
}

Moment session_moment(const Session *session) {
    Moment moment = {session->before, session->state, glm_min(session->unspent / TICK_SECONDS, 1),
                     session->controls.yaw, session->controls.pitch};
    if (session->bot_plays) {
        moment.yaw = angle_lerp(moment.before->mark.yaw, moment.state->mark.yaw, moment.share);
        moment.pitch = glm_lerp(moment.before->mark.pitch, moment.state->mark.pitch, moment.share);
    }
    return moment;
}
