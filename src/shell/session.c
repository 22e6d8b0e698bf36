#include "shell/session.h"

#include "shell/game_speed.h"

#include <string.h>

static const Events NO_EVENTS;

Session *session_open(WorldView *world_view) {
    Arena arena = {0};
    Session *session = ARENA_NEW(&arena, Session, 1);
    *session = (Session){arena, world_view, .speed = 1};
    return session;
}

void session_close(Session *session) {
    if (session) {
        Arena arena = session->arena;
        arena_release(&arena);
    }
}

static void keep_state_as_before(Session *session) {
    memcpy(session->before, session->run->state, session->run->state_size);
}

void session_resume(Session *session) {
    Summary summary = run_summary(session->run);
    controls_reset(&session->controls, summary.yaw, summary.pitch);
}

void session_skip_cutscene(Session *session) {
    session->command = (Input){.command = (uint8_t)session->world_view->game->skip_command};
}

void session_hold(Session *session) {
    session->is_held = run_summary(session->run).steered;
    session->held_time = 0;
}

void session_jump(Session *session) {
    const WorldView *world_view = session->world_view;
    keep_state_as_before(session);
    session_resume(session);
    world_view->game->view.reset(world_view->view, session->run->state, session->driver);
}

void session_start(Session *session, Driver driver) {
    session->driver = driver;
    session->before = arena_alloc(&session->arena, 1, session->run->state_size);
    session_jump(session);
}

static void move_ghost(Session *session) {
    memcpy(session->ghost_before, session->ghost->state, session->ghost->state_size);
    run_trace(session->ghost, session->run->tick);
}

void session_race(Session *session, Run *ghost) {
    session->ghost = ghost;
    session->ghost_before = arena_alloc(&session->arena, 1, ghost->state_size);
    run_trace(ghost, session->run->tick);
    move_ghost(session);
}

// While the game waits for a command no ticks pass, so reading costs neither time nor rewinding.
static void play_tick(Session *session, Summary summary, int speed) {
    Input command = session->command;
    session->command = (Input){0};
    if (summary.steered) {
        Input input = controls_take(&session->controls);
        if (input.buttons & BUTTON_USE) {
            input.command = (uint8_t)session->world_view->game->use_command;
        }
        run_step(session->run, game_speed_note(input, speed));
    } else if (!summary.waiting || command.command) {
        run_step(session->run, command);
    }
}

static void move_run(Session *session, Summary summary, int speed) {
    Run *run = session->run;
    if (session->rewind_time > 0) { // gently at first, so that a tap takes back only a step
        run_rewind(run, 1 + (session->rewind_time > 0.3f) + (session->rewind_time > 2));
    } else if (session->driver == DRIVER_PLAYER) {
        play_tick(session, summary, speed);
    } else if (session->driver == DRIVER_REPLAY) {
        if (run->tick < recording_last_tick(run->recording)) {
            run_show(run, run->tick + 1);
        }
    } else if (pilot_is_playing(&session->pilot, run)) {
        (session->driver == DRIVER_DEMO ? run_step_unrecorded
                                        : run_step)(run, pilot_think(&session->pilot, run));
    }
}

static void feel(Session *session, const Events *events) {
    for (int i = 0; i < events->count; i++) {
        Rumble rumble = session->world_view->game->rumbles[events->items[i].kind];
        session->rumble = rumble.strength > session->rumble.strength ? rumble : session->rumble;
    }
}

static void tick(Session *session, int speed) {
    const WorldView *world_view = session->world_view;
    Run *run = session->run;
    int from = run->tick;
    Summary before = run_summary(run);
    keep_state_as_before(session);
    move_run(session, before, speed);
    session->ticks_moved += run->tick != from;
    const Events *events = run->tick > from ? &run->events : &NO_EVENTS;
    world_view->game->view.take_tick(world_view->view, run->state, events, run->tick < from);
    feel(session, events);
    session->at_checkpoint |= events_include(events, world_view->game->checkpoint_event);
    if (session->ghost) {
        move_ghost(session);
    }
    bool cut = run_summary(run).setting != before.setting;
    if (cut) {
        keep_state_as_before(session);
    }
    if (cut || session->rewind_time > 0) {
        session_resume(session);
    }
}

static void steer(Session *session, const Frame *frame, const Settings *settings) {
    const Game *game = session->world_view->game;
    Controls *controls = &session->controls;
    controls->quarry =
        settings->aim_assist && frame->pad != PAD_NONE && game->find_quarry
            ? game->find_quarry(session->run, direction_of(controls->yaw, controls->pitch))
            : v3(0, 0, 0);
    controls_read(controls, frame, settings);
}

// What is still held down from before the load counts only once there has been time to look.
static bool stays_held(Session *session, const Frame *frame, const Settings *settings) {
    const float glance_seconds = 0.8f;
    const Controls *controls = &session->controls;
    bool is_pushing = controls->forward != 0 || controls->right != 0 || controls->held != 0;
    bool has_pressed = false;
    for (Action action = ACTION_FORWARD; action <= ACTION_CROUCH; action++) {
        has_pressed |= bindings_down(&settings->bindings, frame->pressed, action);
    }
    session->held_time += frame->seconds;
    if (!is_pushing) {
        session->held_time = glm_max(session->held_time, glance_seconds);
    }
    return session->driver == DRIVER_PLAYER && session->rewind_time == 0 && !has_pressed &&
           !(is_pushing && session->held_time >= glance_seconds);
}

void session_advance(Session *session, const Frame *frame, const Settings *settings,
                     bool rewinding) {
    const WorldView *world_view = session->world_view;
    int speed = session->driver == DRIVER_PLAYER ? (int)settings->speed : 100;
    float seconds = frame->seconds * session->speed * ((float)speed / 100);
    session->rewind_time = rewinding ? session->rewind_time + glm_max(seconds, 1e-6f) : 0;
    if (!rewinding && run_summary(session->run).steered) {
        steer(session, frame, settings);
    }
    session->is_held = session->is_held && stays_held(session, frame, settings);
    // Effects age first, so that those of this frame's ticks are drawn at full strength.
    Instant instant = session_instant(session);
    world_view->game->view.advance(world_view->view, &instant, seconds);
    if (session->driver == DRIVER_PLAYER && session->command.command) {
        session->unspent = glm_max(session->unspent, TICK_SECONDS); // before another replaces it
    }
    for (session->unspent += session->is_held ? 0 : seconds; session->unspent >= TICK_SECONDS;) {
        session->unspent -= TICK_SECONDS;
        tick(session, speed);
    }
}

Instant session_instant(const Session *session) {
    const Scenario *scenario = session->run->scenario;
    Instant instant = {session->before,
                       session->run->state,
                       glm_min(session->unspent / TICK_SECONDS, 1),
                       session->controls.yaw,
                       session->controls.pitch,
                       session->ghost_before,
                       session->ghost ? session->ghost->state : NULL};
    Summary now = run_summary(session->run);
    if (session->driver != DRIVER_PLAYER || session->rewind_time > 0 || !now.steered) {
        Summary before = scenario->rules->summarise(session->before, scenario->world);
        instant.yaw = angle_lerp(before.yaw, now.yaw, instant.share);
        instant.pitch = glm_lerp(before.pitch, now.pitch, instant.share);
    }
    return instant;
}

void session_draw_world(const Session *session) {
    Instant instant = session_instant(session);
    session->world_view->game->view.draw_world(session->world_view->view, &instant);
}
