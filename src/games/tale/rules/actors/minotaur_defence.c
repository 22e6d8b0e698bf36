// What keeps the first form alive: his healing, and his ward.
#include "games/tale/rules/actors/minotaur.h"
#include "games/tale/rules/actors/wits.h"

static const float SHALLOW = 0.9f; // of his health
static const float WARD_TURN_RATE = 300;

// Mark and two echoes could keep a plain wound open without a break, so that stops counting once
// it is deep. Against a cunning guardian Mark needs time for the thread, and the Super Gun buys it.
bool minotaur_is_healing(const Actor *minotaur, const TaleState *state, const TaleWorld *world) {
    bool is_fresh = minotaur->guardian.wound_time > 0;
    if (minotaur->mode == MINOTAUR_RETURN) {
        return true;
    }
    if (!state->has_balm) {
        return !is_fresh || minotaur->health < SHALLOW * world->tuning.minotaur.health;
    }
    return !is_fresh && !(guardian_is_cunning(minotaur, world) && minotaur_is_roused(minotaur));
}

// Against the Super Gun he holds the barrier's light before him.
void minotaur_turn_ward(const TaleTick *tick) {
    float bearing = yaw_to(tick->actor->feet, tick->mark->feet);
    Guardian *own = &tick->actor->guardian;
    bool was_up = own->has_ward;
    own->has_ward = tick->state->has_balm && guardian_is_cunning(tick->actor, tick->world) &&
                    minotaur_is_roused(tick->actor) && own->gesture != GESTURE_TANGLED;
    own->ward_yaw =
        was_up ? angle_approach(own->ward_yaw, bearing, WARD_TURN_RATE * DEGREES * TICK_SECONDS)
               : bearing;
}

void minotaur_heal(const TaleTick *tick) {
    Actor *minotaur = tick->actor;
    minotaur->guardian.wound_time = glm_max(minotaur->guardian.wound_time - TICK_SECONDS, 0);
    float rate = minotaur_is_healing(minotaur, tick->state, tick->world)
                     ? tick->tuning->minotaur.regeneration
                     : 0;
    if (minotaur->mode == MINOTAUR_RETURN) {
        rate = tick->tuning->minotaur.return_healing;
    }
    minotaur->health =
        approach(minotaur->health, tick->tuning->minotaur.health, rate * TICK_SECONDS);
}

// His ward stops whatever comes from near the one that he is after.
bool minotaur_shrugs_off(const Actor *minotaur, const TaleState *state, const Mark *shooter) {
    float aside = angle_wrap(yaw_to(minotaur->feet, shooter->feet) - minotaur->guardian.ward_yaw);
    return wits_dismiss_shot(minotaur, state, shooter) ||
           (minotaur->guardian.has_ward && fabsf(aside) < WARD_ANGLE);
}
