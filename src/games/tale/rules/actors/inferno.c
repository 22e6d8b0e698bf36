// The second form's table of states. Each function does one state's work and returns the next.
#include "games/tale/rules/actors/inferno.h"

#include "games/tale/rules/actors/wits.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/thread/thread.h"

// A fixed round, so that it can be learnt.
static const MinotaurMode ATTACKS[INFERNO_ROUND] = {MINOTAUR_THROW, INFERNO_FAN,    INFERNO_STOMP,
                                                    INFERNO_BRACE,  MINOTAUR_THROW, INFERNO_STOMP,
                                                    INFERNO_FAN,    INFERNO_BRACE};

static const float HOME_REACH = 1.5f;

static bool mark_is_in_arena(const TaleTick *tick) {
    const Mark *mark = wits_are_lured(tick->actor)
                           ? wits_nearest_player(tick->state, tick->actor->feet)
                           : tick->mark;
    return inferno_has_in_arena(tick->actor, tick->world, mark->feet);
}

// NULL until he has tied his knot.
static Actor *echo_of(const TaleTick *tick) {
    return tick->actor->guardian.has_knot ? tick->actor + 1 : NULL;
}

// Under his crust he cannot bear an echo that just stands there.
static bool is_goaded(const TaleTick *tick) {
    const Actor *inferno = tick->actor;
    return inferno->guardian.is_crusted && wits_are_lured(inferno) &&
           !echo_is_moving(&tick->state->echoes[inferno->target - MAX_PLAYERS]);
}

static MinotaurMode next_attack(const TaleTick *tick) {
    return is_goaded(tick) ? INFERNO_BRACE : ATTACKS[tick->actor->guardian.next_attack];
}

// Only fire needs a clear line. A pillar is no shelter from a shockwave, and is bait for a charge.
static bool is_placed_to_attack(const TaleTick *tick) {
    const Actor *inferno = tick->actor;
    MinotaurMode attack = next_attack(tick);
    return flat_distance(inferno->feet, tick->mark->feet) <= tick->tuning->inferno.attack_range &&
           (attack == INFERNO_STOMP || attack == INFERNO_BRACE || guardian_has_clear_throw(tick));
}

static MinotaurMode take_next_attack(const TaleTick *tick) {
    MinotaurMode attack = next_attack(tick);
    int *place = &tick->actor->guardian.next_attack;
    *place = (*place + !is_goaded(tick)) % INFERNO_ROUND;
    return attack;
}

// `goal`, or a point beside the pillar that stands in the way to it.
static Vec3 round_pillars(const TaleTick *tick, Vec3 goal) {
    const Cave *cave = tick->level->cave;
    Body body = actor_body(tick->actor);
    Vec3 way = flat_direction_to(body.feet, goal);
    Vec3 left = vec3_turned(way, PI / 2);
    for (int i = 0; cave && i < cave->pillar_count; i++) {
        Vec3 offset = vec3_sub(cave->pillars[i].base, body.feet);
        float berth = cave->pillars[i].radius + body.radius;
        float ahead = vec3_dot(offset, way);
        float aside = vec3_dot(offset, left);
        if (ahead > 0 && ahead < glm_min(flat_distance(body.feet, goal), 2 * berth) &&
            fabsf(aside) < berth) {
            return vec3_along(cave->pillars[i].base, left, aside > 0 ? -berth - 1 : berth + 1);
        }
    }
    return goal;
}

static MinotaurMode idle(const TaleTick *tick) {
    guardian_stand(tick);
    guardian_face(tick, yaw_to(tick->actor->feet, actor_spawn(tick->actor, tick->world)->watches));
    return mark_is_in_arena(tick) ? MINOTAUR_CHASE : MINOTAUR_IDLE;
}

static MinotaurMode chase(const TaleTick *tick) {
    if (!mark_is_in_arena(tick)) {
        return MINOTAUR_RETURN;
    }
    if (echo_of(tick) &&
        echo_of(tick)->mode == MODE_HIDDEN) { // a knot is no use until he leaves it
        Vec3 goal = round_pillars(tick, tick->actor->guardian.leap_goal);
        guardian_face(tick, guardian_travel_to(tick, goal, true));
        return MINOTAUR_CHASE;
    }
    if (is_placed_to_attack(tick)) {
        bool is_his_turn = !echo_of(tick) || !inferno_echo_is_busy(echo_of(tick));
        return is_his_turn && inferno_faces_mark(tick) ? take_next_attack(tick) : MINOTAUR_RECOVER;
    }
    guardian_face(tick, guardian_travel_to(tick, round_pillars(tick, tick->mark->feet), true));
    return MINOTAUR_CHASE;
}

