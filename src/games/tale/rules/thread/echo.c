#include "games/tale/rules/thread/echo.h"

#include "games/tale/rules/actors/actor.h"
#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/gun.h"
#include "games/tale/rules/mark.h"

static const float FRESH_SECONDS = 30; // for which a gleaner can follow its thread

static void adopt(Mark *body, TakePose pose) {
    body->feet = pose.feet;
    body->yaw = pose.yaw;
    body->pitch = pose.pitch;
    body->grounded = pose.grounded;
    body->crouched = pose.crouched;
    body->has_flame = pose.has_flame;
    body->eye_height = mark_resting_eye_height(body);
}

void echo_begin(const TaleTick *tick, const Take *take) {
    TaleState *state = tick->state;
    int chosen = echo_next(state);
    TaleTick turn = tick_for_mark(tick, MAX_PLAYERS + chosen);
    if (turn.mark->health > 0) {
        echo_unravel(&turn);
    }
    state->echoes[chosen] = (Echo){.take = *take};
    state->echoes_made++;
    *turn.mark = (Mark){.health = tick->tuning->echo.health};
    adopt(turn.mark, take->poses[0]);
    tick_report(&turn, (Event){EVENT_ECHO_BEGAN, turn.mark->feet, .amount = chosen});
}

void echo_stop_at(TaleState *state, int echo, TakePose pose) {
    Mark *body = &state->marks[MAX_PLAYERS + echo];
    echo_forget_take(&state->echoes[echo]);
    adopt(body, pose);
    body->velocity = v3(0, 0, 0);
}

static bool can_hit(const TaleTick *tick, const Actor *actor) {
    return actor_is_about(actor) && actor_spawn(actor, tick->world)->level == tick->state->level &&
           place_line_is_clear(&tick->place, mark_eye(tick->mark),
                               actor_aim_point(actor, tick->world));
}

// The creature that he hit, or else the nearest within a cone; NULL for none.
static const Actor *find_victim(const TaleTick *tick, const TakeAct *shot) {
    if (can_hit(tick, &tick->state->actors[shot->victim])) {
        return &tick->state->actors[shot->victim];
    }
    const Actor *nearest = NULL;
    float least = state_gun(tick->state, tick->world)->range;
    float bearing = yaw_to(v3(0, 0, 0), shot->aim);
    EACH_ACTOR(const Actor, actor, tick->state, tick->level) {
        float distance = flat_distance(tick->mark->feet, actor->feet);
        if (distance < least &&
            fabsf(angle_wrap(yaw_to(tick->mark->feet, actor->feet) - bearing)) <
                tick->tuning->echo.cone * DEGREES &&
            can_hit(tick, actor)) {
            nearest = actor;
            least = distance;
        }
    }
    return nearest;
}

static void shoot(const TaleTick *tick, const TakeAct *shot) {
    const Actor *victim = shot->victim == NO_VICTIM ? NULL : find_victim(tick, shot);
    Vec3 eye = mark_eye(tick->mark);
    Vec3 aim = victim ? direction_to(eye, actor_aim_point(victim, tick->world)) : shot->aim;
    tick->mark->gun = (Gun){GUN_FIRING};
    tick_report(tick, (Event){EVENT_ECHO_FIRED, eye, aim});
    gun_discharge(tick, aim);
}

static void use(const TaleTick *tick, const TakeAct *act) {
    EACH_DEVICE(device, tick->world, tick->level) {
        const DeviceKind *kind = device->kind;
        if (kind->use && !kind->needs_player && vec3_distance(device->position, act->aim) == 0 &&
            device_exists(device, tick->state, tick->world) &&
            device_is_ready(device, tick->state, tick->world) &&
            (kind == &WHEEL || // which it takes over from Mark, if he is still at it
             !(kind->is_spent && kind->is_spent(device, *tick_device(tick, device))))) {
            kind->use(tick, device);
        }
    }
}

// It follows poses and not inputs, so nothing that has changed since can turn it aside. Once it has
// stopped, it only looks about as he did.
static void follow_take(const TaleTick *tick, Echo *echo) {
    Mark *body = tick->mark;
    bool is_moving = echo_is_moving(echo);
    TakePose pose = take_pose_at(&echo->take, (float)++echo->clock);
    if (is_moving) {
        // To where he came to rest, which may lie a little past this pose.
        pose.feet = echo_is_moving(echo) ? pose.feet : take_pose_at(&echo->take, FLT_MAX).feet;
        body->velocity =
            vec3_toward(v3(0, 0, 0), vec3_scale(vec3_sub(pose.feet, body->feet), TICKS_PER_SECOND),
                        FASTEST_BODY - 1);
        mark_count_stride(body);
    } else {
        pose.feet = body->feet;
        pose.grounded = body->grounded;
    }
    adopt(body, pose);
    for (const TakeAct *act = echo->take.acts; act < echo->take.acts + echo->take.act_count;
         act++) {
        if (act->tick == echo->clock) {
            (act->kind == ACT_SHOOT ? shoot : use)(tick, act);
        }
    }
}

// One that stands is in the present again: it rides a lift, and falls if its floor does.
static void stand(const TaleTick *tick) {
    Mark *body = tick->mark;
    float floor = place_floor(&tick->place, mark_body(body)).height;
    body->grounded &= body->feet.y - floor <= mark_body(body).step;
    float fall = glm_min(body->velocity.y, 0) - tick->tuning->mark.gravity * TICK_SECONDS;
    body->velocity = v3(0, glm_max(fall, -FASTEST_BODY), 0);
    body->feet.y += body->velocity.y * TICK_SECONDS;
    if (body->grounded || body->feet.y <= floor) {
        body->grounded = true;
        body->feet.y = floor;
        body->velocity.y = 0;
    }
    if (mark_is_down_a_pit(body, &tick->place, &(Spot){0})) {
        echo_unravel(tick);
    }
}

void echoes_step(const TaleTick *tick) {
    for (int i = 0; i < MAX_ECHOES; i++) {
        TaleTick turn = tick_for_mark(tick, MAX_PLAYERS + i);
        Echo *echo = &tick->state->echoes[i];
        if (turn.mark->health <= 0) {
            continue;
        }
        Gun *gun = &turn.mark->gun;
        echo->age += TICK_SECONDS;
        gun->action_time += TICK_SECONDS;
        if (gun->action_time >= state_gun(tick->state, tick->world)->shot_time) {
            *gun = (Gun){GUN_READY};
        }
        bool was_moving = echo_is_moving(echo);
        if (echo->clock < echo->take.ticks) {
            follow_take(&turn, echo);
        } else if (echo->age > FRESH_SECONDS) {
            echo_forget_take(echo);
        }
        if (!was_moving) {
            stand(&turn);
        }
    }
}
