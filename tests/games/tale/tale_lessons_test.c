// The first minute: each control is asked for when it is needed, and the guardian lets Mark go.
#include "games/tale/bot/bot.h"
#include "games/tale/rules/story/goals.h"
#include "support/tale_stage.h"

// "" for none.
static void assert_due(Stage *stage, const char *lesson) {
    stage_step(stage);
    const Hint *hint = hint_now(stage->state, stage->world);
    assert_string_equal(hint ? hint->words.text : "", lesson);
}

TEST(the_way_from_the_beach_asks_for_each_control_until_it_has_been_used) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    const Cove *cove = &stage->island->cove;
    assert_due(stage, "lesson.look");
    stage_aim(stage, cove->hurdle);
    assert_due(stage, "lesson.walk");
    stage->input.forward = INT8_MAX;
    stage_wait(stage, 1);
    assert_due(stage, "");
    stage_wait(stage, 5);
    assert_due(stage, "lesson.jump");
    stage_press(stage, BUTTON_JUMP);
    stage_wait(stage, 4);
    assert_due(stage, "lesson.crouch");
    stage->input.buttons = BUTTON_CROUCH;
    stage_wait(stage, 1.5f);
    assert_due(stage, "lesson.sprint");
    stage->input.buttons = BUTTON_SPRINT;
    stage_wait(stage, 0.5f);
    assert_due(stage, "");
    stage_await(stage, EVENT_PROWLER_ALERTED, 10);
    assert_due(stage, "lesson.shoot");
    stage->input = (Input){0};
    stage_actor(stage, "loner")->mode = MODE_DEAD;
    stage_shoot(stage, cove->beach);
    stage_wait(stage, 1);
    assert_due(stage, "lesson.reload");
    stage_press(stage, BUTTON_RELOAD);
    stage_wait(stage, 2);
    assert_due(stage, "");
}

TEST(there_is_no_walking_out_of_the_cove) {
    Stage *stage = stage_island(DIFFICULTY_NORMAL);
    Vec3 beach = stage->world->levels->starts->spot.feet;
    for (int degrees = 0; degrees < 360; degrees += 10) {
        stage_put(stage, beach);
        stage->input = input_moving(direction_of((float)degrees * DEGREES, 0), 0);
        stage_wait(stage, 9);
        assert_between(flat_distance(stage->mark->feet, beach), 0, 17);
    }
}

TEST(a_new_player_wounds_the_guardian_sees_him_heal_and_gets_away) {
    for (int seed = 0; seed < test_seeds(9); seed++) {
        Stage *stage = stage_game((Setup){(uint64_t)seed, seed % DIFFICULTY_COUNT});
        const TaleState *state = stage->state;
        float whole = stage->world->tuning.minotaur.health;
        Bot bot;
        bot_begin(&bot, &test_arena, stage->world, state, (BotPlan){.casual = true});
        bool was_told_to_run = false;
        float least = whole;
        while (goal_device(goal_now(state, stage->world), stage->world) !=
               stage_device(stage, "ridge")) {
            assert_true(state->deaths == 0 && state->tick < 120 * TICKS_PER_SECOND);
            stage->input = bot_think(&bot, state, stage->world);
            stage_step(stage);
            was_told_to_run |= goal_now(state, stage->world)->verb == GOAL_FLEE;
            least = glm_min(least, stage->minotaur->health);
        }
        assert_true(was_told_to_run && least < whole);
        assert_near(stage->minotaur->health, whole, 0);
        arena_release(&test_arena);
    }
}
