// What the bot wants to do in this tick, before that is put as a player's input.
#pragma once

#include "games/tale/bot/bot.h"

typedef struct {
    Vec3 move;    // level; a length of 1 is full speed
    Vec3 look_at; // a point in the world
    int buttons;
    bool shoot; // as soon as the crosshair is on `look_at`
} Intent;

// The way nearest to `direction` that is open for a couple of strides.
Vec3 intent_steer(const TaleState *state, const TaleWorld *world, Vec3 direction);
// A step across the line from `threat`, to the side that he is already moving to.
Vec3 intent_sidestep(const TaleState *state, const TaleWorld *world, Vec3 threat);
// Runs to a point, looking where it goes.
Intent intent_run_to(const TaleState *state, const TaleWorld *world, Vec3 point);
// Runs up to a thing and uses it.
Intent intent_use(const TaleState *state, const TaleWorld *world, Vec3 thing);
// The same for one of the world's journal stones.
Intent intent_read(const TaleState *state, const TaleWorld *world, int stone);
// Also reloads, if the gun is half empty.
Intent intent_top_up(const TaleState *state, const TaleWorld *world, Intent intent);

// How well it handles the mouse.
typedef struct {
    float turn_rate; // radians a second
    Vec2 aim_error;  // yaw and pitch, while it shoots
} Hand;

Input intent_to_input(Intent intent, const TaleState *state, Hand hand);

void casual_begin(Casual *casual, Arena *arena, const TaleWorld *world, const TaleState *state);
Intent casual_in_temple(Bot *bot, const TaleState *state, const TaleWorld *world);
Intent casual_on_island(Bot *bot, const TaleState *state, const TaleWorld *world);
// `intent`, but standing still if the casual bot has overlooked the warning of a leap.
Intent casual_heed_warning(const Bot *bot, Intent intent);

// Below this share of his health, a bot goes out of its way to heal Mark.
#define BOT_HURT_SHARE 0.65f
float bot_health_share(const TaleState *state, const TaleWorld *world);

Intent bot_in_cave(Bot *bot, const TaleState *state, const TaleWorld *world);
// The cell that the story sends Mark to next.
Cell bot_temple_goal(const TaleState *state, const TaleWorld *world);
Intent bot_in_temple(Bot *bot, const TaleState *state, const TaleWorld *world);
// Steps into `next` on the way to `goal`. There it reads `stone`, unless that is -1, or lights a
// lamp, or takes the Balm, or leaves.
Intent bot_walk_temple(const TaleState *state, const TaleWorld *world, int stone, Cell goal,
                       Cell next);
// `intent`, or what must come first while a critter is in sight.
Intent bot_fend_off_critters(const Bot *bot, const TaleState *state, const TaleWorld *world,
                             Intent intent);
Intent bot_on_island(Bot *bot, const TaleState *state, const TaleWorld *world);
Intent bot_in_fight(Bot *bot, const TaleState *state, const TaleWorld *world);
// `intent`, or what must come first while prowlers are on him.
Intent bot_fend_off_pack(const TaleState *state, const TaleWorld *world, Intent intent);

// The index of the next journal stone in this place that its ending calls for, or -1.
int bot_next_stone(const Bot *bot, const TaleState *state, const TaleWorld *world);

bool bot_is_in_cove(const TaleState *state, const TaleWorld *world);
Intent bot_travel(Bot *bot, const TaleState *state, const TaleWorld *world, Vec3 goal);
Intent bot_seek_stone(Bot *bot, const TaleState *state, const TaleWorld *world, int stone);
// The point to run straight at next, on the island.
Vec3 bot_way_to(Bot *bot, const TaleState *state, const TaleWorld *world, Vec3 goal);
// The course that is safest from fireballs and the leap while making headway along the level unit
// vector `way`; or, if that is zero, while keeping the Minotaur in range.
Vec3 bot_dodge(Bot *bot, const TaleState *state, const TaleWorld *world, Vec3 way);