// He and his echo take turns, so that only one warning is ever under way.
static MinotaurMode recover(const TaleTick *tick) {
    if (echo_of(tick) && inferno_echo_is_busy(echo_of(tick))) {
        tick->actor->mode_time =
            glm_min(tick->actor->mode_time, tick->tuning->inferno.recover_time / 2);
    }
    guardian_stand(tick);
    guardian_face(tick, inferno_bearing_of_mark(tick));
    bool rested = tick->actor->mode_time > tick->tuning->inferno.recover_time;
    return rested && inferno_faces_mark(tick) ? MINOTAUR_CHASE : MINOTAUR_RECOVER;
}

static MinotaurMode go_home(const TaleTick *tick) {
    Vec3 lair = actor_spawn(tick->actor, tick->world)->post.feet;
    if (mark_is_in_arena(tick)) {
        return MINOTAUR_CHASE;
    }
    guardian_face(tick, guardian_travel_to(tick, round_pillars(tick, lair), false));
    return flat_distance(tick->actor->feet, lair) < HOME_REACH ? MINOTAUR_IDLE : MINOTAUR_RETURN;
}

static MinotaurMode reel(const TaleTick *tick) {
    guardian_halt(tick);
    return tick->actor->mode_time > tick->tuning->charge.stun_time ? MINOTAUR_RECOVER
                                                                   : INFERNO_STUN;
}

static void change_mode(const TaleTick *tick, int mode) {
    Actor *inferno = tick->actor;
    int was = inferno->mode;
    // It was he who closed the gap, so Mark is owed a fresh warning.
    if (was == MINOTAUR_JUMP || was == INFERNO_CHARGE) {
        inferno->guardian.warned_time = 0;
    }
    if (echo_of(tick) && actor_is_about(echo_of(tick)) &&
        (was == MINOTAUR_THROW || was == INFERNO_FAN || was == INFERNO_STOMP ||
         was == INFERNO_CHARGE)) {
        echo_of(tick)->guardian.owed_attack = was == INFERNO_CHARGE ? INFERNO_BRACE : was;
    }
    guardian_enter(tick, mode);
    if (was == MINOTAUR_IDLE) {
        guardian_begin_gesture(tick, GESTURE_ROAR);
    }
}

static MinotaurMode jump(const TaleTick *tick) {
    if (guardian_leap(tick)) {
        change_mode(tick, MINOTAUR_RECOVER);
        guardian_begin_gesture(tick, GESTURE_TANGLED);
        return MINOTAUR_RECOVER;
    }
    return guardian_clip_is_over(tick) ? MINOTAUR_RECOVER : MINOTAUR_JUMP;
}

// Open floor, well away from his knot, from which he and his echo will both be in Mark's view.
static Vec3 second_post(const TaleTick *tick) {
    enum { BEARINGS = 12 };
    const float range = 15; // from Mark
    const Spawn *spawn = actor_spawn(tick->actor, tick->world);
    Vec3 mark = wits_nearest_player(tick->state, tick->actor->feet)->feet;
    Vec3 best = spawn->home;
    float least = FLT_MAX;
    for (int i = 0; i < BEARINGS; i++) {
        Vec3 point = vec3_along(tick->actor->feet, direction_of(TAU * (float)i / BEARINGS, 0),
                                INFERNO_ECHO_GAP + 2);
        float cost =
            fabsf(flat_distance(point, mark) - range) +
            3 * glm_max(flat_distance(point, spawn->home) - 0.7f * spawn->radius, 0) +
            (place_line_is_clear(&tick->place, guardian_eye(tick->actor), vec3_raised(point, 3))
                 ? 0
                 : 8);
        if (cost < least) {
            least = cost;
            best = point;
        }
    }
    return best;
}

// Near the end he does as he has seen Mark do. The knot is where his echo will stand.
static bool tie_knot(const TaleTick *tick) {
    Actor *inferno = tick->actor;
    if (!guardian_is_cunning(inferno, tick->world) || inferno->guardian.has_knot ||
        inferno->guardian.gesture != GESTURE_NONE ||
        inferno->health > tick->tuning->inferno.knot_share * tick->tuning->inferno.health) {
        return false;
    }
    inferno->guardian.has_knot = true;
    inferno->guardian.leap_goal = second_post(tick);
    echo_of(tick)->feet = inferno->feet;
    guardian_begin_gesture(tick, GESTURE_KNOT);
    return true;
}

// His rising, a crash and a tangle all crack his hide, and it sets again a while after.
static void cool(const TaleTick *tick) {
    Actor *inferno = tick->actor;
    Guardian *own = &inferno->guardian;
    bool was_crusted = inferno->guardian.is_crusted;
    if (inferno->mode == INFERNO_STUN || own->gesture == GESTURE_TANGLED) {
        own->molten_time = tick->tuning->inferno.molten_time;
    } else if (!actor_is_fighting(inferno)) {
        own->molten_time = 2 * tick->tuning->inferno.molten_time;
    } else {
        own->molten_time = glm_max(own->molten_time - TICK_SECONDS, 0);
    }
    own->is_crusted =
        guardian_is_cunning(inferno, tick->world) && own->molten_time == 0 && !own->has_knot;
    if (!was_crusted && own->is_crusted) {
        tick_emit(tick, EVENT_INFERNO_COOLED, guardian_eye(inferno));
    }
}

