// The bot's model of the monsters: how they would move during a walk, and what that would cost him.
// Times are seconds from now, and worth is in coins.
#pragma once

#include "games/dungeon/bot/outlook.h"
#include "games/dungeon/bot/planned_thread.h"

enum { FOES_MAX = 6 };
#define HURT_COST 40.0f

typedef struct {
    Vec3 feet;
    float still_until;
    int16_t node;
    bool awake, dead;
} Foe;

// A walk, as it stands after its last step.
typedef struct {
    int16_t node, parent; // the parent is one of the walks of a step less
    int8_t first_side, side;
    int8_t first_run; // the steps before its first turn
    int8_t spin;      // round the circuit
    int8_t laid;      // steps round it
    bool has_closed;  // a loop round the coins
    PlannedThread thread;
    Vec3 feet, velocity; // as he came into its cell
    float time, worth;
    float safe_until, power_until;
    Foe foes[FOES_MAX];
} Walk;

// What is the same for every walk of one length.
typedef struct {
    const Outlook *outlook;
    float speed; // the hero's
    float hurt_cost;
    float weight; // of the step in hand
    int foe_count;
    int sightings[FOES_MAX]; // which one each foe is
} Pursuit;

// Takes as foes the nearest monsters that have a way to him.
void pursuit_begin(Pursuit *pursuit, Walk *start);
// Moves the foes of a walk that is one step longer than `before`, and adds to its worth.
void pursuit_step(const Pursuit *pursuit, const Walk *before, Walk *walk);
