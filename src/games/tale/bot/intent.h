// What the bot wants to do in this tick, before that is put as a player's input.
#pragma once

#include "games/tale/bot/mind.h"

typedef struct {
    Vec3 move;    // level; a length of 1 is full speed
    Vec3 look_at; // a point in the world
    int buttons;
    bool shoot; // as soon as the crosshair is on `look_at`
} Intent;

// The way nearest to `direction` that is open for a couple of strides.
Vec3 intent_steer(const Mind *mind, Vec3 direction);
// A step across the line from `threat`, to the side that he is already moving to.
Vec3 intent_sidestep(const Mind *mind, Vec3 threat);
// Stands still, looking ahead.
Intent intent_wait(const Mind *mind);
// Runs to a point, looking where it goes.
Intent intent_run_to(const Mind *mind, Vec3 point);
// Runs up to a thing and uses it.
Intent intent_use(const Mind *mind, const Device *thing);
// The last few strides of any goal: uses its device, or else goes to its place and stays there.
Intent intent_finish(const Mind *mind, Vec3 destination);
// Also reloads, if the gun is half empty.
Intent intent_top_up(const Mind *mind, Intent intent);

// How well it handles the mouse.
typedef struct {
    float turn_rate; // radians a second
    Vec2 aim_error;  // yaw and pitch, while it shoots
} Hand;

Input intent_to_input(const Mind *mind, Intent intent, Hand hand);
