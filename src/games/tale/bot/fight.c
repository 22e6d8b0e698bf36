#include "games/tale/bot/fight.h"

#include "games/tale/bot/feint.h"
#include "games/tale/rules/actors/fugitive.h"
#include "games/tale/rules/actors/inferno.h"
#include "games/tale/rules/actors/minotaur.h"
#include "games/tale/rules/mark.h"

enum { COURSES = 16, TICKS_PER_CHOICE = 4, FORESIGHT_STEPS = 8 };
static const float FORESIGHT_STEP = 0.1f; // seconds
static const float ECHO_BERTH = 11;       // metres, at which a fan has gaps

static const Spawn *spawn_of(const Mind *mind) {
    return actor_spawn(mind->guardian, mind->world);
}

static bool is_second_form(const Mind *mind) {
    return mind->guardian && actor_kind(mind->guardian) == &INFERNO;
}

// The second form's, once he has tied his knot; or NULL.
static const Actor *his_echo(const Mind *mind) {
    bool has_knot = mind->guardian && mind->guardian->guardian.has_knot;
    return has_knot && actor_is_about(mind->guardian + 1) ? mind->guardian + 1 : NULL;
}

static Vec3 chest_of(const Mind *mind) {
    return actor_aim_point(mind->guardian, mind->world);
}

bool fight_is_on(const Mind *mind) {
    Vec3 feet = mind->mark->feet;
    if (!actor_is_about(mind->guardian) || actor_kind(mind->guardian) == &FUGITIVE) {
        return false;
    }
    if (is_second_form(mind)) {
        return inferno_has_in_arena(mind->guardian, mind->world, feet);
    }
    return flat_distance(feet, spawn_of(mind)->home) < mind->world->tuning.minotaur.leash_radius &&
           (mind->level->island ||
            place_line_is_clear(&mind->place, mark_eye(mind->mark), chest_of(mind)));
}

static float best_range(const Mind *mind) {
    return mind->world->tuning.minotaur.warning_range + 2.5f;
}

static float fireball_danger(const Mind *mind, Vec3 chest, float seconds) {
    float berth = is_second_form(mind) ? 1.8f : 3; // a fan leaves only narrow gaps
    float danger = 0;
    for (int i = 0; i < mind->state->fireball_count; i++) {
        const Missile *fireball = &mind->state->fireballs[i];
        Vec3 from = vec3_along(fireball->position, fireball->velocity, seconds - FORESIGHT_STEP);
        Vec3 to = vec3_along(fireball->position, fireball->velocity, seconds);
        danger += ramp(berth, 0, vec3_distance(chest, nearest_on_segment(from, to, chest)));
    }
    return danger;
}

static float charge_danger(const Actor *minotaur, Vec3 feet) {
    Vec3 offset = vec3_turned(vec3_sub(feet, minotaur->feet), -minotaur->yaw);
    return minotaur->mode == INFERNO_CHARGE && offset.z > 0 ? ramp(4, 0, fabsf(offset.x)) : 0;
}

// Where he could be cornered, or would let the guardian heal.
static float ground_cost(const Mind *mind, Vec3 feet) {
    const Spawn *spawn = spawn_of(mind);
    float from_home = flat_distance(feet, spawn->home);
    if (is_second_form(mind)) {
        return 1.5f * glm_max(from_home - spawn->radius + 7, 0);
    }
    Vec3 open_side = flat_direction_to(spawn->home, spawn->post.feet);
    float behind =
        vec3_dot(vec3_along(spawn->home, open_side, 6), open_side) - vec3_dot(feet, open_side);
    return 0.8f * glm_max(from_home - mind->world->tuning.minotaur.ground_radius + 4, 0) +
           1.5f * glm_max(behind, 0);
}

