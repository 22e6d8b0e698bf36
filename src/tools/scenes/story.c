// The moments of Tale of Time's story that are played: the prologue, Ivy's returns and the choice.
#include "games/tale/rules/devices/choice.h"
#include "games/tale/rules/devices/figure.h"
#include "tools/scenes/scenes.h"

enum { THE_CALL, THE_BAKER, THE_SUN, THE_TORCHES, THE_GATE, THE_RIDGE, THE_OLD_MAN };

static bool is_saying(const Run *run, int line) {
    static const char *const NAMES[] = {"call",       "bread",      "rope",      "torches",
                                        "gate_words", "ridge_look", "beng_years"};
    const Device *speech = speech_now(run->state, run->scenario->world);
    return speech && text_is(speech->name.text, NAMES[line]);
}

static bool at_choice(const Run *run, int which) {
    (void)which;
    return choice_is_put(run->state, run->scenario->world);
}

static void face_figure(App *app) {
    const TaleState *state = runs_current(app->runs)->state;
    const TaleWorld *world = runs_current(app->runs)->scenario->world;
    EACH_DEVICE(device, world, state_level(state, world)) {
        if (device->kind == &FIGURE && device_state(state, world, device).on) {
            session_face(runs_session(app->runs),
                         yaw_to(state->marks->feet, figure_acting(device, state, world).feet));
        }
    }
}

// A few strides ahead of him, on his way to the altar.
static void meet_figure(App *app) {
    Run *run = runs_current(app->runs);
    TaleState *state = run->state;
    const TaleWorld *world = run->scenario->world;
    EACH_DEVICE(device, world, state_level(state, world)) {
        if (device->kind == &FIGURE) {
            Acting acting = figure_acting(device, state, world);
            Vec3 ahead = direction_of(figure_facing(acting.cue, state) - 0.4f, 0);
            state->marks->feet =
                level_ground(state_level(state, world), vec3_along(acting.feet, ahead, 3.4f));
            state->marks->pitch = -0.1f;
        }
    }
    run_cut(run);
    session_jump(runs_session(app->runs));
    face_figure(app);
}

static bool has_ended(const Run *run, int which) {
    (void)which;
    return ((const TaleState *)run->state)->phase == PHASE_ENDED;
}

// On the beach of the next game, looking the way that he went before.
static void begin_again(App *app) {
    Setup setup = run_summary(runs_current(app->runs)).setup;
    setup.seed++;
    runs_conclude(app->runs);
    runs_begin_again(app->runs, setup);
    for (int skipped = 0; skipped < 2; skipped++) {
        run_step(runs_current(app->runs), (Input){.command = COMMAND_CONTINUE});
    }
    session_jump(runs_session(app->runs));
    session_face(runs_session(app->runs), PI);
    shell_go_to_play(app->shell);
}

const Scene STORY_SCENES[] = {
    {"dig", is_saying, THE_CALL, .idle = true, .play_on = 0.4f},
    {"prologue", is_saying, THE_BAKER, .play_on = 1},
    {"prologue-sun", is_saying, THE_SUN, .play_on = 1},
    {"prologue-torches", is_saying, THE_TORCHES, .play_on = 2},
    {"ivy-at-gate", is_saying, THE_GATE, .arrange = face_figure, .linger = 0.5f},
    {"ivy-on-ridge", is_saying, THE_RIDGE, .arrange = face_figure, .linger = 1.5f},
    {"ah-beng", is_saying, THE_OLD_MAN, .arrange = meet_figure, .linger = 0.5f},
    {"ending-scene", at_choice, .orders.ending = ENDING_SHATTER, .play_on = 0.4f, .linger = 0.3f},
    {"treasure", at_choice, .orders.ending = ENDING_REVERSE, .play_on = 2.6f},
    {"earlier-self", has_ended, .orders.ending = ENDING_REVERSE, .arrange = begin_again,
     .linger = 0.3f},
    {0},
};
