// What a player, or a bot, does in one tick. Nothing else reaches the rules.
#pragma once

#include "core/maths.h"

enum { TICKS_PER_SECOND = 60 };
#define TICK_SECONDS (1.0f / TICKS_PER_SECOND)

// Short of straight up or down.
#define MAX_PITCH (85 * DEGREES)

enum {
    BUTTON_FIRE = 1 << 0,
    BUTTON_JUMP = 1 << 1,
    BUTTON_SPRINT = 1 << 2,
    BUTTON_CROUCH = 1 << 3,
    BUTTON_RELOAD = 1 << 4,
    BUTTON_USE = 1 << 5,
};

// For the moments when Mark is not walking about.
typedef enum {
    COMMAND_NONE,
    COMMAND_CONTINUE,  // past a cutscene, or from game over to the last checkpoint
    COMMAND_CHOOSE,    // the Ending in `argument`
    COMMAND_TURN,      // the dial in `argument`, clockwise
    COMMAND_TURN_BACK, // the same, anticlockwise
    COMMAND_RESET_DIALS,
    COMMAND_HINT,
    COMMAND_STEP_BACK,
} Command;

typedef struct {
    int8_t forward, right; // 127 is full speed
    int16_t yaw, pitch;    // absolute; 32768 is half a turn
    uint8_t buttons;
    uint8_t command;
    uint8_t argument;
} Input;

static inline int16_t input_quantise(float angle) {
    return (int16_t)int_clamp((int)roundf(angle_wrap(angle) / PI * 32768), INT16_MIN, INT16_MAX);
}

static inline float input_angle(int16_t quantised) {
    return (float)quantised * (PI / 32768);
}