// Runs a course in the mind for most of a second, and adds up what is wrong with it.
static float course_cost(const Mind *mind, Vec3 course, Vec3 way) {

    const Actor *minotaur = mind->guardian;
    Mark mark = *mind->mark;
    bool fighting = minotaur && vec3_norm(way) == 0;
    float cost = 0;
    for (int step = 1; step <= FORESIGHT_STEPS; step++) {
        mark.velocity = vec3_toward(vec3_flat(mark.velocity),
                                    vec3_scale(course, mind->world->tuning.mark.sprint_speed),
                                    mind->world->tuning.mark.acceleration * FORESIGHT_STEP);
        Vec3 shift = vec3_scale(mark.velocity, FORESIGHT_STEP);
        Vec3 feet = place_sweep(&mind->place, NULL, mark_body(&mark), shift);
        cost += 3 * flat_distance(feet, vec3_add(mark.feet, shift));
        mark.feet = place_ground(&mind->place, feet);
        cost += 12 * fireball_danger(mind, mark_chest(&mark), (float)step * FORESIGHT_STEP);
        if (!minotaur) {
            continue;
        }
        float distance = flat_distance(mark.feet, minotaur->feet);
        cost += 12 * charge_danger(minotaur, mark.feet);
        if (his_echo(mind)) {
            cost += 12 * charge_danger(his_echo(mind), mark.feet) +
                    0.5f * glm_max(ECHO_BERTH - flat_distance(mark.feet, his_echo(mind)->feet), 0);
        }
        cost += fighting ? 0.25f * fabsf(distance - best_range(mind)) : 0;
        if (actor_is_about(minotaur)) {
            cost += 3 * glm_max(mind->world->tuning.minotaur.warning_range + 1 - distance, 0);
        }
    }
    if (!fighting) {
        return cost - vec3_dot(vec3_sub(mark.feet, mind->mark->feet), way);
    }
    cost += ground_cost(mind, mark.feet) + feint_cost(mind, mark.feet);
    return cost + (place_line_is_clear(&mind->place, mark_eye(&mark), chest_of(mind)) ? 0 : 3);
}

Vec3 fight_dodge(const Mind *mind, Vec3 way) {
    if (mind->state->tick % TICKS_PER_CHOICE == 0 || vec3_norm(mind->bot->course) == 0) {
        Vec3 kept = mind->bot->course;
        float least = FLT_MAX;
        for (int i = 0; i < COURSES; i++) {
            Vec3 course = direction_of(TAU * (float)i / COURSES, 0);
            float cost = course_cost(mind, course, way) - 0.7f * vec3_dot(course, kept);
            if (cost < least) {
                least = cost;
                mind->bot->course = course;
            }
        }
    }
    return mind->bot->course;
}

// While he is out of range or behind the cave, the way to him comes from the chart.
static Vec3 close_and_dodge(const Mind *mind) {
    const Actor *minotaur = mind->guardian;

    Vec3 feet = mind->mark->feet;
    Vec3 way = v3(0, 0, 0);
    if (flat_distance(feet, minotaur->feet) > mind->world->tuning.minotaur.throw_range + 4 ||
        (!actor_is_fighting(minotaur) &&
         !place_line_is_clear(&mind->place, mark_eye(mind->mark), chest_of(mind)))) {
        Vec3 marker = spawn_of(mind)->waynet->markers[minotaur->guardian.marker].position;
        way = flat_direction_to(
            feet, chart_next(&mind->bot->chart, &mind->place, mind_layout(mind), feet, marker));
    }
    return fight_dodge(mind, way);
}

static Vec3 head_for(const Mind *mind, Vec3 point) {
    return flat_distance(mind->mark->feet, point) < 0.2f
               ? v3(0, 0, 0)
               : intent_steer(mind, flat_direction_to(mind->mark->feet, point));
}

// Straight toward him or away, whichever keeps the range.
static Vec3 keep_range(const Mind *mind, float range) {
    Vec3 outward = flat_direction_to(mind->guardian->feet, mind->mark->feet);
    float error = flat_distance(mind->guardian->feet, mind->mark->feet) - range;
    return fabsf(error) < 1 ? v3(0, 0, 0)
                            : intent_steer(mind, vec3_scale(outward, error > 0 ? -1 : 1));
}

static Vec3 circle(const Mind *mind) {
    float error = flat_distance(mind->guardian->feet, mind->mark->feet) - best_range(mind);
    Vec3 inward = flat_direction_to(mind->mark->feet, mind->guardian->feet);
    return intent_steer(mind, vec3_turned(inward, PI / 2 * (1 - glm_clamp(error / 4, -1, 1))));
}

static Vec3 find_tree(const Mind *mind) {
    const Island *island = mind->level->island;
    Vec3 wanted = vec3_lerp(mind->mark->feet, spawn_of(mind)->home, 0.45f);
    Vec3 best = mind->mark->feet;
    float least = FLT_MAX;
    for (int i = 0; i < island->prop_count; i++) {
        float distance = flat_distance(island->props[i].position, wanted);
        if (prop_is_tree(island->props[i].kind) && distance < least) {
            best = island->props[i].position;
            least = distance;
        }
    }
    return best;
}

