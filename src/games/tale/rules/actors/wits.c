#include "games/tale/rules/actors/wits.h"

#include "games/tale/rules/mark.h"

static const float MUCH_NEARER = 0.7f; // so that two players abreast do not make him dither

const Mark *wits_nearest_player(const TaleState *state, Vec3 from) {
    const Mark *nearest = state->marks;
    for (const Mark *mark = nearest + 1; mark < state->marks + state_players(state); mark++) {
        if (mark->health > 0 && (nearest->health <= 0 || flat_distance(from, mark->feet) <
                                                             flat_distance(from, nearest->feet))) {
            nearest = mark;
        }
    }
    return nearest;
}

// One that a newer has just replaced is as much gone as one that he has destroyed.
static bool lure_has_gone(const TaleState *state, const Actor *actor) {
    return state->marks[actor->target].health <= 0 ||
           state->echoes[actor->target - MAX_PLAYERS].age <= TICK_SECONDS;
}

static void count_fooling(const TaleTick *tick) {
    Actor *actor = tick->actor;
    Guardian *own = &actor->guardian;
    if (own->has_lure && wits_are_lured(actor) && lure_has_gone(tick->state, actor)) {
        own->has_lure = false;
        own->belief = (Belief)int_min((int)own->belief + 1, BELIEF_FOOLED_TWICE);
        tick_emit(tick, EVENT_MINOTAUR_FOOLED, guardian_eye(actor));
    }
}

// An attack that he has announced is never turned on another.
static bool is_committed(const Actor *actor) {
    int mode = actor->mode;
    return mode == MINOTAUR_THROW || mode >= MINOTAUR_JUMP ||
           actor->guardian.gesture == GESTURE_PAW || actor->guardian.gesture == GESTURE_TANGLED;
}

// In a fight he knows where each one is, behind him or behind a pillar. Before, he must see it.
static bool is_tempting(const TaleTick *tick, int body, float reach) {
    const Actor *actor = tick->actor;
    TaleTick echo = tick_for_mark(tick, body);
    Watcher watcher = {guardian_eye(actor), actor->yaw, tick->tuning->minotaur.sight,
                       tick->tuning->minotaur.sight_angle};
    return flat_distance(echo.mark->feet, actor_spawn(actor, tick->world)->home) < reach &&
           (actor_is_fighting(actor) || mark_is_seen(&echo, watcher));
}

// The echo that he is already after, or else the nearest; NULL for none.
static const Mark *find_lure(const TaleTick *tick, float reach) {
    const Actor *actor = tick->actor;
    const Mark *lure = NULL;
    float least = actor->guardian.belief < BELIEF_FOOLED_TWICE ? FLT_MAX : 0;
    EACH_BODY(body, tick->state) {
        const Mark *echo = &tick->state->marks[body];
        float distance = body == actor->target ? 0 : flat_distance(actor->feet, echo->feet);
        if (body >= MAX_PLAYERS && distance < least && is_tempting(tick, body, reach)) {
            lure = echo;
            least = distance;
        }
    }
    return lure;
}

void wits_choose_target(const TaleTick *tick, float reach) {
    Actor *actor = tick->actor;
    const Mark *marks = tick->state->marks;
    if (!actor_is_about(actor)) {
        return;
    }
    count_fooling(tick);
    if (is_committed(actor)) {
        return;
    }
    const Mark *player = wits_nearest_player(tick->state, actor->feet);
    const Mark *lure = find_lure(tick, reach);
    const Mark *target = &marks[actor->target];
    float distance = flat_distance(actor->feet, player->feet);
    if (lure && (distance > tick->tuning->minotaur.warning_range ||
                 distance > MUCH_NEARER * flat_distance(actor->feet, lure->feet))) {
        target = lure;
    } else if (wits_are_lured(actor)) {
        target = player;
        actor->guardian.warned_time = 0; // a warning that was for an echo does not count
    } else if (actor_stance(actor) != STANCE_ATTACKING &&
               (target->health <= 0 ||
                distance < MUCH_NEARER * flat_distance(actor->feet, target->feet))) {
        target = player;
    }
    actor->target = (int)(target - marks);
    actor->guardian.has_lure = wits_are_lured(actor);
}

void wits_choose_player(const TaleTick *tick) {
    const Mark *nearest = wits_nearest_player(tick->state, tick->actor->feet);
    tick->actor->target = (int)(nearest - tick->state->marks);
}

void wits_see_trade(const TaleTick *tick) {
    Actor *actor = tick->actor;
    if (actor->guardian.belief >= BELIEF_FOOLED_TWICE) {
        actor->guardian.belief = BELIEF_WHOLE;
        tick_emit(tick, EVENT_MINOTAUR_FOOLED, guardian_eye(actor));
    }
    actor->target = tick_player(tick);
    actor->guardian.has_lure = true;
}

bool wits_catch_on(const TaleTick *tick) {
    Actor *actor = tick->actor;
    if (actor->guardian.belief != BELIEF_FOOLED_TWICE || is_committed(actor) ||
        actor->guardian.gesture != GESTURE_NONE) {
        return false;
    }
    actor->guardian.belief = BELIEF_KNOWS;
    guardian_begin_gesture(tick, GESTURE_SNIFF);
    return true;
}
