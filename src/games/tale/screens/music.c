// Which of Tale of Time's tunes suits a state.
#include "games/tale/rules/actors/fugitive.h"
#include "games/tale/rules/actors/gleaner.h"
#include "games/tale/rules/actors/guardian.h"
#include "games/tale/rules/devices/figure.h"
#include "games/tale/screens/screens.h"

static const Tune TITLE = {"tale", "title", 0.5f};
static const Tune ENDING = {"tale", "ending", 2};
static const Tune FIGHT = {"tale", "fight", 0.3f};
static const Tune LAST_FIGHT = {"tale", "last_fight", 0.3f, .key = -2};
static const Tune CALM[GROUND_COUNT] = {
    [GROUND_ISLAND] = {"tale", "island", 3, .resumes = true, .key = -5},
    [GROUND_TEMPLE] = {"tale", "temple", 2},
    [GROUND_CAVE] = {"tale", "cave", 2, .key = -3},
    [GROUND_DIG] = {"tale", "ending", 2}};

// A guardian's search for Mark keeps a fight's music going, but does not start it.
static const Tune *tune_in_play(const TaleState *state, const TaleWorld *world,
                                const Tune *playing) {
    const Level *level = state_level(state, world);
    bool fighting = false;
    EACH_ACTOR(const Actor, actor, state, level) {
        ActorRole role = actor_kind(actor)->role;
        if (role == ROLE_GUARDIAN && actor_is_fighting(actor) && level->cave) {
            return &LAST_FIGHT;
        }
        if (actor_kind(actor) == &GLEANER && actor_is_about(actor) &&
            flat_distance(actor->feet, state->marks->feet) < world->tuning.gleaner.hearing) {
            return NULL; // so that it can be heard
        }
        fighting |= role != ROLE_SENTRY && role != ROLE_LURKER && actor_is_fighting(actor);
        fighting |=
            actor_kind(actor) == &FUGITIVE && actor_is_about(actor) && guardian_has_treasure(actor);
        fighting |= role == ROLE_GUARDIAN && actor->mode == MINOTAUR_SEARCH && playing == &FIGHT;
    }
    EACH_DEVICE(device, world, level) { // even between a beacon's waves
        fighting |= device->kind == &BEACON && device->seconds == 0 &&
                    device_state(state, world, device).busy && !level->temple;
    }
    EACH_DEVICE(device, world, level) { // from the moment that Ah Beng is a man again
        if (device->kind == &FIGURE && device->part->person == PERSON_AH_BENG &&
            device_state(state, world, device).on && !fighting) {
            return &ENDING;
        }
    }
    return fighting ? &FIGHT : &CALM[level->ground];
}

MusicCue tale_music(const Run *run, const Tune *playing) {
    if (!run) {
        return (MusicCue){&TITLE, 0.8f};
    }
    const TaleState *state = run->state;
    const TaleWorld *world = run->scenario->world;
    bool in_ending = state->scene >= SCENE_ENDING && state->scene <= SCENE_SHATTER;
    if (state->phase == PHASE_ENDED || (state->phase == PHASE_SCENE && in_ending)) {
        return (MusicCue){&ENDING, 2};
    }
    if (state->phase == PHASE_DEAD) {
        return (MusicCue){NULL, 1};
    }
    const Tune *tune = state->phase == PHASE_PLAY ? tune_in_play(state, world, playing)
                                                  : &CALM[state_level(state, world)->ground];
    return (MusicCue){tune, tune ? glm_max(tune->fade_in * 2 / 3, 0.6f) : 2};
}