// Hides behind the trunk, and leans out whenever the gun is ready.
static Vec3 camp(const Mind *mind) {
    if (!mind->bot->has_post) {
        mind->bot->post = find_tree(mind);
        mind->bot->has_post = true;
    }
    Vec3 behind = flat_direction_to(mind->guardian->feet, mind->bot->post);
    float lean = mind->mark->gun.action == GUN_READY ? 50 * DEGREES : 0;
    Vec3 spot = vec3_along(mind->bot->post, vec3_turned(behind, lean), 1.1f);
    return flat_distance(mind->mark->feet, spot) > 3
               ? head_for(mind, spot)
               : vec3_toward(v3(0, 0, 0), vec3_flat(vec3_sub(spot, mind->mark->feet)), 1);
}

static Vec3 dance_on_edge(const Mind *mind) {
    const Actor *minotaur = mind->guardian;
    bool threatened =
        actor_is_fighting(minotaur) && flat_distance(minotaur->feet, mind->mark->feet) <
                                           mind->world->tuning.minotaur.throw_range + 3;
    float radius = threatened ? mind->world->tuning.minotaur.leash_radius + 2
                              : mind->world->tuning.minotaur.ground_radius - 1;
    Vec3 outward = flat_direction_to(spawn_of(mind)->home, mind->mark->feet);
    return head_for(mind, vec3_along(spawn_of(mind)->home, outward, radius));
}

static Vec3 footwork(const Mind *mind) {
    if (is_second_form(mind) || !mind->level->island) {
        return fight_dodge(mind, v3(0, 0, 0));
    }
    switch (mind->bot->plan.tactic) {
    case TACTIC_STAND:
        return keep_range(mind, best_range(mind));
    case TACTIC_SNIPE:
        // It closes until its pellets carry, and then holds its post.
        mind->bot->has_post |= mind->guardian->health < mind->world->tuning.minotaur.health &&
                               flat_distance(mind->mark->feet, spawn_of(mind)->home) <
                                   mind->world->tuning.minotaur.leash_radius;
        return mind->bot->has_post ? v3(0, 0, 0) : head_for(mind, mind->guardian->feet);
    case TACTIC_CAMP:
        return camp(mind);
    case TACTIC_CIRCLE:
        return circle(mind);
    case TACTIC_EDGE:
        return dance_on_edge(mind);
    default:
        return close_and_dodge(mind);
    }
}

Intent fight(const Mind *mind) {
    Vec3 eye = mark_eye(mind->mark);
    Vec3 chest = chest_of(mind);
    Intent intent = {.move = footwork(mind),
                     .look_at = chest,
                     .buttons = BUTTON_SPRINT | feint_buttons(mind),
                     .shoot =
                         vec3_distance(eye, chest) < state_gun(mind->state, mind->world)->range &&
                         place_line_is_clear(&mind->place, eye, chest)};
    if (mind->bot->plan.tactic == TACTIC_DODGE && !feint_has_opening(mind)) {
        intent.shoot = false;
        return intent_top_up(mind, intent);
    }
    return intent;
}

// It takes off so that the wave passes under the top of the jump.
static bool must_jump(const Mind *mind, const Actor *stomper) {
    const float rise_time = 0.3f;
    const Shockwave *wave = &stomper->guardian.shockwave;
    const Mark *mark = mind->mark;
    float gap = flat_distance(mark->feet, wave->centre) - wave->radius;
    float closing = mind->world->tuning.shockwave.speed -
                    vec3_dot(mark->velocity, flat_direction_to(wave->centre, mark->feet));
    return wave->live && gap > 0 && gap < rise_time * closing &&
           !(mark->held_buttons & BUTTON_JUMP);
}

Intent fight_heed_warnings(const Mind *mind, Intent intent) {
    Attack leap = mind->bot->senses.attacks[ATTACK_LEAP];
    if (must_jump(mind, mind->guardian) || (his_echo(mind) && must_jump(mind, his_echo(mind)))) {
        intent.buttons |= BUTTON_JUMP;
    }
    if (mind->goal && mind->goal->verb == GOAL_FLEE) {
        intent.buttons |= feint_cover_retreat(mind);
    }
    intent.move = leap.under_way && leap.overlooked ? v3(0, 0, 0) : intent.move;
    return intent;
}
