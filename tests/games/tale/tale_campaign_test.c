// Whole games of today's campaign: they can be won, they need the thread, and they are not padded.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/tale_rules.h"
#include "support/tale_stage.h"

#include <string.h>

static TaleState *new_game(Setup setup) {
    TaleState *state = state_new(&test_arena, stage_campaign());
    tale_begin(state, stage_campaign(), setup);
    return state;
}

static Bot *new_bot(const TaleState *state, BotPlan plan) {
    Bot *bot = ARENA_NEW(&test_arena, Bot, 1);
    bot_begin(bot, &test_arena, stage_campaign(), state, plan);
    return bot;
}

static void step(Bot *bot, TaleState *state) {
    Events events;
    tale_step(state, stage_campaign(),
              (Input[MAX_PLAYERS]){bot_think(bot, state, stage_campaign())}, &events);
}

TEST(the_expert_reaches_every_ending_on_every_difficulty) {
    const int endings = ENDING_COUNT - 1;
    for (int seed = 0; seed < test_seeds(endings * DIFFICULTY_COUNT); seed++) {
        TaleState *state = new_game((Setup){(uint64_t)seed, seed % DIFFICULTY_COUNT});
        BotPlan plan = {ENDING_SHATTER - seed % endings};
        if (bot_play(new_bot(state, plan), state, stage_campaign()) != OUTCOME_WIN) {
            fail_msg("seed %d ended in %s", seed, TALE_RULES.beat(state, stage_campaign()).name);
        }
        assert_int_equal(state->ending, plan.ending);
        assert_true(state->echoes_made >= 10 && state->trades > 0);
        arena_release(&test_arena);
    }
}

TEST(without_the_thread_not_even_a_god_gets_off_the_island) {
    for (int casual = 0; casual < 2; casual++) {
        TaleState *state = new_game((Setup){1, DIFFICULTY_EASY, .god = true});
        Bot *bot =
            new_bot(state, (BotPlan){ENDING_LEAVE, .casual = casual, .without_thread = true});
        while (state->tick < 10 * 60 * TICKS_PER_SECOND) {
            step(bot, state);
        }
        assert_string_equal(state_level(state, stage_campaign())->name, "ubin");
        assert_int_equal(state->echoes_made, 0);
        assert_false(state->has_balm);
    }
}

TEST(no_kind_of_play_fills_the_casual_bots_game) {
    static const char *const KINDS[] = {"waves", "story",   "travel", "puzzle",
                                        "fight", "stealth", "chase",  "boss"};
    int ticks[COUNT_OF(KINDS)] = {0};
    TaleState *state = new_game((Setup){1, DIFFICULTY_NORMAL, .god = true});
    Bot *bot = new_bot(state, (BotPlan){ENDING_LEAVE, .casual = true});
    while (bot_verdict(bot, state, stage_campaign()) == OUTCOME_PLAYING) {
        const char *kind = TALE_RULES.beat(state, stage_campaign()).kind;
        for (int i = 0; i < COUNT_OF(KINDS); i++) {
            ticks[i] += strcmp(kind, KINDS[i]) == 0;
        }
        step(bot, state);
    }
    assert_int_equal(state->phase, PHASE_ENDED);
    for (int i = 0; i < COUNT_OF(KINDS); i++) {
        print_message("%s: %d%%\n", KINDS[i], 100 * ticks[i] / state->tick);
        assert_between(100.0 * ticks[i] / state->tick, 0, i == 0 ? 15 : 40);
    }
    assert_between(state->kills, 1, 130);
}
