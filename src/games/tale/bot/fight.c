// The bot against the Minotaur, in either form.
#include "games/tale/bot/intent.h"
#include "games/tale/rules/gun.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/minotaur.h"

enum { COURSES = 16, TICKS_PER_CHOICE = 4, FORESIGHT_STEPS = 8 };
static const float FORESIGHT_STEP = 0.1f; // seconds

static float best_range(const TaleWorld *world) {
    return world->tuning.minotaur.warning_range + 2.5f;
}

static float fireball_danger(const TaleState *state, Vec3 chest, float seconds) {
    float berth = state->place == PLACE_CAVE ? 1.8f : 3; // a fan leaves only narrow gaps
    float danger = 0;
    for (int i = 0; i < state->fireball_count; i++) {
        const Missile *fireball = &state->fireballs[i];
        Vec3 from = vec3_along(fireball->position, fireball->velocity, seconds - FORESIGHT_STEP);
        Vec3 to = vec3_along(fireball->position, fireball->velocity, seconds);
        danger += ramp(berth, 0, vec3_distance(chest, nearest_on_segment(from, to, chest)));
    }
    return danger;
}

static float charge_danger(const Minotaur *minotaur, Vec3 feet) {
    Vec3 offset = vec3_turned(vec3_sub(feet, minotaur->feet), -minotaur->yaw);
    return minotaur->mode == INFERNO_CHARGE && offset.z > 0 ? ramp(4, 0, fabsf(offset.x)) : 0;
}

// Where he could be cornered, or would let the guardian heal.
static float ground_cost(const TaleState *state, const TaleWorld *world, Vec3 feet) {
    if (state->place == PLACE_CAVE) {
        const Cave *cave = &world->cave;
        return 1.5f * glm_max(flat_distance(feet, cave->chamber) - cave->chamber_radius + 7, 0);
    }
    float from_treasure = flat_distance(feet, world->island.treasure);
    return 0.8f * glm_max(from_treasure - world->tuning.minotaur.ground_radius + 4, 0) +
           1.5f * glm_max(world->island.treasure.z + 6 - feet.z, 0); // beside the cave
}

// Runs a course in the mind for most of a second, and adds up what is wrong with it.
static float course_cost(const TaleState *state, const TaleWorld *world, Vec3 course, Vec3 way) {
    Place place = state_place(state, world);
    const Minotaur *minotaur = state_guardian(state);
    Mark mark = state->mark;
    bool fighting = vec3_norm(way) == 0;
    float cost = 0;
    for (int step = 1; step <= FORESIGHT_STEPS; step++) {
        mark.velocity = vec3_toward(vec3_flat(mark.velocity),
                                    vec3_scale(course, world->tuning.mark.sprint_speed),
                                    world->tuning.mark.acceleration * FORESIGHT_STEP);
        Vec3 shift = vec3_scale(mark.velocity, FORESIGHT_STEP);
        Vec3 feet = place_sweep(&place, NULL, mark_body(&mark), shift);
        cost += 3 * flat_distance(feet, vec3_add(mark.feet, shift));
        mark.feet = world_ground(world, state->place, feet);
        float distance = flat_distance(mark.feet, minotaur->feet);
        cost += 12 * fireball_danger(state, mark_chest(&mark), (float)step * FORESIGHT_STEP);
        cost += 12 * charge_danger(minotaur, mark.feet);
        cost += fighting ? 0.25f * fabsf(distance - best_range(world)) : 0;
        if (minotaur->mode != MINOTAUR_DEAD) {
            cost += 3 * glm_max(world->tuning.minotaur.warning_range + 1 - distance, 0);
        }
    }
    if (!fighting) {
        return cost - vec3_dot(vec3_sub(mark.feet, state->mark.feet), way);
    }
    cost += ground_cost(state, world, mark.feet);
    return cost + (place_line_is_clear(&place, mark_eye(&mark), minotaur_chest(minotaur)) ? 0 : 3);
}

Vec3 bot_dodge(Bot *bot, const TaleState *state, const TaleWorld *world, Vec3 way) {
    if (state->tick % TICKS_PER_CHOICE == 0 || vec3_norm(bot->course) == 0) {
        Vec3 kept = bot->course;
        float least = FLT_MAX;
        for (int i = 0; i < COURSES; i++) {
            Vec3 course = direction_of(TAU * (float)i / COURSES, 0);
            float cost = course_cost(state, world, course, way) - 0.7f * vec3_dot(course, kept);
            if (cost < least) {
                least = cost;
                bot->course = course;
            }
        }
    }
    return bot->course;
}

