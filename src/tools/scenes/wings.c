// The Overgrown wing and the Ossuary, and what lives in them.
#include "games/tale/rules/actors/gleaner.h"
#include "games/tale/rules/actors/peeper.h"
#include "games/tale/rules/devices/plants.h"
#include "games/tale/rules/thread/thread.h"
#include "tools/scenes/scenes.h"

static const Level *level_of(const Run *run) {
    return state_level(run->state, run->scenario->world);
}

static bool peepers_stare(const Run *run, int least) {
    const TaleState *state = run->state;
    int count = 0;
    EACH_ACTOR(const Actor, actor, state, level_of(run)) {
        count += peeper_stares_at(actor, state) != NULL;
    }
    return count >= least;
}

static bool leaves_are_open(const Run *run, int least) {
    const TaleWorld *world = run->scenario->world;
    int open = 0;
    devices_count(&LEAF, run->state, world, &open);
    return open >= least;
}

// NULL in a level without one.
static const Actor *last_gleaner(const Run *run) {
    const TaleState *state = run->state;
    const Actor *last = NULL;
    EACH_ACTOR(const Actor, actor, state, level_of(run)) {
        last = actor_kind(actor) == &GLEANER ? actor : last;
    }
    return last;
}

static bool last_gleaner_is(const Run *run, int mode) {
    return last_gleaner(run) && last_gleaner(run)->mode == mode;
}

// Each leaves Mark standing, and turns him to what there is to see.
static void face_point(App *app, Vec3 point) {
    const TaleState *state = runs_current(app->runs)->state;
    session_face(runs_session(app->runs), yaw_to(state->marks->feet, point));
}

static void face_gleaner(App *app) {
    face_point(app, last_gleaner(runs_current(app->runs))->feet);
}

static void face_stare(App *app) {
    const Run *run = runs_current(app->runs);
    const TaleState *state = run->state;
    EACH_ACTOR(const Actor, actor, state, level_of(run)) {
        const Mark *echo = peeper_stares_at(actor, state);
        if (echo) {
            face_point(app, vec3_lerp(actor->feet, echo->feet, 0.5f));
        }
    }
}

const Scene WING_SCENES[] = {
    {"peeper", peepers_stare, 1, .arrange = face_stare, .linger = 0.9f},
    {"overgrown", leaves_are_open, 3, .arrange = face_stare, .linger = 0.3f},
    {"ossuary", last_gleaner_is, GLEANER_RISE, .arrange = face_gleaner, .linger = 1.1f},
    {"gleaner", last_gleaner_is, GLEANER_FOLLOW, .play_on = 0.8f, .arrange = face_gleaner,
     .linger = 2.4f},
    {0},
};
