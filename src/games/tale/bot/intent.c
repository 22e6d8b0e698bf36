#include "games/tale/bot/intent.h"

#include "games/tale/rules/devices/device.h"
#include "games/tale/rules/mark.h"

static const float ON_TARGET = 0.5f * DEGREES;

Vec3 intent_steer(const Mind *mind, Vec3 direction) {
    const float probe = 1.5f;

    Body body = mark_body(mind->mark);
    body.step *= 3; // a flight of steps is no obstacle
    for (int attempt = 0; attempt < 12; attempt++) {
        int notches = (attempt + 1) / 2;
        Vec3 way = vec3_turned(direction, (float)(attempt % 2 ? notches : -notches) * 20 * DEGREES);
        Vec3 end = place_sweep(&mind->place, NULL, body, vec3_scale(way, probe));
        if (vec3_dot(vec3_sub(end, body.feet), way) > 0.9f * probe) {
            return way;
        }
    }
    return direction;
}

// A cave's chasms are looked out for elsewhere.
static bool leads_off_a_ledge(const Mind *mind, Vec3 way) {
    Body ahead = mark_body(mind->mark);
    ahead.feet = vec3_along(ahead.feet, way, 1.2f);
    return mind->level->temple && place_room(&mind->place, ahead.feet) > 0 &&
           place_floor(&mind->place, ahead).height < ahead.feet.y - 1;
}

Vec3 intent_sidestep(const Mind *mind, Vec3 threat) {
    Vec3 across = vec3_turned(flat_direction_to(threat, mind->mark->feet), PI / 2);
    Vec3 way =
        intent_steer(mind, vec3_scale(across, vec3_dot(across, mind->mark->velocity) < 0 ? -1 : 1));
    return leads_off_a_ledge(mind, way) ? v3(0, 0, 0) : way;
}

Intent intent_run_to(const Mind *mind, Vec3 point) {
    Vec3 direction = flat_direction_to(mind->mark->feet, point);
    return (Intent){.move = intent_steer(mind, direction),
                    .look_at = vec3_along(mark_eye(mind->mark), direction, 10),
                    .buttons = BUTTON_SPRINT};
}

Intent intent_wait(const Mind *mind) {
    return (Intent){.look_at = vec3_along(vec3_raised(mind->mark->feet, 1.5f),
                                          direction_of(mind->mark->yaw, 0), 10)};
}

Intent intent_use(const Mind *mind, const Device *thing) {
    const Device *in_reach = device_to_use(mind->mark, mind->state, mind->world);
    bool is_ready =
        in_reach && in_reach->kind == thing->kind && !(mind->mark->held_buttons & BUTTON_USE);
    return (Intent){.move = flat_direction_to(mind->mark->feet, thing->position),
                    .look_at = vec3_raised(thing->position, thing->kind == &STONE ? 1 : 1.5f),
                    .buttons = is_ready ? BUTTON_USE : 0};
}

Intent intent_finish(const Mind *mind, Vec3 destination) {
    const float there = 0.4f; // metres
    const Device *thing = mind_thing_to_use(mind);
    if (thing) {
        return intent_use(mind, thing);
    }
    return flat_distance(mind->mark->feet, destination) < there ? intent_wait(mind)
                                                                : intent_run_to(mind, destination);
}

Intent intent_top_up(const Mind *mind, Intent intent) {
    if (2 * mind->mark->gun.shells <= (int)state_gun(mind->state, mind->world)->shells) {
        intent.buttons |= BUTTON_RELOAD;
    }
    return intent;
}

Input intent_to_input(const Mind *mind, Intent intent, Hand hand) {
    const Mark *mark = mind->mark;
    Vec2 error = intent.shoot ? hand.aim_error : v2(0, 0);
    Vec2 turn = v2(angle_wrap(yaw_to(mark_eye(mark), intent.look_at) + error.x - mark->yaw),
                   pitch_to(mark_eye(mark), intent.look_at) + error.y - mark->pitch);
    float left = glms_vec2_norm(turn);
    // With nothing to shoot it eases into the turn, as a hand on a mouse does.
    float step = glm_min(hand.turn_rate * TICK_SECONDS, intent.shoot ? left : left / 8);
    turn = glms_vec2_scale(turn, left > 0 ? step / left : 0);
    float yaw = angle_wrap(mark->yaw + turn.x);
    float pitch = mark->pitch + turn.y;
    if (intent.shoot && left - step < ON_TARGET) {
        intent.buttons |= BUTTON_FIRE;
    }
    bool held_up = vec3_norm(intent.move) > 0.9f && vec3_norm(mark->velocity) < 0.5f;
    if (held_up && mind->state->tick % 30 == 0) {
        intent.buttons |= BUTTON_JUMP;
    }
    Input input = input_moving(intent.move, yaw);
    input.pitch = input_quantise(pitch);
    input.buttons = (uint8_t)intent.buttons;
    return input;
}
