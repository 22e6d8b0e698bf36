// One game in progress: it turns passing time into ticks, from the player's input or a bot's.
#pragma once

#include "app/controls.h"
#include "tale/bot/bot.h"
#include "tale/view/view.h"

typedef struct {
    const World *world;
    View *view;
    State *before, *state;
    Controls controls;
    Input command; // from a screen, waiting for the next tick
    float unspent; // seconds not yet turned into a tick
    bool bot_plays;
    Bot bot;
    Arena bot_arena;
} Session;

// Lasts until `arena` is released.
Session *session_new(Arena *arena, const World *world, View *view);
// The player plays unless there is a `plan`.
void session_begin(Session *session, Setup setup, const BotPlan *plan);
void session_advance(Session *session, const Frame *frame);
Moment session_moment(const Session *session);
