// The casual bot keeps to its limits, and can finish the game.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/missiles.h"
#include "support/tale_stage.h"

static Bot *casual_bot(const Stage *stage, Ending ending) {
    Bot *bot = ARENA_NEW(&test_arena, Bot, 1);
    bot_begin(bot, &test_arena, stage->world, stage->state, (BotPlan){ending, .casual = true});
    return bot;
}

static Senses *senses_of(const Stage *stage) {
    return &casual_bot(stage, ENDING_LEAVE)->senses;
}

TEST(it_sees_a_fireball_a_quarter_of_a_second_late) {
    Stage *stage = stage_plain(DIFFICULTY_NORMAL);
    Senses *senses = senses_of(stage);
    senses_perceive(senses, 0, stage->state, stage->world);
    missiles_throw_fireball(stage->state, v3(0, 20, 0), v3(10, 0, 0));
    int ticks = 0;
    for (; senses_perceive(senses, 0, stage->state, stage->world)->fireball_count == 0; ticks++) {
        assert_true(ticks < TICKS_PER_SECOND);
        stage_step(stage);
    }
    assert_near((float)ticks * TICK_SECONDS, 0.25, 0.001);
    assert_at(senses->belief->fireballs[0].position, stage->state->fireballs[0].position, 0.01);
}

TEST(it_overlooks_one_attack_in_four_and_aims_two_degrees_off) {
    enum { TRIALS = 1000 };
    Stage *stage = stage_plain(DIFFICULTY_NORMAL);
    Senses *senses = senses_of(stage);
    missiles_throw_fireball(stage->state, v3(0, 20, 0), v3(10, 0, 0));
    int overlooked = 0;
    float squares = 0;
    for (int trial = 0; trial < TRIALS; trial++) {
        stage->state->shots_fired++;
        for (int tick = 0; tick < REACTION_TICKS + 2; tick++) {
            stage->minotaur->mode = tick == 0 ? MINOTAUR_THROW : MINOTAUR_RECOVER;
            senses_perceive(senses, 0, stage->state, stage->world);
        }
        overlooked += senses->belief->fireball_count == 0;
        squares += glms_vec2_norm2(senses->aim_error) / 2;
    }
    assert_near(overlooked, TRIALS / 4.0, 45);
    assert_near(sqrtf(squares / TRIALS) / DEGREES, 2, 0.1);
}

// Two temples that differ only round a corner: it cannot know, so it sets off the same way in both.
TEST(it_does_not_know_where_the_balm_is_until_it_has_seen_it) {
    static const char *const MAPS[] = {"T-X- \n - - \n  M  \n", " -X-T\n - - \n  M  \n"};
    Vec3 ends[COUNT_OF(MAPS)];
    for (int i = 0; i < COUNT_OF(MAPS); i++) {
        Stage *stage = stage_temple(MAPS[i]);
        Bot *bot = casual_bot(stage, ENDING_LEAVE);
        while (fabsf(stage->mark->feet.x - temple_centre(stage_level(stage)->temple->map.start).x) <
               TEMPLE_CELL) {
            assert_int_equal(bot_verdict(bot, stage->state, stage->world), OUTCOME_PLAYING);
            stage->input = bot_think(bot, stage->state, stage->world);
            stage_step(stage);
        }
        ends[i] = stage->mark->feet;
        assert_int_equal(bot_play(bot, stage->state, stage->world), OUTCOME_WIN);
    }
    assert_at(ends[0], ends[1], 0);
}

TEST(it_finds_all_seven_stones_for_itself_turning_no_faster_than_once_a_second) {
    for (int seed = 1; seed <= test_seeds(1); seed++) {
        Stage *stage = stage_game((Setup){(uint64_t)seed, DIFFICULTY_NORMAL, .god = true});
        Bot *bot = casual_bot(stage, ENDING_SHATTER);
        while (bot_verdict(bot, stage->state, stage->world) == OUTCOME_PLAYING) {
            stage->input = bot_think(bot, stage->state, stage->world);
            if (stage->state->phase == PHASE_PLAY) {
                float turn = angle_wrap(input_angle(stage->input.yaw) - stage->mark->yaw);
                assert_between(fabsf(turn) / DEGREES * TICKS_PER_SECOND, 0, 360.5);
            }
            stage_step(stage);
        }
        assert_int_equal(stage->state->ending, ENDING_SHATTER);
        arena_release(&test_arena);
    }
}
