#include "games/tale/rules/mark.h"

#include "games/tale/rules/critter.h"
#include "games/tale/rules/footing.h"
#include "games/tale/rules/minotaur.h"
#include "games/tale/rules/prowler.h"

static const float RADIUS = 0.35f;
static const float STANDING_HEIGHT = 1.8f;
static const float CROUCHING_HEIGHT = 1.2f;
static const float STEP_HEIGHT = 0.45f;
static const float BROW = 0.14f;        // from his eyes to the top of his head
static const float EYE_EASING = 0.18f;  // of the way to rest, each tick
static const float FOOTSTEP_LENGTH = 2; // metres
static const float KNOT_SPACING = 1.2f;
static const float LONGEST_FALL = 3.5f;
static const float RUN_UP = 3.5f; // from where he climbs out to the lip

Body mark_body(const Mark *mark) {
    return (Body){mark->feet, RADIUS, mark->crouched ? CROUCHING_HEIGHT : STANDING_HEIGHT,
                  STEP_HEIGHT};
}

Vec3 mark_eye(const Mark *mark) {
    return vec3_raised(mark->feet, mark->eye_height);
}

Vec3 mark_chest(const Mark *mark) {
    return vec3_raised(mark->feet, 0.7f * mark_body(mark).height);
}

float mark_distance(const Mark *mark, Vec3 point) {
    Vec3 knees = vec3_raised(mark->feet, RADIUS);
    Vec3 head = vec3_raised(mark->feet, mark_body(mark).height - RADIUS);
    return vec3_distance(point, nearest_on_segment(knees, head, point)) - RADIUS;
}

bool mark_is_seen(const TaleTick *tick, Watcher watcher) {
    const Mark *mark = &tick->state->mark;
    float sight = watcher.sight * (mark->crouched ? tick->tuning->mark.crouch_visibility : 1);
    return flat_distance(watcher.eye, mark->feet) <= sight &&
           fabsf(angle_wrap(yaw_to(watcher.eye, mark->feet) - watcher.yaw)) <=
               watcher.sight_angle * DEGREES &&
           place_line_is_clear(&tick->place, watcher.eye, mark_eye(mark));
}

void mark_place(Mark *mark, Vec3 feet, float yaw) {
    *mark = (Mark){.feet = feet,
                   .yaw = angle_wrap(yaw),
                   .eye_height = STANDING_HEIGHT - BROW,
                   .health = mark->health,
                   .grounded = true,
                   .gun = mark->gun};
}

void mark_look(const TaleTick *tick) {
    tick->state->mark.yaw = input_angle(tick->input.yaw);
    tick->state->mark.pitch = glm_clamp(input_angle(tick->input.pitch), -MAX_PITCH, MAX_PITCH);
}

static Vec3 wanted_velocity(const TaleTick *tick) {
    const Mark *mark = &tick->state->mark;

    float speed = tick->input.buttons & BUTTON_SPRINT ? tick->tuning->mark.sprint_speed
                                                      : tick->tuning->mark.walk_speed;
    if (mark->crouched) {
        speed = tick->tuning->mark.crouch_speed;
    }
    return vec3_scale(input_direction(tick->input), speed);
}

Crowd mark_crowd(const TaleState *state, Body body) {
    Crowd crowd = {.count = 0};
    if (state->place == PLACE_ISLAND) {
        prowlers_join_crowd(state, NULL, body, &crowd);
    } else {
        critters_join_crowd(state, state->place, NULL, body, &crowd);
    }
    if (state->place != PLACE_TEMPLE && state_guardian(state)->mode != MINOTAUR_DEAD) {
        crowd_add(&crowd, body, minotaur_body(state_guardian(state)));
    }
    return crowd;
}

static void walk(const TaleTick *tick) {
    Mark *mark = &tick->state->mark;
    float grip =
        mark->grounded ? tick->tuning->mark.acceleration : tick->tuning->mark.air_acceleration;
    Vec3 velocity =
        vec3_toward(vec3_flat(mark->velocity), wanted_velocity(tick), grip * TICK_SECONDS);
    Crowd crowd = mark_crowd(tick->state, mark_body(mark));
    Vec3 feet =
        place_sweep(&tick->place, &crowd, mark_body(mark), vec3_scale(velocity, TICK_SECONDS));
    Vec3 moved = vec3_sub(feet, mark->feet);
    mark->feet = feet;

    // He keeps only the part of his speed that the obstacles let through.
    velocity = vec3_toward(v3(0, 0, 0), vec3_scale(moved, TICKS_PER_SECOND), vec3_norm(velocity));
    mark->velocity = v3(velocity.x, mark->velocity.y, velocity.z);
}

static void emit_at_feet(const TaleTick *tick, TaleEvent kind, Floor floor) {
    events_add(tick->events,
               (Event){.kind = kind, .position = tick->state->mark.feet, .surface = floor.surface});
}

