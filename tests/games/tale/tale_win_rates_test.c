// The casual bot, on one life and without god mode, wins as often as each difficulty aims for.
#include "games/tale/bot/bot.h"
#include "support/tale_stage.h"

static void assert_wins(Difficulty difficulty, int least_percent, int most_percent) {
    if (SANITIZED) { // tale_campaign plays a whole game there
        skip();
    }
    const TaleWorld *world = stage_campaign();
    int games = test_seeds(40);
    int wins = 0;
    for (int seed = 1; seed <= games; seed++) {
        TaleState *state = state_new(&test_arena, world);
        Bot bot;
        tale_begin(state, world, (Setup){(uint64_t)seed, difficulty});
        bot_begin(&bot, &test_arena, world, state, (BotPlan){ENDING_LEAVE, .casual = true});
        Outcome outcome = bot_play(&bot, state, world);
        assert_int_not_equal(outcome, OUTCOME_TIMEOUT);
        wins += outcome == OUTCOME_WIN;
        arena_release(&test_arena);
    }
    print_message("%s: %d of %d\n", DIFFICULTY_NAMES[difficulty], wins, games);
    assert_between(100.0 * wins / games, least_percent, most_percent);
}

TEST(on_easy_it_nearly_always_wins) {
    assert_wins(DIFFICULTY_EASY, 90, 100);
}

TEST(on_normal_it_wins_a_little_more_often_than_not) {
    assert_wins(DIFFICULTY_NORMAL, 45, 75);
}

TEST(on_hard_it_sometimes_wins) {
    assert_wins(DIFFICULTY_HARD, 10, 35);
}