// While he is out of range or behind the cave, the way to him comes from the chart.
static Vec3 close_and_dodge(Bot *bot, const TaleState *state, const TaleWorld *world) {
    const Minotaur *minotaur = &state->minotaur;
    Place place = state_place(state, world);
    Vec3 feet = state->mark.feet;
    Vec3 way = v3(0, 0, 0);
    if (flat_distance(feet, minotaur->feet) > world->tuning.minotaur.throw_range + 4 ||
        (!minotaur_is_fighting(minotaur) &&
         !place_line_is_clear(&place, mark_eye(&state->mark), minotaur_chest(minotaur)))) {
        Vec3 marker = world->island.waynet.markers[minotaur->marker].position;
        way = flat_direction_to(feet, bot_way_to(bot, state, world, marker));
    }
    return bot_dodge(bot, state, world, way);
}

static Vec3 head_for(const TaleState *state, const TaleWorld *world, Vec3 point) {
    return flat_distance(state->mark.feet, point) < 0.2f
               ? v3(0, 0, 0)
               : intent_steer(state, world, flat_direction_to(state->mark.feet, point));
}

// Straight toward him or away, whichever keeps the range.
static Vec3 keep_range(const TaleState *state, const TaleWorld *world, float range) {
    Vec3 outward = flat_direction_to(state->minotaur.feet, state->mark.feet);
    float error = flat_distance(state->minotaur.feet, state->mark.feet) - range;
    return fabsf(error) < 1 ? v3(0, 0, 0)
                            : intent_steer(state, world, vec3_scale(outward, error > 0 ? -1 : 1));
}

static Vec3 circle(const TaleState *state, const TaleWorld *world) {
    float error = flat_distance(state->minotaur.feet, state->mark.feet) - best_range(world);
    Vec3 inward = flat_direction_to(state->mark.feet, state->minotaur.feet);
    return intent_steer(state, world,
                        vec3_turned(inward, PI / 2 * (1 - glm_clamp(error / 4, -1, 1))));
}

static Vec3 find_tree(const TaleState *state, const TaleWorld *world) {
    const Island *island = &world->island;
    Vec3 wanted = vec3_lerp(state->mark.feet, island->treasure, 0.45f);
    Vec3 best = state->mark.feet;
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
static Vec3 camp(Bot *bot, const TaleState *state, const TaleWorld *world) {
    if (!bot->has_post) {
        bot->post = find_tree(state, world);
        bot->has_post = true;
    }
    Vec3 behind = flat_direction_to(state->minotaur.feet, bot->post);
    float lean = state->mark.gun.action == GUN_READY ? 50 * DEGREES : 0;
    Vec3 spot = vec3_along(bot->post, vec3_turned(behind, lean), 1.1f);
    return flat_distance(state->mark.feet, spot) > 3
               ? head_for(state, world, spot)
               : vec3_toward(v3(0, 0, 0), vec3_flat(vec3_sub(spot, state->mark.feet)), 1);
}

static Vec3 dance_on_edge(const TaleState *state, const TaleWorld *world) {
    const Minotaur *minotaur = &state->minotaur;
    bool threatened =
        minotaur_is_fighting(minotaur) &&
        flat_distance(minotaur->feet, state->mark.feet) < world->tuning.minotaur.throw_range + 3;
    float radius = threatened ? world->tuning.minotaur.leash_radius + 2
                              : world->tuning.minotaur.ground_radius - 1;
    Vec3 outward = flat_direction_to(world->island.treasure, state->mark.feet);
    return head_for(state, world, vec3_along(world->island.treasure, outward, radius));
}

static Vec3 footwork(Bot *bot, const TaleState *state, const TaleWorld *world) {
    if (state->place == PLACE_CAVE) {
        return bot_dodge(bot, state, world, v3(0, 0, 0));
    }
    switch (bot->plan.tactic) {
    case TACTIC_STAND:
        return keep_range(state, world, best_range(world));
    case TACTIC_SNIPE:
        // It closes until its pellets carry, and then holds its post.
        bot->has_post |= state->minotaur.health < world->tuning.minotaur.health &&
                         flat_distance(state->mark.feet, world->island.treasure) <
                             world->tuning.minotaur.leash_radius;
        return bot->has_post ? v3(0, 0, 0) : head_for(state, world, state->minotaur.feet);
    case TACTIC_CAMP:
        return camp(bot, state, world);
    case TACTIC_CIRCLE:
        return circle(state, world);
    case TACTIC_EDGE:
        return dance_on_edge(state, world);
    default:
        return close_and_dodge(bot, state, world);
    }
}

Intent bot_in_fight(Bot *bot, const TaleState *state, const TaleWorld *world) {
    Place place = state_place(state, world);
    Vec3 eye = mark_eye(&state->mark);
    Vec3 chest = minotaur_chest(state_guardian(state));
    return (Intent){.move = footwork(bot, state, world),
                    .look_at = chest,
                    .buttons = BUTTON_SPRINT,
                    .shoot = vec3_distance(eye, chest) < gun_tuning(state, world)->range &&
                             place_line_is_clear(&place, eye, chest)};
}
