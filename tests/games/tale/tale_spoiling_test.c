// Random input with the thread, begun at every point of the campaign, never leaves Mark inside
// anything or a puzzle spoiled: a bot that takes over still gets through.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/mark.h"
#include "games/tale/rules/settle.h"
#include "games/tale/rules/snapshot.h"
#include "games/tale/rules/tale_rules.h"
#include "games/tale/rules/thread/thread.h"
#include "support/tale_stage.h"

#include <string.h>

enum { WALKS = 125, TICKS_PER_WALK = 8000, TICKS_PER_TRIAL = 97, WALKS_PER_WHOLE_GAME = 10 };
static const float GRAZE = 0.02f;
static const float TETHER = 14; // metres from where it began, so that it stays with the puzzle

// The thread's two buttons are tapped, as a player taps them.
static Input blunder(Random *random, Input last) {
    Input input = stage_random_input(random, last);
    input.buttons &= (uint8_t) ~(BUTTON_THREAD | BUTTON_TRADE);
    input.buttons |= random_chance(random, 0.008f) ? BUTTON_THREAD : 0;
    input.buttons |= random_chance(random, 0.002f) ? BUTTON_TRADE : 0;
    return input;
}

static void check(const Stage *stage, int walk, bool holds, const char *fault) {
    if (!holds) {
        Vec3 feet = stage->mark->feet;
        fail_msg("walk %d, tick %d, %s, goal %s, at %.1f %.1f %.1f: %s", walk, stage->state->tick,
                 stage_level(stage)->name, TALE_RULES.beat(stage->state, stage->world).name,
                 (double)feet.x, (double)feet.y, (double)feet.z, fault);
    }
}

static void wander(Stage *stage, int walk) {
    Random random = {(uint64_t)walk};
    TaleState *state = stage->state;
    Vec3 start = stage->mark->feet;
    for (int tick = 0; tick < TICKS_PER_WALK; tick++) {
        stage->input = blunder(&random, stage->input);
        if (flat_distance(stage->mark->feet, start) > TETHER) {
            stage_aim(stage, start);
        }
        stage_step(stage);
        Place place = state_place(state, stage->world);
        Body body = mark_body(stage->mark);
        check(stage, walk,
              spool_is_pulling(state, stage->mark) ||
                  (place_overlap(&place, NULL, body) <= GRAZE &&
                   body.feet.y >= place_floor(&place, body).height - body.step),
              "Mark is inside something");
        if (tick % TICKS_PER_TRIAL == 0) {
            TaleState *copy = stage_reloaded(stage);
            state_settle(copy, stage->world);
            check(stage, walk, state_hash(copy, stage->world) == state_hash(state, stage->world),
                  "saving and loading changed the game");
        }
    }
}

// To the end of the game, or only of this level, whose sequel other walks cover.
static void take_over(Stage *stage, int walk) {
    Bot bot;
    int level = stage->state->level;
    bot_begin(&bot, &test_arena, stage->world, stage->state, (BotPlan){ENDING_LEAVE});
    Outcome outcome = OUTCOME_PLAYING;
    while (outcome == OUTCOME_PLAYING &&
           (stage->state->level == level || walk % WALKS_PER_WHOLE_GAME == 0)) {
        stage->input = bot_think(&bot, stage->state, stage->world);
        stage_step(stage);
        outcome = bot_verdict(&bot, stage->state, stage->world);
    }
    check(stage, walk, outcome != OUTCOME_LOSE, "the bot died twice");
    check(stage, walk, outcome != OUTCOME_TIMEOUT, "the bot is stuck");
}

static TaleState *new_game(Arena *arena, Bot *bot) {
    TaleState *state = state_new(arena, stage_campaign());
    tale_begin(state, stage_campaign(), (Setup){1, DIFFICULTY_NORMAL});
    bot_begin(bot, arena, stage_campaign(), state, (BotPlan){ENDING_SHATTER});
    return state;
}

TEST(a_million_ticks_of_blundering_spoil_nothing) {
    const TaleWorld *world = stage_campaign();
    Arena arena = {0};
    Bot guide;
    TaleState *state = new_game(&arena, &guide);
    assert_int_equal(bot_play(&guide, state, world), OUTCOME_WIN);
    int length = state->tick;
    int walks = test_seeds(WALKS);
    int echoes = 0;
    state = new_game(&arena, &guide);
    for (int walk = 0; walk < walks; walk++) {
        for (Events events; state->tick < length * walk / walks;) {
            tale_step(state, world, (Input[MAX_PLAYERS]){bot_think(&guide, state, world)}, &events);
        }
        Stage *stage = stage_in(world->levels->name, NULL, state->setup);
        memcpy(stage->state, state, state_size(world));
        stage->state->setup.god = walk % 2;
        wander(stage, walk);
        echoes += stage->state->echoes_made - state->echoes_made;
        take_over(stage, walk);
        arena_release(&test_arena);
    }
    assert_true(echoes > 4 * walks);
    arena_release(&arena);
}
