// Which of Tale of Time's tunes suits a state.
#include "games/tale/rules/minotaur.h"
#include "shell/soundtrack.h"

static const Tune TITLE = {"tale", "title", 0.5f};
static const Tune ENDING = {"tale", "ending", 2};
static const Tune FIGHT = {"tale", "fight", 0.3f};
static const Tune LAST_FIGHT = {"tale", "last_fight", 0.3f};
static const Tune CALM[PLACE_COUNT] = {[PLACE_ISLAND] = {"tale", "island", 3, .resumes = true},
                                       [PLACE_TEMPLE] = {"tale", "temple", 2},
                                       [PLACE_CAVE] = {"tale", "cave", 2}};

static bool pack_is_hunting(const TaleState *state) {
    for (int i = 0; i < state->prowler_count; i++) {
        ProwlerMode mode = state->prowlers[i].mode;
        if (mode != PROWLER_REST && mode != PROWLER_RETURN && mode != PROWLER_DEAD) {
            return true;
        }
    }
    return false;
}

// His search for Mark keeps a fight's music going, but does not start it.
static const Tune *tune_in_play(const TaleState *state, const Tune *playing) {
    const Minotaur *guardian = state_guardian(state);
    bool fighting = minotaur_is_fighting(guardian);
    if (state->place == PLACE_CAVE && fighting) {
        return &LAST_FIGHT;
    }
    fighting |= guardian->mode == MINOTAUR_SEARCH && playing == &FIGHT;
    bool guards_beacon = state->kindled && state->place != PLACE_TEMPLE; // even between its waves
    if (guards_beacon || (state->place == PLACE_ISLAND && (fighting || pack_is_hunting(state)))) {
        return &FIGHT;
    }
    return &CALM[state->place];
}

MusicCue tale_music(const Run *run, const Tune *playing) {
    if (!run) {
        return (MusicCue){&TITLE, 0.8f};
    }
    const TaleState *state = run->state;
    bool in_ending = state->scene >= SCENE_ENDING && state->scene <= SCENE_SHATTER;
    if (state->phase == PHASE_ENDED || (state->phase == PHASE_SCENE && in_ending)) {
        return (MusicCue){&ENDING, 2};
    }
    if (state->phase == PHASE_DEAD) {
        return (MusicCue){NULL, 1};
    }
    const Tune *tune =
        state->phase == PHASE_PLAY ? tune_in_play(state, playing) : &CALM[state->place];
    return (MusicCue){tune, glm_max(tune->fade_in * 2 / 3, 0.6f)};
}
