// What the bot wants to do in this tick, before that is put as a player's input.
#pragma once

#include "tale/bot/bot.h"

typedef struct {
    Vec3 move;    // level; a length of 1 is full speed
    Vec3 look_at; // a point in the world
    int buttons;
    bool shoot; // as soon as the crosshair is on `look_at`
} Intent;

// The way nearest to `direction` that is open for a couple of strides.
Vec3 intent_steer(const State *state, const World *world, Vec3 direction);
// Runs to a point, looking where it goes.
Intent intent_run_to(const State *state, const World *world, Vec3 point);
// Runs up to a thing and uses it.
Intent intent_use(const State *state, const World *world, Vec3 thing);
Input intent_to_input(Intent intent, const State *state);

Intent bot_in_temple(Bot *bot, const State *state, const World *world);
Intent bot_in_fight(Bot *bot, const State *state, const World *world);
