#include "shell/session.h"

#include "shell/controls.h"
#include "shell/game_speed.h"
#include "shell/maps/proving.h"
#include "shell/scenarios.h"
#include "shell/seats.h"

#include <string.h>

struct Session {
    Arena arena;
    WorldView *world_view;
    Run *run;
    void *before; // the state a tick ago
    Run *ghost;
    void *ghost_before;
    Driver driver;
    Pilot pilot;
    Controls controls[MAX_PLAYERS];
    bool has_rewound_hurt; // which the rules have yet to be told
    Input command;         // waiting for the next tick
    float unspent;         // seconds not yet turned into a tick
    float speed;
    float rewind_time;
    bool is_held;
    float held_time; // seconds
    bool at_checkpoint;
    int ticks_moved;
    Rumble rumble;
};

static const Events NO_EVENTS;

Session *session_open(WorldView *world_view, Run *run) {
    Arena arena = {0};
    Session *session = ARENA_NEW(&arena, Session, 1);
    *session = (Session){arena, world_view, run, .speed = 1};
    return session;
}

Session *session_begin(WorldView *world_view, Setup setup) {
    Session *session = session_open(world_view, NULL);
    session->run = run_new(&session->arena, &world_view->scenario);
    run_begin(session->run, setup);
    return session;
}

Session *session_read(WorldView *world_view, const RunFile *file, Error *error) {
    Session *session = session_open(world_view, NULL);
    session->run = run_file_read(file, &session->arena, &world_view->scenario, error);
    if (!session->run) {
        session_close(session);
        return NULL;
    }
    return session;
}

Session *session_of_proof(WorldView *world_view) {
    Arena scratch = {0};
    Proof proof;
    Session *session = NULL;
    if (map_read_proof(&proof, &scratch, world_view->scenario.map) == PROOF_UNDECIDED &&
        (setup_players(proof.setup) == 1 || world_view->game->takes_two_players)) {
        session = session_begin(world_view, proof.setup);
        for (int tick = 0; tick < proof.ticks; tick++) {
            run_step_players(session->run, proof.inputs[tick]);
        }
    }
    arena_release(&scratch);
    if (!session || run_summary(session->run).outcome != OUTCOME_WIN) {
        session_close(session);
        return NULL;
    }
    run_show(session->run, 0);
    return session;
}

void session_close(Session *session) {
    if (session) {
        Arena arena = session->arena;
        arena_release(&arena);
    }
}

Run *session_run(const Session *session) {
    return session->run;
}

WorldView *session_world_view(const Session *session) {
    return session->world_view;
}

Driver session_driver(const Session *session) {
    return session->driver;
}

const Pilot *session_pilot(const Session *session) {
    return &session->pilot;
}

const Run *session_ghost(const Session *session) {
    return session->ghost;
}

bool session_is_held(const Session *session) {
    return session->is_held;
}

float session_rewind_time(const Session *session) {
    return session->rewind_time;
}

Rumble session_rumble(const Session *session) {
    return session->rumble;
}

int session_ticks_moved(const Session *session) {
    return session->ticks_moved;
}

void session_set_driver(Session *session, Driver driver) {
    session->driver = driver;
}

void session_set_speed(Session *session, float speed) {
    session->speed = speed;
}

void session_mark_checkpoint(Session *session) {
    session->at_checkpoint = true;
}

bool session_take_checkpoint(Session *session) {
    bool at_checkpoint = session->at_checkpoint;
    session->at_checkpoint = false;
    return at_checkpoint;
}

static void keep_state_as_before(Session *session) {
    memcpy(session->before, session->run->state, session->run->state_size);
}

void session_resume(Session *session) {
    Summary summary = run_summary(session->run);
    controls_reset(&session->controls[0], summary.yaw, summary.pitch);
    controls_reset(&session->controls[1], summary.second_yaw, 0);
}

void session_face(Session *session, float yaw) {
    session->controls[0].yaw = yaw;
}

