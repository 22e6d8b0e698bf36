#include "games/tale/rules/lessons.h"

#include "games/tale/rules/gun.h"
#include "games/tale/rules/minotaur.h"
#include "games/tale/rules/prowler.h"

static const float FIRST_STEPS = 4;    // metres
static const float NEAR_OBSTACLE = 4;  // metres
static const float TELLING_WOUND = 70; // about one close shot

static bool is_hunted(const TaleState *state) {
    bool hunted = false;
    for (int i = 0; i < state->prowler_count && state->place == PLACE_ISLAND; i++) {
        hunted |= prowler_is_hunting(&state->prowlers[i]);
    }
    for (int i = 0; i < state->critter_count && state->place == PLACE_TEMPLE; i++) {
        hunted |= state->critters[i].mode == CRITTER_SPRAY;
    }
    return hunted;
}

// The way from the cove runs north, toward -Z.
static bool is_before(const Mark *mark, Vec3 obstacle) {
    return flat_distance(mark->feet, obstacle) < NEAR_OBSTACLE && mark->feet.z > obstacle.z;
}

static bool is_called_for(const TaleState *state, const TaleWorld *world, Lesson lesson) {
    const Mark *mark = &state->mark;
    bool outdoors = state->place == PLACE_ISLAND;
    switch (lesson) {
    case LESSON_SHOOT:
        return is_hunted(state);
    case LESSON_JUMP:
        return outdoors && is_before(mark, world->island.hurdle);
    case LESSON_CROUCH:
        return outdoors && is_before(mark, world->island.lintel);
    case LESSON_LOOK:
        return outdoors && flat_distance(mark->feet, world->island.beach) < FIRST_STEPS;
    case LESSON_RELOAD:
        return mark->gun.action == GUN_READY &&
               mark->gun.shells < (int)gun_tuning(state, world)->shells && !is_hunted(state);
    case LESSON_SPRINT:
        return outdoors && mark->feet.z < world->island.lintel.z - 1 && !is_hunted(state);
    default:
        return lesson == LESSON_WALK;
    }
}

Lesson lesson_due(const TaleState *state, const TaleWorld *world) {
    Lesson lesson = 0;
    while (lesson < LESSON_COUNT &&
           (lesson_is_learnt(state, lesson) || !is_called_for(state, world, lesson))) {
        lesson++;
    }
    return lesson;
}

// He has seen a real wound close, or has seen enough to be running already.
static bool has_met_guardian(const TaleState *state) {
    const Minotaur *minotaur = &state->minotaur;
    return minotaur->pain >= TELLING_WOUND || minotaur->gesture == GESTURE_PAW ||
           (state->mark.last_harm == HARM_FIREBALL && state->place == PLACE_ISLAND) ||
           state->kindled != 0;
}

void lessons_step(const TaleTick *tick) {
    TaleState *state = tick->state;
    const Mark *mark = &state->mark;
    const Island *island = &tick->world->island;
    const bool done[LESSON_COUNT] = {
        [LESSON_SHOOT] = state->shots_hit > 0,
        [LESSON_JUMP] =
            mark->feet
                .z<island->hurdle.z,
                   [LESSON_CROUCH] =
                       mark->feet.z<island->lintel.z, [LESSON_LOOK] = fabsf(angle_wrap(
                                                          mark->yaw - ISLAND_LANDING_YAW))> 20 *
                       DEGREES,
                   [LESSON_WALK] = mark->stride> 1,
        [LESSON_RELOAD] = mark->gun.action == GUN_RELOADING,
        [LESSON_SPRINT] = (tick->input.buttons & BUTTON_SPRINT) &&
                          vec3_norm(vec3_flat(mark->velocity)) > tick->tuning->mark.walk_speed,
        [LESSON_GUARDIAN] = has_met_guardian(state)};
    for (Lesson lesson = 0; lesson < LESSON_COUNT; lesson++) {
        state->learnt |= done[lesson] << lesson;
    }
}
