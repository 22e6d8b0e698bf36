#include "games/tale/rules/mark.h"

#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/ground/footing.h"
#include "games/tale/rules/thread/thread.h"

static const float RADIUS = 0.35f;
static const float STANDING_HEIGHT = 1.8f;
static const float CROUCHING_HEIGHT = 1.2f;
static const float STEP_HEIGHT = 0.45f;
static const float BROW = 0.14f;        // from his eyes to the top of his head
static const float EYE_EASING = 0.18f;  // of the way to rest, each tick
static const float FOOTSTEP_LENGTH = 2; // metres
static const float BREADCRUMB_SPACING = 1.2f;
static const float LONGEST_FALL = 3.5f;

Body mark_body(const Mark *mark) {
    return (Body){mark->feet, RADIUS, mark->crouched ? CROUCHING_HEIGHT : STANDING_HEIGHT,
                  STEP_HEIGHT};
}

Vec3 mark_eye(const Mark *mark) {
    return vec3_raised(mark->feet, mark->eye_height);
}

float mark_resting_eye_height(const Mark *mark) {
    return mark_body(mark).height - BROW;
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
    const Mark *mark = tick->mark;
    float sight = watcher.sight * (mark->crouched ? tick->tuning->mark.crouch_visibility : 1);
    return flat_distance(watcher.eye, mark->feet) <= sight &&
           fabsf(angle_wrap(yaw_to(watcher.eye, mark->feet) - watcher.yaw)) <=
               watcher.sight_angle * DEGREES &&
           place_line_is_clear(&tick->place, watcher.eye, mark_eye(mark));
}

void mark_place(Mark *mark, Spot spot) {
    *mark = (Mark){.feet = spot.feet,
                   .yaw = angle_wrap(spot.yaw),
                   .eye_height = STANDING_HEIGHT - BROW,
                   .health = mark->health,
                   .grounded = true,
                   .gun = mark->gun,
                   .held_buttons = mark->held_buttons,
                   .skills = mark->skills};
}

void mark_look(const TaleTick *tick) {
    tick->mark->yaw = input_angle(tick->input.yaw);
    tick->mark->pitch = glm_clamp(input_angle(tick->input.pitch), -MAX_PITCH, MAX_PITCH);
}

typedef struct {
    const TaleState *state;
    const TaleWorld *world;
    const Mark *mark;
} Newcomer;

static Crowd crowd_around(const void *context, Body body) {
    const Newcomer *newcomer = context;
    return mark_crowd(newcomer->state, newcomer->world, newcomer->mark, body);
}

bool mark_has_footing(const Mark *mark, Body body, const TaleState *state, const TaleWorld *world) {
    return footing_is_open(&(Footing){state_place(state, world), .crowd = crowd_around,
                                      &(Newcomer){state, world, mark}},
                           body);
}

void mark_find_footing(Mark *mark, const TaleState *state, const TaleWorld *world) {
    Footing footing = {state_place(state, world), state_level(state, world)->starts[0].spot.feet,
                       crowd_around, &(Newcomer){state, world, mark}};
    mark->feet = footing_find(&footing, mark_body(mark));
}

static Vec3 wanted_velocity(const TaleTick *tick) {
    const Mark *mark = tick->mark;

    float speed = tick->input.buttons & BUTTON_SPRINT ? tick->tuning->mark.sprint_speed
                                                      : tick->tuning->mark.walk_speed;
    if (mark->crouched) {
        speed = tick->tuning->mark.crouch_speed;
    }
    return vec3_scale(input_direction(tick->input), speed);
}

Crowd marks_crowd(const TaleState *state, const Mark *except, Body body) {
    Crowd crowd;
    crowd.count = 0;
    for (const Mark *mark = state->marks; mark < state->marks + state_players(state); mark++) {
        if (mark != except && !spool_is_pulling(state, mark)) {
            crowd_add(&crowd, body, mark_body(mark));
        }
    }
    return crowd;
}

Crowd mark_crowd(const TaleState *state, const TaleWorld *world, const Mark *except, Body body) {
    Crowd crowd = marks_crowd(state, except, body);
    actors_join_crowd(state, state_level(state, world), NULL, body, &crowd);
    return crowd;
}

static void walk(const TaleTick *tick) {
    Mark *mark = tick->mark;
    float grip =
        mark->grounded ? tick->tuning->mark.acceleration : tick->tuning->mark.air_acceleration;
    Vec3 velocity =
        vec3_toward(vec3_flat(mark->velocity), wanted_velocity(tick), grip * TICK_SECONDS);
    Crowd crowd = mark_crowd(tick->state, tick->world, mark, mark_body(mark));
    Vec3 feet =
        place_sweep(&tick->place, &crowd, mark_body(mark), vec3_scale(velocity, TICK_SECONDS));
    Vec3 moved = vec3_sub(feet, mark->feet);
    mark->feet = feet;

    // He keeps only the part of his speed that the obstacles let through.
    velocity = vec3_toward(v3(0, 0, 0), vec3_scale(moved, TICKS_PER_SECOND), vec3_norm(velocity));
    mark->velocity = v3(velocity.x, mark->velocity.y, velocity.z);
}

static void emit_at_feet(const TaleTick *tick, TaleEvent kind, Floor floor) {
    tick_report(tick,
                (Event){.kind = kind, .position = tick->mark->feet, .surface = floor.surface});
}

bool mark_count_stride(Mark *mark) {
    float before = floorf(mark->stride);
    if (mark->grounded) {
        mark->stride += vec3_norm(mark->velocity) * TICK_SECONDS / FOOTSTEP_LENGTH;
    }
    return floorf(mark->stride) > before;
}