// An attack that he has announced is never swapped for another. True if this took the tick.
static bool interrupt(const TaleTick *tick) {
    Actor *inferno = tick->actor;
    inferno->guardian.warned_time = glm_max(inferno->guardian.warned_time - TICK_SECONDS, 0);
    if (guardian_is_absorbed(inferno)) {
        return guardian_gesture(tick, 0);
    }
    if (inferno->mode != MINOTAUR_CHASE && inferno->mode != MINOTAUR_RECOVER) {
        return false;
    }
    if (tie_knot(tick)) {
        return true;
    }
    Threat threat = mark_is_in_arena(tick) ? guardian_weigh_threat(tick) : THREAT_NONE;
    if (threat == THREAT_WARN) {
        change_mode(tick, MINOTAUR_CHASE);
        guardian_begin_gesture(tick, GESTURE_PAW);
    } else if (threat == THREAT_LEAP) {
        change_mode(tick, MINOTAUR_JUMP);
    }
    return threat != THREAT_NONE || wits_catch_on(tick) ||
           guardian_gesture(tick, tick->tuning->inferno.flinch_damage);
}

static void step(const TaleTick *tick) {
    // He neither patrols nor searches; a state from a file may still say so.
    static MinotaurMode (*const STATES[MINOTAUR_MODE_COUNT])(const TaleTick *) = {
        [MINOTAUR_IDLE] = idle,
        [MINOTAUR_PATROL] = go_home,
        [MINOTAUR_CHASE] = chase,
        [MINOTAUR_THROW] = inferno_attack,
        [MINOTAUR_RECOVER] = recover,
        [MINOTAUR_SEARCH] = go_home,
        [MINOTAUR_RETURN] = go_home,
        [MINOTAUR_JUMP] = jump,
        [INFERNO_FAN] = inferno_attack,
        [INFERNO_STOMP] = inferno_attack,
        [INFERNO_BRACE] = inferno_attack,
        [INFERNO_CHARGE] = inferno_attack,
        [INFERNO_STUN] = reel};
    Actor *inferno = tick->actor;
    if (tick->actor->guardian.shockwave.live) {
        inferno_spread_shockwave(tick);
    }
    animator_advance(&inferno->animator, TICK_SECONDS);
    if (inferno->mode == MODE_DEAD) {
        inferno->mode_time += TICK_SECONDS;
        guardian_halt(tick);
        return;
    }
    if (!mark_is_in_arena(tick)) {
        inferno->health = approach(inferno->health, tick->tuning->inferno.health,
                                   tick->tuning->minotaur.return_healing * TICK_SECONDS);
    }
    cool(tick);
    guardian_watch_drift(tick);
    if (interrupt(tick)) {
        return;
    }
    inferno->mode_time += TICK_SECONDS;
    int next = STATES[inferno->mode](tick);
    if (next != inferno->mode) {
        change_mode(tick, next);
    }
}

// He lies as the first form fell, until Mark is there to see. An echo from before is undone, or a
// trade would take Mark out of the fight.
static void appear(const TaleTick *tick) {
    if (!mark_is_in_arena(tick)) {
        return;
    }
    tick->actor->mode = MINOTAUR_IDLE;
    guardian_begin_gesture(tick, GESTURE_RISE);
    tick->actor->animator.fade = 0;
    EACH_BODY(body, tick->state) {
        TaleTick echo = tick_for_mark(tick, body);
        if (body >= MAX_PLAYERS &&
            !inferno_has_in_arena(tick->actor, tick->world, echo.mark->feet)) {
            echo_unravel(&echo);
        }
    }
}

static bool shrugs_off(const Actor *inferno, const TaleState *state, const Mark *shooter) {
    return inferno->guardian.is_crusted || inferno->guardian.gesture == GESTURE_RISE ||
           wits_dismiss_shot(inferno, state, shooter);
}

static void choose_target(const TaleTick *tick) {
    wits_choose_target(tick, actor_spawn(tick->actor, tick->world)->radius);
}

static void settle(Actor *inferno, const TaleWorld *world) {
    inferno->guardian.has_knot &= guardian_is_cunning(inferno, world);
}

const ActorKind INFERNO = {
    .name = "inferno",
    INFERNO_BODY,
    .surface = SURFACE_HIDE,
    .armour = SURFACE_STONE,
    .step = step,
    .hurt = guardian_hurt,
    .choose_target = choose_target,
    .see_trade = wits_see_trade,
    .shrugs_off = shrugs_off,
    .appear = appear,
    .settle = settle,
};
