#include "games/tale/view/advice.h"

#include "games/tale/rules/beacon.h"
#include "games/tale/rules/lessons.h"
#include "games/tale/rules/minotaur.h"

static const float NOTICE_SECONDS = 7;

const char *advice_notice(const TaleState *state, const TaleWorld *world, float objective_age) {
    static const char *const DAYS[TEMPLE_BEACONS + 1] = {"hud.day.1", "hud.day.2", "hud.day.3",
                                                         "hud.day.4", "hud.day.5"};
    if (objective_age < 0.5f || objective_age > NOTICE_SECONDS || state->kindled != 0) {
        return NULL;
    }
    if (state->place == PLACE_TEMPLE && !world->temple_only && !state->has_balm) {
        return DAYS[beacons_burning(state, world)];
    }
    if (state->place == PLACE_TEMPLE) {
        return state->has_balm ? "hud.burst" : NULL;
    }
    bool sets_out = story_objective(state, world) == OBJECTIVE_LIGHT_BEACON &&
                    state->place == PLACE_ISLAND && beacons_burning(state, world) == 0;
    return sets_out ? "hud.map" : NULL;
}

static const char *lesson_for(const TaleState *state, const TaleWorld *world) {
    static const char *const WORDS[LESSON_COUNT + 1] = {
        "lesson.shoot", "lesson.jump",   "lesson.crouch", "lesson.look",
        "lesson.walk",  "lesson.reload", "lesson.sprint"};
    return WORDS[lesson_due(state, world)];
}

static bool is_before(const Crossing *crossing, const Mark *mark) {
    Vec3 offset = vec3_sub(crossing_approach(crossing, 0), mark->feet);
    return vec3_norm(offset) < 6.5f && vec3_dot(offset, crossing->onward) > 0;
}

// The cave's are for the first of each obstacle, and the second form's for the first part of the
// fight.
const char *advice_for(const TaleState *state, const TaleWorld *world) {
    static const char *const ATTACKS[MINOTAUR_MODE_COUNT] = {[INFERNO_STOMP] = "hud.stomp",
                                                             [INFERNO_BRACE] = "hud.charge",
                                                             [INFERNO_STUN] = "hud.stunned"};
    const Minotaur *guardian = state_guardian(state);
    if (guardian->gesture == GESTURE_PAW) {
        return "hud.leap";
    }
    if (story_objective(state, world) == OBJECTIVE_FLEE) {
        return "hud.flee";
    }
    if (state->place != PLACE_CAVE) {
        return lesson_for(state, world);
    }
    if (is_before(&world->cave.chasms[0], &state->mark)) {
        return "hud.chasm";
    }
    if (is_before(&world->cave.low_passages[0], &state->mark)) {
        return "hud.low_passage";
    }
    bool is_learning = guardian->health > 0.6f * world->tuning.inferno.health;
    const Shockwave *wave = &state->shockwave;
    bool is_coming = wave->live && wave->radius < flat_distance(wave->centre, state->mark.feet);
    return is_learning ? ATTACKS[is_coming ? INFERNO_STOMP : guardian->mode] : NULL;
}

int advice_stones_left(const TaleState *state, const TaleWorld *world, Usable usable) {
    int left = usable == USABLE_EXIT ? story_stones_left_inside(state, world) : 0;
    for (int i = 0; i < world->stone_count && usable == USABLE_CAVE_MOUTH; i++) {
        left += world->stones[i].place == PLACE_ISLAND && !story_has_read(state, i);
    }
    return left;
}
