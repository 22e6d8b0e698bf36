// The night at the dig, with which a new game begins.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/story/prologue.h"
#include "support/tale_stage.h"

static Stage *new_game(void) {
    Stage *stage = stage_in("dig", NULL, (Setup){.seed = 1});
    tale_begin(stage->state, stage->world, (Setup){.seed = 1});
    return stage;
}

static void assert_opening(const Stage *stage) {
    assert_int_equal(stage->state->phase, PHASE_SCENE);
    assert_string_equal(stage->world->scenes[stage->state->scene].name, "opening");
    assert_string_equal(stage_level(stage)->name, "ubin");
    assert_int_equal(stage->state->play_ticks, 0);
}

// Gives the seconds that it takes.
static float play_it_out(Stage *stage, bool is_casual) {
    Bot *bot = ARENA_NEW(&test_arena, Bot, 1);
    bot_begin(bot, &test_arena, stage->world, stage->state,
              (BotPlan){ENDING_LEAVE, .casual = is_casual});
    int ticks = 0;
    for (; prologue_is_playing(stage->state, stage->world) && ticks < 120 * TICKS_PER_SECOND;
         ticks++) {
        stage->input = bot_think(bot, stage->state, stage->world);
        stage_step(stage);
    }
    assert_opening(stage);
    return (float)ticks * TICK_SECONDS;
}

TEST(it_takes_about_a_minute_in_which_ivy_says_her_piece) {
    for (int is_casual = 0; is_casual < 2; is_casual++) {
        Stage *stage = new_game();
        assert_between(play_it_out(stage, is_casual), 50, 80);
        EACH_DEVICE(line, stage->world, stage->world->levels) {
            assert_true(line->kind != &SPEECH || text_is(line->name.text, "tea") ||
                        text_is(line->name.text, "here") ||
                        device_state(stage->state, stage->world, line).on);
        }
    }
}

TEST(one_command_skips_it_at_any_moment) {
    for (int seconds = 0; seconds < 30; seconds += 7) {
        Stage *stage = new_game();
        stage_put(stage, stage_device(stage, "first_picture")->position);
        stage_wait(stage, (float)seconds);
        stage_command(stage, COMMAND_CONTINUE, 0);
        assert_opening(stage);
    }
}

TEST(she_cannot_read_until_he_brings_the_lamp) {
    Stage *stage = new_game();
    stage_wait(stage, 90);
    assert_true(stage_device_state(stage, "call")->on);
    assert_false(stage_device_state(stage, "baker")->on);
    stage_put(stage, stage_device(stage, "first_picture")->position);
    stage_wait(stage, 90);
    assert_true(stage_device_state(stage, "baker")->on);
    assert_false(stage_device_state(stage, "alone")->on);
}

TEST(he_has_no_gun_and_no_thread_and_cannot_spoil_it) {
    for (int seed = 1; seed <= test_seeds(8); seed++) {
        Stage *stage = new_game();
        Random random = {(uint64_t)seed};
        for (int tick = 0; tick < 40 * TICKS_PER_SECOND; tick++) {
            stage->input = stage_random_input(&random, stage->input);
            stage->input.command = COMMAND_NONE;
            stage_step(stage);
        }
        assert_int_equal(stage->state->shots_fired, 0);
        assert_int_equal(stage->counts[EVENT_KNOTTED], 0);
        play_it_out(stage, seed % 2);
    }
}

TEST(on_the_island_she_comes_three_times_and_is_gone_again) {
    static const char *const VISITS[][3] = {{"ivy_at_gate", "in_court", "past_gate"},
                                            {"ivy_at_lake", "lake_slope", "lake_slope"},
                                            {"ivy_aloft", "summit", "summit"}};
    Stage *stage = stage_in("ubin", NULL, (Setup){.god = true});
    stage_clear_of(stage, ROLE_PACK);
    stage_device_state(stage, "ring")->on = true;
    for (int i = 0; i < COUNT_OF(VISITS); i++) {
        const DeviceState *ivy = stage_device_state(stage, VISITS[i][0]);
        assert_false(ivy->on);
        stage_device_state(stage, VISITS[i][1])->busy = true;
        stage_wait(stage, 5);
        assert_true(ivy->on);
        assert_non_null(speech_now(stage->state, stage->world));
        stage_device_state(stage, VISITS[i][2])->busy = true;
        stage_wait(stage, 15);
        assert_false(ivy->on);
    }
}