static void rise_and_fall(const TaleTick *tick) {
    Mark *mark = &tick->state->mark;
    Body body = mark_body(mark);
    Floor floor = place_floor(&tick->place, body);
    float gravity = tick->tuning->mark.gravity;
    if (mark->grounded && (tick->pressed & BUTTON_JUMP)) {
        mark->grounded = false;
        mark->velocity.y = sqrtf(2 * gravity * tick->tuning->mark.jump_height);
        emit_at_feet(tick, EVENT_JUMPED, floor);
    }
    mark->grounded &= mark->feet.y - floor.height <= body.step;
    if (!mark->grounded) {
        float highest = place_ceiling(&tick->place, body) - body.height;
        mark->feet.y += (mark->velocity.y - gravity * TICK_SECONDS / 2) * TICK_SECONDS;
        mark->velocity.y -= gravity * TICK_SECONDS;
        if (mark->feet.y > highest) {
            mark->feet.y = highest;
            mark->velocity.y = glm_min(mark->velocity.y, 0);
        }
        if (mark->feet.y <= floor.height && mark->velocity.y <= 0) {
            mark->grounded = true;
            mark->velocity.y = 0;
            emit_at_feet(tick, EVENT_LANDED, floor);
        }
    }
    if (mark->grounded || mark->feet.y < floor.height) {
        float rise = floor.height - mark->feet.y;
        mark->eye_height -= fabsf(rise) > body.step / 3 ? rise : 0; // a step, and not a slope
        mark->feet.y = floor.height;
    }
    if (mark->grounded) {
        float before = floorf(mark->stride);
        mark->stride += vec3_norm(mark->velocity) * TICK_SECONDS / FOOTSTEP_LENGTH;
        if (floorf(mark->stride) > before && !mark->crouched) {
            emit_at_feet(tick, EVENT_FOOTSTEP, floor);
        }
    }
}

static void pay_out_thread(Thread *thread, Vec3 feet) {
    Vec2 here = v2(feet.x, feet.z);
    if (thread->tied == 0 ||
        glms_vec2_distance(here, thread->knots[(thread->tied - 1) % THREAD_KNOTS]) > KNOT_SPACING) {
        thread->knots[thread->tied++ % THREAD_KNOTS] = here;
    }
}

static bool is_on_moss(const TaleState *state, const TaleWorld *world) {
    Vec3 feet = state->mark.feet;
    if (state->place == PLACE_TEMPLE) {
        return temple_map_tile(&world->temple, temple_cell_at(feet)) == TILE_HEALING_MOSS;
    }
    bool on_moss = false;
    for (int i = 0; i < world->cave.moss_count && state->place == PLACE_CAVE; i++) {
        on_moss |= flat_distance(feet, world->cave.moss[i]) < CAVE_MOSS_RADIUS;
    }
    return on_moss;
}

static void rest_on_moss(const TaleTick *tick) {
    TaleState *state = tick->state;
    Mark *mark = &state->mark;
    float full = state_difficulty(state, tick->world)->health;
    if (mark->health < full && is_on_moss(state, tick->world)) {
        mark->health = approach(mark->health, full, tick->tuning->moss_healing * TICK_SECONDS);
        tick_emit(tick, EVENT_HEALING, mark->feet);
    }
}

static void feel_barrier(const TaleTick *tick) {
    Mark *mark = &tick->state->mark;
    bool in_cave = tick->state->place == PLACE_CAVE;
    Vec3 treasure = in_cave ? tick->world->cave.altar : tick->world->island.treasure;
    float gap = flat_distance(mark->feet, treasure) - ISLAND_BARRIER_RADIUS - RADIUS;
    bool touching =
        (tick->state->features & (in_cave ? FEATURE_ALTAR_BARRIER : FEATURE_BARRIER)) && gap < 0.1f;
    if (touching && !mark->at_barrier) {
        Vec3 inward = flat_direction_to(mark->feet, treasure);
        tick_emit(tick, EVENT_BARRIER_TOUCHED, vec3_along(mark_chest(mark), inward, RADIUS + gap));
    }
    mark->at_barrier = touching;
}

// If he lives he climbs out on the near side, so that a fall never gains ground or strands him.
static void fall_into_chasm(const TaleTick *tick) {
    TaleState *state = tick->state;
    Mark *mark = &state->mark;
    const Crossing *chasm = cave_chasm_at(&tick->world->cave, mark->feet);
    if (!chasm || mark->feet.y > chasm->middle.y - LONGEST_FALL) {
        return;
    }
    mark_hurt(tick, HARM_FALL, tick->tuning->fall_damage, v3(0, -1, 0));
    if (mark->health > 0) {
        Vec3 lip = cave_ground(&tick->world->cave, crossing_approach(chasm, RUN_UP));
        mark_place(mark, lip, yaw_to(lip, chasm->middle));
        Footing footing = {tick->world, PLACE_CAVE, state->features, state};
        mark->feet = footing_find(&footing, mark_body(mark));
        mark->last_harm = HARM_FALL;
        tick_emit(tick, EVENT_ARRIVED, mark->feet);
    }
}

void mark_move(const TaleTick *tick) {
    Mark *mark = &tick->state->mark;
    float headroom = place_ceiling(&tick->place, mark_body(mark)) - mark->feet.y;
    mark->crouched =
        (tick->input.buttons & BUTTON_CROUCH) || (mark->crouched && headroom < STANDING_HEIGHT);
    walk(tick);
    rise_and_fall(tick);
    mark->eye_height = glm_lerp(mark->eye_height, mark_body(mark).height - BROW, EYE_EASING);
    if (tick->state->place == PLACE_TEMPLE) {
        pay_out_thread(&tick->state->thread, mark->feet);
    } else {
        feel_barrier(tick);
    }
    rest_on_moss(tick);
    if (tick->state->place == PLACE_CAVE) {
        fall_into_chasm(tick);
    }
}

void mark_hurt(const TaleTick *tick, Harm harm, float damage, Vec3 toward_source) {
    TaleState *state = tick->state;
    Mark *mark = &state->mark;
    if (state->setup.god || mark->health <= 0) {
        return;
    }
    damage *= state_difficulty(state, tick->world)->damage_taken;
    mark->health = harm == HARM_LEAP ? 0 : glm_max(mark->health - damage, 0);
    mark->last_harm = harm;
    events_add(tick->events,
               (Event){EVENT_MARK_HURT, mark_chest(mark), toward_source, .amount = (int)harm});
}
