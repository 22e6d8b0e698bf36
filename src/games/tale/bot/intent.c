#include "games/tale/bot/intent.h"

#include "games/tale/rules/gun.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/story.h"

static const float ON_TARGET = 0.5f * DEGREES;

Vec3 intent_steer(const TaleState *state, const TaleWorld *world, Vec3 direction) {
    const float probe = 1.5f;
    Place place = state_place(state, world);
    Body body = mark_body(&state->mark);
    body.step *= 3; // a flight of steps is no obstacle
    for (int attempt = 0; attempt < 12; attempt++) {
        int notches = (attempt + 1) / 2;
        Vec3 way = vec3_turned(direction, (float)(attempt % 2 ? notches : -notches) * 20 * DEGREES);
        Vec3 end = place_sweep(&place, NULL, body, vec3_scale(way, probe));
        if (vec3_dot(vec3_sub(end, body.feet), way) > 0.9f * probe) {
            return way;
        }
    }
    return direction;
}

Vec3 intent_sidestep(const TaleState *state, const TaleWorld *world, Vec3 threat) {
    Vec3 across = vec3_turned(flat_direction_to(threat, state->mark.feet), PI / 2);
    return intent_steer(state, world,
                        vec3_scale(across, vec3_dot(across, state->mark.velocity) < 0 ? -1 : 1));
}

Intent intent_run_to(const TaleState *state, const TaleWorld *world, Vec3 point) {
    Vec3 direction = flat_direction_to(state->mark.feet, point);
    return (Intent){.move = intent_steer(state, world, direction),
                    .look_at = vec3_along(mark_eye(&state->mark), direction, 10),
                    .buttons = BUTTON_SPRINT};
}

Intent intent_use(const TaleState *state, const TaleWorld *world, Vec3 thing) {
    Intent intent = {.move = flat_direction_to(state->mark.feet, thing),
                     .look_at = vec3_raised(thing, 1.5f)};
    Usable usable = story_usable(state, world);
    if (usable != USABLE_NONE && usable != USABLE_LOCKED_EXIT && usable != USABLE_STONE &&
        !(state->held_buttons & BUTTON_USE)) {
        intent.buttons = BUTTON_USE;
    }
    return intent;
}

Intent intent_read(const TaleState *state, const TaleWorld *world, int stone) {
    Vec3 foot = world->stones[stone].position;
    bool ready = story_usable(state, world) == USABLE_STONE && !(state->held_buttons & BUTTON_USE);
    return (Intent){.move = flat_direction_to(state->mark.feet, foot),
                    .look_at = vec3_raised(foot, 1),
                    .buttons = ready ? BUTTON_USE : 0};
}

Intent intent_top_up(const TaleState *state, const TaleWorld *world, Intent intent) {
    if (2 * state->mark.gun.shells <= (int)gun_tuning(state, world)->shells) {
        intent.buttons |= BUTTON_RELOAD;
    }
    return intent;
}

Input intent_to_input(Intent intent, const TaleState *state, Hand hand) {
    const Mark *mark = &state->mark;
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
    if (held_up && state->tick % 30 == 0) {
        intent.buttons |= BUTTON_JUMP;
    }
    Input input = input_moving(intent.move, yaw);
    input.pitch = input_quantise(pitch);
    input.buttons = (uint8_t)intent.buttons;
    return input;
}