static void rise_and_fall(const TaleTick *tick) {
    Mark *mark = tick->mark;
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
    if (mark_count_stride(mark) && !mark->crouched) {
        emit_at_feet(tick, EVENT_FOOTSTEP, floor);
    }
}

// What he could step over from `height` may be in his way lower down. He slides off it, and where
// the gap is too narrow for that, it bears him.
static void clear_descent(const TaleTick *tick, float height) {
    const float graze = 0.005f;
    Mark *mark = tick->mark;
    Body body = mark_body(mark);
    if (body.feet.y >= height || place_overlap(&tick->place, NULL, body) <= graze) {
        return;
    }
    body.feet = place_sweep(&tick->place, NULL, body, v3(0, 0, 0));
    body.feet.y = glm_max(body.feet.y, place_floor(&tick->place, body).height);
    if (place_overlap(&tick->place, NULL, body) <= graze) {
        mark->feet = body.feet;
    } else {
        mark->feet.y = height;
        mark->velocity.y = 0;
        mark->grounded = true;
    }
}

static void drop_breadcrumb(Breadcrumbs *crumbs, Vec3 feet) {
    Vec2 here = v2(feet.x, feet.z);
    if (crumbs->dropped == 0 ||
        glms_vec2_distance(here, crumbs->points[(crumbs->dropped - 1) % MAX_BREADCRUMBS]) >
            BREADCRUMB_SPACING) {
        crumbs->points[crumbs->dropped++ % MAX_BREADCRUMBS] = here;
    }
}

bool mark_heal(const TaleTick *tick, float points) {
    Mark *mark = tick->mark;
    float full = state_difficulty(tick->state, tick->world)->health;
    if (mark->health <= 0 || mark->health >= full) {
        return false;
    }
    mark->health = approach(mark->health, full, points);
    return true;
}

bool mark_is_down_a_pit(const Mark *mark, const Place *place, Spot *way_out) {
    float lip;
    return place->kind->find_pit &&
           place->kind->find_pit(place->shape, mark->feet, &lip, way_out) &&
           mark->feet.y <= lip - LONGEST_FALL;
}

static void fall_into_pit(const TaleTick *tick) {
    Mark *mark = tick->mark;
    Spot way_out;
    if (!mark_is_down_a_pit(mark, &tick->place, &way_out)) {
        return;
    }
    mark_hurt(tick, HARM_FALL, tick->tuning->fall_damage, v3(0, -1, 0));
    if (mark->health > 0) {
        mark_place(mark, way_out);
        mark_find_footing(mark, tick->state, tick->world);
        mark->last_harm = HARM_FALL;
        tick_emit(tick, EVENT_ARRIVED, mark->feet);
    }
}

static void learn(const TaleTick *tick) {
    Mark *mark = tick->mark;
    const bool done[KNOWLEDGE_COUNT] = {
        [KNOWS_TURN] = fabsf(angle_wrap(mark->yaw - tick->state->checkpoint.yaw)) > 20 * DEGREES,
        [KNOWS_WALK] = mark->stride > 1,
        [KNOWS_SPRINT] = (tick->input.buttons & BUTTON_SPRINT) &&
                         vec3_norm(vec3_flat(mark->velocity)) > tick->tuning->mark.walk_speed,
        [KNOWS_RELOAD] = mark->gun.action == GUN_RELOADING};
    for (Knowledge skill = 0; skill < KNOWLEDGE_COUNT; skill++) {
        mark->skills |= done[skill] << skill;
    }
}

void mark_move(const TaleTick *tick) {
    Mark *mark = tick->mark;
    float headroom = place_ceiling(&tick->place, mark_body(mark)) - mark->feet.y;
    mark->crouched =
        (tick->input.buttons & BUTTON_CROUCH) || (mark->crouched && headroom < STANDING_HEIGHT);
    walk(tick);
    float height = mark->feet.y;
    rise_and_fall(tick);
    clear_descent(tick, height);
    mark->eye_height = glm_lerp(mark->eye_height, mark_resting_eye_height(mark), EYE_EASING);
    if (tick->level->temple && tick_player(tick) == 0) {
        drop_breadcrumb(&tick->state->breadcrumbs, mark->feet);
    }
    const Place *place = &tick->place;
    if (place->kind->heals && place->kind->heals(place->shape, mark->feet) &&
        mark_heal(tick, tick->tuning->moss_healing * TICK_SECONDS)) {
        tick_emit(tick, EVENT_HEALING, mark->feet);
    }
    fall_into_pit(tick);
    learn(tick);
}

void mark_hurt(const TaleTick *tick, Harm harm, float damage, Vec3 toward_source) {
    TaleState *state = tick->state;
    Mark *mark = tick->mark;
    if (mark->health > 0 && mark_is_echo(state, mark)) {
        TaleTick turn = tick_for_mark(tick, tick_player(tick));
        echo_hurt(&turn, harm == HARM_LEAP       ? mark->health
                         : harm == HARM_FIREBALL ? damage * tick->tuning->echo.burning
                                                 : damage);
        return;
    }
    if (state->setup.god || mark->health <= 0 || spool_is_pulling(state, mark)) {
        return;
    }
    damage *= state_difficulty(state, tick->world)->damage_taken;
    mark->health = harm == HARM_LEAP ? 0 : glm_max(mark->health - damage, 0);
    mark->last_harm = harm;
    events_add(tick->events, (Event){EVENT_MARK_HURT, mark_chest(mark), toward_source,
                                     .amount = (int)harm, .actor = tick_player(tick)});
}
