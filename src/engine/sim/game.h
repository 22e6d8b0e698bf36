// What the rules of every game have in common: the tick, the input, and how a game is set up.
#pragma once

#include "engine/core/serial.h"

enum { TICKS_PER_SECOND = 60, MAX_PLAYERS = 2 };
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
    BUTTON_THREAD = 1 << 6,
    BUTTON_TRADE = 1 << 7,
};

// What a player, or a bot, does in one tick. Nothing else reaches the rules.
typedef struct {
    int8_t forward, right; // 127 is full speed
    int16_t yaw, pitch;    // absolute; 32768 is half a turn
    uint8_t buttons;
    // A choice on a screen; each game has its own. With no command, `argument` records the game
    // speed, and the rules ignore it.
    uint8_t command, argument;
} Input;

static inline int16_t input_quantise(float angle) {
    return (int16_t)int_clamp((int)roundf(angle_wrap(angle) / PI * 32768), INT16_MIN, INT16_MAX);
}

static inline float input_angle(int16_t quantised) {
    return (float)quantised * (PI / 32768);
}

// The level way that the input asks to go, of length 1 at most.
Vec3 input_direction(Input input);
// The input that faces `yaw` and goes that way.
Input input_moving(Vec3 move, float yaw);

typedef enum { DIFFICULTY_EASY, DIFFICULTY_NORMAL, DIFFICULTY_HARD, DIFFICULTY_COUNT } Difficulty;
extern const char *const DIFFICULTY_NAMES[DIFFICULTY_COUNT];

typedef struct {
    uint64_t seed;
    Difficulty difficulty;
    bool god;
    int players; // 0 means one
} Setup;

static inline int setup_players(Setup setup) {
    return int_clamp(setup.players, 1, MAX_PLAYERS);
}

void setup_visit(Serial *serial, Setup *setup);

// Of a bot's game.
typedef enum { OUTCOME_PLAYING, OUTCOME_WIN, OUTCOME_LOSE, OUTCOME_TIMEOUT } Outcome;

// Whether a timer that has just been advanced passed `moment` in this tick.
static inline bool just_passed(float time, float moment) {
    return time >= moment - TICK_SECONDS / 4 && time < moment + TICK_SECONDS * 3 / 4;
}
