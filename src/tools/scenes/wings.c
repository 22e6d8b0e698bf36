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

// The one that is on a trail; NULL for none.
static const Actor *following_gleaner(const Run *run) {
    const TaleState *state = run->state;
    EACH_ACTOR(const Actor, actor, state, level_of(run)) {
        if (actor_kind(actor) == &GLEANER && actor->mode == GLEANER_FOLLOW) {
            return actor;
        }
    }
    return NULL;
}

// `which` counts the level's gleaners from 0.
static bool gleaner_follows(const Run *run, int which) {
    const Actor *gleaner = following_gleaner(run);
    return gleaner && actor_spawn(gleaner, run->scenario->world)->ordinal == which &&
           gleaner->mode_time > 0.8f;
}

// Each leaves Mark standing, and turns him to what there is to see.
static void face_point(App *app, Vec3 point) {
    const TaleState *state = runs_current(app->runs)->state;
    session_face(runs_session(app->runs), yaw_to(state->marks->feet, point));
}

static void face_gleaner(App *app) {
    face_point(app, following_gleaner(runs_current(app->runs))->feet);
}

static void face_stare(App *app) {
    const Run *run = runs_current(app->runs);
    const TaleState *state = run->state;
    EACH_ACTOR(const Actor, actor, state, level_of(run)) {
        const Mark *echo = peeper_stares_at(actor, state);
        if (echo) {
            face_point(app, vec3_lerp(actor->feet, echo->feet, 0.6f));
        }
    }
}

const Scene WING_SCENES[] = {
    {"peepers", peepers_stare, 3, .arrange = face_stare, .linger = 1},
    {"overgrown", leaves_are_open, 3, .arrange = face_stare, .linger = 0.3f, .benched = true},
    {"ossuary", gleaner_follows, 0, .arrange = face_gleaner, .linger = 0.5f},
    {"gleaner", gleaner_follows, 2, .arrange = face_gleaner, .linger = 2},
    {0},
};