void session_command(Session *session, Input command) {
    if (command.command) {
        session->command = command;
    }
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

void session_hand_over(Session *session, Driver driver, BotOrders orders, int stop_at) {
    session->pilot =
        pilot_take_over(&session->arena, session->world_view->game, session->run, orders, stop_at);
    session->driver = driver;
    session_jump(session);
}

// By way of a save, which already knows how to enter a changed world, unless the levels differ.
static Run *copy_run(Arena *arena, Run *run, const Scenario *scenario, Error *error) {
    if (!scenario_is_same(run->scenario, scenario)) {
        return run_move(arena, run, scenario, error);
    }
    Buffer bytes = {0};
    Label *label = ARENA_NEW(arena, Label, 1);
    RunFile *file = ARENA_NEW(arena, RunFile, 1);
    label_run(label, RUN_FILE_SAVE, run);
    run_file_encode(&bytes, run, label);
    Run *copy =
        run_file_open(file, (Bytes){bytes.data, bytes.size}, MESSAGE("the game in progress"),
                      (const Rules *[]){scenario->rules, NULL}, error)
            ? run_file_read(file, arena, scenario, error)
            : NULL;
    buffer_release(&bytes);
    return copy;
}

Session *session_move(WorldView *world_view, const Session *earlier, Error *error) {
    Session *session = session_open(world_view, NULL);
    Arena arena = session->arena;
    *session = *earlier;
    session->arena = arena;
    session->world_view = world_view;
    session->ghost = NULL;
    session->ghost_before = NULL;
    session->run = copy_run(&session->arena, earlier->run, &world_view->scenario, error);
    if (!session->run) {
        session_close(session);
        return NULL;
    }
    run_cut(session->run);
    session_start(session, earlier->driver);
    if (earlier->pilot.bot) {
        session_hand_over(session, earlier->driver, earlier->pilot.orders, earlier->pilot.stop_at);
    }
    return session;
}

static void move_ghost(Session *session) {
    memcpy(session->ghost_before, session->ghost->state, session->ghost->state_size);
    run_trace(session->ghost, session->run->tick);
}

bool session_race(Session *session, const RunFile *ghost, Error *error) {
    session->ghost = run_file_read(ghost, &session->arena, &session->world_view->scenario, error);
    if (!session->ghost) {
        return false;
    }
    session->ghost_before = arena_alloc(&session->arena, 1, session->ghost->state_size);
    run_trace(session->ghost, session->run->tick);
    move_ghost(session);
    return true;
}

static int player_count(const Session *session) {
    bool takes_two = session->world_view->game->takes_two_players;
    return takes_two ? setup_players(run_summary(session->run).setup) : 1;
}

static void step_as_steered(Session *session, Input command, int speed) {
    const Game *game = session->world_view->game;
    Input inputs[MAX_PLAYERS] = {0};
    for (int i = 0; i < player_count(session); i++) {
        inputs[i] = controls_take(&session->controls[i]);
        inputs[i].command = inputs[i].buttons & BUTTON_USE ? (uint8_t)game->use_command : 0;
    }
    if (command.command && command.command == game->skip_command) { // a scene that is played
        inputs[0].command = command.command;
    } else if (session->has_rewound_hurt) {
        inputs[0].command = (uint8_t)game->rewound_hurt_command;
        session->has_rewound_hurt = false;
    }
    inputs[0] = game_speed_note(inputs[0], speed);
    run_step_players(session->run, inputs);
}

// While the game waits for a command no ticks pass, so reading costs neither time nor rewinding.
static void play_tick(Session *session, Summary summary, int speed) {
    Input command = session->command;
    session->command = (Input){0};
    if (summary.steered) {
        step_as_steered(session, command, speed);
    } else if (!summary.waiting || command.command) {
        run_step(session->run, command);
    }
}

static void move_run(Session *session, Summary summary, int speed) {
    Run *run = session->run;
    if (session->rewind_time > 0) { // gently at first, so that a tap takes back only a step
        run_rewind(run, 1 + (session->rewind_time > 0.3f) + (session->rewind_time > 2));
        session->has_rewound_hurt |=
            summary_stat(run_summary(run), "hurts") < summary_stat(summary, "hurts");
    } else if (session->driver == DRIVER_PLAYER) {
        play_tick(session, summary, speed);
    } else if (session->driver == DRIVER_REPLAY) {
        if (run->tick < recording_last_tick(run->recording)) {
            run_show(run, run->tick + 1);
        }
    } else if (pilot_is_playing(&session->pilot, run)) {
        pilot_step(&session->pilot, run, session->driver != DRIVER_DEMO);
    }
}

static void take_rumble(Session *session, const Events *events) {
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
    take_rumble(session, events);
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

static void steer_two(Session *session, const Frame *frame, const Settings *settings) {
    for (int i = 0; i < MAX_PLAYERS; i++) {
        Frame own = seat_frame(frame, &settings->bindings, i);
        session->controls[i].by_screen = true;
        controls_read(&session->controls[i], &own, settings);
    }
}

static void steer_one(Session *session, const Frame *frame, const Settings *settings) {
    const Game *game = session->world_view->game;
    Controls *controls = &session->controls[0];
    controls->by_screen =
        game->has_overhead_camera && (settings->comfort.overhead || frame->by_touch);
    controls->aim_target =
        settings->aim_assist && (frame->pad != PAD_NONE || frame->by_touch) && game->find_aim_target
            ? game->find_aim_target(session->run, direction_of(controls->yaw, controls->pitch))
            : v3(0, 0, 0);
    controls_read(controls, frame, settings);
}

// What is still held down from before the load counts only once there has been time to look.
static bool stays_held(Session *session, const Frame *frame, const Settings *settings) {
    const float glance_seconds = 0.8f;
    bool is_pushing = false;
    for (const Controls *each = session->controls; each < session->controls + MAX_PLAYERS; each++) {
        is_pushing |= each->forward != 0 || each->right != 0 || each->held != 0;
    }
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
    session->rumble = (Rumble){0};
    session->rewind_time = rewinding ? session->rewind_time + glm_max(seconds, 1e-6f) : 0;
    if (!rewinding && run_summary(session->run).steered) {
        (player_count(session) > 1 ? steer_two : steer_one)(session, frame, settings);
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
                       session->controls[0].yaw,
                       session->controls[0].pitch,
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

void session_draw_hud(const Session *session) {
    Instant instant = session_instant(session);
    session->world_view->game->view.draw_hud(session->world_view->view, &instant);
}
