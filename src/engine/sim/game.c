#include "engine/sim/game.h"

const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT] = {"easy", "normal", "hard"};

Vec3 input_direction(Input input) {
    Vec3 move = v3((float)-input.right / 127, 0, (float)input.forward / 127);
    return vec3_scale(vec3_turned(move, input_angle(input.yaw)), 1 / glm_max(vec3_norm(move), 1));
}

Input input_moving(Vec3 move, float yaw) {
    Vec3 local = vec3_turned(move, -yaw);
    return (Input){.forward = (int8_t)roundf(glm_clamp(local.z, -1, 1) * 127),
                   .right = (int8_t)roundf(glm_clamp(-local.x, -1, 1) * 127),
                   .yaw = input_quantise(yaw)};
}

void setup_visit(Serial *serial, Setup *setup) {
    serial_u64(serial, &setup->seed);
    SERIAL_ENUM(serial, &setup->difficulty, DIFFICULTY_COUNT);
    serial_bool(serial, &setup->god);
    if (serial_has(serial, 2)) {
        serial_int(serial, &setup->players, 0, MAX_PLAYERS);
    }
}
